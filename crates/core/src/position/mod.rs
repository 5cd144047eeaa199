//! Positions: sums of boards, named values and braces, exactly as they were written.
//!
//! A position stands for one game tree, so its terms are never merged or simplified.

mod braces;
mod call;
mod moves;
mod name;
mod visit;

use std::sync::Arc;

pub use braces::Braces;
pub use call::{Call, Rules};
pub(crate) use call::{Callee, OPERATIONS, Operation};
pub use moves::Move;
pub use name::Name;
pub(crate) use name::Tail;

use crate::Player;
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::rulesets::Board;
use crate::value::Value;

/// A sum of games. Read one with [`str::parse`]; it prints as text that reads back the same.
///
/// | text | meaning |
/// |---|---|
/// | `hackenbush(LRRL)`, `hackenbush(0-1:L, 1-1:E)` | a stalk or a graph, in blue `L`, red `R` and green `E` |
/// | `toppling(LRL)`, `domineering(4x5)`, `clobber(xo/ox)`, `toads(T.F)` | other boards |
/// | `nim(3, 5)`, `kayles(9)`, `octal(0.137, 20)`, `wythoff(3, 5)` | heaps |
/// | `-3/4`, `*2`, `^`, `v*`, `Tiny(2)`, `+-1` | named values, each standing for its canonical form |
/// | `{0, * \| 1}` | options by hand |
/// | `S(n) = {S(n-1) \| S(n-2)}; S(20)` | a definition, and a call of it |
/// | `Hop = rules(each turned: xo > .x); Hop(xo/ox)` | a game given by pictures of its moves |
/// | `G:H`, `cool(G, 1)`, `impartial(G)` | operations |
/// | `G + H`, `G - H`, `3·G` | sums, differences and copies |
///
/// ```
/// # use hackenbid_core::{ErrorKind, Position};
/// assert_eq!("½ + Nim(3,5)".parse::<Position>()?.to_string(), "1/2 + nim(3, 5)");
///
/// let error = "* + 1/3".parse::<Position>().unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::Invalid, Some(4)));
/// # Ok::<(), hackenbid_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    terms: Arc<[Term]>,
}

/// One term of a sum: some copies of a game, or of its negative.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub(crate) is_negated: bool,
    pub(crate) copies: u64,
    pub(crate) written: Game,
}

/// A single game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// A board of some ruleset, which stands for the tree of its moves.
    Board(Board),
    /// A named value, which stands for its canonical form.
    Name(Name),
    /// Options written by hand.
    Braces(Braces),
    /// A definition or an operation, called with its arguments.
    Call(Call),
}

impl Position {
    /// The terms, from left to right. A position with none is 0.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// `{left | right}`, under its name if it is exactly the canonical form of a simple value.
    pub fn from_options(left: Vec<Self>, right: Vec<Self>) -> Self {
        let braces = Braces::new(left, right);
        braces.simple_name().map_or(Game::Braces(braces), Game::Name).into()
    }

    /// The sum with another position.
    pub fn plus(&self, other: &Self) -> Self {
        self.terms.iter().chain(other.terms()).cloned().collect()
    }

    /// The same position with the players' roles exchanged.
    pub fn negative(&self) -> Self {
        self.terms
            .iter()
            .map(|term| Term { is_negated: !term.is_negated, ..term.clone() })
            .collect()
    }

    /// How deeply braces and brackets nest when it is printed.
    pub(crate) fn nesting(&self) -> usize {
        let of_term = |term: &Term| match &term.written {
            Game::Board(_) => 0,
            Game::Name(name) => name.nesting(),
            Game::Braces(braces) => braces.nesting(),
            Game::Call(call) => call.nesting(),
        };
        self.terms.iter().map(of_term).max().unwrap_or(0)
    }

    pub(crate) fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        // Nested braces recurse through here, and a loop uses far less stack than `collect`.
        let mut games = Vec::with_capacity(self.terms.len());
        for term in self.terms() {
            games.push(term.solve(engine)?);
        }
        G::sum(games, engine)
    }

    pub(crate) fn solve_each<G: Reduction>(
        positions: &[Self],
        engine: &mut Engine,
    ) -> Search<Options<G>> {
        let mut games = Options::new();
        for position in positions {
            games.push(position.solve(engine)?);
        }
        Ok(games)
    }

    /// Whether `mover`, moving first, wins `self − rival`. The largest board need not be valued.
    pub(crate) fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        let boards =
            self.terms.iter().enumerate().filter_map(|(index, term)| match &term.written {
                Game::Board(board) if term.copies == 1 => Some((board.size_hint()?, index, board)),
                _ => None,
            });
        let Some((_, index, board)) = boards.max_by_key(|&(size_hint, ..)| size_hint) else {
            return self.solve::<Value>(engine)?.beats(rival, mover, engine);
        };
        let others: Self =
            self.terms[..index].iter().chain(&self.terms[index + 1..]).cloned().collect();
        let rival = rival.minus(others.solve(engine)?, engine)?;
        match self.terms[index].is_negated {
            true => board.beats(rival.negative(engine)?, mover.opponent(), engine),
            false => board.beats(rival, mover, engine),
        }
    }
}

impl FromIterator<Term> for Position {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Self {
        Self { terms: terms.into_iter().collect() }
    }
}

impl From<Game> for Position {
    fn from(game: Game) -> Self {
        Self { terms: Arc::new([Term::new(game, 1)]) }
    }
}

impl Term {
    /// `copies` copies of `game`.
    pub fn new(game: Game, copies: u64) -> Self {
        // Some games have no other way to be written than with a minus sign.
        let is_negated = match &game {
            Game::Call(call) => call.is_negated,
            Game::Board(Board::GridBoard(board)) => board.is_negated(),
            _ => false,
        };
        Self { is_negated, copies, written: if is_negated { game.negative() } else { game } }
    }

    /// The game that each copy is, with any minus sign carried out.
    pub fn game(&self) -> Game {
        if self.is_negated { self.written.negative() } else { self.written.clone() }
    }

    /// How many copies there are.
    pub fn copies(&self) -> u64 {
        self.copies
    }

    pub(crate) fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        if self.copies == 0 {
            return Ok(G::ZERO);
        }
        engine.spend(1)?;
        self.written.solve::<G>(engine)?.signed(self.is_negated, engine)?.times(self.copies, engine)
    }
}

impl Game {
    /// The same game with the players' roles exchanged.
    pub fn negative(&self) -> Self {
        match self {
            Self::Board(board) => Self::Board(board.negative()),
            Self::Name(name) => Self::Name(name.negative()),
            Self::Braces(braces) => Self::Braces(braces.negative()),
            Self::Call(call) => Self::Call(call.negative()),
        }
    }

    pub(crate) fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        match self {
            Self::Board(board) => board.solve(engine),
            Self::Call(call) => call.solve(engine),
            Self::Name(name) => G::from_value(name.value(engine)?, engine),
            Self::Braces(braces) => G::build(engine, |player, engine| {
                Position::solve_each(braces.options(player), engine)
            }),
        }
    }
}
