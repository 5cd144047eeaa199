//! What the explorer asks about every position. It is apart from the other questions so that a
//! page's first load carries only the code for these.

use hackenbid_core::Engine;
use serde::{Deserialize, Serialize};

use crate::answers::{Answer, ValueAnswer};
use crate::{Count, Unanswered};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Glance {
    /// The value's name, and who wins.
    Name {
        position: String,
    },
    /// Who wins taking turns, which may be found where the value is not.
    Winner {
        position: String,
        is_misere: bool,
    },
    Thresholds {
        position: String,
        total: Count,
    },
    Prospects {
        position: String,
        total: Count,
    },
    Phase {
        position: String,
        up_to: Count,
    },
}

impl Glance {
    /// `None` means that the engine's fuel ran out, and asking again goes on.
    pub fn answer(&self, engine: &mut Engine) -> Option<Answer> {
        Unanswered::settle(self.work_out(engine))
    }

    pub fn is_about_bidding(&self) -> bool {
        !matches!(self, Self::Name { .. } | Self::Winner { .. })
    }

    fn work_out(&self, engine: &mut Engine) -> Result<Answer, Unanswered> {
        Ok(match self {
            Self::Name { position } => Answer::Value(ValueAnswer {
                braces: None,
                ..engine.evaluate(&position.parse()?)?.into()
            }),
            Self::Winner { position, is_misere } => {
                let find = if *is_misere { Engine::misere_outcome } else { Engine::outcome };
                Answer::Winner(find(engine, &position.parse()?)?.into())
            }
            Self::Thresholds { position, total } => {
                Answer::Bidding(engine.thresholds(&position.parse()?, total.budget()?)?.into())
            }
            Self::Prospects { position, total } => {
                Answer::Prospects(engine.prospects(&position.parse()?, total.budget()?)?.into())
            }
            Self::Phase { position, up_to } => {
                Answer::Phase(engine.phase_diagram(&position.parse()?, up_to.budget()?)?.into())
            }
        })
    }
}
