//! Scoring play: Bidding Cumulative Subtraction.

use hackenbid_core::{Bid, Budget, Partition, Player};
use hackenbid_labs::scoring::Takes;
use hackenbid_query::answers::Sides;
use hackenbid_query::labs::Question;
use hackenbid_query::labs::scoring::{Scores, ScoringAnswer, ScoringPlay};
use hackenbid_query::{Count, words};
use yew::prelude::*;

use super::Lab;
use super::parts::{
    budget, detail, headline, heat, log, number_field, table, text_at, text_field, use_lab,
};
use super::sheet::{Action, Sheet};
use crate::solver::use_answer_when;
use crate::widgets::{NumberBox, PlayerName, Purses, use_reply};

/// The table has a cell for each heap and each split. The command line goes much further.
const MOST_HEAP: u64 = 100;
const MOST_CHIPS: u64 = 30;
const LEAST_ROWS: u64 = 12;

pub static LAB: Lab = Lab {
    slug: "scoring",
    title: "Scoring play",
    blurb: "Whoever wins the auction takes counters from a heap and scores them.",
    credit: "Bidding Cumulative Subtraction is due to Rai, Larsson and Patel.",
    fields: &[("takes", "1"), ("heap", "6"), ("tb", "5"), ("lb", "3"), ("m", "left"), ("line", "")],
    examples: &[
        ("Take one", ""),
        ("Take two or three", "takes=2, 3&heap=11"),
        ("Take one or four", "takes=1, 4&heap=14&tb=8&lb=4"),
    ],
    view: |sheet| html! { <Scoring ..sheet /> },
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

/// A game in progress. Its steps are a pair of bids, `2_1`, and then the amount taken.
struct Game {
    takes: Takes,
    heap: u64,
    held: Partition,
    taker: Option<Player>,
    scores: [u64; 2],
    log: Vec<String>,
}

impl Game {
    fn is_over(&self) -> bool {
        self.takes.allowed(self.heap).next().is_none()
    }

    fn take(&mut self, step: &str) -> Option<()> {
        let Some(taker) = self.taker else {
            let (left, right) = step.split_once('_').filter(|_| !self.is_over())?;
            let bid = |chips: &str| Some(Bid { chips: chips.parse().ok()?, with_marker: false });
            let (winner, paid) = self.held.settle(bid(left)?, bid(right)?).ok()?;
            self.log.push(format!("Blue bids {left}, and Red {right}."));
            (self.taker, self.held) = (Some(winner), paid);
            return Some(());
        };
        let amount = self.takes.allowed(self.heap).find(|amount| amount.to_string() == step)?;
        self.log.push(format!("{} takes {amount}.", words::colour(taker)));
        (self.heap, self.taker) = (self.heap - amount, None);
        self.scores[taker as usize] += amount;
        Some(())
    }
}

#[component]
fn Scoring(sheet: &Sheet) -> Html {
    let (heap, total, marker) =
        (sheet.number("heap", MOST_HEAP), sheet.number("tb", MOST_CHIPS), sheet.player("m"));
    let chips = sheet.number("lb", total);
    let status = use_lab::<ScoringAnswer>(Question::Scoring {
        takes: sheet.text("takes"),
        up_to: Count::new(heap.max(LEAST_ROWS)),
        total: Count::new(total),
    });
    let score = |answer: &ScoringAnswer| {
        answer
            .rows
            .get(heap as usize)
            .and_then(|row| row.of(marker).scores.get(chips as usize).copied())
    };
    let verdict = |answer: &ScoringAnswer| {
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
    let scores = |answer: &ScoringAnswer| {
        let most = answer
            .rows
            .iter()
            .flat_map(|row| &row.of(marker).scores)
            .map(|score| score.abs())
            .max()
            .unwrap_or(1)
            .max(1);
        let row = |(size, row): (usize, &Sides<Scores>)| {
            let scores = row.of(marker);
            let cell = |(hers, &score): (usize, &i64)| {
                let onclick = sheet.dispatch.reform(move |_| {
                    Action::Set(vec![("heap", size.to_string()), ("lb", hers.to_string())])
                });
                let flag = if scores.order_matters.contains(&hers) { "!" } else { "" };
                html! {
                    <td>
                        <button
                            class="heated"
                            style={heat(0.5 - 0.45 * score as f64 / most as f64)}
                            aria-pressed={((size, hers) == (heap as usize, chips as usize)).to_string()}
                            aria-label={format!("Heap {size}, Blue has {hers}: {}{flag}", signed(score))}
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
                    { for scores.scores.iter().enumerate().rev().map(cell) }
                </tr>
            }
        };
        let columns = (0..answer.rows[0].left.scores.len()).rev().map(|hers| hers.to_string());
        table(
            "Scores by heap and by Blue’s chips",
            ["heap ↓  chips →".to_owned()].into_iter().chain(columns),
            answer.rows.iter().enumerate().map(row),
        )
    };
    let held = Budget::new(total).and_then(|total| Partition::new(total, chips, marker)).ok();

    html! {
        <>
            <section class="card toolbar wide" aria-label="The rules">
                { text_field(sheet, "May take", "takes", 0, "") }
                { number_field(sheet, "Heap", "heap", MOST_HEAP) }
                { budget(sheet, MOST_CHIPS) }
                { sheet.choice("The marker", "m", &[("left", "Blue has ◆"), ("right", "Red has ◆")]) }
            </section>
            <section class="card stage scores" aria-label="The table">
                <h3>{ "Blue’s score minus Red’s, by the heap and Blue’s chips" }</h3>
                { detail(&status, scores) }
                <p class="key">
                    { "Click a cell to play from it. Blue bids first and openly, and ◆ wins a tie and then changes hands. A ! marks any cell where it matters who bids first." }
                </p>
            </section>
            <section class="card play">
                { headline(&status, |answer| score(answer).unwrap_or(0).to_string(), verdict) }
                if let (Some(held), Some(_)) = (held, status.shown()) {
                    <Play sheet={sheet.clone()} {heap} {held} />
                }
            </section>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PlayProps {
    sheet: Sheet,
    heap: u64,
    held: Partition,
}

#[component]
fn Play(&PlayProps { ref sheet, heap, held }: &PlayProps) -> Html {
    let mut game = Takes::read(sheet.get("takes")).ok().map(|takes| Game {
        takes,
        heap,
        held,
        taker: None,
        scores: [0; 2],
        log: Vec::new(),
    });
    let steps = sheet.replay(|step| game.as_mut()?.take(step));
    let (heap, held, taker) =
        game.as_ref().map_or((0, held, None), |game| (game.heap, game.held, game.taker));
    let is_on = game.as_ref().is_some_and(|game| !game.is_over()) && steps == sheet.steps().count();
    let status = use_answer_when::<_, ScoringPlay>(
        Question::ScoringPlay {
            takes: sheet.text("takes"),
            heap: Count::new(heap),
            held: held.into(),
        },
        is_on,
    );
    let (plan, typed) = (status.ready().filter(|_| is_on), use_state(|| 0));
    let reply = plan
        .filter(|_| taker == Some(Player::Right))
        .map(|plan| Action::Reply(steps, plan.take.right.to_string()));
    use_reply(reply, sheet.dispatch.clone());
    let Some(game) = game else { return Html::default() };
    let bid = (*typed).min(held.chips(Player::Left));
    let bids = plan.and_then(|plan| Some(format!("{bid}_{}", plan.replies.get(bid as usize)?)));
    let take = |amount: u64| {
        html! {
            <button onclick={sheet.step().reform(move |_| amount)}>
                { format!("Take {amount}") }
            </button>
        }
    };
    let counters = |class: &'static str, count: u64| {
        html! { { for (0..count).map(|_| html! { <span class={classes!("counter", class)} /> }) } }
    };

    html! {
        <>
            <Purses partition={held} computer={Some(Player::Right)} />
            <div class="counters-row" aria-hidden="true">
                { counters("blue", game.scores[0]) }
                { counters("", heap) }
                { counters("red", game.scores[1]) }
            </div>
            <div id="auction-prompt" aria-live="polite">
                <p id="score">
                    { format!("Blue has scored {}, and Red {}. The heap has {heap}.", game.scores[0], game.scores[1]) }
                </p>
                if !is_on {
                    <p class="verdict">{ "The game is over." }</p>
                } else if taker == Some(Player::Left) {
                    <div class="toolbar">{ for game.takes.allowed(heap).map(take) }</div>
                } else if taker.is_some() {
                    <p class="aside">{ "The computer is choosing…" }</p>
                } else {
                    <div class="toolbar">
                        <span><PlayerName player={Player::Left} />{ " bids" }</span>
                        <NumberBox
                            label="Blue’s bid"
                            value={bid}
                            most={held.chips(Player::Left)}
                            on_input={move |bid| typed.set(bid)}
                        />
                        <button
                            class="primary"
                            disabled={bids.is_none()}
                            onclick={sheet.step().reform(move |_| bids.clone().unwrap_or_default())}
                        >
                            { "Bid" }
                        </button>
                    </div>
                }
            </div>
            { log(&game.log) }
            { sheet.restart("Start again") }
        </>
    }
}
