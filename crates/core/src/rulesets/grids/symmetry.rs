//! The symmetries of a ruleset, by which a region and its images are solved only once.

use super::cells::{Cells, Step};
use super::packed::{Kind, Packed};
use crate::rulesets::bitboard::transposed;
use crate::value::gift_horses::Signed;

/// The side of a square that fills a `u64`. A region within one is turned in a few operations.
const SQUARE: usize = 8;

/// One of the eight symmetries of a square. Its reflections are made before it is transposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub is_upside_down: bool,
    pub is_mirrored: bool,
    pub is_transposed: bool,
}

impl Turn {
    pub const NONE: Self = Self::numbered(0);
    pub const MIRROR: Self = Self::numbered(1);
    pub const TRANSPOSE: Self = Self::numbered(4);

    const fn numbered(bits: u8) -> Self {
        Self {
            is_mirrored: bits & 1 != 0,
            is_upside_down: bits & 2 != 0,
            is_transposed: bits & 4 != 0,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self::numbered)
    }

    pub fn of_step(self, (down, across): Step) -> Step {
        let down = if self.is_upside_down { -down } else { down };
        self.of_size((down, if self.is_mirrored { -across } else { across }))
    }

    pub fn of_size<T>(self, (rows, columns): (T, T)) -> (T, T) {
        if self.is_transposed { (columns, rows) } else { (rows, columns) }
    }

    /// Where a cell of a box of this size goes.
    pub fn of_cell(self, (row, column): (usize, usize), size: (usize, usize)) -> (usize, usize) {
        let row = if self.is_upside_down { size.0 - 1 - row } else { row };
        self.of_size((row, if self.is_mirrored { size.1 - 1 - column } else { column }))
    }

    pub fn is_own_inverse(self) -> bool {
        !self.is_transposed || self.is_mirrored == self.is_upside_down
    }
}

/// A change to any board that gives the same game, or its negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry {
    pub turn: Turn,
    /// Whether each of Left's pieces is exchanged with Right's.
    pub exchanges: bool,
    pub negates: bool,
}

impl Symmetry {
    /// For rules in which each player moves her own pieces, in the same way.
    pub fn partizan(turns: impl IntoIterator<Item = Turn>) -> Vec<Self> {
        let both = |turn| [false, true].map(|negates| Self { turn, exchanges: negates, negates });
        turns.into_iter().flat_map(both).collect()
    }

    pub fn impartial(turns: impl IntoIterator<Item = Turn>) -> Vec<Self> {
        let both = |turn| [false, true].map(|negates| Self { turn, exchanges: false, negates });
        turns.into_iter().flat_map(both).collect()
    }
}

/// The smallest rectangle that holds a region.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    stride: usize,
    /// The bit of its top left corner.
    corner: usize,
    size: (usize, usize),
}

impl Outline {
    /// The region must not be empty.
    pub fn of<S: Cells>(region: &Packed<S>) -> Self {
        let (stride, cells) = (usize::from(region.stride), region.all());
        let top = cells.first_index() / stride;
        let (mut rest, mut columns, mut rows) = (cells >> (top * stride), S::NONE, 0);
        while !rest.is_empty() {
            (columns, rows) = (columns | rest, rows + 1);
            rest = if stride < S::CAPACITY { rest >> stride } else { S::NONE };
        }
        let is_used = |&column: &usize| columns.meets(S::FIRST << column);
        let (left, right) = (columns.first_index(), (0..stride).rfind(is_used).unwrap_or(0));
        Self { stride, corner: top * stride + left, size: (rows, right + 1 - left) }
    }

    pub fn fits<S: Cells>(self) -> bool {
        self.size.0 * self.size.1 <= S::CAPACITY
    }

    fn stride_after(self, turn: Turn) -> usize {
        match turn.of_size(self.size) {
            (..=SQUARE, ..=SQUARE) => SQUARE,
            (_, columns) => columns,
        }
    }

    /// Turns cells of the box, and moves them to the corner of a set that `fits` it.
    pub fn image<S: Cells, T: Cells>(self, cells: S, turn: Turn) -> T {
        let stride = self.stride_after(turn);
        (cells >> self.corner).singles().map(S::first_index).fold(T::NONE, |image, index| {
            let (row, column) = turn.of_cell((index / self.stride, index % self.stride), self.size);
            image | T::FIRST << (row * stride + column)
        })
    }

    /// The same as `image`, and far quicker within a square.
    #[inline]
    pub fn quick_image(self, cells: u64, turn: Turn) -> u64 {
        if self.stride != SQUARE || self.size.0 > SQUARE {
            return self.image(cells, turn);
        }
        let mut cells = cells >> self.corner;
        if turn.is_mirrored {
            cells = cells.reverse_bits().swap_bytes() >> (SQUARE - self.size.1);
        }
        if turn.is_upside_down {
            cells = cells.swap_bytes() >> (SQUARE * (SQUARE - self.size.0));
        }
        if turn.is_transposed { transposed(cells) } else { cells }
    }

    /// The least of the region's images under the symmetries.
    #[inline]
    pub fn least_image<S: Cells, T: Cells>(
        self,
        region: &Packed<S>,
        symmetries: &[Symmetry],
        opposites: &[[Kind; 2]],
        image: impl Fn(S, Turn) -> T,
    ) -> Signed<Packed<T>> {
        let boards = [*region, region.exchanged(opposites)];
        let (mut least, mut last) = (None, None);
        for &Symmetry { turn, exchanges, negates } in symmetries {
            // The shape decides most comparisons, and symmetries with one turn are listed together.
            let shape = match last {
                Some((last_turn, shape)) if last_turn == turn => shape,
                _ => (turn.of_size(self.size), image(region.all(), turn)),
            };
            last = Some((turn, shape));
            if least.is_some_and(|(least_shape, _, _)| least_shape < shape) {
                continue;
            }
            let planes = boards[usize::from(exchanges)].planes;
            let planes =
                planes.map(|plane| if plane.is_empty() { T::NONE } else { image(plane, turn) });
            let found = (shape, Packed { planes, stride: self.stride_after(turn) as u16 }, negates);
            least = Some(least.map_or(found, |least| found.min(least)));
        }
        let (_, component, is_negated) = least.expect("every ruleset has the identity");
        Signed { component, is_negated }
    }
}
