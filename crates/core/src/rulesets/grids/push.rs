//! Push and Shove: move a piece one square left, and take some of the pieces in front along.

use super::cells::{Cells, Wide, closure};
use super::packed::Packed;
use super::rules::kinds::{EMPTY, piece};
use super::rules::{GridRules, Regions};
use super::symmetry::{Symmetry, Turn};
use crate::{Error, Player};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Push {
    /// Push takes the unbroken run of pieces in front.
    Run,
    /// Shove takes everything to the left.
    Everything,
}

/// These cells, and all those before any of them.
fn up_to<S: Cells>(cells: S) -> S {
    closure(cells, |cells| cells >> 1)
}

impl GridRules for Push {
    fn alphabet(&self) -> &[u8] {
        b".LR"
    }

    fn moves<S: Cells>(
        &self,
        board: &Packed<S>,
        player: Player,
        mut found: impl FnMut(Packed<S>, &[S]),
    ) {
        let pieces = board.all() & !board.holding(EMPTY);
        for from in board.holding(piece(player)).singles() {
            let moving = match self {
                Self::Run => closure(from, |run| run >> 1 & pieces),
                Self::Everything => up_to(from),
            };
            let after = Player::BOTH
                .map(piece)
                .into_iter()
                .fold(board.with(moving, EMPTY), |after, kind| {
                    after.with((board.holding(kind) & moving) >> 1, kind)
                });
            found(after, &[from]);
        }
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        Symmetry::partizan([Turn::NONE])
    }

    fn has_sliding_moves(&self) -> bool {
        true
    }

    fn check(&self, _: &Packed<Wide>, rows: usize) -> Result<(), Error> {
        match rows {
            0 | 1 => Ok(()),
            _ => Err(Error::invalid("Push and Shove are played on one row. Join several with +.")),
        }
    }

    fn regions<S: Cells>(&self, board: &Packed<S>) -> Regions<S> {
        [up_to(board.all() & !board.holding(EMPTY))].into_iter().collect()
    }
}
