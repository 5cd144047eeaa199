//! Marking one answer that was handed in, against the student's own variant.

use hackenbid_core::Engine;
use hackenbid_query::{Answered, Request, Search, Unanswered};
use serde::{Deserialize, Serialize};

use crate::{Item, ItemKind, VariantRequest, mark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Right,
    Wrong,
    Blank,
    /// The teacher must judge it, and this is why.
    Unmarked(String),
}

/// Equal requests have equal marks, so a class's are asked for only once.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GradeRequest {
    variant: VariantRequest,
    attempt: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    /// The question as it was set, without its explanation.
    pub item: Item,
    pub mark: Mark,
}

impl GradeRequest {
    /// `question` is the item's id in its sheet.
    pub fn new(item: &Item, question: &str, name: &str, attempt: &str) -> Self {
        let mut essence = item.essence();
        essence.set("right", item.get("right"));
        Self {
            variant: VariantRequest::new(essence, question, name),
            attempt: attempt.trim().to_owned(),
        }
    }
}

impl Request for GradeRequest {
    type Answer = Graded;

    fn search(&self) -> Search {
        self.variant.search()
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        let item = self.variant.answer(engine)?;
        let judged = |is_right| if is_right { Mark::Right } else { Mark::Wrong };
        let mark = match (item.task().map_err(Unanswered::invalid)?, item.kind(), item.right()) {
            _ if self.attempt.is_empty() => Mark::Blank,
            (Some(task), ..) => match mark(engine, &task, &self.attempt) {
                Ok(verdict) => judged(verdict.is_right),
                Err(Unanswered::Refused(refusal)) => Mark::Unmarked(refusal.message),
                Err(paused) => return Err(paused),
            },
            (_, Some(ItemKind::Written), _) => {
                Mark::Unmarked("A written answer is marked by hand.".into())
            }
            (.., Some(right)) => judged(self.attempt == right.to_string()),
            _ => Mark::Unmarked("This link does not say which option is right.".into()),
        };
        Ok(Graded { item, mark })
    }
}
