//! Numbers on their way out.

use std::fmt;

use hackenbid_labs::Rational;
use hackenbid_labs::auction::Need;
use hackenbid_labs::number::{Bracket, float};
use serde::{Deserialize, Serialize};

/// In the public JSON: a string if it is exact, and otherwise bounds that no script can mistake for one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Proved {
    Exact(String),
    Between { low: String, high: String },
}

/// For the pages: what to print, and where to plot it or how to colour it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// A fraction, a holding such as `3*`, or a decimal marked with ≈.
    pub text: String,
    /// A holding is placed from 0, for nothing, to 1, for never.
    pub float: f64,
    /// Proved bounds, if it is not exact.
    pub bounds: Option<[String; 2]>,
}

impl From<&Rational> for Figure {
    fn from(number: &Rational) -> Self {
        Self { text: number.to_string(), float: float(number), bounds: None }
    }
}

impl From<&Bracket> for Figure {
    fn from(bracket: &Bracket) -> Self {
        let bounds = || [&bracket.low, &bracket.high].map(Rational::to_string);
        let bounds = bracket.exact().is_none().then(bounds);
        Self { text: bracket.to_string(), float: float(&bracket.middle()), bounds }
    }
}

impl From<Need> for Figure {
    fn from(need: Need) -> Self {
        match need {
            Need::Share(share) => Self::from(&share),
            Need::Chips(held) => Self { text: held.to_string(), float: held.share(), bounds: None },
        }
    }
}

impl From<Figure> for Proved {
    fn from(figure: Figure) -> Self {
        figure.bounds.map_or(Self::Exact(figure.text), |[low, high]| Self::Between { low, high })
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

pub(super) fn figures(numbers: &[Rational]) -> Vec<Figure> {
    numbers.iter().map(Figure::from).collect()
}
