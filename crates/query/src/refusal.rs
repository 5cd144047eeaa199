//! Why there is no answer.

use hackenbid_core::{Error, ErrorKind, ThresholdBounds};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    /// What an auction's search had proved. The JSON and the worker each send it in their own way.
    #[serde(skip)]
    pub proved: Option<ThresholdBounds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RefusalKind {
    Syntax,
    Invalid,
    Limit,
}

impl Refusal {
    pub fn new(kind: RefusalKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), at: None, proved: None }
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(RefusalKind::Invalid, message)
    }

    pub fn limit(message: impl Into<String>) -> Self {
        Self::new(RefusalKind::Limit, message)
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

impl From<ErrorKind> for RefusalKind {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            ErrorKind::Syntax => Self::Syntax,
            ErrorKind::Limit => Self::Limit,
            _ => Self::Invalid,
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let (at, proved) = (error.offset(), error.proved());
        Self { at, proved, ..Self::new(error.kind().into(), error.to_string()) }
    }
}

impl From<hackenbid_labs::Error> for Refusal {
    fn from(error: hackenbid_labs::Error) -> Self {
        Self { at: error.at, ..Self::new(error.kind.into(), error.message) }
    }
}
