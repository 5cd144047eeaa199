//! What the page and its worker say to each other. They are always built and shipped together.

use serde::{Deserialize, Serialize};

use crate::Question;
use crate::answers::Refusal;

pub type JobId = u32;

#[derive(Debug, Serialize, Deserialize)]
pub enum ToWorker {
    Ask(JobId, Question),
    Drop(JobId),
}

/// `A` is the answer: typed as it leaves the worker, and decoded in the page by whoever asked.
#[derive(Debug, Serialize, Deserialize)]
pub enum FromWorker<A> {
    Ready,
    /// The steps taken so far.
    Progress(JobId, u64),
    Answered(JobId, A),
    Refused(JobId, Refusal),
}
