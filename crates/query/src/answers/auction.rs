//! Answers about one position at auction.

use hackenbid_core::{
    BidRange, Budget, Error, Partition, PhaseDiagram, Player, Prospects, Thresholds, TieRule,
};
use serde::{Deserialize, Serialize};

use super::{Side, Sides};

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
        thresholds(self.total_budget, [self.with_marker, self.without_marker])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BidsAnswer {
    pub table: Vec<String>,
    pub winner: Side,
    pub safe_bids: Sides<Vec<Bids>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bids {
    pub from: u64,
    pub to: u64,
    pub with_marker: bool,
}

impl BidsAnswer {
    pub(crate) fn new(prospects: &Prospects, partition: Partition) -> Result<Self, Error> {
        let bids = |range: BidRange| Bids {
            from: *range.chips.start(),
            to: *range.chips.end(),
            with_marker: range.with_marker,
        };
        Ok(Self {
            table: prospects.table(partition, TieRule::Standard)?,
            winner: prospects
                .thresholds()
                .winner(partition.chips(Player::Left), partition.marker())
                .into(),
            safe_bids: Sides::new(|player| {
                prospects
                    .safe_bids(partition, player, TieRule::Standard)
                    .into_iter()
                    .map(bids)
                    .collect()
            }),
        })
    }
}

impl From<&Bids> for BidRange {
    fn from(bids: &Bids) -> Self {
        Self { chips: bids.from..=bids.to, with_marker: bids.with_marker }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Construction {
    pub position: String,
}

/// What Left needs with the marker, and without.
type Needs = [u64; 2];

fn needs(thresholds: Thresholds) -> Needs {
    Player::BOTH.map(|marker| thresholds.left_needs(marker))
}

fn thresholds(total: u64, [with_marker, without_marker]: Needs) -> Option<Thresholds> {
    Thresholds::new(Budget::new(total).ok()?, with_marker, without_marker)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProspectsAnswer {
    total_budget: u64,
    options: Vec<(String, Needs)>,
}

impl ProspectsAnswer {
    pub fn prospects(&self) -> Option<Prospects> {
        let options = self.options.iter().map(|(chosen, after)| {
            Some((chosen.parse().ok()?, thresholds(self.total_budget, *after)?))
        });
        Some(Prospects::new(Budget::new(self.total_budget).ok()?, options.collect::<Option<_>>()?))
    }
}

impl From<Prospects> for ProspectsAnswer {
    fn from(prospects: Prospects) -> Self {
        let options =
            prospects.options().iter().map(|(chosen, after)| (chosen.to_string(), needs(*after)));
        Self { total_budget: prospects.thresholds().total().chips(), options: options.collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PhaseAnswer {
    outcomes: Vec<Needs>,
    pub limiting_shares: Option<[String; 2]>,
}

impl PhaseAnswer {
    /// For each total from 0.
    pub fn outcomes(&self) -> impl Iterator<Item = Thresholds> {
        self.outcomes.iter().zip(0..).filter_map(|(&needs, total)| thresholds(total, needs))
    }
}

impl From<PhaseDiagram> for PhaseAnswer {
    fn from(diagram: PhaseDiagram) -> Self {
        Self {
            outcomes: diagram.outcomes.into_iter().map(needs).collect(),
            limiting_shares: diagram.limiting_shares,
        }
    }
}
