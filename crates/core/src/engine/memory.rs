//! Keeping within the memory budget: forget comparisons first, then give up and start afresh.

use std::ops::Add;

use super::{Engine, Halt, Search};
use crate::Error;
use crate::bidding::Trees;
use crate::value::Values;

/// Fuel spent between two looks at the tables.
const WATCH_EVERY: usize = 512;
/// A search that keeps refilling the comparison tables is getting nowhere.
const MOST_SHRINKS: u32 = 3;

/// The memory that some tables hold.
#[derive(Clone, Copy, Default)]
pub(crate) struct Footprint {
    held: usize,
    largest: usize,
}

impl Footprint {
    /// One allocation, which doubles when it is full.
    pub fn doubling(bytes: usize) -> Self {
        Self { held: bytes, largest: bytes }
    }

    /// Many small allocations.
    pub fn steady(bytes: usize) -> Self {
        Self { held: bytes, largest: 0 }
    }

    pub fn of<T>(items: &Vec<T>) -> Self {
        Self::doubling(items.capacity() * size_of::<T>())
    }

    /// While a table doubles, its old and new allocations are both alive.
    fn peak(self) -> usize {
        self.held.saturating_add(self.largest.saturating_mul(2))
    }
}

impl Add for Footprint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { held: self.held + other.held, largest: self.largest.max(other.largest) }
    }
}

pub(super) struct Memory {
    megabytes: usize,
    unwatched: usize,
    is_full: bool,
    /// How often the tables have been cleared, plus one.
    generation: u64,
}

impl Memory {
    pub fn new(megabytes: usize) -> Self {
        Self { megabytes, unwatched: 0, is_full: false, generation: 1 }
    }

    fn bytes(&self) -> usize {
        // Much past 32 GB an arena would run out of 32-bit handles.
        self.megabytes.min(32 << 10).saturating_mul(1 << 20)
    }

    #[cold]
    fn refusal(&self) -> Halt {
        let megabytes = self.megabytes;
        Error::limit(format!(
            "This search needs more than the memory limit of {megabytes} MB. Try a smaller position."
        ))
        .into()
    }
}

/// One question's history with the memory budget.
#[derive(Default)]
pub(super) struct Claim {
    generation: u64,
    /// Whether earlier questions had left the tables well filled.
    began_crowded: bool,
    shrinks: u32,
}

impl Engine {
    fn footprint(&self) -> Footprint {
        self.values.footprint()
            + self.trees.footprint()
            + self.memos.footprint()
            + Footprint::steady(self.working_bytes())
    }

    /// What a search may hold outside the tables.
    pub(crate) fn spare_bytes(&self) -> usize {
        self.memory.bytes().saturating_sub(self.footprint().peak()) / 2
    }

    #[inline]
    pub(super) fn watch(&mut self, spent: usize) -> Search<()> {
        self.memory.unwatched += spent;
        if self.memory.unwatched < WATCH_EVERY {
            return Ok(());
        }
        self.memory.unwatched = 0;
        self.make_room(0)
    }

    /// Refuses at once a search that is sure to store more than the whole budget.
    pub(crate) fn check_fits(&self, least_bytes: u64) -> Search<()> {
        if least_bytes > self.memory.bytes() as u64 { Err(self.memory.refusal()) } else { Ok(()) }
    }

    /// Refuses unless the tables and `extra` more bytes fit the budget, and the caller has no objection.
    pub(crate) fn make_room(&mut self, extra: usize) -> Search<()> {
        if let Some(reason) = self.objection.as_ref().and_then(|objection| objection()) {
            return Err(Error::limit(reason).into());
        }
        let room = self.memory.bytes().saturating_sub(extra);
        if self.footprint().peak() <= room {
            return Ok(());
        }
        self.memos.forget_comparisons();
        self.run.effort.claim.shrinks += 1;
        if self.run.effort.claim.shrinks <= MOST_SHRINKS && self.footprint().peak() <= room / 4 * 3
        {
            return Ok(());
        }
        self.memory.is_full = true;
        Err(self.memory.refusal())
    }

    /// Notes that a question starts or resumes. True if the handles that it held are stale.
    pub(super) fn renew_claim(&mut self) -> bool {
        let (generation, known) = (self.memory.generation, self.run.effort.claim.generation);
        if known != generation {
            let began_crowded = known == 0 && self.footprint().peak() > self.memory.bytes() / 8;
            self.run.effort.claim = Claim { generation, began_crowded, shrinks: 0 };
        }
        known != generation
    }

    /// Empties full tables. True if the question deserves another try with all the room to itself.
    pub(super) fn clear_if_full(&mut self) -> bool {
        if !self.memory.is_full {
            return false;
        }
        (self.values, self.trees, self.memos) = (Values::new(), Trees::new(), Default::default());
        self.memory.is_full = false;
        self.memory.generation += 1;
        self.run.effort.claim.began_crowded
    }
}
