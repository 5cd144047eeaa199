//! Reading arithmetic and conditions.

use super::{COMPARISONS, Expression, FUNCTIONS, LEVELS, Operator, POWER};
use crate::Error;
use crate::reading::Cursor;

/// An expression's size is limited because it is worked out millions of times, and recursively.
const MOST_OPERATORS: usize = 200;

pub(super) const HEAP_VARIABLES: [&str; 2] = ["n", "k"];

impl Expression {
    /// A condition on a heap's size n and the amount taken k. Any other variable is replaced by its
    /// value.
    pub fn read_heap_condition(text: &mut Cursor) -> Result<Self, Error> {
        Reader { is_for_heap: true, ..Reader::new(text) }.typed(0, true)
    }

    pub fn read_condition(text: &mut Cursor) -> Result<Self, Error> {
        Reader::new(text).typed(0, true)
    }

    pub fn read_number(text: &mut Cursor) -> Result<Self, Error> {
        Reader::new(text).typed(COMPARISONS + 1, false)
    }

    /// A whole number, a variable, a function or an expression in brackets.
    pub fn read_atom(text: &mut Cursor) -> Result<Self, Error> {
        let at = text.offset();
        Reader::new(text).atom()?.check_type(false, at)
    }

    /// Whether a function, such as `min(`, comes next.
    pub fn sees_function(text: &mut Cursor) -> bool {
        text.sees(|text| FUNCTIONS.iter().any(|(_, name)| text.eat(name)) && text.eat("("))
    }

    fn check_type(self, wants_truth: bool, at: usize) -> Result<Self, Error> {
        match (wants_truth, self.is_condition()) {
            (true, false) => {
                Err(Error::syntax("Expected a comparison here, such as n % k = 0.").at(at))
            }
            (false, true) => Err(Error::syntax(
                "Expected a number here. Join comparisons with “and”, as in 1 < k and k < 5.",
            )
            .at(at)),
            _ => Ok(self),
        }
    }
}

struct Reader<'a> {
    text: &'a mut Cursor,
    is_for_heap: bool,
    operators: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a mut Cursor) -> Self {
        Self { text, is_for_heap: false, operators: 0 }
    }

    fn count_operator(&mut self) -> Result<&mut Self, Error> {
        self.operators += 1;
        if self.operators > MOST_OPERATORS {
            let message = format!(
                "The limit for a condition or an expression is {MOST_OPERATORS} operators and brackets."
            );
            return Err(Error::limit(message).at(self.text.offset()));
        }
        Ok(self)
    }

    fn typed(&mut self, level: usize, wants_truth: bool) -> Result<Expression, Error> {
        let at = self.text.offset();
        self.expression(level)?.check_type(wants_truth, at)
    }

    /// Reads for as long as the operators bind at least as tightly as `level`.
    fn expression(&mut self, level: usize) -> Result<Expression, Error> {
        let at = self.text.offset();
        let may_be_not = level <= COMPARISONS && !self.text.sees_variable();
        let mut expression =
            if may_be_not && (self.text.eat("not") || self.text.eat_any("!¬").is_some()) {
                Expression::Not(self.count_operator()?.typed(COMPARISONS, true)?.into())
            } else if self.text.eat("-") {
                Expression::Negative(self.count_operator()?.typed(POWER, false)?.into())
            } else {
                self.atom()?
            };
        while let Some(operator) = self.operator(level) {
            let wants_truth = operator.level() < COMPARISONS;
            // A tower of powers is read from the top down.
            let second =
                self.count_operator()?.typed(POWER.min(operator.level() + 1), wants_truth)?;
            expression = Expression::Binary(
                operator,
                [expression.check_type(wants_truth, at)?, second].into(),
            );
        }
        Ok(expression)
    }

    fn operator(&mut self, least_level: usize) -> Option<Operator> {
        if !self.is_for_heap && self.text.peek() == Some('|') {
            // Between options these are bars, unless a condition follows.
            let is_or = least_level == 0
                && self.text.sees(|text| {
                    text.eat("||") && Reader::new(text).typed(COMPARISONS, true).is_ok()
                });
            return (is_or && self.text.eat("||")).then_some(Operator::Or);
        }
        let mut operators = LEVELS[least_level..].iter().copied().flatten();
        // Later spellings are tried first, so that == is not taken for =.
        let found =
            operators.find(|(_, spellings)| spellings.iter().rev().any(|one| self.text.eat(one)));
        found.map(|&(operator, _)| operator)
    }

    fn atom(&mut self) -> Result<Expression, Error> {
        if let Some(open) = self.text.eat_any("({") {
            let inner = self.count_operator()?.expression(0)?;
            let close = if open == '(' { ")" } else { "}" };
            return self.text.expect(close, "to close the bracket").map(|()| inner);
        }
        self.simple_atom()
    }

    // Not inlined: its stack frame would be repeated at every level of nested brackets.
    #[inline(never)]
    fn simple_atom(&mut self) -> Result<Expression, Error> {
        let at = self.text.offset();
        if self.text.sees_digit() {
            let whole = self.text.digits()?.try_into();
            let too_large = |_| Error::limit("The limit for a whole number is 2^64 - 1.").at(at);
            return whole.map(Expression::Whole).map_err(too_large);
        }
        if Expression::sees_function(self.text) {
            return self.function();
        }
        let word = self.text.word();
        if !self.is_for_heap {
            return self.text.variable().map(Expression::Variable).ok_or_else(|| match &*word {
                "" => self.text.expected("a whole number or a parameter"),
                _ => Error::syntax(format!("There is no parameter called “{word}” here.")).at(at),
            });
        }
        if !HEAP_VARIABLES.contains(&&*word) && self.text.sees_variable() {
            let value = self.text.signed_whole()?;
            let size = u64::try_from(value.unsigned_abs()).map(Expression::Whole);
            let size =
                size.map_err(|_| Error::limit("The limit for a whole number is 2^64 - 1.").at(at))?;
            return Ok(if value < 0 { Expression::Negative(size.into()) } else { size });
        }
        let variable = HEAP_VARIABLES.iter().position(|name| self.text.eat(name));
        variable.map(Expression::Variable).ok_or_else(|| {
            self.text.expected("n (the heap's size), k (the amount taken) or a whole number")
        })
    }

    fn function(&mut self) -> Result<Expression, Error> {
        let at = self.text.offset();
        let &(function, name) =
            FUNCTIONS.iter().find(|(_, name)| self.text.eat(name)).expect("one was seen");
        let mut arguments = Vec::new();
        while self.text.eat(if arguments.is_empty() { "(" } else { "," }) {
            arguments.push(self.count_operator()?.typed(0, false)?);
        }
        self.text.expect(")", &format!("to close {name}(…)"))?;
        match (function.takes_one(), arguments.len()) {
            (true, 1) | (false, 2..) => Ok(Expression::Function(function, arguments.into())),
            (true, _) => {
                Err(Error::syntax(format!("Give {name} one number, as in {name}(n).")).at(at))
            }
            (false, _) => {
                Err(Error::syntax(format!("Give {name} two numbers or more, as in {name}(n, 3)."))
                    .at(at))
            }
        }
    }
}
