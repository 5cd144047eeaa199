//! Numbers that are finite sums of terms r·ω^y, with r rational and y another such number.

use std::cmp::Ordering;

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;
use serde::{Deserialize, Serialize};

use super::SignExpansion;
use crate::limits::{self, COEFFICIENT_BITS, NESTING, TERMS, Work};
use crate::number::bits;
use crate::{Error, Result};

/// A quotient or a root that has not ended after this many terms is given up.
const SERIES: usize = 50;

/// Its exponents fall, and no coefficient is 0, so equal numbers have equal forms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Surreal(Vec<Term>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub exponent: Surreal,
    pub coefficient: RBig,
}

pub(super) fn omega_to(power: i8) -> Surreal {
    Surreal::monomial(RBig::ONE, RBig::from(power).into())
}

impl From<RBig> for Surreal {
    fn from(coefficient: RBig) -> Self {
        Self::monomial(coefficient, Self::default())
    }
}

/// The first term in which two numbers differ outweighs all that follow.
impl Ord for Surreal {
    fn cmp(&self, other: &Self) -> Ordering {
        let sign = |term: &Term| term.coefficient.cmp(&RBig::ZERO);
        for (a, b) in self.0.iter().zip(&other.0) {
            match a.exponent.cmp(&b.exponent) {
                Ordering::Greater => return sign(a),
                Ordering::Less => return sign(b).reverse(),
                Ordering::Equal if a.coefficient != b.coefficient => {
                    return a.coefficient.cmp(&b.coefficient);
                }
                Ordering::Equal => {}
            }
        }
        let extra = |longer: &Self, shorter: &Self| {
            longer.0.get(shorter.0.len()).map_or(Ordering::Equal, sign)
        };
        extra(self, other).then(extra(other, self).reverse())
    }
}

