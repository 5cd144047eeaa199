//! Bidding for moves with whole chips and a tie-breaking marker (Kant, Larsson, Rai and Upasany).
//!
//! Games with equal values can differ at auction, so nothing here looks at a canonical value.

mod budget;
mod odds;
mod thresholds;
mod tree;

pub use budget::Budget;
pub use thresholds::Thresholds;
pub(crate) use tree::Trees;
