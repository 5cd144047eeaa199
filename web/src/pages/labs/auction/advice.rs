//! What each player needs at auction, and how to play with it.

use hackenbid_core::Player;
use hackenbid_labs::auction::{Advice, Assessment, Need};
use hackenbid_labs::number::Number;
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use crate::pages::labs::numbers::{big_number, math, with_decimal};
use crate::pages::labs::views::verdict_on;
use crate::widgets::PlayerName;

/// `name` names a vertex or a cell. `reason` follows the main number.
pub fn advice(
    Assessment { advice, drawn_shares }: &Assessment,
    name: impl Fn(usize) -> String,
    reason: Html,
) -> Html {
    let [left, right] = advice;
    let has_chips = matches!(left.need, Need::Chips(_));
    let plan = |player: Player| {
        let Advice { need, bid, best_move, makes_opponent_move, .. } = &advice[player as usize];
        let action = match makes_opponent_move {
            true => Some(format!("makes {} move", words::colour(player.opponent()))),
            false => best_move.map(|to| format!("moves to {}", name(to))),
        };
        html! {
            if let Some(action) = action.filter(|_| !need.is_unattainable()) {
                <p>
                    <PlayerName {player} />
                    { " bids " }
                    { with_decimal(bid) }
                    { format!(", and {action}.") }
                </p>
            }
        }
    };
    html! {
        <>
            if left.need.is_unattainable() {
                { verdict_on(Player::Left, " cannot force a win, even with everything.") }
            } else {
                { verdict_on(Player::Left, if has_chips { " wins with at least this many chips:" } else { " wins with more than this share of the money:" }) }
                { big_number(&left.need) }
            }
            { reason }
            if right.need.is_unattainable() {
                <p><PlayerName player={Player::Right} />{ " cannot force a win." }</p>
            } else {
                <p>
                    <PlayerName player={Player::Right} />
                    { if has_chips { " needs " } else { " needs more than " } }
                    { with_decimal(&right.need) }
                    { "." }
                </p>
            }
            if let Some([low, high]) = drawn_shares {
                <p>
                    { "With a share from " }
                    { math(low) }
                    { " to " }
                    { math(high) }
                    { named(" for Blue, neither can force a win. That is the ") }
                    <strong>{ "Richman interval" }</strong>
                    { "." }
                </p>
            }
            if let Some(player) = Player::BOTH.into_iter().find(|&player| advice[player as usize].is_zugzwang) {
                <p>
                    <strong>{ "Zugzwang" }</strong>
                    { format!(": {} would rather not move{}.", words::colour(player), if has_chips { "" } else { ", so the bid is negative" }) }
                </p>
            }
            if !has_chips { { share_bar(advice) } }
            { for Player::BOTH.map(plan) }
        </>
    }
}

/// Who wins, as Blue's share runs from all of the money to none.
fn share_bar(advice: &[Advice; 2]) -> Html {
    let [blue, red] = advice.each_ref().map(|advice| 1.0 - advice.need.float());
    let part = |class: &'static str, text: &'static str, width: f64| {
        html! {
            if width > 1e-9 {
                <span {class} style={format!("flex: {width:.4}")}>
                    { if width > 0.13 { named(text) } else { String::new() } }
                </span>
            }
        }
    };
    html! {
        <div class="share-bar" aria-hidden="true">
            <div>
                { part("blue", "Blue", blue) }
                { part("drawn", "draw", 1.0 - blue - red) }
                { part("red", "Red", red) }
            </div>
            <p class="key">
                <span>{ named("Blue has all") }</span>
                <span>{ "who wins" }</span>
                <span>{ named("Red has all") }</span>
            </p>
        </div>
    }
}

/// Why Left's need is what it is, given what she needs after her best move and after Right's.
pub fn richman_average([low, high]: [Html; 2]) -> Html {
    html! {
        <p id="average">
            { "That is the " }<strong>{ "Richman cost" }</strong>
            { named(". It is the average of the cheapest that Blue can move to, ") }{ low }
            { named(", and the dearest that Red can, ") }{ high }{ "." }
        </p>
    }
}