impl PartialOrd for Surreal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Surreal {
    pub(super) fn monomial(coefficient: RBig, exponent: Self) -> Self {
        Self(if coefficient.is_zero() { vec![] } else { vec![Term { exponent, coefficient }] })
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    pub fn rational(&self) -> Option<RBig> {
        match &self.0[..] {
            [] => Some(RBig::ZERO),
            [only] if only.exponent.0.is_empty() => Some(only.coefficient.clone()),
            _ => None,
        }
    }

    /// `<`, `=` or `>`.
    pub fn relation(&self, other: &Self) -> char {
        match self.cmp(other) {
            Ordering::Less => '<',
            Ordering::Equal => '=',
            Ordering::Greater => '>',
        }
    }

    /// `None` unless it is rational, and its expansion is within the limit.
    pub fn sign_expansion(&self) -> Option<SignExpansion> {
        SignExpansion::of(&self.rational()?).ok()
    }

    /// Its number of terms at all levels, its depth of exponents, and the bits of its longest coefficient.
    fn size(&self) -> (usize, usize, usize) {
        self.0.iter().fold((0, 0, 0), |(terms, levels, most), term| {
            let inner = term.exponent.size();
            let longest = most.max(inner.2).max(bits(&term.coefficient));
            (terms + 1 + inner.0, levels.max(inner.1 + 1), longest)
        })
    }

    fn checked(self, work: &mut Work) -> Result<Self> {
        let (terms, levels, bits) = self.size();
        limits::check(terms, TERMS, "terms in a normal form")?;
        // The printed form must be readable again, and each level of it nests a power and a bracket.
        limits::check(levels, NESTING / 4, "levels of exponents")?;
        limits::check(bits, COEFFICIENT_BITS, "bits in a coefficient")?;
        work.multiply(8 * (terms + 1), bits)?;
        Ok(self)
    }

    pub(super) fn negative(mut self) -> Self {
        self.0.iter_mut().for_each(|term| term.coefficient *= RBig::NEG_ONE);
        self
    }

    pub(super) fn plus(mut self, other: Self, work: &mut Work) -> Result<Self> {
        for term in other.0 {
            match self.0.binary_search_by(|own| term.exponent.cmp(&own.exponent)) {
                Ok(index) => self.0[index].coefficient += term.coefficient,
                Err(index) => self.0.insert(index, term),
            }
        }
        self.0.retain(|term| !term.coefficient.is_zero());
        self.checked(work)
    }

    pub(super) fn times(&self, other: &Self, work: &mut Work) -> Result<Self> {
        self.0.iter().try_fold(Self::default(), |sum, a| {
            let row = other.0.iter().map(|b| {
                let exponent = a.exponent.clone().plus(b.exponent.clone(), work)?;
                Ok(Term { exponent, coefficient: &a.coefficient * &b.coefficient })
            });
            sum.plus(Self(row.collect::<Result<_>>()?), work)
        })
    }

    fn leading(&self) -> Self {
        Self(self.0.iter().take(1).cloned().collect())
    }

    /// Solves `image(x) = self` a term at a time, starting from `x`, as in Newton's method. `slope`
    /// has the leading term of the derivative of `image`.
    fn preimage(
        &self,
        mut x: Self,
        slope: &Self,
        image: impl Fn(&Self, &mut Work) -> Result<Self>,
        work: &mut Work,
    ) -> Result<Self> {
        let slope = slope.0.first().ok_or_else(|| Error::invalid("This divides by zero."))?;
        let inverse =
            Self::monomial(RBig::ONE / &slope.coefficient, slope.exponent.clone().negative());
        for _ in 0..=SERIES.max(self.0.len()) {
            let rest = image(&x, work)?.negative().plus(self.clone(), work)?;
            if rest.0.is_empty() {
                return Ok(x);
            }
            x = x.plus(rest.leading().times(&inverse, work)?, work)?;
        }
        Err(Error::limit(format!(
            "This quotient or root has not ended after {SERIES} terms, and the calculator keeps only finitely many."
        )))
    }

    pub(super) fn over(&self, other: &Self, work: &mut Work) -> Result<Self> {
        self.preimage(Self::default(), other, |x, work| x.times(other, work), work)
    }

    fn whole_power(&self, power: usize, work: &mut Work) -> Result<Self> {
        (0..usize::BITS - power.leading_zeros()).rev().try_fold(Self::from(RBig::ONE), |x, bit| {
            let square = x.times(&x, work)?;
            if power >> bit & 1 == 1 { square.times(self, work) } else { Ok(square) }
        })
    }

    fn root(&self, degree: usize, work: &mut Work) -> Result<Self> {
        let Some(Term { exponent, coefficient }) = self.0.first().filter(|_| degree > 1) else {
            return Ok(self.clone());
        };
        if coefficient < &RBig::ZERO && degree.is_multiple_of(2) {
            return Err(Error::invalid("A negative number has no even root."));
        }
        work.multiply(200, bits(coefficient))?;
        let above = IBig::from(coefficient.numerator().unsigned_abs().nth_root(degree));
        let root = RBig::from_parts(
            above * coefficient.numerator().signum(),
            coefficient.denominator().nth_root(degree),
        );
        if &root.pow(degree as isize) != coefficient {
            return Err(Error::invalid(
                "This root is irrational, and the calculator has only fractions.",
            ));
        }
        let first = Self::monomial(root, exponent.over(&RBig::from(degree).into(), work)?);
        let slope = first.whole_power(degree - 1, work)?.times(&RBig::from(degree).into(), work)?;
        self.preimage(first, &slope, |x, work| x.whole_power(degree, work), work)
    }

    /// Any number has rational powers. Only a power of ω has others: (ω^y)^z is ω^(yz).
    pub(super) fn power(&self, power: &Self, work: &mut Work) -> Result<Self> {
        if let [Term { exponent, coefficient }] = &self.0[..]
            && coefficient.is_one()
        {
            return Self::monomial(RBig::ONE, exponent.times(power, work)?).checked(work);
        }
        let infinite = || {
            Error::invalid("Only a power of ω can be raised to an infinite or infinitesimal power.")
        };
        let power = power.rational().ok_or_else(infinite)?;
        let [times, degree] = [&power.numerator().unsigned_abs(), power.denominator()]
            .map(|part| usize::try_from(part).unwrap_or(usize::MAX));
        limits::check(times.max(degree), COEFFICIENT_BITS, "for a power or a root")?;
        let result = self.root(degree, work)?.whole_power(times, work)?;
        if power < RBig::ZERO { Self::from(RBig::ONE).over(&result, work) } else { Ok(result) }
    }
}
