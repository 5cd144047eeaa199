//! The simplest number between two others, which is the value of braces.
//!
//! It is an ancestor of every number that fits. So if a dyadic fraction fits, it is one. If not, the next
//! to be born are ±ω plus a dyadic, and a real number plus a dyadic times ε.

use dashu_ratio::RBig;

use super::normal_form::omega_to;
use super::{Surreal, Term};
use crate::limits::Work;
use crate::number::{bits, ratio};
use crate::{Error, Result};

/// `low` must be less than `high`. A missing bound is no bound.
pub(super) fn between(
    low: Option<&Surreal>,
    high: Option<&Surreal>,
    work: &mut Work,
) -> Result<Surreal> {
    let real = low.or(high).map(real_part).unwrap_or_default();
    for (base, power) in
        [(Surreal::default(), 0), (omega_to(1), 0), (omega_to(1).negative(), 0), (real.into(), -1)]
    {
        let mut scaled = |bound: Option<&Surreal>| {
            let scale = |bound: &Surreal| {
                bound.clone().plus(base.clone().negative(), work)?.times(&omega_to(-power), work)
            };
            bound.map(scale).transpose()
        };
        if let Some(dyadic) = dyadic_between(scaled(low)?.as_ref(), scaled(high)?.as_ref(), work)? {
            return Surreal::from(dyadic).times(&omega_to(power), work)?.plus(base, work);
        }
    }
    match (low, high) {
        (Some(low), None) if is_ordinal(low) => low.clone().plus(RBig::ONE.into(), work),
        (None, Some(high)) if is_ordinal(&high.clone().negative()) => {
            high.clone().plus(RBig::NEG_ONE.into(), work)
        }
        _ => Err(Error::limit(
            "The number between these options is born too long after day ω for the calculator to find it.",
        )),
    }
}

fn is_ordinal(number: &Surreal) -> bool {
    let is_whole = |Term { exponent, coefficient }: &Term| {
        coefficient.is_int() && coefficient > &RBig::ZERO && is_ordinal(exponent)
    };
    number.terms().iter().all(is_whole)
}

fn real_part(number: &Surreal) -> RBig {
    let real = number.terms().iter().find(|term| term.exponent.terms().is_empty());
    real.map(|term| term.coefficient.clone()).unwrap_or_default()
}

fn is_infinite(number: &Surreal) -> bool {
    number.terms().first().is_some_and(|term| term.exponent > Surreal::default())
}

fn dyadic_between(
    low: Option<&Surreal>,
    high: Option<&Surreal>,
    work: &mut Work,
) -> Result<Option<RBig>> {
    let zero = Surreal::default();
    if high.is_some_and(|high| *high <= zero) {
        let [low, high] = [high, low].map(|bound| bound.cloned().map(Surreal::negative));
        return Ok(dyadic_between(low.as_ref(), high.as_ref(), work)?.map(|dyadic| -dyadic));
    }
    let Some(low) = low.filter(|low| **low >= zero) else { return Ok(Some(RBig::ZERO)) };
    let fits = |dyadic: &RBig| {
        let number = Surreal::from(dyadic.clone());
        *low < number && high.is_none_or(|high| number < *high)
    };
    let start = real_part(low);
    if is_infinite(low) {
        return Ok(None);
    }
    if high.is_some_and(|high| !is_infinite(high) && real_part(high) == start) {
        return Ok(Some(start).filter(|only| only.denominator().count_ones() == 1 && fits(only)));
    }
    let mut step = RBig::ONE;
    loop {
        work.multiply(8, bits(&step).max(bits(&start)))?;
        let below = RBig::from((&start / &step).floor()) * &step;
        if let Some(dyadic) = [below.clone(), below + &step].into_iter().find(fits) {
            return Ok(Some(dyadic));
        }
        step *= ratio(1, 2);
    }
}

/// A number that bounds just what a list that ends in dots does. The list must go on by equal steps, or by
/// steps that halve. `direction` is 1 for Left's options, which must rise, and −1 for Right's.
pub(super) fn bound_of_list(
    options: &[Surreal],
    direction: i8,
    work: &mut Work,
) -> Result<Surreal> {
    let unclear = || {
        Error::invalid(
            "Before dots, write three fractions whose steps are equal or halve, as in {1, 2, 3, … |} or {0 | 1, 1/2, 1/4, …}.",
        )
    };
    let numbers: Vec<RBig> =
        options.iter().map(Surreal::rational).collect::<Option<_>>().ok_or_else(unclear)?;
    let steps: Vec<RBig> =
        numbers.windows(2).map(|pair| (&pair[1] - &pair[0]) * RBig::from(direction)).collect();
    let has_ratio = |ratio: u8| {
        steps.len() > 1
            && steps[0] > RBig::ZERO
            && steps.windows(2).all(|pair| pair[0] == &pair[1] * RBig::from(ratio))
    };
    // √ω is past every whole number and short of each ω − n. √ε is the same at the small scale.
    let root = |sign: i8, power: i8| Surreal::monomial(sign.into(), ratio(power, 2).into());
    match (numbers.last(), steps.last()) {
        _ if has_ratio(1) => Ok(root(direction, 1)),
        (Some(last), Some(step)) if has_ratio(2) => {
            Surreal::from(last + step * RBig::from(direction)).plus(root(-direction, -1), work)
        }
        _ => Err(unclear()),
    }
}
