//! Domineering: Left places vertical dominoes on empty cells, and Right horizontal ones.

mod region;

use std::fmt;

use region::Region;

use super::grid::{Cell, Grid};
use super::{Ruleset, Solvable, solve_by_moves};
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::notation::Cursor;
use crate::value::Value;
use crate::value::gift_horses::Signed;
use crate::{Error, Player};

/// A grid in which some cells are filled. A move is the first cell of its domino.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        let is_cgsuite_grid = text.eat("Grid.Empty(");
        text.eat("\"");
        if !text.sees_digit() && text.peek() != Some('-') {
            let is_filled = |symbol| ".#".contains(symbol).then_some(symbol == '#');
            return Grid::read(
                text,
                is_filled,
                "Use . for an empty cell, # for a filled one, and | between rows",
            )
            .map(Self);
        }
        let rows = text.index("the number of rows")?;
        if text.eat_any("xX×,*").is_none() && !text.eat("by") {
            return Err(text.expected("“x” between rows and columns, as in 4x5"));
        }
        let columns = text.index("the number of columns")?;
        text.eat(if is_cgsuite_grid { ")" } else { "\"" });
        Self::new(rows as usize, columns as usize, |_| false)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        engine.spend(self.0.contents.len() / 8)?;
        self.0
            .patches(true)
            .into_iter()
            .try_fold(G::ZERO, |sum, patch| sum.plus(solve_patch(patch, engine)?, engine))
    }

    fn bulk(&self) -> Option<usize> {
        Some(self.cells().filter(|&cell| self.is_empty(cell)).count())
    }

    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        let (largest, rival) = self.0.largest_patch(true, rival, solve_patch, engine)?;
        match in_word(&largest) {
            Some(Signed { component, is_negated }) => {
                component.partial(engine)?.signed(is_negated, engine)?.beats(rival, mover, engine)
            }
            None => solve_patch::<Value>(largest, engine)?.beats(rival, mover, engine),
        }
    }
}

/// The patch in a word, if it fits. It is turned to lie flat if need be, which negates it.
fn in_word(patch: &Grid<bool>) -> Option<Signed<Region>> {
    let (layout, is_negated) = patch.layout()?;
    Some(Signed { component: Region { cells: patch.bits(layout, false), layout }, is_negated })
}

fn solve_patch<G: Reduction>(patch: Grid<bool>, engine: &mut Engine) -> Search<G> {
    if patch.rows == 1 || patch.columns == 1 {
        // Only one player can move in a strip, so even its tree prunes to an integer.
        return G::from_number(
            Dyadic::integer((patch.rows / 2) as i64 - (patch.columns / 2) as i64),
            engine,
        );
    }
    let Some(Signed { component: region, is_negated }) = in_word(&patch) else {
        return engine
            .memoised(patch, |engine, patch| solve_by_moves(&Domineering(patch.clone()), engine));
    };
    G::by_value_or(
        engine,
        |engine| region.partial(engine)?.value(engine),
        |engine| region.solve(engine),
    )?
    .signed(is_negated, engine)
}

impl fmt::Display for Domineering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.contents.contains(&true) {
            true => f.write_str(&self.0.text(|is_filled| if is_filled { '#' } else { '.' })),
            false => write!(f, "{}x{}", self.rows(), self.columns()),
        }
    }
}
