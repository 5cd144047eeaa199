//! Reading numbers: 3, 0.75, 6/8, 1 1/4, 5/2^6.

use dashu_int::UBig;

use crate::Error;
use crate::arithmetic::Expression;
use crate::dyadic::Dyadic;
use crate::limits::NUMBER_BITS;
use crate::reading::{Cursor, Decimal};

/// A million bits is 301,030 digits, and a million binary places are as many decimal ones.
const MOST_WHOLE_DIGITS: usize = 301_030;

pub(crate) fn check_bits(bits: usize) -> Result<(), Error> {
    if bits > NUMBER_BITS {
        return Err(Error::limit("A number here is past the limit of a million bits."));
    }
    Ok(())
}

impl Cursor {
    #[inline(never)]
    pub(crate) fn sees_number(&mut self) -> bool {
        self.sees_digit()
            || self.sees(|cursor| cursor.eat(".") && cursor.touches_digit())
            || self.sees_calculated_number()
    }

    /// Whether what comes next, where a game may stand, is an expression for a whole number. Brackets
    /// are a game instead if they have no variable, as in (2*3), or hold a fraction, as in (n/2).
    pub(super) fn sees_calculated_number(&mut self) -> bool {
        let is_factor = self.scope.brackets.numbers.contains(&(self.place() + self.gap()));
        match self.peek() {
            Some('(') if is_factor => self.next_atom().is_some(),
            Some('(') if !self.scope.variables.is_empty() => self
                .next_atom()
                .is_some_and(|atom| atom.has_variable() && !atom.is_like_fractions()),
            Some('(') => false,
            _ => !self.sees_defined() && self.sees_expression(),
        }
    }

    pub(super) fn touches_digit(&self) -> bool {
        self.ahead(0).is_some_and(|symbol| symbol.is_ascii_digit())
    }

    /// Reads a size, in digits or as a power of two. `what` names it in messages, as in "a heap's
    /// size".
    pub(crate) fn count(&mut self, what: &str) -> Result<u64, Error> {
        let at = self.offset();
        let too_large = |_| Error::limit(format!("The limit for {what} is 2^64 - 1.")).at(at);
        let has_variable =
            |text: &mut Self| Expression::read_number(text).is_ok_and(|sum| sum.has_variable());
        if self.sees_expression() || !self.scope.variables.is_empty() && self.sees(has_variable) {
            return u64::try_from(self.natural(Expression::read_number)?).map_err(too_large);
        }
        let is_negative =
            self.attempt(|cursor| (cursor.eat("-") && cursor.sees_digit()).then_some(())).is_some();
        if !self.sees_digit() {
            return Err(self.expected(what));
        }
        let count = self.power()?;
        if is_negative || self.sees(|cursor| cursor.eat(".") && cursor.touches_digit()) {
            return Err(Error::invalid(format!(
                "Expected {what}, which is a whole number, 0 or more."
            ))
            .at(at));
        }
        u64::try_from(count).map_err(too_large)
    }

    /// Any number of sizes, with commas or spaces between, and perhaps in square brackets.
    pub(crate) fn counts(&mut self, what: &str) -> Result<Vec<u64>, Error> {
        let (is_bracketed, mut counts) = (self.eat("["), Vec::new());
        while self.peek().is_some_and(|next| !")}]".contains(next)) {
            let at = self.offset();
            if !counts.is_empty() && self.sees(|cursor| cursor.eat("0") && cursor.touches_digit()) {
                return Err(Error::syntax(
                    "A comma or a space here separates two numbers, so write 1000, not 1,000.",
                )
                .at(at));
            }
            counts.push(self.count(what)?);
            if !self.eat(",") && !self.sees_whole() {
                break;
            }
        }
        if is_bracketed {
            self.expect("]", "to close the list")?;
        }
        Ok(counts)
    }

    /// A number with no sign, although an expression may be negative.
    pub(crate) fn number(&mut self) -> Result<Dyadic, Error> {
        let at = self.offset();
        let number = self.unchecked_number().map_err(|error| error.at(at))?;
        check_bits(number.bits()).map_err(|error| error.at(at))?;
        self.expand(number.bits() / 8)?;
        Ok(number)
    }

