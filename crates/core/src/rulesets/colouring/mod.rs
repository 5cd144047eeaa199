//! Col and Snort on any graph: colour a vertex. In Col it may not touch your own colour, and in
//! Snort it may not touch the other's.

mod text;
mod tinted;

use std::collections::BTreeMap;

use tinted::Tinted;

use super::{Point, Ruleset, Solvable};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::reading::Cursor;
use crate::value::Value;
use crate::{Error, Player};

/// A set of vertices fits in a word.
const MOST_VERTICES: usize = 64;

/// A graph for Col or Snort. A move is the number of the vertex that is coloured.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("Col", "Snort", "Coloring"))]
pub struct Colouring {
    is_snort: bool,
    vertices: BTreeMap<u32, Vertex>,
    edges: Vec<[u32; 2]>,
}

/// A vertex of a [`Colouring`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Vertex {
    /// Who has coloured it.
    pub owner: Option<Player>,
    /// Where it is drawn. This never affects the game.
    pub point: Option<Point>,
}

impl Colouring {
    /// The same game on another graph. It refuses a loop, or a graph past the size limit.
    pub fn redrawn(
        &self,
        mut vertices: BTreeMap<u32, Vertex>,
        mut edges: Vec<[u32; 2]>,
    ) -> Result<Self, Error> {
        if let Some([vertex, _]) = edges.iter().find(|[a, b]| a == b) {
            return Err(Error::invalid(format!(
                "The edge {vertex}-{vertex} must join two different vertices."
            )));
        }
        for &end in edges.iter().flatten() {
            vertices.entry(end).or_default();
        }
        if vertices.len() > MOST_VERTICES {
            return Err(Error::limit(format!(
                "The limit for a graph of Col or Snort is {MOST_VERTICES} vertices."
            )));
        }
        edges.iter_mut().for_each(|ends| ends.sort_unstable());
        edges.sort_unstable();
        edges.dedup();
        Ok(Self { is_snort: self.is_snort, vertices, edges })
    }

    /// Whether the game is Snort, and not Col.
    pub fn is_snort(&self) -> bool {
        self.is_snort
    }

    /// The vertices, by their numbers.
    pub fn vertices(&self) -> &BTreeMap<u32, Vertex> {
        &self.vertices
    }

    /// The edges, each with its smaller end first.
    pub fn edges(&self) -> &[[u32; 2]] {
        &self.edges
    }

    fn allows(&self, player: Player, vertex: u32) -> bool {
        let barred = Some(if self.is_snort { player.opponent() } else { player });
        let bars = |[a, b]: [u32; 2]| a == vertex && self.vertices[&b].owner == barred;
        self.vertices.get(&vertex).is_some_and(|vertex| vertex.owner.is_none())
            && !self.edges.iter().any(|&[a, b]| bars([a, b]) || bars([b, a]))
    }

    fn tinted(&self) -> Tinted {
        let index = |vertex: u32| self.vertices.range(..vertex).count();
        let open =
            Player::BOTH.map(|player| self.moves(player).map(|vertex| 1 << index(vertex)).sum());
        let mut neighbours = vec![0; self.vertices.len()];
        for [a, b] in self.edges.iter().map(|ends| ends.map(index)) {
            neighbours[a] |= 1 << b;
            neighbours[b] |= 1 << a;
        }
        Tinted { is_snort: self.is_snort, open, neighbours }
    }
}

impl Ruleset for Colouring {
    type Place = u32;

    fn moves(&self, player: Player) -> impl Iterator<Item = u32> {
        self.vertices.keys().copied().filter(move |&vertex| self.allows(player, vertex))
    }

    fn play(&self, player: Player, &vertex: &u32) -> Option<Self> {
        let mut after = self.allows(player, vertex).then(|| self.clone())?;
        after.vertices.get_mut(&vertex)?.owner = Some(player);
        Some(after)
    }

    fn negative(&self) -> Self {
        let mut negative = self.clone();
        negative
            .vertices
            .values_mut()
            .for_each(|vertex| vertex.owner = vertex.owner.map(Player::opponent));
        negative
    }
}

impl Solvable for Colouring {
    const NAMES: &[&str] = &["col", "snort"];

    fn name(&self) -> &str {
        Self::NAMES[usize::from(self.is_snort)]
    }

    /// On a grid, these games are given by picture rules.
    fn reads(text: &mut Cursor) -> bool {
        text.peek() == Some(')')
            || text.sees(|text| text.sees_digit() && !matches!(text.size(), Ok(Some(_))))
    }

    fn read(name: &str, text: &mut Cursor) -> Result<Self, Error> {
        let (vertices, edges) = text::read(text)?;
        Self { is_snort: name == "snort", vertices: BTreeMap::new(), edges: Vec::new() }
            .redrawn(vertices, edges)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        let graph = self.tinted();
        graph.solve(graph.open, engine)
    }

    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        let graph = self.tinted();
        graph.partial(graph.open, engine)?.beats(rival, mover, engine)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.vertices.len())
    }
}
