//! Surreal numbers. Signs are written as a Hackenbush stalk: `L` is plus and `R` is minus.

use std::cmp::Ordering;

use hackenbid_core::Player;
use hackenbid_labs::surreal::{self, SignExpansion, Surreal};
use hackenbid_labs::{Error, Result, limits};
use serde::{Deserialize, Serialize};

use super::figure::{Figure, figures};

fn letters(signs: &[Player]) -> String {
    signs.iter().map(|sign| sign.letter()).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BirthdaysAnswer {
    /// The numbers born on each day, in order. The children of the i-th are the 2i-th and the next.
    pub days: Vec<Vec<Figure>>,
}

pub(super) fn birthdays(day: usize) -> Result<BirthdaysAnswer> {
    Ok(BirthdaysAnswer { days: surreal::born_by(day)?.iter().map(|born| figures(born)).collect() })
}

/// `start`, and then `repeat` for ever. With nothing to repeat, the number is dyadic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expansion {
    pub start: String,
    pub repeat: String,
}

impl From<&SignExpansion> for Expansion {
    fn from(signs: &SignExpansion) -> Self {
        Self { start: letters(&signs.start), repeat: letters(&signs.repeat) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StalkAnswer {
    /// π has none: it neither ends nor repeats.
    pub expansion: Option<Expansion>,
    /// As many as were asked for, or all that there are.
    pub edges: String,
    /// The value after each edge. One that is followed by `L` is too low, and by `R` too high.
    pub values: Vec<Figure>,
}

pub(super) fn stalk(number: &str, edges: usize) -> Result<StalkAnswer> {
    limits::check(edges, limits::EDGES, "edges in a stalk")?;
    let (expansion, signs) = if ["pi", "π", "\\pi"].contains(&number.trim().to_lowercase().as_str())
    {
        (None, surreal::pi_signs(edges)?)
    } else {
        let rational = number.parse::<Surreal>()?.rational();
        let signs = SignExpansion::of(
            &rational
                .ok_or_else(|| Error::invalid("A stalk is drawn for a fraction, or for pi."))?,
        )?;
        (Some(Expansion::from(&signs)), signs.signs().take(edges).collect())
    };
    Ok(StalkAnswer {
        expansion,
        edges: letters(&signs),
        values: figures(&surreal::stalk_values(&signs)),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CalculatorAnswer {
    /// It reads back as a `Surreal`, whose terms the page can typeset.
    pub normal_form: String,
    /// For a rational, if it is within the limit.
    pub expansion: Option<Expansion>,
    /// The other number's normal form, if there is one.
    pub other: Option<String>,
    /// `<`, `=` or `>`, against the other number.
    pub relation: Option<String>,
}

pub(super) fn calculator(number: &str, other: Option<&str>) -> Result<CalculatorAnswer> {
    let number: Surreal = number.parse()?;
    let other = other
        .map(str::parse::<Surreal>)
        .transpose()
        .map_err(|error| error.within("the other number"))?;
    let sign = |other: &Surreal| match number.cmp(other) {
        Ordering::Less => "<".into(),
        Ordering::Equal => "=".into(),
        Ordering::Greater => ">".into(),
    };
    let signs = number.rational().and_then(|rational| SignExpansion::of(&rational).ok());
    Ok(CalculatorAnswer {
        normal_form: number.to_string(),
        expansion: signs.as_ref().map(Expansion::from),
        other: other.as_ref().map(Surreal::to_string),
        relation: other.as_ref().map(sign),
    })
}
