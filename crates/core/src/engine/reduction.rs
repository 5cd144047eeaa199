//! What canonical values and pruned trees have in common, so that each ruleset is written once.

use super::arena::{Handle, Options};
use super::{Engine, Search};
use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::value::Value;

/// A game, reduced as far as one way of playing allows.
pub(crate) trait Reduction: Handle {
    const ZERO: Self;

    /// The game `{left | right}`.
    fn from_options(sides: [Options<Self>; 2], engine: &mut Engine) -> Search<Self>;

    fn from_number(number: Dyadic, engine: &mut Engine) -> Search<Self>;

    fn as_number(self, engine: &Engine) -> Option<&Dyadic>;

    /// The canonical form of `value`.
    fn from_value(value: Value, engine: &mut Engine) -> Search<Self>;

    /// Takes a shortcut that preserves only the value, or else does the `search` that bidding needs.
    fn by_value_or(
        engine: &mut Engine,
        shortcut: impl FnOnce(&mut Engine) -> Search<Value>,
        search: impl FnOnce(&mut Engine) -> Search<Self>,
    ) -> Search<Self>;

    fn options(self, player: Player, engine: &mut Engine) -> Search<Options<Self>>;

    /// True only if Left likes `self` at least as well as `other`, in any sum.
    fn at_least(self, other: Self, engine: &mut Engine) -> Search<bool>;

    fn plus(self, other: Self, engine: &mut Engine) -> Search<Self>;

    fn negative(self, engine: &mut Engine) -> Search<Self>;

    /// The game in which each player's options are `side(player)`.
    fn build(
        engine: &mut Engine,
        mut side: impl FnMut(Player, &mut Engine) -> Search<Options<Self>>,
    ) -> Search<Self> {
        let sides = [side(Left, engine)?, side(Right, engine)?];
        Self::from_options(sides, engine)
    }

    /// The image of each of the player's options.
    fn map_options<T>(
        self,
        player: Player,
        engine: &mut Engine,
        mut image: impl FnMut(Self, &mut Engine) -> Search<T>,
    ) -> Search<Options<T>> {
        self.options(player, engine)?.into_iter().map(|option| image(option, engine)).collect()
    }

    /// G + H = {G^L + H, G + H^L | G^R + H, G + H^R}.
    fn sum_of_options(self, other: Self, engine: &mut Engine) -> Search<Self> {
        Self::build(engine, |player, engine| {
            let mut options =
                self.map_options(player, engine, |g, engine| g.plus(other, engine))?;
            options.extend(other.map_options(player, engine, |h, engine| self.plus(h, engine))?);
            Ok(options)
        })
    }

    /// −G = {−G^R | −G^L}.
    fn negative_of_options(self, engine: &mut Engine) -> Search<Self> {
        Self::build(engine, |player, engine| {
            self.map_options(player.opponent(), engine, Self::negative)
        })
    }

    /// The sum of many games. The numbers among them add as numbers, even at auction.
    fn sum(games: Vec<Self>, engine: &mut Engine) -> Search<Self> {
        let (mut number, mut rest) = (Dyadic::ZERO, Self::ZERO);
        for game in games {
            match game.as_number(engine) {
                Some(more) => number = &number + more,
                None => rest = rest.plus(game, engine)?,
            }
        }
        Self::from_number(number, engine)?.plus(rest, engine)
    }

    fn times(self, copies: u64, engine: &mut Engine) -> Search<Self> {
        let mut product = Self::ZERO;
        for bit in (0..u64::BITS - copies.leading_zeros()).rev() {
            let odd_copy = if copies >> bit & 1 == 1 { self } else { Self::ZERO };
            product = Self::sum(vec![product, product, odd_copy], engine)?;
        }
        Ok(product)
    }

    /// Whether `player` likes `self` at least as well as `other`.
    fn suits(self, player: Player, other: Self, engine: &mut Engine) -> Search<bool> {
        match player {
            Left => self.at_least(other, engine),
            Right => other.at_least(self, engine),
        }
    }
}

/// The options that no other option dominates, in increasing order of handle.
pub(crate) fn undominated<G: Reduction>(
    mut options: Options<G>,
    player: Player,
    engine: &mut Engine,
) -> Search<Options<G>> {
    options.sort_unstable();
    options.dedup();
    let mut kept = Options::<G>::new();
    for option in options {
        engine.spend(kept.len() / 8)?;
        if any(kept.iter(), |rival| rival.suits(player, option, engine))? {
            continue;
        }
        for index in (0..kept.len()).rev() {
            if option.suits(player, kept[index], engine)? {
                kept.remove(index);
            }
        }
        kept.push(option);
    }
    Ok(kept)
}

/// `Iterator::any`, for a test that is itself a search.
pub(crate) fn any<T>(
    items: impl IntoIterator<Item = T>,
    mut test: impl FnMut(T) -> Search<bool>,
) -> Search<bool> {
    for item in items {
        if test(item)? {
            return Ok(true);
        }
    }
    Ok(false)
}
