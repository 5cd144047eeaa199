//! The chips and the marker, which slide from one player to the other.

use hackenbid_core::{Partition, Player};
use hackenbid_query::words;
use yew::prelude::*;

use crate::widgets::{PlayerName, side};

/// More chips than this are drawn as one bar.
const MOST_DRAWN: u64 = 24;

#[derive(Properties, PartialEq)]
pub struct PursesProps {
    pub partition: Partition,
    pub computer: Option<Player>,
}

#[component]
pub fn Purses(&PursesProps { partition, computer }: &PursesProps) -> Html {
    let (total, left_chips) = (partition.total().chips(), partition.chips(Player::Left));
    let purse = |player: Player| {
        html! {
            <p
                data-purse={player.pick("left", "right")}
                data-chips={partition.chips(player).to_string()}
            >
                <PlayerName {player} />
                if computer == Some(player) { <span class="key">{ " (computer)" }</span> }
                <br />
                { words::chips(partition.chips(player)) }
                { if partition.marker() == player { " and ◆" } else { "" } }
            </p>
        }
    };
    // Like beads on an abacus: Blue's are pushed to the left end, and Red's to the right.
    let pitch = (0.62 / total.max(1) as f64).min(0.085);
    let chip = |index: u64| {
        let (owner, along) = match index < left_chips {
            true => (Player::Left, (index + 1) as f64 * pitch),
            false => (Player::Right, 1.0 - (total - index) as f64 * pitch),
        };
        html! {
            <span class={classes!("chip", side(owner))} style={format!("--along: {along:.3}")} />
        }
    };

    html! {
        <div class="purses">
            { for Player::BOTH.map(purse) }
            <div class="abacus" aria-hidden="true">
                <span class="marker" style={format!("--along: {}", partition.marker().pick(0, 1))}>
                    { "◆" }
                </span>
                if total <= MOST_DRAWN {
                    <span class="beads">{ for (0..total).map(chip) }</span>
                } else {
                    <span class="heap red">
                        <span
                            class="blue"
                            style={format!("width: {:.2}%", 100.0 * left_chips as f64 / total as f64)}
                        />
                    </span>
                }
            </div>
        </div>
    }
}