    fn unchecked_number(&mut self) -> Result<Dyadic, Error> {
        if self.sees_calculated_number() {
            let whole = self.signed_whole()?;
            if self.sees(|cursor| cursor.eat("^") && cursor.exponent().is_some()) {
                let message = "This ^ could be a power or ups. Write a power in brackets, as in (n^2), and ups as n+^2.";
                return Err(Error::syntax(message).at(self.offset()));
            }
            let denominator = if self.eat("/") { self.noted_power()? } else { UBig::ONE };
            let size = dyadic(whole.unsigned_abs().into(), denominator)?;
            return Ok(if whole < 0 { -&size } else { size });
        }
        let is_power = self.sees(|cursor| cursor.eat("2") && cursor.eat("^"));
        let whole = if self.sees_digit() { self.noted_power()? } else { UBig::ZERO };
        if self.sees(|cursor| cursor.eat(".") && cursor.touches_digit()) {
            if is_power {
                return Err(Error::syntax("A power of 2 needs a whole exponent, as in 2^3."));
            }
            self.eat(".");
            let places = self.take_while(|symbol| symbol.is_ascii_digit());
            check_bits(places.trim_end_matches('0').len())?;
            let (numerator, denominator) =
                Decimal { whole: "", places: &places, power: 0 }.to_ratio();
            return Ok(&Dyadic::integer(whole) + &dyadic(numerator, denominator)?);
        }
        if self.eat("/") {
            return dyadic(whole, self.noted_power()?);
        }
        let on_same_line = self.ahead(0) != Some('\n');
        if on_same_line && self.sees(|cursor| cursor.digits().is_ok() && cursor.eat("/")) {
            let at = self.offset();
            let numerator = self.digits()?;
            self.eat("/");
            let part = dyadic(numerator, self.noted_power()?)?;
            if part >= Dyadic::ONE {
                let message = "In a mixed number such as 1 1/4 the fraction is less than 1. To add, put + between them.";
                return Err(Error::syntax(message).at(at));
            }
            return Ok(&Dyadic::integer(whole) + &part);
        }
        Ok(Dyadic::integer(whole))
    }

    pub(crate) fn digits(&mut self) -> Result<UBig, Error> {
        let at = self.offset();
        let digits = self.take_while(|symbol| symbol.is_ascii_digit());
        if digits.trim_start_matches('0').len() > MOST_WHOLE_DIGITS {
            check_bits(usize::MAX).map_err(|error| error.at(at))?;
        }
        digits.parse().map_err(|_| self.expected("a number"))
    }

    /// A whole number, perhaps in the braces or brackets that keep an exponent together.
    pub(super) fn exponent(&mut self) -> Option<UBig> {
        self.attempt(|cursor| {
            let close = cursor.eat_any("{(").map(|open| if open == '{' { "}" } else { ")" });
            cursor.digits().ok().filter(|_| close.is_none_or(|close| cursor.eat(close)))
        })
        .or_else(|| self.attempt(|cursor| cursor.natural(Expression::read_atom).ok()))
    }

    /// A `power` in a game's number, where CGSuite would read the `^` as ups.
    fn noted_power(&mut self) -> Result<UBig, Error> {
        if self.sees(|cursor| cursor.eat("2") && cursor.eat("^") && cursor.sees_digit()) {
            self.note("A ^ between 2 and a digit is a power, so 2^3 is 8. For 2 and three ups, write 2+^3.");
        }
        self.power()
    }

    /// Digits, or a power of two. Any other `^` between digits could as well be an up.
    fn power(&mut self) -> Result<UBig, Error> {
        let base = self.whole()?;
        let at = self.offset();
        if self.sees(|cursor| (cursor.eat("^-") && cursor.touches_digit()) || cursor.eat("^{-")) {
            let message = "This could be a negative power or an up and a subtraction. Write 1/2^3, or 2^ - 3 with spaces.";
            return Err(Error::syntax(message).at(at));
        }
        let Some(exponent) = self.attempt(|cursor| cursor.eat("^").then(|| cursor.exponent())?)
        else {
            return Ok(base);
        };
        if base != UBig::from(2u8) {
            let message = "A ^ between digits could be a power or ups. Only 2 takes a power, as in 2^6. For ups write 1+^3 or 1↑3.";
            return Err(Error::syntax(message).at(at));
        }
        let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
        check_bits(exponent)?;
        Ok(UBig::ONE << exponent)
    }
}

fn dyadic(numerator: UBig, denominator: UBig) -> Result<Dyadic, Error> {
    if denominator.is_zero() {
        return Err(Error::invalid("A fraction cannot have 0 as its denominator."));
    }
    Dyadic::ratio(numerator, denominator).ok_or_else(|| {
        Error::invalid("No finite game has this value. The denominator must be a power of 2, as in 3/4 or 0.625.")
    })
}
