//! The calculator's text: `w + 1`, `ε/2`, `sqrt(ω)`, `3w^w`, `{0|1}`. Reading an expression works it out.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use dashu_int::ops::Abs;
use dashu_ratio::RBig;
use hackenbid_core::reading::superscript_digit;

use super::normal_form::omega_to;
use super::{Surreal, Term, simplest};
use crate::limits::{self, COEFFICIENT_BITS, DIGITS, Work};
use crate::number::{self, ratio};
use crate::text::{Cursor, tidy};
use crate::{Error, Result};

const OMEGA: [&str; 5] = ["\\omega", "omega", "w", "ω", "Ω"];
const EPSILON: [&str; 7] = ["\\varepsilon", "\\epsilon", "epsilon", "eps", "e", "ε", "ϵ"];
pub(super) const PI: [&str; 3] = ["\\pi", "pi", "π"];
const ROOT: [&str; 3] = ["\\sqrt", "sqrt", "√"];
const FRACTION: [&str; 3] = ["\\frac", "\\tfrac", "\\dfrac"];

const DOTS: [&str; 2] = ["...", "…"];

struct Calculator(Work);

impl FromStr for Surreal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut cursor = Cursor::new(&tidy(text)?.replace('$', " "));
        let value = Calculator(Work::new("Try a shorter expression.")).sum(&mut cursor)?;
        cursor.finish("+, -, *, / or ^")?;
        Ok(value)
    }
}

impl Calculator {
    fn sum(&mut self, cursor: &mut Cursor) -> Result<Surreal> {
        let mut sum = self.product(cursor)?;
        while matches!(cursor.peek(), Some('+' | '-')) {
            sum = sum.plus(self.product(cursor)?, &mut self.0)?;
        }
        Ok(sum)
    }

    fn product(&mut self, cursor: &mut Cursor) -> Result<Surreal> {
        let (mut product, mut has_divided) = (self.power(cursor)?, false);
        loop {
            let at = cursor.offset();
            let is_beside =
                cursor.peek().is_some_and(|next| next.is_alphabetic() || "(\\√".contains(next));
            let divides = cursor.eat_any(&["/", "÷"]);
            let multiplies = !divides && cursor.eat_any(&["*", "·", "⋅", "×", "\\cdot", "\\times"]);
            if !(divides || multiplies || is_beside) {
                return Ok(product);
            }
            if has_divided && !divides && !multiplies {
                return Err(
                    Error::syntax("Write 1/(2w) or (1/2)w, to show what is divided.").at(at)
                );
            }
            if !(divides || multiplies) && product.rational().is_some() && cursor.eat_any(&FRACTION)
            {
                let advice =
                    "This could be a mixed number or a product. Put + or * before the fraction.";
                return Err(Error::syntax(advice).at(at));
            }
            let (other, work) = (self.power(cursor)?, &mut self.0);
            let result =
                if divides { product.over(&other, work) } else { product.times(&other, work) };
            (product, has_divided) = (result.map_err(|error| error.at(at))?, divides);
        }
    }

    /// A power, after any signs.
    fn power(&mut self, cursor: &mut Cursor) -> Result<Surreal> {
        let signs = cursor.word(|symbol| "+- ".contains(symbol));
        let mut value = self.atom(cursor)?;
        let at = cursor.offset();
        let exponent = match cursor.eat_any(&["^", "**"]) {
            true => Some(cursor.nested(|cursor| self.power(cursor))?),
            false => superscript(cursor)?,
        };
        if let Some(exponent) = exponent {
            value = value.power(&exponent, &mut self.0).map_err(|error| error.at(at))?;
        }
        Ok(if signs.matches('-').count() % 2 == 1 { value.negative() } else { value })
    }

    fn atom(&mut self, cursor: &mut Cursor) -> Result<Surreal> {
        let at = cursor.offset();
        if cursor.eat("(") {
            let inner = cursor.nested(|cursor| self.sum(cursor))?;
            return cursor.expect(")").map(|()| inner);
        }
        if cursor.eat("{") {
            return cursor.nested(|cursor| self.braces(cursor, at));
        }
        if cursor.eat_any(&ROOT) {
            let square = cursor.nested(|cursor| self.atom(cursor))?;
            return square.power(&ratio(1, 2).into(), &mut self.0).map_err(|error| error.at(at));
        }
        if cursor.eat_any(&FRACTION) {
            let (above, below) = (self.argument(cursor)?, self.argument(cursor)?);
            return above.over(&below, &mut self.0).map_err(|error| error.at(at));
        }
        constant(cursor)
    }

