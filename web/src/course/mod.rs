//! Prose, live boards and questions, for lessons, worksheets and Present alike.

pub mod attempt;
mod diagram;
pub mod drawing;
pub mod figure;
pub mod game;
pub mod key;
mod lab;
mod marking;
pub mod prose;
pub mod question;
pub mod reply;
pub mod table;
pub mod variants;
pub mod wording;

pub use lab::{LabViews, SubjectProps};
