//! Lessons and worksheets (docs/teaching.md): their formats, marking, answer keys, practice and progress.
//! No I/O, clock or browser.

mod blocks;
mod figure;
mod item;
mod lesson;
pub mod limits;
mod markdown;
mod marking;
mod practice;
mod progress;
mod solution;
mod stars;
pub mod stored;
mod task;
mod topic;
mod worksheet;

pub use blocks::{Diagram, MOST_PAINTED, Problem, Question};
pub use figure::{Figure, FigureAnswer, FigureRequest, Subject};
pub use item::{Item, ItemKind};
pub use lesson::Lesson;
pub use markdown::{Content, Element, plain};
pub use marking::{MarkRequest, Verdict, mark, read_value};
pub use practice::Practice;
pub use progress::Progress;
pub use solution::{Solution, SolutionRequest, solve};
pub use stored::Stamp;
pub use task::{Kind, Setup, Task};
pub use topic::Topic;
pub use worksheet::{ANSWER_KEYS, ParsedItem, Worksheet};

/// Each lesson's slug and Markdown, in order.
pub static COURSE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/course.rs"));
