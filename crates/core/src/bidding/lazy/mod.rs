//! Lazy games, whose options are listed only when the search asks for them.
//!
//! A sum is kept as the multiset of its terms, so positions that differ in the order of their parts
//! are one game. A game and its negative share their storage.

mod storage;
mod summary;
#[cfg(test)]
mod tests;

use smallvec::SmallVec;
pub(crate) use storage::LazyGames;
use storage::{Methods, Shape, Span};
pub(super) use summary::Summary;

use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::engine::arena::Options;
use crate::engine::part::{Outlook, Part};
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Key, Search};
use crate::value::Value;

/// An index into `LazyGames`, followed by the two flag bits below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lazy(u32);

/// It is the negative of the stored game. Stored numbers are not negative.
const NEGATED: u32 = 1;
/// It is known to be its own negative, so `NEGATED` is never set.
const SYMMETRIC: u32 = 2;

type Terms = SmallVec<[Lazy; 16]>;

impl Key for Lazy {}

impl Lazy {
    fn new(index: usize, is_symmetric: bool) -> Self {
        Self((index as u32) << 2 | if is_symmetric { SYMMETRIC } else { 0 })
    }

    fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    fn is_negated(self) -> bool {
        self.0 & NEGATED != 0
    }

    fn is_symmetric(self) -> bool {
        self.0 & SYMMETRIC != 0
    }

    fn negated_if(self, negates: bool) -> Self {
        Self(self.0 ^ u32::from(negates && !self.is_symmetric()))
    }

    /// The stored game, and the player in it who has the part that `player` has in this one.
    pub(super) fn stored(self, player: Player) -> (Self, Player) {
        match self.0 & (NEGATED | SYMMETRIC) {
            0 => (self, player),
            NEGATED => (self.negated_if(true), player.opponent()),
            _ => (self, Left),
        }
    }

    #[inline]
    pub(super) fn summary(self, engine: &Engine) -> Summary {
        engine.lazy.summary(self)
    }

    /// Whether it is balanced (see `Outlook::Balanced`), and not 0.
    #[inline]
    pub(super) fn is_balanced(self, engine: &Engine) -> bool {
        self != Self::ZERO && self.summary(engine).near.is_some_and(|near| near.is_balanced)
    }

    /// Whether its options are at hand, without a sum or a board to unfold.
    pub(super) fn is_written_out(self, engine: &Engine) -> bool {
        matches!(engine.lazy.shape(self), Shape::Braces(_) | Shape::Number(_))
    }

    /// The player's options, the most promising first, without those that are plainly dominated.
    pub(super) fn options(self, player: Player, engine: &mut Engine) -> Search<Options<Self>> {
        let (stored, side) = self.stored(player);
        let span =
            engine.memoised((stored, side), |engine, &(game, side)| game.unfold(side, engine))?;
        Ok(engine.lazy.list(span).iter().map(|option| option.negated_if(side != player)).collect())
    }

    /// Whether `mover` wins by starting, when the players take turns.
    pub(super) fn wins_by_starting(self, mover: Player, engine: &mut Engine) -> Search<bool> {
        let mut terms = engine.lazy.terms(self);
        // An impartial part may have too many options to list, but then its value is quick.
        if terms.len() == 1
            && !self.is_symmetric()
            && self.options(mover, engine)?.contains(&Self::ZERO)
        {
            return Ok(true);
        }
        // Playing the largest term against the rest is far quicker than adding their values.
        terms.sort_by_cached_key(|&term| match engine.lazy.shape(term) {
            Shape::Part(index, methods) => (methods.size_hint)(index, engine),
            _ => 0,
        });
        let largest = terms.pop().expect("a game has a term");
        let (stored, side) = largest.stored(mover);
        let rival = Self::sum_of(terms, engine)?.negated_if(side == mover).value(engine)?;
        match engine.lazy.shape(stored) {
            Shape::Part(index, methods) => (methods.beats)(index, rival, side, engine),
            _ => stored.value(engine)?.beats(rival, side, engine),
        }
    }

