//! What can be asked of the labs.

use std::collections::BTreeMap;

use hackenbid_core::{Budget, Partition, Player};
use hackenbid_labs::auction::Bidding;
use hackenbid_labs::board::{Board, Rules};
use hackenbid_labs::{Error, Rational, Result, number};
use serde::{Deserialize, Serialize};

use crate::Count;
use crate::answers::Side;

/// A number for each vertex.
pub type Labels = BTreeMap<String, Count>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Request {
    Graph { graph: String, paid_share: Option<Count>, total_budget: Option<Count> },
    Tictactoe { board: String, paid_share: Option<Count>, total_budget: Option<Count> },
    Hex { board: String, paid_share: Option<Count>, total_budget: Option<Count> },
    Scoring { takes: Vec<Count>, heap: Count, total_budget: Count },
    Tree { tree: String, total_budget: Count },
    Induction { tree: Option<String>, table: Option<String>, first: Option<String> },
    Endless { graph: String, priorities: Option<Labels>, weights: Option<Labels> },
    Chess { pieces: String },
    Matrix { matrix: String },
    Tsunami { rounds: Count },
    Surreal { number: String, other: Option<String> },
}

/// A request, or one of the pages' own questions, which are no part of the public interface.
/// Vertices, cells and nodes are numbered as `hackenbid_labs` numbers them on reading the same text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Request(Request),
    Graph {
        graph: String,
        terms: Terms,
    },
    Simulation {
        graph: String,
        start: usize,
        games: usize,
        seed: u32,
    },
    /// `labels` is text such as `a=2, b=-1`: priorities for parity, and otherwise weights.
    Endless {
        graph: String,
        labels: String,
        is_parity: bool,
    },
    Board {
        game: BoardGame,
        terms: Terms,
    },
    Series {
        game: BoardGame,
        up_to: Count,
    },
    HexTurns {
        board: String,
        mover: Side,
    },
    /// The computer's next round with chips. The plan holds until the move is made.
    ChipPlay {
        game: Playing,
        computer: Side,
        held: Holding,
    },
    MoneyPlay {
        game: Playing,
        computer: Side,
        paid_share: Count,
        left_share: Count,
    },
    /// The rows for heaps 0 to `up_to`.
    Scoring {
        takes: String,
        up_to: Count,
        total: Count,
    },
    ScoringPlay {
        takes: String,
        heap: Count,
        held: Holding,
    },
    Tree {
        tree: String,
        total: Count,
    },
    Induction {
        source: Source,
        first: Side,
    },
    /// `roaming` is the square of the piece that the heat map moves about.
    Chess {
        pieces: String,
        roaming: Option<String>,
    },
    Matrix {
        matrix: String,
    },
    /// Replays the stakes, which are parts of the balance. The market plays its best, unless the
    /// round of the crash is given, counting from 1.
    Tsunami {
        rounds: Count,
        stakes: Vec<Count>,
        crash: Option<usize>,
    },
    Birthdays {
        day: usize,
    },
    /// The first `edges` of the stalk of a rational, or of `pi`.
    Stalk {
        number: String,
        edges: usize,
    },
    Calculator {
        number: String,
        other: Option<String>,
    },
}

impl From<Request> for Question {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

/// The kind of bidding. With neither field it is Richman's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub paid_share: Option<Count>,
    pub total_budget: Option<Count>,
}

impl Terms {
    pub(super) fn bidding(&self) -> Result<Bidding> {
        let tau = self.paid_share.as_ref().map(paid_share).transpose()?;
        match (tau, &self.total_budget) {
            (None, None) => Ok(Bidding::RICHMAN),
            (Some(tau), None) => Ok(Bidding::Money(tau)),
            (Some(tau), Some(_)) if !tau.is_one() => Err(Error::invalid(
                "Whole chips are always paid in full. Give a paid share or a total budget, not both.",
            )),
            (_, Some(total)) => Ok(Bidding::Chips(total.budget()?)),
        }
    }
}

pub(super) fn paid_share(share: &Count) -> Result<Rational> {
    number::read_share(share.text(), "The paid share")
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoardGame {
    TicTacToe(String),
    Hex(String),
}

impl BoardGame {
    pub fn read(&self) -> Result<Board> {
        match self {
            Self::TicTacToe(text) => Board::read(Rules::TicTacToe, text),
            Self::Hex(text) => Board::read(Rules::Hex, text),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Playing {
    Graph { graph: String, token: usize },
    Board(BoardGame),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holding {
    pub total: u64,
    pub left_chips: u64,
    pub marker: Side,
}

impl From<Partition> for Holding {
    fn from(held: Partition) -> Self {
        let left_chips = held.chips(Player::Left);
        Self { total: held.total().chips(), left_chips, marker: held.marker().into() }
    }
}

impl Holding {
    pub fn partition(self) -> Result<Partition> {
        let total = Budget::new(self.total)?;
        Ok(Partition::new(total, self.left_chips, self.marker.into())?)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Tree(String),
    Table(String),
}
