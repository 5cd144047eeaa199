//! Ordinal sums, overheating, Norton products and incentives.

use dashu_int::ops::UnsignedAbs;

use super::Value;
use crate::Error;
use crate::Player::{self, Left, Right};
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::stored::{Stored, undominated};
use crate::engine::{Engine, Search};

impl Value {
    /// G:H = {G^L, G:H^L | G^R, G:H^R}, where H is `self` and `base` has G's options.
    pub fn above(self, base: (Vec<Self>, Vec<Self>), engine: &mut Engine) -> Search<Self> {
        engine.memoised((self, base), |engine, (top, base)| {
            top.check_followers_fit(engine)?;
            Self::build(engine, |player, engine| {
                let mut options = top.map_options(player, engine, |option, engine| {
                    option.above(base.clone(), engine)
                })?;
                options.extend_from_slice(player.pick(&base.0, &base.1));
                Ok(options)
            })
        })
    }

    /// n·unit, if the game is the integer n.
    fn integer_times(self, unit: Self, engine: &mut Engine) -> Search<Option<Self>> {
        let Some(n) = self.as_number(engine).filter(|number| number.is_integer()) else {
            return Ok(None);
        };
        let is_negative = n.favours() == Some(Right);
        let copies = u64::try_from(n.floor().unsigned_abs())
            .map_err(|_| Error::limit("The limit for an integer in this product is 2^64 - 1."))?;
        unit.times(copies, engine)?.signed(is_negative, engine).map(Some)
    }

    /// Each integer n becomes n·unit, and every other move earns the reward.
    pub fn overheated(self, unit: Self, reward: Self, engine: &mut Engine) -> Search<Self> {
        self.with_rewards(unit, vec![reward], engine)
    }

    /// G·U, in which a move earns U + I, for any of U's incentives I.
    pub fn norton_product(self, unit: Self, engine: &mut Engine) -> Search<Self> {
        let mut incentives = unit.incentives(Left, engine)?;
        incentives.extend(unit.incentives(Right, engine)?);
        let rewards = incentives.into_iter().map(|incentive| unit.plus(incentive, engine));
        self.with_rewards(unit, rewards.collect::<Search<_>>()?, engine)
    }

    fn with_rewards(self, unit: Self, rewards: Vec<Self>, engine: &mut Engine) -> Search<Self> {
        if let Some(product) = self.integer_times(unit, engine)? {
            return Ok(product);
        }
        engine.memoised(((self, unit), rewards), |engine, &((game, unit), ref rewards)| {
            game.check_followers_fit(engine)?;
            Self::build(engine, |player, engine| {
                let mut options = Options::new();
                for &reward in rewards {
                    options.extend(game.rewarded_options(
                        player,
                        reward,
                        engine,
                        |option, engine| option.with_rewards(unit, rewards.clone(), engine),
                    )?);
                }
                Ok(options)
            })
        })
    }

    /// What the player gains by each move, G^L − G or G − G^R, without those that another exceeds.
    pub fn incentives(self, player: Player, engine: &mut Engine) -> Search<Options<Self>> {
        let gains = self.map_options(player, engine, |option, engine| {
            let (after, before) = player.pick((option, self), (self, option));
            after.minus(before, engine)
        })?;
        undominated(gains, Left, engine, Self::score, Self::is_as_good_for, |_, _| {})
    }
}
