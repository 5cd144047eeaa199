//! Refusals, worded for the person who typed the input.

use crate::ThresholdBounds;

/// Why something was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text cannot be read.
    Syntax,
    /// It can be read, but is not a valid position or request.
    Invalid,
    /// It is too large.
    Limit,
}

/// A refusal that names its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
// Boxed because every step of a search returns a `Result` that can hold one.
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    at: Option<usize>,
    proved: Option<ThresholdBounds>,
}

impl Error {
    fn new(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details { kind, message, at: None, proved: None }))
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Syntax, message.into())
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message.into())
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message.into())
    }

    /// Sets the offset, unless it has one already, which would be more exact.
    pub(crate) fn at(mut self, offset: usize) -> Self {
        self.0.at.get_or_insert(offset);
        self
    }

    /// Says which call of a definition the error was met in.
    pub(crate) fn inside(mut self, call: &str, keeps_offset: bool) -> Self {
        self.0.message = format!("In {call}: {}", self.0.message);
        self.0.at = self.0.at.filter(|_| keeps_offset);
        self
    }

    pub(crate) fn having_proved(mut self, proved: Option<ThresholdBounds>) -> Self {
        self.0.proved = proved;
        self
    }

    /// What [`Engine::thresholds`](crate::Engine::thresholds) had proved when it was refused, if anything.
    pub fn proved(&self) -> Option<ThresholdBounds> {
        self.0.proved
    }

    /// The kind of refusal.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The place in the text, counted in characters from 0.
    pub fn offset(&self) -> Option<usize> {
        self.0.at
    }
}
