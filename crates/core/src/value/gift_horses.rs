//! Finding a value without valuing most of the options.
//!
//! By the gift horse principle, adding a Left option H to G does not change its value if H ⧏ G, and
//! likewise for Right. So a value is guessed from a few options. Each other option is only *played
//! against* the guess: a search finds who wins their difference, stops at the first winning move,
//! and builds no canonical form. An option that is at least as good as the guess is valued after
//! all, and the guess is made again.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Value;
use crate::Player;
use crate::engine::arena::Options;
use crate::engine::reduction::Reduction;
use crate::engine::stored::{Stored, any};
use crate::engine::{Engine, Key, Search};

pub(crate) type Moves<M> = SmallVec<[M; 24]>;

/// A connected part of a board.
pub(crate) trait Component: Key {
    type Move: Copy;

    /// The player's moves, the most promising first. The order changes only the speed.
    fn moves(&self, player: Player, engine: &mut Engine) -> Search<Moves<Self::Move>>;

    /// What a move leaves, split into its parts with `PartialSum::sum`.
    fn after(&self, chosen: Self::Move, engine: &mut Engine) -> Search<PartialSum<Self>>;

    /// Whether to value it outright. A small component is met so often that this is quicker than
    /// playing it against each guess.
    fn is_small(&self) -> bool;

    /// An integer that the game is sure to be at least as good as for `player`, if one is easy to
    /// find.
    fn guaranteed_integer(&self, _: Player, _: &mut Engine) -> Option<i16> {
        None
    }
}

/// The moves in decreasing order of `priority`.
pub(crate) fn best_first<M: Copy, P: Ord + Copy>(
    moves: impl Iterator<Item = M>,
    priority: impl Fn(M) -> P,
) -> Moves<M> {
    let mut ranked: Moves<_> = moves.map(|chosen| (priority(chosen), chosen)).collect();
    ranked.sort_by_key(|&(priority, _)| Reverse(priority));
    ranked.into_iter().map(|(_, chosen)| chosen).collect()
}

/// A component or its negative.
#[derive(Clone)]
pub(crate) struct Signed<C> {
    pub component: C,
    pub is_negated: bool,
}

/// A sum in which one component, ideally the largest, may not have been valued yet.
#[derive(Clone)]
pub(crate) struct PartialSum<C> {
    unvalued: Option<Signed<C>>,
    rest: Value,
}

impl<C> From<C> for Signed<C> {
    fn from(component: C) -> Self {
        Self { component, is_negated: false }
    }
}

impl<C> From<Signed<C>> for PartialSum<C> {
    fn from(part: Signed<C>) -> Self {
        Self { unvalued: Some(part), rest: Value::ZERO }
    }
}

impl<C> From<Value> for PartialSum<C> {
    fn from(rest: Value) -> Self {
        Self { unvalued: None, rest }
    }
}

impl<C: Component> PartialSum<C> {
    /// The sum of `rest` and the parts. All are valued except the part of greatest `size`.
    #[inline]
    pub fn sum(
        mut rest: Value,
        parts: impl IntoIterator<Item = Signed<C>>,
        size: impl Fn(&C) -> usize,
        engine: &mut Engine,
    ) -> Search<Self> {
        let mut parts = parts.into_iter();
        let Some(mut largest) = parts.next() else { return Ok(rest.into()) };
        for mut part in parts {
            if size(&part.component) > size(&largest.component) {
                std::mem::swap(&mut part, &mut largest);
            }
            rest = Self { unvalued: Some(part), rest }.value(engine)?;
        }
        let is_cheap = largest.component.is_small()
            || engine.memoised_result(&largest.component, guess_and_check).is_some();
        let sum = Self { unvalued: Some(largest), rest };
        if is_cheap { sum.value(engine).map(Self::from) } else { Ok(sum) }
    }

    pub fn signed(self, is_negated: bool, engine: &mut Engine) -> Search<Self> {
        if !is_negated {
            return Ok(self);
        }
        let unvalued = self.unvalued.map(|part| Signed { is_negated: !part.is_negated, ..part });
        Ok(Self { unvalued, rest: self.rest.negative(engine)? })
    }

    pub fn value(self, engine: &mut Engine) -> Search<Value> {
        let Some(Signed { component, is_negated }) = self.unvalued else { return Ok(self.rest) };
        engine
            .memoised(component, guess_and_check)?
            .signed(is_negated, engine)?
            .plus(self.rest, engine)
    }

    /// Whether `mover`, moving first, wins `self − rival`.
    pub fn beats(self, rival: Value, mover: Player, engine: &mut Engine) -> Search<bool> {
        let Some(Signed { component, is_negated }) = self.unvalued else {
            return self.rest.beats(rival, mover, engine);
        };
        let rival = rival.minus(self.rest, engine)?;
        match is_negated {
            true => beats(component, rival.negative(engine)?, mover.opponent(), engine),
            false => beats(component, rival, mover, engine),
        }
    }
}

fn guess_and_check<C: Component>(engine: &mut Engine, component: &C) -> Search<Value> {
    let (mut valued, mut others) = ([Options::new(), Options::new()], Vec::new());
    for player in Player::BOTH {
        for (rank, chosen) in component.moves(player, engine)?.into_iter().enumerate() {
            match component.after(chosen, engine)? {
                PartialSum { unvalued: None, rest } => valued[player as usize].push(rest),
                PartialSum { unvalued: Some(part), rest } => {
                    engine.hold(part.component.heap_bytes());
                    others.push((rank, player, PartialSum { unvalued: Some(part), rest }));
                }
            }
        }
    }
    others.sort_by_key(|&(rank, ..)| rank);
    'guesses: loop {
        let guess = Value::from_options(valued.clone(), engine)?;
        for (index, (_, owner, option)) in others.iter().enumerate() {
            if !option.clone().beats(guess, owner.opponent(), engine)? {
                let (_, owner, option) = others.remove(index);
                valued[owner as usize].push(option.value(engine)?);
                continue 'guesses;
            }
        }
        return Ok(guess);
    }
}

/// Whether `mover`, moving first, wins `component − rival`.
fn beats<C: Component>(
    component: C,
    rival: Value,
    mover: Player,
    engine: &mut Engine,
) -> Search<bool> {
    let mut rival_reaches_bound = |player| {
        component
            .guaranteed_integer(player, engine)
            .map(|n| rival.is_as_good_as_integer(mover, n, engine))
    };
    if rival_reaches_bound(mover) == Some(false) {
        return Ok(true);
    }
    if rival_reaches_bound(mover.opponent()) == Some(true) {
        return Ok(false);
    }
    engine.memoised((component, (rival, mover)), |engine, &(ref component, (rival, mover))| {
        let wins_by = |moves: &[C::Move], engine: &mut Engine| {
            any(moves, |&chosen| {
                Ok(!component.after(chosen, engine)?.beats(rival, mover.opponent(), engine)?)
            })
        };
        // A move in a hot rival often wins at once, so those moves are tried second. A move in a
        // number rarely helps, so those are tried last.
        let moves = component.moves(mover, engine)?;
        let early = if rival.is_number(engine) { moves.len() } else { moves.len().min(1) };
        Ok(wins_by(&moves[..early], engine)?
            || any(rival.options(mover.opponent(), engine)?, |option| {
                Ok(!beats(component.clone(), option, mover.opponent(), engine)?)
            })?
            || wins_by(&moves[early..], engine)?)
    })
}
