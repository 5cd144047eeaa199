//! Taking the user's bid, in chips or as a share of the money.

use std::rc::Rc;

use hackenbid_core::{Colour, Player};
use hackenbid_labs::auction::{Funds, least_bid, share_of};
use hackenbid_labs::position::AuctionPosition;
use hackenbid_labs::{Rational, number};
use yew::prelude::*;

use super::state::AuctionState;
use crate::pages::labs::money_box::MoneyBox;
use crate::widgets::{box_text, problem};

#[derive(Clone, Properties, PartialEq)]
pub struct BidProps {
    pub game: Rc<AuctionState>,
    pub me: Player,
    /// The computer's bid, once it has one.
    pub other: Option<Rational>,
    /// A bid to put in the box.
    pub hinted: Option<Rational>,
    pub on_bids: Callback<String>,
}

/// A negative bid makes sense only where a move can hurt its maker.
fn may_have_zugzwang(position: &AuctionPosition) -> bool {
    match position {
        AuctionPosition::Graph { graph, .. } => {
            graph.edges.iter().any(|edge| edge.colour != Colour::Green)
        }
        AuctionPosition::Board(_) => false,
        AuctionPosition::Chess(_) => true,
    }
}

#[component]
pub fn BidBox(props: &BidProps) -> Html {
    let (text, fault) = (use_state(String::new), use_state(|| None::<String>));
    let on_text = {
        let (text, fault) = (text.setter(), fault.setter());
        Callback::from(move |typed| {
            text.set(typed);
            fault.set(None);
        })
    };
    use_effect_with(props.hinted.clone(), {
        let on_text = on_text.clone();
        move |hinted| hinted.iter().for_each(|bid| on_text.emit(bid.to_string()))
    });
    let onsubmit = {
        let BidProps { game, me, other, on_bids, .. } = props.clone();
        let (text, fault) = ((*text).clone(), fault.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(other) = &other else { return };
            let step = number::read(&text)
                .map(|own| me.pick(format!("{own}_{other}"), format!("{other}_{own}")));
            match step.and_then(|step| AuctionState::clone(&game).take(&step).map(|()| step)) {
                Ok(step) => on_bids.emit(step),
                Err(error) => fault.set(Some(error.message)),
            }
        }
    };
    let (sides, text) = (props.game.sides(), (*text).clone());
    let label = format!("{}’s bid", sides.name(props.me));
    let (control, tie) = match &props.game.funds {
        Funds::Money { tau, left_share } => {
            let most = share_of(props.me, left_share);
            let least = if may_have_zugzwang(&props.game.position) {
                least_bid(tau, &most)
            } else {
                Rational::ZERO
            };
            let negative =
                if least < Rational::ZERO { " Bid below 0 to be paid for moving." } else { "" };
            let money = MoneyBox {
                label,
                slider_label: "The bid, by sliding",
                text,
                range: [least, most],
                on_text,
            };
            (money.view(), format!(" {} wins a tie.{negative}", sides.name(Player::Left)))
        }
        Funds::Chips(_) => {
            let input = html! {
                <div class="field">
                    <input aria-label={label} placeholder="0" inputmode="numeric" required=true value={text} oninput={on_text.reform(box_text)} />
                </div>
            };
            (input, String::new())
        }
    };
    html! {
        <form class="bid-form" {onsubmit}>
            <p class="verdict">{ "What do you bid for the next move?" }</p>
            { control }
            <div class="toolbar">
                <p class="key">{ if props.other.is_some() { "The computer has sealed its bid." } else { "The computer is working out its bid." } }{ tie }</p>
                <button class="primary" type="submit" disabled={props.other.is_none()}>{ "Seal the bid" }</button>
            </div>
            if let Some(fault) = &*fault { { problem(fault) } }
        </form>
    }
}
