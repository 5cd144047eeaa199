//! Reading positions: sums, signs, copies, ordinal sums, brackets and operations.

use std::str::FromStr;

use super::Parametric;
use super::brackets::Brackets;
use super::options::{exactly, only};
use crate::Error;
use crate::arithmetic::Expression;
use crate::definitions::{Listed, Multiplier, Summand, Template};
use crate::position::{OPERATIONS, Operation, Position};
use crate::reading::Cursor;

/// All that a text says.
pub struct Reading {
    /// The position, or the first of two that it compares.
    pub position: Position,
    /// If its last line is a comparison such as `G >= H`: the sign, its offset, and `H`.
    pub comparison: Option<(&'static str, usize, Position)>,
    /// How any doubtful part of it was read.
    pub note: Option<String>,
    /// What it defines.
    pub names: Vec<String>,
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(read_with_note(text)?.0)
    }
}

/// The position, and a note on how any doubtful part of its text was read.
pub fn read_with_note(text: &str) -> Result<(Position, Option<String>), Error> {
    match read_all(text)? {
        Reading { position, comparison: None, note, .. } => Ok((position, note)),
        Reading { comparison: Some((sign, at, _)), .. } => {
            Err(Error::syntax(format!("Expected one position, but the “{sign}” compares two."))
                .at(at))
        }
    }
}

/// Like `read_with_note`, for a text that may end in a comparison.
pub fn read_all(text: &str) -> Result<Reading, Error> {
    Parametric::read(text, &[])?.at(&[])
}

impl Cursor {
    pub(crate) fn for_position(text: &str) -> Result<Self, Error> {
        let mut cursor = Self::new(text)?;
        cursor.scope.brackets = Brackets::of(cursor.symbols(0..cursor.end()));
        Ok(cursor)
    }

    /// A position with nothing round it, whose outer braces may be left off.
    pub(super) fn whole_position(&mut self) -> Result<Template, Error> {
        let (at, is_empty, options) = (self.offset(), self.peek().is_none(), self.options()?);
        let Some(game) = only(self.games(options)?) else {
            if is_empty {
                return Err(self.expected("a game"));
            }
            self.eat_any(".;");
            self.finish()?;
            return Err(Error::syntax(
                "Expected one position. Join games with +, or write options as {0, * | 1}.",
            )
            .at(at));
        };
        // Bars inside the brackets of Tiny(…) add to their depth.
        self.check_nesting(game.nesting())?;
        Ok(game)
    }

    /// Refuses any text that is left.
    pub(super) fn finish(&self) -> Result<(), Error> {
        let Some(found) = self.peek() else { return Ok(()) };
        let message = match found {
            ')' | '}' => format!("This “{found}” has nothing to close."),
            _ if ["for", "if"].contains(&&*self.word()) => {
                format!(
                    "“{}” follows an option inside braces, as in {{k for k in 1..3 | 0}}.",
                    self.word()
                )
            }
            _ => format!(
                "Text is left over, starting at “{found}”. Join games with + or -, and write copies as 3·G."
            ),
        };
        Err(Error::syntax(message).at(self.offset()))
    }

    pub(super) fn sum(&mut self) -> Result<Template, Error> {
        let (at, mut summands, mut is_negated) = (self.offset(), Vec::new(), false);
        loop {
            let mut summand = self.product()?;
            if self.peek() == Some(':') {
                summand = self.ordinal_sum(summand)?;
            }
            summand.multiplier.is_negated ^= is_negated;
            summands.push(summand);
            self.note_switch();
            // In G±1 the switch is a term of its own, and so is the tiny in G+_2.
            let operator = if self.sees_signed_name() { Some('+') } else { self.eat_any("+-") };
            let Some(operator) = operator else { return Ok(Template::sum(summands, at)) };
            is_negated = operator == '-';
        }
    }

    #[inline(never)]
    fn ordinal_sum(&mut self, first: Summand) -> Result<Summand, Error> {
        let at = self.offset();
        let mut operands = vec![Template::sum(vec![first], at)];
        while self.eat(":") {
            operands.push(Template::sum(vec![self.product()?], at));
        }
        let game = Template::operation(Operation::OrdinalSum, operands);
        self.check_nesting(game.nesting())?;
        Ok(Summand { multiplier: Multiplier::ONE, game })
    }

    /// Reads signs and counts of copies, then a game.
    fn product(&mut self) -> Result<Summand, Error> {
        let mut multiplier = Multiplier::ONE;
        let signs_number = self.multiplier(&mut multiplier)?;
        Ok(Summand { multiplier, game: self.factor(signs_number)? })
    }

