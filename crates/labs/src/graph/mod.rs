//! A token on a directed graph.

pub mod endless;
mod mean_payoff;
pub mod simulation;
pub(crate) mod text;

use hackenbid_core::{Colour, Player};
use serde::{Deserialize, Serialize};
pub use text::read_labels;

use crate::arena::{Arena, ENDS, Vertex};
use crate::auction::{Assessment, Bidding, Funds, SolvedAuction, Strategies};
use crate::text::quoted;
use crate::{Error, Result};

const END_NAMES: [&str; ENDS] = ["left", "right", "draw"];

/// The first vertices are always `left`, `right` and `draw`, whether or not the text uses them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub vertices: Vec<NamedVertex>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedVertex {
    pub name: String,
    /// Where it was drawn.
    pub place: Option<(i32, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edge {
    pub from: Vertex,
    pub to: Vertex,
    /// Green is a move for both players.
    pub colour: Colour,
}

impl Default for Graph {
    fn default() -> Self {
        let vertices = END_NAMES.map(|name| NamedVertex { name: name.into(), place: None }).into();
        Self { vertices, edges: Vec::new() }
    }
}

impl Graph {
    pub fn name(&self, vertex: Vertex) -> &str {
        &self.vertices[vertex].name
    }

    /// The vertices that do not end the game.
    pub fn inner(&self) -> std::ops::Range<Vertex> {
        ENDS..self.vertices.len()
    }

    /// Names match in any letter case.
    pub fn find(&self, name: &str) -> Result<Vertex> {
        let wanted = name.trim().to_lowercase();
        let is_wanted = |named: &NamedVertex| {
            named.name.chars().flat_map(char::to_lowercase).eq(wanted.chars())
        };
        let unknown = || Error::invalid(format!("The graph has no vertex {}.", quoted(name)));
        self.vertices.iter().position(is_wanted).ok_or_else(unknown)
    }

    /// Takes away a vertex and its edges. An end only loses its edges and its place.
    pub fn remove(&mut self, vertex: Vertex) {
        self.edges.retain(|edge| edge.from != vertex && edge.to != vertex);
        self.vertices[vertex].place = None;
        if vertex >= ENDS {
            self.vertices.remove(vertex);
            for end in self.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]) {
                *end -= usize::from(*end > vertex);
            }
        }
    }

    /// Each player's moves, in order of their targets and without repeats.
    pub fn arena(&self) -> Arena {
        let mut leaving = vec![Vec::new(); self.vertices.len()];
        self.edges.iter().for_each(|edge| leaving[edge.from].push(edge));
        Arena::new(leaving.len(), |vertex, player| {
            let allowed = leaving[vertex].iter().filter(|edge| edge.colour.allows(player));
            allowed.map(|edge| edge.to).collect::<std::collections::BTreeSet<_>>()
        })
    }

    /// An empty graph can be read, since an editor starts with one, but there is nothing to solve.
    fn playable_arena(&self) -> Result<Arena> {
        match self.inner().is_empty() {
            true => {
                Err(Error::invalid("The graph has no moves. Write some, as in s>left, s>right."))
            }
            false => Ok(self.arena()),
        }
    }

    pub fn solve(&self, bidding: &Bidding) -> Result<SolvedAuction> {
        let arena = self.playable_arena()?;
        if !matches!(bidding, Bidding::Money(tau) if !tau.is_one()) {
            return SolvedAuction::new(arena, bidding);
        }
        let refuse = |vertex: Option<Vertex>, fault: &str| {
            vertex.map_or(Ok(()), |vertex| {
                Err(Error::invalid(format!(
                    "Vertex {} is {fault}. That needs a negative bid, which poorman and taxman \
                     bidding do not allow.",
                    quoted(self.name(vertex))
                )))
            })
        };
        let is_stuck =
            |&at: &Vertex| Player::BOTH.iter().any(|&side| arena.moves(at, side).is_empty());
        refuse(self.inner().find(is_stuck), "a dead end, where a player has no move")?;
        let solved = SolvedAuction::new(arena, bidding)?;
        refuse(self.inner().find(|&vertex| solved.has_negative_bid(vertex)), "a zugzwang")?;
        Ok(solved)
    }

    /// The assessment of each vertex.
    pub fn assess(&self, bidding: &Bidding) -> Result<Vec<Assessment>> {
        let solved = self.solve(bidding)?;
        let assess = |vertex| solved.assess(vertex, |player| solved.arena.moves(vertex, player));
        Ok((0..self.vertices.len()).map(assess).collect())
    }

    pub(crate) fn strategies(&self, token: Vertex, funds: &Funds) -> Result<Strategies> {
        let (token, solved) = (self.vertex(token)?, self.solve(&funds.bidding())?);
        solved.strategies(token, |player| solved.arena.moves(token, player), funds)
    }

    fn vertex(&self, number: usize) -> Result<Vertex> {
        let unknown = || Error::invalid(format!("The graph has no vertex number {number}."));
        self.vertices.get(number).map(|_| number).ok_or_else(unknown)
    }
}
