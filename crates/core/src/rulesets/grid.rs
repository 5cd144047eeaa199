//! A rectangle of cells: reading it, printing it, and packing it into a bitboard.

use std::fmt;

use super::bitboard::Layout;
use super::check_size;
use crate::engine::Key;
use crate::reading::Cursor;
use crate::{Error, Player};

/// A cell, counted from 0 at the top left. It prints as `r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    pub(super) fn read(text: &str) -> Option<Self> {
        let (row, column) = text.strip_prefix('r')?.split_once('c')?;
        Some(Self { row: row.parse().ok()?, column: column.parse().ok()? })
    }

    /// The cells that share a side with it, some of which may be past the grid's far edges.
    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        let above = self.row.checked_sub(1).map(|row| Self { row, ..self });
        let before = self.column.checked_sub(1).map(|column| Self { column, ..self });
        above.into_iter().chain(before).chain(Player::BOTH.map(|player| self.partner(player)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid<T> {
    pub rows: usize,
    pub columns: usize,
    /// Row by row.
    pub contents: Vec<T>,
}

impl<T: Copy + PartialEq> Grid<T> {
    pub fn checked(
        rows: usize,
        columns: usize,
        content: impl Fn(Cell) -> T,
    ) -> Result<Self, Error> {
        check_size(rows.max(1).saturating_mul(columns.max(1)), "cells")?;
        Ok(Self::from_fn(rows, columns, content))
    }

    pub fn from_fn(rows: usize, columns: usize, content: impl Fn(Cell) -> T) -> Self {
        let mut grid = Self { rows, columns, contents: Vec::new() };
        grid.contents = grid.cells().map(content).collect();
        grid
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        (cell.row < self.rows && cell.column < self.columns)
            .then(|| self.contents[cell.row * self.columns + cell.column])
    }

    pub fn set(&mut self, cell: Cell, content: T) {
        self.contents[cell.row * self.columns + cell.column] = content;
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows, |cell| {
            self.contents[cell.column * self.columns + cell.row]
        })
    }

    /// Its layout as a bitboard, if it fits, and whether it must be transposed to be no taller than
    /// it is wide.
    pub fn layout(&self) -> Option<(Layout, bool)> {
        let layout = Layout::for_box(self.rows.min(self.columns), self.rows.max(self.columns))?;
        Some((layout, self.rows > self.columns))
    }

    /// The cells that hold `content`, in its `layout`.
    pub fn bits(&self, layout: Layout, content: T) -> u64 {
        if self.rows > self.columns {
            return self.transposed().bits(layout, content);
        }
        let holders = self.cells().filter(|&cell| self.get(cell) == Some(content));
        holders.fold(0, |bits, cell| bits | 1 << (cell.row * layout.stride as usize + cell.column))
    }

    /// Reads rows of symbols. `legend` is the advice for an unknown symbol, such as "Use . for an
    /// empty cell".
    pub fn read(
        text: &mut Cursor,
        content: impl Fn(char) -> Option<T> + Copy,
        legend: &str,
    ) -> Result<Self, Error> {
        // Each row comes with the offset of its first cell.
        let (mut rows, mut is_in_row) = (Vec::<(usize, Vec<T>)>::new(), false);
        let (mut has_space, mut has_empty, mut spaced_cells) = (false, false, 0);
        while let Some((symbol, at)) = text.board_symbol() {
            has_space |= symbol == ' ';
            has_empty |= content(symbol) == content('.');
            spaced_cells += usize::from(
                symbol == ' ' && is_in_row && text.ahead(0).and_then(content).is_some(),
            );
            match (content(symbol), rows.last_mut()) {
                (Some(content), Some((_, row))) if is_in_row => row.push(content),
                (Some(content), _) => rows.push((at, vec![content])),
                _ if " \"".contains(symbol) => continue,
                _ if "|/\n,;".contains(symbol) => {}
                _ => {
                    return Err(
                        Error::invalid(format!("“{symbol}” is not a cell. {legend}.")).at(at)
                    );
                }
            }
            is_in_row = content(symbol).is_some();
        }
        let columns = rows.first().map_or(0, |(_, row)| row.len());
        if let Some((index, (at, row))) =
            rows.iter().enumerate().find(|(_, (_, row))| row.len() != columns)
        {
            let cells = if row.len() == 1 { "cell" } else { "cells" };
            let (number, length) = (index + 1, row.len());
            let fault = format!("Row {number} has {length} {cells}, but row 1 has {columns}.");
            return Err(Error::invalid(fault).at(*at));
        }
        // Other programs write an empty cell as a space. Spaces are plainly padding if they separate
        // all the cells or none, and the text has another sign for an empty cell.
        let is_even = spaced_cells == 0 || spaced_cells == rows.len() * (columns - 1);
        if !is_even || has_space && !has_empty && (rows.len() == 1 || spaced_cells > 0) {
            text.note(match content('.') {
                Some(_) => {
                    "Spaces in a board are passed over. Write a full stop for an empty cell."
                }
                None => "Spaces in a board are passed over.",
            });
        }
        Self::checked(rows.len(), columns, |cell| rows[cell.row].1[cell.column])
    }

    pub fn text(&self, symbol: fn(T) -> char) -> String {
        let line = |row: &[T]| row.iter().copied().map(symbol).collect::<String>();
        self.contents.chunks(self.columns.max(1)).map(line).collect::<Vec<_>>().join("|")
    }
}

impl<T: Copy + Eq + std::hash::Hash + Send + 'static> Key for Grid<T> {
    fn heap_bytes(&self) -> usize {
        self.contents.heap_bytes()
    }
}
