//! Memoised recursion that can pause, and that never overflows the call stack.
//!
//! A search has *fuel*, and pauses when that runs out. To resume, it is started again from the top:
//! everything that it finished is in the tables, so it soon gets back to where it was.
//!
//! A subproblem met too deep in the call stack is *deferred*: the search unwinds, solves that
//! subproblem from the top of the stack, and starts again.

use std::any::{Any, TypeId};
use std::mem;
use std::ops::ControlFlow;

use super::memo::Memo;
use super::stored::Stored;
use super::{Engine, Key};
use crate::{Error, Position, ThresholdBounds};

/// The most memoised calls on the stack at once. A browser gives a worker about 500 KB of stack.
const DEPTH_CAP: u32 = 120;
/// A comparison that takes fewer steps than this is cached only briefly.
const QUICK_STEPS: u64 = 512;

/// Why a search stopped short of its answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[doc(alias = "SearchError")]
pub enum Halt {
    /// The fuel given to [`Engine::within`] ran out. Ask again to go on.
    #[error("The search is paused.")]
    Paused,
    /// The question was refused.
    #[error(transparent)]
    Refused(#[from] Error),
}

/// The result of work that may be paused or refused. Either is passed straight up with `?`.
pub(crate) type Search<T> = Result<T, Halt>;

/// The result of a memoised function.
pub(crate) trait Answer: Copy + Send + 'static {}

impl<V: Copy + Send + 'static> Answer for V {}

/// A function that can be memoised.
pub(crate) trait Function<K, V>:
    Fn(&mut Engine, &K) -> Search<V> + Copy + Send + 'static
{
}

impl<K, V, F: Fn(&mut Engine, &K) -> Search<V> + Copy + Send + 'static> Function<K, V> for F {}

/// Finds the table in which a function's results are stored.
pub(crate) trait FindTable<M>: Fn(&mut Engine) -> &mut M + Copy + Send + 'static {}

impl<M, T: Fn(&mut Engine) -> &mut M + Copy + Send + 'static> FindTable<M> for T {}

type Subproblem = Box<dyn Fn(&mut Engine) -> Search<()> + Send>;

/// The progress of one question. Each paused question needs its own, and must be resumed on the
/// same engine.
#[derive(Default)]
#[doc(alias("Progress", "SearchState"))]
pub struct Effort {
    pub(super) steps: u64,
    deferred: Vec<Subproblem>,
    /// The heap bytes of the largest key that has been deferred.
    key_bytes: usize,
    /// The state of a paused loop or race, which cannot be rebuilt from the tables.
    saved_loop: Option<Box<dyn Any + Send>>,
    proved: Option<(Position, ThresholdBounds)>,
    pub(super) memory: super::memory::QuestionMemory,
}

impl Effort {
    /// The number of positions, sums and comparisons worked out so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What a paused [`Engine::thresholds`] has proved so far, if anything.
    ///
    /// ```
    /// # use hackenbid_core::{Effort, Engine, Halt, Player};
    /// let (position, mut effort) = ("domineering(6x6)".parse()?, Effort::default());
    /// let answer = Engine::new().within(&mut effort, 200_000, |e| e.thresholds(&position, 20.into()));
    /// assert_eq!(answer, Err(Halt::Paused));
    /// assert_eq!(effort.proved().unwrap().winner(20, Player::Left), Some(Player::Left));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proved(&self) -> Option<ThresholdBounds> {
        self.proved.as_ref().map(|&(_, bounds)| bounds)
    }
}

#[derive(Default)]
pub(super) struct RunState {
    pub effort: Effort,
    /// `None` outside `Engine::within`.
    pub fuel: Option<u64>,
    /// Whether anything new has been stored since the search resumed. Until then no fuel is spent,
    /// or getting back to where it paused could use up all the fuel.
    has_progressed: bool,
    depth: u32,
    /// What the functions on the stack have declared with `Engine::hold`.
    held_bytes: usize,
}

impl Engine {
    /// Asks a question with limited fuel, so that it may end in [`Halt::Paused`].
    ///
    /// Each call makes progress, however little fuel it has. A unit is roughly one table entry.
    ///
    /// ```
    /// # use hackenbid_core::{Effort, Engine, Halt};
    /// let (position, mut engine) = ("domineering(4x4)".parse()?, Engine::new());
    /// let mut effort = Effort::default();
    /// let value = loop {
    ///     match engine.within(&mut effort, 100, |engine| engine.evaluate(&position)) {
    ///         Err(Halt::Paused) => println!("{} steps so far", effort.steps()),
    ///         answer => break answer?,
    ///     }
    /// };
    /// assert_eq!(value.name, Engine::new().evaluate(&position)?.name);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("with_fuel", "pause"))]
    pub fn within<T>(
        &mut self,
        effort: &mut Effort,
        fuel: u64,
        question: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let run = RunState { effort: mem::take(effort), fuel: Some(fuel), ..RunState::default() };
        let outer = mem::replace(&mut self.run, run);
        let answer = question(self);
        *effort = mem::replace(&mut self.run, outer).effort;
        answer
    }

