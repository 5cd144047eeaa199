//! Laws on seeded random games. Every shortcut in the engine is checked here against `plain`, a
//! search written straight from the rules with no shortcuts.

mod auction;
mod bids;
mod definitions;
mod games;
mod large;
mod order;
mod pictures;
mod plain;
mod search;
mod text;
mod theory;
mod values;

use hackenbid_core::Position;
use proptest::test_runner::{Config, RngSeed};

/// A test passes only after `cases` cases have run to the end. One that ends in `prop_assume!` does
/// not count, so a test that puts it before a conditional check is sure to make that check.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        max_global_rejects: 50 * cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

fn read(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}
