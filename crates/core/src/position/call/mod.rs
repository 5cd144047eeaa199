//! Games that are written as a call: of a definition, of an operation, or of rules given in Rust.

mod custom;
mod operation;
mod options;
mod solve;

use std::fmt;
use std::sync::Arc;

use custom::AnyRules;
pub use custom::Rules;
pub(crate) use operation::{OPERATIONS, Operation};

use super::{Game, Position};
use crate::definitions::{Arguments, Library};
use crate::notation::statement_text;

/// A game such as `S(200)`, `cutcake(3x4)`, `cool(G, 1)` or `G:H`, whose options are worked out when
/// they are needed. [`Game::places`] and [`Game::option`] give them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub(crate) callee: Callee,
    pub(crate) is_negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Callee {
    Defined { library: Arc<Library>, index: usize, arguments: Arguments },
    Applied(Arc<Applied>),
    Custom(AnyRules),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Applied {
    pub operation: Operation,
    pub operands: Vec<Position>,
    nesting: usize,
}

impl From<Callee> for Call {
    fn from(callee: Callee) -> Self {
        Self { callee, is_negated: false }
    }
}

impl From<Call> for Game {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl Call {
    pub(crate) fn defined(library: Arc<Library>, index: usize, arguments: Arguments) -> Self {
        Callee::Defined { library, index, arguments }.into()
    }

    pub(crate) fn applied(operation: Operation, operands: Vec<Position>) -> Self {
        let nesting = 1 + operands.iter().map(Position::nesting).max().unwrap_or(0);
        Callee::Applied(Applied { operation, operands, nesting }.into()).into()
    }

    /// The name of the built-in game that it is, such as `cutcake`.
    pub fn built_in(&self) -> Option<&'static str> {
        self.library()?.built_in.as_ref().map(|game| game.name)
    }

    /// The numbers that a definition is called with.
    pub fn arguments(&self) -> &[u64] {
        if let Callee::Defined { arguments, .. } = &self.callee { arguments } else { &[] }
    }

    /// The same definition, called with other numbers. `None` if no case of it fits them.
    pub fn with_arguments(&self, arguments: &[u64]) -> Option<Self> {
        let Callee::Defined { library, index, .. } = &self.callee else { return None };
        library.case(*index, arguments).ok()?;
        Some(Self {
            is_negated: self.is_negated,
            ..Self::defined(library.clone(), *index, arguments.into())
        })
    }

    /// The definitions and the call as lines of text, even for a built-in game. `None` for an operation.
    pub fn source(&self) -> Option<String> {
        let Callee::Defined { library, index, arguments } = &self.callee else { return None };
        let names: Vec<_> = library.names().collect();
        let statements =
            library.statements.iter().map(|pieces| statement_text(pieces, &names) + "\n");
        let sign = if self.is_negated { "-" } else { "" };
        Some(format!(
            "{}{sign}{}",
            statements.collect::<String>(),
            crate::definitions::plain_call(names[*index], arguments)
        ))
    }

    pub(crate) fn library(&self) -> Option<&Arc<Library>> {
        if let Callee::Defined { library, .. } = &self.callee { Some(library) } else { None }
    }

    pub(super) fn operands(&self) -> &[Position] {
        if let Callee::Applied(applied) = &self.callee { &applied.operands } else { &[] }
    }

    pub(super) fn nesting(&self) -> usize {
        if let Callee::Applied(applied) = &self.callee { applied.nesting } else { 0 }
    }

    pub(super) fn negative(&self) -> Self {
        Self { is_negated: !self.is_negated, ..self.clone() }
    }
}

/// It prints without its definitions, for messages.
impl fmt::Display for Callee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Position::from(Game::Call(self.clone().into())).without_definitions())
    }
}
