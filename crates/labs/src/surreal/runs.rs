//! The sign expansions of infinite and infinitesimal numbers, by Gonshor's theorem. Each term of the
//! normal form gives some runs of equal signs, whose lengths are powers of ω.

use hackenbid_core::Player::{self, Left, Right};
use serde::{Deserialize, Serialize};

use super::{SignExpansion, Surreal, Term};
use crate::{Error, Result, limits};

const MOST_RUNS: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Run {
    /// ω^`power` · `count` equal signs.
    Equal { sign: Player, power: usize, count: usize },
    /// These signs, ω times over.
    Repeat(Vec<Player>),
}

impl Run {
    /// How many times its signs come: `3`, `ω`, `ω·2` or `ω^2·3`.
    pub fn length(&self) -> String {
        let &Self::Equal { power, count, .. } = self else { return "ω".into() };
        let times = if count > 1 { format!("·{count}") } else { String::new() };
        match power {
            0 => count.to_string(),
            1 => format!("ω{times}"),
            _ => format!("ω^{power}{times}"),
        }
    }

    pub fn signs(&self) -> &[Player] {
        match self {
            Self::Equal { sign, .. } => std::slice::from_ref(sign),
            Self::Repeat(signs) => signs,
        }
    }
}

/// Refuses a number whose exponents are not all dyadic fractions.
pub fn runs(number: &Surreal) -> Result<Vec<Run>> {
    let refusal = || {
        Error::limit(
            "This stalk is not drawn. Exponents of ω, and the coefficients of infinite terms, must be whole numbers, halves, quarters and so on.",
        )
    };
    let (mut runs, mut earlier, mut is_endless) = (Vec::new(), Vec::<Vec<Player>>::new(), false);
    for Term { exponent, coefficient } in number.terms() {
        let exponent = exponent
            .sign_expansion()
            .filter(|signs| signs.repeat.is_empty())
            .ok_or_else(refusal)?
            .start;
        let SignExpansion { start, repeat } = SignExpansion::of(coefficient)?;
        // A minus is left out if the earlier terms have already gone as far down.
        let is_spent = |at: usize| {
            earlier.iter().any(|other| other.starts_with(&exponent[..=at]))
                || is_endless && earlier.last().is_some_and(|last| last[..] == exponent[..at])
        };
        let (first, mut pluses) = (start[0], 0);
        push(&mut runs, first, 0);
        for (_, &sign) in
            exponent.iter().enumerate().filter(|&(at, &sign)| sign == Left || !is_spent(at))
        {
            push(&mut runs, if sign == Right { first.opponent() } else { first }, pluses + 1);
            pluses += usize::from(sign == Left);
        }
        start[1..].iter().for_each(|&sign| push(&mut runs, sign, pluses));
        is_endless = !repeat.is_empty();
        if is_endless {
            runs.push((pluses == 0).then_some(Run::Repeat(repeat)).ok_or_else(refusal)?);
        }
        limits::check(runs.len(), MOST_RUNS, "runs of edges in an endless stalk")?;
        earlier.push(exponent);
    }
    Ok(runs)
}

/// Adds ω^`power` signs. Fewer of the same sign just before them make no difference, as 1 + ω is ω.
fn push(runs: &mut Vec<Run>, sign: Player, power: usize) {
    while runs.pop_if(|last| matches!(*last, Run::Equal { sign: own, power: less, .. } if own == sign && less < power)).is_some() {}
    match runs.last_mut() {
        Some(Run::Equal { sign: own, power: same, count }) if (*own, *same) == (sign, power) => {
            *count += 1
        }
        _ => runs.push(Run::Equal { sign, power, count: 1 }),
    }
}
