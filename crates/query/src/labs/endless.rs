//! Parity and mean-payoff games.

use hackenbid_labs::Result;
use hackenbid_labs::graph::Graph;
use hackenbid_labs::graph::endless::{self, Objective};
use serde::{Deserialize, Serialize};

use super::Figure;
use crate::answers::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndlessAnswer {
    pub vertices: Vec<EndlessVertex>,
    pub bottoms: Vec<Bottom>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndlessVertex {
    pub vertex: usize,
    pub name: String,
    pub left_needs: Figure,
    /// The value of the bottom components within reach, if they agree.
    pub value: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bottom {
    pub vertices: Vec<usize>,
    pub names: Vec<String>,
    /// Its highest priority, or its mean payoff.
    pub value: Figure,
    pub winner: Side,
}

pub(super) fn endless(
    text: &str,
    labels: &[(String, String)],
    is_parity: bool,
) -> Result<EndlessAnswer> {
    let graph: Graph = text.parse()?;
    let objective = if is_parity { Objective::Parity } else { Objective::MeanPayoff };
    let solved = endless::solve(&graph, objective, labels)?;
    let vertices = graph.inner().map(|vertex| EndlessVertex {
        vertex,
        name: graph.name(vertex).into(),
        left_needs: Figure::from(&solved.left_needs[vertex]),
        value: solved.values[vertex].as_ref().map(Figure::from),
    });
    let bottoms = solved.bottoms.iter().map(|bottom| Bottom {
        vertices: bottom.vertices.clone(),
        names: bottom.vertices.iter().map(|&vertex| graph.name(vertex).into()).collect(),
        value: Figure::from(&bottom.value),
        winner: bottom.winner.into(),
    });
    Ok(EndlessAnswer { vertices: vertices.collect(), bottoms: bottoms.collect() })
}
