//! Small parts that any page may use.

mod activity;
mod answer;
mod budget;
mod choices;
mod copy;
mod fault;
mod math;
mod menu;
mod notice;
mod number_box;
mod number_line;
pub mod on_demand;
mod purses;
mod reply;
mod share;
mod stepping;
mod theme;
mod undo;

pub use activity::ActivityBar;
pub use answer::{PlayerName, answer_view, side};
pub use budget::BudgetControl;
pub use choices::{Switch, segmented};
pub use copy::{CopyButton, copy};
pub use fault::fault;
pub use math::{Math, ValueName};
pub use menu::Menu;
pub use notice::notice;
pub use number_box::NumberBox;
pub use number_line::{approximate, label, number_line};
pub use purses::Purses;
pub use reply::use_reply;
pub use share::ShareButton;
pub use stepping::{step_buttons, use_stepping};
pub use theme::ThemeButton;
pub use undo::{undo_buttons, use_undo_keys};
