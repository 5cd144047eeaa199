//! The notation: one text for any position (docs/notation.md).

mod boards;
mod brackets;
mod definitions;
mod excerpt;
mod formula;
mod latex;
mod names;
mod numbers;
mod options;
mod parametric;
mod prelude;
mod print;
mod read;
mod scope;

pub use boards::game_names;
pub(crate) use excerpt::Excerpt;
pub use formula::Formula;
pub(crate) use formula::{Formulas, name_number};
pub(crate) use numbers::check_bits;
pub use parametric::{Parametric, Recurrence};
pub(crate) use prelude::statement_text;
pub use print::Typeset;
pub use read::{Reading, read_all, read_with_note};
pub(crate) use scope::Scope;
