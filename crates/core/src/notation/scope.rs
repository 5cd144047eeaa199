//! The names that a text has defined, and the variables that may stand for its whole numbers.

use std::sync::Arc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::brackets::Brackets;
use crate::Error;
use crate::arithmetic::Expression;
use crate::reading::Cursor;
use crate::rulesets::Pictures;

/// Longer words are not names, so that looking ahead for one takes little time.
pub(super) const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub(crate) struct Scope {
    pub(super) brackets: Brackets,
    pub(super) names: FxHashMap<String, Defined>,
    /// Where each defined name has been used, in symbols, and its index.
    pub(super) uses: Vec<(usize, usize)>,
    /// The parameters, and then the variables of each `for`, from the outermost in.
    pub(super) variables: Vec<Arc<str>>,
    /// Their values. There are none while a definition is first read.
    pub(super) values: Option<Vec<i128>>,
    /// How often a variable has been read.
    pub(super) variables_read: usize,
    /// Whether the last line is known to be no definition.
    pub(super) ends_in_claim: bool,
}

#[derive(Clone)]
pub(super) struct Defined {
    pub index: usize,
    pub pictures: Option<Arc<Pictures>>,
    /// The number of parameters in each of its definitions.
    pub arities: Vec<usize>,
}

pub(crate) fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

impl Cursor {
    /// The word that comes next, without taking it. It is empty if there is none.
    pub(crate) fn word(&self) -> String {
        let gap = self.gap();
        let symbols = (gap..=gap + LONGEST_NAME).map_while(|distance| self.ahead(distance));
        match self.peek() {
            Some(first) if first.is_alphabetic() => {
                symbols.take_while(|&symbol| is_in_word(symbol)).collect()
            }
            _ => String::new(),
        }
    }

    /// Takes exactly this word, if it comes next.
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.word() == word && self.eat(word)
    }

    /// Takes a variable, and gives its index.
    pub(crate) fn variable(&mut self) -> Option<usize> {
        if self.scope.variables.is_empty() {
            return None;
        }
        let word = self.word();
        let index = self.scope.variables.iter().rposition(|name| **name == word)?;
        self.eat(&word);
        self.scope.variables_read += 1;
        Some(index)
    }

    pub(crate) fn sees_variable(&mut self) -> bool {
        self.sees(|text| text.variable().is_some())
    }

    /// Whether a variable, a function or an expression in brackets comes next.
    pub(crate) fn sees_expression(&mut self) -> bool {
        self.sees_variable()
            || (self.peek() == Some('(') || Expression::sees_function(self))
                && self.next_atom().is_some()
    }

    /// Looking ahead is counted against the limit, since it is done at each level of nested brackets.
    pub(super) fn next_atom(&mut self) -> Option<Expression> {
        let (start, mut atom) = (self.place(), None);
        self.sees(|text| {
            atom = text.expand(0).and_then(|()| Expression::read_atom(text)).ok();
            text.expand(64 + 16 * (text.place() - start)).is_ok()
        });
        atom
    }

    pub(crate) fn sees_whole(&mut self) -> bool {
        self.sees_digit() || self.sees_expression()
    }

    /// Reads digits, or a variable or an expression in brackets that stands for them.
    pub(crate) fn whole(&mut self) -> Result<UBig, Error> {
        if self.sees_digit() || !self.sees_expression() {
            return self.digits();
        }
        self.natural(Expression::read_atom)
    }

    pub(crate) fn signed_whole(&mut self) -> Result<i128, Error> {
        self.worked_out(Expression::read_atom)
    }

    pub(super) fn natural(
        &mut self,
        read: fn(&mut Self) -> Result<Expression, Error>,
    ) -> Result<UBig, Error> {
        let at = self.offset();
        let value = self.worked_out(read)?;
        let negative = |_| {
            Error::invalid(format!("Expected a whole number, 0 or more, but this is {value}."))
                .at(at)
        };
        UBig::try_from(value).map_err(negative)
    }

    /// While the variables have no values, an expression that uses them counts as 1. Whatever it is
    /// part of is read again when they do.
    fn worked_out(
        &mut self,
        read: fn(&mut Self) -> Result<Expression, Error>,
    ) -> Result<i128, Error> {
        let (at, expression) = (self.offset(), read(self)?);
        if self.scope.values.is_none() && expression.has_variable() {
            return Ok(1);
        }
        let value = expression.value(self.scope.values.as_deref().unwrap_or_default());
        value.map_err(|fault| fault.error("This expression", "").at(at))
    }

    /// Takes a variable that may run on into other letters, as in `R^nL` or `mxn`, and gives its value.
    pub(crate) fn leading_variable(&mut self) -> Option<i128> {
        let word = self.word();
        let fitting =
            self.scope.variables.iter().enumerate().filter(|(_, name)| word.starts_with(&***name));
        let (index, name) = fitting
            .max_by_key(|(_, name)| name.len())
            .map(|(index, name)| (index, name.clone()))?;
        self.eat(&name);
        Some(self.scope.values.as_ref().map_or(1, |values| values[index]))
    }
}
