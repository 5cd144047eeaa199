//! Bidding for moves with whole chips and a tie-breaking marker (docs/bidding.md).
//!
//! Games with equal values can differ at auction, so nothing here uses canonical values.
//! `search` finds outcomes in `lazy` games, and everything else works on the pruned trees of `tree`.

mod auction;
mod bounds;
mod budget;
mod construct;
mod followers;
mod lazy;
mod methods;
mod number;
mod odds;
mod order;
mod phase;
mod profiles;
mod prospects;
mod recurrence;
mod search;
mod structure;
mod thresholds;
mod tree;
mod zero_bid;

pub use auction::{Bid, BidRange, Partition, TieRule};
pub use bounds::ThresholdBounds;
pub use budget::Budget;
pub(crate) use lazy::LazyGames;
pub use order::{BiddingOrder, Inequality, Witness};
pub use phase::PhaseDiagram;
pub use prospects::Prospects;
pub(crate) use search::Needs;
pub use structure::{Inverse, Structure};
pub use thresholds::Thresholds;
pub(crate) use tree::Trees;
pub use zero_bid::ConstructiveTest;
