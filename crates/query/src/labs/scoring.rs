//! Bidding Cumulative Subtraction.

use hackenbid_labs::number::read_count;
use hackenbid_labs::scoring::{Table, Takes};
use hackenbid_labs::{Error, Result, limits};
use serde::{Deserialize, Serialize};

use super::Holding;
use crate::Count;
use crate::answers::Sides;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoringAnswer {
    /// By heap from 0, and then by the marker's holder.
    pub rows: Vec<Sides<Scores>>,
    pub period: Option<Period>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// By Left's chips, from 0.
    pub scores: Vec<i64>,
    /// The numbers of chips at which it matters who bids first.
    pub order_matters: Vec<usize>,
}

/// From heap `start` on, adding `length` to the heap changes no score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Period {
    pub length: usize,
    pub start: usize,
}

pub(super) fn heap(size: &Count) -> Result<u64> {
    read_count(size.text(), "The heap")
}

pub(super) fn row(table: &Table, heap: u64) -> Sides<Scores> {
    Sides::new(|marker| Scores {
        scores: table.scores(heap, marker),
        order_matters: table.order_matters(heap, marker),
    })
}

pub(super) fn table(takes: &str, up_to: &Count, total: &Count) -> Result<ScoringAnswer> {
    let (last, total) = (heap(up_to)?, total.budget()?);
    if last.saturating_add(1).saturating_mul(2 * total.chips() + 2) > limits::LISTED_SCORES {
        return Err(Error::limit(format!(
            "The limit is {} scores in a listed table.",
            limits::LISTED_SCORES
        )));
    }
    let table = Table::new(&Takes::read(takes)?, last, total)?;
    Ok(ScoringAnswer {
        rows: (0..=last).map(|heap| row(&table, heap)).collect(),
        period: table.period.map(|found| Period { length: found.length, start: found.start }),
    })
}

/// Left bids first and openly. `Partition::settle` then pays for the auction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoringPlay {
    /// Right's best answer to each bid of Left's, from 0.
    pub replies: Vec<u64>,
    /// The best take for a player who has just won the auction and paid, leaving this holding.
    pub take: Sides<u64>,
}

pub(super) fn play(takes: &str, size: &Count, held: Holding) -> Result<ScoringPlay> {
    let (heap, partition) = (heap(size)?, held.partition()?);
    let table = Table::new(&Takes::read(takes)?, heap, partition.total())?;
    let play = table.play(heap, partition).ok_or_else(|| Error::invalid("The game is over."))?;
    let [left, right] = play.takes;
    Ok(ScoringPlay { replies: play.replies, take: Sides { left, right } })
}
