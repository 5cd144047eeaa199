//! What comes back. Exact numbers are strings; counts and chips are numbers.

use hackenbid_core::{Budget, Error, ErrorKind, Evaluation, MoveList, Outcome, Player, Thresholds};
use serde::{Deserialize, Serialize};

/// On the wire an answer is just its fields: the asker knows which kind to expect.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Value(ValueAnswer),
    Comparison(Comparison),
    Moves(MovesAnswer),
    Bidding(BiddingAnswer),
    Refusal { error: Refusal },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueAnswer {
    pub value: Option<String>,
    pub braces: Option<String>,
    #[serde(with = "OutcomeLetter")]
    pub outcome: Outcome,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
enum OutcomeLetter {
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
    #[serde(rename = "P")]
    Previous,
    #[serde(rename = "N")]
    Next,
}

impl From<Evaluation> for ValueAnswer {
    fn from(evaluation: Evaluation) -> Self {
        Self { value: evaluation.name, braces: evaluation.braces, outcome: evaluation.outcome }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub relation: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MovesAnswer {
    pub left: Vec<MoveEntry>,
    pub right: Vec<MoveEntry>,
    pub left_count: u64,
    pub right_count: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveEntry {
    pub id: String,
    pub to: String,
    pub wins: bool,
}

impl MovesAnswer {
    pub(crate) fn new(left: MoveList, right: MoveList) -> Self {
        let entries = |list: MoveList| {
            list.moves
                .into_iter()
                .map(|rated| MoveEntry { id: rated.id.to_string(), to: rated.to, wins: rated.wins })
                .collect()
        };
        Self {
            left_count: left.count,
            right_count: right.count,
            left: entries(left),
            right: entries(right),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BiddingAnswer {
    pub total_budget: u64,
    pub with_marker: u64,
    pub without_marker: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<String>,
}

impl From<Thresholds> for BiddingAnswer {
    fn from(thresholds: Thresholds) -> Self {
        Self {
            total_budget: thresholds.total().chips(),
            with_marker: thresholds.left_needs(Player::Left),
            without_marker: thresholds.left_needs(Player::Right),
            outcome: thresholds.tuple(),
        }
    }
}

impl BiddingAnswer {
    /// `None` only if the answer was not made by the engine.
    pub fn thresholds(&self) -> Option<Thresholds> {
        Thresholds::new(Budget::new(self.total_budget).ok()?, self.with_marker, self.without_marker)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RefusalKind {
    Syntax,
    Invalid,
    Limit,
}

impl Refusal {
    pub fn new(kind: RefusalKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), at: None }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(RefusalKind::Invalid, message)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Syntax => RefusalKind::Syntax,
            ErrorKind::Limit => RefusalKind::Limit,
            _ => RefusalKind::Invalid,
        };
        Self { kind, message: error.to_string(), at: error.offset() }
    }
}
