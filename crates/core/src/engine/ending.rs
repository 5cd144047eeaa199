//! Checking that every play of a user's game ends. The searches take that for granted: they would
//! loop on a cycle, or give an answer without meeting it.

use std::fmt::Display;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Engine, Halt, Key, Search};
use crate::Error;

/// How many successors a position on the path keeps at first. If it has more, it lists them again.
const FIRST_BATCH: usize = 16;
/// The most positions of a cycle that a message shows.
const MOST_SHOWN: usize = 5;

/// A position of a game that is not known to end.
pub(crate) trait Follower: Key + Display {
    fn limits(&self) -> Limits;

    /// The positions that either player can move to. It adds its steps to `work`.
    fn successors(&self, work: &mut u64) -> Result<Vec<Self>, Error>;
}

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub positions: usize,
    /// In steps of about 30 ns.
    pub work: u64,
}

impl Limits {
    pub const USUAL: Self = Self { positions: 1_000_000, work: 100_000_000 };
    pub const LONGEST_PLAY: usize = 200_000;
}

/// Each game that has been checked, or is being checked.
struct Checks<P> {
    has_ended: FxHashSet<P>,
    /// A check that is paused, or the limit that it met.
    unfinished: FxHashMap<P, Result<Walk<P>, Error>>,
}

impl<P> Default for Checks<P> {
    fn default() -> Self {
        Self { has_ended: FxHashSet::default(), unfinished: FxHashMap::default() }
    }
}

/// A depth-first search from one position.
struct Walk<P> {
    path: Vec<Visit<P>>,
    /// The index in `path` of each position on it.
    depths: FxHashMap<P, usize>,
    positions: usize,
    work: u64,
}

struct Visit<P> {
    position: P,
    pending: Vec<P>,
    /// How many successors to take when `pending` runs out, or 0 if there are no more.
    next_batch: usize,
}

impl Engine {
    /// Refuses a game that can return to a position, or that goes on past the limits.
    pub(crate) fn check_ends<P: Follower>(&mut self, start: &P) -> Search<()> {
        let checks = self.side_table::<Checks<P>>();
        if checks.has_ended.contains(start) {
            return Ok(());
        }
        let mut walk = match checks.unfinished.get(start) {
            Some(Err(error)) => return Err(error.clone().into()),
            _ => checks.unfinished.remove(start).unwrap_or_else(|| Ok(Walk::from(start)))?,
        };
        while !walk.path.is_empty() {
            let (work, positions) = (walk.work, walk.positions);
            let checks = self.side_table::<Checks<P>>();
            if let Err(error) = walk.step(&mut checks.has_ended) {
                // Only a limit is slow to meet again, and other errors point into one text.
                if error.kind() == crate::ErrorKind::Limit && error.offset().is_none() {
                    checks.unfinished.insert(start.clone(), Err(error.clone()));
                }
                return Err(error.into());
            }
            self.add_side_table_bytes(
                (walk.positions - positions) * 3 * (size_of::<P>() + start.heap_bytes()),
            );
            let progress: Result<(), Halt> = self.checkpoint(1 + (walk.work - work) as usize / 8);
            if progress.is_err() && !walk.path.is_empty() {
                self.side_table::<Checks<P>>().unfinished.insert(start.clone(), Ok(walk));
                return progress;
            }
            progress?;
        }
        Ok(())
    }
}

impl<P: Follower> Walk<P> {
    fn from(start: &P) -> Self {
        let mut walk =
            Self { path: Vec::new(), depths: FxHashMap::default(), positions: 0, work: 0 };
        walk.enter(start.clone());
        walk
    }

    fn enter(&mut self, position: P) {
        self.depths.insert(position.clone(), self.path.len());
        self.path.push(Visit { position, pending: Vec::new(), next_batch: FIRST_BATCH });
        self.positions += 1;
    }

    fn step(&mut self, has_ended: &mut FxHashSet<P>) -> Result<(), Error> {
        let visit = self.path.last_mut().expect("a walk stops when its path is empty");
        if let Some(next) = visit.pending.pop() {
            if !has_ended.contains(&next) {
                self.enter(next);
            }
        } else if visit.next_batch == 0 {
            self.depths.remove(&visit.position);
            has_ended.extend(self.path.pop().map(|visit| visit.position));
        } else {
            let mut successors = visit.position.successors(&mut self.work)?;
            successors.retain(|next| !has_ended.contains(next));
            // The latest position on the path makes the shortest cycle.
            if let Some(&depth) = successors.iter().filter_map(|next| self.depths.get(next)).max() {
                return Err(cycle(self.path[depth..].iter().map(|visit| &visit.position)));
            }
            let batch = visit.next_batch;
            visit.next_batch = if successors.len() > batch { 2 * batch } else { 0 };
            visit.pending = successors.into_iter().take(batch).rev().collect();
            visit.pending.shrink_to_fit();
            return self.check_limits();
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Error> {
        let (start, last) = (&self.path[0].position, &self.path[self.path.len() - 1].position);
        let Limits { positions, work } = start.limits();
        let cause = if self.path.len() > Limits::LONGEST_PLAY {
            format!(
                "Play from {start} has reached {last}, and is past the limit of 200,000 moves. Check that every move makes the game smaller."
            )
        } else if self.positions > positions {
            format!(
                "Play from {start} is past the limit of a million positions. Try a smaller game."
            )
        } else if self.work > work {
            format!(
                "{start} has so many positions and options that checking that play ends is past the work limit. Try a smaller game."
            )
        } else {
            return Ok(());
        };
        Err(Error::limit(cause))
    }
}

/// The refusal of a game in which each of these positions leads to the next, and the last to the first.
pub(crate) fn cycle<P: Display>(positions: impl IntoIterator<Item = P>) -> Error {
    let mut shown: Vec<_> =
        positions.into_iter().take(MOST_SHOWN + 1).map(|position| position.to_string()).collect();
    if let Some(one_too_many) = shown.get_mut(MOST_SHOWN) {
        *one_too_many = "…".to_owned();
    }
    let (path, first) = (shown.join(" → "), &shown[0]);
    Error::invalid(format!(
        "This game can return to a position, so it may never end: {path} → {first}."
    ))
}
