//! A value's birthday, its reduced form and its atomic weight.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::canonical::{NoLog, bypass_reversible};
use super::stops::Stop;
use super::{Nus, Value};
use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::stored::{Stored, any, undominated};
use crate::engine::{Engine, Search};
use crate::{Error, Relation};

impl Value {
    fn integer(n: impl Into<IBig>, engine: &mut Engine) -> Search<Self> {
        Self::from_number(Dyadic::integer(n), engine)
    }

    /// The greatest result of `measure` over both players' options. Its results must be numbers.
    fn greatest_over_options(
        self,
        engine: &mut Engine,
        measure: fn(Self, &mut Engine) -> Search<Self>,
    ) -> Search<Self> {
        let mut measures = self.map_options(Left, engine, measure)?;
        measures.extend(self.map_options(Right, engine, measure)?);
        Ok(Stop::best(&measures, Left, engine).map_or(Self::ZERO, |stop| stop.value))
    }

    pub fn birthday(self, engine: &mut Engine) -> Search<Self> {
        if let Some(Nus { number, ups, star }) = self.as_nus(engine) {
            // Each up adds a day and flips the star, down to a nimber or to ↑∗, which is born on day 2.
            let ups = ups.unsigned_abs();
            let last_star =
                if ups.is_zero() { star.clone() } else { (star ^ (&ups % 2u8)).max(UBig::ONE) };
            return Self::integer(number.days() + ups + last_star, engine);
        }
        engine.memoised(self, |engine, &game| {
            game.greatest_over_options(engine, Self::birthday)?
                .plus(Self::integer(1, engine)?, engine)
        })
    }

    /// The reduced canonical form of Grossman and Siegel. It is found like the canonical form, but
    /// ignores infinitesimal differences.
    pub fn reduced(self, engine: &mut Engine) -> Search<Self> {
        if let Some(number) = self.nearest_number(engine) {
            return Ok(number);
        }
        engine.memoised(self, |engine, &game| {
            Self::build(engine, |player, engine| {
                let is_nearly_as_good = |g: Self, player: Player, h: Self, engine: &mut Engine| {
                    let stop =
                        h.negative(engine)?.plus(g, engine)?.stops(engine).of(player.opponent());
                    Ok(stop.number(engine).favours() != Some(player.opponent()))
                };
                let options = game.map_options(player, engine, Self::reduced)?;
                let kept = bypass_reversible(
                    options,
                    player,
                    engine,
                    |reply, engine| is_nearly_as_good(game, player, reply, engine),
                    &mut NoLog,
                )?;
                undominated(kept, player, engine, |_, _| 0, is_nearly_as_good, |_, _| {})
            })
        })
    }

    /// The size of a nimber that is not a follower, and so can stand for a remote star.
    pub(super) fn remote_size(self, engine: &mut Engine) -> Search<Self> {
        match self.as_nus(engine) {
            Some(nus) => Self::integer(&nus.star + 2u8, engine),
            None => engine.memoised(self, |engine, &game| {
                game.greatest_over_options(engine, Self::remote_size)
            }),
        }
    }

    /// A star that is remote for this game, plus some ups.
    fn remote_star(self, ups: i8, engine: &mut Engine) -> Search<Self> {
        let size = self.remote_size(engine)?.as_number(engine).map(Dyadic::floor);
        Self::from_nus(Nus::new(Dyadic::ZERO, ups, size.unwrap_or_default().unsigned_abs()), engine)
    }

    pub(super) fn is_all_small(self, engine: &mut Engine) -> Search<bool> {
        if let Some(nus) = self.as_nus(engine) {
            return Ok(nus.number.is_zero());
        }
        engine.memoised(self, |engine, &game| {
            let options = [game.options(Left, engine)?, game.options(Right, engine)?];
            Ok(!any(options.iter().flatten(), |option| Ok(!option.is_all_small(engine)?))?)
        })
    }

