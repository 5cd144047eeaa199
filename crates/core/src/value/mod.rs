//! Canonical values: games up to equality when the players take turns.

mod braces;
mod canonical;
mod entry;
pub(crate) mod gift_horses;
mod measures;
mod naming;
mod nus;
mod operations;
mod stops;
mod thermography;
mod uptimal;

use dashu_int::ops::UnsignedAbs;

pub(crate) use canonical::{Simplification, explain};
pub use entry::Entry;
pub(crate) use nus::Nus;
use stops::Stops;

use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::engine::arena::{Arena, Handle, Options};
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::stored::{Stored, sorted};
use crate::engine::{Engine, Evaluation, Key, Search};
use crate::notation::check_bits;
use crate::{Outcome, Relation};

/// A game in canonical form. Two are equal as games exactly when they are the same handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Value(u32);

pub(crate) type Values = Arena<Value, Nus, Stops>;

impl Values {
    pub fn new() -> Self {
        let mut values = Self::empty();
        values.add_atom(Nus::default(), Stops::of_nus(&Nus::default(), Value::ZERO));
        values
    }
}

impl Key for Value {}

impl Handle for Value {
    fn from_index(index: u32) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Value {
    pub fn from_nus(nus: impl Into<Nus>, engine: &mut Engine) -> Search<Self> {
        let nus = nus.into();
        if let Some(known) = engine.values.find_atom(&nus) {
            return Ok(known);
        }
        check_bits(nus.bits())?;
        engine.spend(1 + nus.heap_bytes() / 8)?;
        let number = match nus.is_number() {
            true => engine.values.next_handle(),
            false => Self::from_nus(nus.number.clone(), engine)?,
        };
        let stops = Stops::of_nus(&nus, number);
        Ok(engine.values.add_atom(nus, stops))
    }

    pub fn as_nus(self, engine: &Engine) -> Option<&Nus> {
        engine.values.atom(self)
    }

    pub fn compare(self, other: Self, engine: &mut Engine) -> Search<Relation> {
        Ok(Relation::new(self.at_least(other, engine)?, other.at_least(self, engine)?))
    }

    pub fn minus(self, other: Self, engine: &mut Engine) -> Search<Self> {
        if other == Self::ZERO { Ok(self) } else { other.negative(engine)?.plus(self, engine) }
    }

    /// Whether `mover`, moving first, wins `self − rival`.
    pub fn beats(self, rival: Self, mover: Player, engine: &mut Engine) -> Search<bool> {
        Ok(!rival.is_as_good_for(mover, self, engine)?)
    }

    pub fn outcome(self, engine: &mut Engine) -> Search<Outcome> {
        Ok(self.compare(Self::ZERO, engine)?.outcome())
    }

    pub fn evaluation(self, engine: &mut Engine) -> Search<Evaluation> {
        let outcome = self.outcome(engine)?;
        let (name, formula) = self.name(engine)?.unzip();
        Ok(Evaluation { name, formula, braces: self.braces(engine)?, outcome })
    }

    /// The game with these options. They must already be in canonical form, and not that of a
    /// `Nus`.
    fn already_canonical([left, right]: [Options<Self>; 2], engine: &mut Engine) -> Self {
        let stops = Stops::of_options([&left, &right], engine);
        engine.values.intern([&left, &right], stops)
    }

    /// Call before visiting every follower. Refuses a multiple of up that has too many to fit in
    /// memory.
    pub fn check_followers_fit(self, engine: &Engine) -> Search<()> {
        let Some(nus) = self.as_nus(engine) else { return Ok(()) };
        let ups = u64::try_from((&nus.ups).unsigned_abs()).unwrap_or(u64::MAX);
        engine.check_fits(ups.saturating_mul(size_of::<Nus>() as u64))
    }

    /// Whether G ≥ H, if their handles or stops decide it.
    #[inline]
    fn at_least_by_stops(self, other: Self, engine: &Engine) -> Option<bool> {
        if self == other {
            return Some(true);
        }
        self.stops(engine).at_least(other.stops(engine), engine)
    }
}

impl Reduction for Value {
    const ZERO: Self = Self(0);

    fn from_options(sides: [Options<Self>; 2], engine: &mut Engine) -> Search<Self> {
        canonical::canonical_form(sides, engine)
    }

    fn from_number(number: Dyadic, engine: &mut Engine) -> Search<Self> {
        Self::from_nus(number, engine)
    }

    fn as_number(self, engine: &Engine) -> Option<&Dyadic> {
        self.as_nus(engine).filter(|nus| nus.is_number()).map(|nus| &nus.number)
    }

