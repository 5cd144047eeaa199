//! What can be asked.

use std::fmt;

use hackenbid_core::{Budget, Error};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::answers::Side;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Request {
    Value { position: String },
    Compare { position: String, other: String, total_budget: Option<Count> },
    Moves { position: String },
    Bidding { position: String, total_budget: Count },
    Bids { position: String, total_budget: Count, left_budget: Count, marker: String },
    Derive { position: String, take: String, by: Option<Count> },
    Heaps { rule: String, up_to: Count },
    Construct { outcome: String },
    Structure { position: String, total_budget: Count },
}

/// A request, or one of the page's own questions, which are no part of the public interface.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Request(Request),
    /// What the computer plays when taking turns.
    Reply {
        position: String,
        mover: Side,
        is_misere: bool,
    },
    Thermograph {
        position: String,
    },
    Derivation {
        position: String,
    },
}

impl From<Request> for Question {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

impl Question {
    pub fn is_about_bidding(&self) -> bool {
        use Request::{Bidding, Bids, Compare, Structure};
        let is_auction = |request: &Request| {
            matches!(
                request,
                Bidding { .. }
                    | Bids { .. }
                    | Structure { .. }
                    | Compare { total_budget: Some(_), .. }
            )
        };
        matches!(self, Self::Request(request) if is_auction(request))
    }
}

/// A number as it was sent, so that a wrong one gets a message about the game, not about JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Count(String);

impl Count {
    pub fn new(count: impl fmt::Display) -> Self {
        Self(count.to_string())
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    pub(crate) fn budget(&self) -> Result<Budget, Error> {
        self.0.parse()
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CountVisitor)
    }
}

struct CountVisitor;

impl de::Visitor<'_> for CountVisitor {
    type Value = Count;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_u64<E>(self, count: u64) -> Result<Count, E> {
        Ok(Count::new(count))
    }

    fn visit_i64<E>(self, count: i64) -> Result<Count, E> {
        Ok(Count::new(count))
    }

    fn visit_f64<E>(self, count: f64) -> Result<Count, E> {
        Ok(Count::new(count))
    }

    fn visit_str<E>(self, count: &str) -> Result<Count, E> {
        Ok(Count::new(count))
    }
}
