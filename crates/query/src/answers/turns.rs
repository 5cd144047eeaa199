//! Answers about taking turns.

use hackenbid_core::{Evaluation, MoveList, Outcome, Player, Thermograph};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueAnswer {
    pub value: Option<String>,
    pub braces: Option<String>,
    #[serde(with = "OutcomeLetter")]
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MeasuredValue {
    pub value: Option<String>,
    pub braces: Option<String>,
    #[serde(with = "OutcomeLetter")]
    pub outcome: Outcome,
    pub temperature: String,
    pub mean: String,
    pub left_stop: String,
    pub right_stop: String,
}

impl MeasuredValue {
    pub(crate) fn new(
        Evaluation { name, braces, outcome, .. }: Evaluation,
        thermograph: Thermograph,
    ) -> Self {
        let [left_stop, right_stop] =
            Player::BOTH.map(|starter| thermograph.stop(starter).to_owned());
        Self {
            value: name,
            braces,
            outcome,
            temperature: thermograph.temperature,
            mean: thermograph.mean,
            left_stop,
            right_stop,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Winner {
    #[serde(with = "OutcomeLetter")]
    pub outcome: Outcome,
}

impl From<Outcome> for Winner {
    fn from(outcome: Outcome) -> Self {
        Self { outcome }
    }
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
