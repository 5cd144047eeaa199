//! A claim about every member of a family, and its first counterexample.

use std::rc::Rc;

use hackenbid_core::{Budget, Player, Position};
use hackenbid_query::tables::{Family, Shape};
use hackenbid_query::words::{self, grouped, named};
use hackenbid_query::{Count, ops};
use yew::prelude::*;

use super::form::text_box;
use super::results::progress;
use super::session::{Action, on_choice, on_typing};
use super::snapshot::{explorer_link, member};
use crate::solver::{Filling, Status, use_answer, use_value};
use crate::state::tabulation::Tabulation;
use crate::widgets::{Math, ValueName, answer_view, problem, segmented};

/// The claim, tried at each cell.
#[derive(Clone, PartialEq)]
pub struct TestedClaim {
    pub claims: Filling,
    pub family: Family,
    pub shape: Shape,
}

#[derive(Properties, PartialEq)]
pub struct ConjectureProps {
    pub table: Rc<Tabulation>,
    pub dispatch: Callback<Action>,
    pub trial: Option<TestedClaim>,
    pub is_inset: bool,
}

#[component]
pub fn Conjecture(
    &ConjectureProps { ref table, ref dispatch, ref trial, is_inset }: &ConjectureProps,
) -> Html {
    let on_rule = on_choice(dispatch, |table, is_at_auction| {
        table.is_claim_at_auction = is_at_auction;
        table.provide_budget();
    });
    let rules = [(false, "Taking turns"), (true, "At auction")];
    html! {
        <section class="card conjecture" aria-label="Conjecture">
            <h3>{ "Conjecture" }</h3>
            if is_inset {
                <p><code>{ &table.claim }</code>{ if table.is_claim_at_auction { ", at auction" } else { "" } }</p>
            } else {
                { text_box("Claim", "Such as G >= 0", &table.claim, on_typing(dispatch, "claim", |table, text| table.claim = text)) }
                { segmented("The claim is for", rules, table.is_claim_at_auction, &on_rule) }
            }
            <div id={(!is_inset).then_some("conjecture")} class="trial-result" data-state={trial.as_ref().map(|trial| trial.claims.status.state())}>
                if let Some(trial) = trial {
                    { verdict(trial, table) }
                } else {
                    <p class="key">{ "Compare two games with =, !=, <, <=, > or >=. Use the family’s parameters and definitions, or G for the game in each cell." }</p>
                }
            </div>
        </section>
    }
}

fn verdict(TestedClaim { claims, family, shape }: &TestedClaim, table: &Tabulation) -> Html {
    if let Status::Failed(cause) = &claims.status {
        return problem(cause);
    }
    let cell = |index: usize| claims.cells[index].as_deref();
    let holds = |index: usize| cell(index)?.holds;
    let listed = |index: usize| cell(index)?.listed.as_deref();
    let place = |index: usize| {
        let game = listed(index)
            .and_then(|text| text.parse::<Position>().ok())
            .map(|position| html! { <Math {position} most=60 /> });
        let values = shape.describe(index).replace(" = ", "\u{a0}=\u{a0}");
        html! { <>{ for game.clone() }{ if game.is_some() && !values.is_empty() { ", " } else { "" } }{ values }</> }
    };
    let (count, is_working) = (shape.cells(), claims.status == Status::Working);
    let failure = (0..count).find(|&index| holds(index) == Some(false));
    let before = 0..failure.unwrap_or(count);
    let mut undecided = before.clone().filter(|&index| holds(index).is_none());
    let held = before.clone().filter(|&index| holds(index).is_some()).count() as u64;
    let doubt = undecided.next().filter(|_| !is_working).map(|first| {
        let cause = cell(first).and_then(|cell| cell.fault.clone()).unwrap_or_default();
        let which = if failure.is_some() { "Earlier cells" } else { "Cells" };
        html! { <p class="notice">{ format!("{which} not decided: {}. The first is ", grouped(1 + undecided.count() as u64)) }{ place(first) }{ format!(". {cause}") }</p> }
    });
    let said = match failure {
        Some(index) => {
            let failures = (0..count).filter(|&index| holds(index) == Some(false)).count() as u64;
            let pair = member(family, shape, index, listed(index)).and_then(|member| {
                let reading = member.reading(&member.line(&table.claim, 0).ok()?, 0).ok()?;
                Some((
                    reading.position,
                    reading.comparison?,
                    member.total(0).filter(|_| table.is_claim_at_auction),
                ))
            });
            html! {
                <>
                    <p class="verdict" role="status" data-holds="false">
                        <strong>{ "False." }</strong>
                        { if held == index as u64 { " The first counterexample is " } else { " A counterexample is " } }{ place(index) }{ "." }
                    </p>
                    if let Some((first, (sign, _, second), total)) = pair { <Witness {first} {second} {sign} {total} /> }
                    <p class="key">{ format!("It fails in {} of the {} cells{}.", grouped(failures), grouped(count as u64), if claims.finished < count { " so far" } else { "" }) }</p>
                </>
            }
        }
        None if is_working || held == 0 => Html::default(),
        None => {
            let reached = (0..count)
                .take_while(|&index| holds(index).is_some())
                .last()
                .filter(|_| !shape.ranges.is_empty());
            let scope = if held == count as u64 {
                "every cell".into()
            } else {
                format!("{} of the {} cells", grouped(held), grouped(count as u64))
            };
            html! {
                <p class="verdict" role="status" data-holds="true">
                    <strong>{ format!("It holds in {scope}") }</strong>
                    if let Some(last) = reached { { ", up to " }{ place(last) } }
                    { ". " }<span class="aside">{ "This test says nothing of other cells, but a period under Patterns may be proved for all." }</span>
                </p>
            }
        }
    };
    html! { <><div>{ said }</div>{ doubt.unwrap_or_default() }{ progress(claims) }</> }
}

