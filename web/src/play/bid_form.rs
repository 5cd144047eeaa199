//! Taking one round's sealed bids. Neither is shown, or enters the link, until both are in.

use std::rc::Rc;

use hackenbid_core::{Bid, Partition, Player, Prospects, TieRule};
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::turn::best_bid;
use crate::solver::Status;
use crate::state::document::{Bids, Document, Scene};
use crate::widgets::{NumberBox, PlayerName, Switch, focus_within, single_click};

/// The form for the document's next round.
pub fn bid_form(
    document: &Document,
    scene: &Scene,
    prospects: &Status<Rc<Prospects>>,
    on_bids: Callback<Bids>,
) -> Html {
    let (partition, computer) = (scene.state.partition, document.computer());
    let rule = document.preferences.tie_rule;
    // Each round has a new key, so that no sealed bid is carried into the next.
    let round =
        format!("{} {computer:?} {partition:?} {rule:?} {}", document.cursor, scene.state.position);
    let form = html! {
        <BidForm
            key={round}
            {partition}
            {computer}
            {rule}
            hints={document.preferences.hints}
            prospects={prospects.clone()}
            {on_bids}
        />
    };
    html! { <div>{ for [form] }</div> }
}

#[derive(Properties, PartialEq)]
struct BidFormProps {
    partition: Partition,
    computer: Option<Player>,
    rule: TieRule,
    hints: bool,
    prospects: Status<Rc<Prospects>>,
    on_bids: Callback<Bids>,
}

#[component]
fn BidForm(props: &BidFormProps) -> Html {
    let &BidFormProps { partition, computer, rule, .. } = props;
    let (is_handed_over, frame) = (use_state(|| false), use_node_ref());
    let (bid, sealed) = (use_state(Bid::default), use_state(|| None::<Bid>));
    let is_taken_back = use_state(|| false);
    use_effect_with((sealed.is_some() || *is_taken_back, sealed.is_some(), *is_handed_over), {
        let frame = frame.clone();
        move |&(has_changed, ..)| {
            // The control that had the keyboard's focus has just been replaced.
            frame
                .cast()
                .filter(|_| has_changed)
                .map(|form| focus_within(&form, "input, [tabindex]"));
        }
    });
    let take_back = {
        let (bid, sealed, is_handed_over) =
            (bid.setter(), sealed.setter(), is_handed_over.setter());
        let onclick = single_click(Callback::from(move |()| {
            bid.set(Bid::default());
            sealed.set(None);
            is_handed_over.set(false);
            is_taken_back.set(true);
        }));
        html! { <button type="button" {onclick}>{ named("Take back Blue’s bid") }</button> }
    };
    if sealed.is_some() && !*is_handed_over {
        let onclick = single_click(Callback::from(move |()| is_handed_over.set(true)));
        return html! {
            <div ref={frame} class="bid-form">
                // The focus goes here and not to the button, so that a second Enter does nothing.
                <p tabindex="-1">{ named("Blue’s bid is sealed. Pass the screen to ") }<PlayerName player={Player::Right} />{ ", and look away." }</p>
                <div class="toolbar"><button class="primary" {onclick}>{ named("Red is ready") }</button>{ take_back }</div>
            </div>
        };
    }
    let player = computer
        .map_or(if sealed.is_some() { Player::Right } else { Player::Left }, Player::opponent);
    // The computer's bid is fixed by the position, before anything is typed.
    let other = computer.map_or(*sealed, |computer| {
        props.prospects.ready().map(|prospects| best_bid(prospects, partition, computer, rule))
    });
    let is_waiting = computer.is_some() && other.is_none();
    let onsubmit = {
        let (bid, sealed, on_bids) = (bid.clone(), sealed.setter(), props.on_bids.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            match other {
                Some(other) => {
                    on_bids.emit(Bids::new(|bidder| if bidder == player { *bid } else { other }))
                }
                None if is_waiting => {}
                None => {
                    sealed.set(Some(*bid));
                    bid.set(Bid::default());
                }
            }
        }
    };
    let (now, set_bid) = (*bid, bid.setter());
    let set_bid = Callback::from(move |bid| set_bid.set(bid));
    let note = match (&props.prospects, computer) {
        (Status::Ready(prospects), _) if props.hints => hint(prospects, partition, player, rule),
        (Status::Paused, Some(_)) => {
            "The computer’s search is paused. Press Keep going to let it bid.".to_owned()
        }
        (Status::Failed(cause), Some(_)) => {
            format!("The computer cannot play here, but two people can. {cause}")
        }
        _ if is_waiting => "The computer is working out its bid.".to_owned(),
        (_, Some(_)) => "The computer has sealed its bid.".to_owned(),
        _ if sealed.is_some() => "Blue’s bid is sealed.".to_owned(),
        _ => "Red, look away.".to_owned(),
    };

    html! {
        <form ref={frame} class="bid-form" {onsubmit}>
            <div class="toolbar">
                <span><PlayerName {player} />{ " bids" }</span>
                <NumberBox
                    label={format!("{}’s bid", words::colour(player))}
                    value={now.chips}
                    most={partition.chips(player)}
                    on_input={set_bid.reform(move |chips| Bid { chips, ..now })}
                />
                <button class="primary" type="submit" disabled={is_waiting} onclick={single_click(Callback::noop())}>
                    { "Seal the bid" }
                </button>
                if sealed.is_some() { { take_back } }
            </div>
            if partition.marker() == player && rule == TieRule::Standard {
                <Switch
                    label="Add the marker ◆, to pass it on if I win"
                    is_on={now.with_marker}
                    on_change={set_bid.reform(move |with_marker| Bid { with_marker, ..now })}
                />
            }
            <p
                class="aside"
            >
                { named(note) }
            </p>
        </form>
    }
}

fn hint(prospects: &Prospects, partition: Partition, player: Player, rule: TieRule) -> String {
    let hint = match &prospects.safe_bids(partition, player, rule)[..] {
        [] => format!(
            "No bid is safe. The best try is {}.",
            words::bid(best_bid(prospects, partition, player, rule))
        ),
        safe if safe == partition.bids(player, rule) => "Hint: any bid wins.".to_owned(),
        safe => format!("Hint: win by bidding {}.", words::bid_ranges(safe)),
    };
    let caveat = " This bid follows the older tie rule, but the hint assumes the standard rule for later bids.";
    hint + if rule == TieRule::Standard { "" } else { caveat }
}

#[cfg(test)]
mod tests {
    use hackenbid_core::Engine;

    use super::*;

    #[test]
    fn a_hint_offers_the_marker_only_under_the_standard_rule() {
        let prospects = Engine::new().prospects(&"*".parse().unwrap(), 2.into()).unwrap();
        let partition = Partition::new(2.into(), 1, Player::Left).unwrap();
        let hint = |rule| hint(&prospects, partition, Player::Left, rule);
        assert_eq!(hint(TieRule::Standard), "Hint: win by bidding 1◆.");
        assert!(hint(TieRule::Older).starts_with("No bid is safe. The best try is 1. "));
    }
}
