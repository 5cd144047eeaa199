//! Sign expansions: the way from 0 down the tree of birthdays. Left is plus, so the signs are also
//! the Hackenbush stalk of that value.

use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};
use dashu_ratio::RBig;
use hackenbid_core::Player::{self, Left, Right};
use serde::{Deserialize, Serialize};

use super::{Run, Surreal, runs};
use crate::Result;
use crate::limits::{self, BIRTHDAY, EDGES, SIGNS};
use crate::number::ratio;

/// A dyadic number has no repeating part, and is born on the day that counts its signs.
/// Any other rational is born on day ω.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SignExpansion {
    pub start: Vec<Player>,
    pub repeat: Vec<Player>,
}

impl SignExpansion {
    /// Berlekamp's rule: the whole part in pluses, a plus and a minus for the point, and then the
    /// binary digits, without the final 1.
    pub fn of(number: &RBig) -> Result<Self> {
        let plus = if number < &RBig::ZERO { Right } else { Left };
        let (whole, mut fraction) = number.clone().abs().split_at_point();
        let whole = usize::try_from(whole).unwrap_or(usize::MAX);
        let within_limit = |count| limits::check(count, SIGNS, "signs in an expansion");
        within_limit(whole)?;
        let (mut start, mut repeat) = (vec![plus; whole], Vec::new());
        if fraction.is_zero() {
            return Ok(Self { start, repeat });
        }
        let next_digit = |fraction: &mut RBig| {
            let (digit, rest) = (&*fraction * RBig::from(2)).split_at_point();
            *fraction = rest;
            if digit.is_one() { plus } else { plus.opponent() }
        };
        start.extend([plus, plus.opponent()]);
        while !fraction.denominator().bit(0) {
            start.push(next_digit(&mut fraction));
            within_limit(start.len() - 1)?;
        }
        if fraction.is_zero() {
            start.pop();
            return Ok(Self { start, repeat });
        }
        let first = fraction.clone();
        while repeat.is_empty() || fraction != first {
            repeat.push(next_digit(&mut fraction));
            within_limit(start.len() + repeat.len())?;
        }
        while start.pop_if(|last| repeat.last() == Some(last)).is_some() {
            repeat.rotate_right(1);
        }
        Ok(Self { start, repeat })
    }

    pub fn signs(&self) -> impl Iterator<Item = Player> {
        self.start.iter().chain(self.repeat.iter().cycle()).copied()
    }
}

/// Signs as a Hackenbush stalk is written: `L` is plus and `R` is minus.
pub fn letters(signs: &[Player]) -> String {
    signs.iter().map(|sign| sign.letter()).collect()
}

/// The first edges of a number's stalk.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Stalk {
    /// π has none, since its signs neither end nor repeat.
    pub expansion: Option<SignExpansion>,
    pub edges: Vec<Player>,
    /// The value after each edge.
    pub values: Vec<RBig>,
    /// The whole stalk, in place of all that, if the number is not real.
    pub runs: Vec<Run>,
}

impl Stalk {
    /// Reads a number or `pi`, and gives at most `count` edges of its stalk.
    pub fn read(text: &str, count: usize) -> Result<Self> {
        limits::check(count, EDGES, "edges in a stalk")?;
        let (expansion, edges) = if super::text::PI.contains(&&*text.trim().to_lowercase()) {
            (None, pi_signs(count)?)
        } else {
            let surreal: Surreal = text.parse()?;
            let Some(number) = surreal.rational() else {
                return Ok(Self {
                    expansion: None,
                    edges: Vec::new(),
                    values: Vec::new(),
                    runs: runs(&surreal)?,
                });
            };
            let expansion = SignExpansion::of(&number)?;
            let edges = expansion.signs().take(count).collect();
            (Some(expansion), edges)
        };
        Ok(Self { expansion, values: stalk_values(&edges), edges, runs: Vec::new() })
    }
}

/// A place in the tree of birthdays.
#[derive(Clone, Default)]
struct TreePosition {
    value: RBig,
    first: Option<Player>,
    /// Each step halves, once the sign has changed.
    step: Option<RBig>,
}

impl TreePosition {
    fn then(&self, sign: Player) -> Self {
        let first = self.first.unwrap_or(sign);
        let last_step = self.step.clone().or((sign != first).then_some(RBig::ONE));
        let step = last_step.map(|step| step * ratio(1, 2));
        let value =
            &self.value + step.as_ref().unwrap_or(&RBig::ONE) * RBig::from(sign.pick(1, -1));
        Self { value, first: Some(first), step }
    }
}

/// The value of the stalk after each of its edges. One that is followed by a plus is too low, and
/// one followed by a minus too high, so they close in from both sides.
pub fn stalk_values(signs: &[Player]) -> Vec<RBig> {
    let values = signs.iter().scan(TreePosition::default(), |position, &sign| {
        *position = position.then(sign);
        Some(position.value.clone())
    });
    values.collect()
}

/// The numbers born on each day from 0, in order. The children of the i-th are the 2i-th and the next.
pub fn born_by(day: usize) -> Result<Vec<Vec<RBig>>> {
    limits::check(day, BIRTHDAY, "days in the tree of birthdays")?;
    let next = |born: &Vec<TreePosition>| {
        Some(born.iter().flat_map(|at| [at.then(Right), at.then(Left)]).collect())
    };
    let days = std::iter::successors(Some(vec![TreePosition::default()]), next).take(day + 1);
    Ok(days.map(|born| born.into_iter().map(|position| position.value).collect()).collect())
}

/// The first signs of π: those on which a lower and an upper bound agree.
pub fn pi_signs(count: usize) -> Result<Vec<Player>> {
    limits::check(count, EDGES, "signs of π")?;
    let mut bits = count + 32;
    loop {
        // Machin's formula. Each term of a series is rounded by less than 1, as is its tail.
        let scaled = arccot(5, bits) * 16 - arccot(239, bits) * 4;
        let [low, high] = [-20, 20].map(|error| {
            SignExpansion::of(
                &(RBig::from(&scaled + IBig::from(bits) * error) / RBig::from(IBig::ONE << bits)),
            )
        });
        let (low, high) = (low?, high?);
        let agreed = low.signs().zip(high.signs()).map_while(|(a, b)| (a == b).then_some(a));
        let signs: Vec<Player> = agreed.take(count).collect();
        if signs.len() == count {
            return Ok(signs);
        }
        bits += 32;
    }
}

fn arccot(x: u32, bits: usize) -> IBig {
    let powers =
        std::iter::successors(Some((IBig::ONE << bits) / x), |power| Some(-power / (x * x)));
    let powers = powers.take_while(|power| !power.is_zero());
    powers.zip((1u32..).step_by(2)).map(|(power, odd)| power / odd).sum()
}
