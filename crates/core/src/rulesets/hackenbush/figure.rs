//! Solving Hackenbush.
//!
//! By the colon principle, whatever hangs from a single vertex matters only through its value. So
//! values are found one block at a time, from the top down, each becoming a *load* on its root.
//! Bidding has no colon principle: there a figure splits only at the ground.

use super::Edge;
use super::blocks::blocks;
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::stored::Stored;
use crate::engine::{Engine, Key, Search};
use crate::value::{Nus, Value};
use crate::{Colour, Player};

/// A graph with its vertices numbered from 0, the ground, and a value resting on each.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Figure {
    edges: Vec<([u16; 2], Colour)>,
    loads: Vec<Value>,
}

impl Key for Figure {
    fn heap_bytes(&self) -> usize {
        self.edges.heap_bytes() + self.loads.heap_bytes()
    }
}

impl Figure {
    pub fn new(edges: &[Edge]) -> Self {
        let ends = edges.iter().map(|edge| (edge.ends.map(|end| end as usize), edge.colour));
        Self::renumbered(ends, 0, |_| Value::ZERO)
    }

    /// Numbers the vertices in order, `root` first, so that a shape is met again under the same key.
    fn renumbered(
        edges: impl Iterator<Item = ([usize; 2], Colour)> + Clone,
        root: usize,
        load: impl Fn(usize) -> Value,
    ) -> Self {
        let mut above: Vec<usize> =
            edges.clone().flat_map(|(ends, _)| ends).filter(|&end| end != root).collect();
        above.sort_unstable();
        above.dedup();
        let number = |vertex| above.binary_search(&vertex).map_or(0, |index| index as u16 + 1);
        let mut edges: Vec<_> = edges
            .map(|([a, b], colour)| ([number(a).min(number(b)), number(a).max(number(b))], colour))
            .collect();
        edges.sort_unstable();
        Self {
            edges,
            loads: [Value::ZERO].into_iter().chain(above.into_iter().map(load)).collect(),
        }
    }

    fn part(&self, edges: &[usize], root: usize, loads: &[Value]) -> Self {
        let edges =
            edges.iter().map(|&index| (self.edges[index].0.map(usize::from), self.edges[index].1));
        Self::renumbered(edges, root, |vertex| loads[vertex])
    }

    fn blocks(&self) -> Vec<super::blocks::Block> {
        let ends: Vec<_> = self.edges.iter().map(|(ends, _)| ends.map(usize::from)).collect();
        blocks(self.loads.len(), &ends)
    }

    /// The figure after each of the player's cuts, before anything falls.
    fn cuts(&self, player: Player) -> impl Iterator<Item = Self> {
        let is_new = |index: usize| index == 0 || self.edges[index] != self.edges[index - 1];
        (0..self.edges.len())
            .filter(move |&index| self.edges[index].1.allows(player) && is_new(index))
            .map(|index| {
                let mut after = self.clone();
                after.edges.remove(index);
                after
            })
    }

    pub fn value(&self, engine: &mut Engine) -> Search<Value> {
        engine.spend(self.edges.len() / 4)?;
        let mut loads = self.loads.clone();
        for block in self.blocks() {
            let value = self.part(&block.edges, block.root, &loads).block_value(engine)?;
            loads[block.root] = loads[block.root].plus(value, engine)?;
        }
        Ok(loads[0])
    }

    fn block_value(self, engine: &mut Engine) -> Search<Value> {
        engine.memoised(self, |engine, block| {
            match block.fused(engine).or_else(|| block.stalk(engine)) {
                Some(nus) => Value::from_nus(nus, engine),
                None => Value::build(engine, |player, engine| block.block_options(player, engine)),
            }
        })
    }

    /// A player may cut an edge of the block, or move in one of its loads.
    fn block_options(&self, player: Player, engine: &mut Engine) -> Search<Options<Value>> {
        let mut options: Options<_> =
            self.cuts(player).map(|after| after.value(engine)).collect::<Search<_>>()?;
        for (vertex, load) in self.loads.iter().enumerate() {
            for option in load.options(player, engine)? {
                let mut after = self.clone();
                after.loads[vertex] = option;
                options.push(after.block_value(engine)?);
            }
        }
        Ok(options)
    }

    /// A green block under nimbers. A bridge adds one to its load; by the fusion principle, any other
    /// block is as many loops as it has edges, with all the loads at one vertex.
    fn fused(&self, engine: &Engine) -> Option<Nus> {
        self.edges.iter().all(|&(_, colour)| colour == Colour::Green).then_some(())?;
        let mut nimbers =
            self.loads.iter().map(|load| load.as_nus(engine).filter(|nus| nus.is_nimber()));
        let sum = nimbers.try_fold(Nus::default(), |sum, nimber| Some(&sum + nimber?))?;
        Some(Nus::nimber(match self.edges.len() {
            1 => sum.star + 1u8,
            edges => sum.star ^ (edges % 2),
        }))
    }

    /// A blue edge under a number x is (x + n) / 2^(n−1), for the least n ≥ 1 with x + n > 1.
    fn stalk(&self, engine: &Engine) -> Option<Nus> {
        let owner = match self.edges[..] {
            [(_, Colour::Blue)] => Player::Left,
            [(_, Colour::Red)] => Player::Right,
            _ => return None,
        };
        let load = self.loads.last()?.as_number(engine)?.seen_by(owner);
        let n = usize::try_from((&Dyadic::ONE - &load).floor() + 1u8).unwrap_or(1).max(1);
        Some((&load + &Dyadic::integer(n)).halved(n - 1).seen_by(owner).into())
    }

    /// The sum of the parts that meet only at the ground. A part with no green is its number.
    pub fn tree<G: Reduction>(&self, engine: &mut Engine) -> Search<G> {
        engine.spend(self.edges.len() / 4)?;
        let (mut trees, mut edges) = (Vec::new(), Vec::new());
        for block in self.blocks() {
            edges.extend(block.edges);
            if block.root != 0 {
                continue;
            }
            let part = self.part(&std::mem::take(&mut edges), 0, &self.loads);
            let tree = if part.edges.iter().any(|&(_, colour)| colour == Colour::Green) {
                engine.memoised(part, |engine, part| {
                    G::build(engine, |player, engine| {
                        part.cuts(player).map(|after| after.tree(engine)).collect()
                    })
                })?
            } else {
                G::from_value(part.value(engine)?, engine)?
            };
            trees.push(tree);
        }
        G::sum(trees, engine)
    }
}
