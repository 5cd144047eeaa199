//! Clobber: move a stone of yours onto an opposing stone beside it, which is removed.

mod group;

use std::fmt;

use group::Group;

use super::grid::{Cell, Grid};
use super::{Ruleset, Solvable, solve_by_moves};
use crate::Error;
use crate::Player::{self, Left, Right};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::notation::Cursor;
use crate::value::Value;

/// A grid of stones.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        let stone = |symbol: char| match symbol.to_ascii_lowercase() {
            'x' | 'b' | 'l' | '×' => Some(Some(Left)),
            'o' | 'w' | 'r' => Some(Some(Right)),
            '.' => Some(None),
            _ => None,
        };
        Grid::read(
            text,
            stone,
            "Use x for Left's stone, o for Right's, . for none, and | between rows",
        )
        .map(Self)
    }

    /// A stone never moves onto an empty cell, so patches that do not touch never will.
    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        engine.spend(self.0.contents.len() / 8)?;
        let mut patches = self.0.patches(None).into_iter();
        patches.try_fold(G::ZERO, |sum, patch| sum.plus(solve_patch(patch, engine)?, engine))
    }

    fn bulk(&self) -> Option<usize> {
        Some(self.cells().filter_map(|cell| self.stone(cell)).count())
    }

    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        let (largest, rival) = self.0.largest_patch(None, rival, solve_patch, engine)?;
        match in_word(&largest) {
            Some(group) => group.partial(engine)?.beats(rival, mover, engine),
            None => solve_patch::<Value>(largest, engine)?.beats(rival, mover, engine),
        }
    }
}

fn in_word(patch: &Grid<Option<Player>>) -> Option<Group> {
    let (layout, _) = patch.layout()?;
    Some(Group { stones: Player::BOTH.map(|player| patch.bits(layout, Some(player))), layout })
}

fn solve_patch<G: Reduction>(patch: Grid<Option<Player>>, engine: &mut Engine) -> Search<G> {
    match in_word(&patch) {
        Some(group) => G::by_value_or(
            engine,
            |engine| group.partial(engine)?.value(engine),
            |engine| group.solve(engine),
        ),
        None => {
            engine.memoised(patch, |engine, patch| solve_by_moves(&Clobber(patch.clone()), engine))
        }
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
