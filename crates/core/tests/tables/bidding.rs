use hackenbid_core::{Budget, Engine, Player};

use crate::read;

#[test]
fn outcomes_from_the_survey() {
    for (text, total, tuple) in [
        ("0", 1, "RRLL"),
        ("* + *", 1, "LRLR"),
        ("toppling(LRL)", 3, "LLLLLLLL"),
        ("toppling(LRL) + toppling(LRRRL)", 0, "LL"),
        ("toppling(LRL) + toppling(LRRRL)", 1, "LLLR"),
        ("toppling(LRL) + toppling(LRRRL)", 2, "LLLLLR"),
        ("toppling(LRL) + toppling(LRRRL)", 3, "LLLRLLLR"),
        ("2^70 + *", 2, "LLLLLL"),
        ("{2^70|-2^70} + ^", 1, "LRLR"),
    ] {
        assert_eq!(
            Engine::new().thresholds(&read(text), total.into()).unwrap().tuple().as_deref(),
            Some(tuple),
            "{text}"
        );
    }
}

#[test]
fn a_vast_budget_has_thresholds_but_no_tuple() {
    let thresholds =
        Engine::new().thresholds(&read("toppling(RRLRLLLRR)"), 1_000_000_000.into()).unwrap();
    assert_eq!(
        (Player::BOTH.map(|marker| thresholds.left_needs(marker)), thresholds.tuple()),
        ([750_000_001; 2], None)
    );
}

#[test]
fn budgets_are_read_as_people_write_them() {
    for text in [
        "1000",
        " 1000\r\n",
        "1,000",
        "1 000",
        "1\u{202f}000",
        "1e3",
        "1E+3",
        "10^3",
        "10³",
        "1000.0",
        "+1000",
        "0.1e4",
    ] {
        assert_eq!(text.parse::<Budget>().map(Budget::chips), Ok(1000), "{text}");
    }
    for text in ["", "-1", "1.5", "1,5", "1.000", "1e-1", "ten", "1000000000001", "1e400"] {
        assert!(text.parse::<Budget>().is_err(), "{text}");
    }
}
