//! The query interface (docs/command-line.md): one function from a request to its answer, shared by
//! the command line and the page's worker.
//!
//! The JSON is what programs rely on. These Rust types are internal to the workspace.

pub mod answers;
pub mod messages;
mod request;
pub mod words;

use answers::{Answer, BiddingAnswer, Comparison, MovesAnswer, Refusal};
use hackenbid_core::{Engine, Halt, Player, Position};
pub use request::{Count, Request};

/// Why a request has no answer, for now or for good.
#[derive(Clone, Debug, PartialEq)]
enum Unanswered {
    /// Only inside [`Engine::within`].
    Paused,
    Refused(Refusal),
}

impl<E: Into<Halt>> From<E> for Unanswered {
    fn from(halt: E) -> Self {
        match halt.into() {
            Halt::Refused(error) => Self::Refused(error.into()),
            _ => Self::Paused,
        }
    }
}

/// Answers a request. `None` means that the engine's fuel ran out, and asking again goes on.
pub fn answer(engine: &mut Engine, request: &Request) -> Option<Answer> {
    match work_out(engine, request) {
        Ok(answer) => Some(answer),
        Err(Unanswered::Refused(error)) => Some(Answer::Refusal { error }),
        Err(Unanswered::Paused) => None,
    }
}

fn work_out(engine: &mut Engine, request: &Request) -> Result<Answer, Unanswered> {
    Ok(match request {
        Request::Value { position } => Answer::Value(engine.evaluate(&position.parse()?)?.into()),
        Request::Compare { position, other, total_budget: None } => {
            let relation = engine.compare(&position.parse()?, &read_other(other)?)?;
            Answer::Comparison(Comparison { relation: relation.to_string() })
        }
        Request::Compare { .. } => {
            let message = "Comparing at auction is not available. Leave out total_budget to compare taking turns.";
            return Err(Unanswered::Refused(Refusal::invalid(message)));
        }
        Request::Moves { position } => {
            let position = position.parse()?;
            let (left, right) =
                (engine.moves(&position, Player::Left)?, engine.moves(&position, Player::Right)?);
            Answer::Moves(MovesAnswer::new(left, right))
        }
        Request::Bidding { position, total_budget } => {
            let (position, total) = (position.parse()?, total_budget.budget()?);
            Answer::Bidding(BiddingAnswer::from(engine.thresholds(&position, total)?))
        }
    })
}

/// An offset means little unless the message says which text it is in.
fn read_other(text: &str) -> Result<Position, Unanswered> {
    text.parse().map_err(|error: hackenbid_core::Error| {
        let refusal = Refusal::from(error);
        Unanswered::Refused(Refusal {
            message: format!("In the other position: {}", refusal.message),
            ..refusal
        })
    })
}
