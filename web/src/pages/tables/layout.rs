//! Where each class goes in a Hasse diagram.

/// The space between two labels, and between two rows. A cover spans at least two rows.
const GAP: f64 = 22.0;
const ROW: f64 = 27.0;
const SWEEPS: usize = 24;

/// The middle of each label, given their widths. In each cover the first is above the second.
pub fn places(widths: &[f64], covers: &[[usize; 2]]) -> Vec<(f64, f64)> {
    let count = widths.len();
    // The longest chain from a class up, and then down. Their difference centres it between the two ends.
    let [above, below] = [[0, 1], [1, 0]].map(|[from, to]| {
        let mut lengths = vec![0; count];
        for _ in 0..count {
            covers.iter().for_each(|cover| {
                lengths[cover[to]] = lengths[cover[to]].max(lengths[cover[from]] + 1)
            });
        }
        lengths
    });
    let height = above.iter().copied().max().unwrap_or(0);
    let mut rows = vec![Vec::new(); 2 * height + 1];
    (0..count).for_each(|class| rows[above[class] + height - below[class]].push(class));
    let mut neighbours = vec![Vec::new(); count];
    for &[upper, lower] in covers {
        neighbours[upper].push(lower);
        neighbours[lower].push(upper);
    }
    // Each row is sorted by where its neighbours are, again and again, which untangles most lines.
    let mut across = vec![0.0; count];
    for sweep in 0..SWEEPS {
        for index in 0..rows.len() {
            let row = if sweep % 2 == 0 { index } else { rows.len() - 1 - index };
            let pull = |class: usize| {
                neighbours[class].iter().map(|&other| across[other]).sum::<f64>()
                    / neighbours[class].len().max(1) as f64
            };
            rows[row].sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
            let mut left = -rows[row].iter().map(|&class| widths[class] + GAP).sum::<f64>() / 2.0;
            for &class in &rows[row] {
                across[class] = left + (widths[class] + GAP) / 2.0;
                left += widths[class] + GAP;
            }
        }
    }
    (0..count)
        .map(|class| (across[class], (above[class] + height - below[class]) as f64 * ROW))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn covers_run_down_and_labels_in_a_row_stay_apart() {
        let covers = [[0, 1], [0, 2], [1, 3], [2, 4], [4, 3], [0, 5], [5, 3]];
        let places = places(&[40.0; 6], &covers);
        assert!(
            covers.iter().all(|&[upper, lower]| places[upper].1 + 2.0 * ROW <= places[lower].1)
        );
        assert_eq!((places[1].1, (places[1].0 - places[5].0).abs()), (places[5].1, 40.0 + GAP));
    }
}
