//! A family of games, and its members.

use std::sync::Arc;

use hackenbid_core::reading::{Parametric, Reading};
use hackenbid_core::{Budget, Error, ErrorKind, Position};
use serde::{Deserialize, Serialize};

use super::{Listed, Range, Shape, TOTAL};
use crate::{Refusal, RefusalKind};

pub const MOST_CELLS: usize = 100_000;
/// In a claim or an operator, this stands for the member.
const MEMBER: &str = "G";
const MOST_NOTES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// A position with parameters.
    Position(String),
    Listed(Listed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    pub source: Source,
    pub ranges: Vec<Range>,
    /// The total budget, unless that has a range.
    pub total: Option<Budget>,
}

/// A family that has been read.
pub struct Members {
    pub shape: Shape,
    /// How doubtful text was read.
    pub note: Option<String>,
    games: Games,
    total: Option<Budget>,
}

enum Games {
    Parametric(Parametric),
    Listed(Vec<Arc<str>>),
}

impl Family {
    pub fn has_budget(&self) -> bool {
        self.total.is_some() || self.ranges.iter().any(|range| range.name == TOTAL)
    }

    pub fn members(&self) -> Result<Members, Refusal> {
        let (shape, mut notes) = (Shape::new(1, &self.ranges)?, Vec::new());
        if let Some(range) = self.ranges.iter().find(|range| range.name == TOTAL) {
            if self.total.is_some() {
                return Err(Refusal::invalid(
                    "Give the total budget once: by itself, or as the range of tb.",
                ));
            }
            Budget::new(range.last as u64)?;
        }
        let (games, shape) = match &self.source {
            Source::Position(text) => {
                let game = Parametric::read(text, &shape.names())?;
                if let Some((sign, at)) = game.sign() {
                    let message =
                        format!("A family is one position, but the “{sign}” compares two.");
                    return Err(Refusal {
                        at: Some(at),
                        ..Refusal::new(RefusalKind::Syntax, message)
                    });
                }
                check_readable(&game, &shape)?;
                notes.extend(game.note().map(str::to_owned));
                (Games::Parametric(game), shape)
            }
            Source::Listed(_) if shape.names().iter().any(|&name| name != TOTAL) => {
                return Err(Refusal::invalid(
                    "A list of games has no parameters, so only tb can have a range.",
                ));
            }
            Source::Listed(listed) => {
                let games = listed.games(MOST_CELLS, &mut |note| notes.push(note))?;
                let shape = Shape::new(games.len(), &self.ranges)?;
                (Games::Listed(games), shape)
            }
        };
        if let more @ 1.. = notes.len().saturating_sub(MOST_NOTES) {
            notes.splice(MOST_NOTES.., [format!("There are {more} more such notes.")]);
        }
        Ok(Members {
            shape,
            note: (!notes.is_empty()).then(|| notes.join(" ")),
            games,
            total: self.total,
        })
    }
}

/// A board is not read until its parameters have values, so a slip in it shows only then.
fn check_readable(text: &Parametric, shape: &Shape) -> Result<(), Error> {
    let fault =
        |cell| text.at(&shape.at(cell)).err().filter(|error| error.kind() == ErrorKind::Syntax);
    fault(0).and_then(|_| fault(shape.cells() - 1)).map_or(Ok(()), Err)
}

impl Members {
    pub fn position(&self, cell: usize) -> Result<Position, Error> {
        match &self.games {
            Games::Parametric(game) => Ok(game.at(&self.shape.at(cell))?.position),
            Games::Listed(games) => games[self.shape.game(cell)].parse(),
        }
    }

    /// The cell's game as it is listed, unless the family is a position with parameters.
    pub fn listed(&self, cell: usize) -> Option<&str> {
        let Games::Listed(games) = &self.games else { return None };
        games.get(self.shape.game(cell)).map(|game| &**game)
    }

    pub fn total(&self, cell: usize) -> Option<Budget> {
        let index = self.shape.names().iter().position(|&name| name == TOTAL);
        index.map_or(self.total, |index| Budget::new(self.shape.at(cell)[index] as u64).ok())
    }

    /// Reads a line that may use the family's definitions and parameters, and `G` for its member. A
    /// position with parameters gives the same result at every cell.
    pub fn line(&self, line: &str, cell: usize) -> Result<Parametric, Refusal> {
        let (names, listed) = (self.shape.names(), self.listed(cell));
        let listed = listed.map(|text| Parametric::read(text, &[])).transpose()?;
        let game = match (&self.games, &listed) {
            (Games::Parametric(game), _) | (_, Some(game)) => game,
            _ => return Err(Refusal::invalid("There are no positions.")),
        };
        let is_own = game.defines(MEMBER) || names.contains(&MEMBER);
        let member = if is_own { MEMBER.into() } else { format!("({})", game.last_line()) };
        let line = with_member(line, &member)?;
        // An offset into the joined text would mean nothing to the user.
        let unplaced = |error: Error| Refusal { at: None, ..error.into() };
        let line =
            Parametric::read_claim(&(game.definitions() + &line), &names).map_err(unplaced)?;
        check_readable(&line, &self.shape).map_err(unplaced)?;
        Ok(line)
    }

    /// What a `line` says at a cell.
    pub fn reading(&self, line: &Parametric, cell: usize) -> Result<Reading, Error> {
        line.at(&self.shape.at(cell))
    }
}

/// Replaces each `G` that stands as a game. One inside a board, as in `hackenbush(LG)`, touches a
/// letter or follows the board's name.
fn with_member(line: &str, member: &str) -> Result<String, Refusal> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (mut joined, mut copied) = (String::new(), 0);
    for (at, _) in line.match_indices(MEMBER) {
        let (before, after) = (&line[..at], &line[at + MEMBER.len()..]);
        let is_board = ["hackenbush(", "toppling("].iter().any(|name| before.ends_with(name));
        if !before.ends_with(is_in_word) && !after.starts_with(is_in_word) && !is_board {
            joined.extend([&line[copied..at], member]);
            copied = at + MEMBER.len();
        }
        if joined.len() > hackenbid_core::limits::TEXT_BYTES {
            return Err(Refusal::limit("With G written out, this is past the limit of 1 MB."));
        }
    }
    Ok(joined + &line[copied..])
}
