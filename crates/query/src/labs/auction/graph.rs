//! A graph's costs, and its random-turn games.

use hackenbid_labs::Result;
use hackenbid_labs::graph::{Graph, simulation};
use serde::{Deserialize, Serialize};

use super::{Advice, advice, drawn_shares};
use crate::answers::{Side, Sides};
use crate::labs::{Figure, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GraphAnswer {
    /// By vertex, starting with `left`, `right` and `draw`.
    pub vertices: Vec<VertexAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VertexAnswer {
    pub name: String,
    pub advice: Sides<Advice>,
    /// The Richman interval of Left's shares, where it is more than a point. Chips have none.
    pub drawn_shares: Option<[Figure; 2]>,
}

pub(in crate::labs) fn graph(text: &str, terms: &Terms) -> Result<GraphAnswer> {
    let graph: Graph = text.parse()?;
    let contest = graph.solve(&terms.bidding()?)?;
    let vertices = graph.vertices.into_iter().enumerate().map(|(vertex, node)| VertexAnswer {
        name: node.name,
        advice: Sides::new(|player| {
            advice(&contest, vertex, player, contest.arena.moves(vertex, player))
        }),
        drawn_shares: drawn_shares(&contest, vertex),
    });
    Ok(GraphAnswer { vertices: vertices.collect() })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimulationAnswer {
    /// 1 minus Left's cost, which the frequency of her wins tends to.
    pub chance: Figure,
    /// Her wins so far, after each game.
    pub wins: Vec<u32>,
    /// Who moved, and where to, at the start of the first game.
    pub first_game: Vec<(Side, usize)>,
}

pub(in crate::labs) fn simulation(
    text: &str,
    start: usize,
    games: usize,
    seed: u32,
) -> Result<SimulationAnswer> {
    let graph: Graph = text.parse()?;
    let played = simulation::simulate(&graph, graph.vertex(start)?, games, seed.into())?;
    let wins = played.wins.iter().scan(0, |wins, &has_won| {
        *wins += u32::from(has_won);
        Some(*wins)
    });
    Ok(SimulationAnswer {
        chance: Figure::from(&played.chance),
        wins: wins.collect(),
        first_game: played.first_game.iter().map(|&(mover, to)| (mover.into(), to)).collect(),
    })
}
