//! Small parts that any page may use.

mod answer;
mod choices;
mod copy;
mod fault;
mod math;
mod menu;
mod number_box;
mod number_line;
pub mod on_demand;
mod stepping;

pub use answer::{PlayerName, answer_view, side};
pub use choices::{Switch, segmented};
pub use copy::{CopyButton, copy};
pub use fault::fault;
pub use math::{Math, ValueName};
pub use menu::Menu;
pub use number_box::NumberBox;
pub use number_line::{approximate, label, number_line};
pub use stepping::use_stepping;
