//! NoGo: place a stone so that every group, of either colour, still touches an empty cell.

use super::cells::{Cells, ROOK_STEPS, Wide, closure, connected};
use super::packed::Packed;
use super::rules::kinds::{EMPTY, piece};
use super::rules::{GridRules, Regions};
use super::symmetry::{Symmetry, Turn};
use crate::{Error, Player};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct NoGo;

/// The stones whose group touches no empty cell.
fn captured<S: Cells>(board: &Packed<S>) -> S {
    let beside = |cells| board.rows().around(cells, &ROOK_STEPS);
    let [left, right] = Player::BOTH.map(|player| {
        let stones = board.holding(piece(player));
        stones & !closure(board.holding(EMPTY), |cells| beside(cells) & stones)
    });
    left | right
}

impl GridRules for NoGo {
    fn alphabet(&self) -> &[u8] {
        b".xo#"
    }

    fn moves<S: Cells>(
        &self,
        board: &Packed<S>,
        player: Player,
        mut found: impl FnMut(Packed<S>, &[S]),
    ) {
        for cell in board.holding(EMPTY).singles() {
            let after = board.with(cell, piece(player));
            if captured(&after).is_empty() {
                found(after, &[cell]);
            }
        }
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        Symmetry::partizan(Turn::all())
    }

    fn check(&self, board: &Packed<Wide>, _: usize) -> Result<(), Error> {
        let Some(stone) = captured(board).singles().next() else { return Ok(()) };
        let (index, columns) = (stone.first_index(), usize::from(board.stride));
        Err(Error::invalid(format!(
            "In NoGo every group must touch an empty cell. The one at row {}, column {} does not.",
            index / columns + 1,
            index % columns + 1
        )))
    }

    /// Stones of different colours are a wall to each other.
    fn regions<S: Cells>(&self, board: &Packed<S>) -> Regions<S> {
        let (empty, rows) = (board.holding(EMPTY), board.rows());
        let [left, right] = Player::BOTH.map(|player| empty | board.holding(piece(player)));
        let within = |cells: S, side: S| rows.around(cells & side, &ROOK_STEPS) & side;
        connected(empty, |cells| within(cells, left) | within(cells, right)).collect()
    }

    /// A stone can never be placed where it cannot be placed now.
    fn most_moves<S: Cells>(&self, board: &Packed<S>, player: Player) -> Option<usize> {
        Some(self.mobility(board, player))
    }
}
