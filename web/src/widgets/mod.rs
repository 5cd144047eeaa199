//! Small parts that any page may use.

mod answer;
mod choices;
mod fault;
mod math;
mod menu;
mod number_box;

pub use answer::{PlayerName, answer_view, side};
pub use choices::{Switch, segmented};
pub use fault::fault;
pub use math::{Math, ValueName};
pub use menu::Menu;
pub use number_box::NumberBox;
