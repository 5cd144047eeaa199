//! Why a vertex has its Richman cost: that is the average of two neighbours' costs.

use hackenbid_core::Player;
use hackenbid_labs::Rational;
use hackenbid_labs::graph::Graph;
use yew::prelude::*;

use crate::pages::labs::auction::{richman_average, vertex_name};
use crate::pages::labs::numbers::{math, short_text};

pub struct Average {
    /// The cheapest vertex that Left can move to and the dearest that Right can, with their costs.
    pub neighbours: [(usize, Rational); 2],
}

impl Average {
    /// `None` if a player has no move, or a cost is not known exactly.
    pub fn at(
        graph: &Graph,
        vertex: usize,
        cost: impl Fn(usize) -> Option<Rational>,
    ) -> Option<Self> {
        let options = |player: Player| -> Option<Vec<_>> {
            let own =
                graph.edges.iter().filter(|edge| edge.from == vertex && edge.colour.allows(player));
            own.map(|edge| Some((edge.to, cost(edge.to)?))).collect()
        };
        let cheapest = options(Player::Left)?.into_iter().min_by(|a, b| a.1.cmp(&b.1))?;
        let dearest = options(Player::Right)?.into_iter().max_by(|a, b| a.1.cmp(&b.1))?;
        Some(Self { neighbours: [cheapest, dearest] })
    }

    /// For under the vertex.
    pub fn formula(&self) -> String {
        let [low, high] = self.neighbours.each_ref().map(|(_, cost)| short_text(cost));
        format!("({low} + {high}) ÷ 2")
    }

    /// For under one of the two neighbours.
    pub fn note(&self, vertex: usize) -> Option<String> {
        let [(cheapest, low), (dearest, high)] = &self.neighbours;
        match (vertex == *cheapest, vertex == *dearest) {
            (true, false) => Some(format!("cheapest: {}", short_text(low))),
            (false, true) => Some(format!("dearest: {}", short_text(high))),
            _ => None,
        }
    }

    pub fn sentence(&self, graph: &Graph) -> Html {
        let place = |(vertex, cost): &(usize, Rational)| {
            let name = vertex_name(graph, *vertex);
            html! { <>{ math(cost) }{ format!(" at {name}") }</> }
        };
        richman_average(self.neighbours.each_ref().map(place))
    }
}
