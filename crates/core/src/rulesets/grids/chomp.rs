//! Chomp: eat a cell, and all that lie below and to the right. The top left cell is poisoned.

use super::cells::{Cells, Wide};
use super::packed::{Kind, Packed};
use super::rules::{GridRules, Regions};
use super::symmetry::{Symmetry, Turn};
use crate::{Error, Player};

const WHOLE: Kind = 1;
const EATEN: Kind = 2;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Chomp;

impl GridRules for Chomp {
    fn alphabet(&self) -> &[u8] {
        b".#"
    }

    fn moves<S: Cells>(
        &self,
        board: &Packed<S>,
        _: Player,
        mut found: impl FnMut(Packed<S>, &[S]),
    ) {
        let (whole, rows) = (board.holding(WHOLE), board.rows());
        for cell in (whole & !S::FIRST).singles() {
            let earlier_columns =
                rows.columns_before(cell.first_index() % usize::from(board.stride));
            let bite = whole & !earlier_columns & !cell.minus(S::FIRST);
            found(board.with(bite, EATEN), &[cell]);
        }
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        Symmetry::impartial([Turn::NONE, Turn::TRANSPOSE])
    }

    fn check(&self, board: &Packed<Wide>, _: usize) -> Result<(), Error> {
        match board.kind_at(Wide::FIRST) {
            EATEN => {
                Err(Error::invalid("In Chomp the top left cell is poisoned, and is never eaten."))
            }
            _ => Ok(()),
        }
    }

    fn regions<S: Cells>(&self, board: &Packed<S>) -> Regions<S> {
        [board.holding(WHOLE)].into_iter().collect()
    }
}
