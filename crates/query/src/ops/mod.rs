//! The public ops (docs/command-line.md). Each field of a request or an answer here is a promise.
//! Exact numbers are strings in the JSON, while counts and chips are numbers.

mod auction;
mod note;
mod order;
mod tables;
mod turns;

pub use auction::{Bidding, BiddingAnswer, Bids, BidsAnswer, Construct, Construction, Proved};
use hackenbid_core::Position;
pub use order::{Cell, Compare, Comparison, Structure, StructureAnswer};
pub use tables::{Classes, Row, Rows, Table};
pub use turns::{Derive, Derived, Heaps, HeapsAnswer, MeasuredValue, Moves, MovesAnswer, Value};

use crate::{Refusal, labs, one_of};

one_of! {
    /// A request as programs write it, such as `{"op": "value", "position": "1/2"}`.
    #[serde(tag = "op", rename_all = "snake_case")]
    pub enum Query -> Reply {
        Value(Value),
        Compare(Compare),
        Moves(Moves),
        Bidding(Bidding),
        Bids(Bids),
        Derive(Derive),
        Heaps(Heaps),
        Construct(Construct),
        Structure(Structure),
        Table(Table),
        Classes(Classes),
        Graph(labs::ops::Graph),
        Tictactoe(labs::ops::Tictactoe),
        Hex(labs::ops::Hex),
        Scoring(labs::ops::Scoring),
        Tree(labs::ops::Tree),
        Induction(labs::ops::Induction),
        Endless(labs::ops::Endless),
        Chess(labs::ops::Chess),
        Matrix(labs::ops::Matrix),
        Tsunami(labs::ops::Tsunami),
        Surreal(labs::ops::Surreal),
    }
}

/// Reads a request's second text. An error names the text, or its offset would seem to be in the first.
fn read_second(name: &str, text: &str) -> Result<Position, Refusal> {
    text.parse().map_err(|error: hackenbid_core::Error| Refusal {
        message: format!("In {name}: {error}"),
        ..error.into()
    })
}
