//! Scoring play: Bidding Cumulative Subtraction.

mod play;

use hackenbid_core::{Budget, Partition, Player};
use hackenbid_labs::scoring::{ScoreListing, Scores};
use hackenbid_query::Count;
use hackenbid_query::labs::ScoringRequest;
use hackenbid_query::words::named;
use play::Play;
use yew::prelude::*;

use super::auction::{Sides, side_buttons};
use super::fields::{Steps, lab_fields};
use super::views::{card, detail, headline, heat, legend, panel, stage, table, text_at, use_lab};
use super::{Lab, LabState, open};
use crate::widgets::PlayerName;

/// The page's limits are low because its table has a cell for each heap and each split of the chips.
const MOST_HEAP: u64 = 100;
const MOST_CHIPS: u64 = 30;
const LEAST_ROWS: u64 = 12;

lab_fields! {
    struct ScoringFields {
        "takes" => takes: String = "1".into(),
        "heap" => heap: u64 = 6,
        "tb" => total: u64 = 5,
        "lb" => chips: u64 = 3,
        "m" => marker: Player = Player::Left,
        "line" => steps: Steps = Steps::new(),
        "me" => me: Player = Player::Left,
    }
}

pub static LAB: Lab = Lab {
    slug: "scoring",
    lesson: "the-marker",
    title: "Scoring play",
    blurb: "Whoever wins the auction takes counters from a heap and scores them.",
    credit: "Bidding Cumulative Subtraction is due to Rai, Larsson and Patel.",
    examples: &[
        ("Take one", ""),
        ("Take two or three", "takes=2, 3&heap=11"),
        ("Take one or four", "takes=1, 4&heap=14&tb=8&lb=4"),
    ],
    view: open::<ScoringFields, Scoring>,
    picture: || {
        let counter = |index: u8| {
            let (x, owner) =
                (f64::from(index) * 34.0, ["blue", "blue", "", "", "", "red"][index as usize]);
            html! {
                <circle
                    class={classes!("counter", owner)}
                    cx={x.to_string()}
                    cy={if owner.is_empty() { "0" } else { "-34" }}
                    r="14"
                />
            }
        };
        html! {
            <svg viewBox="-30 -75 230 110">
                { for (0..6).map(counter) }
                { text_at((17.0, 0.0), "figure", "+2") }
                { text_at((170.0, 0.0), "figure", "−1") }
            </svg>
        }
    },
};

fn signed(score: i64) -> String {
    if score == 0 { "0".into() } else { format!("{score:+}").replace('-', "−") }
}

#[component]
fn Scoring(state: &LabState<ScoringFields>) -> Html {
    let (heap, total, marker) =
        (state.heap.min(MOST_HEAP), state.total.min(MOST_CHIPS), state.marker);
    let chips = state.chips.min(total);
    let status = use_lab(ScoringRequest {
        takes: state.takes.clone(),
        up_to: Count::new(heap.max(LEAST_ROWS)),
        total: Count::new(total),
    });
    let score = |answer: &ScoreListing| {
        answer.rows.get(heap as usize)?[marker as usize].by_chips.get(chips as usize).copied()
    };
    let verdict = |answer: &ScoreListing| {
        html! {
            <>
                <p class="verdict">
                    { match score(answer).unwrap_or(0) {
                        0 => "With best play the scores end level.".into(),
                        lead => html! { <>{ "With best play " }<PlayerName player={if lead > 0 { Player::Left } else { Player::Right }} />{ format!(" ends {} ahead.", lead.abs()) }</> },
                    } }
                </p>
                <p id="period" class="aside">
                    { answer.period.map_or("No period has shown by this heap.".into(), |period| format!("From a heap of {} on, the table repeats with period {}.", period.start, period.length)) }
                </p>
            </>
        }
    };
    let scores = |answer: &ScoreListing| {
        let all = answer.rows.iter().flat_map(|row| &row[marker as usize].by_chips);
        let most = all.map(|score| score.abs()).fold(1, i64::max);
        let row = |(size, row): (usize, &[Scores; 2])| {
            let scores = &row[marker as usize];
            let cell = |(hers, &score): (usize, &i64)| {
                let onclick = state.edit(move |fields, _| {
                    (fields.heap, fields.chips) = (size as u64, hers as u64)
                });
                let flag = if scores.order_matters.contains(&hers) { "!" } else { "" };
                html! {
                    <td>
                        <button
                            class="heated"
                            style={heat(0.5 - 0.45 * score as f64 / most as f64)}
                            aria-pressed={((size, hers) == (heap as usize, chips as usize)).to_string()}
                            aria-label={named(format!("Heap {size}, Blue has {hers}: {}{flag}", signed(score)))}
                            {onclick}
                        >
                            { signed(score) }
                            { flag }
                        </button>
                    </td>
                }
            };
            let starts_cycle = answer.period.is_some_and(|period| {
                size >= period.start && (size - period.start) % period.length == 0
            });
            html! {
                <tr class={classes!(starts_cycle.then_some("cycle"))}>
                    <th scope="row">{ size }</th>
                    { for scores.by_chips.iter().enumerate().rev().map(cell) }
                </tr>
            }
        };
        let columns = (0..answer.rows[0][0].by_chips.len()).rev().map(|hers| hers.to_string());
        table(
            "Scores by heap and by Blue’s chips",
            ["heap ↓  chips →".to_owned()].into_iter().chain(columns),
            answer.rows.iter().enumerate().map(row),
        )
    };
    let held = Budget::new(total).and_then(|total| Partition::new(total, chips, marker)).ok();

    let picture = html! {
        <>
            <div class="toolbar">
                { state.takes().text_box("May take", 0, "") }
                { state.heap().number_box("Heap", MOST_HEAP) }
                { state.marker().buttons("The marker", &[(Player::Left, "Blue has ◆"), (Player::Right, "Red has ◆")]) }
                { state.total().budget_control(MOST_CHIPS) }
            </div>
            <h3>{ named("Blue’s score minus Red’s, by the heap and Blue’s chips") }</h3>
            <div class="scores">{ detail(&status, scores) }</div>
            { legend("Click a cell to play from it. The table has Blue bid first and openly, and ◆ wins a tie and then changes hands. A ! marks any cell where it matters who bids first. When you play, you do.") }
        </>
    };
    let game = html! {
        if let (Some(held), Some(_)) = (held, status.shown()) {
            <section class="card play" aria-label="The auction">
                { side_buttons(&state.me(), Sides::Colours) }
                <Play state={state.clone()} {heap} {held} />
            </section>
        }
    };
    let title = named(format!("At the start: a heap of {heap}, and {chips} chips for Blue"));

    html! {
        <>
            { stage("The table", true, picture) }
            { panel([card(title, headline(&status, |answer| score(answer).unwrap_or(0).to_string(), verdict)), game]) }
        </>
    }
}
