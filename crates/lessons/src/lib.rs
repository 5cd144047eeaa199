//! Lessons and worksheets (docs/teaching.md, docs/worksheets.md): their formats, variants, marking, answer keys, practice,
//! progress and gradebooks. No I/O, clock or browser.

mod blocks;
mod example;
mod fairness;
mod figure;
mod gradebook;
mod grading;
mod hand_in;
mod hash;
mod item;
mod lesson;
pub mod limits;
mod markdown;
mod marking;
mod points;
mod practice;
mod progress;
mod question;
mod solution;
mod stars;
pub mod stored;
mod task;
mod topic;
mod variant;
mod worksheet;

pub use blocks::{Diagram, MOST_PAINTED};
pub use figure::{Figure, FigureAnswer, FigureRequest, Subject};
pub use gradebook::{Award, Gradebook, Student};
pub use grading::{GradeRequest, Graded, Mark};
pub use hand_in::{Enrolment, HandIn};
pub use item::{Item, ItemKind};
pub use lesson::Lesson;
pub use markdown::{Content, Element, plain, read_line};
pub use marking::{MarkRequest, Verdict, mark, read_value};
pub use points::Points;
pub use practice::{Level, Practice};
pub use progress::Progress;
pub use question::{Problem, Question};
pub use solution::{Solution, SolutionRequest, solve};
pub use stored::Stamp;
pub use task::{Kind, Setup, Task};
pub use topic::Topic;
pub use variant::{VariantRequest, student_key};
pub use worksheet::{ANSWER_KEYS, ParsedItem, SetQuestion, Worksheet};

/// Each lesson's slug and Markdown, in order.
pub static COURSE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/course.rs"));
