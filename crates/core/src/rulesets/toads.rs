//! Toads and Frogs: Left's toads face east and Right's frogs west. Each steps forward into an empty
//! square, or hops over one of the other kind into one.

use std::fmt;

use super::grid::Grid;
use super::{Ruleset, Solvable, bytes_for_subsets, check_size, mobility, options_by_moves};
use crate::Error;
use crate::Player::{self, Left, Right};
use crate::engine::arena::Options;
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::reading::Cursor;

/// A strip of squares. A move is the square of the animal that moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Toads(Vec<Option<Player>>);

impl Toads {
    /// Refuses a strip past the size limit.
    pub fn new(squares: Vec<Option<Player>>) -> Result<Self, Error> {
        check_size(squares.len(), "squares")?;
        Ok(Self(squares))
    }

    /// Whose animal is on each square, from west to east.
    pub fn squares(&self) -> &[Option<Player>] {
        &self.0
    }

    /// Where the player's animal on `from` would land, if it can move.
    pub fn landing(&self, player: Player, from: usize) -> Option<usize> {
        let ahead = |square: usize| square.checked_add_signed(player.pick(1, -1));
        let next = ahead(from).filter(|_| self.0.get(from) == Some(&Some(player)))?;
        let to = if self.0.get(next)? == &Some(player.opponent()) { ahead(next)? } else { next };
        self.0.get(to)?.is_none().then_some(to)
    }
}

impl Ruleset for Toads {
    type Place = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&from| self.landing(player, from).is_some())
    }

    fn play(&self, player: Player, &from: &usize) -> Option<Self> {
        let mut after = self.clone();
        after.0.swap(from, self.landing(player, from)?);
        Some(after)
    }

    fn negative(&self) -> Self {
        Self(self.0.iter().rev().map(|animal| animal.map(Player::opponent)).collect())
    }
}

impl Solvable for Toads {
    const NAMES: &[&str] = &["toads"];
    const HAS_REPEATS: bool = true;

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        let animal = |symbol: char| match symbol.to_ascii_uppercase() {
            'T' | 'L' => Some(Some(Left)),
            'F' | 'R' => Some(Some(Right)),
            '.' | '_' | '□' => Some(None),
            _ => None,
        };
        match Grid::read(text, animal, "Use T for a toad, F for a frog and . for an empty square")?
        {
            Grid { rows: 0 | 1, contents, .. } => Self::new(contents),
            _ => Err(Error::invalid("Toads and Frogs is played on one row. Join several with +.")),
        }
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        self.clone().solved(engine)
    }

    /// No two of a player's animals can land on the same square, so every subset of that player's
    /// moves gives a different board.
    fn least_bytes(&self) -> u64 {
        bytes_for_subsets(self.moves(Left).count().max(self.moves(Right).count()), self.0.len())
    }
}

impl Key for Toads {
    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }
}

impl Part for Toads {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        options_by_moves(self, player, engine)
    }

    fn outlook(&self, _: &mut Engine) -> Search<Outlook> {
        Ok(if self.0.len() <= 12 {
            Outlook::Small
        } else {
            Outlook::Unknown { lead: mobility(self) }
        })
    }
}

impl fmt::Display for Toads {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|animal| f.write_str(animal.map_or(".", |player| player.pick("T", "F"))))
    }
}
