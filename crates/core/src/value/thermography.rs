//! Thermographs, cooling and heating.

use super::Value;
use crate::Error;
use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::stored::Stored;
use crate::engine::{Engine, Search};

/// A piecewise linear function of the tax, given by its corners from a tax of 0. Its slopes are 0
/// and ±1, and it is constant after the last corner.
#[derive(Clone)]
struct Trajectory(Vec<(Dyadic, Dyadic)>);

impl Trajectory {
    fn at(&self, tax: &Dyadic) -> Dyadic {
        let after = self.0.partition_point(|(corner, _)| corner <= tax);
        let (from, height) = &self.0[after - 1];
        match self.0.get(after).and_then(|(_, next)| (next - height).favours()) {
            Some(direction) => height + &(tax - from).seen_by(direction),
            None => height.clone(),
        }
    }

    fn shared_corners<'a>(&'a self, other: &'a Self) -> Vec<&'a Dyadic> {
        let mut taxes: Vec<_> = self.0.iter().chain(&other.0).map(|(tax, _)| tax).collect();
        taxes.sort_unstable();
        taxes.dedup();
        taxes
    }

    /// At each tax, the better of two trajectories for `player`. They must slope the same way, so
    /// that their slopes differ by 1 where they cross.
    fn best(&self, other: &Self, player: Player) -> Self {
        let difference = |tax: &Dyadic| &self.at(tax) - &other.at(tax);
        let mut taxes = Vec::new();
        for tax in self.shared_corners(other) {
            let crossing = taxes.last().and_then(|last| {
                let side = difference(last)
                    .favours()
                    .filter(|side| difference(tax).favours() == Some(side.opponent()))?;
                Some(last + &difference(last).seen_by(side))
            });
            taxes.extend(crossing.into_iter().chain([tax.clone()]));
        }
        Self::through(taxes, |tax| {
            if difference(tax).favours() == Some(player) { self.at(tax) } else { other.at(tax) }
        })
    }

    /// The trajectory through these points. It keeps the ends, and the points where the slope
    /// changes.
    fn through(taxes: Vec<Dyadic>, height: impl Fn(&Dyadic) -> Dyadic) -> Self {
        let mut corners: Vec<(Dyadic, Dyadic)> = Vec::new();
        for tax in taxes {
            let next = height(&tax);
            if matches!(&corners[..], [.., (_, a), (_, b)] if a.cmp(b) == b.cmp(&next)) {
                corners.pop();
            }
            corners.push((tax, next));
        }
        Self(corners)
    }
}

/// Left's wall and Right's, each ending where they meet.
#[derive(Clone)]
pub(crate) struct Walls([Trajectory; 2]);

impl Walls {
    pub fn corners(&self, player: Player) -> impl Iterator<Item = &(Dyadic, Dyadic)> {
        self.0[player as usize].0.iter()
    }

    fn apex(&self) -> &(Dyadic, Dyadic) {
        self.corners(Left).last().expect("a wall has a foot")
    }

    /// Never below 0, even for a number.
    pub fn temperature(&self) -> &Dyadic {
        &self.apex().0
    }

    pub fn mean(&self) -> &Dyadic {
        &self.apex().1
    }

    /// The walls of a hot game, given each player's best stop after moving, before that move is
    /// taxed.
    fn taxed([left, right]: [Trajectory; 2]) -> Self {
        let scaffold = |player: Player, tax: &Dyadic| {
            &player.pick(&left, &right).at(tax) - &tax.seen_by(player)
        };
        let gap = |tax: &Dyadic| &scaffold(Left, tax) - &scaffold(Right, tax);
        let corners = left.shared_corners(&right);
        let mut taxes: Vec<Dyadic> =
            corners.iter().copied().take_while(|tax| gap(tax) > Dyadic::ZERO).cloned().collect();
        let last = taxes.last().expect("a hot game's stops are apart");
        // The gap closes at a rate of 2 where both scaffolds slant, and otherwise of 1.
        let is_slow =
            corners.get(taxes.len()).is_some_and(|next| &gap(last) - &gap(next) == *next - last);
        taxes.push(last + &gap(last).halved(usize::from(!is_slow)));
        Self(
            Player::BOTH
                .map(|player| Trajectory::through(taxes.clone(), |tax| scaffold(player, tax))),
        )
    }
}

