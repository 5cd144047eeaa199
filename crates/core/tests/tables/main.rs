//! Tables that a reader can check against a book.

mod bidding;
mod course;
mod definitions;
#[cfg(feature = "serde")]
mod encoding;
mod limits;
mod moves;
mod refusals;
mod spellings;
mod values;

use hackenbid_core::{Engine, Position};

fn read(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_values(table: &[(&str, &str)]) {
    for &(text, expected) in table {
        let name = Engine::new().evaluate(&read(text)).unwrap().name;
        assert_eq!(name.as_deref(), Some(expected), "{text}");
    }
}
