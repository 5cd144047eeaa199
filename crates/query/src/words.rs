//! Answers as sentences, worded once for the page and the command line.

use std::cell::Cell as Setting;

use hackenbid_core::{Bid, BidRange, Outcome, Player, ThresholdBounds, Thresholds};

use crate::ops::{Cell, HeapsAnswer};

thread_local! {
    static HAS_BOOK_NAMES: Setting<bool> = const { Setting::new(false) };
}

/// Chooses whether this thread calls the players Left and Right, as the books do, or Blue and Red.
pub fn set_book_names(is_on: bool) {
    HAS_BOOK_NAMES.set(is_on);
}

pub fn has_book_names() -> bool {
    HAS_BOOK_NAMES.get()
}

/// The player's name.
pub fn colour(player: Player) -> &'static str {
    if has_book_names() { player.pick("Left", "Right") } else { player.pick("Blue", "Red") }
}

pub fn initial(player: Player) -> &'static str {
    &colour(player)[..1]
}

/// A text that speaks of Blue and Red, with the names that are in use.
pub fn named(text: impl AsRef<str>) -> String {
    let renamed = |word: &str| {
        let (name, rest) =
            word.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len()));
        match name {
            "Blue" => colour(Player::Left).to_owned() + rest,
            "Red" => colour(Player::Right).to_owned() + rest,
            _ => word.to_owned(),
        }
    };
    text.as_ref().split_inclusive(|c: char| !c.is_alphabetic()).map(renamed).collect()
}

pub fn read_player(name: &str) -> Option<Player> {
    match name.trim().to_lowercase().as_str() {
        "left" | "l" | "blue" => Some(Player::Left),
        "right" | "r" | "red" => Some(Player::Right),
        _ => None,
    }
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
pub fn outcome(outcome: Outcome) -> (String, String) {
    let (claim, rest) = match outcome {
        Outcome::Left => ("Blue wins", ", whoever starts."),
        Outcome::Right => ("Red wins", ", whoever starts."),
        Outcome::Previous => ("The second player wins", ": whoever starts, loses."),
        Outcome::Next => ("The first player wins", ", Blue or Red."),
    };
    (named(claim), named(rest))
}

pub fn thresholds(thresholds: Thresholds) -> String {
    let total = thresholds.total().chips();
    let needs = |marker| Some(thresholds.left_needs(marker)).filter(|&needed| needed <= total);
    named(match (needs(Player::Left), needs(Player::Right)) {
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
    })
}

/// What an unfinished search has proved.
pub fn bounds(bounds: ThresholdBounds) -> String {
    let total = bounds.total().chips();
    let [with, without] = Player::BOTH.map(|marker| match bounds.left_needs(marker).into_inner() {
        (least, _) if least > total => "cannot win".to_owned(),
        (least, most) if least == most => format!("needs {}", chips(most)),
        (0, most) if most > total => "may win or lose".to_owned(),
        (0, most) => format!("needs at most {}", chips(most)),
        (least, most) if most > total => format!("needs at least {}", chips(least)),
        (least, most) => format!("needs between {} and {}", grouped(least), chips(most)),
    });
    named(match with == without {
        true => format!("Blue {with}, with or without the marker."),
        false => format!("Blue {with} with the marker, and {without} without it."),
    })
}

/// Whether a relation, as `Relation` prints it, makes a comparison such as `>=` true.
pub fn satisfies(relation: &str, sign: &str) -> bool {
    match sign {
        "!=" | "≠" => relation != "=",
        _ => sign.replace('≥', ">=").replace('≤', "<=").contains(relation),
    }
}

pub fn period(answer: &HeapsAnswer) -> String {
    match answer.period.zip(answer.preperiod) {
        Some((period, start)) => {
            format!("The values repeat with period {period} from heap {start} on. This is proved.")
        }
        None => "No period has been proved.".into(),
    }
}

/// Such as `2`, or `0◆` with the marker.
pub fn bid(bid: Bid) -> String {
    grouped(bid.chips) + if bid.with_marker { "◆" } else { "" }
}

pub fn bid_range(range: &BidRange) -> String {
    let amount = |&chips: &u64| bid(Bid { chips, ..range.least() });
    match (range.chips.start(), range.chips.end()) {
        (least, most) if least == most => amount(least),
        (least, most) => format!("{} to {}", amount(least), amount(most)),
    }
}

pub fn bid_ranges(ranges: &[BidRange]) -> String {
    ranges.iter().map(bid_range).collect::<Vec<_>>().join(" or ")
}

/// The split at which Blue loses the sum named `loses`, but wins the one named `wins`.
pub fn witness_cell(cell: Cell, loses: &str, wins: &str) -> String {
    let marker = cell.marker.pick("and the marker", "and no marker");
    named(format!("With {} {marker}, Blue loses {loses} but wins {wins}.", chips(cell.left_budget)))
}

/// Why a published test reaches its conclusion.
pub fn test_reason(conclusion: &str) -> &'static str {
    match conclusion {
        "=" => "each player, with no chips and no marker, wins by always bidding 0",
        ">" => {
            "Blue wins with no chips and no marker by always bidding 0, and also wins with everything"
        }
        "<" => {
            "Red wins with no chips and no marker by always bidding 0, and also wins with everything"
        }
        ">=" => "Blue wins with no chips and no marker by always bidding 0",
        "<=" => "Red wins with no chips and no marker by always bidding 0",
        _ => "whoever holds every chip and the marker wins",
    }
}

/// A bid as links and attempts hold it, such as `3m`, where `m` adds the marker.
pub fn bid_id(bid: Bid) -> String {
    format!("{}{}", bid.chips, if bid.with_marker { "m" } else { "" })
}

pub fn read_bid_id(id: &str) -> Option<Bid> {
    let chips = id.strip_suffix('m').unwrap_or(id).parse().ok()?;
    Some(Bid { chips, with_marker: id.ends_with('m') })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_change_with_the_setting() {
        let text = "Reduced: Blue’s blue edge beats Red.";
        assert_eq!((named(text).as_str(), initial(Player::Left)), (text, "B"));
        set_book_names(true);
        assert_eq!(
            (named(text).as_str(), initial(Player::Left)),
            ("Reduced: Left’s blue edge beats Right.", "L")
        );
    }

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
            let outcome = Thresholds::new(u32::into(total), with, without).unwrap();
            assert_eq!(thresholds(outcome), sentence);
        }
    }
}
