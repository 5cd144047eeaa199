//! The three kinds of bidding that the graph and the boards share: their controls, advice and play.

mod advice;
mod bid_box;
mod coaching;
mod play;
mod state;

pub use advice::{advice, richman_average};
use hackenbid_core::limits::TOTAL_BUDGET;
use hackenbid_query::Count;
use hackenbid_query::labs::BiddingRules;
pub use play::{PlayFields, play_panel, player_name, replay, side_buttons};
pub use state::{Sides, cell_name, vertex_name};
use yew::prelude::*;

use super::LabState;
use super::fields::{Choice, lab_fields};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Richman,
    Poorman,
    Taxman,
    Chips,
}

impl Choice for Kind {
    const WORDS: &[(Self, &str)] = &[
        (Self::Richman, "richman"),
        (Self::Poorman, "poorman"),
        (Self::Taxman, "taxman"),
        (Self::Chips, "chips"),
    ];
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Edit,
    Play,
    /// Only Hex has this. Elsewhere it is the same as `Edit`.
    Turns,
}

impl Choice for Mode {
    const WORDS: &[(Self, &str)] =
        &[(Self::Edit, "edit"), (Self::Play, "play"), (Self::Turns, "turns")];
}

lab_fields! {
    struct BiddingFields {
        "bidding" => kind: Kind = Kind::Richman,
        "tau" => paid_share: String = "1/2".into(),
        "tb" => total: Count = 8.into(),
    }
}

impl BiddingFields {
    pub fn rules(&self) -> BiddingRules {
        let paid_share = match self.kind {
            Kind::Poorman => Some(0.into()),
            Kind::Taxman => Some(Count::new(&self.paid_share)),
            Kind::Richman | Kind::Chips => None,
        };
        BiddingRules {
            paid_share,
            total_budget: (self.kind == Kind::Chips).then(|| self.total.clone()),
        }
    }
}

pub fn mode_buttons(mode: &LabState<Mode>, has_turns: bool) -> Html {
    let modes = [(Mode::Edit, "Edit"), (Mode::Play, "Play"), (Mode::Turns, "Take turns")];
    html! { <div class="strong">{ mode.buttons("Mode", &modes[..2 + usize::from(has_turns)]) }</div> }
}

pub fn controls(state: &LabState<BiddingFields>) -> Html {
    let kinds = [
        (Kind::Richman, "Richman"),
        (Kind::Poorman, "Poorman"),
        (Kind::Taxman, "Taxman"),
        (Kind::Chips, "Chips"),
    ];
    let (rule, setting) = match state.kind {
        Kind::Richman => (
            "Before each move both bid in secret. The higher bidder pays the other, and moves.",
            Html::default(),
        ),
        Kind::Poorman => ("The higher bidder pays the bank, and moves.", Html::default()),
        Kind::Taxman => (
            "The higher bidder pays, and moves. The other gets the paid share of the bid, and the bank the rest.",
            state.paid_share().share_box("Paid share".into()),
        ),
        Kind::Chips => (
            "The higher bidder pays the other, and says who moves. In a tie, whoever has ◆ may give it up to win.",
            state.total().budget_control(TOTAL_BUDGET),
        ),
    };
    html! {
        <section class="card play settings-card" aria-label="The kind of bidding">
            { state.kind().buttons("Kind of bidding", &kinds) }
            { setting }
            <p class="key">{ rule }</p>
        </section>
    }
}
