//! The parts of reading text that the notation shares with the workspace's other crates: a cursor,
//! Unicode spellings, decimals, counts, LaTeX commands and picture rules. This is not public API, and
//! may change at any time.

mod cursor;
mod decimal;
pub mod latex;
pub mod picture_rules;
mod spelling;

pub use crate::notation::{Parametric, Reading, Recurrence, game_names, read_all, read_with_note};
pub use cursor::Cursor;
pub use decimal::{Decimal, read_count};
pub(crate) use spelling::Symbol;
pub use spelling::{plain_symbol, superscript_digit, vulgar_fraction};