    /// What follows an opening brace, which is at `at`. With no bar, braces only group, as in LaTeX.
    fn braces(&mut self, cursor: &mut Cursor, at: usize) -> Result<Surreal> {
        let (mut left, left_goes_on) = self.options(cursor)?;
        if left.len() == 1 && !left_goes_on && cursor.eat("}") {
            return Ok(left.remove(0));
        }
        cursor.expect("|")?;
        let (right, right_goes_on) = self.options(cursor)?;
        cursor.expect("}")?;
        let work = &mut self.0;
        let mut bound = |options: &[Surreal], goes_on: bool, direction: i8| match goes_on {
            true => simplest::bound_of_list(options, direction, work).map(Some),
            false => {
                Ok(if direction > 0 { options.iter().max() } else { options.iter().min() }.cloned())
            }
        };
        let bounds = bound(&left, left_goes_on, 1)
            .and_then(|low| Ok((low, bound(&right, right_goes_on, -1)?)));
        let value = bounds.and_then(|(low, high)| match low.as_ref().zip(high.as_ref()) {
            Some((low, high)) if low >= high && (left_goes_on || right_goes_on) => Err(Error::invalid(
                "The calculator finds no number between these options.",
            )),
            Some((low, high)) if low >= high => Err(Error::invalid(format!(
                "This is a game but no number, since the left option {low} is not less than the right option {high}. The explorer can value it."
            ))),
            _ => simplest::between(low.as_ref(), high.as_ref(), &mut self.0),
        });
        value.map_err(|error| error.at(at))
    }

    /// One player's options, and whether they end in dots.
    fn options(&mut self, cursor: &mut Cursor) -> Result<(Vec<Surreal>, bool)> {
        let mut options = Vec::new();
        while !matches!(cursor.peek(), Some('|' | '}')) {
            if cursor.eat_any(&DOTS) {
                return Ok((options, true));
            }
            options.push(self.sum(cursor)?);
            if !cursor.eat(",") {
                break;
            }
        }
        Ok((options, false))
    }

    /// Without braces, the argument of a LaTeX command is a single digit: `\frac12` is 1/2.
    fn argument(&mut self, cursor: &mut Cursor) -> Result<Surreal> {
        match (0..10).find(|digit: &u8| cursor.eat(&digit.to_string())) {
            Some(digit) => Ok(RBig::from(digit).into()),
            None => cursor.nested(|cursor| self.atom(cursor)),
        }
    }
}

fn constant(cursor: &mut Cursor) -> Result<Surreal> {
    if cursor.eat_any(&OMEGA) {
        return Ok(omega_to(1));
    }
    if cursor.eat_any(&EPSILON) {
        return Ok(omega_to(-1));
    }
    let at = cursor.offset();
    if cursor.eat_any(&PI) {
        let advice = "π is not a fraction, so the calculator cannot hold it exactly. It has a stalk, though.";
        return Err(Error::invalid(advice).at(at));
    }
    let digits = cursor
        .word(|symbol| symbol == '.' || symbol.is_numeric() && superscript_digit(symbol).is_none());
    if digits.is_empty() {
        return Err(cursor.expected("a number, ω (or w), ε (or eps), sqrt or a bracket"));
    }
    if let [Some('e' | 'E'), Some('0'..='9'), _]
    | [Some('e' | 'E'), Some('+' | '-'), Some('0'..='9')] =
        [0, 1, 2].map(|distance| cursor.ahead(distance))
    {
        let advice = "After digits, e could be ε or a power of ten. Write 2eps - 3, or 2*10^-3.";
        return Err(Error::syntax(advice).at(cursor.place()));
    }
    coefficient(&digits).map(Surreal::from).map_err(|error| error.at(at))
}

/// A whole number may have more digits here than elsewhere, so that every printed result reads
/// back.
fn coefficient(digits: &str) -> Result<RBig> {
    if digits.len() <= DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return number::read(digits);
    }
    let check = |bits| limits::check(bits, COEFFICIENT_BITS, "bits in a coefficient");
    check(digits.len())?;
    let whole = RBig::from(digits.parse::<UBig>().unwrap_or_default());
    check(number::bits(&whole)).map(|()| whole)
}

fn superscript(cursor: &mut Cursor) -> Result<Option<Surreal>> {
    let at = cursor.place();
    let lowered = |symbol| if symbol == '⁻' { Some('-') } else { superscript_digit(symbol) };
    let raised = cursor.take_while(|symbol| lowered(symbol).is_some());
    let digits: String = raised.chars().filter_map(lowered).collect();
    let read = || number::read(&digits).map(Surreal::from).map_err(|error| error.at(at));
    (!digits.is_empty()).then(read).transpose()
}

/// In ASCII, with `w` for ω, and so that it reads back.
impl fmt::Display for Surreal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.terms().is_empty() {
            return f.write_str("0");
        }
        for (index, Term { exponent, coefficient }) in self.terms().iter().enumerate() {
            let signs = if index == 0 { ["", "-"] } else { [" + ", " - "] };
            f.write_str(signs[usize::from(coefficient < &RBig::ZERO)])?;
            let (above, below) = coefficient.clone().abs().into_parts();
            if !above.is_one() || exponent.terms().is_empty() {
                write!(f, "{above}")?;
            }
            match exponent.rational() {
                Some(power) if power.is_zero() => {}
                Some(power) if power.is_one() => f.write_str("w")?,
                Some(power) if power.is_int() => write!(f, "w^{power}")?,
                _ if exponent == &omega_to(1) => f.write_str("w^w")?,
                _ => write!(f, "w^({exponent})")?,
            }
            if !below.is_one() {
                write!(f, "/{below}")?;
            }
        }
        Ok(())
    }
}
