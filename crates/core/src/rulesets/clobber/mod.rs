//! Clobber: move a stone of yours onto an opposing stone beside it, which is removed.

mod group;

use std::fmt;

use group::Group;

use super::grid::{Cell, Grid};
use super::grid_game::{self, GridGame};
use super::{Ruleset, Solvable, if_printed_as};
use crate::Error;
use crate::Player::{self, Left, Right};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::reading::Cursor;
use crate::value::Value;
use crate::value::gift_horses::Signed;

/// A grid of stones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clobber(Grid<Option<Player>>);

/// A move. It prints as `r0c1r0c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    /// The stone that moves.
    pub from: Cell,
    /// The stone that is removed.
    pub to: Cell,
}

impl Clobber {
    /// Refuses a grid past the size limit.
    pub fn new(
        rows: usize,
        columns: usize,
        stone: impl Fn(Cell) -> Option<Player>,
    ) -> Result<Self, Error> {
        Grid::checked(rows, columns, stone).map(Self)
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

    /// Whose stone is on the cell, if any.
    pub fn stone(&self, cell: Cell) -> Option<Player> {
        self.0.get(cell)?
    }

    fn allows(&self, player: Player, Capture { from, to }: Capture) -> bool {
        self.stone(from) == Some(player)
            && self.stone(to) == Some(player.opponent())
            && from.neighbours().any(|cell| cell == to)
    }
}

impl Ruleset for Clobber {
    type Place = Capture;

    fn moves(&self, player: Player) -> impl Iterator<Item = Capture> {
        let captures =
            self.cells().flat_map(|from| from.neighbours().map(move |to| Capture { from, to }));
        captures.filter(move |&capture| self.allows(player, capture))
    }

    fn place(&self, player: Player, text: &str) -> Option<Capture> {
        let (from, to) = text.split_at(text.rfind('r')?);
        if_printed_as(text, || Some(Capture { from: Cell::read(from)?, to: Cell::read(to)? }))
            .filter(|&capture| self.allows(player, capture))
    }

    fn play(&self, player: Player, &capture: &Capture) -> Option<Self> {
        self.allows(player, capture).then(|| {
            let mut after = self.clone();
            after.0.set(capture.from, None);
            after.0.set(capture.to, Some(player));
            after
        })
    }

    fn negative(&self) -> Self {
        Self(Grid::from_fn(self.rows(), self.columns(), |cell| {
            self.stone(cell).map(Player::opponent)
        }))
    }
}

impl Solvable for Clobber {
    const NAMES: &[&str] = &["clobber"];
    const HAS_REPEATS: bool = true;

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        let stone = |symbol: char| match symbol.to_ascii_lowercase() {
            'x' | 'b' | 'l' | '×' | '●' | '⚫' => Some(Some(Left)),
            'o' | 'w' | 'r' | '○' | '◯' | '⚪' => Some(Some(Right)),
            '.' => Some(None),
            _ => None,
        };
        let legend = "Use x for Left's stone, o for Right's, . for none, and | between rows";
        Grid::read(text, stone, legend).map(Self)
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

/// A stone never moves onto an empty cell, so regions that do not touch never will.
impl GridGame for Clobber {
    type Content = Option<Player>;
    type Bitboard = Group;

    const DEAD: Option<Player> = None;
    const IS_ALL_SMALL: bool = true;

    fn from_grid(grid: Grid<Option<Player>>) -> Self {
        Self(grid)
    }

    fn is_playable([first, second]: [Option<Player>; 2]) -> bool {
        first != second
    }

    fn to_bitboard(region: &Grid<Option<Player>>) -> Option<Signed<Group>> {
        let (layout, _) = region.layout()?;
        let stones = Player::BOTH.map(|player| region.bits(layout, Some(player)));
        Some(Group { stones, layout }.into())
    }
}

impl fmt::Display for Clobber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text(|stone| stone.map_or('.', |player| player.pick('x', 'o'))))
    }
}

impl fmt::Display for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}