    /// Runs a public question, and retries it once if the tables were filled by earlier ones. No
    /// handles are held here, so this is the one place where the tables can be cleared.
    pub(crate) fn answer<T>(&mut self, question: impl Fn(&mut Self) -> Search<T>) -> Search<T> {
        if self.run.fuel.is_none() {
            self.run.effort = Effort::default();
        }
        loop {
            if self.sync_generation() {
                self.run.effort.deferred.clear();
                self.run.effort.saved_loop = None;
            }
            let answer = question(self);
            if !self.clear_if_full() {
                return answer;
            }
        }
    }

    /// Returns `solve(key)`, and stores it for next time. Each function has its own table, looked
    /// up by `key` alone, so `solve` must capture nothing.
    #[inline]
    pub(crate) fn memoised<K: Key, V: Answer, F: Function<K, V>>(
        &mut self,
        key: K,
        solve: F,
    ) -> Search<V> {
        self.memoised_in(|engine| engine.memos.table::<K, V>(TypeId::of::<F>()), key, solve)
    }

    /// Like `memoised`, for many keys. They are all looked up first, so that the cache misses
    /// overlap.
    pub(crate) fn memoised_each<K: Key, V: Answer, F: Function<K, V>>(
        &mut self,
        keys: &[K],
        solve: F,
    ) -> Search<Vec<V>> {
        let table = self.memos.table::<K, V>(TypeId::of::<F>());
        let known: Vec<_> = keys.iter().map(|key| table.get(key)).collect();
        let answers = known.into_iter().zip(keys);
        answers
            .map(|(known, key)| known.map_or_else(|| self.memoised(key.clone(), solve), Ok))
            .collect()
    }

    /// Like `memoised`, for whether one value or tree is at least another. A result that was quick
    /// to find may be forgotten again.
    #[inline]
    pub(crate) fn compared<G: Stored>(
        &mut self,
        pair: (G, G),
        solve: impl Function<(G, G), bool>,
    ) -> Search<bool> {
        if !(1..DEPTH_CAP).contains(&self.run.depth) {
            return self.memoised_in(|engine| &mut engine.memos.comparisons[G::ARENA], pair, solve);
        }
        if let Some(known) = self.memos.comparisons[G::ARENA].get(&pair) {
            return Ok(known);
        }
        let start = self.run.effort.steps;
        self.run.depth += 1;
        let solved = solve(self, &pair);
        self.run.depth -= 1;
        let (holds, comparisons) = (solved?, &mut self.memos.comparisons[G::ARENA]);
        if self.run.effort.steps - start < QUICK_STEPS {
            comparisons.insert_recent(&pair, holds);
            self.run.effort.steps += 1;
            return Ok(holds);
        }
        comparisons.insert(pair, holds);
        self.checkpoint(QUICK_STEPS as usize).map(|()| holds)
    }

    /// What the `memoised` call with this function has found for `key`, if it has been asked.
    pub(crate) fn memoised_result<K: Key, V: Answer, F: Function<K, V>>(
        &mut self,
        key: &K,
        _: F,
    ) -> Option<V> {
        self.memos.table::<K, V>(TypeId::of::<F>()).get(key)
    }

    /// Like `memoised`, with a table of the caller's own.
    #[inline]
    pub(crate) fn memoised_in<K: Key, V: Answer, M: Memo<K, V>, F: Function<K, V>>(
        &mut self,
        table: impl FindTable<M>,
        key: K,
        solve: F,
    ) -> Search<V> {
        const { assert!(size_of::<F>() == 0, "what a memoised function depends on goes in its key") };
        if let Some(known) = table(self).get(&key) {
            return Ok(known);
        }
        self.solve_or_defer(table, key, solve)
    }

    #[inline(never)]
    fn solve_or_defer<K: Key, V: Answer, M: Memo<K, V>>(
        &mut self,
        table: impl FindTable<M>,
        key: K,
        solve: impl Function<K, V>,
    ) -> Search<V> {
        match self.run.depth {
            0 => loop {
                self.solve_deferred()?;
                match self.solve_and_store(table, key.clone(), solve) {
                    Err(Halt::Paused) if !self.is_out_of_fuel() => {}
                    result => return result,
                }
            },
            1..DEPTH_CAP => self.solve_and_store(table, key, solve),
            _ => {
                self.run.effort.key_bytes = self.run.effort.key_bytes.max(key.heap_bytes());
                let later = move |engine: &mut Self| {
                    engine.solve_and_store(table, key.clone(), solve).map(drop)
                };
                self.run.effort.deferred.push(Box::new(later));
                Err(Halt::Paused)
            }
        }
    }

