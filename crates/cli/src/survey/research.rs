//! What a survey can look for at one budget, beyond each game's own outcome.

use std::collections::HashMap;

use hackenbid_core::{Budget, Engine, Halt, Position, Thresholds};

pub trait Study {
    fn columns(&self) -> &'static [&'static str];
    fn cells(
        &mut self,
        game: &Position,
        total: Budget,
        engine: &mut Engine,
    ) -> Result<Vec<String>, Halt>;
    /// What was found, and how sure that is.
    fn summary(&self) -> String;
}

/// Equal games have equal outcomes beside each of these, which saves most comparisons.
const PROBES: [&str; 6] = ["0", "*", "1", "-1", "{1|-1}", "*2"];

#[derive(Default)]
pub struct Classes {
    /// The first member and the number of each class, by its outcomes beside the probes.
    leaders: HashMap<Vec<Thresholds>, Vec<(Position, usize)>>,
    count: usize,
    doubtful: usize,
}

impl Study for Classes {
    fn columns(&self) -> &'static [&'static str] {
        &["class", "perhaps_equal_to"]
    }

    fn cells(
        &mut self,
        game: &Position,
        total: Budget,
        engine: &mut Engine,
    ) -> Result<Vec<String>, Halt> {
        let outcomes = PROBES
            .iter()
            .map(|probe| engine.thresholds(&game.plus(&probe.parse()?), total))
            .collect::<Result<_, _>>()?;
        let (leaders, mut undecided) = (self.leaders.entry(outcomes).or_default(), Vec::new());
        for (leader, class) in leaders.iter() {
            match engine.equal_at_auction(game, leader, total)? {
                Some(true) => return Ok(vec![class.to_string(), String::new()]),
                Some(false) => {}
                None => undecided.push(class.to_string()),
            }
        }
        (self.count, self.doubtful) =
            (self.count + 1, self.doubtful + usize::from(!undecided.is_empty()));
        leaders.push((game.clone(), self.count));
        Ok(vec![self.count.to_string(), undecided.join(" ")])
    }

    fn summary(&self) -> String {
        match self.doubtful {
            0 => format!("{} classes of equal games.", self.count),
            doubtful => format!(
                "at most {} classes of equal games; {doubtful} of them could not be told from an earlier one.",
                self.count
            ),
        }
    }
}

pub struct InverseSearch {
    target: Position,
    found: Vec<Position>,
    ruled_out: usize,
    undecided: usize,
}

impl InverseSearch {
    pub fn new(target: Position) -> Self {
        Self { target, found: Vec::new(), ruled_out: 0, undecided: 0 }
    }
}

impl Study for InverseSearch {
    fn columns(&self) -> &'static [&'static str] {
        &["is_inverse"]
    }

    fn cells(
        &mut self,
        game: &Position,
        total: Budget,
        engine: &mut Engine,
    ) -> Result<Vec<String>, Halt> {
        let cancels =
            engine.equal_at_auction(&self.target.plus(game), &Position::default(), total)?;
        match cancels {
            Some(true) => self.found.push(game.clone()),
            Some(false) => self.ruled_out += 1,
            None => self.undecided += 1,
        }
        Ok(vec![
            cancels.map_or("undecided", |cancels| if cancels { "yes" } else { "no" }).to_owned(),
        ])
    }

    fn summary(&self) -> String {
        let Self { target, found, ruled_out, undecided } = self;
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
