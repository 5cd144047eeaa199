//! Remembering the last list of moves. Callers play a game's moves one by one, and each would
//! otherwise list them all again.

use std::cell::RefCell;

use crate::Player;

/// For each player, the last game that was asked about and the answer.
pub(crate) struct Recent<K, V>(RefCell<[Option<(K, V)>; 2]>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self(RefCell::new([None, None]))
    }
}

impl<K: Clone + PartialEq, V: Clone> Recent<K, V> {
    pub fn get(&self, game: &K, player: Player, find: impl FnOnce() -> V) -> V {
        if let Some((last, answer)) = &self.0.borrow()[player as usize]
            && last == game
        {
            return answer.clone();
        }
        let answer = find();
        self.0.borrow_mut()[player as usize] = Some((game.clone(), answer.clone()));
        answer
    }
}
