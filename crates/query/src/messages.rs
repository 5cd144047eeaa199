//! What the page and its worker say to each other. They are always built and shipped together.

use serde::{Deserialize, Serialize};

use crate::answers::Refusal;
use crate::{Glance, Question, labs};

pub type JobId = u32;

/// The type of a question. The code that reads and answers each is loaded when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Desk {
    Glance,
    Study,
    /// Its work is bounded but cannot pause, so to stop it the page replaces the worker.
    Lab,
    Lesson,
}

/// A question that the worker takes.
pub trait Asked: Clone + PartialEq + Serialize + 'static {
    const DESK: Desk;
}

impl Asked for Glance {
    const DESK: Desk = Desk::Glance;
}

impl Asked for Question {
    const DESK: Desk = Desk::Study;
}

impl Asked for labs::Question {
    const DESK: Desk = Desk::Lab;
}

/// `Q` is the question, which is decoded at its desk.
#[derive(Debug, Serialize, Deserialize)]
pub enum ToWorker<Q> {
    Ask(JobId, Desk, Q),
    Drop(JobId),
}

/// `A` is the answer, which is decoded in the page by whoever asked.
#[derive(Debug, Serialize, Deserialize)]
pub enum FromWorker<A> {
    Ready,
    /// The steps taken so far.
    Progress(JobId, u64),
    Answered(JobId, A),
    Refused(JobId, Refusal),
    /// The code for its desk did not arrive.
    Unloaded(JobId),
}
