//! A bidding outcome as two numbers, and the recurrence that finds them (proved in docs/bidding.md).

use rustc_hash::FxHashMap;

use super::Budget;
use super::tree::Tree;
use crate::Player::{self, Left, Right};
use crate::engine::Engine;
use crate::limits::TABULATED_BUDGET;

/// Who wins at each split of a total budget. More chips never hurt, so two numbers say it all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Thresholds {
    total: Budget,
    with_marker: u64,
    without_marker: u64,
}

impl Thresholds {
    /// The outcome with these thresholds, if it is feasible: the marker is worth at most one chip.
    pub fn new(total: Budget, with_marker: u64, without_marker: u64) -> Option<Self> {
        let never = total.chips() + 1;
        (with_marker <= never && without_marker <= never.min(with_marker + 1)).then_some(Self {
            total,
            with_marker,
            without_marker,
        })
    }

    /// The total budget.
    pub fn total(self) -> Budget {
        self.total
    }

    /// The least chips with which Left wins when `marker` holds the marker; the total plus 1 for never.
    pub fn left_needs(self, marker: Player) -> u64 {
        marker.pick(self.with_marker, self.without_marker)
    }

    /// Who wins when Left has `left_chips` and `marker` holds the marker.
    pub fn winner(self, left_chips: u64, marker: Player) -> Player {
        if left_chips >= self.left_needs(marker) { Left } else { Right }
    }

    /// The literature's tuple: the winners for Left's chips from the total down to 0, first with the
    /// marker and then without. `None` for totals past 1,000.
    pub fn tuple(self) -> Option<String> {
        let total = self.total.chips();
        let row = |marker| (0..=total).rev().map(move |chips| self.winner(chips, marker).letter());
        (total <= TABULATED_BUDGET).then(|| row(Left).chain(row(Right)).collect())
    }

    /// Left needs `after_left` chips once she has moved, and `after_right` once Right has.
    fn from_options(total: Budget, after_left: u64, after_right: u64) -> Self {
        let sum = after_left + after_right;
        Self {
            total,
            with_marker: after_left.max(sum / 2),
            without_marker: after_right.min(sum.div_ceil(2)),
        }
    }

    /// A number is won by the player it favours, and 0 is lost by the marker's holder.
    fn of_number(total: Budget, favours: Option<Player>) -> Self {
        let never = total.chips() + 1;
        let (with_marker, without_marker) =
            favours.map_or((never, 0), |player| player.pick((0, 0), (never, never)));
        Self { total, with_marker, without_marker }
    }

    pub(crate) fn of(game: Tree, total: Budget, engine: &Engine) -> Self {
        let mut known = FxHashMap::<Tree, Self>::default();
        // A stack, not recursion: a tree may be far taller than the call stack.
        let mut pending = vec![game];
        while let Some(&tree) = pending.last() {
            if let Some(lead) = engine.trees.atom(tree) {
                known.insert(tree, Self::of_number(total, lead.number.favours()));
            }
            if known.contains_key(&tree) {
                pending.pop();
                continue;
            }
            let [left, right] =
                Player::BOTH.map(|player| engine.trees.options(tree, player).unwrap_or_default());
            let waiting = pending.len();
            pending.extend(left.iter().chain(right).filter(|option| !known.contains_key(option)));
            if pending.len() == waiting {
                let after_left = left.iter().map(|option| known[option].without_marker).min();
                let after_right = right.iter().map(|option| known[option].with_marker).max();
                let after = (after_left.unwrap_or(total.chips() + 1), after_right.unwrap_or(0));
                known.insert(tree, Self::from_options(total, after.0, after.1));
            }
        }
        known[&game]
    }
}