    /// Its value when taking turns.
    pub(super) fn value(self, engine: &mut Engine) -> Search<Value> {
        let values = |games: Options<Self>, engine: &mut Engine| -> Search<Options<Value>> {
            games.into_iter().map(|game| game.value(engine)).collect()
        };
        let value = engine.memoised(self.stored(Left).0, move |engine, &game| {
            match engine.lazy.shape(game) {
                Shape::Number([number, _]) => Ok(number),
                Shape::Part(index, methods) => (methods.value)(index, engine),
                Shape::Braces(_) => Value::build(engine, |player, engine| {
                    values(game.options(player, engine)?, engine)
                }),
                Shape::Copies(game, copies) => game.value(engine)?.times(copies, engine),
                Shape::Sum(terms) => {
                    Value::sum(values(engine.lazy.list(terms).into(), engine)?.to_vec(), engine)
                }
            }
        })?;
        value.signed(self.is_negated(), engine)
    }

    fn unfold(self, player: Player, engine: &mut Engine) -> Search<Span> {
        let options = match engine.lazy.shape(self) {
            Shape::Number([number, _]) => Part::options(&number, player, engine)?,
            Shape::Part(index, methods) => (methods.options)(index, player, engine)?,
            Shape::Braces(sides) => return Ok(sides[player as usize]),
            Shape::Copies(game, copies) => {
                let rest = game.times(copies - 1, engine)?;
                game.options_plus(player, &[rest], engine)?
            }
            Shape::Sum(terms) => {
                let (terms, mut options) = (Terms::from(engine.lazy.list(terms)), Options::new());
                for index in (0..terms.len()).filter(|&at| at == 0 || terms[at] != terms[at - 1]) {
                    let mut rest = terms.clone();
                    options.extend(rest.remove(index).options_plus(player, &rest, engine)?);
                }
                options
            }
        };
        let options = summary::best_first(options, player, engine);
        Ok(engine.lazy.store(&options))
    }

    /// Each of the player's options, added to `rest`.
    fn options_plus(
        self,
        player: Player,
        rest: &[Self],
        engine: &mut Engine,
    ) -> Search<Options<Self>> {
        let mut options = self.options(player, engine)?;
        for option in &mut options {
            *option = Self::sum_of(rest.iter().copied().chain([*option]), engine)?;
        }
        Ok(options)
    }

    fn sum_of(games: impl IntoIterator<Item = Self>, engine: &mut Engine) -> Search<Self> {
        let (mut terms, mut number) = (Terms::new(), Self::ZERO);
        for game in games {
            for term in engine.lazy.terms(game) {
                match engine.lazy.shape(term) {
                    Shape::Number(_) => number = number.plus_number(term, engine)?,
                    _ => terms.push(term),
                }
            }
        }
        if number != Self::ZERO || terms.is_empty() {
            terms.push(number);
        }
        if let [only] = terms[..] {
            return Ok(only);
        }
        engine.spend(1 + terms.len() / 8)?;
        let mut negatives: Terms = terms.iter().map(|term| term.negated_if(true)).collect();
        terms.sort_unstable();
        negatives.sort_unstable();
        let (is_negated, is_symmetric) = (negatives < terms, negatives == terms);
        let terms = if is_negated { negatives } else { terms };
        if let Some(known) = engine.lazy.find_sum(&terms) {
            return Ok(known.negated_if(is_negated));
        }
        let mut summary = terms[0].summary(engine);
        for term in &terms[1..] {
            summary = summary.plus(term.summary(engine), engine)?;
        }
        Ok(engine.lazy.add_sum(&terms, summary, is_symmetric).negated_if(is_negated))
    }

    /// Both must be numbers.
    fn plus_number(self, other: Self, engine: &mut Engine) -> Search<Self> {
        if self.min(other) == Self::ZERO {
            return Ok(self.max(other));
        }
        engine.memoised((self, other), |engine, &(x, y)| {
            let [x, y] = [x, y].map(|x| x.as_number(engine).expect("it is a number"));
            Self::from_number(x + y, engine)
        })
    }

    /// The stored game for a positive number.
    fn from_positive(engine: &mut Engine, &number: &Value) -> Search<Self> {
        let (shape, game) =
            (Shape::Number([number, number.negative(engine)?]), engine.lazy.next(false));
        let summary = Summary::of_number(number.as_number(engine).expect("it is a number"), game);
        Ok(engine.lazy.add(shape, summary, false))
    }

