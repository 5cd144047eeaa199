//! Whole families of games: their members, a table of their answers, its patterns, and their classes
//! at auction (docs/tables.md).

mod cells;
mod classes;
mod family;
pub mod list;
mod listed;
mod order;
mod period;
mod ranges;

pub use cells::{Cell, CellRequest, CellsRequest, Listing, Measure, MembersRequest, Query};
pub use classes::{Classes, Placed};
pub use family::{Family, MOST_CELLS, Members, Source};
pub use listed::Listed;
pub use order::{Class, Diagram, DiagramRequest, MOST_DRAWN};
pub use period::{Period, Term};
pub use ranges::{Range, Shape, TOTAL, read_ranges, write_ranges};