#[derive(Properties, PartialEq)]
struct WitnessProps {
    first: Position,
    second: Position,
    sign: &'static str,
    total: Option<Budget>,
}

/// Why the claim fails for these two games.
#[component]
fn Witness(WitnessProps { first, second, sign, total }: &WitnessProps) -> Html {
    let [position, other] = [first, second].map(|game| format!("{game:#}"));
    let values = [use_value(position.clone()), use_value(other.clone())];
    let link = explorer_link(position.clone(), Some(other.clone()), *total);
    let comparison =
        use_answer(ops::Compare { position, other, total_budget: total.map(Count::new) });
    let side = |name: &'static str, game: &Position, index: usize| {
        let value = values[index]
            .ready()
            .filter(|value| total.is_none() && value.name != Some(game.to_string()));
        html! {
            <p>{ name }{ " is " }<Math position={game.clone()} most=60 />
                if let Some(value) = value { { ", of value " }<ValueName formula={value.formula.clone()} most=60 /> }
            </p>
        }
    };
    let reason = |answer: &ops::Comparison| {
        let witnesses = [
            (&answer.not_at_least, answer.not_at_least_cell, ["A + X", "B + X"]),
            (&answer.not_at_most, answer.not_at_most_cell, ["B + X", "A + X"]),
        ];
        // A witness against A ≥ B refutes a claim unless that allows A to be less.
        let order = if words::satisfies("<", sign) { [1, 0] } else { [0, 1] };
        let witness = order.into_iter().find_map(|side| {
            Some((
                witnesses[side].0.as_ref()?.parse::<Position>().ok()?,
                witnesses[side].1?,
                witnesses[side].2,
            ))
        });
        let first_wins =
            |player: Player| format!("{}, moving first, wins A − B", words::colour(player));
        match (answer.relation.as_str(), witness) {
            (_, Some((position, cell, [loses, wins]))) => {
                html! { <p>{ "Add X = " }<Math {position} most=80 />{ ". " }{ words::witness_cell(cell, loses, wins) }</p> }
            }
            ("=", _) if total.is_some() => {
                html! { <p>{ "They are equal: no game added to both tells them apart." }</p> }
            }
            ("=", _) => html! { <p>{ "They are equal: the second player wins A − B." }</p> },
            (">", _) => {
                html! { <p>{ named("A is greater: Blue wins A − B, whoever starts.") }</p> }
            }
            ("<", _) => html! { <p>{ named("A is less: Red wins A − B, whoever starts.") }</p> },
            _ => {
                html! { <p>{ format!("They are confused: {}, and so does {}.", first_wins(Player::Left), words::colour(Player::Right)) }</p> }
            }
        }
    };
    html! {
        <div class="witness">
            { side("A", first, 0) }{ side("B", second, 1) }
            { answer_view(&comparison, reason) }
            <a href={link}>{ "Compare them in the explorer" }</a>
        </div>
    }
}
