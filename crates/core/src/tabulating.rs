//! What the workspace's tables need of the engine. This is not public API, and may change at any time.

pub use crate::value::Entry;

/// For each shift, how many of the last values equal the value that far before them. This is the
/// Z-algorithm run backwards. It takes linear time, which matters for a rule such as "take
/// 100,000".
pub fn repeated_tails(values: &[u32]) -> Vec<usize> {
    let from_end = |index: usize| values[values.len() - 1 - index];
    let (mut lengths, mut furthest) = (vec![0; values.len()], 0..0);
    for shift in 1..values.len() {
        let mut length = lengths[shift - furthest.start].min(furthest.end.saturating_sub(shift));
        while shift + length < values.len() && from_end(length) == from_end(shift + length) {
            length += 1;
        }
        lengths[shift] = length;
        if shift + length > furthest.end {
            furthest = shift..shift + length;
        }
    }
    lengths
}
