//! Thresholds, against an auction in which every pair of bids is tried.

use hackenbid_core::{Budget, Engine};
use proptest::prelude::*;
use proptest::sample::select;

use crate::plain::Plain;
use crate::{games, read, seeded};

pub fn check_thresholds(text: &str, total: u64) -> Result<(), TestCaseError> {
    let (mut plain, position) = (Plain::default(), read(text));
    let game = plain.tree(&position);
    let thresholds = Engine::new().thresholds(&position, Budget::new(total).unwrap()).unwrap();
    prop_assert_eq!(thresholds.tuple(), Some(plain.tuple(game, total)));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn thresholds_agree_with_the_plain_auction(text in games::position(), total in 0..=5u64) {
        check_thresholds(&text, total)?;
    }

    #[test]
    fn blue_red_parts_are_numbers_in_any_sum(
        figure in games::hackenbush(7),
        other in games::name(),
        total in 1..=4u64,
    ) {
        check_thresholds(&format!("{figure} + ({other})"), total)?;
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Numbers born after day 32 are held apart from the rest of a sum, and may cancel later.
    #[test]
    fn large_numbers_need_not_be_written_out(
        game in games::name(),
        large in select(vec!["33", "34", "35", "-34", "-36", "69/2", "-71/2"]),
        other in select(vec!["{0|-35}", "{36|*}", "{-34|-34}", "{*|}", "35*"]),
        total in 0..=3u64,
    ) {
        check_thresholds(&format!("{{{large} + ({game}) | {large} + *, 1}} + {other}"), total)?;
    }
}
