//! Hackenbush: cut an edge of your colour, and whatever loses its path to the ground falls.

mod auction;
mod blocks;
mod colon;
mod packed_graph;
mod text;

use std::collections::BTreeMap;

use packed_graph::PackedGraph;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub(super) use text::point as read_point;

use super::{Ruleset, Solvable, check_size, if_printed_as};
use crate::engine::part::Part;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::reading::Cursor;
use crate::value::Value;
use crate::{Colour, Error, Player};

/// A graph standing on the ground, with as much of a drawing as is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hackenbush {
    edges: Vec<Edge>,
    points: BTreeMap<u32, Point>,
}

/// An edge between two numbered vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edge {
    /// Its ends, which are equal for a loop. Vertex 0 is the ground.
    pub ends: [u32; 2],
    /// Who may cut it.
    pub colour: Colour,
    /// For each end that is on the ground, how far along it is drawn, if that is known.
    pub feet: [Option<i32>; 2],
    /// The two inner control points of the cubic Bézier curve that it is drawn as, if it has been
    /// given a shape. Each is measured from its own end, in tenths of a unit.
    pub controls: Option<[Point; 2]>,
}

/// A place in a drawing. The ground is at height 0, and an ordinary edge is about 6 long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The distance along the ground.
    pub x: i32,
    /// The height above it.
    pub y: i32,
}

impl Edge {
    /// An edge that has not been drawn.
    pub fn new(from: u32, to: u32, colour: Colour) -> Self {
        Self { ends: [from, to], colour, feet: [None; 2], controls: None }
    }
}

impl Hackenbush {
    /// The vertex that is the ground.
    pub const GROUND: u32 = 0;

    /// Makes a board from the edges that have a path to the ground, and drops the rest. Refuses too
    /// many edges.
    #[doc(alias = "new")]
    pub fn standing(edges: Vec<Edge>, points: BTreeMap<u32, Point>) -> Result<Self, Error> {
        check_size(edges.len(), "edges")?;
        Ok(Self { edges, points }.without_fallen())
    }

    /// The edges. A move is an index into them.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Where the vertices are drawn, for those that have a place.
    pub fn points(&self) -> &BTreeMap<u32, Point> {
        &self.points
    }

    /// For each edge, whether it stands once the edge at `cut` is gone.
    #[doc(alias = "edges_after_cut")]
    pub fn survivors(&self, cut: usize) -> Vec<bool> {
        let others = self.edges.iter().enumerate().filter(|(index, _)| *index != cut);
        let grounded = grounded(others.map(|(_, edge)| edge));
        let stands = |index: usize| index != cut && grounded.contains(&self.edges[index].ends[0]);
        (0..self.edges.len()).map(stands).collect()
    }

    /// Whether its edges run from vertex 0 to 1, from 1 to 2, and so on.
    pub(crate) fn is_stalk(&self) -> bool {
        self.edges.iter().zip(0..).all(|(edge, index)| edge.ends == [index, index + 1])
    }

    fn without_fallen(mut self) -> Self {
        let grounded = grounded(&self.edges);
        self.edges.retain(|edge| grounded.contains(&edge.ends[0]));
        self.points.retain(|vertex, _| *vertex != Self::GROUND && grounded.contains(vertex));
        self
    }
}

/// The vertices that have a path to the ground.
fn grounded<'a>(edges: impl IntoIterator<Item = &'a Edge>) -> FxHashSet<u32> {
    let mut neighbours = FxHashMap::<u32, SmallVec<[u32; 4]>>::default();
    for &Edge { ends: [a, b], .. } in edges {
        neighbours.entry(a).or_default().push(b);
        neighbours.entry(b).or_default().push(a);
    }
    let (mut reached, mut pending) = (FxHashSet::default(), vec![Hackenbush::GROUND]);
    while let Some(vertex) = pending.pop() {
        reached.insert(vertex);
        pending.extend(neighbours.remove(&vertex).unwrap_or_default());
    }
    reached
}

impl Ruleset for Hackenbush {
    type Place = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.edges.len()).filter(move |&index| self.edges[index].colour.allows(player))
    }

    fn place(&self, player: Player, text: &str) -> Option<usize> {
        if_printed_as(text, || text.parse().ok()).filter(|&cut| {
            self.edges.get(cut).is_some_and(|edge: &Edge| edge.colour.allows(player))
        })
    }

    fn play(&self, player: Player, &cut: &usize) -> Option<Self> {
        self.edges.get(cut)?.colour.allows(player).then(|| {
            let mut after = self.clone();
            after.edges.remove(cut);
            after.without_fallen()
        })
    }

    fn negative(&self) -> Self {
        let edges = self.edges.iter().map(|&edge| Edge { colour: edge.colour.negative(), ..edge });
        Self { edges: edges.collect(), points: self.points.clone() }
    }
}

impl Solvable for Hackenbush {
    const NAMES: &[&str] = &["hackenbush"];
    const HAS_REPEATS: bool = true;

    fn read(_: &str, text: &mut Cursor) -> Result<Self, Error> {
        text::read(text)
    }

    fn solve<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        let graph = PackedGraph::new(&self.edges).with_trees_as_loads(engine)?;
        G::by_value_or(
            engine,
            |engine| graph.value(engine),
            |engine| graph.at_auction(None, engine),
        )
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.edges.len())
    }

    fn beats(&self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        let graph = PackedGraph::new(&self.edges).with_trees_as_loads(engine)?;
        graph.beats(rival, mover, engine)
    }
}
