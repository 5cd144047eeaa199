//! The `Board` enum, which passes each call on to its ruleset. The last line of this file lists
//! them all.

use std::fmt;

use super::{Ruleset, Solvable, sealed, texts};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::reading::Cursor;
use crate::value::{Nus, Value};
use crate::{Error, Game, Player};

macro_rules! rulesets {
    ($($ruleset:ident),*) => {
        /// A board of any ruleset.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Board {
            $(#[doc = concat!("A [`", stringify!($ruleset), "`](super::", stringify!($ruleset), ") board.")] $ruleset(super::$ruleset),)*
        }

        pub(crate) const NAMES: &[&[&str]] = &[$(super::$ruleset::NAMES),*];

        $(
            impl sealed::Sealed for super::$ruleset {}

            impl From<super::$ruleset> for Game {
                fn from(board: super::$ruleset) -> Self {
                    Self::Board(Board::$ruleset(board))
                }
            }
        )*

        impl Board {
            /// Reads what is between the brackets. The name must be one of `NAMES`.
            pub(crate) fn read(name: &str, text: &mut Cursor) -> Result<Self, Error> {
                $(if super::$ruleset::NAMES.contains(&name) && super::$ruleset::reads(text) {
                    let read = |text: &mut Cursor| super::$ruleset::read(name, text).map(Self::$ruleset);
                    return if super::$ruleset::HAS_REPEATS { text.with_repeats(read) } else { read(text) };
                })*
                unreachable!("no ruleset reads {name}")
            }

            pub(crate) fn places(&self, player: Player, most: usize) -> Vec<String> {
                match self {
                    $(Self::$ruleset(board) => texts(board.moves(player).take(most)),)*
                }
            }

            pub(crate) fn move_count(&self, player: Player) -> u128 {
                match self {
                    $(Self::$ruleset(board) => board.move_count(player),)*
                }
            }

            pub(crate) fn candidate_places(&self, player: Player, rest: &Nus, first: usize) -> Option<Vec<String>> {
                match self {
                    $(Self::$ruleset(board) => board.candidate_moves(player, rest, first).map(texts),)*
                }
            }

            pub(crate) fn play(&self, player: Player, place: &str) -> Option<Self> {
                match self {
                    $(Self::$ruleset(board) => board.play(player, &board.place(player, place)?).map(Self::$ruleset),)*
                }
            }

            pub(crate) fn negative(&self) -> Self {
                match self {
                    $(Self::$ruleset(board) => Self::$ruleset(board.negative()),)*
                }
            }

            pub(crate) fn size_hint(&self) -> Option<usize> {
                match self {
                    $(Self::$ruleset(board) => board.size_hint(),)*
                }
            }

            fn least_bytes(&self) -> u64 {
                match self {
                    $(Self::$ruleset(board) => board.least_bytes(),)*
                }
            }

            pub(crate) fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
                engine.check_fits(self.least_bytes())?;
                match self {
                    $(Self::$ruleset(board) => board.beats(rival, mover, engine),)*
                }
            }

            // Not inlined: its large stack frame would be repeated at every level of nested braces.
            #[inline(never)]
            pub(crate) fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
                if !G::IS_LAZY {
                    engine.check_fits(self.least_bytes())?;
                }
                match self {
                    $(Self::$ruleset(board) => board.solve(engine),)*
                }
            }
        }

        impl fmt::Display for Board {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$ruleset(board) => write!(f, "{}({board})", board.name()),)*
                }
            }
        }
    };
}

rulesets!(
    Hackenbush,
    Toppling,
    Domineering,
    Clobber,
    Nim,
    Nimble,
    Heaps,
    Wythoff,
    Toads,
    Colouring,
    GridBoard
);
