//! The boards. Each draws a position in SVG and reports what was touched; none knows any rules.

pub mod canvas;
mod domineering;
mod hackenbush;
mod stage;
mod symbol;
mod toppling;

use hackenbid_core::rulesets::{Board, Domineering, Hackenbush, Ruleset, Toppling};
use hackenbid_core::{Colour, Game, Player};
use stage::{BoardProps, Staged};
pub use stage::{Choice, Interaction, Stage};
use yew::prelude::*;

/// What a touch does while editing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Paint(Colour),
    Erase,
    Move,
}

/// What the explorer says about a kind of board.
pub struct About {
    pub title: &'static str,
    /// The position that "Add a game" adds.
    pub starter: &'static str,
    pub how_to_edit: &'static str,
    pub how_to_play: &'static str,
}

/// A ruleset that has a board.
pub trait Drawn: Ruleset + 'static {
    const ABOUT: About;

    fn view(props: BoardProps<Self>) -> Html;

    /// A move in words, to follow the player's name: "cuts edge 0-1".
    fn describe(&self, player: Player, place: &Self::Place) -> String;

    /// Its width over its height, by which boards share the table.
    fn breadth(&self) -> f64;

    /// The same position, with whatever else drawing it needs.
    fn laid_out(&self) -> Self {
        self.clone()
    }

    /// Whether this is one piece that either player may move.
    fn is_shared(&self, _: &Self::Place) -> bool {
        false
    }
}

/// A drawn board, with its ruleset forgotten.
trait AnyBoard {
    fn about(&self) -> &'static About;
    fn breadth(&self) -> f64;
    fn has_shared_moves(&self) -> bool;
    fn describe(&self, choice: &Choice) -> Option<String>;
    fn staged(&self, stage: Stage) -> Html;
}

impl<R: Drawn> AnyBoard for R {
    fn about(&self) -> &'static About {
        &R::ABOUT
    }

    fn breadth(&self) -> f64 {
        Drawn::breadth(self)
    }

    fn has_shared_moves(&self) -> bool {
        self.moves(Player::Left).iter().any(|place| self.is_shared(place))
    }

    fn describe(&self, choice: &Choice) -> Option<String> {
        choice.place_on(self).map(|place| Drawn::describe(self, choice.player, &place))
    }

    fn staged(&self, stage: Stage) -> Html {
        html! { <Staged<R> start={self.clone()} {stage} /> }
    }
}

macro_rules! boards {
    ($($ruleset:ident),*) => {
        pub const KINDS: &[About] = &[$($ruleset::ABOUT),*];

        fn drawn(game: &Game) -> Option<&dyn AnyBoard> {
            match game {
                $(Game::Board(Board::$ruleset(board)) => Some(board),)*
                _ => None,
            }
        }
    };
}

boards!(Hackenbush, Toppling, Domineering);

pub fn about(game: &Game) -> &'static About {
    drawn(game).map_or(&symbol::ABOUT, AnyBoard::about)
}

pub fn breadth(game: &Game) -> f64 {
    drawn(game).map_or(0.6, AnyBoard::breadth)
}

pub fn has_shared_moves(game: &Game) -> bool {
    drawn(game).is_some_and(AnyBoard::has_shared_moves)
}

/// A move in words, to follow the player's name.
pub fn describe(game: &Game, choice: &Choice) -> String {
    drawn(game)
        .and_then(|board| board.describe(choice))
        .unwrap_or_else(|| symbol::describe(game, choice))
}

/// The board for a game that began as `start`.
pub fn view(start: &Game, stage: Stage) -> Html {
    match drawn(start) {
        Some(board) => board.staged(stage),
        None => html! { <symbol::Symbol game={start.clone()} {stage} /> },
    }
}

pub fn colour_class(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "blue",
        Colour::Red => "red",
        Colour::Green => "green",
    }
}

impl Tool {
    /// A piece's colour once it is touched, or `None` if it is gone.
    fn applied_to(self, colour: Colour) -> Option<Colour> {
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

    fn pen(self) -> Colour {
        if let Self::Paint(colour) = self { colour } else { Colour::Blue }
    }
}
