//! The value in detail: its thermograph, its place among the numbers, and what can be derived from it.

use hackenbid_core::{Formula, Player, Thermograph, Typeset};
use hackenbid_query::turns::{
    IncentivesRequest, OperatorRequest, ThermographRequest, UptimalRequest,
};
use hackenbid_query::words::{self, named};
use hackenbid_query::{Count, ops};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::figures::number_line::{label, number_line};
use crate::figures::thermograph::{ceiling, thermograph};
use crate::pages::explorer::game_panel::MisereWinner;
use crate::pages::explorer::panel::PanelProps;
use crate::solver::{Status, use_answer, use_answer_when};
use crate::widgets::{CopyButton, ValueName, answer_view, typeset};

fn derive(position: &str, take: &str, by: Option<&str>) -> OperatorRequest {
    OperatorRequest(ops::Derive {
        position: position.to_owned(),
        take: take.to_owned(),
        by: by.map(Count::new),
    })
}

#[component]
pub fn Measures(PanelProps { scene, value, .. }: &PanelProps) -> Html {
    let status = use_answer_when(
        ThermographRequest { position: scene.text.clone() },
        value.ready().is_some(),
    );
    let (notches, wants_misere) = (use_state(|| 0u32), use_state(|| None::<String>));
    let position = scene.text.clone();
    let printed = value.ready().and_then(|value| value.name.clone().zip(value.formula.as_ref()));
    let view = |graph: &Thermograph| {
        // A power of two, so that every notch is an exact tax.
        let halvings = (16.0 / ceiling(graph)).log2().ceil().clamp(-60.0, 900.0) as i32;
        let most = (ceiling(graph) * 2f64.powi(halvings)).min(32.0) as u32;
        let count = (*notches).min(most);
        let (tax, piece) = notch(count, halvings);
        let (set_notches, set_misere, asked) =
            (notches.setter(), wants_misere.setter(), position.clone());
        let oninput = move |event: InputEvent| {
            set_notches
                .set(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32)
        };
        let derived = |title: &str, take, by| {
            html! {
                <>
                    <dt>{ title }</dt>
                    <dd data-derived={take}><Derived request={derive(&position, take, by)} /></dd>
                </>
            }
        };
        html! {
            <div class="measures">
                <div>
                    <h3>{ "Thermograph: the stops as each move is taxed" }</h3>
                    { thermograph(graph, f64::from(count) / 2f64.powi(halvings)) }
                    <p class="key">
                        if graph.walls.iter().all(|wall| wall.len() == 1) {
                            { "This game is not hot: play stops at the same number whoever starts. So its two lines are one. " }
                        }
                        { named("Height is a tax on every move. The blue line is the number that play stops at if Blue starts, and the red \
                          one if Red starts. Larger numbers are on the left, as in the books. A label such as “1 at 2” is a stop of 1 \
                          at a tax of 2. The lines meet at the temperature, where moving is no longer worth the tax.") }
                    </p>
                    <label class="labelled">
                        <span>{ "Tax" }</span>
                        <input
                            type="range"
                            min="0"
                            max={most.to_string()}
                            value={count.to_string()}
                            aria-valuetext={tax.clone()}
                            {oninput}
                        />
                        { typeset(&[piece], 20) }
                    </label>
                    <dl class="figures">
                        { derived("Cooled by the tax", "cool", Some(&tax)) }
                        { derived("Heated by as much", "heat", Some(&tax)) }
                    </dl>
                </div>
                <div>
                    <h3>{ "Among the numbers" }</h3>
                    <Confusion position={position.clone()} graph={graph.clone()} />
                    <dl class="figures">
                        { derived("Birthday", "birthday", None) }
                        { derived("Reduced form", "reduced", None) }
                        { derived("Atomic weight", "atomic_weight", None) }
                        <Expansion position={position.clone()} />
                        { for Player::BOTH.map(|player| html! { <Incentives position={position.clone()} {player} /> }) }
                        <dt>{ "Misère play" }</dt>
                        <dd>
                            if wants_misere.as_ref() == Some(&position) {
                                <MisereWinner position={position.clone()} />
                            } else {
                                <button onclick={move |_| set_misere.set(Some(asked.clone()))}>
                                    { "Who wins if the last move loses?" }
                                </button>
                            }
                        </dd>
                    </dl>
                    if let Some((name, formula)) = printed {
                        <div class="toolbar">
                            <CopyButton label="Copy as text" text={name} />
                            <CopyButton label="Copy as LaTeX" text={formula.to_latex()} />
                        </div>
                    }
                </div>
            </div>
        }
    };
    html! { <div id="measures" data-state={status.state()}>{ answer_view(&status, view) }</div> }
}

