//! Matrix games. Left has the rows and Right the columns, which count from 0.

use hackenbid_labs::Result;
use hackenbid_labs::matrix::Matrix;
use serde::{Deserialize, Serialize};

use super::figure::{Figure, figures};
use crate::answers::{Side, Sides};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatrixAnswer {
    pub value: Figure,
    pub names: Sides<Vec<String>>,
    /// An optimal mix for each player.
    pub mixes: Sides<Vec<Figure>>,
    /// As row and column.
    pub saddle_points: Vec<(usize, usize)>,
    /// In the order in which they go.
    pub dominance: Vec<Dominance>,
    pub equations: Vec<Indifference>,
    /// If a player has two strategies, at first or after dominance.
    pub envelope: Option<Box<Envelope>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dominance {
    pub player: Side,
    pub dropped: usize,
    pub by: usize,
    pub is_strict: bool,
}

/// The sum of each strategy's weight times its payoff, against one of the other's, is the value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Indifference {
    pub player: Side,
    pub against: usize,
    pub terms: Vec<(usize, Figure)>,
}

/// Payoffs to Left, against the weight that the player puts on the second of two strategies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    pub player: Side,
    pub strategies: [usize; 2],
    /// Each of the other's strategies, and its payoffs at weights 0 and 1.
    pub lines: Vec<(usize, [Figure; 2])>,
    /// Weight and payoff, along the lower envelope for Left or the upper for Right.
    pub corners: Vec<[Figure; 2]>,
}

pub(super) fn matrix(text: &str) -> Result<MatrixAnswer> {
    let matrix: Matrix = text.parse()?;
    let (working, table) = (matrix.solve()?, matrix.table());
    let dominance = working.dominance.iter().map(|step| Dominance {
        player: step.player.into(),
        dropped: step.dropped,
        by: step.by,
        is_strict: step.is_strict,
    });
    let equations = working.equations.iter().map(|equation| Indifference {
        player: equation.player.into(),
        against: equation.against,
        terms: equation.terms.iter().map(|(own, payoff)| (*own, payoff.into())).collect(),
    });
    let envelope = working.envelope.map(|envelope| Envelope {
        player: envelope.player.into(),
        strategies: envelope.strategies,
        lines: envelope
            .lines
            .iter()
            .map(|(other, ends)| (*other, ends.each_ref().map(Figure::from)))
            .collect(),
        corners: envelope
            .corners
            .iter()
            .map(|corner| corner.each_ref().map(Figure::from))
            .collect(),
    });
    Ok(MatrixAnswer {
        value: Figure::from(&working.solution.value),
        names: Sides { left: table.row_names.clone(), right: table.column_names.clone() },
        mixes: Sides {
            left: figures(&working.solution.row),
            right: figures(&working.solution.column),
        },
        saddle_points: working.saddle_points,
        dominance: dominance.collect(),
        equations: equations.collect(),
        envelope: envelope.map(Box::new),
    })
}
