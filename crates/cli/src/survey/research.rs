//! What a survey can look for at one budget, beyond each game's own outcome.

use std::sync::{Mutex, MutexGuard};

use hackenbid_core::{Budget, Engine, Halt, Position};
use hackenbid_query::tables::{Classes, Placed};

/// A study is shared by all the cores, which do the searching, and is then given each game in order.
pub trait Study: Sync {
    fn columns(&self) -> &'static [&'static str];

    /// Does ahead of time what it can of the work for `cells`.
    fn prepare(&self, _: &Position, _: Budget, _: &mut Engine) -> Result<Notes, Halt> {
        Ok(None)
    }

    fn cells(
        &self,
        game: &Position,
        notes: Notes,
        engine: &mut Engine,
    ) -> Result<Vec<String>, Halt>;

    /// What was found, and how sure that is.
    fn summary(&self) -> String;
}

/// What a study found out ahead of time, where that was decided.
pub type Notes = Option<bool>;

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("a panic on any core ends the survey")
}

/// The classes, and how many of them could not be told from an earlier one.
pub struct Grouping(Mutex<(Classes, usize)>);

impl Grouping {
    pub fn new(total: Budget) -> Self {
        Self(Mutex::new((Classes::new(total), 0)))
    }
}

impl Study for Grouping {
    fn columns(&self) -> &'static [&'static str] {
        &["class", "perhaps_equal_to"]
    }

    fn cells(&self, game: &Position, _: Notes, engine: &mut Engine) -> Result<Vec<String>, Halt> {
        let (classes, doubtful) = &mut *lock(&self.0);
        let Placed { class, undecided } = classes.place(game, engine)?;
        *doubtful += usize::from(!undecided.is_empty());
        let undecided: Vec<_> = undecided.iter().map(|class| (class + 1).to_string()).collect();
        Ok(vec![(class + 1).to_string(), undecided.join(" ")])
    }

    fn summary(&self) -> String {
        let (classes, doubtful) = &*lock(&self.0);
        match classes.count() {
            count if *doubtful == 0 => format!("{count} classes of equal games."),
            count => format!(
                "at most {count} classes of equal games; {doubtful} of them could not be told from an earlier one."
            ),
        }
    }
}

pub struct InverseSearch {
    target: Position,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    found: Vec<Position>,
    ruled_out: usize,
    undecided: usize,
}

impl InverseSearch {
    pub fn new(target: Position) -> Self {
        Self { target, tally: Mutex::default() }
    }
}

impl Study for InverseSearch {
    fn columns(&self) -> &'static [&'static str] {
        &["is_inverse"]
    }

    fn prepare(&self, game: &Position, total: Budget, engine: &mut Engine) -> Result<Notes, Halt> {
        engine.equal_at_auction(&self.target.plus(game), &Position::default(), total)
    }

    fn cells(&self, game: &Position, cancels: Notes, _: &mut Engine) -> Result<Vec<String>, Halt> {
        let tally = &mut *lock(&self.tally);
        match cancels {
            Some(true) => tally.found.push(game.clone()),
            Some(false) => tally.ruled_out += 1,
            None => tally.undecided += 1,
        }
        Ok(vec![
            cancels.map_or("undecided", |cancels| if cancels { "yes" } else { "no" }).to_owned(),
        ])
    }

    fn summary(&self) -> String {
        let (target, Tally { found, ruled_out, undecided }) = (&self.target, &*lock(&self.tally));
        match found.first() {
            Some(first) => format!(
                "{target} has the inverse {first} ({} found, {ruled_out} ruled out, {undecided} undecided).",
                found.len()
            ),
            None => format!(
                "no inverse of {target} was found ({ruled_out} ruled out, {undecided} undecided). Other games were not tried."
            ),
        }
    }
}