    fn from_value(value: Self, _: &mut Engine) -> Search<Self> {
        Ok(value)
    }

    fn by_value_or(
        engine: &mut Engine,
        shortcut: impl FnOnce(&mut Engine) -> Search<Self>,
        _: impl FnOnce(&mut Engine) -> Search<Self>,
    ) -> Search<Self> {
        shortcut(engine)
    }

    fn plus(self, other: Self, engine: &mut Engine) -> Search<Self> {
        let (first, second) = (self.min(other), self.max(other));
        if first == Self::ZERO {
            return Ok(second);
        }
        engine.memoised((first, second), |engine, &(g, h)| {
            if let (Some(g), Some(h)) = (g.as_nus(engine), h.as_nus(engine)) {
                return Self::from_nus(g + h, engine);
            }
            let (g, x) = if g.is_number(engine) { (h, g) } else { (g, h) };
            if !x.is_number(engine) {
                g.check_followers_fit(engine)?;
                x.check_followers_fit(engine)?;
                return g.sum_of_options(x, engine);
            }
            // Number translation: G + x = {G^L + x | G^R + x}.
            let mut side = |player| {
                g.map_options(player, engine, |option, engine| option.plus(x, engine)).map(sorted)
            };
            Ok(Self::already_canonical([side(Left)?, side(Right)?], engine))
        })
    }

    fn negative(self, engine: &mut Engine) -> Search<Self> {
        engine.memoised(self, |engine, &g| match g.as_nus(engine) {
            Some(nus) => Self::from_nus(-nus, engine),
            None => Ok(Self::already_canonical(g.negated_options(engine)?, engine)),
        })
    }
}

/// At auction a value stands for its canonical form.
impl Part for Value {
    fn options<G: Reduction>(&self, player: Player, engine: &mut Engine) -> Search<Options<G>> {
        self.check_followers_fit(engine)?;
        self.map_options(player, engine, G::from_value)
    }

    fn outlook(&self, engine: &mut Engine) -> Search<Outlook> {
        let number = self.stops(engine).left.value;
        Ok(match self.as_nus(engine) {
            Some(nus) if nus.is_nimber() => Outlook::Impartial,
            Some(nus) if nus.ups.is_zero() => Outlook::Balanced { number, lead: 0.0 },
            Some(nus) => {
                Outlook::Near { lead: nus.ups.to_f32().value().clamp(-100.0, 100.0) / 16.0, number }
            }
            None => Outlook::Small,
        })
    }

    fn value(&self, _: &mut Engine) -> Search<Self> {
        Ok(*self)
    }
}

impl Stored for Value {
    const ARENA: usize = 0;

    #[inline]
    fn arena(engine: &Engine) -> &Arena<Self, impl Key, impl Sized> {
        &engine.values
    }

    fn score(self, engine: &Engine) -> i64 {
        self.stops(engine).score()
    }

    fn options(self, player: Player, engine: &mut Engine) -> Search<Options<Self>> {
        if let Some(options) = engine.values.options(self, player) {
            return Ok(Options::from_slice(options));
        }
        let nus = self.as_nus(engine).expect("only atoms are unexpanded").clone();
        let mut side = |player| -> Search<Options<Self>> {
            nus.options(player)?.map(|option| Self::from_nus(option, engine)).collect()
        };
        let (left, right) = (side(Left)?, side(Right)?);
        engine.values.expand_atom(self, [&left, &right]);
        engine.spend(left.len())?;
        Ok(player.pick(left, right))
    }

    /// G ≥ H unless some G^R ≤ H or some H^L ≥ G.
    #[inline]
    fn at_least(self, other: Self, engine: &mut Engine) -> Search<bool> {
        if let Some(holds) = self.at_least_by_stops(other, engine) {
            return Ok(holds);
        }
        engine.compared((self, other), |engine, &(g, h)| {
            if let (Some(g), Some(h)) = (g.as_nus(engine), h.as_nus(engine)) {
                return Ok((g + &-h).is_at_least_zero());
            }
            let mut threats =
                |game: Self, player, rival| match game.cannot_reach(rival, player, engine) {
                    true => Ok(0..0),
                    false => game.span(player, engine),
                };
            let (rights, lefts) = (threats(g, Right, h)?, threats(h, Left, g)?);
            for place in rights {
                if h.at_least(engine.values.option_at(place), engine)? {
                    return Ok(false);
                }
            }
            for place in lefts {
                if engine.values.option_at(place).at_least(g, engine)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}
