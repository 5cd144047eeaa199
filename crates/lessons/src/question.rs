//! A question as a student meets it, in a lesson, a worksheet or practice.

use crate::{Content, Figure, Task};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// An exercise's name, under which progress is kept. A prediction has none.
    pub name: Option<String>,
    pub ask: Vec<Content>,
    pub problem: Problem,
    /// The author's answer. It is for the tests: marking never looks at it.
    pub answer: Option<String>,
    pub hint: Vec<Content>,
    /// The explanation.
    pub reveal: Vec<Content>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Task(Task),
    /// The right option is the figure's text. With no options, it is picked on the figure's subject.
    Choice {
        figure: Figure,
        options: Vec<String>,
        position: Option<String>,
    },
    /// A teacher's own options. An attempt is an option's number, from 1, and so is `right` if it is known.
    MultipleChoice {
        options: Vec<Vec<Content>>,
        right: Option<usize>,
        position: Option<String>,
    },
    /// Any text, which the teacher marks.
    Written {
        position: Option<String>,
    },
}

impl Question {
    /// An exercise whose progress is not kept.
    pub fn new(ask: Vec<Content>, problem: Problem) -> Self {
        let name = Some(String::new());
        Self { name, ask, problem, answer: None, hint: Vec::new(), reveal: Vec::new() }
    }

    pub fn task(&self) -> Option<&Task> {
        if let Problem::Task(task) = &self.problem { Some(task) } else { None }
    }

    pub fn position(&self) -> Option<&str> {
        match &self.problem {
            Problem::Task(task) => Some(&task.setup.position),
            Problem::Choice { position, .. }
            | Problem::MultipleChoice { position, .. }
            | Problem::Written { position } => position.as_deref(),
        }
    }
}
