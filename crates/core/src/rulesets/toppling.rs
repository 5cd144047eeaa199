//! Toppling Dominoes: topple one of yours to either side, and all on that side fall with it.

use std::fmt;
use std::ops::Range;

use super::{Ruleset, Solvable, check_size, solve_by_moves};
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::notation::Cursor;
use crate::value::{Nus, Value};
use crate::{Colour, Error, Player};

/// A row of dominoes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Toppling(Vec<Colour>);

/// The way a domino falls. These are compass points because Left and Right are the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the start of the row.
    West,
    /// Towards its end.
    East,
}

/// A move. It prints as `2w` or `2e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topple {
    /// The domino pushed, counting from 0.
    pub index: usize,
    /// The way it falls.
    pub direction: Direction,
}

impl Toppling {
    /// Refuses a row past the size limit.
    pub fn new(dominoes: Vec<Colour>) -> Result<Self, Error> {
        check_size(dominoes.len(), "dominoes")?;
        Ok(Self(dominoes))
    }

    /// The dominoes, from west to east.
    pub fn dominoes(&self) -> &[Colour] {
        &self.0
    }

    /// The dominoes that a move leaves standing.
    pub fn standing(&self, topple: Topple) -> Range<usize> {
        match topple.direction {
            Direction::West => topple.index + 1..self.0.len(),
            Direction::East => 0..topple.index,
        }
    }

    /// A row of one colour is a heap. This holds at auction too: its worse options are covered.
    fn as_heap(&self) -> Option<Nus> {
        let (colour, length) = (self.0.first().copied().unwrap_or(Colour::Green), self.0.len());
        self.0.iter().all(|&other| other == colour).then(|| match colour {
            Colour::Blue => Dyadic::integer(length).into(),
            Colour::Red => (-&Dyadic::integer(length)).into(),
            Colour::Green => Nus::nimber(length),
        })
    }
}

impl Ruleset for Toppling {
    type Place = Topple;

    fn moves(&self, player: Player) -> impl Iterator<Item = Topple> {
        let own = (0..self.0.len()).filter(move |&index| self.0[index].allows(player));
        own.flat_map(|index| {
            [Direction::West, Direction::East].map(|direction| Topple { index, direction })
        })
    }

    fn play(&self, player: Player, topple: &Topple) -> Option<Self> {
        self.0
            .get(topple.index)?
            .allows(player)
            .then(|| Self(self.0[self.standing(*topple)].to_vec()))
    }

    fn negative(&self) -> Self {
        Self(self.0.iter().map(|colour| colour.negative()).collect())
    }
}

impl Solvable for Toppling {
    const NAMES: &[&str] = &["toppling"];

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        Self::new(text.colours()?)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        if let Some(heap) = self.as_heap() {
            return G::from_value(Value::from_nus(heap, engine)?, engine);
        }
        // A row is the same game from either end.
        let mut row = self.clone();
        if row.0.iter().rev().lt(&row.0) {
            row.0.reverse();
        }
        engine.memoised(row, |engine, row| solve_by_moves(row, engine))
    }
}

impl Key for Toppling {
    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}

impl fmt::Display for Toppling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|colour| write!(f, "{}", colour.letter()))
    }
}

impl fmt::Display for Topple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.index, if self.direction == Direction::West { 'w' } else { 'e' })
    }
}
