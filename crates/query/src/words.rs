//! Answers as sentences, worded once for the page and the command line.

use hackenbid_core::{Outcome, Player, Thresholds};

pub fn colour(player: Player) -> &'static str {
    player.pick("Blue", "Red")
}

/// Digits in groups of three.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

pub fn chips(count: u64) -> String {
    format!("{} {}", grouped(count), if count == 1 { "chip" } else { "chips" })
}

/// Who wins taking turns: the claim, and the rest of its sentence.
pub fn outcome(outcome: Outcome) -> (&'static str, &'static str) {
    match outcome {
        Outcome::Left => ("Blue wins", ", whoever starts."),
        Outcome::Right => ("Red wins", ", whoever starts."),
        Outcome::Previous => ("The second player wins", ": whoever starts, loses."),
        Outcome::Next => ("The first player wins", ", Blue or Red."),
    }
}

pub fn thresholds(thresholds: Thresholds) -> String {
    let total = thresholds.total().chips();
    let needs = |marker| Some(thresholds.left_needs(marker)).filter(|&needed| needed <= total);
    match (needs(Player::Left), needs(Player::Right)) {
        (Some(0), Some(0)) => "Blue wins even with no chips, whoever holds the marker.".into(),
        (None, None) => "Red wins even with no chips, whoever holds the marker.".into(),
        (None, Some(0)) => "Whoever holds the marker loses, however the chips are split.".into(),
        (Some(0), None) => "Whoever holds the marker wins.".into(),
        (Some(with), None) => {
            format!("Blue needs {} with the marker, and cannot win without it.", chips(with))
        }
        (None, Some(without)) => {
            format!("Blue cannot win with the marker, and needs {} without it.", chips(without))
        }
        (Some(with), Some(without)) if with == without => {
            format!("Blue needs {}, with or without the marker.", chips(with))
        }
        (Some(with), Some(without)) => {
            format!("Blue needs {} with the marker, {} without.", chips(with), grouped(without))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_of_outcome_has_a_true_sentence() {
        for (total, with, without, sentence) in [
            (6, 1, 2, "Blue needs 1 chip with the marker, 2 without."),
            (6, 0, 0, "Blue wins even with no chips, whoever holds the marker."),
            (6, 7, 7, "Red wins even with no chips, whoever holds the marker."),
            (6, 7, 0, "Whoever holds the marker loses, however the chips are split."),
            (0, 0, 1, "Whoever holds the marker wins."),
            (6, 6, 7, "Blue needs 6 chips with the marker, and cannot win without it."),
            (6, 7, 1, "Blue cannot win with the marker, and needs 1 chip without it."),
            (
                1_000_000_000,
                5_000_007,
                5_000_007,
                "Blue needs 5,000,007 chips, with or without the marker.",
            ),
        ] {
            assert_eq!(
                thresholds(Thresholds::new(u32::into(total), with, without).unwrap()),
                sentence
            );
        }
    }
}
