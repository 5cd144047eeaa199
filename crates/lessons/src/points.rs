//! The points that a question is worth, or that an answer earns.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MOST_POINTS: u32 = 1_000;

/// In hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Points(pub u32);

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl FromStr for Points {
    type Err = String;

    /// A decimal comma is read as a point.
    fn from_str(text: &str) -> Result<Self, String> {
        let (whole, places) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let digits = format!("{whole}{places:0<2}");
        let is_decimal = places.len() <= 2
            && whole.len() + places.len() > 0
            && digits.bytes().all(|digit| digit.is_ascii_digit());
        let points =
            digits.parse().ok().filter(|&points| is_decimal && points <= 100 * MOST_POINTS);
        points.map(Self).ok_or(format!(
            "Points are a number from 0 to {MOST_POINTS}, with at most two decimals, such as 0.5."
        ))
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.fold(0, |sum, points| sum.saturating_add(points.0)))
    }
}