    /// The stored game for these options, each side in increasing order of handle.
    fn from_braces(engine: &mut Engine, (left, right): &(Vec<Self>, Vec<Self>)) -> Search<Self> {
        let summary = Summary::of_options([left, right], engine);
        if let Some(number) = summary.exact_number() {
            return Self::from_number(number, engine);
        }
        let is_symmetric = *left == negatives(right);
        let sides = [(Left, left), (Right, right)].map(|(player, side)| {
            let options = summary::best_first(Options::from_slice(side), player, engine);
            engine.lazy.store(&options)
        });
        Ok(engine.lazy.add(Shape::Braces(sides), summary, is_symmetric))
    }
}

/// In increasing order of handle.
fn negatives(games: &[Lazy]) -> Vec<Lazy> {
    let mut negatives: Vec<_> = games.iter().map(|game| game.negated_if(true)).collect();
    negatives.sort_unstable();
    negatives
}

impl Reduction for Lazy {
    const ZERO: Self = Self(SYMMETRIC);
    const IS_LAZY: bool = true;

    fn from_options([left, right]: [Options<Self>; 2], engine: &mut Engine) -> Search<Self> {
        let [left, right] = [(Left, left), (Right, right)].map(|(player, options)| {
            let mut options = summary::best_first(options, player, engine).to_vec();
            options.sort_unstable();
            options
        });
        let (negative, game) = ((negatives(&right), negatives(&left)), (left, right));
        let is_negated = negative < game;
        Ok(engine.memoised(game.min(negative), Self::from_braces)?.negated_if(is_negated))
    }

    fn from_part<P: Part>(engine: &mut Engine, part: &P) -> Search<Self> {
        let outlook = part.outlook(engine)?;
        let is_symmetric = matches!(outlook, Outlook::Impartial);
        let Some(summary) = Summary::of_outlook(outlook, engine)? else {
            return Self::build(engine, |player, engine| part.options(player, engine));
        };
        if let Some(number) = summary.exact_number() {
            return Self::from_number(number, engine);
        }
        engine.add_side_table_bytes(2 * size_of::<P>() + part.heap_bytes());
        let parts = engine.side_table::<Vec<P>>();
        let index = parts.len() as u32;
        parts.push(part.clone());
        Ok(engine.lazy.add(Shape::Part(index, Methods::of::<P>()), summary, is_symmetric))
    }

    fn from_number(number: Dyadic, engine: &mut Engine) -> Search<Self> {
        let Some(favoured) = number.favours() else { return Ok(Self::ZERO) };
        let size = Value::from_number(number.seen_by(favoured), engine)?;
        Ok(engine.memoised(size, Self::from_positive)?.negated_if(favoured == Right))
    }

    fn as_number(self, engine: &Engine) -> Option<&Dyadic> {
        let Shape::Number(signed) = engine.lazy.shape(self) else { return None };
        signed[usize::from(self.is_negated())].as_number(engine)
    }

    fn plus(self, other: Self, engine: &mut Engine) -> Search<Self> {
        if self == Self::ZERO { Ok(other) } else { Self::sum_of([self, other], engine) }
    }

    fn negative(self, _: &mut Engine) -> Search<Self> {
        Ok(self.negated_if(true))
    }

    fn sum(games: Vec<Self>, engine: &mut Engine) -> Search<Self> {
        if let [only] = games[..] { Ok(only) } else { Self::sum_of(games, engine) }
    }

    fn times(self, copies: u64, engine: &mut Engine) -> Search<Self> {
        if copies <= 1 {
            return Ok(if copies == 1 { self } else { Self::ZERO });
        }
        engine.memoised((self, copies), |engine, &(game, copies)| {
            let summary = game.summary(engine).times(copies, engine)?;
            match (summary.near, engine.lazy.shape(game)) {
                (Some(product), Shape::Number(_)) => Ok(product.number),
                _ => Ok(engine.lazy.add(Shape::Copies(game, copies), summary, game.is_symmetric())),
            }
        })
    }
}
