//! Playing for counters against the computer, which sees the user's bid before it makes its own.

use std::rc::Rc;

use hackenbid_core::{Bid, Partition, Player};
use hackenbid_labs::scoring::{self, Takes};
use hackenbid_query::labs::ScoringPlayRequest;
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::{ScoringFields, signed};
use crate::pages::labs::LabState;
use crate::pages::labs::playing::{
    ChipBid, auction_entry, computer_is_choosing, footer, read_bids, unplayable, use_hint,
};
use crate::pages::labs::session::Action;
use crate::pages::labs::views::{row, table};
use crate::solver::use_answer_when;
use crate::widgets::{PlayerName, Purses, answer_view, use_reply};

/// A game in progress. Its steps are a pair of bids, `2_1`, and then the amount taken.
struct ScoringGame {
    takes: Takes,
    heap: u64,
    held: Partition,
    taker: Option<Player>,
    scores: [u64; 2],
    log: Vec<String>,
}

impl ScoringGame {
    fn is_over(&self) -> bool {
        self.takes.allowed(self.heap).next().is_none()
    }

    fn take(&mut self, step: &str) -> Option<()> {
        let Some(taker) = self.taker else {
            let bids = read_bids(step, self.held).filter(|_| !self.is_over())?;
            let [left, right] = bids.map(|chips| Bid { chips, with_marker: false });
            let (winner, paid) = self.held.settle(left, right).ok()?;
            self.log.push(auction_entry(bids, winner));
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

#[derive(Properties, PartialEq)]
pub struct PlayProps {
    pub state: LabState<ScoringFields>,
    pub heap: u64,
    pub held: Partition,
}

#[component]
pub fn Play(&PlayProps { ref state, heap, held }: &PlayProps) -> Html {
    let mut game = Takes::read(&state.takes).ok().map(|takes| ScoringGame {
        takes,
        heap,
        held,
        taker: None,
        scores: [0; 2],
        log: Vec::new(),
    });
    let steps = state.steps.iter().map_while(|step| game.as_mut()?.take(step)).count();
    let (heap, held, taker) =
        game.as_ref().map_or((0, held, None), |game| (game.heap, game.held, game.taker));
    let is_on = game.as_ref().is_some_and(|game| !game.is_over()) && steps == state.steps.len();
    // The engine lets Left bid first, so it is given the user's funds as Left's.
    let me = state.me;
    let marker = if held.marker() == me { Player::Left } else { Player::Right };
    let as_left = Partition::new(held.total(), held.chips(me), marker).unwrap_or(held);
    let status = use_answer_when(
        ScoringPlayRequest { takes: state.takes.clone(), heap, held: as_left },
        is_on,
    );
    let plan = status.ready().filter(|_| is_on);
    let (is_hinted, on_hint) = use_hint((plan.cloned(), taker));
    let reply = plan
        .filter(|_| taker == Some(me.opponent()))
        .map(|plan| Action::Reply(steps, plan.takes[1].to_string()));
    use_reply(reply, state.dispatch.clone());
    let Some(game) = game else { return Html::default() };
    let reply =
        plan.cloned().map(|plan| Callback::from(move |bid: u64| plan.replies[bid as usize]));
    let lead = game.scores[me as usize] as i64 - game.scores[me.opponent() as usize] as i64;
    let hint = plan.filter(|_| is_hinted).map(|plan| match taker {
        Some(_) => html! { <p class="hinted">{ format!("Take {}.", plan.takes[0]) }</p> },
        None => bids_table(plan, lead),
    });
    let on_hint = (plan.is_some() && taker != Some(me.opponent())).then_some(on_hint);
    let take = |amount: u64| {
        html! {
            <button onclick={state.on_step().reform(move |_| amount)}>
                { format!("Take {amount}") }
            </button>
        }
    };
    let counters = |class: &'static str, count: u64| {
        html! { { for (0..count).map(|_| html! { <span class={classes!("counter", class)} /> }) } }
    };

    html! {
        <>
            <Purses partition={held} computer={Some(me.opponent())} />
            <div class="counters-row" aria-hidden="true">
                { counters("blue", game.scores[0]) }
                { counters("", heap) }
                { counters("red", game.scores[1]) }
            </div>
            <div id="auction-prompt" aria-live="polite">
                <p id="score">
                    { named(format!("Blue has scored {}, and Red {}. The heap has {heap}.", game.scores[0], game.scores[1])) }
                </p>
                if steps < state.steps.len() {
                    { unplayable() }
                } else if !is_on {
                    { result(game.scores) }
                } else if let Some(stopped) = status.stopped::<Rc<()>>() {
                    { answer_view(&stopped, |()| Html::default()) }
                } else if taker == Some(me) {
                    <div class="toolbar">{ for game.takes.allowed(heap).map(take) }</div>
                } else if taker.is_some() {
                    { computer_is_choosing() }
                } else {
                    <ChipBid {me} {held} {reply} on_step={state.on_step()} />
                }
            </div>
            { footer(&state.steps(), hint, on_hint, &game.log) }
        </>
    }
}

fn result([left, right]: [u64; 2]) -> Html {
    let winner = (left != right).then_some(if left > right { Player::Left } else { Player::Right });
    html! {
        <p class="verdict" data-winner={winner.map_or("none", |winner| winner.pick("left", "right"))}>
            { "The game is over. " }
            if let Some(player) = winner {
                <PlayerName {player} />{ format!(" wins, by {} to {}.", left.max(right), left.min(right)) }
            } else {
                { format!("It is a draw, at {left} each.") }
            }
        </p>
    }
}

/// What each bid leads to, for a user who is `lead` points ahead.
fn bids_table(plan: &scoring::Play, lead: i64) -> Html {
    let best = plan.secures.iter().max();
    let line = |(bid, (reply, secures)): (u64, (&u64, &i64))| {
        let tick = if Some(secures) == best { " ✓" } else { "" };
        row(format!("{bid}{tick}"), [reply.into(), signed(lead + secures).into()])
    };
    table(
        "Your bids",
        ["you bid", "it answers", "your final lead"],
        (0..).zip(plan.replies.iter().zip(&plan.secures)).map(line),
    )
}