    /// The Norton product G·↑, which is {G^L·↑ + ⇑∗ | G^R·↑ + ⇓∗} unless G is an integer.
    fn times_up(self, engine: &mut Engine) -> Search<Self> {
        if let Some(count) = self.as_number(engine).filter(|number| number.is_integer()) {
            return Self::from_nus(Nus::new(Dyadic::ZERO, count.floor(), 0u8), engine);
        }
        engine.memoised(self, |engine, &game| {
            let reward = Self::from_nus(Nus::new(Dyadic::ZERO, 2, 1u8), engine)?;
            Self::build(engine, |player, engine| {
                game.rewarded_options(player, reward, engine, Self::times_up)
            })
        })
    }

    /// How the game compares with `weight` ups, given a margin of an up and a remote star each way.
    /// They are equal in this sense exactly when `weight` is its atomic weight.
    fn compare_with_weight(self, weight: Self, engine: &mut Engine) -> Search<Relation> {
        let rest = self.minus(weight.times_up(engine)?, engine)?;
        let [low, high] = [rest.remote_star(-1, engine)?, rest.remote_star(1, engine)?];
        Ok(Relation::new(rest.at_least(low, engine)?, high.at_least(rest, engine)?))
    }

    /// The recursive formula is proved for all-small games. For any other its result is checked,
    /// and if that fails, the integers are tried.
    pub fn atomic_weight(self, engine: &mut Engine) -> Search<Self> {
        if self.nearest_number(engine) != Some(Self::ZERO) {
            return Err(Error::invalid("Only an infinitesimal game has an atomic weight.").into());
        }
        let weight = self.weight_by_formula(engine)?;
        if self.is_all_small(engine)?
            || self.compare_with_weight(weight, engine)? == Relation::Equal
        {
            return Ok(weight);
        }
        // This ends, since an infinitesimal lies between two multiples of up.
        let (mut ups, mut step) = (0i64, 0);
        loop {
            let weight = Self::integer(ups, engine)?;
            step = match self.compare_with_weight(weight, engine)? {
                Relation::Equal => return Ok(weight),
                Relation::Greater if step >= 0 => 1,
                Relation::Less if step <= 0 => -1,
                _ => break,
            };
            ups += step;
        }
        Err(Error::invalid("No atomic weight was found. The game is not all-small, and neither the usual formula nor any integer gives one.").into())
    }

    fn weight_by_formula(self, engine: &mut Engine) -> Search<Self> {
        if let Some(nus) = self.as_nus(engine) {
            return Self::integer(nus.ups.clone(), engine);
        }
        engine.memoised(self, |engine, &game| {
            let fee = Self::integer(-2, engine)?;
            let mut side =
                |player| game.rewarded_options(player, fee, engine, Self::weight_by_formula);
            let sides = [side(Left)?, side(Right)?];
            let weight = Self::from_options(sides.clone(), engine)?;
            if !weight.as_number(engine).is_some_and(Dyadic::is_integer) {
                return Ok(weight);
            }
            // When the formula gives an integer, comparison with a remote star decides which of the
            // integers that fit is the atomic weight.
            match game.compare(game.remote_star(0, engine)?, engine)? {
                Relation::Greater => best_fitting_integer(&sides[Right as usize], Left, engine),
                Relation::Less => best_fitting_integer(&sides[Left as usize], Right, engine),
                _ => Ok(Self::ZERO),
            }
        })
    }
}

/// The best integer for `player` that is not as good for her as any one of the opponent's
/// `options`.
fn best_fitting_integer(
    options: &Options<Value>,
    player: Player,
    engine: &mut Engine,
) -> Search<Value> {
    let stop = Stop::best(options, player.opponent(), engine)
        .expect("both players have options unless the game is an integer");
    let steps = stop.number(engine).seen_by(player).floor();
    let candidate = Value::integer(&steps * player.pick(1, -1), engine)?;
    let is_too_good = any(options, |&option| candidate.is_as_good_for(player, option, engine))?;
    if is_too_good {
        Value::integer((steps - 1u8) * player.pick(1, -1), engine)
    } else {
        Ok(candidate)
    }
}
