//! Telling the user how a game stands, and what to do.

use hackenbid_core::Player;
use hackenbid_labs::auction::{Advice, Funds, Need, Plan, share_of};
use yew::prelude::*;

use super::state::{AuctionState, Phase};
use crate::pages::labs::numbers::amount;

/// Whether the user has enough to force a win.
pub fn standing(game: &AuctionState, me: Player, Advice { need, .. }: &Advice) -> String {
    match (need, &game.opening) {
        _ if need.is_unattainable() => "You cannot force a win from here, with any amount.".into(),
        (Need::Share(share), Funds::Money { left_share, .. }) => {
            let verdict = if share_of(me, left_share) > share.high {
                "You have enough."
            } else {
                "You do not have that."
            };
            format!("To force a win from here, you need more than {}. {verdict}", amount(need))
        }
        _ => format!(
            "To force a win from here, you need at least this many chips: {}.",
            amount(need)
        ),
    }
}

/// What the computer would do in the user's place.
pub fn hint(game: &AuctionState, me: Player, plan: &Plan, advice: Option<&Advice>) -> Html {
    let action = match game.phase {
        Phase::Tied(..) => if plan.takes_tie { "give up ◆" } else { "keep ◆" }.into(),
        Phase::Choosing(_) => {
            if plan.mover == me { "take the move" } else { "make the other player move" }.into()
        }
        Phase::Moving(_) => format!(
            "move {}",
            plan.move_to.and_then(|to| game.move_name(me, to)).unwrap_or_default()
        ),
        _ => format!("bid {}", amount(&plan.bid)),
    };
    let is_money_bid = game.phase == Phase::Bidding && matches!(game.funds, Funds::Money { .. });
    let reason = advice.filter(|_| is_money_bid).map(|advice| {
        let worth = format!(" The move is worth {}: at that price, winning and losing the auction are equally good.", amount(&advice.bid));
        match plan.bid > advice.bid.high {
            true => worth + " It adds a little of its spare money, to bring the game to an end.",
            false => worth,
        }
    });
    html! { <p class="hinted">{ format!("In your place, the computer would {action}.") }{ reason }</p> }
}
