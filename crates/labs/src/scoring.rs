//! Bidding Cumulative Subtraction (Rai, Larsson and Patel).
//!
//! The auction's winner must take from the heap, and scores what is taken. The marker's holder wins
//! a tie and passes it on. A score is Left's total minus Right's, when she bids first and openly.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hackenbid_core::Player::{Left, Right};
use hackenbid_core::{Budget, Partition, Player};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};

use crate::limits::{self, HEAP, SCORES, TAKE, Work};
use crate::number::read_count;
use crate::text::tidy;
use crate::{Error, Result};

/// The most steps spent looking for a period, beyond the heap that was asked for.
const PERIOD_SEARCH: usize = 50_000_000;

/// The amounts that may be taken, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Takes(Vec<usize>);

impl Takes {
    pub fn new(amounts: impl IntoIterator<Item = u64>) -> Result<Self> {
        let amounts: BTreeSet<u64> = amounts.into_iter().collect();
        if amounts.first().is_none_or(|&least| least == 0) {
            return Err(Error::invalid("List the amounts that may be taken, each 1 or more."));
        }
        if amounts.last() > Some(&TAKE) {
            return Err(Error::limit(format!("The limit for an amount taken is {TAKE}.")));
        }
        Ok(Self(amounts.into_iter().map(|amount| amount as usize).collect()))
    }

    /// Reads `1, 3, 4` or `{1 3 4}`.
    pub fn read(text: &str) -> Result<Self> {
        let text = tidy(text)?;
        let words =
            text.split(|symbol: char| symbol.is_whitespace() || ",;{}[]()".contains(symbol));
        let amounts =
            words.filter(|word| !word.is_empty()).map(|word| read_count(word, "An amount taken"));
        Self::new(amounts.collect::<Result<Vec<_>>>()?)
    }

    /// What may be taken from this heap. Play ends when there is nothing.
    pub fn allowed(&self, heap: u64) -> impl Iterator<Item = u64> {
        self.0.iter().map(|&take| take as u64).take_while(move |&take| take <= heap)
    }

    fn greatest(&self) -> usize {
        self.0[self.0.len() - 1]
    }
}

/// From heap `start` on, adding `length` to the heap changes no score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Period {
    pub length: usize,
    pub start: usize,
}

/// For each of Left's numbers of chips: the scores when she holds the marker, and when Right does.
type Row = [Vec<i32>; 2];

pub struct ScoreTable {
    takes: Takes,
    total: usize,
    rows: Vec<Row>,
    /// The least period, if one was proved.
    pub period: Option<Period>,
}

/// The scores at one heap, with one player holding the marker.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// By Left's chips, from 0.
    pub by_chips: Vec<i64>,
    /// The numbers of chips at which it matters who bids first.
    pub order_matters: Vec<usize>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreListing {
    /// By heap from 0, and then by the marker's holder.
    pub rows: Vec<[Scores; 2]>,
    pub period: Option<Period>,
}

/// The scores for every heap up to `last`.
pub fn list(takes: &Takes, last: u64, total: Budget) -> Result<ScoreListing> {
    let table = ScoreTable::new(takes, last, total)?;
    Ok(ScoreListing { rows: (0..=last).map(|heap| table.at(heap)).collect(), period: table.period })
}

/// Best play at one heap and partition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play {
    /// The score that each bid of Left's secures.
    pub secures: Vec<i64>,
    /// Right's best answer to each bid of Left's.
    pub replies: Vec<u64>,
    /// What Left would take, and what Right would, having won the auction and paid to leave this partition.
    pub takes: [u64; 2],
}

fn side(marker: Player) -> usize {
    marker.pick(0, 1)
}

impl ScoreTable {
    /// The table can then be asked about any heap up to `heap`.
    pub fn new(takes: &Takes, heap: u64, total: Budget) -> Result<Self> {
        if heap > HEAP {
            return Err(Error::limit("The limit for the heap is 1,000,000,000,000."));
        }
        let total = limits::tabulated(total)?;
        let mut table = Self { takes: takes.clone(), total, rows: Vec::new(), period: None };
        let mut work = Work::new("No period has appeared yet. Try a smaller heap or fewer chips.");
        let steps = (total + 1) * (total + 4 * takes.0.len()) + takes.greatest() + 200;
        let (mut hashes, mut seen, mut spare) = (Vec::new(), FxHashMap::default(), PERIOD_SEARCH);
        while table.period.is_none() {
            let next = table.rows.len();
            let scores = 2 * (total + 1).max(10) * next;
            if next as u64 <= heap {
                work.spend(steps, 6)?;
                limits::check(scores, SCORES, "scores in a table that has shown no period")?;
            } else if spare >= steps && scores <= SCORES {
                spare -= steps;
            } else {
                break;
            }
            table.rows.push(table.row(next));
            hashes.push(FxBuildHasher.hash_one(&table.rows[next]));
            // A row depends only on as many earlier rows as the greatest take. If such a window of
            // rows recurs, so does all that follows. Hashes find the candidates.
            let Some(oldest) = next.checked_sub(takes.greatest()) else { continue };
            let window = FxBuildHasher.hash_one(&hashes[oldest + 1..]);
            if let Some(earlier) = seen.insert(window, next) {
                table.period = table.proved_period(earlier, next);
            }
        }
        Ok(table)
    }

