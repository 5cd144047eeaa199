//! Nimble: slide one coin to any lower square. Each coin is a Nim heap as large as its square's number.

use std::fmt;

use super::nim::{Decrease, nim_heap};
use super::{Ruleset, Solvable, check_size, listed};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::reading::Cursor;
use crate::{Error, Player};

/// A strip of squares with coins on them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nimble(Vec<u64>);

impl Nimble {
    /// From the number of coins on each square. Refuses too many squares or coins.
    pub fn new(coins: Vec<u64>) -> Result<Self, Error> {
        check_size(coins.len(), "squares")?;
        let counted = coins.iter().try_fold(0u64, |sum, &count| sum.checked_add(count));
        counted
            .map(|_| Self(coins))
            .ok_or_else(|| Error::limit("The limit for the coins in Nimble is 2^64 - 1."))
    }

    /// The number of coins on each square, from square 0.
    pub fn coins(&self) -> &[u64] {
        &self.0
    }

    fn occupied(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&square| self.0[square] > 0)
    }
}

impl Ruleset for Nimble {
    type Place = Decrease;

    fn moves(&self, _: Player) -> impl Iterator<Item = Decrease> {
        self.occupied().flat_map(|which| (0..which as u64).map(move |to| Decrease { which, to }))
    }

    fn place(&self, player: Player, text: &str) -> Option<Decrease> {
        Decrease::read(text).filter(|slide| self.play(player, slide).is_some())
    }

    fn play(&self, _: Player, &Decrease { which, to }: &Decrease) -> Option<Self> {
        let mut after = self.clone();
        *after.0.get_mut(which).filter(|coins| **coins > 0 && to < which as u64)? -= 1;
        after.0[to as usize] += 1;
        Some(after)
    }

    fn negative(&self) -> Self {
        self.clone()
    }
}

impl Solvable for Nimble {
    const NAMES: &[&str] = &["nimble"];

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        Self::new(text.counts("a number of coins")?)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        let pile =
            |square: usize| nim_heap::<G>(square as u64, engine)?.times(self.0[square], engine);
        G::sum(self.occupied().map(pile).collect::<Search<_>>()?, engine)
    }

    fn move_count(&self, _: Player) -> u128 {
        self.occupied().map(|square| square as u128).sum()
    }
}

impl fmt::Display for Nimble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&listed(&self.0))
    }
}
