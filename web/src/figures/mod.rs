//! Pictures and tables of answers, for any page. None reads or changes a document.

pub mod bid_table;
pub mod grundy;
pub mod hasse;
pub mod nim_sum;
pub mod number_line;
mod paper;
pub mod phase_diagram;
pub mod plot;
pub mod rays;
pub mod strip;
pub mod thermograph;
