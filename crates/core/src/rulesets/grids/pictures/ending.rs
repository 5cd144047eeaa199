//! Proving from its picture rules that a game ends, on every board.
//!
//! A *measure* is the number of cells that hold some kinds, or the sum of their rows or columns. If
//! no move raises a measure, then the moves that lower it can be made only so often. They are set
//! aside, and another measure is sought for the rest.

use super::super::cells::Step;
use super::pattern::{Kinds, Pattern, Spot, each_kind};

/// The most spots that are weighed in looking for a proof.
const MOST_WORK: usize = 20_000_000;

/// What a cell adds to a measure: 1, or its row, or its column.
const WEIGHTS: [fn(Step) -> isize; 3] = [|_| 1, |(row, _)| row, |(_, column)| column];

pub(super) fn is_sure_to_end(patterns: &[Pattern], symbols: usize) -> bool {
    let mut sets: Vec<Kinds> = (1..1 << (symbols + 1)).map(|set: Kinds| set << 1).collect();
    sets.sort_by_key(|set| set.count_ones());
    let (mut rest, mut work) = (Vec::from_iter(patterns), 0);
    loop {
        let before = rest.len();
        for &kinds in &sets {
            work += rest.iter().map(|pattern| 4 * pattern.spots.len()).sum::<usize>();
            if rest.is_empty() || work > MOST_WORK {
                return rest.is_empty();
            }
            set_aside(&mut rest, kinds);
        }
        if rest.len() == before {
            return false;
        }
    }
}

fn set_aside(rest: &mut Vec<&Pattern>, kinds: Kinds) {
    for (index, weight) in WEIGHTS.into_iter().enumerate() {
        // Rows are counted from the anchor, so their sum means something only if the count is kept.
        let keeps_count = |pattern: &&Pattern| {
            [1, -1].into_iter().all(|sign| greatest_rise(pattern, kinds, |_| sign) == 0)
        };
        if index == 1 && !rest.iter().all(keeps_count) {
            return;
        }
        for sign in [1, -1] {
            let rise =
                |pattern: &Pattern| greatest_rise(pattern, kinds, |step| sign * weight(step));
            if rest.iter().all(|pattern| rise(pattern) <= 0) {
                rest.retain(|pattern| rise(pattern) == 0);
            }
        }
    }
}

fn greatest_rise(pattern: &Pattern, kinds: Kinds, weight: impl Fn(Step) -> isize) -> isize {
    let counts = |kind: usize| isize::from(kinds >> kind & 1 == 1);
    let of_spot = |spot: &Spot| {
        let new = counts(spot.written?.into());
        each_kind(spot.allowed).map(|old| (new - counts(old)) * weight(spot.step)).max()
    };
    pattern.spots.iter().filter_map(of_spot).sum()
}
