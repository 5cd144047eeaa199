//! What a game on the shared grid says of itself, and the list of those written in Rust.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::amazons::Amazons;
use super::cells::{Cells, Wide};
use super::chomp::Chomp;
use super::nogo::NoGo;
use super::packed::{Kind, Packed};
use super::pictures::Patterns;
use super::push::Push;
use super::symmetry::Symmetry;
use crate::{Error, Player};

pub(super) type Regions<S> = SmallVec<[S; 4]>;

/// Each of Left's pieces, with the piece of Right's that matches it.
pub(super) const OPPOSITES: [[u8; 2]; 4] = [*b"xo", *b"LR", *b"lr", *b"TF"];

/// The rules of a game on a grid. Only the first three methods are needed; the rest add speed.
pub(super) trait GridRules {
    /// The symbols that a cell can hold, in the order of their kinds. Any other has the next kind.
    fn alphabet(&self) -> &[u8];

    /// Calls `found` with the board after each move, and with the cells that the player points at to
    /// make it. If there are none, the move is known by what it changes.
    fn moves<S: Cells>(
        &self,
        board: &Packed<S>,
        player: Player,
        found: impl FnMut(Packed<S>, &[S]),
    );

    /// They must include the identity, and those with the same turn should be together.
    fn symmetries(&self) -> Vec<Symmetry>;

    /// Refuses a board that play could not reach, or on which the rules make no sense.
    fn check(&self, _board: &Packed<Wide>, _rows: usize) -> Result<(), Error> {
        Ok(())
    }

    /// Sets of cells such that the board is the sum of the games on them, each taken alone.
    fn regions<S: Cells>(&self, board: &Packed<S>) -> Regions<S> {
        smallvec![board.all()]
    }

    /// Roughly how many moves the player has. It only decides what is tried first.
    fn mobility<S: Cells>(&self, board: &Packed<S>, player: Player) -> usize {
        let mut count = 0;
        self.moves(board, player, |_, _| count += 1);
        count
    }

    /// A bound on the number of moves that the player can make in any play.
    fn most_moves<S: Cells>(&self, _board: &Packed<S>, _: Player) -> Option<usize> {
        None
    }

    /// Whether, on every board, both players can move or neither can.
    fn is_all_small(&self) -> bool {
        false
    }

    /// Whether some moves only shift pieces about. The same boards then come up so often that valuing
    /// each is quicker than playing it against guesses (see `gift_horses`).
    fn has_sliding_moves(&self) -> bool {
        false
    }

    /// Whether every play is known to end. If not, each board is checked before it is solved.
    fn is_sure_to_end(&self) -> bool {
        true
    }
}

/// The rules of any game on the shared grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rules {
    Pictures(Arc<Patterns>),
    Amazons(Amazons),
    NoGo(NoGo),
    Chomp(Chomp),
    Push(Push),
}

/// Evaluates an expression on whichever `GridRules` a `Rules` holds.
macro_rules! with_rules {
    ($any:expr, $rules:ident => $expression:expr) => {
        match &$any {
            Rules::Pictures($rules) => $expression,
            Rules::Amazons($rules) => $expression,
            Rules::NoGo($rules) => $expression,
            Rules::Chomp($rules) => $expression,
            Rules::Push($rules) => $expression,
        }
    };
}
pub(super) use with_rules;

impl Rules {
    pub fn alphabet(&self) -> &[u8] {
        with_rules!(*self, rules => rules.alphabet())
    }
}

pub(super) fn kind_of(symbol: u8, alphabet: &[u8]) -> Kind {
    1 + alphabet.iter().position(|&known| known == symbol).unwrap_or(alphabet.len()) as Kind
}

/// The pairs of `OPPOSITES` that the alphabet has both of.
pub(super) fn opposites(alphabet: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    OPPOSITES.into_iter().filter(|pair| pair.iter().all(|symbol| alphabet.contains(symbol)))
}

pub(super) fn opposite_kinds(alphabet: &[u8]) -> Vec<[Kind; 2]> {
    opposites(alphabet).map(|pair| pair.map(|symbol| kind_of(symbol, alphabet))).collect()
}

/// The kinds of an alphabet that lists an empty cell, Left's piece, Right's, and a blocked cell.
pub(super) mod kinds {
    use super::{Kind, Player};

    pub const EMPTY: Kind = 1;
    pub const BLOCKED: Kind = 4;

    pub fn piece(player: Player) -> Kind {
        player.pick(2, 3)
    }
}
