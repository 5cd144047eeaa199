//! Answers about how games stand to each other.

use hackenbid_core::{
    BiddingOrder, ConstructiveTest, Inequality, Inverse, Player, Relation, Structure,
};
use serde::{Deserialize, Serialize};

use super::{Side, Sides};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub relation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_at_least: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_at_least_cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_at_most: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub not_at_most_cell: Option<Cell>,
    /// What the published test concludes: a relation, `>=` or `<=`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<String>,
}

/// The partition at which a witness tells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub left_budget: u64,
    pub marker: Side,
}

fn witness(inequality: &Inequality) -> (Option<String>, Option<Cell>) {
    let Inequality::Fails(witness) = inequality else { return (None, None) };
    let cell = Cell {
        left_budget: witness.partition.chips(Player::Left),
        marker: witness.partition.marker().into(),
    };
    (Some(witness.position.to_string()), Some(cell))
}

impl From<Relation> for Comparison {
    fn from(relation: Relation) -> Self {
        Self { relation: relation.to_string(), ..Self::default() }
    }
}

impl From<BiddingOrder> for Comparison {
    fn from(order: BiddingOrder) -> Self {
        let ((not_at_least, not_at_least_cell), (not_at_most, not_at_most_cell)) =
            (witness(&order.at_least), witness(&order.at_most));
        let conclusion = |test: ConstructiveTest| match test.relation() {
            Some(relation) => relation.to_string(),
            None => if test == ConstructiveTest::AtLeast { ">=" } else { "<=" }.to_owned(),
        };
        Self {
            relation: order
                .relation()
                .map_or("undecided".to_owned(), |relation| relation.to_string()),
            at_least: order.at_least.holds(),
            at_most: order.at_most.holds(),
            not_at_least,
            not_at_least_cell,
            not_at_most,
            not_at_most_cell,
            test: order.test.map(conclusion),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StructureAnswer {
    pub number: bool,
    pub equals_number: Option<String>,
    pub zero_bid: Sides<bool>,
    pub minus_self_is_zero: Option<bool>,
    /// A game X with which Left does worse in G − G + X than in X alone.
    pub minus_self_witness: Option<String>,
    /// A position, `none` or `unknown`.
    pub inverse: String,
}

impl From<Structure> for StructureAnswer {
    fn from(structure: Structure) -> Self {
        Self {
            number: structure.is_number,
            equals_number: structure.equals_number.map(|number| number.to_string()),
            zero_bid: Sides::new(|player| structure.zero_bid[player as usize]),
            minus_self_is_zero: structure.minus_self.holds(),
            minus_self_witness: witness(&structure.minus_self).0,
            inverse: match structure.inverse {
                Inverse::Is(position) => position.to_string(),
                Inverse::None => "none".to_owned(),
                Inverse::Unknown => "unknown".to_owned(),
            },
        }
    }
}