/// A memoised function must return a `Copy` value, so walls are stored here and it returns their
/// index.
#[derive(Default)]
struct Thermographs(Vec<Walls>);

impl Value {
    pub fn walls(self, engine: &mut Engine) -> Search<Walls> {
        if let Some(number) = self.nearest_number(engine) {
            let mast = Trajectory(vec![(
                Dyadic::ZERO,
                number.as_number(engine).cloned().unwrap_or_default(),
            )]);
            return Ok(Walls([mast.clone(), mast]));
        }
        let index = engine.memoised(self, |engine, &game| {
            let mut best = |player: Player| -> Search<Trajectory> {
                let replies = game.map_options(player, engine, |option, engine| {
                    Ok(option.walls(engine)?.0[player.opponent() as usize].clone())
                })?;
                Ok(replies
                    .into_iter()
                    .reduce(|a, b| a.best(&b, player))
                    .expect("a hot game has options"))
            };
            let walls = Walls::taxed([best(Left)?, best(Right)?]);
            let bytes = |(tax, stop): &(Dyadic, Dyadic)| {
                4 * size_of::<Dyadic>() + (tax.bits() + stop.bits()) / 8
            };
            engine.add_side_table_bytes(
                walls.corners(Left).chain(walls.corners(Right)).map(bytes).sum(),
            );
            let known = &mut engine.side_table::<Thermographs>().0;
            known.push(walls);
            Ok(known.len() - 1)
        })?;
        Ok(engine.side_table::<Thermographs>().0[index].clone())
    }

    /// A number's temperature is −1 over its denominator.
    pub fn temperature(self, engine: &mut Engine) -> Search<Dyadic> {
        let walls = self.walls(engine)?;
        Ok(self.as_number(engine).map_or(walls.temperature().clone(), |number| -&number.unit()))
    }

    /// `cooled`, for a tax that a user gave.
    pub fn cooled_by_number(self, tax: Self, engine: &mut Engine) -> Search<Self> {
        if tax.as_number(engine).is_none_or(|tax| *tax < Dyadic::ZERO) {
            return Err(
                Error::invalid("A game can be cooled only by a number that is 0 or more.").into()
            );
        }
        self.cooled(tax, engine)
    }

    /// G_t = {G^L_t − t | G^R_t + t} up to its temperature, and past that its mean. `tax` is a number.
    pub fn cooled(self, tax: Self, engine: &mut Engine) -> Search<Self> {
        if self.is_number(engine) || tax == Self::ZERO {
            return Ok(self);
        }
        engine.memoised((self, tax), |engine, &(game, tax)| {
            let walls = game.walls(engine)?;
            if tax.as_number(engine) > Some(walls.temperature()) {
                return Self::from_number(walls.mean().clone(), engine);
            }
            game.with_reward(tax.negative(engine)?, engine, |option, engine| {
                option.cooled(tax, engine)
            })
        })
    }

    pub fn heated(self, reward: Self, engine: &mut Engine) -> Search<Self> {
        if self.is_number(engine) {
            return Ok(self);
        }
        engine.memoised((self, reward), |engine, &(game, reward)| {
            game.check_followers_fit(engine)?;
            game.with_reward(reward, engine, |option, engine| option.heated(reward, engine))
        })
    }

    /// {f(G^L) + reward | f(G^R) − reward}.
    fn with_reward(
        self,
        reward: Self,
        engine: &mut Engine,
        f: impl Fn(Self, &mut Engine) -> Search<Self>,
    ) -> Search<Self> {
        Self::build(engine, |player, engine| self.rewarded_options(player, reward, engine, &f))
    }

    pub(super) fn rewarded_options(
        self,
        player: Player,
        reward: Self,
        engine: &mut Engine,
        f: impl Fn(Self, &mut Engine) -> Search<Self>,
    ) -> Search<Options<Self>> {
        let signed = if player == Left { reward } else { reward.negative(engine)? };
        self.map_options(player, engine, |option, engine| f(option, engine)?.plus(signed, engine))
    }
}
