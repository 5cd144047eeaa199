//! The memo tables, one for each memoised function, made on first use.

use std::any::{Any, TypeId};
use std::hash::Hash;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::Footprint;

/// The argument of a memoised function.
pub(crate) trait Key: Clone + Eq + Hash + Send + 'static {
    /// What it owns outside itself, which counts against the memory budget.
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl Key for u64 {}

impl<A: Key, B: Key> Key for (A, B) {
    fn heap_bytes(&self) -> usize {
        self.0.heap_bytes() + self.1.heap_bytes()
    }
}

impl<T: Copy + Eq + Hash + Send + 'static> Key for Vec<T> {
    fn heap_bytes(&self) -> usize {
        self.capacity() * size_of::<T>() + 16
    }
}

pub(super) struct Table<K, V> {
    entries: HashMap<K, V, FxBuildHasher>,
    key_bytes: usize,
}

impl<K: Key, V: Copy> Table<K, V> {
    pub fn get(&self, key: &K) -> Option<V> {
        self.entries.get(key).copied()
    }

    pub fn insert(&mut self, key: K, answer: V) {
        self.key_bytes += key.heap_bytes();
        self.entries.insert(key, answer);
    }
}

trait AnyTable: Any + Send {
    fn footprint(&self) -> Footprint;
    fn holds_comparisons(&self) -> bool;
}

impl<K: Key, V: Send + 'static> AnyTable for Table<K, V> {
    fn footprint(&self) -> Footprint {
        Footprint::doubling(self.entries.allocation_size()) + Footprint::steady(self.key_bytes)
    }

    fn holds_comparisons(&self) -> bool {
        TypeId::of::<V>() == TypeId::of::<bool>()
    }
}

#[derive(Default)]
pub(super) struct Memos(Vec<(TypeId, Box<dyn AnyTable>)>);

impl Memos {
    #[inline]
    pub fn table<K: Key, V: Send + 'static>(&mut self, function: TypeId) -> &mut Table<K, V> {
        let index = self.0.iter().position(|(id, _)| *id == function).unwrap_or_else(|| {
            let table = Table::<K, V> { entries: HashMap::default(), key_bytes: 0 };
            self.0.push((function, Box::new(table)));
            self.0.len() - 1
        });
        let table: &mut dyn Any = self.0[index].1.as_mut();
        table.downcast_mut().expect("a function has one type of key and one of answer")
    }

    pub fn footprint(&self) -> Footprint {
        self.0.iter().fold(Footprint::default(), |sum, (_, table)| sum + table.footprint())
    }

    /// Comparisons are the most numerous entries, and the cheapest to find again.
    pub fn forget_comparisons(&mut self) {
        self.0.retain(|(_, table)| !table.holds_comparisons());
    }
}
