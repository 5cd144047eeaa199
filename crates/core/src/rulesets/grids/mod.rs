//! The shared grid. A game on it says only what its moves are, in Rust or as pictures, and gets
//! reading, printing, regions and symmetry from here.

mod amazons;
mod catalogue;
mod cells;
mod chomp;
mod moves;
mod nogo;
mod packed;
mod pictures;
mod push;
mod region;
mod rules;
mod symmetry;

use std::fmt;
use std::sync::Arc;

use catalogue::{BuiltIn, Source};
use cells::Wide;
pub use moves::GridMove;
use packed::Packed;
pub(crate) use pictures::Pictures;
use region::Prepared;
use rules::{GridRules, OPPOSITES, Rules, kind_of, opposites, with_rules};
use symmetry::Symmetry;

use super::grid::{Cell, Grid};
use super::{Ruleset, Solvable};
use crate::engine::ending::{Follower, Limits};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::limits::GRID_CELLS;
use crate::reading::Cursor;
use crate::recent::Recent;
use crate::value::Value;
use crate::{Error, Player};

/// A board of Amazons, Konane, Col, Snort, NoGo, Cram, Fission, Elephants, Ski Jumps, Chomp, Push or
/// Shove, or of a game that is defined by picture rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GridBoard {
    origin: Origin,
    rules: Rules,
    grid: Grid<u8>,
    /// Whether the players have changed places, where no other board is the negative of this one.
    is_negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Origin {
    BuiltIn(&'static str),
    Defined(Arc<Pictures>),
}

impl Origin {
    fn built_in(&self) -> Option<&'static BuiltIn> {
        if let Self::BuiltIn(name) = self { BuiltIn::named(name) } else { None }
    }

    fn pictures(&self) -> Option<&Arc<Pictures>> {
        if let Self::Defined(pictures) = self {
            Some(pictures)
        } else {
            self.built_in()?.pictures()
        }
    }

    fn symbol(&self, typed: char) -> Option<u8> {
        match self.built_in() {
            Some(game) => game.symbol(typed),
            None => (typed.is_ascii_alphabetic() || ".#".contains(typed)).then_some(typed as u8),
        }
    }

    fn legend(&self) -> &'static str {
        let usual =
            "Use . for an empty cell, # for a blocked one, letters for pieces, and | between rows";
        self.built_in().map_or(usual, |game| game.legend)
    }

    fn board(&self, grid: Grid<u8>) -> Result<GridBoard, Error> {
        if grid.contents.len() > GRID_CELLS {
            let message = format!("The limit for a board of this game is {GRID_CELLS} cells.");
            return Err(Error::limit(message));
        }
        let rules = match self.built_in().map(|game| &game.source) {
            Some(Source::Code(rules)) => rules.clone(),
            _ => {
                let pictures = self.pictures().expect("a game is given in code or by pictures");
                Rules::Pictures(pictures.patterns(grid.rows.max(grid.columns))?)
            }
        };
        let board = GridBoard { origin: self.clone(), rules, grid, is_negated: false };
        with_rules!(board.rules, rules => rules.check(&board.packed(), board.rows()))?;
        Ok(board)
    }

    fn read(&self, text: &mut Cursor) -> Result<GridBoard, Error> {
        let grid = match text.size()? {
            Some((rows, columns)) => Grid::checked(rows, columns, |_| b'.')?,
            None => Grid::read(text, |typed| self.symbol(typed), self.legend())?,
        };
        let board = self.board(grid)?;
        let unshared = self.pictures().map_or(0, |pictures| pictures.unshared_bytes(&board.rules));
        text.expand(board.grid.contents.len() + unshared)?;
        Ok(board)
    }
}

