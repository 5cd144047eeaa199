//! Sets of cells as bits, row by row. The rules of a game are written once for any width of set.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::limits::GRID_CELLS;

/// Holds any board. Nearly all of a search runs on `u64` instead.
pub(super) type Wide = ruint::Uint<GRID_CELLS, { GRID_CELLS.div_ceil(64) }>;

pub(super) trait Cells:
    Copy
    + Ord
    + Hash
    + Send
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const NONE: Self;
    const FIRST: Self;
    const CAPACITY: usize;

    fn count(self) -> usize;

    /// The least index in a set that is not empty.
    fn first_index(self) -> usize;

    fn minus(self, other: Self) -> Self;

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first cell as a set of its own, or no cells if there are none.
    #[inline]
    fn first(self) -> Self {
        self & Self::NONE.minus(self)
    }

    /// Each cell, as a set of its own.
    #[inline]
    fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self = self ^ cell;
            (!cell.is_empty()).then_some(cell)
        })
    }
}

macro_rules! cells {
    ($type:ty, $none:expr, $first:expr) => {
        impl Cells for $type {
            const NONE: Self = $none;
            const FIRST: Self = $first;
            const CAPACITY: usize = Self::BITS as usize;

            #[inline]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn first_index(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    };
}

cells!(u64, 0, 1);
cells!(Wide, Wide::ZERO, Wide::ONE);

/// So many rows down and columns to the right.
pub(super) type Step = (isize, isize);

pub(super) const ROOK_STEPS: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
pub(super) const KING_STEPS: [Step; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Where the rows of a set begin and end.
#[derive(Clone, Copy)]
pub(super) struct Rows<S> {
    stride: usize,
    first_column: S,
}

impl<S: Cells> Rows<S> {
    #[inline]
    pub fn new(stride: usize) -> Self {
        let (mut first_column, mut span) = (S::FIRST, stride);
        while span < S::CAPACITY {
            (first_column, span) = (first_column | first_column << span, 2 * span);
        }
        Self { stride, first_column }
    }

    /// Every cell in the first `count` columns.
    #[inline]
    pub fn columns_before(self, count: usize) -> S {
        if count >= self.stride {
            return !S::NONE;
        }
        (self.first_column << count).minus(self.first_column)
    }

    /// The cells after a step. Those that leave by a side or by the top are dropped.
    #[inline]
    pub fn moved(self, cells: S, (down, across): Step) -> S {
        // Written without branches, which would be guessed wrongly for a pattern's spots.
        let before = self.columns_before(if across < 0 {
            across.unsigned_abs()
        } else {
            self.stride.saturating_sub(across as usize)
        });
        let staying = cells & if across < 0 { !before } else { before };
        let shift = down * self.stride as isize + across;
        if shift.unsigned_abs() >= S::CAPACITY {
            return S::NONE;
        }
        staying << shift.max(0) as usize >> (-shift).max(0) as usize
    }

    /// The cells that are one of the steps away from any of `cells`.
    #[inline]
    pub fn around(self, cells: S, steps: &[Step]) -> S {
        steps.iter().fold(S::NONE, |around, &step| around | self.moved(cells, step))
    }
}

/// Applies `grow` to a set until it adds nothing.
#[inline]
pub(super) fn closure<S: Cells>(mut cells: S, grow: impl Fn(S) -> S) -> S {
    loop {
        let grown = cells | grow(cells);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}

/// The closures under `grow` that hold a cell of `seeds`.
#[inline]
pub(super) fn connected<S: Cells>(mut seeds: S, grow: impl Fn(S) -> S) -> impl Iterator<Item = S> {
    std::iter::from_fn(move || {
        let region = (!seeds.is_empty()).then(|| closure(seeds.first(), &grow))?;
        seeds = seeds & !region;
        Some(region)
    })
}
