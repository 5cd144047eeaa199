//! Domineering regions that fit in a machine word, where nearly all of a search is spent.

use crate::Player;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};

/// Connected empty cells, cropped to their bounding box, one bit each, row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Region {
    cells: u64,
    width: u32,
}

impl Key for Region {}

impl Region {
    /// `None` if the box has more than 64 cells. It must be at least two cells each way.
    pub fn new(width: usize, filled: &[bool]) -> Option<Self> {
        let cells =
            || filled.iter().rev().fold(0, |cells, &filled| cells << 1 | u64::from(!filled));
        (filled.len() <= 64).then(|| Self { cells: cells(), width: width as u32 })
    }

    /// Mirror images are the same game, and a quarter turn is the negative, so one of eight is kept.
    pub fn solve<G: Reduction>(self, engine: &mut Engine) -> Search<G> {
        let (upright, turned) = (|| self.least_mirror(), || self.transposed().least_mirror());
        let (region, is_turned) = match self.width.cmp(&self.height()) {
            std::cmp::Ordering::Greater => (upright(), false),
            std::cmp::Ordering::Less => (turned(), true),
            std::cmp::Ordering::Equal => (upright(), false).min((turned(), true)),
        };
        let game: G = engine.memoised(region, |engine, region| {
            G::build(engine, |player, engine| {
                region.moves(player).map(|rest| region.solve_within(rest, engine)).collect()
            })
        })?;
        if is_turned { game.negative(engine) } else { Ok(game) }
    }

    /// The cells that each of the player's moves leaves empty.
    fn moves(self, player: Player) -> impl Iterator<Item = u64> {
        let step = player.pick(self.width, 1);
        let seconds = player.pick(self.cells, self.cells & !self.first_column());
        bits(self.cells & seconds >> step)
            .map(move |first| self.cells ^ (1 << first | 1 << (first + step)))
    }

    /// The sum of the regions that some of this region's cells fall into.
    fn solve_within<G: Reduction>(self, mut cells: u64, engine: &mut Engine) -> Search<G> {
        let (mut sum, inner) = (G::ZERO, !self.first_column());
        while cells != 0 {
            let (mut part, mut before) = (cells & cells.wrapping_neg(), 0);
            while part != before {
                before = part;
                part |= (part << 1 & inner
                    | (part & inner) >> 1
                    | part << self.width
                    | part >> self.width)
                    & cells;
            }
            cells ^= part;
            if !part.is_power_of_two() {
                sum = sum.plus(Self { cells: part, ..self }.cropped().solve(engine)?, engine)?;
            }
        }
        Ok(sum)
    }

    fn height(self) -> u32 {
        (u64::BITS - self.cells.leading_zeros()).div_ceil(self.width)
    }

    fn first_column(self) -> u64 {
        (0..u64::BITS).step_by(self.width as usize).fold(0, |column, cell| column | 1 << cell)
    }

    /// The rows that hold a cell, from the top. In a connected region they are consecutive.
    fn rows(self) -> impl Iterator<Item = u64> {
        let (mut rest, mask) = (self.cells, (1 << self.width) - 1);
        let next = move || {
            let row = (rest != 0).then_some(rest & mask);
            rest >>= self.width;
            row
        };
        std::iter::from_fn(next).filter(|&row| row != 0)
    }

    fn cropped(self) -> Self {
        let columns = self.rows().fold(0, |columns, row| columns | row);
        let (margin, width) = (columns.trailing_zeros(), columns.count_ones());
        let cells = self
            .rows()
            .zip(0..)
            .fold(0, |cells, (row, index)| cells | row >> margin << (index * width));
        Self { cells, width }
    }

    fn transposed(self) -> Self {
        let height = self.height();
        let moved = self
            .rows()
            .zip(0..)
            .flat_map(|(row, index)| bits(row).map(move |column| column * height + index));
        Self { cells: moved.fold(0, |cells, cell| cells | 1 << cell), width: height }
    }

    fn least_mirror(self) -> Self {
        let upside_down = self.rows().fold(0, |cells, row| cells << self.width | row);
        let unused = u64::BITS - self.height() * self.width;
        let half_turned = |cells: u64| cells.reverse_bits() >> unused;
        Self {
            cells: self
                .cells
                .min(upside_down)
                .min(half_turned(self.cells))
                .min(half_turned(upside_down)),
            ..self
        }
    }
}

/// The indices of the ones in a word.
fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let index = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        index
    })
}