impl GridBoard {
    /// Another board of the same game. It refuses a symbol or a board that the game does not allow.
    pub fn redrawn(
        &self,
        rows: usize,
        columns: usize,
        symbol: impl Fn(Cell) -> char,
    ) -> Result<Self, Error> {
        let typed = Grid::checked(rows, columns, symbol)?;
        let content = |&typed: &char| {
            let fault = || format!("“{typed}” is not a cell. {}.", self.origin.legend());
            self.origin.symbol(typed).ok_or_else(|| Error::invalid(fault()))
        };
        let contents = typed.contents.iter().map(content).collect::<Result<_, _>>()?;
        let board = self.origin.board(Grid { rows, columns, contents })?;
        Ok(Self { is_negated: self.is_negated, ..board })
    }

    /// The game's name in the notation.
    pub fn name(&self) -> &str {
        match &self.origin {
            Origin::BuiltIn(name) => name,
            Origin::Defined(pictures) => &pictures.name,
        }
    }

    /// Whether it is a game of Hackenbid's, and not one that the text defines.
    pub fn is_built_in(&self) -> bool {
        self.origin.built_in().is_some()
    }

    /// What goes in the brackets of `rules(…)` to define the game, if pictures can say it.
    pub fn picture_rules(&self) -> Option<&str> {
        self.origin.pictures().map(|pictures| pictures.text.as_str())
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.grid.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.grid.cells()
    }

    /// What a cell of the board holds: `.` if it is empty, `#` if it is blocked, or a piece's letter.
    pub fn symbol(&self, cell: Cell) -> Option<char> {
        self.grid.get(cell).map(char::from)
    }

    /// The letters of the pieces that the rules speak of.
    pub fn pieces(&self) -> Vec<char> {
        let letters = self.rules.alphabet().iter().filter(|symbol| symbol.is_ascii_alphabetic());
        letters.map(|&letter| letter.into()).collect()
    }

    /// Whose piece a letter is. Left has `x`, `L`, `l` and `T`, and Right has `o`, `R`, `r` and `F`;
    /// but a letter is nobody's if the rules do not speak of its opposite, and both players move it.
    pub fn owner(&self, letter: char) -> Option<Player> {
        let letter = u8::try_from(letter).ok()?;
        let pair = OPPOSITES.iter().find(|pair| pair.contains(&letter))?;
        let is_shared = !opposites(self.rules.alphabet()).any(|both| both == *pair)
            && self.origin.pictures().is_some_and(|pictures| pictures.is_moved_by_both(letter));
        let is_left = (pair[0] == letter) != self.is_negated;
        (!is_shared).then_some(if is_left { Player::Left } else { Player::Right })
    }

    pub(crate) fn read_defined(pictures: &Arc<Pictures>, text: &mut Cursor) -> Result<Self, Error> {
        Origin::Defined(pictures.clone()).read(text)
    }

    /// Its rules, if they must be printed with it.
    pub(crate) fn definition(&self) -> Option<&Arc<Pictures>> {
        if let Origin::Defined(pictures) = &self.origin { Some(pictures) } else { None }
    }

    /// Whether the players have changed places, so that each follows the other's rules. This is how a
    /// board is negated when no other board is its negative.
    pub fn is_negated(&self) -> bool {
        self.is_negated
    }

    pub(crate) fn check_ends(&self, engine: &mut Engine) -> Search<()> {
        match with_rules!(self.rules, rules => rules.is_sure_to_end()) {
            true => Ok(()),
            false => engine.check_ends(&Reached(Self { is_negated: false, ..self.clone() })),
        }
    }

    fn packed(&self) -> Packed<Wide> {
        let kind = |&symbol: &u8| kind_of(symbol, self.rules.alphabet());
        Packed::new(self.columns(), self.grid.contents.iter().map(kind))
    }

    fn listed(&self, player: Player) -> Arc<[GridMove]> {
        thread_local!(static RECENT: Recent<GridBoard, Arc<[GridMove]>> = Recent::default());
        RECENT.with(|recent| recent.get(self, player, || moves::list(self, player).into()))
    }

    fn after(&self, chosen: &GridMove) -> Self {
        let mut after = self.clone();
        chosen.changes().iter().for_each(|&(cell, symbol)| after.grid.set(cell, symbol as u8));
        after
    }

