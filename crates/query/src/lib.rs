//! The one protocol by which the page, the command line and other programs ask for answers.
//!
//! Each question is a struct that implements [`Request`], which names the type of its answer.
//! Most are written as functions, inside the `requests!` macro of `request.rs`.
//! [`ops`] has the public ones, whose JSON programs rely on (docs/command-line.md), and [`json`] reads
//! them. The requests in [`turns`], [`ranked`], [`auction`] and [`tables`] are the page's own, and are answered with the
//! engine's types. All the Rust types here are internal to the workspace.

pub mod auction;
mod count;
pub mod json;
pub mod labs;
pub mod ops;
pub mod ranked;
mod refusal;
mod request;
mod sides;
mod step;
pub mod structure;
pub mod symbols;
pub mod tables;
pub mod turns;
pub mod words;

pub use count::Count;
pub use refusal::{Refusal, RefusalKind};
use request::requests;
pub use request::{Answered, Request, Search, Unanswered};
pub use sides::Sides;
pub use step::{Bids, Step};
