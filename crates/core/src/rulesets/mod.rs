//! The rulesets. Each has a position type, its moves, its text, and a way to split into components.

mod domineering;
mod hackenbush;
mod toppling;

use std::fmt;

pub use domineering::{Cell, Domineering};
pub use hackenbush::{Edge, Hackenbush, Point};
pub use toppling::{Direction, Topple, Toppling};

use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::limits::BOARD_CELLS;
use crate::notation::Cursor;
use crate::{Error, Game, Player};

/// The rules of play on one kind of board. It prints as what goes between the brackets of its name.
pub trait Ruleset: Clone + PartialEq + fmt::Display + Into<Game> + sealed::Sealed {
    /// Where a move is made. Its text is kept in links, so it is short, alphanumeric and never changes.
    type Place: Clone + PartialEq + fmt::Display;

    /// The player's legal moves.
    fn moves(&self, player: Player) -> Vec<Self::Place>;

    /// The board after a move, or `None` if the move is not legal.
    fn play(&self, player: Player, place: &Self::Place) -> Option<Self>;

    /// The board with the players' roles exchanged.
    fn negative(&self) -> Self;
}

/// The part of a ruleset that only this crate sees.
trait Solvable: Ruleset {
    /// Its names in the notation, in lower case. The first is the one printed.
    const SPELLINGS: &[&str];

    /// Reads what is between the brackets.
    fn read(text: &mut Cursor) -> Result<Self, Error>;

    /// The value or the tree, as a sum of components that are each solved once.
    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G>;
}

mod sealed {
    pub trait Sealed {}
}

type Reader = fn(&mut Cursor) -> Result<Board, Error>;

macro_rules! rulesets {
    ($($ruleset:ident),*) => {
        /// A board of any ruleset.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Board {
            $(#[doc = concat!("A [`", stringify!($ruleset), "`] board.")] $ruleset($ruleset),)*
        }

        pub(crate) const SPELLINGS: &[&[&str]] = &[$($ruleset::SPELLINGS),*];

        $(
            impl sealed::Sealed for $ruleset {}

            impl From<$ruleset> for Game {
                fn from(board: $ruleset) -> Self {
                    Self::Board(Board::$ruleset(board))
                }
            }
        )*

        impl Board {
            pub(crate) fn reader(name: &str) -> Option<Reader> {
                $(if $ruleset::SPELLINGS.contains(&name) {
                    return Some(|text| $ruleset::read(text).map(Self::$ruleset));
                })*
                None
            }

            pub(crate) fn places(&self, player: Player) -> Vec<String> {
                match self {
                    $(Self::$ruleset(board) => board.moves(player).iter().map(ToString::to_string).collect(),)*
                }
            }

            pub(crate) fn play(&self, player: Player, place: &str) -> Option<Self> {
                match self {
                    $(Self::$ruleset(board) => play_by_text(board, player, place).map(Self::$ruleset),)*
                }
            }

            pub(crate) fn negative(&self) -> Self {
                match self {
                    $(Self::$ruleset(board) => Self::$ruleset(board.negative()),)*
                }
            }

            pub(crate) fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
                match self {
                    $(Self::$ruleset(board) => board.solve(engine),)*
                }
            }
        }

        impl fmt::Display for Board {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$ruleset(board) => write!(f, "{}({board})", $ruleset::SPELLINGS[0]),)*
                }
            }
        }
    };
}

rulesets!(Hackenbush, Toppling, Domineering);

fn play_by_text<R: Ruleset>(board: &R, player: Player, place: &str) -> Option<R> {
    board.play(player, board.moves(player).iter().find(|legal| legal.to_string() == place)?)
}

/// The game whose options are the board's moves, each solved afresh by components.
fn solve_by_moves<R: Solvable, G: Reduction>(board: &R, engine: &mut Engine) -> Search<G> {
    G::build(engine, |player, engine| {
        let moves = board.moves(player);
        engine.spend(moves.len())?;
        moves
            .iter()
            .filter_map(|place| board.play(player, place))
            .map(|next| next.solve(engine))
            .collect()
    })
}

fn check_size(count: usize, things: &str) -> Result<(), Error> {
    if count > BOARD_CELLS {
        return Err(Error::limit(format!("The limit for one board is 10,000 {things}.")));
    }
    Ok(())
}