/// `count / 2^halvings` in lowest terms, as text and typeset.
fn notch(count: u32, halvings: i32) -> (String, Typeset) {
    let shared = if count == 0 { halvings } else { halvings.min(count.trailing_zeros() as i32) };
    let [over, under] = [f64::from(count), 2f64.powi(halvings)]
        .map(|part| format!("{:.0}", part / 2f64.powi(shared)));
    match halvings == shared {
        true => (over.clone(), Typeset::Text(over)),
        false => (format!("{over}/{under}"), Typeset::Fraction(over, under)),
    }
}

#[derive(Properties, PartialEq)]
struct DerivedProps {
    request: OperatorRequest,
}

#[component]
fn Derived(props: &DerivedProps) -> Html {
    match use_answer(props.request.clone()) {
        // Having no atomic weight is a fact about the game, not a fault of the user's.
        Status::Failed(cause) => html! { <span class="key">{ cause }</span> },
        status => answer_view(
            &status,
            |answer| html! { <ValueName formula={answer.formula.clone()} most=160 /> },
        ),
    }
}

#[derive(Properties, PartialEq)]
struct ExpansionProps {
    position: String,
}

#[component]
fn Expansion(ExpansionProps { position }: &ExpansionProps) -> Html {
    let status = use_answer(UptimalRequest { position: position.clone() });
    let uptimal = status
        .ready()
        .and_then(|answer| Option::as_ref(answer).filter(|found| !found.digits.is_empty()));
    html! {
        if let Some(uptimal) = uptimal {
            <dt>{ "Uptimal expansion" }</dt>
            <dd data-derived="uptimal"><ValueName formula={uptimal.formula.clone()} most=160 /></dd>
        }
    }
}

#[derive(Properties, PartialEq)]
struct IncentivesProps {
    position: String,
    player: Player,
}

#[component]
fn Incentives(&IncentivesProps { ref position, player }: &IncentivesProps) -> Html {
    let status = use_answer(IncentivesRequest { position: position.clone(), player });
    let gain = |(index, formula): (usize, &Option<Formula>)| {
        html! { <>if index > 0 { { " or " } }<ValueName formula={formula.clone()} most=80 /></> }
    };
    html! {
        if let Some(gains) = status.ready().filter(|gains| !gains.is_empty()) {
            <dt title="What a best move gains">{ format!("{}’s incentive", words::colour(player)) }</dt>
            <dd data-derived="incentives">{ for gains.iter().enumerate().map(gain) }</dd>
        }
    }
}

#[derive(Properties, PartialEq)]
struct ConfusionProps {
    position: String,
    graph: Thermograph,
}

#[component]
fn Confusion(ConfusionProps { position, graph }: &ConfusionProps) -> Html {
    let [high, low] = Player::BOTH.map(|starter| graph.stop(starter));
    let against = |stop: &str| ops::Compare {
        position: position.clone(),
        other: stop.to_owned(),
        total_budget: None,
    };
    let (at_low, at_high) = (use_answer(against(low)), use_answer(against(high)));
    let Some((at_low, at_high)) = at_low.ready().zip(at_high.ready()) else {
        return html! { <div class="confusion" /> };
    };
    let ends = [(low, at_low), (high, at_high)]
        .map(|(stop, order)| Some((stop, matches!(order.relation.as_str(), "||" | "="))));
    let (low, high) = (label(low), label(high));
    let sentence = match at_low.relation.as_str() {
        _ if low != high => named(format!(
            "Blue starting stops at {high}, and Red at {low}. It is confused with the numbers between, and with any end that is filled in."
        )),
        "=" => format!("It is the number {low}."),
        ">" => format!("It is above {low}, but below every larger number."),
        "<" => format!("It is below {low}, but above every smaller number."),
        _ => format!("It is confused with {low}, and with no other number."),
    };
    html! {
        <div class="confusion">
            { number_line("The confusion interval", ends, None, &graph.formulas) }
            <p>{ sentence }</p>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::notch;

    #[test]
    fn taxes_are_in_lowest_terms() {
        assert_eq!(
            [notch(0, 3), notch(6, 3), notch(8, 3), notch(5, 0), notch(3, -2)]
                .map(|(text, _)| text),
            ["0", "3/4", "1", "5", "12"]
        );
    }
}
