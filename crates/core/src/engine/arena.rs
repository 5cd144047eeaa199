//! Interned games: equal lists of options get equal handles, so identity is one comparison.
//!
//! An *atom* is a game held as itself, such as 2^70, whose options are filled in only on demand.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::{Footprint, Key};
use crate::Player;

/// The name of a game in an arena.
pub(crate) trait Handle: Key + Copy + Ord {
    fn from_index(index: u32) -> Self;
    fn index(self) -> usize;
}

/// One player's options.
pub(crate) type Options<H> = SmallVec<[H; 12]>;

const NONE: u32 = u32::MAX;

struct Node<S> {
    /// Where in the pool Left's options start, Right's start, and Right's end. `NONE` until opened.
    cuts: [u32; 3],
    atom: u32,
    summary: S,
}

impl<S> Node<S> {
    fn sides<'a, H>(&self, pool: &'a [H]) -> [&'a [H]; 2] {
        let [start, middle, end] = self.cuts.map(|cut| cut as usize);
        [&pool[start..middle], &pool[middle..end]]
    }
}

/// Games named by `H`, with atoms of type `A`, each carrying a summary `S` for quick comparisons.
pub(crate) struct Arena<H, A, S> {
    nodes: Vec<Node<S>>,
    pool: Vec<H>,
    atoms: Vec<A>,
    atom_bytes: usize,
    by_options: HashTable<H>,
    by_atom: HashTable<H>,
}

impl<H: Handle, A: Key, S> Arena<H, A, S> {
    pub fn empty() -> Self {
        Self {
            nodes: Vec::new(),
            pool: Vec::new(),
            atoms: Vec::new(),
            atom_bytes: 0,
            by_options: HashTable::new(),
            by_atom: HashTable::new(),
        }
    }

    /// The handle that the next new game will get.
    pub fn next_handle(&self) -> H {
        H::from_index(narrow(self.nodes.len()))
    }

    pub fn summary(&self, game: H) -> &S {
        &self.nodes[game.index()].summary
    }

    pub fn atom(&self, game: H) -> Option<&A> {
        self.atoms.get(self.nodes[game.index()].atom as usize)
    }

    /// `None` for an atom that has not been opened.
    pub fn options(&self, game: H, player: Player) -> Option<&[H]> {
        let node = &self.nodes[game.index()];
        (node.cuts[0] != NONE).then(|| node.sides(&self.pool)[player as usize])
    }

    /// Where in the pool those options are, for a loop that must not hold on to the arena.
    #[inline]
    pub fn span(&self, game: H, player: Player) -> Option<Range<usize>> {
        let cuts = &self.nodes[game.index()].cuts;
        let side = player as usize;
        (cuts[0] != NONE).then(|| cuts[side] as usize..cuts[side + 1] as usize)
    }

    #[inline]
    pub fn pooled(&self, place: usize) -> H {
        self.pool[place]
    }

    pub fn find_atom(&self, atom: &A) -> Option<H> {
        let hash = FxBuildHasher.hash_one(atom);
        self.by_atom.find(hash, |&game| self.atom(game) == Some(atom)).copied()
    }

    pub fn add_atom(&mut self, atom: A, summary: S) -> H {
        let (game, hash) = (self.next_handle(), FxBuildHasher.hash_one(&atom));
        self.nodes.push(Node { cuts: [NONE; 3], atom: narrow(self.atoms.len()), summary });
        self.atom_bytes += atom.heap_bytes();
        self.atoms.push(atom);
        let (nodes, atoms) = (&self.nodes, &self.atoms);
        self.by_atom.insert_unique(hash, game, |game| {
            FxBuildHasher.hash_one(&atoms[nodes[game.index()].atom as usize])
        });
        game
    }

    pub fn open_atom(&mut self, game: H, sides: [&[H]; 2]) {
        self.nodes[game.index()].cuts = self.store(sides);
    }

    /// The game with these options, each side in increasing order of handle.
    pub fn intern(&mut self, sides: [&[H]; 2], summary: S) -> H {
        let hash = FxBuildHasher.hash_one(sides);
        let same = |game: &H| self.nodes[game.index()].sides(&self.pool) == sides;
        if let Some(&game) = self.by_options.find(hash, same) {
            return game;
        }
        let (game, cuts) = (self.next_handle(), self.store(sides));
        self.nodes.push(Node { cuts, atom: NONE, summary });
        let (nodes, pool) = (&self.nodes, &self.pool);
        self.by_options.insert_unique(hash, game, |game| {
            FxBuildHasher.hash_one(nodes[game.index()].sides(pool))
        });
        game
    }

    fn store(&mut self, [left, right]: [&[H]; 2]) -> [u32; 3] {
        let start = self.pool.len();
        self.pool.extend(left.iter().chain(right));
        [start, start + left.len(), self.pool.len()].map(narrow)
    }

    pub fn footprint(&self) -> Footprint {
        Footprint::of(&self.nodes)
            + Footprint::of(&self.pool)
            + Footprint::of(&self.atoms)
            + Footprint::steady(self.atom_bytes)
            + Footprint::doubling(self.by_options.allocation_size())
            + Footprint::doubling(self.by_atom.allocation_size())
    }
}

fn narrow(index: usize) -> u32 {
    u32::try_from(index).expect("the memory budget ends a search long before this")
}
