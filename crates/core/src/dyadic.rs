//! Dyadic rationals, the numbers among the short games. They never round or overflow.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Bound, Mul, Neg, Sub};
use std::str::FromStr;

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::reading::Cursor;
use crate::{Error, Player};

/// A fraction whose denominator is a power of 2, of any size.
///
/// ```
/// # use hackenbid_core::Dyadic;
/// let x: Dyadic = "0.75".parse()?;
/// assert_eq!((&x * &x - Dyadic::from(1)).to_string(), "-7/16");
/// assert!("1/3".parse::<Dyadic>().is_err());
/// # Ok::<(), hackenbid_core::Error>(())
/// ```
// `numerator / 2^exponent` in lowest terms. A numerator of up to two words needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    numerator: IBig,
    exponent: usize,
}

impl Dyadic {
    pub(crate) const ZERO: Self = Self { numerator: IBig::ZERO, exponent: 0 };
    pub(crate) const ONE: Self = Self { numerator: IBig::ONE, exponent: 0 };
    pub(crate) const FIXED_PLACES: usize = 14;
    pub(crate) const MOST_FIXED: i32 = (1 << 29) - 1;

    pub(crate) fn new(numerator: impl Into<IBig>, exponent: usize) -> Self {
        let numerator = numerator.into();
        let shared = numerator.trailing_zeros().map_or(exponent, |twos| twos.min(exponent));
        Self { numerator: numerator >> shared, exponent: exponent - shared }
    }

    pub(crate) fn integer(n: impl Into<IBig>) -> Self {
        Self::new(n, 0)
    }

    /// `None` unless the denominator, in lowest terms, is a power of two.
    pub(crate) fn ratio(numerator: UBig, denominator: UBig) -> Option<Self> {
        let twos = denominator.trailing_zeros()?;
        let odd = denominator >> twos;
        (&numerator % &odd).is_zero().then(|| Self::new(numerator / odd, twos))
    }

    pub(crate) fn numerator(&self) -> &IBig {
        &self.numerator
    }

    pub(crate) fn denominator(&self) -> UBig {
        UBig::ONE << self.exponent
    }

    /// How many binary places it has.
    pub fn places(&self) -> usize {
        self.exponent
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    /// Whether it is a whole number.
    pub fn is_integer(&self) -> bool {
        self.exponent == 0
    }

    /// Left for a positive number, Right for a negative one.
    pub(crate) fn favours(&self) -> Option<Player> {
        match self.numerator.cmp(&IBig::ZERO) {
            Ordering::Greater => Some(Player::Left),
            Ordering::Less => Some(Player::Right),
            Ordering::Equal => None,
        }
    }

    /// The number from `player`'s side: itself for Left, its negative for Right.
    pub(crate) fn seen_by(&self, player: Player) -> Self {
        match player {
            Player::Left => self.clone(),
            Player::Right => -self,
        }
    }

    pub(crate) fn bits(&self) -> usize {
        (&self.numerator).unsigned_abs().bit_len().max(self.exponent)
    }

    pub(crate) fn floor(&self) -> IBig {
        &self.numerator >> self.exponent
    }

    /// For plotting only. It is NaN if the numerator and the denominator both overflow.
    pub fn to_f64(&self) -> f64 {
        self.numerator.to_f64().value() / self.denominator().to_f64().value()
    }

    /// The number divided by 2 so many times.
    pub fn halved(&self, times: usize) -> Self {
        Self::new(self.numerator.clone(), self.exponent + times)
    }

    /// The number in units of 2⁻¹⁴, rounded down and clamped to 30 bits, and whether that is exact.
    pub(crate) fn fixed_point(&self) -> (i32, bool) {
        const MOST: i32 = Dyadic::MOST_FIXED;
        let scaled = (&self.numerator << Self::FIXED_PLACES) >> self.exponent;
        match i32::try_from(&scaled) {
            Ok(units) if -MOST < units && units < MOST => {
                (units, self.exponent <= Self::FIXED_PLACES)
            }
            _ => (if scaled > IBig::ZERO { MOST } else { -MOST }, false),
        }
    }

    /// One over the denominator.
    pub(crate) fn unit(&self) -> Self {
        Self::new(1, self.exponent)
    }

    /// The day on which the number is born, or `u32::MAX` if that is later.
    pub(crate) fn birthday(&self) -> u32 {
        u32::try_from(self.days()).unwrap_or(u32::MAX)
    }

    /// The day on which the number is born.
    pub(crate) fn days(&self) -> UBig {
        let whole = (&self.numerator).unsigned_abs() >> self.exponent;
        if self.is_integer() { whole } else { whole + self.exponent + 1u8 }
    }

    /// The player's one option in the canonical form, if there is one.
    pub(crate) fn option(&self, player: Player) -> Option<Self> {
        (!self.is_integer() || self.favours() == Some(player))
            .then(|| Self::new(&self.numerator + player.pick(-1, 1), self.exponent))
    }

    /// The signs that lead from 0 to the number: the colours of its Hackenbush stalk.
    pub(crate) fn sign_expansion(&self) -> impl Iterator<Item = Player> + use<> {
        let (target, mut low, mut high) = (self.clone(), Bound::Unbounded, Bound::Unbounded);
        std::iter::from_fn(move || {
            let here = Self::simplest(low.as_ref(), high.as_ref())?;
            let sign = (&target - &here).favours()?;
            *sign.pick(&mut low, &mut high) = Bound::Excluded(here);
            Some(sign)
        })
    }

    /// The number born first in an interval, or `None` if the interval is empty.
    pub(crate) fn simplest(low: Bound<&Self>, high: Bound<&Self>) -> Option<Self> {
        let exponent = |end: Bound<&Self>| match end {
            Bound::Included(x) | Bound::Excluded(x) => x.exponent,
            Bound::Unbounded => 0,
        };
        // At a scale one bit finer than both ends, an open end can move inwards by one unit without
        // passing the simplest number.
        let scale = exponent(low).max(exponent(high)) + 1;
        let closed = |end: Bound<&Self>, inwards: i8| match end {
            Bound::Included(x) => Some(x.scaled(scale)),
            Bound::Excluded(x) => Some(x.scaled(scale) + inwards),
            Bound::Unbounded => None,
        };
        match (closed(low, 1), closed(high, -1)) {
            (Some(low), Some(high)) if low > high => None,
            (Some(low), high) if low > IBig::ZERO => {
                Some(Self::simplest_positive(low, high, scale))
            }
            (low, Some(high)) if high < IBig::ZERO => {
                Some(-&Self::simplest_positive(-high, low.map(Neg::neg), scale))
            }
            _ => Some(Self::ZERO),
        }
    }

    /// The simplest number in `[low, high] / 2^scale`, where `0 < low <= high`.
    fn simplest_positive(low: IBig, high: Option<IBig>, scale: usize) -> Self {
        let below = low - 1u8;
        let ceiling = (&below >> scale) + 1u8;
        match high {
            Some(high) if &ceiling << scale > high => {
                // The ends agree above their highest differing bit, so the simplest number between
                // them ends at that bit.
                let cut = (&below ^ &high).unsigned_abs().bit_len() - 1;
                Self::new(high >> cut, scale - cut)
            }
            _ => Self::integer(ceiling),
        }
    }

    fn scaled(&self, exponent: usize) -> IBig {
        &self.numerator << (exponent - self.exponent)
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        let exponent = self.exponent.max(other.exponent);
        self.scaled(exponent).cmp(&other.scaled(exponent))
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: Self) -> Dyadic {
        let exponent = self.exponent.max(other.exponent);
        Dyadic::new(self.scaled(exponent) + other.scaled(exponent), exponent)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: Self) -> Dyadic {
        self + &-other
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { numerator: -&self.numerator, exponent: self.exponent }
    }
}

impl Mul for &Dyadic {
    type Output = Dyadic;

