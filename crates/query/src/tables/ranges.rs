//! A table's parameters, the values that each runs through, and so where each cell is.

use hackenbid_core::reading::read_count;
use serde::{Deserialize, Serialize};

use super::MOST_CELLS;
use crate::{Refusal, RefusalKind, words};

/// The parameter that is the total budget.
pub const TOTAL: &str = "tb";
const MOST_PARAMETERS: usize = 8;
/// Every whole number up to this is exact in JavaScript.
const LARGEST: i64 = 1_000_000_000_000_000;

/// Both ends are included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Range {
    pub name: String,
    pub first: i64,
    pub last: i64,
}

impl Range {
    pub fn read(name: &str, first: &str, last: &str) -> Result<Self, Refusal> {
        let name = name.trim();
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_')
            && name.chars().count() <= 40
            && !["for", "if", "in"].contains(&name);
        if !is_name {
            return Err(Refusal::new(
                RefusalKind::Syntax,
                "A parameter’s name is one word, such as n.",
            ));
        }
        let end = |text: &str| {
            let text = text.trim().replace('−', "-");
            let (sign, digits) = text.strip_prefix('-').map_or((1, &*text), |digits| (-1, digits));
            match read_count(digits).map(i64::try_from) {
                None => Err(Refusal::invalid(format!(
                    "Each end of the range of {name} must be a whole number."
                ))),
                Some(Ok(size @ ..=LARGEST)) => Ok(sign * size),
                Some(_) => Err(Refusal::limit(format!("The limit for {name} is 10^15."))),
            }
        };
        let (first, last) = (end(first)?, end(last)?);
        if first > last {
            return Err(Refusal::invalid(format!(
                "The range of {name} runs backwards, from {first} to {last}."
            )));
        }
        if name == TOTAL && first < 0 {
            return Err(Refusal::invalid("A total budget cannot be negative."));
        }
        Ok(Self { name: name.into(), first, last })
    }

    pub fn count(&self) -> u64 {
        self.last.abs_diff(self.first) + 1
    }
}

/// Reads `n:0..6,tb:0..4`, and its likely variants such as `n = 0 to 6; tb = 0-4`.
pub fn read_ranges(text: &str) -> Result<Vec<Range>, Refusal> {
    let (text, mut items) = (text.replace(';', ","), Vec::<String>::new());
    // A comma that no name follows is inside a number.
    for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        match items.last_mut().filter(|_| !part.starts_with(char::is_alphabetic)) {
            Some(item) => *item += &format!(",{part}"),
            None => items.push(part.into()),
        }
    }
    let read = |item: &String| {
        let unreadable = || {
            Refusal::new(RefusalKind::Syntax, "Write each range as n:0..6, with commas between.")
        };
        let (name, ends) = [" in ", " from ", ":", "="]
            .iter()
            .find_map(|sign| item.split_once(sign))
            .ok_or_else(unreadable)?;
        let ends = ends.trim();
        // A dash at the very start is a minus sign.
        let split = |to: &&str| {
            ends.match_indices(to)
                .find(|&(at, _)| at > 0)
                .map(|(at, to)| (&ends[..at], &ends[at + to.len()..]))
        };
        let (first, last) = ["..=", "...", "..", "…", "to", "–", "-", ":"]
            .iter()
            .find_map(split)
            .unwrap_or((ends, ends));
        Range::read(name, first, last)
    };
    items.iter().map(read).collect()
}

pub fn write_ranges(ranges: &[Range]) -> String {
    let range = |Range { name, first, last }: &Range| format!("{name}:{first}..{last}");
    ranges.iter().map(range).collect::<Vec<_>>().join(",")
}

/// The cells of a table, in order: each listed game, and for it each range, the last changing fastest.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    games: usize,
    pub ranges: Vec<Range>,
}

impl Shape {
    /// A position with parameters counts as one game.
    pub fn new(games: usize, ranges: &[Range]) -> Result<Self, Refusal> {
        if ranges.len() > MOST_PARAMETERS {
            return Err(Refusal::limit(format!(
                "The limit for a table is {MOST_PARAMETERS} parameters."
            )));
        }
        let is_repeat = |&(index, range): &(usize, &Range)| {
            ranges[..index].iter().any(|earlier| earlier.name == range.name)
        };
        if let Some((_, range)) = ranges.iter().enumerate().find(is_repeat) {
            return Err(Refusal::invalid(format!("The parameter {} has two ranges.", range.name)));
        }
        let cells = ranges
            .iter()
            .try_fold(games.max(1) as u64, |cells, range| cells.checked_mul(range.count()));
        if cells.is_none_or(|cells| cells > MOST_CELLS as u64) {
            let asked = cells.map_or("more".into(), words::grouped);
            return Err(Refusal::limit(format!(
                "The limit for a table is {} cells, and this has {asked}.",
                words::grouped(MOST_CELLS as u64)
            )));
        }
        Ok(Self { games, ranges: ranges.to_vec() })
    }

    pub fn cells(&self) -> usize {
        self.games * self.stride(None)
    }

    /// How many cells on the next value of this range is, or the next listed game.
    pub fn stride(&self, range: Option<usize>) -> usize {
        self.ranges[range.map_or(0, |range| range + 1)..]
            .iter()
            .map(|range| range.count() as usize)
            .product()
    }

    /// Which of the listed games a cell is for.
    pub fn game(&self, cell: usize) -> usize {
        cell / self.stride(None)
    }

    /// The value of each parameter at a cell.
    pub fn at(&self, cell: usize) -> Vec<i64> {
        let value = |(index, range): (usize, &Range)| {
            range.first + (cell / self.stride(Some(index)) % range.count() as usize) as i64
        };
        self.ranges.iter().enumerate().map(value).collect()
    }

    /// Such as "m = 2, n = 5".
    pub fn describe(&self, cell: usize) -> String {
        let values = self.ranges.iter().zip(self.at(cell));
        values
            .map(|(range, value)| format!("{} = {value}", range.name))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn names(&self) -> Vec<&str> {
        self.ranges.iter().map(|range| range.name.as_str()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_read_the_same_however_they_are_typed() {
        for typed in [
            "n:-2..1000,tb:0..4",
            " n = −2 to 1,000; tb = 0-4 ",
            "n in -2..=1000, tb: 0…4,",
            "n:-2–1000,tb:0...4",
        ] {
            assert_eq!(write_ranges(&read_ranges(typed).unwrap()), "n:-2..1000,tb:0..4", "{typed}");
        }
        for (typed, cause) in [
            ("n", "Write each"),
            ("n:3..1", "backwards"),
            ("n:0..1.5", "whole"),
            ("tb:-1..1", "negative"),
            ("n:0..99999999999999999999999", "limit"),
        ] {
            assert!(read_ranges(typed).unwrap_err().message.contains(cause), "{typed}");
        }
    }
}
