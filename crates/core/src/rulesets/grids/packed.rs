//! A board as sets of cells, on which moves are made and regions are found.

use super::cells::{Cells, Rows};

/// What a cell holds: the index of its symbol in the ruleset's alphabet, counting from 1. A cell of
/// kind 0 is off the board.
pub(super) type Kind = u8;

const PLANES: usize = 4;
pub(super) const KINDS: usize = 1 << PLANES;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Packed<S> {
    /// For each bit of a kind, the cells whose kind has it.
    pub planes: [S; PLANES],
    /// The bits in a row.
    pub stride: u16,
}

impl<S: Cells> Packed<S> {
    /// `kinds` is row by row.
    pub fn new(columns: usize, kinds: impl Iterator<Item = Kind>) -> Self {
        let empty = Self { planes: [S::NONE; PLANES], stride: columns.max(1) as u16 };
        kinds.enumerate().fold(empty, |board, (index, kind)| board.with(S::FIRST << index, kind))
    }

    #[inline]
    pub fn rows(&self) -> Rows<S> {
        Rows::new(self.stride.into())
    }

    /// The cells that are on the board.
    #[inline]
    pub fn all(&self) -> S {
        self.planes.iter().fold(S::NONE, |all, &plane| all | plane)
    }

    #[inline]
    pub fn holding(&self, kind: Kind) -> S {
        let agrees = |bit: usize| match kind >> bit & 1 {
            0 => !self.planes[bit],
            _ => self.planes[bit],
        };
        (0..PLANES).fold(!S::NONE, |cells, bit| cells & agrees(bit))
    }

    pub fn kind_at(&self, cell: S) -> Kind {
        (0..PLANES).map(|bit| Kind::from(self.planes[bit].meets(cell)) << bit).sum()
    }

    /// The board with `kind` in these cells.
    #[inline]
    pub fn with(mut self, cells: S, kind: Kind) -> Self {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = if kind >> bit & 1 == 1 { *plane | cells } else { *plane & !cells };
        }
        self
    }

    /// The board with every other cell taken off it.
    #[inline]
    pub fn only(self, cells: S) -> Self {
        self.with(!cells, 0)
    }

    /// The cells in which another board differs.
    pub fn differences(&self, other: &Self) -> S {
        (0..PLANES).fold(S::NONE, |cells, bit| cells | self.planes[bit] ^ other.planes[bit])
    }

    /// The board with each pair of kinds exchanged.
    #[inline]
    pub fn exchanged(self, pairs: &[[Kind; 2]]) -> Self {
        pairs
            .iter()
            .fold(self, |board, &[a, b]| board.with(self.holding(a), b).with(self.holding(b), a))
    }
}
