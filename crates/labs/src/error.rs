//! Refusals, worded for the person who typed the input.

use hackenbid_core::ErrorKind;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// The place in the text, counted in characters from 0.
    pub at: Option<usize>,
}

impl Error {
    pub fn syntax(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Syntax, message: message.into(), at: None }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Invalid, ..Self::syntax(message) }
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Limit, ..Self::syntax(message) }
    }

    pub(crate) fn at(self, offset: usize) -> Self {
        Self { at: Some(offset), ..self }
    }

    /// Says which part of the input is at fault. An offset into that part would only mislead.
    pub fn within(self, part: &str) -> Self {
        Self { message: format!("In {part}: {}", self.message), at: None, ..self }
    }
}

impl From<hackenbid_core::Error> for Error {
    fn from(error: hackenbid_core::Error) -> Self {
        Self { kind: error.kind(), message: error.to_string(), at: error.offset() }
    }
}
