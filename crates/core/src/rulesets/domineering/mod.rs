//! Domineering: Left places vertical dominoes on empty cells, and Right horizontal ones.

mod region;

use std::fmt;

use region::Region;

use super::grid::{Cell, Grid};
use super::grid_game::{self, GridGame};
use super::{Ruleset, Solvable, if_printed_as};
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::reading::Cursor;
use crate::value::Value;
use crate::value::gift_horses::Signed;
use crate::{Error, Player};

/// A grid in which some cells are filled. A move is the first cell of its domino.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Domineering(Grid<bool>);

impl Domineering {
    /// Refuses a grid past the size limit.
    pub fn new(
        rows: usize,
        columns: usize,
        is_filled: impl Fn(Cell) -> bool,
    ) -> Result<Self, Error> {
        Grid::checked(rows, columns, is_filled).map(Self)
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.0.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.cells()
    }

    /// Whether the cell is on the grid and not filled.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.0.get(cell) == Some(false)
    }

    fn fits(&self, player: Player, cell: Cell) -> bool {
        self.is_empty(cell) && self.is_empty(cell.partner(player))
    }
}

impl Ruleset for Domineering {
    type Place = Cell;

    fn moves(&self, player: Player) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.fits(player, cell))
    }

    fn place(&self, player: Player, text: &str) -> Option<Cell> {
        if_printed_as(text, || Cell::read(text)).filter(|&cell| self.fits(player, cell))
    }

    fn play(&self, player: Player, &cell: &Cell) -> Option<Self> {
        self.fits(player, cell).then(|| {
            let mut after = self.clone();
            after.0.set(cell, true);
            after.0.set(cell.partner(player), true);
            after
        })
    }

    fn negative(&self) -> Self {
        Self(self.0.transposed())
    }
}

impl Solvable for Domineering {
    const NAMES: &[&str] = &["domineering"];
    const HAS_REPEATS: bool = true;

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        let Some((rows, columns)) = text.size()? else {
            let is_filled = |symbol| ".#".contains(symbol).then_some(symbol == '#');
            let legend = "Use . for an empty cell, # for a filled one, and | between rows";
            return Grid::read(text, is_filled, legend).map(Self);
        };
        let board = Self::new(rows, columns, |_| false)?;
        text.expand(board.0.contents.len())?;
        Ok(board)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        grid_game::solve::<Self, G>(&self.0, engine)
    }

    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        grid_game::beats::<Self>(&self.0, rival, mover, engine)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(grid_game::live_cells::<Self>(&self.0))
    }

    fn least_bytes(&self) -> u64 {
        grid_game::least_bytes::<Self>(&self.0)
    }
}

impl GridGame for Domineering {
    type Content = bool;
    type Bitboard = Region;

    const DEAD: bool = true;

    fn from_grid(grid: Grid<bool>) -> Self {
        Self(grid)
    }

    fn is_playable(_: [bool; 2]) -> bool {
        true
    }

    /// A tall region is transposed, which negates it.
    fn to_bitboard(region: &Grid<bool>) -> Option<Signed<Region>> {
        let (layout, is_negated) = region.layout()?;
        Some(Signed { component: Region { cells: region.bits(layout, false), layout }, is_negated })
    }

    /// Only one player can move in a strip.
    fn as_number(region: &Grid<bool>) -> Option<Dyadic> {
        (region.rows == 1 || region.columns == 1)
            .then(|| Dyadic::integer((region.rows / 2) as i64 - (region.columns / 2) as i64))
    }
}

impl fmt::Display for Domineering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.contents.contains(&true) {
            true => f.write_str(&self.0.text(|is_filled| if is_filled { '#' } else { '.' })),
            false => write!(f, "{}x{}", self.rows(), self.columns()),
        }
    }
}
