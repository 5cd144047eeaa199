//! The moves on a board of the shared grid, as the page and links know them.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::GridBoard;
use super::cells::{Cells, Wide};
use super::rules::{GridRules, Rules, with_rules};
use crate::Player;
use crate::rulesets::Cell;

/// A move on a [`GridBoard`].
///
/// It prints as its [path](Self::path), such as `r0c0r1c1r2c0`. A move of a picture rule has none, and
/// prints as each cell that it changes, followed by `e` for empty, `b` for blocked, or `p` and a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridMove(Arc<Details>);

#[derive(Debug, PartialEq, Eq)]
struct Details {
    id: String,
    path: Vec<Cell>,
    changes: Vec<(Cell, char)>,
}

impl GridMove {
    fn new(path: Vec<Cell>, changes: Vec<(Cell, char)>) -> Self {
        let change = |&(cell, symbol): &(Cell, char)| match symbol {
            '.' => format!("{cell}e"),
            '#' => format!("{cell}b"),
            piece => format!("{cell}p{piece}"),
        };
        let id = match path.is_empty() {
            true => changes.iter().map(change).collect(),
            false => path.iter().map(Cell::to_string).collect(),
        };
        Self(Details { id, path, changes }.into())
    }

    /// The cells that a player points at to make it, in order: in Amazons the piece, where it goes,
    /// and where it shoots. A move of a picture rule has none.
    pub fn path(&self) -> &[Cell] {
        &self.0.path
    }

    /// Each cell that it changes, with the symbol that it leaves there.
    pub fn changes(&self) -> &[(Cell, char)] {
        &self.0.changes
    }

    pub(super) fn id(&self) -> &str {
        &self.0.id
    }
}

impl fmt::Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// The player's moves. Of two that give the same board, only the first is listed.
pub(super) fn list(board: &GridBoard, player: Player) -> Vec<GridMove> {
    let (before, columns, alphabet) = (board.packed(), board.columns(), board.rules.alphabet());
    let cell = |single: Wide| Cell {
        row: single.first_index() / columns,
        column: single.first_index() % columns,
    };
    let (mut moves, mut seen) = (Vec::new(), FxHashSet::default());
    let mover = if board.is_negated { player.opponent() } else { player };
    with_rules!(board.rules, rules => rules.moves(&before, mover, |after, path| {
        if seen.insert(after) {
            let change = |at| (cell(at), alphabet[usize::from(after.kind_at(at)) - 1].into());
            let changes = before.differences(&after).singles().map(change).collect();
            moves.push(GridMove::new(path.iter().copied().map(cell).collect(), changes));
        }
    }));
    moves
}