    #[allow(clippy::suspicious_arithmetic_impl, reason = "exponents add in a product")]
    fn mul(self, other: Self) -> Dyadic {
        Dyadic::new(&self.numerator * &other.numerator, self.exponent + other.exponent)
    }
}

/// Given operators on references to a type, implements them for the type itself.
macro_rules! by_value {
    ($type:ty: $($operator:ident $method:ident),*) => {
        $(
            impl $operator for $type {
                type Output = Self;

                fn $method(self, other: Self) -> Self {
                    (&self).$method(&other)
                }
            }

            impl $operator<&Self> for $type {
                type Output = Self;

                fn $method(self, other: &Self) -> Self {
                    (&self).$method(other)
                }
            }
        )*

        impl Neg for $type {
            type Output = Self;

            fn neg(self) -> Self {
                -&self
            }
        }
    };
}
pub(crate) use by_value;

by_value!(Dyadic: Add add, Sub sub, Mul mul);

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        Self::integer(integer)
    }
}

/// Reads a number as the notation writes it, such as `-3/4`, `0.75` or `1 1/4`.
impl FromStr for Dyadic {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut text = Cursor::new(text)?;
        let sign = if text.eat_any("+-") == Some('-') { Player::Right } else { Player::Left };
        if !text.sees_number() {
            return Err(text.expected("a number"));
        }
        let number = text.number()?.seen_by(sign);
        text.peek().map_or(Ok(number), |_| Err(text.expected("the end of the number")))
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::RangeBounds;

    use super::*;

    #[test]
    fn the_simplest_number_is_the_first_born_in_the_interval() {
        let mut by_birthday: Vec<_> = (-64..=64).map(|n| Dyadic::new(n, 4)).collect();
        by_birthday.sort_by_key(Dyadic::birthday);
        let ends: Vec<_> = (-20..=20).map(|n| Dyadic::new(n, 3)).collect();
        let bounds = || {
            let finite = ends.iter().flat_map(|x| [Bound::Included(x), Bound::Excluded(x)]);
            finite.chain([Bound::Unbounded])
        };
        for (low, high) in bounds().flat_map(|low| bounds().map(move |high| (low, high))) {
            let first = by_birthday.iter().find(|x| (low, high).contains(*x));
            assert_eq!(Dyadic::simplest(low, high).as_ref(), first, "{low:?} {high:?}");
        }
    }

    #[test]
    fn three_eighths_is_blue_red_red_blue() {
        let signs: String = Dyadic::new(3, 3).sign_expansion().map(Player::letter).collect();
        assert_eq!(signs, "LRRL");
    }
}
