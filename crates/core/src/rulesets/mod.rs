//! The rulesets. Each has a position type, its moves, its text, and a way to split into components.
//!
//! ```
//! use hackenbid_core::rulesets::{Domineering, Ruleset};
//! use hackenbid_core::{Game, Player, Position};
//!
//! let board = Domineering::new(2, 3, |_| false)?;
//! let cell = board.moves(Player::Left).next().unwrap();
//! let after = board.play(Player::Left, &cell).unwrap();
//! assert_eq!(Position::from(Game::from(after)).to_string(), "domineering(#..|#..)");
//! # Ok::<(), hackenbid_core::Error>(())
//! ```

mod bitboard;
mod board;
mod clobber;
mod colouring;
mod domineering;
mod grid;
mod grid_game;
mod grids;
mod hackenbush;
mod heaps;
mod nim;
mod nimble;
mod toads;
mod toppling;
mod wythoff;

use std::fmt;

pub use board::Board;
pub(crate) use board::NAMES;
pub use clobber::{Capture, Clobber};
pub use colouring::{Colouring, Vertex};
pub use domineering::Domineering;
pub use grid::Cell;
pub(crate) use grids::Pictures;
pub use grids::{GridBoard, GridMove};
pub use hackenbush::{Edge, Hackenbush, Point};
pub(crate) use heaps::read_amounts;
pub use heaps::{GrundyTable, HeapRule, Heaps, Take};
pub use nim::{Decrease, Nim};
pub use nimble::Nimble;
pub use toads::Toads;
pub use toppling::{Direction, Topple, Toppling};
pub use wythoff::{Leaving, Wythoff};

use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::limits::BOARD_CELLS;
use crate::reading::Cursor;
use crate::value::{Nus, Value};
use crate::{Error, Game, Player};

/// The rules of play on one kind of board. It prints as what goes between the brackets of its name.
pub trait Ruleset: Clone + PartialEq + fmt::Display + Into<Game> + sealed::Sealed {
    /// Where a move is made. Its text is kept in links, so it is short, alphanumeric and never changes.
    type Place: Clone + PartialEq + fmt::Display;

    /// The player's legal moves. They come lazily, because a large heap has too many to collect.
    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Place>;

    /// The legal move that prints as `text`. The default tries every move, so a ruleset with
    /// thousands of moves should parse the text instead.
    fn place(&self, player: Player, text: &str) -> Option<Self::Place> {
        self.moves(player).find(|legal| legal.to_string() == text)
    }

    /// The board after a move, or `None` if the move is not legal.
    fn play(&self, player: Player, place: &Self::Place) -> Option<Self>;

    /// The board with the players' roles exchanged.
    fn negative(&self) -> Self;
}

/// The part of a ruleset that only this crate sees. Only `NAMES`, `read` and `solve` are required.
trait Solvable: Ruleset {
    /// Its names in the notation, in lower case.
    const NAMES: &[&str];

    /// Whether `^` in its text is a repeat, as in `toppling(L R^3)`.
    const HAS_REPEATS: bool = false;

    /// The name that this board is printed with.
    fn name(&self) -> &str {
        Self::NAMES[0]
    }

    /// Whether the text between the brackets is for this ruleset, if a later one has the same name.
    fn reads(_text: &mut Cursor) -> bool {
        true
    }

    /// Reads what is between the brackets.
    fn read(name: &str, text: &mut Cursor) -> Result<Self, Error>;

    /// The board as a sum of games, each of them usually a `Part`.
    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G>;

    /// Whether `mover`, moving first, wins `self − rival`. Override it if that can be found without
    /// the value.
    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        self.solve::<Value>(engine)?.beats(rival, mover, engine)
    }

    /// The board's rough size, if `beats` is quicker than `solve`. To find who wins a sum, the
    /// engine calls `beats` on the board with the largest hint, and values the rest.
    fn size_hint(&self) -> Option<usize> {
        None
    }

    /// A lower bound on the memory that `solve` and `beats` need. A board past the limit is refused
    /// at once.
    fn least_bytes(&self) -> u64 {
        0
    }

    /// How many moves there are. A ruleset with millions counts them without listing them.
    fn move_count(&self, player: Player) -> u128 {
        self.moves(player).count() as u128
    }

    /// For a board with too many moves to rate: a shorter list that includes the `first` so
    /// many winning moves when the board is added to `rest`.
    fn candidate_moves(&self, _: Player, _rest: &Nus, _first: usize) -> Option<Vec<Self::Place>> {
        None
    }
}

mod sealed {
    pub trait Sealed {}
}

/// Counting stops here, because 2 to this power boards would fill any memory.
const MOST_INDEPENDENT_MOVES: usize = 36;

/// The solved boards after each of the player's moves, for `Part::options`.
fn options_by_moves<R: Solvable, G: Reduction>(
    board: &R,
    player: Player,
    engine: &mut Engine,
) -> Search<Options<G>> {
    // A plain loop: iterator adapters would copy a large iterator into several frames at every
    // level of the recursion.
    let mut options = Options::new();
    for place in board.moves(player) {
        if let Some(next) = board.play(player, &place) {
            engine.spend(1)?;
            options.push(next.solve(engine)?);
        }
    }
    Ok(options)
}

/// How many more moves Left has than Right.
fn mobility(board: &impl Solvable) -> f32 {
    board.move_count(Player::Left) as f32 - board.move_count(Player::Right) as f32
}

/// The memory needed to store a board after each subset of `moves` moves that do not affect each
/// other.
fn bytes_for_subsets(moves: usize, board_bytes: usize) -> u64 {
    (board_bytes as u64) << moves.min(MOST_INDEPENDENT_MOVES)
}

/// The place that `read` finds, if it prints as exactly this text. That gives each move one
/// spelling.
fn if_printed_as<P: fmt::Display>(text: &str, read: impl FnOnce() -> Option<P>) -> Option<P> {
    read().filter(|place| place.to_string() == text)
}

fn texts(items: impl IntoIterator<Item = impl fmt::Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub(crate) fn listed(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    texts(items).join(", ")
}

/// Refuses a board past the size limit. `things` names what is counted, such as "squares".
pub(crate) fn check_size(count: usize, things: &str) -> Result<(), Error> {
    if count > BOARD_CELLS {
        return Err(Error::limit(format!("The limit for one board is 10,000 {things}.")));
    }
    Ok(())
}
