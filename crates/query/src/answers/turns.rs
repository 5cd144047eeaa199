//! Answers about taking turns.

use hackenbid_core::{Evaluation, MoveList, Outcome};
use serde::{Deserialize, Serialize};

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
