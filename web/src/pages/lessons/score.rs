//! The score in practice, which lasts as long as the tab.

use hackenbid_lessons::Level;
use serde::{Deserialize, Serialize};

use crate::state::storage;

const KEY: &str = "hackenbid.practice-score";
const RUN_TO_RISE: i32 = 3;
const RUN_TO_FALL: i32 = -2;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Score {
    pub right: u32,
    pub tried: u32,
    /// How many in a row have been right at this level, or minus how many have been wrong.
    pub run: i32,
    /// The seed of the last problem that was counted.
    counted: Option<u32>,
}

impl Score {
    pub fn kept() -> Self {
        let text = storage::for_this_tab().and_then(|storage| storage.get_item(KEY).ok()?);
        text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    pub fn keep(&self) -> Option<()> {
        storage::for_this_tab()?.set_item(KEY, &serde_json::to_string(self).ok()?).ok()
    }

    /// Only the first result of each problem counts.
    pub fn count(&mut self, seed: u32, is_right: bool) {
        if self.counted.replace(seed) != Some(seed) {
            (self.right, self.tried) = (self.right + u32::from(is_right), self.tried + 1);
            self.run = if is_right { self.run.max(0) + 1 } else { self.run.min(0) - 1 };
        }
    }

    pub fn next_level(&mut self, level: Level) -> Level {
        let index = match self.run {
            RUN_TO_RISE.. => (level as usize + 1).min(Level::ALL.len() - 1),
            ..=RUN_TO_FALL => (level as usize).saturating_sub(1),
            _ => return level,
        };
        self.run = 0;
        Level::ALL[index].0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_first_tries_count_and_runs_move_the_level() {
        let (mut score, mut level, mut levels) = (Score::default(), Level::Easy, Vec::new());
        for (seed, is_right) in (0..).zip([true, true, true, false, true, false, false]) {
            score.count(seed, is_right);
            score.count(seed, true);
            level = score.next_level(level);
            levels.push(level as u8);
        }
        assert_eq!((score.right, score.tried, levels), (4, 7, vec![0, 0, 1, 1, 1, 1, 0]));
    }
}