    fn proved_period(&self, earlier: usize, later: usize) -> Option<Period> {
        let length = later - earlier;
        let repeats = |&heap: &usize| self.rows[heap] == self.rows[heap + length];
        let start = (0..=earlier).rev().take_while(repeats).last()?;
        (earlier + 1 - start >= self.takes.greatest()).then_some(Period { length, start })
    }

    fn row(&self, heap: usize) -> Row {
        let heap = heap as u64;
        if self.takes.allowed(heap).next().is_none() {
            return [(); 2].map(|()| vec![0; self.total + 1]);
        }
        let after = self.after_auction(heap);
        Player::BOTH.map(|marker| {
            let best =
                |chips| after.guarantees(chips, marker).into_iter().max().unwrap_or(0) as i32;
            (0..=self.total).map(best).collect()
        })
    }

    /// The mover's best take, and the score that it leads to.
    fn best_take(&self, heap: u64, chips: usize, marker: Player, mover: Player) -> (u64, i64) {
        let sign = mover.pick(1, -1);
        let score = |take: u64| sign * take as i64 + self.score(heap - take, chips, marker);
        let results = self.takes.allowed(heap).map(|take| (take, score(take)));
        results.max_by_key(|&(_, score)| sign * score).unwrap_or((0, 0))
    }

    fn after_auction(&self, heap: u64) -> AfterAuction {
        AfterAuction(Player::BOTH.map(|mover| {
            Player::BOTH.map(|marker| {
                (0..=self.total).map(|chips| self.best_take(heap, chips, marker, mover).1).collect()
            })
        }))
    }

    fn score(&self, heap: u64, chips: usize, marker: Player) -> i64 {
        let row = match self.period {
            Some(Period { length, start }) if heap > start as u64 => {
                start + ((heap - start as u64) % length as u64) as usize
            }
            _ => heap as usize,
        };
        self.rows[row][side(marker)][chips].into()
    }

    /// The scores when Left has the marker, and when Right has it.
    pub fn at(&self, heap: u64) -> [Scores; 2] {
        Player::BOTH.map(|marker| Scores {
            by_chips: self.scores(heap, marker),
            order_matters: self.order_matters(heap, marker),
        })
    }

    /// The scores for Left's chips from 0 to the total.
    pub fn scores(&self, heap: u64, marker: Player) -> Vec<i64> {
        (0..=self.total).map(|chips| self.score(heap, chips, marker)).collect()
    }

    /// The numbers of chips at which the score would differ if Right always had to bid first.
    /// That game is this one with the players exchanged.
    pub fn order_matters(&self, heap: u64, marker: Player) -> Vec<usize> {
        let mirrored = |chips| -self.score(heap, self.total - chips, marker.opponent());
        (0..=self.total)
            .filter(|&chips| self.score(heap, chips, marker) != mirrored(chips))
            .collect()
    }

    /// `None` if the game is over.
    pub fn play(&self, heap: u64, held: Partition) -> Option<Play> {
        self.takes.allowed(heap).next()?;
        let (chips, marker, after) =
            (held.chips(Left) as usize, held.marker(), self.after_auction(heap));
        let reply = |left| {
            (0..=self.total - chips).min_by_key(|&right| after.score(chips, marker, left, right))
        };
        Some(Play {
            secures: after.guarantees(chips, marker),
            replies: (0..=chips).filter_map(reply).map(|bid| bid as u64).collect(),
            takes: Player::BOTH.map(|mover| self.best_take(heap, chips, marker, mover).0),
        })
    }
}

/// The score once the auction is paid for: by its winner, the marker's holder and Left's chips.
struct AfterAuction([[Vec<i64>; 2]; 2]);

impl AfterAuction {
    fn score(&self, chips: usize, marker: Player, left: usize, right: usize) -> i64 {
        let (winner, marker) = match left.cmp(&right) {
            std::cmp::Ordering::Greater => (Left, marker),
            std::cmp::Ordering::Equal => (marker, marker.opponent()),
            std::cmp::Ordering::Less => (Right, marker),
        };
        self.0[side(winner)][side(marker)][winner.pick(chips - left, chips + right)]
    }

    /// What each of Left's bids secures. Right can go under it, match it or go over it.
    fn guarantees(&self, chips: usize, marker: Player) -> Vec<i64> {
        let his = self.0[0][0].len() - 1 - chips;
        let (mut guarantees, mut over) = (vec![i64::MAX; chips + 1], i64::MAX);
        for bid in (0..=chips.max(his)).rev() {
            if bid <= chips {
                let against = |reply| self.score(chips, marker, bid, reply);
                guarantees[bid] = over.min(against(0)).min(against(bid.min(his)));
            }
            if (1..=his).contains(&bid) {
                over = over.min(self.score(chips, marker, 0, bid));
            }
        }
        guarantees
    }
}
