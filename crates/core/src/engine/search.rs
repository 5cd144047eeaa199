//! Memoised recursion that can pause, and that never overflows the call stack.
//!
//! A paused search is simply started again: everything it finished is in the tables, so it is soon
//! back where it was. A subproblem met too deep in the stack goes on an agenda, and is solved first.

use std::any::{Any, TypeId};
use std::mem;
use std::ops::ControlFlow;

use super::{Engine, Key};
use crate::Error;

/// A browser gives a worker about 500 KB of stack.
const DEPTH_CAP: u32 = 120;

/// Why a search stopped short of its answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// The fuel given to [`Engine::within`] ran out. Ask again to go on.
    #[error("The search is paused.")]
    Paused,
    /// The question was refused.
    #[error(transparent)]
    Refused(#[from] Error),
}

pub(crate) type Search<T> = Result<T, Halt>;

type Subproblem = Box<dyn Fn(&mut Engine) -> Search<()> + Send>;

/// How far one question has come. Each question that is paused needs its own, for one engine.
#[derive(Default)]
pub struct Effort {
    steps: u64,
    agenda: Vec<Subproblem>,
    /// The state of a paused search that is a loop, and so cannot be found again from the tables.
    bookmark: Option<Box<dyn Any + Send>>,
    pub(super) claim: super::memory::Claim,
}

impl Effort {
    /// The number of positions, sums and comparisons worked out so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

#[derive(Default)]
pub(super) struct Run {
    pub effort: Effort,
    /// `None` outside `Engine::within`.
    fuel: Option<u64>,
    /// The way back to where a search paused is free, or a long one could use up all the fuel.
    has_learnt: bool,
    depth: u32,
}

impl Engine {
    /// Asks a question with limited fuel, so that it may end in [`Halt::Paused`].
    ///
    /// Each call makes progress, however little fuel it has. A unit is roughly one table entry.
    pub fn within<T>(
        &mut self,
        effort: &mut Effort,
        fuel: u64,
        question: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let run = Run { effort: mem::take(effort), fuel: Some(fuel), ..Run::default() };
        let outer = mem::replace(&mut self.run, run);
        let answer = question(self);
        *effort = mem::replace(&mut self.run, outer).effort;
        answer
    }

    /// Every public question goes through here, as only here are no handles held.
    pub(crate) fn answer<T>(&mut self, question: impl Fn(&mut Self) -> Search<T>) -> Search<T> {
        if self.run.fuel.is_none() {
            self.run.effort = Effort::default();
        }
        loop {
            if self.renew_claim() {
                self.run.effort.agenda.clear();
                self.run.effort.bookmark = None;
            }
            let answer = question(self);
            if !self.clear_if_full() {
                return answer;
            }
        }
    }

    /// `solve(key)`, remembered. Each call site has a table of its own, so `solve` must capture nothing.
    pub(crate) fn memoised<K, V, F>(&mut self, key: K, solve: F) -> Search<V>
    where
        K: Key,
        V: Copy + Send + 'static,
        F: Fn(&mut Self, &K) -> Search<V> + Copy + Send + 'static,
    {
        const { assert!(size_of::<F>() == 0, "what a memoised function depends on goes in its key") };
        if let Some(known) = self.memos.table::<K, V>(TypeId::of::<F>()).get(&key) {
            return Ok(known);
        }
        match self.run.depth {
            0 => self.work_out_with_agenda(&key, solve),
            1..DEPTH_CAP => self.work_out(key, solve),
            _ => {
                let later = move |engine: &mut Self| engine.work_out(key.clone(), solve).map(drop);
                self.run.effort.agenda.push(Box::new(later));
                Err(Halt::Paused)
            }
        }
    }

    /// Runs a loop until `step` breaks. A step that continues says how much fuel it used. After a
    /// pause the loop goes on where it was, so its caller must come back to it before any other.
    pub(crate) fn resumable<S: Send + 'static, T>(
        &mut self,
        start: impl FnOnce() -> S,
        step: impl Fn(&mut S) -> ControlFlow<T, usize>,
    ) -> Search<T> {
        let saved = self.run.effort.bookmark.take().and_then(|saved| saved.downcast().ok());
        let mut state: Box<S> = saved.unwrap_or_else(|| Box::new(start()));
        loop {
            let cost = match step(&mut state) {
                ControlFlow::Break(result) => return Ok(result),
                ControlFlow::Continue(cost) => cost,
            };
            if let Err(halt) = self.checkpoint(cost) {
                self.run.effort.bookmark = Some(state);
                return Err(halt);
            }
        }
    }

    /// Runs a short search to its end, whatever fuel is left.
    pub(crate) fn without_pausing<T>(
        &mut self,
        search: impl FnOnce(&mut Self) -> Search<T>,
    ) -> Search<T> {
        let mut effort = Effort::default();
        self.within(&mut effort, u64::MAX, search)
    }

    /// Accounts for work that no table entry stands for.
    pub(crate) fn spend(&mut self, units: usize) -> Search<()> {
        if let Some(fuel) = self.run.fuel.as_mut().filter(|_| self.run.has_learnt) {
            *fuel = fuel.saturating_sub(units as u64);
        }
        self.watch_memory(units)
    }

    fn work_out<K: Key, V: Copy + Send + 'static, F>(&mut self, key: K, solve: F) -> Search<V>
    where
        F: Fn(&mut Self, &K) -> Search<V> + 'static,
    {
        self.run.depth += 1;
        let solved = solve(self, &key);
        self.run.depth -= 1;
        let (answer, cost) = (solved?, 1 + key.heap_bytes() / 8);
        self.memos.table(TypeId::of::<F>()).insert(key, answer);
        self.checkpoint(cost).map(|()| answer)
    }

    /// Marks that something has been learnt and stored. Pausing only here is what guarantees progress.
    pub(crate) fn checkpoint(&mut self, cost: usize) -> Search<()> {
        self.run.effort.steps += 1;
        self.run.has_learnt = true;
        self.spend(cost)?;
        if self.is_out_of_fuel() { Err(Halt::Paused) } else { Ok(()) }
    }

    fn work_out_with_agenda<K: Key, V: Copy + Send + 'static, F>(
        &mut self,
        key: &K,
        solve: F,
    ) -> Search<V>
    where
        F: Fn(&mut Self, &K) -> Search<V> + Copy + 'static,
    {
        loop {
            self.clear_agenda()?;
            match self.work_out(key.clone(), solve) {
                Err(Halt::Paused) if !self.is_out_of_fuel() => {}
                result => return result,
            }
        }
    }

    fn clear_agenda(&mut self) -> Search<()> {
        while let Some(subproblem) = self.run.effort.agenda.pop() {
            let place = self.run.effort.agenda.len();
            let result = subproblem(self);
            if self.run.effort.agenda.len() > place {
                // It waits under the deeper subproblem that it has just met.
                self.run.effort.agenda.insert(place, subproblem);
                self.run.has_learnt = true;
                self.spend(DEPTH_CAP as usize)?;
            }
            match result {
                Err(Halt::Paused) if !self.is_out_of_fuel() => {}
                result => result?,
            }
        }
        Ok(())
    }

    fn is_out_of_fuel(&self) -> bool {
        self.run.fuel == Some(0)
    }

    /// An estimate of what the waiting subproblems hold.
    pub(super) fn agenda_bytes(&self) -> usize {
        self.run.effort.agenda.len() * 256
    }
}
