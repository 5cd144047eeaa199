//! Finding where a sequence repeats, perhaps gaining the same amounts each time.

use std::collections::HashMap;

use hackenbid_core::tabulating::repeated_tails;

/// Fewer repeats than this could well be chance.
const LEAST_REPEATS: usize = 3;

/// One term of a sequence: some exact amounts, and whatever else it takes to tell it from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term<'a> {
    pub amounts: [f64; 3],
    pub rest: &'a str,
}

/// From the term `start` to the last, each is the one `length` before it plus the `gain`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub length: usize,
    pub start: usize,
    pub gain: [f64; 3],
}

fn difference(later: &Term, earlier: &Term) -> [f64; 3] {
    // Adding 0 turns −0 into 0, which has other bits.
    [0, 1, 2].map(|part| later.amounts[part] - earlier.amounts[part] + 0.0)
}

impl Period {
    /// The period that starts earliest, of those that are seen twice in full and cover a quarter of the terms.
    pub fn of(terms: &[Term]) -> Option<Self> {
        // The terms gain a constant exactly when the steps between them repeat.
        let mut numbers = HashMap::new();
        let number = |index: usize| {
            let pair = &terms[index - 1..];
            let step =
                (difference(&pair[1], &pair[0]).map(f64::to_bits), pair[0].rest, pair[1].rest);
            let next = numbers.len() as u32;
            *numbers.entry(step).or_insert(next)
        };
        let steps: Vec<u32> = (1..terms.len()).map(number).collect();
        let repeats = repeated_tails(&steps);
        let start = |length: usize| steps.len() - length - repeats[length];
        let is_convincing = |&length: &usize| {
            repeats[length] >= LEAST_REPEATS.max(length - 1)
                && 4 * (terms.len() - start(length)) >= terms.len()
        };
        let length = (1..steps.len()).filter(is_convincing).min_by_key(|&length| start(length))?;
        let start = start(length);
        Some(Self { length, start, gain: difference(&terms[start + length], &terms[start]) })
    }

    /// Whether it goes on for ever, in `count` terms of which each from the term `from` on is made in the
    /// same way from the `reach` before it.
    pub fn is_proved(&self, count: usize, reach: u64, from: u64) -> bool {
        // The first term that has not been seen to come again.
        let next = (count - self.length) as u64;
        self.gain == [0.0; 3] && next >= from && next - self.start as u64 >= reach
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn period(numbers: &[u8]) -> Option<(usize, usize, f64)> {
        let terms: Vec<_> = numbers
            .iter()
            .map(|&number| Term { amounts: [number.into(), 0.0, 0.0], rest: "" })
            .collect();
        Period::of(&terms).map(|Period { length, start, gain }| (length, start, gain[0]))
    }

    #[test]
    fn a_period_is_found_with_its_start_and_its_gain() {
        assert_eq!(period(&[9, 9, 0, 1, 1, 0, 1, 1, 0, 1, 1]), Some((3, 2, 0.0)));
        assert_eq!(period(&[0, 0, 1, 1, 2, 2, 3, 3]), Some((2, 0, 1.0)));
        assert_eq!(period(&[0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0]), Some((6, 0, 0.0)));
        for none in [&[0, 1, 4, 9, 16, 25, 36][..], &[5, 5, 5], &[1], &[]] {
            assert_eq!(period(none), None);
        }
    }
}