    fn solve_and_store<K: Key, V: Answer, M: Memo<K, V>>(
        &mut self,
        table: impl FindTable<M>,
        key: K,
        solve: impl Function<K, V>,
    ) -> Search<V> {
        let held_bytes = self.run.held_bytes;
        self.run.depth += 1;
        let solved = solve(self, &key);
        self.run.depth -= 1;
        self.run.held_bytes = held_bytes;
        let (answer, cost) = (solved?, 1 + key.heap_bytes() / 8);
        table(self).insert(key, answer);
        self.checkpoint(cost).map(|()| answer)
    }

    /// Runs a loop until `step` breaks. A step that continues says how much fuel it used. After a
    /// pause the loop resumes with its saved state. Only one state is saved, so the caller must
    /// reach this loop again before it starts any other.
    pub(crate) fn resumable<S: Send + 'static, T>(
        &mut self,
        start: impl FnOnce() -> S,
        step: impl Fn(&mut S) -> ControlFlow<T, usize>,
    ) -> Search<T> {
        let mut state: Box<S> = self.take_saved().unwrap_or_else(|| Box::new(start()));
        loop {
            let cost = match step(&mut state) {
                ControlFlow::Break(result) => return Ok(result),
                ControlFlow::Continue(cost) => cost,
            };
            if let Err(halt) = self.checkpoint(cost) {
                self.save(state);
                return Err(halt);
            }
        }
    }

    pub(super) fn save<S: Send + 'static>(&mut self, state: Box<S>) {
        self.run.effort.saved_loop = Some(state);
    }

    pub(super) fn take_saved<S: 'static>(&mut self) -> Option<Box<S>> {
        self.run.effort.saved_loop.take()?.downcast().ok()
    }

    /// Where the question keeps what it has proved about a position's thresholds.
    pub(crate) fn proved(&mut self) -> &mut Option<(Position, ThresholdBounds)> {
        &mut self.run.effort.proved
    }

    /// Runs a short search to its end, whatever fuel is left.
    pub(crate) fn without_pausing<T>(
        &mut self,
        search: impl FnOnce(&mut Self) -> Search<T>,
    ) -> Search<T> {
        let mut effort = Effort::default();
        self.within(&mut effort, u64::MAX, search)
    }

    /// Counts `levels` of recursion that is not memoised against the depth of the stack.
    pub(crate) fn deeper<T>(&mut self, levels: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        // At depth 0 the next memoised call must stay the one that solves deferred subproblems.
        let levels =
            if self.run.depth == 0 { 0 } else { levels.div_ceil(2).min(DEPTH_CAP as usize - 20) };
        self.run.depth += levels as u32;
        let found = search(self);
        self.run.depth -= levels as u32;
        found
    }

    /// Counts memory against the budget until the memoised function that calls this returns.
    #[inline]
    pub(crate) fn hold(&mut self, bytes: usize) {
        self.run.held_bytes += bytes;
    }

    /// Spends fuel on work that adds no table entry. It never pauses.
    #[inline]
    pub(crate) fn spend(&mut self, units: usize) -> Search<()> {
        if let Some(fuel) = self.run.fuel.as_mut().filter(|_| self.run.has_progressed) {
            *fuel = fuel.saturating_sub(units as u64);
        }
        self.check_memory_periodically(units)
    }

    /// Spends fuel after a result has been stored, and pauses if none is left. A search pauses only
    /// here, so every run makes progress.
    #[inline]
    pub(crate) fn checkpoint(&mut self, cost: usize) -> Search<()> {
        self.run.effort.steps += 1;
        self.run.has_progressed = true;
        self.spend(cost)?;
        if self.is_out_of_fuel() { Err(Halt::Paused) } else { Ok(()) }
    }

    fn solve_deferred(&mut self) -> Search<()> {
        while let Some(subproblem) = self.run.effort.deferred.pop() {
            let place = self.run.effort.deferred.len();
            let result = subproblem(self);
            if self.run.effort.deferred.len() > place {
                // It deferred a deeper subproblem, so it goes back on the stack below that one.
                self.run.effort.deferred.insert(place, subproblem);
                self.run.has_progressed = true;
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

    /// An estimate of the memory held by subproblems, both deferred and running.
    pub(super) fn working_bytes(&self) -> usize {
        let Effort { deferred, key_bytes, .. } = &self.run.effort;
        deferred.len().saturating_mul(256 + key_bytes).saturating_add(self.run.held_bytes)
    }
}
