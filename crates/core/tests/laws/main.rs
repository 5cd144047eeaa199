//! Laws on seeded random games. Every shortcut in the engine is checked here against `plain`, which
//! is written straight from the rules and takes none.

mod auction;
mod bids;
mod games;
mod large;
mod order;
mod plain;
mod search;
mod text;
mod theory;
mod values;

use hackenbid_core::Position;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

fn read(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}
