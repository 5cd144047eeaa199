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
mod stored;
mod task;
mod worksheet;

pub use blocks::{Diagram, MOST_PAINTED, Problem, Question};
pub use figure::{Figure, Source, Subject};
use hackenbid_core::{Engine, Halt};
use hackenbid_query::answers::Refusal;
use hackenbid_query::messages::{Asked, Desk};
pub use item::{Form, Item};
pub use lesson::Lesson;
pub use markdown::{Element, Node, plain};
pub use marking::{Verdict, mark, read_value};
pub use practice::{Practice, Topic};
pub use progress::Progress;
use serde::{Deserialize, Serialize};
pub use solution::{Solution, solve};
pub use task::{Kind, Setup, Task};
pub use worksheet::{Part, Shelf, Worksheet};

/// Each lesson's slug and Markdown, in order.
pub static COURSE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/course.rs"));

/// What a lesson's page asks of the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Mark { task: Task, attempt: String },
    Solve(Task),
    Set(Practice),
}

/// On the wire a reply is just its fields: the asker knows which kind to expect.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Reply {
    Verdict(Verdict),
    Solution(Solution),
    Task(Task),
}

impl Asked for Errand {
    const DESK: Desk = Desk::Lesson;
}

impl Errand {
    pub fn is_about_bidding(&self) -> bool {
        match self {
            Self::Mark { task, .. } | Self::Solve(task) => task.setup.held.is_some(),
            Self::Set(practice) => practice.kind.is_at_auction(),
        }
    }

    /// `None` means that the engine's fuel ran out, and asking again goes on.
    pub fn answer(&self, engine: &mut Engine) -> Option<Result<Reply, Refusal>> {
        let reply = match self {
            Self::Mark { task, attempt } => mark(engine, task, attempt).map(Reply::Verdict),
            Self::Solve(task) => solve(engine, task).map(Reply::Solution),
            Self::Set(practice) => practice.task(engine).map(Reply::Task),
        };
        match reply {
            Ok(reply) => Some(Ok(reply)),
            Err(Unmarked::Refused(cause)) => Some(Err(Refusal::invalid(cause))),
            Err(Unmarked::Paused) => None,
        }
    }
}

/// Why an attempt is neither right nor wrong.
#[derive(Debug, PartialEq)]
pub enum Unmarked {
    Paused,
    Refused(String),
}

impl<E: Into<Halt>> From<E> for Unmarked {
    fn from(halt: E) -> Self {
        match halt.into() {
            Halt::Refused(error) => Self::Refused(error.to_string()),
            _ => Self::Paused,
        }
    }
}

fn refuse<T>(cause: impl Into<String>) -> Result<T, Unmarked> {
    Err(Unmarked::Refused(cause.into()))
}
