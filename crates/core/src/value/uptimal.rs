//! Writing a value as a number, a nimber, and whole multiples of ↑, ↑², ↑³ and so on.

use super::{Nus, Value};
use crate::dyadic::Dyadic;
use crate::engine::reduction::Reduction;
use crate::engine::{Engine, Search};
use crate::position::{Game, Name, Position, Tail, Term};
use crate::{Error, Player, Relation};

/// The latest birthday of an infinitesimal whose expansion is sought.
const LATEST_BIRTHDAY: u32 = 200;

/// `base + digits[0]·↑ + digits[1]·↑² + …`, where `base` is a number and a nimber.
pub(crate) struct Expansion {
    pub base: Nus,
    pub digits: Vec<i64>,
}

fn up_power(exponent: u64) -> Game {
    Game::Name(match exponent {
        1 => Nus::new(Dyadic::ZERO, 1, 0u8).into(),
        _ => Name::new(Nus::default(), Tail::UpPower(Player::Left, exponent)),
    })
}

impl Expansion {
    pub fn position(&self) -> Position {
        let name = |nus: Nus| (nus != Nus::default()).then(|| Term::new(Game::Name(nus.into()), 1));
        let multiple = |(&digit, exponent): (&i64, u64)| Term {
            is_negated: digit < 0,
            ..Term::new(up_power(exponent), digit.unsigned_abs())
        };
        let multiples = self.digits.iter().zip(1..).filter(|&(&digit, _)| digit != 0).map(multiple);
        let (number, star) = (self.base.number.clone().into(), Nus::nimber(self.base.star.clone()));
        name(number).into_iter().chain(multiples).chain(name(star)).collect()
    }
}

impl Value {
    /// `None` if it has no such expansion.
    pub fn uptimal(self, engine: &mut Engine) -> Search<Option<Expansion>> {
        let too_large = || {
            Error::limit(format!(
                "The limit for an uptimal expansion is an infinitesimal born by day {LATEST_BIRTHDAY}."
            ))
        };
        if let Some(nus) = self.as_nus(engine) {
            let ups = i32::try_from(&nus.ups).map_err(|_| too_large())?;
            let digits = (ups != 0).then_some(ups.into()).into_iter().collect();
            return Ok(Some(Expansion {
                base: Nus::new(nus.number.clone(), 0, nus.star.clone()),
                digits,
            }));
        }
        let Some(number) = self.nearest_number(engine) else { return Ok(None) };
        let small = self.minus(number, engine)?;
        if !small.is_all_small(engine)? {
            return Ok(None);
        }
        let whole =
            |value: Self, engine: &Engine| value.as_number(engine).map_or(0, Dyadic::birthday);
        let days = whole(small.birthday(engine)?, engine);
        if days > LATEST_BIRTHDAY {
            return Err(too_large().into());
        }
        for star in 0..whole(small.remote_size(engine)?, engine) {
            let rest = small.plus(Self::from_nus(Nus::nimber(star), engine)?, engine)?;
            if let Some(digits) = rest.digits(days, engine)? {
                let number = number.as_number(engine).cloned().unwrap_or_default();
                return Ok(Some(Expansion { base: Nus::new(number, 0, star), digits }));
            }
        }
        Ok(None)
    }

    /// Each power of up is infinitesimal beside the one before, so sums of them are never confused, and
    /// each digit is the nearest whole multiple. No power or digit is more than the birthday, `days`.
    fn digits(mut self, days: u32, engine: &mut Engine) -> Search<Option<Vec<i64>>> {
        let mut digits = Vec::new();
        while self != Self::ZERO {
            let is_negative = match self.compare(Self::ZERO, engine)? {
                Relation::Confused => return Ok(None),
                _ if digits.len() > days as usize => return Ok(None),
                relation => relation == Relation::Less,
            };
            let unit: Self = up_power(digits.len() as u64 + 1).solve(engine)?;
            let (mut size, mut digit) = (self.signed(is_negative, engine)?, 0);
            loop {
                // More than half a unit is left if it is more than what a further unit would overshoot by.
                let less = size.minus(unit, engine)?;
                match size.compare(less.negative(engine)?, engine)? {
                    Relation::Less => break,
                    Relation::Greater if digit <= i64::from(days) => {
                        (size, digit) = (less, digit + 1)
                    }
                    _ => return Ok(None),
                }
            }
            digits.push(if is_negative { -digit } else { digit });
            self = size.signed(is_negative, engine)?;
        }
        Ok(Some(digits))
    }
}
