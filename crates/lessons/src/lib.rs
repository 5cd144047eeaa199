//! Lessons (docs/teaching.md): their format, marking, practice problems and a student's progress.
//! No I/O, clock or browser.

mod blocks;
mod figure;
mod lesson;
mod markdown;
mod marking;
mod practice;
mod progress;
mod task;

pub use blocks::{Diagram, Problem, Question};
pub use figure::{Figure, Source};
use hackenbid_core::{Engine, Halt};
use hackenbid_query::answers::Refusal;
use hackenbid_query::messages::{Asked, Desk};
pub use lesson::Lesson;
pub use markdown::{Element, Node};
pub use marking::{Verdict, mark};
pub use practice::{Practice, Topic};
pub use progress::Progress;
use serde::{Deserialize, Serialize};
pub use task::{Kind, Setup, Task};

/// Each lesson's slug and Markdown, in order.
pub static COURSE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/course.rs"));

/// What a lesson's page asks of the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Mark { task: Task, attempt: String },
    Set(Practice),
}

/// On the wire a reply is just its fields: the asker knows which kind to expect.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Reply {
    Verdict(Verdict),
    Task(Task),
}

impl Asked for Errand {
    const DESK: Desk = Desk::Lesson;
}

impl Errand {
    pub fn is_about_bidding(&self) -> bool {
        match self {
            Self::Mark { task, .. } => task.setup.held.is_some(),
            Self::Set(practice) => practice.kind.is_at_auction(),
        }
    }

    /// `None` means that the engine's fuel ran out, and asking again goes on.
    pub fn answer(&self, engine: &mut Engine) -> Option<Result<Reply, Refusal>> {
        let reply = match self {
            Self::Mark { task, attempt } => mark(engine, task, attempt).map(Reply::Verdict),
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
