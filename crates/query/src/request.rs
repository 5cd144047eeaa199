//! What every request has in common.

use hackenbid_core::{Engine, Halt};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Refusal;

/// A question for the engine or a lab.
pub trait Request: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    type Answer: Serialize;

    fn search(&self) -> Search;

    fn answer(&self, engine: &mut Engine) -> Answered<Self>;
}

pub type Answered<R> = Result<<R as Request>::Answer, Unanswered>;

/// The kind of work that a request needs. The page keeps the kinds apart, so that none can use up
/// another's memory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, serde::Deserialize)]
pub enum Search {
    Turns,
    Auction,
    /// The auction at every total, which can take far longer than at one.
    Phase,
    /// A lab's work is bounded, but cannot pause.
    Lab,
}

#[derive(Debug, PartialEq)]
pub enum Unanswered {
    /// The fuel given to [`Engine::within`] ran out. Asking again continues the search.
    Paused,
    Refused(Refusal),
}

impl Unanswered {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::Refused(Refusal::invalid(message))
    }
}

impl From<Halt> for Unanswered {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Refused(error) => error.into(),
            _ => Self::Paused,
        }
    }
}

impl<E: Into<Refusal>> From<E> for Unanswered {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

/// Defines requests, each written as the function that answers it. The function's name becomes the
/// name of a struct, and its parameters become the struct's public fields.
///
/// A request for the engine names its [`Search`], and takes the engine first. Without those, it is a
/// [`LabRequest`](crate::labs::LabRequest).
macro_rules! requests {
    ($(
        $(#[doc = $doc:literal])*
        #[search($search:ident)]
        pub fn $name:ident($engine:tt: &mut $engine_type:ty, $($field:ident: $type:ty),+ $(,)?)
            -> Result<$answer:ty> $body:block
    )+) => {$(
        requests!(@struct $(#[doc = $doc])* $name { $($field: $type),+ });

        impl $crate::Request for $name {
            type Answer = $answer;

            fn search(&self) -> $crate::Search {
                $crate::Search::$search
            }

            fn answer(&self, $engine: &mut $engine_type) -> $crate::Answered<Self> {
                let Self { $($field),+ } = self.clone();
                $body
            }
        }
    )+};
    ($(
        $(#[doc = $doc:literal])*
        pub fn $name:ident($($field:ident: $type:ty),+ $(,)?) -> Result<$answer:ty> $body:block
    )+) => {$(
        requests!(@struct $(#[doc = $doc])* $name { $($field: $type),+ });

        impl $crate::labs::LabRequest for $name {
            type Solution = $answer;

            fn solve(&self) -> hackenbid_labs::Result<$answer> {
                let Self { $($field),+ } = self.clone();
                $body
            }
        }
    )+};
    (@struct $(#[$meta:meta])* $name:ident { $($field:ident: $type:ty),+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $(pub $field: $type,)+
        }
    };
}
pub(crate) use requests;

/// Defines an enum of requests, which is itself a request, and the enum of their answers.
///
/// An answer is serialised without its variant's name, so it can be read as the answer to the
/// request inside.
#[macro_export]
macro_rules! one_of {
    ($(#[$meta:meta])* pub enum $name:ident -> $answer:ident { $($variant:ident($request:ty),)* }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub enum $name {
            $($variant($request),)*
        }

        #[derive(Debug, serde::Serialize)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "an answer is made once, and then written out")]
        pub enum $answer {
            $($variant(<$request as $crate::Request>::Answer),)*
        }

        $(impl From<$request> for $name {
            fn from(request: $request) -> Self {
                Self::$variant(request)
            }
        })*

        impl $crate::Request for $name {
            type Answer = $answer;

            fn search(&self) -> $crate::Search {
                match self {
                    $(Self::$variant(request) => $crate::Request::search(request),)*
                }
            }

            fn answer(&self, engine: &mut hackenbid_core::Engine) -> $crate::Answered<Self> {
                match self {
                    $(Self::$variant(request) => $crate::Request::answer(request, engine).map($answer::$variant),)*
                }
            }
        }
    };
}
