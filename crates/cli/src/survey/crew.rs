//! Spreading a list of games over every core, and hearing the results in order.

use std::num::NonZero;
use std::sync::mpsc;
use std::thread;

use hackenbid_core::{Engine, ErrorKind, Halt, Position};

/// How far a core may run ahead of the row being written.
const LEAD: usize = 256;

/// An engine for each core. Each always gets the same games, so what it learnt at one budget
/// serves at the next.
pub struct Crew(Vec<Engine>);

impl Crew {
    /// They share the memory between them.
    pub fn new(megabytes: usize) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self((0..cores).map(|_| Engine::with_memory(megabytes / cores)).collect())
    }

    /// Calls `report` with each game and what `examine` found, or `None` where a share of the
    /// memory may not have been enough. The crew then stands down, to leave all of it to the caller.
    pub fn run<T: Send, E>(
        &mut self,
        games: &[Position],
        examine: impl Fn(&Position, &mut Engine) -> Result<T, Halt> + Sync,
        mut report: impl FnMut(&Position, Option<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (size, examine) = (self.0.len(), &examine);
        let done = thread::scope(|scope| {
            let start = |(first, engine): (usize, _)| {
                let engine: &mut Engine = engine;
                let (sender, results) = mpsc::sync_channel(LEAD);
                let share = games.iter().skip(first).step_by(size);
                scope.spawn(move || {
                    share
                        .map(|game| examine(game, engine))
                        .try_for_each(|found| sender.send(found).ok())
                });
                results
            };
            let results: Vec<_> = self.0.iter_mut().enumerate().map(start).collect();
            let mut done = 0;
            for (game, results) in games.iter().zip(results.iter().cycle()) {
                match results.recv() {
                    Ok(Ok(found)) => report(game, Some(found))?,
                    Ok(Err(Halt::Refused(error))) if error.kind() != ErrorKind::Limit => {
                        report(game, None)?
                    }
                    _ => break,
                }
                done += 1;
            }
            Ok(done)
        })?;
        if done < games.len() {
            self.0.clear();
        }
        games[done..].iter().try_for_each(|game| report(game, None))
    }
}
