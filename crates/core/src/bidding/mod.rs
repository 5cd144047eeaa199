//! Bidding for moves with whole chips and a tie-breaking marker (docs/bidding.md).
//!
//! Games with equal values can differ at auction, so this works on pruned trees, not canonical values.

mod auction;
mod budget;
mod construct;
mod followers;
mod number;
mod odds;
mod order;
mod phase;
mod profiles;
mod prospects;
mod structure;
mod thresholds;
mod tree;
mod zero_bid;

pub use auction::{Bid, BidRange, Partition, TieRule};
pub use budget::Budget;
pub use order::{BiddingOrder, Inequality, Witness};
pub use phase::PhaseDiagram;
pub use prospects::Prospects;
pub use structure::{Inverse, Structure};
pub use thresholds::Thresholds;
pub(crate) use tree::Trees;
pub use zero_bid::ConstructiveTest;
