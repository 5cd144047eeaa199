//! A value as an entry in a table: a short name, and what it takes to sort it and to see a pattern.

use super::{Nus, Value};
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Halt};
use crate::{Outcome, Position};

/// With this many bits on each side of the point, numbers and their differences are exact as `f64`.
const EXACT_BITS: u8 = 24;

/// Not public API. It may change at any time.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Entry {
    /// `None` if it is too long.
    pub name: Option<String>,
    /// Who wins.
    pub outcome: Outcome,
    /// Whether it is a number.
    pub is_number: bool,
    /// Roughly the middle of its stops.
    pub size: f64,
    /// The value is exactly this number, so many ups and this nimber, plus `rest`.
    pub amounts: [f64; 3],
    /// A name, which is empty for 0. `None` if it is too long.
    pub rest: Option<String>,
}

fn exact(number: &Dyadic) -> Option<f64> {
    let is_short = number.places() <= EXACT_BITS.into();
    Some(number.to_f64()).filter(|size| is_short && size.abs() < 2f64.powi(EXACT_BITS.into()))
}

fn amounts(Nus { number, ups, star }: &Nus) -> Option<[f64; 3]> {
    let whole = |whole| exact(&Dyadic::integer(whole));
    Some([exact(number)?, whole(ups.clone())?, whole(star.clone().into())?])
}

impl Engine {
    /// Names of more than `most` characters are left out.
    #[doc(hidden)]
    pub fn entry(&mut self, position: &Position, most: usize) -> Result<Entry, Halt> {
        self.answer(|engine| {
            let value: Value = position.solve(engine)?;
            let name = value.name_within(most, engine)?.map(|(name, _)| name);
            let stops = value.stops(engine);
            let [left, right] = [stops.left, stops.right].map(|stop| stop.number(engine).clone());
            let (amounts, rest) = match (value.as_nus(engine).map(amounts), exact(&left)) {
                (Some(Some(amounts)), _) => (amounts, Some(String::new())),
                (None, Some(stop)) if name.is_some() && !left.is_zero() => {
                    let rest = value.minus(Value::from_number(left.clone(), engine)?, engine)?;
                    ([stop, 0.0, 0.0], rest.name_within(2 * most, engine)?.map(|(name, _)| name))
                }
                _ => ([0.0; 3], name.clone()),
            };
            let size = left.to_f64().midpoint(right.to_f64());
            Ok(Entry {
                name,
                outcome: value.outcome(engine)?,
                is_number: value.as_number(engine).is_some(),
                size: if size.is_nan() { 0.0 } else { size },
                amounts,
                rest,
            })
        })
    }
}
