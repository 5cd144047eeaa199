//! The controls and views that the labs' games share.

use hackenbid_core::{Partition, Player};
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::LabState;
use super::fields::Steps;
use crate::widgets::{NumberBox, PlayerName, problem};

/// Whether a hint was asked for in this situation, and the callback that asks.
#[hook]
pub fn use_hint<S: Clone + PartialEq + 'static>(situation: S) -> (bool, Callback<MouseEvent>) {
    let asked_in = use_state(|| None);
    (
        asked_in.as_ref() == Some(&situation),
        Callback::from(move |_| asked_in.set(Some(situation.clone()))),
    )
}

/// The foot of a game's panel: any hint, the buttons, and what has happened, latest first.
pub fn footer(
    steps: &LabState<Steps>,
    hint: Option<Html>,
    on_hint: Option<Callback<MouseEvent>>,
    log: &[String],
) -> Html {
    let is_disabled = on_hint.is_none() || hint.is_some();
    html! {
        <>
            <div role="status">{ hint }</div>
            <div class="toolbar">
                <button disabled={is_disabled} onclick={on_hint}>{ "Hint" }</button>
                { steps.restart_button() }
            </div>
            <ol class="lab-log" reversed=true tabindex="0" aria-label="The game so far">
                { for log.iter().rev().map(|entry| html! { <li>{ entry }</li> }) }
            </ol>
        </>
    }
}

/// For a link whose game has a step that is not legal.
pub fn unplayable() -> Html {
    problem("The rest of this link’s game cannot be played. Start again.")
}

pub fn computer_is_choosing() -> Html {
    html! { <p class="aside">{ "The computer is choosing…" }</p> }
}

/// Reads a step such as `2_1`, which has Left's bid of chips and then Right's.
pub fn read_bids(step: &str, held: Partition) -> Option<[u64; 2]> {
    let (left, right) = step.split_once('_')?;
    let read = |bid: &str, player| bid.parse().ok().filter(|&bid| bid <= held.chips(player));
    Some([read(left, Player::Left)?, read(right, Player::Right)?])
}

/// The log's entry for an auction in which the marker's holder wins a tie.
pub fn auction_entry(bids @ [left, right]: [u64; 2], winner: Player) -> String {
    named(format!(
        "Blue bids {left}, and Red {right}. {} wins the {}, and pays {} {}.",
        words::colour(winner),
        if left == right { "tie with ◆" } else { "auction" },
        words::colour(winner.opponent()),
        words::chips(bids[winner as usize])
    ))
}

#[derive(Properties, PartialEq)]
pub struct ChipBidProps {
    pub me: Player,
    pub held: Partition,
    /// The computer's bid for each of the user's, once it has them.
    pub reply: Option<Callback<u64, u64>>,
    /// Is given both bids, as a step.
    pub on_step: Callback<String>,
}

/// A form, so that the browser refuses a bid that is out of range.
#[component]
pub fn ChipBid(&ChipBidProps { me, held, ref reply, ref on_step }: &ChipBidProps) -> Html {
    let typed = use_state(|| 0);
    let bid = held.chips(me).min(*typed);
    let other = reply.as_ref().map(|reply| reply.emit(bid));
    let on_step = on_step.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(other) = other {
            on_step.emit(me.pick(format!("{bid}_{other}"), format!("{other}_{bid}")));
        }
    };
    html! {
        <form class="toolbar" {onsubmit}>
            <span><PlayerName player={me} />{ " bids" }</span>
            <NumberBox
                label={format!("{}’s bid", words::colour(me))}
                value={bid}
                most={held.chips(me)}
                on_input={move |bid| typed.set(bid)}
            />
            <button class="primary" disabled={other.is_none()}>{ "Bid" }</button>
        </form>
    }
}
