//! A position as it is read, before its variables have values.

use crate::Player;
use crate::arithmetic::Expression;
use crate::notation::Excerpt;
use crate::position::{Operation, Position};

#[derive(Debug)]
pub(crate) enum Template {
    /// A board or a name, with roughly its bytes.
    Fixed(Position, usize),
    Excerpt(Box<Excerpt>),
    Integer(Box<Calculation>),
    /// A name that ends in a tiny or a switch. The first template gives its number, ups and star.
    Name(Box<(Template, Ending)>, usize),
    /// The summands, and where they start in the text.
    Sum(Box<[Summand]>, usize),
    /// Left's options, Right's unless they are the same, and the nesting.
    Braces(Box<(Vec<Listed>, Option<Vec<Listed>>)>, usize),
    Operation(Operation, Box<[Template]>, usize),
    Call {
        index: usize,
        arguments: Box<[Calculation]>,
        at: usize,
    },
}

#[derive(Debug)]
pub(crate) enum Ending {
    Tiny(Player, Template),
    Switch(Vec<Listed>),
}

#[derive(Debug)]
pub(crate) struct Summand {
    pub multiplier: Multiplier,
    pub game: Template,
}

#[derive(Debug)]
pub(crate) struct Multiplier {
    pub is_negated: bool,
    /// The number of copies is this, times each of the factors.
    pub copies: u64,
    pub factors: Vec<Calculation>,
}

impl Multiplier {
    pub const ONE: Self = Self { is_negated: false, copies: 1, factors: Vec::new() };
}

/// An option, which stands for one game for each way through its clauses.
#[derive(Debug)]
pub(crate) struct Listed {
    pub game: Template,
    pub clauses: Vec<Clause>,
}

#[derive(Debug)]
pub(crate) enum Clause {
    ForRange(Box<[Calculation; 2]>),
    ForEach(Vec<Calculation>),
    If(Calculation),
}

/// An expression, with what a message needs in order to point at it.
#[derive(Debug)]
pub(crate) struct Calculation {
    pub expression: Expression,
    pub cost: usize,
    pub text: String,
    pub at: usize,
}

impl Calculation {
    pub fn new(expression: Expression, text: String, at: usize) -> Self {
        Self { cost: 1 + expression.cost() / 6, expression, text, at }
    }
}

impl From<Template> for Listed {
    fn from(game: Template) -> Self {
        Self { game, clauses: Vec::new() }
    }
}

fn deepest<'a>(options: impl IntoIterator<Item = &'a Listed>) -> usize {
    let nesting = |option: &Listed| option.game.nesting() + option.clauses.len();
    options.into_iter().map(nesting).max().unwrap_or(0)
}

impl Template {
    pub fn sum(mut summands: Vec<Summand>, at: usize) -> Self {
        let is_one = |by: &Multiplier| !by.is_negated && by.copies == 1 && by.factors.is_empty();
        match &summands[..] {
            [only] if is_one(&only.multiplier) => summands.remove(0).game,
            _ => Self::Sum(summands.into(), at),
        }
    }

    pub fn braces(left: Vec<Listed>, right: Option<Vec<Listed>>) -> Self {
        let nesting = 1 + deepest(left.iter().chain(right.iter().flatten()));
        Self::Braces((left, right).into(), nesting)
    }

    pub fn name(head: Self, ending: Ending) -> Self {
        let nesting = match &ending {
            Ending::Tiny(_, game) => 1 + game.nesting(),
            Ending::Switch(options) => 1 + deepest(options),
        };
        Self::Name((head, ending).into(), nesting)
    }

    pub fn operation(operation: Operation, operands: Vec<Self>) -> Self {
        let nesting = 1 + operands.iter().map(Self::nesting).max().unwrap_or(0);
        Self::Operation(operation, operands.into(), nesting)
    }

    /// How deeply its braces, operations and clauses nest.
    pub fn nesting(&self) -> usize {
        match self {
            Self::Sum(summands, _) => {
                summands.iter().map(|summand| summand.game.nesting()).max().unwrap_or(0)
            }
            Self::Name(_, nesting) | Self::Braces(_, nesting) | Self::Operation(.., nesting) => {
                *nesting
            }
            _ => 0,
        }
    }

    /// Whether it is a sum of boards and simple values, which reads better than a call of it would.
    pub fn is_simple(&self) -> bool {
        !matches!(self, Self::Braces(..)) && self.nesting() <= 1
    }
}
