//! Arithmetic and conditions on whole numbers, for a rule of heaps and for definitions.

mod read;

use std::fmt;

/// The operators from loosest binding to tightest, each with its spellings. The first spelling is
/// printed.
const LEVELS: [&[(Operator, &[&str])]; 6] = [
    &[(Operator::Or, &["or", "||", "∨"])],
    &[(Operator::And, &["and", "&&", "∧"])],
    &[
        (Operator::Unequal, &["!=", "<>", "≠"]),
        (Operator::AtMost, &["<=", "≤"]),
        (Operator::AtLeast, &[">=", "≥"]),
        (Operator::Less, &["<"]),
        (Operator::Greater, &[">"]),
        (Operator::Equal, &["=", "=="]),
    ],
    &[(Operator::Plus, &["+"]), (Operator::Minus, &["-"])],
    &[
        (Operator::Times, &["*", "·", "×"]),
        (Operator::Over, &["/", "÷"]),
        (Operator::Modulo, &["%", "mod"]),
    ],
    &[(Operator::Power, &["^"])],
];
/// The index in `LEVELS` of the comparisons, and of the power.
const COMPARISONS: usize = 2;
const POWER: usize = 5;

const FUNCTIONS: [(Function, &str); 6] = [
    (Function::Min, "min"),
    (Function::Max, "max"),
    (Function::Gcd, "gcd"),
    (Function::Abs, "abs"),
    (Function::Prime, "prime"),
    (Function::Square, "square"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Function {
    Min,
    Max,
    Gcd,
    Abs,
    Prime,
    Square,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expression {
    /// An index into the values that it is worked out with. In a rule of heaps they are n and k.
    Variable(usize),
    Whole(u64),
    Negative(Box<Expression>),
    Not(Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
    Function(Function, Box<[Expression]>),
}

/// Why an expression has no value. It prints as the end of a sentence about the expression.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fault {
    DivisionByZero,
    NegativePower,
    Overflow,
    LargePrime,
}

impl Fault {
    /// `subject` and `circumstances` go before and after the fault in the message.
    pub fn error(self, subject: &str, circumstances: &str) -> crate::Error {
        let said = |fault: &str| format!("{subject} {fault}{circumstances}.");
        match self {
            Self::DivisionByZero => crate::Error::invalid(said("divides by zero")),
            Self::NegativePower => crate::Error::invalid(said("takes a negative power")),
            Self::Overflow => crate::Error::limit(said("passes the limit of 127 bits")),
            Self::LargePrime => {
                crate::Error::limit(said("passes the limit of 64 bits for a prime"))
            }
        }
    }
}

impl Operator {
    fn level(self) -> usize {
        LEVELS
            .iter()
            .position(|level| level.iter().any(|(operator, _)| *operator == self))
            .unwrap_or(0)
    }

    fn spelling(self) -> &'static str {
        LEVELS[self.level()]
            .iter()
            .find(|(operator, _)| *operator == self)
            .map_or("", |(_, spellings)| spellings[0])
    }

    fn apply(self, a: i128, b: i128) -> Result<i128, Fault> {
        let rounded_down = || match b {
            0 => Err(Fault::DivisionByZero),
            _ => exact(a.checked_div(b))
                .map(|quotient| quotient - i128::from(a % b != 0 && (a < 0) != (b < 0))),
        };
        Ok(match self {
            Self::Or | Self::And => b,
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Plus => exact(a.checked_add(b))?,
            Self::Minus => exact(a.checked_sub(b))?,
            Self::Times => exact(a.checked_mul(b))?,
            Self::Over => rounded_down()?,
            Self::Modulo => {
                exact(rounded_down()?.checked_mul(b).and_then(|multiple| a.checked_sub(multiple)))?
            }
            Self::Power if b < 0 => return Err(Fault::NegativePower),
            // Any base but 0 and ±1 overflows by then, and for those only the parity matters.
            Self::Power => exact(a.checked_pow(b.min(128 + b % 2) as u32))?,
        })
    }
}

fn exact(result: Option<i128>) -> Result<i128, Fault> {
    result.ok_or(Fault::Overflow)
}

impl Function {
    fn is_test(self) -> bool {
        matches!(self, Self::Prime | Self::Square)
    }

    fn takes_one(self) -> bool {
        self.is_test() || self == Self::Abs
    }

    fn apply(self, arguments: &[Expression], values: &[i128]) -> Result<i128, Fault> {
        let first = arguments[0].value(values)?;
        let fold = |pair: fn(i128, i128) -> Option<i128>| {
            arguments[1..].iter().try_fold(first, |a, b| exact(pair(a, b.value(values)?)))
        };
        match self {
            Self::Min => fold(|a, b| Some(a.min(b))),
            Self::Max => fold(|a, b| Some(a.max(b))),
            Self::Gcd => {
                fold(|a, b| num_integer::gcd(a.unsigned_abs(), b.unsigned_abs()).try_into().ok())
            }
            Self::Abs => exact(first.checked_abs()),
            Self::Square => Ok((first >= 0 && first.isqrt().pow(2) == first).into()),
            Self::Prime => u64::try_from(first.max(0))
                .map(|whole| primal_check::miller_rabin(whole).into())
                .map_err(|_| Fault::LargePrime),
        }
    }
}

impl Expression {
    /// A condition's value is 1 if it holds, and 0 if not.
    pub fn value(&self, values: &[i128]) -> Result<i128, Fault> {
        match self {
            Self::Variable(index) => Ok(values[*index]),
            Self::Whole(whole) => Ok((*whole).into()),
            Self::Negative(inner) => exact(inner.value(values)?.checked_neg()),
            Self::Not(inner) => Ok(1 - inner.value(values)?),
            Self::Function(function, arguments) => function.apply(arguments, values),
            Self::Binary(operator, operands) => match (operator, operands[0].value(values)?) {
                (Operator::Or, 1) => Ok(1),
                (Operator::And, 0) => Ok(0),
                (_, first) => operator.apply(first, operands[1].value(values)?),
            },
        }
    }

    fn operands(&self) -> &[Self] {
        match self {
            Self::Variable(_) | Self::Whole(_) => &[],
            Self::Negative(inner) | Self::Not(inner) => std::slice::from_ref(inner),
            Self::Binary(_, operands) => &operands[..],
            Self::Function(_, arguments) => arguments,
        }
    }

    /// Whether it, or any expression inside it, passes the test.
    pub fn has(&self, test: fn(&Self) -> bool) -> bool {
        test(self) || self.operands().iter().any(|operand| operand.has(test))
    }

    pub fn has_variable(&self) -> bool {
        self.has(|part| matches!(part, Self::Variable(_)))
    }

    /// Whether it could also be read as a sum of fractions, as `(n/2 + 1)` can.
    pub fn is_like_fractions(&self) -> bool {
        let is_arithmetic = |part: &Self| {
            matches!(part, Self::Function(..) | Self::Binary(Operator::Times | Operator::Modulo, _))
        };
        self.has(|part| matches!(part, Self::Binary(Operator::Over, _))) && !self.has(is_arithmetic)
    }

    /// Roughly how long it takes to work out, in operations.
    pub fn cost(&self) -> usize {
        let own = match self {
            Self::Function(Function::Prime, _) => 100,
            Self::Function(Function::Gcd | Function::Square, _) => 10,
            _ => 1,
        };
        own + self.operands().iter().map(Self::cost).sum::<usize>()
    }

    /// A bound on its absolute value, for variables from 1 to `most`. `None` if it might have no value.
    pub fn bound(&self, most: u64) -> Option<i128> {
        let bounds: Vec<_> =
            self.operands().iter().map(|operand| operand.bound(most)).collect::<Option<_>>()?;
        match self {
            Self::Variable(_) => Some(most.into()),
            Self::Whole(whole) => Some((*whole).into()),
            Self::Binary(Operator::Times, _) => bounds[0].checked_mul(bounds[1]),
            Self::Binary(Operator::Over | Operator::Modulo | Operator::Power, operands)
                if !operands[1].is_positive() =>
            {
                None
            }
            Self::Binary(Operator::Power, _) => Operator::Power.apply(bounds[0], bounds[1]).ok(),
            Self::Function(Function::Prime, _) => u64::try_from(bounds[0]).ok().map(|_| 1),
            _ => bounds.into_iter().try_fold(0, i128::checked_add),
        }
    }

    /// Whether it is plainly above 0, if its variables are.
    fn is_positive(&self) -> bool {
        match self {
            Self::Variable(_) | Self::Whole(1..) => true,
            Self::Binary(Operator::Plus | Operator::Times, operands) => {
                operands.iter().all(Self::is_positive)
            }
            _ => false,
        }
    }

    fn level(&self) -> usize {
        match self {
            Self::Not(_) => COMPARISONS,
            Self::Negative(_) => POWER,
            Self::Binary(operator, _) => operator.level(),
            _ => LEVELS.len(),
        }
    }

    fn is_condition(&self) -> bool {
        self.level() <= COMPARISONS
            || matches!(self, Self::Function(function, _) if function.is_test())
    }

    fn operand(&self, least_level: usize) -> String {
        if self.level() < least_level { format!("({self})") } else { self.to_string() }
    }
}

/// It prints as a rule of heaps. A definition keeps the text that it was read from.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable(index) => f.write_str(read::HEAP_VARIABLES[*index]),
            Self::Whole(whole) => whole.fmt(f),
            Self::Negative(inner) => write!(f, "-{}", inner.operand(POWER)),
            Self::Not(inner) => write!(f, "not {}", inner.operand(COMPARISONS)),
            Self::Function(function, arguments) => {
                let name = FUNCTIONS
                    .iter()
                    .find(|(known, _)| known == function)
                    .map_or("", |(_, name)| name);
                write!(
                    f,
                    "{name}({})",
                    arguments.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
                )
            }
            Self::Binary(Operator::Power, operands) => {
                write!(f, "{}^{}", operands[0].operand(LEVELS.len()), operands[1].operand(POWER))
            }
            Self::Binary(operator, operands) => {
                let first = operands[0].operand(self.level());
                let second = operands[1].operand(self.level() + 1);
                write!(f, "{first} {} {second}", operator.spelling())
            }
        }
    }
}
