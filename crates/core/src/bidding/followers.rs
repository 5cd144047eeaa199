//! The followers of some trees, laid out flat with options first, so that any recurrence is one loop.

use rustc_hash::{FxHashMap, FxHashSet};

use super::tree::Tree;
use crate::Player::{self, Left, Right};
use crate::engine::stored::Stored;
use crate::engine::{Engine, Search};

#[derive(Clone, Default)]
pub(super) struct Followers {
    nodes: Vec<Node>,
    pool: Vec<u32>,
    places: FxHashMap<Tree, u32>,
}

#[derive(Clone)]
struct Node {
    /// Where in the pool Left's options start, Right's start, and Right's end.
    cuts: [u32; 3],
    /// The player who wins it by bidding 0 from any start, where that was known without opening it.
    favours: Option<Player>,
}

impl Followers {
    /// Stops at numbers and leads, whose outcome is known.
    pub fn down_to_numbers(roots: &[Tree], engine: &Engine) -> Self {
        Self::flatten(roots, engine, |tree| {
            engine.trees.atom(tree).and_then(|lead| lead.number.favours())
        })
    }

    /// Every follower, unless there are more than `most`.
    pub fn all(roots: &[Tree], most: usize, engine: &mut Engine) -> Search<Option<Self>> {
        let (mut seen, mut pending) = (FxHashSet::default(), roots.to_vec());
        while let Some(tree) = pending.pop() {
            if seen.insert(tree) {
                if seen.len() > most {
                    return Ok(None);
                }
                pending.extend(
                    tree.options(Left, engine)?.into_iter().chain(tree.options(Right, engine)?),
                );
            }
        }
        Ok(Some(Self::flatten(roots, engine, |_| None)))
    }

    fn flatten(roots: &[Tree], engine: &Engine, settled: impl Fn(Tree) -> Option<Player>) -> Self {
        // A stack, not recursion: a tree may be far taller than the call stack.
        let (mut flat, mut pending) = (Self::default(), roots.to_vec());
        while let Some(&tree) = pending.last() {
            if flat.places.contains_key(&tree) {
                pending.pop();
                continue;
            }
            let favours = settled(tree);
            let [left, right] = Player::BOTH.map(|player| {
                engine.trees.options(tree, player).filter(|_| favours.is_none()).unwrap_or_default()
            });
            let waiting = pending.len();
            pending.extend(
                left.iter().chain(right).filter(|option| !flat.places.contains_key(option)),
            );
            if pending.len() == waiting {
                let start = flat.pool.len();
                flat.pool.extend(left.iter().chain(right).map(|option| flat.places[option]));
                flat.places.insert(tree, flat.nodes.len() as u32);
                flat.nodes.push(Node {
                    cuts: [start, start + left.len(), flat.pool.len()].map(|cut| cut as u32),
                    favours,
                });
            }
        }
        flat
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Roughly the work of one pass.
    pub fn size(&self) -> usize {
        self.nodes.len() + self.pool.len()
    }

    pub fn place(&self, tree: Tree) -> usize {
        self.places[&tree] as usize
    }

    pub fn favours(&self, place: usize) -> Option<Player> {
        self.nodes[place].favours
    }

    pub fn options(&self, place: usize, player: Player) -> impl Iterator<Item = usize> {
        let cuts = self.nodes[place].cuts;
        self.pool[cuts[player as usize] as usize..cuts[player as usize + 1] as usize]
            .iter()
            .map(|&option| option as usize)
    }

    /// A value for each follower, given its place and the values of all before it.
    pub fn recur<T>(&self, mut rule: impl FnMut(usize, &[T]) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.len());
        for place in 0..self.len() {
            values.push(rule(place, &values));
        }
        values
    }

    /// For each follower, whether it is `root` or follows from it.
    pub fn reached_from(&self, root: usize) -> Vec<bool> {
        let mut reached = vec![false; self.len()];
        reached[root] = true;
        for place in (0..=root).rev() {
            if reached[place] {
                self.options(place, Left)
                    .chain(self.options(place, Right))
                    .for_each(|option| reached[option] = true);
            }
        }
        reached
    }
}