    fn image(&self, Symmetry { turn, exchanges, .. }: Symmetry) -> Self {
        let size = (self.rows(), self.columns());
        let pairs: Vec<_> = opposites(self.rules.alphabet()).filter(|_| exchanges).collect();
        let (rows, columns) = turn.of_size(size);
        let mut grid = Grid::from_fn(rows, columns, |_| b'.');
        for (cell, &symbol) in self.cells().zip(&self.grid.contents) {
            let (row, column) = turn.of_cell((cell.row, cell.column), size);
            let pair = pairs.iter().find(|pair| pair.contains(&symbol));
            let opposite = pair.map(|&[a, b]| if symbol == a { b } else { a });
            grid.set(Cell { row, column }, opposite.unwrap_or(symbol));
        }
        Self { grid, ..self.clone() }
    }
}

impl Ruleset for GridBoard {
    type Place = GridMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = GridMove> {
        let moves = self.listed(player);
        (0..moves.len()).map(move |index| moves[index].clone())
    }

    fn place(&self, player: Player, text: &str) -> Option<GridMove> {
        self.listed(player).iter().find(|legal| legal.id() == text).cloned()
    }

    fn play(&self, player: Player, chosen: &GridMove) -> Option<Self> {
        self.listed(player).contains(chosen).then(|| self.after(chosen))
    }

    fn negative(&self) -> Self {
        let symmetries = with_rules!(self.rules, rules => rules.symmetries());
        let is_usable = |symmetry: &Symmetry| symmetry.negates && symmetry.turn.is_own_inverse();
        match symmetries.into_iter().find(is_usable) {
            Some(symmetry) => self.image(symmetry),
            None => Self { is_negated: !self.is_negated, ..self.clone() },
        }
    }
}

impl Solvable for GridBoard {
    const NAMES: &[&str] = catalogue::NAMES;
    const HAS_REPEATS: bool = true;

    fn name(&self) -> &str {
        self.name()
    }

    fn read(name: &str, text: &mut Cursor) -> Result<Self, Error> {
        Origin::BuiltIn(BuiltIn::named(name).expect("it is one of the names").name).read(text)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        self.check_ends(engine)?;
        let game: G = Prepared::of(&self.rules, engine).solve(&self.packed(), engine)?;
        game.signed(self.is_negated, engine)
    }

    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        self.check_ends(engine)?;
        let partial = Prepared::of(&self.rules, engine).partial(&self.packed(), engine)?;
        partial.signed(self.is_negated, engine)?.beats(rival, mover, engine)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.grid.contents.iter().filter(|&&symbol| symbol != b'#').count())
    }
}

impl fmt::Display for GridBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.grid.contents.iter().all(|&symbol| symbol == b'.') {
            true => write!(f, "{}x{}", self.rows(), self.columns()),
            false => f.write_str(&self.grid.text(char::from)),
        }
    }
}

/// A board that is met while checking that play ends.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Reached(GridBoard);

impl Key for Reached {
    fn heap_bytes(&self) -> usize {
        self.0.grid.heap_bytes()
    }
}

impl Follower for Reached {
    fn limits(&self) -> Limits {
        Limits { work: 60_000_000, ..Limits::USUAL }
    }

    fn successors(&self, work: &mut u64) -> Result<Vec<Self>, Error> {
        let moves = Player::BOTH.into_iter().flat_map(|player| moves::list(&self.0, player));
        let boards: Vec<_> = moves.map(|chosen| Self(self.0.after(&chosen))).collect();
        let matching =
            if let Rules::Pictures(patterns) = &self.0.rules { patterns.bytes() / 32 } else { 0 };
        *work += (matching + (boards.len() + 4) * (16 + self.0.grid.contents.len() / 8)) as u64;
        Ok(boards)
    }
}

impl fmt::Display for Reached {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.0.name(), self.0)
    }
}