    /// True if the last sign is a minus that belongs to the number after it.
    // Not inlined: its stack frame would be repeated at every level of nested braces.
    #[inline(never)]
    fn multiplier(&mut self, multiplier: &mut Multiplier) -> Result<bool, Error> {
        let Multiplier { is_negated, copies, factors } = multiplier;
        loop {
            let mut is_negative = false;
            while !self.sees_signed_name()
                && let Some(sign) = self.eat_any("+-")
            {
                is_negative ^= sign == '-';
            }
            let is_count = |text: &mut Self| text.eat_any("·×").is_some();
            if let Some(count) = self.attempt(|text| text.digits().ok().filter(|_| is_count(text)))
            {
                *copies = copies.saturating_mul(u64::try_from(count).unwrap_or(u64::MAX));
            } else if self.sees_calculated_number()
                && self.sees(|text| Expression::read_atom(text).is_ok() && is_count(text))
            {
                factors.push(self.calculation(Expression::read_atom)?);
                is_count(self);
            } else {
                let signs_number = is_negative && !self.sees_defined() && self.sees_number();
                *is_negated ^= is_negative && !signs_number;
                return Ok(signs_number);
            }
            *is_negated ^= is_negative;
        }
    }

    /// A game with no sum around it, as follows ± or ⧾.
    pub(super) fn single_game(&mut self) -> Result<Template, Error> {
        let at = self.offset();
        // ±2±1 is a sum of two switches, not a switch of 2±1.
        let before_switch = self
            .attempt(|cursor| cursor.bare_name().filter(|_| cursor.sees(Self::eat_switch_sign)));
        before_switch.map_or_else(|| Ok(Template::sum(vec![self.product()?], at)), Ok)
    }

    /// Whether a + or - comes next that is part of a name.
    fn sees_signed_name(&mut self) -> bool {
        self.sees(|cursor| cursor.eat_switch_sign() || cursor.eat("+_") || cursor.eat("-_"))
    }

    fn factor(&mut self, is_negative: bool) -> Result<Template, Error> {
        let at = self.offset();
        let game = if self.sees_defined() {
            self.call()?
        } else if !self.sees_number() && self.eat("(") {
            let games = self.nested(|cursor| cursor.list_or_braces(")"))?;
            only(games).ok_or_else(|| {
                Error::syntax("Brackets hold one game or sum. Join games with +.").at(at)
            })?
        } else if self.eat("{") {
            self.nested(Self::braces)?
        } else if let Some(name) = self.name(is_negative)? {
            name
        } else if self.peek().is_some_and(char::is_alphabetic) {
            self.operation_or_board()?
        } else {
            return Err(self.expected("a game, such as 1/2, *, {0|1} or toppling(LRL)"));
        };
        // CGSuite needs these suffixes to show a value. Here they are accepted and ignored.
        for method in [".canonicalform", ".nimvalue"] {
            self.eat(method);
        }
        Ok(game)
    }

    /// Takes an operation's name and its opening bracket. It gives the operation, and its operands as
    /// the manual names them, which is nothing for `impartial{`.
    #[inline(never)]
    fn operation_name(&mut self) -> Result<Option<(Operation, &'static str)>, Error> {
        let word = self.word();
        let is_it = |name: &str| name.replace('_', "").eq_ignore_ascii_case(&word.replace('_', ""));
        let Some((operation, name, usage)) =
            OPERATIONS.into_iter().find(|(_, name, _)| is_it(name))
        else {
            return Ok(None);
        };
        self.eat(&word);
        if operation == Operation::Impartial && self.eat("{") {
            return Ok(Some((operation, "")));
        }
        self.expect("(", &format!("after {name}")).map(|()| Some((operation, usage)))
    }

    #[inline(never)]
    fn operation_or_board(&mut self) -> Result<Template, Error> {
        let at = self.offset();
        match self.operation_name()? {
            None => self.built_in_board(),
            Some((_, "")) => {
                let options = self.nested(Self::list)?;
                self.expect("}", "to close the options, which both players share")?;
                Ok(Template::braces(options, None))
            }
            Some((operation, usage)) => {
                let operands = self.nested(|text| text.list_or_braces(")"))?;
                applied(operation, usage, operands).map_err(|error| error.at(at))
            }
        }
    }
}

#[inline(never)]
fn applied(operation: Operation, usage: &str, operands: Vec<Listed>) -> Result<Template, Error> {
    let name = operation.name().unwrap_or_default();
    let operands = exactly(usage.split(',').count(), operands);
    let operands =
        operands.ok_or_else(|| Error::syntax(format!("Write this as {name}({usage}).")))?;
    Ok(Template::operation(operation, operands))
}
