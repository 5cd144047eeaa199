//! Domineering: Left places vertical dominoes on empty cells, and Right horizontal ones.

mod region;
mod text;

use std::fmt;

use region::Region;

use super::{Ruleset, Solvable, check_size, solve_by_moves};
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::notation::Cursor;
use crate::{Error, Player};

/// A grid in which some cells are filled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Domineering {
    rows: usize,
    columns: usize,
    filled: Vec<bool>,
}

/// A cell, counted from 0 at the top left. A move is the first cell of its domino, and prints as `r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// The row.
    pub row: usize,
    /// The column.
    pub column: usize,
}

impl Cell {
    /// The other cell of the domino that `player` would place here.
    pub fn partner(self, player: Player) -> Self {
        player.pick(Self { row: self.row + 1, ..self }, Self { column: self.column + 1, ..self })
    }
}

impl Domineering {
    /// Refuses a grid past the size limit.
    pub fn new(
        rows: usize,
        columns: usize,
        is_filled: impl Fn(Cell) -> bool,
    ) -> Result<Self, Error> {
        check_size(rows.max(1).saturating_mul(columns.max(1)), "cells")?;
        Ok(Self::from_fn(rows, columns, is_filled))
    }

    fn from_fn(rows: usize, columns: usize, is_filled: impl Fn(Cell) -> bool) -> Self {
        let mut grid = Self { rows, columns, filled: Vec::new() };
        grid.filled = grid.cells().map(is_filled).collect();
        grid
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// Whether the cell is on the grid and not filled.
    pub fn is_empty(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns && !self.filled[self.index(cell)]
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    fn fits(&self, player: Player, cell: Cell) -> bool {
        self.is_empty(cell) && self.is_empty(cell.partner(player))
    }

    /// The connected patches of empty cells, each cropped to a grid of its own.
    fn patches(&self) -> Vec<Self> {
        let (mut rest, mut patches) = (self.clone(), Vec::new());
        for seed in self.cells() {
            let (mut pending, mut cells) = (vec![seed], Vec::new());
            while let Some(cell @ Cell { row, column }) = pending.pop() {
                if rest.is_empty(cell) {
                    rest.filled[self.index(cell)] = true;
                    cells.push(cell);
                    pending.extend(Player::BOTH.map(|player| cell.partner(player)));
                    pending.extend(row.checked_sub(1).map(|row| Cell { row, column }));
                    pending.extend(column.checked_sub(1).map(|column| Cell { row, column }));
                }
            }
            patches.extend(Self::cropped(&cells));
        }
        patches
    }

    fn cropped(empty: &[Cell]) -> Option<Self> {
        let span = |axis: fn(&Cell) -> usize| {
            Some((empty.iter().map(axis).min()?, empty.iter().map(axis).max()?))
        };
        let ((top, bottom), (left, right)) = (span(|cell| cell.row)?, span(|cell| cell.column)?);
        let mut patch = Self::from_fn(bottom - top + 1, right - left + 1, |_| true);
        for cell in empty {
            let index = patch.index(Cell { row: cell.row - top, column: cell.column - left });
            patch.filled[index] = false;
        }
        Some(patch)
    }

    fn solve_patch<G: Reduction>(self, engine: &mut Engine) -> Search<G> {
        if self.rows == 1 || self.columns == 1 {
            // Only one player can move in a strip, so even its tree prunes to an integer.
            let spare_moves = (self.rows / 2) as i64 - (self.columns / 2) as i64;
            return G::from_number(Dyadic::integer(spare_moves), engine);
        }
        match Region::new(self.columns, &self.filled) {
            Some(region) => region.solve(engine),
            None => engine.memoised(self, |engine, patch| solve_by_moves(patch, engine)),
        }
    }
}

impl Ruleset for Domineering {
    type Place = Cell;

    fn moves(&self, player: Player) -> Vec<Cell> {
        self.cells().filter(|&cell| self.fits(player, cell)).collect()
    }

    fn play(&self, player: Player, &cell: &Cell) -> Option<Self> {
        self.fits(player, cell).then(|| {
            let mut after = self.clone();
            after.filled[self.index(cell)] = true;
            after.filled[self.index(cell.partner(player))] = true;
            after
        })
    }

    fn negative(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |Cell { row, column }| {
            !self.is_empty(Cell { row: column, column: row })
        })
    }
}

impl Solvable for Domineering {
    const SPELLINGS: &[&str] = &["domineering"];

    fn read(text: &mut Cursor) -> Result<Self, Error> {
        text::read(text)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        engine.spend(self.filled.len() / 8)?;
        self.patches()
            .into_iter()
            .try_fold(G::ZERO, |sum, patch| sum.plus(patch.solve_patch(engine)?, engine))
    }
}

impl Key for Domineering {
    fn heap_bytes(&self) -> usize {
        self.filled.heap_bytes()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}
