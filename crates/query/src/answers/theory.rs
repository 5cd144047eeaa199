//! Answers from the classical theory: Grundy values, thermographs and derivations.

use std::ops::Bound;

use hackenbid_core::rulesets::GrundyTable;
use hackenbid_core::{Derivation, Reason, Thermograph};
use serde::{Deserialize, Serialize};

use super::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeapsAnswer {
    pub grundy: Vec<u32>,
    pub period: Option<usize>,
    pub preperiod: Option<usize>,
}

impl From<GrundyTable> for HeapsAnswer {
    fn from(table: GrundyTable) -> Self {
        let (period, preperiod) = table.period.unzip();
        Self { grundy: table.values, period, preperiod }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThermographAnswer {
    pub temperature: String,
    pub mean: String,
    /// The corners of Left's wall and of Right's, as (tax, stop).
    pub walls: [Vec<(String, String)>; 2],
}

impl From<Thermograph> for ThermographAnswer {
    fn from(Thermograph { temperature, mean, walls, .. }: Thermograph) -> Self {
        Self { temperature, mean, walls }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DerivationAnswer {
    /// Each move's id, and the value that it leaves.
    pub options: Vec<(String, String)>,
    pub steps: Vec<Step>,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Dominated { player: Side, option: String, by: String },
    Reversible { player: Side, option: String, reply: String, replacements: Vec<String> },
    Simplest([Option<End>; 2]),
    Mex(Vec<String>),
    SignExpansion(Vec<String>),
}

/// One end of an interval.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct End {
    pub number: String,
    pub is_included: bool,
}

impl From<Derivation> for DerivationAnswer {
    fn from(derivation: Derivation) -> Self {
        let end = |bound| match bound {
            Bound::Included(number) => Some(End { number, is_included: true }),
            Bound::Excluded(number) => Some(End { number, is_included: false }),
            Bound::Unbounded => None,
        };
        let step = |reason| match reason {
            Reason::Dominated { player, option, by } => {
                Some(Step::Dominated { player: player.into(), option, by })
            }
            Reason::Reversible { player, option, reply, replacements } => {
                Some(Step::Reversible { player: player.into(), option, reply, replacements })
            }
            Reason::Simplest { low, high } => Some(Step::Simplest([low, high].map(end))),
            Reason::Mex { nimbers } => Some(Step::Mex(nimbers)),
            Reason::SignExpansion { amounts } => Some(Step::SignExpansion(amounts)),
            _ => None,
        };
        Self {
            options: derivation
                .options
                .into_iter()
                .map(|option| (option.id.to_string(), option.value))
                .collect(),
            steps: derivation.reasons.into_iter().filter_map(step).collect(),
            value: derivation.value,
        }
    }
}
