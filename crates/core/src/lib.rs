//! Short combinatorial games, solved exactly: taking turns, and bidding for moves.
//!
//! A [`Position`] is read from text, and can list and make its own moves. An [`Engine`] answers
//! the questions that need a search.
//!
//! ```
//! use hackenbid_core::{Budget, Engine, Outcome, Position};
//!
//! let position: Position = "toppling(LRL) + toppling(LRRRL)".parse()?;
//! let mut engine = Engine::new();
//!
//! let value = engine.evaluate(&position)?;
//! assert_eq!(value.name.as_deref(), Some("1/2Tiny(1)"));
//! assert_eq!(value.outcome, Outcome::Left);
//!
//! // Left always wins taking turns, but not when Right holds the only chip and the marker.
//! let auction = engine.thresholds(&position, Budget::new(1)?)?;
//! assert_eq!(auction.tuple().as_deref(), Some("LLLR"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to find | ask |
//! |---|---|
//! | a value, a winner, or which game is better | [`Engine::evaluate`], [`Engine::outcome`], [`Engine::compare`] |
//! | a [`Value`] to add and compare with `+` and `<` | [`Engine::value`] |
//! | the moves, and which of them win | [`Engine::moves`], [`Position::play`] |
//! | temperature, cooling, atomic weight and the like | [`Engine::thermograph`], [`Engine::derive`], [`Engine::uptimal`], [`Engine::incentives`] |
//! | how a canonical form comes about | [`Engine::derivation`] |
//! | the winner in misère play; Grundy values | [`Engine::misere_outcome`]; [`Engine::grundy_table`] |
//! | who wins at auction, and with which bids | [`Engine::thresholds`], [`Engine::best_prospects`], [`Engine::prospects`], [`Engine::phase_diagram`] |
//! | order and inverses at auction | [`Engine::compare_at_auction`], [`Engine::structure`] |
//! | a game with a given bidding outcome | [`Thresholds::construct`] |
//!
//! Left is blue and Right is red. [`Position`] shows the notation, and [`rulesets`] has the boards.
//! Input that is too large is refused with [`ErrorKind::Limit`]. A search stays within its [memory
//! limit](Engine::with_memory), and can be [paused](Engine::within) or given a
//! [deadline](Engine::refuse_when).
//!
//! # A game of your own
//!
//! Implement [`Rules`] for your position's type. Here Left may halve an even heap, and Right may take
//! one counter or three.
//!
//! ```
//! use hackenbid_core::{Engine, Player, Position, Rules, Value};
//!
//! #[derive(Debug, PartialEq, Eq, Hash)]
//! struct Heap(u32);
//!
//! impl Rules for Heap {
//!     fn options(&self, player: Player) -> Vec<Self> {
//!         let sizes = match player {
//!             Player::Left => vec![(self.0 > 0 && self.0 % 2 == 0).then_some(self.0 / 2)],
//!             Player::Right => vec![self.0.checked_sub(1), self.0.checked_sub(3)],
//!         };
//!         sizes.into_iter().flatten().map(Heap).collect()
//!     }
//! }
//!
//! let (position, mut engine) = (Position::custom(Heap(2)), Engine::new());
//! let value = engine.value(&position)?;
//! assert_eq!(value.to_string(), "-1*");
//! assert_eq!(&value + &value, Value::from(-2));
//! assert_eq!(engine.thresholds(&position, 1.into())?.tuple().as_deref(), Some("RRRR"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Many games need no Rust at all: the notation has definitions and picture rules.
//!
//! # Features
//!
//! The `serde` feature lets answers be serialised, to pass between two programs built from the same
//! version of this crate. The encoding may change in any release, so do not store it.

#![warn(missing_docs)]

mod arithmetic;
mod bidding;
mod definitions;
mod dyadic;
#[cfg(feature = "serde")]
mod encoding;
mod engine;
mod error;
pub mod limits;
mod notation;
mod player;
mod position;
#[doc(hidden)]
#[allow(missing_docs, reason = "it is not public API")]
pub mod reading;
mod recent;
pub mod rulesets;
#[doc(hidden)]
pub mod tabulating;
mod theory;
mod value;

pub use bidding::{
    Bid, BidRange, BiddingOrder, Budget, ConstructiveTest, Inequality, Inverse, Partition,
    PhaseDiagram, Prospects, Structure, ThresholdBounds, Thresholds, TieRule, Witness,
};
pub use dyadic::Dyadic;
pub use engine::{Effort, Engine, Evaluation, Halt, MoveList, RatedMove};
pub use error::{Error, ErrorKind};
pub use notation::{Formula, Typeset};
pub use player::{Colour, Outcome, Player, Relation};
pub use position::{Braces, Call, Game, Move, Name, Position, Rules, Term};
pub use theory::{Derivation, DerivedOption, Operator, Reason, Thermograph, Uptimal, Value};

// Unit tests share the plain search of `tests/laws`, which knows the crate by this name.
#[cfg(test)]
extern crate self as hackenbid_core;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
