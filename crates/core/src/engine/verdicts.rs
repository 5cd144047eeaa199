//! What is remembered of comparisons, which are most of a search's steps.
//!
//! Nearly all of them are quick, and are wanted again soon or never. A table of them all would be far
//! larger than the processor's cache, and slower to read than they are to repeat. So only the costly
//! ones are kept for good, and the rest until another takes their slot.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::Footprint;
use super::arena::Handle;
use super::memo::Memo;

/// Half a megabyte of them.
const MOST_RECENT: usize = 1 << 16;

pub(super) struct Verdicts {
    /// A key, with the verdict in its last bit.
    recent: Vec<u64>,
    /// How many have been jotted down since `recent` last grew.
    jotted: usize,
    costly: HashMap<u64, bool, FxBuildHasher>,
}

impl Default for Verdicts {
    fn default() -> Self {
        Self { recent: vec![0; 256], jotted: 0, costly: HashMap::default() }
    }
}

/// Handles have 31 bits. No game is compared with itself, so an empty slot matches no key.
fn key<H: Handle>((g, h): &(H, H)) -> u64 {
    (g.index() as u64) << 32 | (h.index() as u64) << 1
}

impl Verdicts {
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> 40) as usize & (self.recent.len() - 1)
    }

    /// Remembers a verdict for a while.
    #[inline]
    pub fn jot<H: Handle>(&mut self, pair: &(H, H), verdict: bool) {
        self.jotted += 1;
        if self.jotted > self.recent.len() && self.recent.len() < MOST_RECENT {
            // Each entry is then in both of the slots that its hash can come to name.
            self.recent.extend_from_within(..);
            self.jotted = 0;
        }
        let slot = self.slot(key(pair));
        self.recent[slot] = key(pair) | u64::from(verdict);
    }

    pub fn footprint(&self) -> Footprint {
        Footprint::of(&self.recent) + Footprint::doubling(self.costly.allocation_size())
    }
}

impl<H: Handle> Memo<(H, H), bool> for Verdicts {
    #[inline]
    fn get(&self, pair: &(H, H)) -> Option<bool> {
        let entry = self.recent[self.slot(key(pair))];
        if entry & !1 == key(pair) {
            Some(entry & 1 == 1)
        } else {
            self.costly.get(&key(pair)).copied()
        }
    }

    fn insert(&mut self, pair: (H, H), verdict: bool) {
        self.jot(&pair, verdict);
        self.costly.insert(key(&pair), verdict);
    }
}
