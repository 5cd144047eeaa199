//! Two positions side by side, compared taking turns and at auction.

use hackenbid_core::{Budget, Game, Partition, Position};
use hackenbid_lessons::limits::drawable;
use hackenbid_query::ops::{self, Cell, Comparison};
use hackenbid_query::words::named;
use hackenbid_query::{Count, words};
use yew::prelude::*;

use super::compared::Compared;
use crate::course::drawing::Drawing;
use crate::pages::explorer::add_menu::AddMenu;
use crate::pages::explorer::panel::{PanelProps, scroll_to_top};
use crate::solver::use_answer;
use crate::state::document::{Action, Change, Mode, with_added};
use crate::widgets::{Math, answer_view, box_text, fault, use_last_good};

#[component]
pub fn Compare(PanelProps { document, scene, dispatch, .. }: &PanelProps) -> Html {
    let read = use_memo(document.other.clone(), |text| text.parse::<Position>());
    let h = use_last_good((*read).clone().ok())
        .unwrap_or(Position::from_options(Vec::new(), Vec::new()));
    let (g, chosen) = (scene.state.position.clone(), scene.state.partition);
    let on_choose = dispatch.reform(|partition| Action::Change(Change::Choose(partition)));
    let oninput =
        dispatch.reform(|event: InputEvent| Action::Change(Change::TypeOther(box_text(event))));
    let swap = Change::Compare {
        position: document.other.clone(),
        other: scene.text.clone(),
        partition: None,
    };
    // Each stroke is a step of its own to undo.
    let on_text = {
        let settle = dispatch.clone();
        dispatch.reform(move |text| {
            settle.emit(Action::Settle);
            Action::Change(Change::TypeOther(text))
        })
    };
    let on_add = on_text.reform({
        let sum = h.clone();
        move |game: String| with_added(&sum, &game)
    });
    let has_board = h.terms().iter().any(|term| matches!(term.game(), Game::Board(_)));
    let boards = (has_board && drawable(&h.to_string()).is_ok())
        .then(|| html! { <Drawing text={h.to_string()} {on_text} /> });

    html! {
        <div class={classes!("compare", read.is_err().then_some("outdated"))}>
            <div class="compared">
                <div class="toolbar">
                    <span class="math letter">{ "G" }</span>
                    <span class="aside">{ "is the position on the table." }</span>
                </div>
                <Compared position={g.clone()} {chosen} on_choose={on_choose.clone()} boards={Html::default()} />
            </div>
            <div class="compared">
                <div class="toolbar">
                    <span class="math letter">{ "H" }</span>
                    <textarea
                        aria-label="Compare with"
                        aria-invalid={read.is_err().to_string()}
                        rows="1"
                        spellcheck="false"
                        autocorrect="off"
                        autocapitalize="off"
                        value={document.other.clone()}
                        {oninput}
                        onblur={dispatch.reform(|_| Action::Settle)}
                    />
                    <div class="additions"><AddMenu label="Add to H" on_choose={on_add} /></div>
                    <button
                        title="Put H on the table, and G here"
                        disabled={read.is_err()}
                        onclick={dispatch.reform(move |_| Action::Change(swap.clone()))}
                    >
                        { "Swap" }
                    </button>
                </div>
                if let Err(error) = &*read { { fault(error, &document.other) } }
                <Compared position={h.clone()} {chosen} {on_choose} {boards} />
            </div>
            if read.is_ok() {
                <Relations {g} {h} total={chosen.total()} dispatch={dispatch.clone()} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RelationsProps {
    g: Position,
    h: Position,
    total: Budget,
    dispatch: Callback<Action>,
}

#[component]
fn Relations(props: &RelationsProps) -> Html {
    let request = |total_budget| ops::Compare {
        position: props.g.to_string(),
        other: props.h.to_string(),
        total_budget,
    };
    let turns = use_answer(request(None));
    let auction = use_answer(request(Some(Count::new(props.total))));
    let (difference, dispatch) =
        (props.g.plus(&props.h.negative()).to_string(), props.dispatch.clone());
    let open_difference = move |_| {
        dispatch.emit(Action::Change(Change::Compare {
            position: difference.clone(),
            other: "0".to_owned(),
            partition: None,
        }));
        dispatch.emit(Action::SetMode(Mode::Play));
        scroll_to_top();
    };
    let in_full = |answer: &Comparison| {
        html! {
            <>
                { relation(answer) }
                <p id="published-test" class="aside">{ published_test(answer.test.as_deref()) }</p>
                { inequality(props, "≥", answer.at_least, answer.not_at_least.as_deref().zip(answer.not_at_least_cell), ["G + X", "H + X"]) }
                { inequality(props, "≤", answer.at_most, answer.not_at_most.as_deref().zip(answer.not_at_most_cell), ["H + X", "G + X"]) }
            </>
        }
    };

    html! {
        <div class="verdicts">
            <div
                id="order-in-turns"
                data-relation={turns.ready().map(|answer| answer.relation.clone())}
            >
                <h3>{ "Taking turns" }</h3>
                { answer_view(&turns, relation) }
                <p class="aside">
                    { "G stands to H as G − H stands to 0, so who wins the difference is the reason." }
                </p>
                <button onclick={open_difference}>{ "Try the difference G − H" }</button>
            </div>
            <div
                id="order-at-auction"
                data-relation={auction.ready().map(|answer| answer.relation.clone())}
            >
                <h3>
                    { format!("At auction, with {} in all", words::chips(props.total.chips())) }
                </h3>
                { answer_view(&auction, in_full) }
            </div>
        </div>
    }
}

fn relation(answer: &Comparison) -> Html {
    let (formula, meaning) = match answer.relation.as_str() {
        "=" => ("G = H", "Either can replace the other in any sum."),
        ">" => ("G > H", "G is never worse for Blue in a sum, and sometimes better."),
        "<" => ("G < H", "G is never better for Blue in a sum, and sometimes worse."),
        "||" => ("G ‖ H", "Each is better for Blue in some sum."),
        _ => ("Undecided", "The search reached its work limit."),
    };
    html! { <p class="relation"><span class="math">{ formula }</span>{ named(meaning) }</p> }
}

fn published_test(conclusion: Option<&str>) -> String {
    let Some(conclusion) = conclusion else {
        return "No published constructive test applies.".to_owned();
    };
    let sign = conclusion.replace(">=", "≥").replace("<=", "≤").replace("||", "‖");
    format!(
        "A published constructive test gives G {sign} H: in G − H, {}.",
        named(words::test_reason(conclusion))
    )
}

fn inequality(
    props: &RelationsProps,
    sign: &str,
    holds: Option<bool>,
    witness: Option<(&str, Cell)>,
    [loses, wins]: [&str; 2],
) -> Html {
    let claim = html! { <span class="math">{ format!("G {sign} H") }</span> };
    let Some((x, cell)) =
        witness.and_then(|(text, cell)| Some((text.parse::<Position>().ok()?, cell)))
    else {
        let status = if holds == Some(true) {
            " holds, whatever is added to both."
        } else {
            " was neither proved nor refuted."
        };
        return html! { <p class="inequality">{ claim }{ status }</p> };
    };
    let is_zero = x.to_string() == "0";
    let sums = [&props.g, &props.h].map(|game| if is_zero { game.clone() } else { game.plus(&x) });
    let Ok(cell_split) = Partition::new(props.total, cell.left_budget, cell.marker) else {
        return Html::default();
    };
    let [position, other] = sums.each_ref().map(Position::to_string);
    let open = Change::Compare { position, other, partition: Some(cell_split) };
    html! {
        <div class="inequality">
            <p>
                { claim }
                { " fails for " }
                <span class="math">{ "X = " }</span>
                <Math position={x.clone()} most=80 />
                { ". " }
                { words::witness_cell(cell, loses, wins) }
            </p>
            <Witness {sums} cell={cell_split} on_open={props.dispatch.reform(move |()| Action::Change(open.clone()))} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WitnessProps {
    /// G + X and H + X.
    sums: [Position; 2],
    /// Where their outcomes differ.
    cell: Partition,
    on_open: Callback<()>,
}

#[component]
fn Witness(WitnessProps { sums, cell, on_open }: &WitnessProps) -> Html {
    // Another witness starts closed.
    let shown = use_state(|| None);
    let was_shown = shown.as_ref() == Some(sums);
    let next = (!was_shown).then(|| sums.clone());
    // Once the sums are the two being compared, it would only repeat them.
    let close = shown.setter();
    let on_open = on_open.reform(move |_| close.set(None));
    let sum = |(name, position): (&str, &Position)| {
        html! {
            <div>
                <p class="math">{ name }</p>
                <Compared position={position.clone()} chosen={*cell} on_choose={Callback::noop()} />
            </div>
        }
    };
    html! {
        <>
            <div class="toolbar">
                <button aria-expanded={was_shown.to_string()} onclick={move |_| shown.set(next.clone())}>
                    { "Show the witness" }
                </button>
                <button class="quiet" onclick={on_open}>{ "Open G + X beside H + X" }</button>
            </div>
            if was_shown { <div class="witness">{ for ["G + X", "H + X"].into_iter().zip(sums).map(sum) }</div> }
        </>
    }
}
