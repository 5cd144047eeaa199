//! Stops: the numbers reached under best play. They are kept with every value, and settle most
//! comparisons at once.

use std::cmp::Ordering;

use super::Value;
use crate::Player;
use crate::dyadic::Dyadic;
use crate::engine::Engine;

#[derive(Clone, Copy)]
pub(super) struct Stop {
    rank: i32,
    pub value: Value,
}

impl Stop {
    pub fn number(self, engine: &Engine) -> &Dyadic {
        &self.value.as_nus(engine).expect("a stop is a number").number
    }

    pub fn compare(self, other: Self, engine: &Engine) -> Ordering {
        if self.value == other.value {
            return Ordering::Equal;
        }
        self.rank.cmp(&other.rank).then_with(|| self.number(engine).cmp(other.number(engine)))
    }

    /// The best stop that `player` can reach by moving to one of `options`.
    pub fn best(options: &[Value], player: Player, engine: &Engine) -> Option<Self> {
        let replies = options.iter().map(|option| option.stops(engine).of(player.opponent()));
        match player {
            Player::Left => replies.max_by(|a, b| a.compare(*b, engine)),
            Player::Right => replies.min_by(|a, b| a.compare(*b, engine)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Stops {
    pub(super) left: Stop,
    pub(super) right: Stop,
}

impl Stops {
    pub(super) fn of_number(number: &Dyadic, value: Value) -> Self {
        let stop = Stop { rank: number.rank(), value };
        Self { left: stop, right: stop }
    }

    /// The stop when `starter` moves first.
    pub(super) fn of(self, starter: Player) -> Stop {
        starter.pick(self.left, self.right)
    }

    /// Whether G ≥ H, where their stops alone decide it.
    pub(super) fn at_least(self, other: Self, engine: &Engine) -> Option<bool> {
        if self.left.compare(other.left, engine).is_lt()
            || self.right.compare(other.right, engine).is_lt()
        {
            return Some(false);
        }
        self.right.compare(other.left, engine).is_gt().then_some(true)
    }
}

impl Value {
    pub(super) fn stops(self, engine: &Engine) -> Stops {
        *engine.values.summary(self)
    }

    /// The number that it differs from by at most an infinitesimal, unless it is hot.
    pub(super) fn nearest_number(self, engine: &Engine) -> Option<Self> {
        let Stops { left, right } = self.stops(engine);
        (left.value == right.value).then_some(left.value)
    }

    pub(super) fn is_number(self, engine: &Engine) -> bool {
        self.stops(engine).left.value == self
    }
}
