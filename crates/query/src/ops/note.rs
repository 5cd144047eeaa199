//! The `note` in an answer, which says how doubtful text in the request was read.

use hackenbid_core::reading::read_with_note;
use hackenbid_labs::notes::Format;

use super::{Classes, Query, Table};

impl Query {
    pub fn note(&self) -> Option<String> {
        let position = |text: &str| read_with_note(text).ok()?.1;
        let both = |first: Option<String>, second: Option<String>| match (first, second) {
            (Some(first), Some(second)) if first != second => Some(format!("{first} {second}")),
            (first, second) => first.or(second),
        };
        match self {
            Self::Value(asked) => position(&asked.position),
            Self::Moves(asked) => position(&asked.position),
            Self::Bidding(asked) => position(&asked.position),
            Self::Bids(asked) => position(&asked.position),
            Self::Structure(asked) => position(&asked.position),
            Self::Compare(asked) => both(position(&asked.position), position(&asked.other)),
            Self::Derive(asked) => both(
                position(&asked.position),
                asked.by.as_ref().and_then(|by| position(by.text())),
            ),
            Self::Table(Table(asked)) | Self::Classes(Classes(asked)) => {
                asked.read().ok()?.members().ok()?.note
            }
            Self::Graph(asked) => Format::Graph.note(&asked.graph),
            Self::Endless(asked) => Format::Graph.note(&asked.graph),
            Self::Tictactoe(asked) => Format::Board.note(&asked.board),
            Self::Hex(asked) => Format::Board.note(&asked.board),
            Self::Tree(asked) => Format::Tree.note(&asked.tree),
            Self::Induction(asked) => match &asked.table {
                Some(table) => Format::PayoffTable.note(table),
                None => Format::Tree.note(asked.tree.as_ref()?),
            },
            Self::Chess(asked) => Format::Pieces.note(&asked.pieces),
            Self::Matrix(asked) => Format::Matrix.note(&asked.matrix),
            Self::Heaps(_)
            | Self::Construct(_)
            | Self::Scoring(_)
            | Self::Tsunami(_)
            | Self::Surreal(_) => None,
        }
    }
}
