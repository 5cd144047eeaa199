//! What touching a board does while editing, and the buttons that choose it.

use hackenbid_core::{Colour, Player};
use hackenbid_query::words;
use yew::prelude::*;

use super::colour_class;
use crate::widgets::{segmented, side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Paint(Colour),
    Erase,
    Move,
}

impl Tool {
    pub(super) const BLUE: Self = Self::Paint(Colour::Blue);
    pub(super) const RED: Self = Self::Paint(Colour::Red);
    pub(super) const GREEN: Self = Self::Paint(Colour::Green);

    /// A piece's colour once it is touched, or `None` if it is gone.
    pub(super) fn applied_to(self, colour: Colour) -> Option<Colour> {
        match self {
            // A touch that did nothing would seem broken, so a piece of the pen's own colour changes too.
            Self::Paint(pen) if pen == colour => {
                Some(if pen == Colour::Blue { Colour::Red } else { Colour::Blue })
            }
            Self::Paint(pen) => Some(pen),
            Self::Erase => None,
            Self::Move => Some(colour),
        }
    }

    /// Whose piece a square holds once it is touched. A piece of the pen's own colour changes to the other.
    pub(super) fn placed_on(self, owner: Option<Player>) -> Option<Player> {
        let pen = if self.pen() == Colour::Red { Player::Right } else { Player::Left };
        match (self, owner) {
            (Self::Move, _) => owner,
            (Self::Erase, _) => None,
            _ => Some(if owner == Some(pen) { pen.opponent() } else { pen }),
        }
    }

    pub(super) fn pen(self) -> Colour {
        if let Self::Paint(colour) = self { colour } else { Colour::Blue }
    }
}

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Paint(Colour::Blue), "Blue"),
    (Tool::Paint(Colour::Red), "Red"),
    (Tool::Paint(Colour::Green), "Green"),
    (Tool::Erase, "Erase"),
    (Tool::Move, "Move"),
];

/// The chosen tool if it is offered, and otherwise the first that is.
pub fn in_use(chosen: Tool, is_offered: impl Fn(&Tool) -> bool) -> Tool {
    [chosen].into_iter().chain(TOOLS.map(|(tool, _)| tool)).find(is_offered).unwrap_or(Tool::BLUE)
}

pub fn tools(
    current: Tool,
    is_offered: impl Fn(&Tool) -> bool,
    on_choose: &Callback<Tool>,
) -> Html {
    let labelled = |(tool, name): (Tool, &'static str)| match tool {
        Tool::Paint(colour) => (tool, html! { <>{ swatch(colour_class(colour)) }{ name }</> }),
        _ => (tool, name.into()),
    };
    let offered: Vec<_> =
        TOOLS.into_iter().filter(|(tool, _)| is_offered(tool)).map(labelled).collect();
    html! { if !offered.is_empty() { <div class="tools">{ segmented("Tool", offered, current, on_choose) }</div> } }
}

/// Chooses who makes a move that either player could. `has_green` says whether the pieces show that.
pub fn green_mover(current: Player, has_green: bool, on_choose: &Callback<Player>) -> Html {
    let label = if has_green { "Green is moved by" } else { "Moving now" };
    let labelled =
        |player| (player, html! { <>{ swatch(side(player)) }{ words::colour(player) }</> });
    html! {
        <div class="labelled tools">
            <span aria-hidden="true">{ label }</span>
            { segmented(label, Player::BOTH.map(labelled), current, on_choose) }
        </div>
    }
}

fn swatch(colour: &'static str) -> Html {
    html! {
        <svg class={classes!("swatch", colour)} viewBox="0 0 8 18" aria-hidden="true">
            <rect width="8" height="18" rx="2" />
            <path class="marking" d="M4 3v12" />
        </svg>
    }
}
