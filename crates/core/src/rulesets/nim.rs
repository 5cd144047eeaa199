//! Nim: take any number of counters from one heap.

use std::fmt;

use dashu_int::UBig;

use super::{Ruleset, Solvable, check_size, listed};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::reading::Cursor;
use crate::value::{Nus, Value};
use crate::{Error, Player};

/// Some heaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nim(Vec<u64>);

/// A move that makes one number smaller. It prints as `2to5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "NimMove")]
pub struct Decrease {
    /// In Nim the heap's index, and in Nimble the coin's square.
    pub which: usize,
    /// The heap's new size, or the coin's new square.
    pub to: u64,
}

impl Decrease {
    pub(super) fn read(text: &str) -> Option<Self> {
        let (which, to) = text.split_once("to")?;
        Some(Self { which: which.parse().ok()?, to: to.parse().ok()? })
    }
}

impl Nim {
    /// Refuses too many heaps.
    pub fn new(heaps: Vec<u64>) -> Result<Self, Error> {
        check_size(heaps.len(), "heaps")?;
        Ok(Self(heaps))
    }

    /// Their sizes.
    pub fn heaps(&self) -> &[u64] {
        &self.0
    }

    /// The heaps added in binary, with no carrying.
    pub fn nim_sum(&self) -> u64 {
        self.0.iter().fold(0, |sum, size| sum ^ size)
    }

    /// The moves that leave a nim-sum of 0: the winning moves, when the game is played alone.
    #[doc(alias = "winning_moves")]
    pub fn balancing_moves(&self) -> impl Iterator<Item = Decrease> {
        let sum = self.nim_sum();
        self.0
            .iter()
            .enumerate()
            .filter(move |&(_, size)| size ^ sum < *size)
            .map(move |(which, size)| Decrease { which, to: size ^ sum })
    }
}

impl Ruleset for Nim {
    type Place = Decrease;

    fn moves(&self, _: Player) -> impl Iterator<Item = Decrease> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(which, &size)| (0..size).map(move |to| Decrease { which, to }))
    }

    fn place(&self, _: Player, text: &str) -> Option<Decrease> {
        Decrease::read(text)
            .filter(|decrease| self.0.get(decrease.which).is_some_and(|&size| decrease.to < size))
    }

    fn play(&self, _: Player, &Decrease { which, to }: &Decrease) -> Option<Self> {
        let mut after = self.clone();
        *after.0.get_mut(which).filter(|size| to < **size)? = to;
        Some(after)
    }

    fn negative(&self) -> Self {
        self.clone()
    }
}

impl Solvable for Nim {
    const NAMES: &[&str] = &["nim"];

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        Self::new(text.counts("a heap's size")?)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        G::sum(self.0.iter().map(|&size| nim_heap(size, engine)).collect::<Search<_>>()?, engine)
    }

    fn move_count(&self, _: Player) -> u128 {
        self.0.iter().map(|&size| u128::from(size)).sum()
    }

    /// All moves have the same outcome, except those that leave the total nim-sum at 0 or 1.
    fn candidate_moves(&self, player: Player, rest: &Nus, first: usize) -> Option<Vec<Decrease>> {
        let sum = &rest.star ^ UBig::from(self.nim_sum());
        let mut moves: Vec<_> = self.moves(player).take(first + 2 * self.0.len()).collect();
        let last = moves.last().map(|last| (last.which, last.to));
        for (which, &size) in self.0.iter().enumerate() {
            let Ok(balanced) = u64::try_from(&sum ^ UBig::from(size)) else { continue };
            let later = [balanced & !1, balanced | 1]
                .into_iter()
                .filter(|&to| to < size && Some((which, to)) > last);
            moves.extend(later.map(|to| Decrease { which, to }));
        }
        Some(moves)
    }
}

/// A heap's tree is the canonical form of its nimber.
pub(super) fn nim_heap<G: Reduction>(size: u64, engine: &mut Engine) -> Search<G> {
    G::from_value(Value::from_nus(Nus::nimber(size), engine)?, engine)
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&listed(&self.0))
    }
}

impl fmt::Display for Decrease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}to{}", self.which, self.to)
    }
}
