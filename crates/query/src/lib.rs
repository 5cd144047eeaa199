//! The query interface (docs/command-line.md): one function from a request to its answer, shared by
//! the command line and the page's worker.
//!
//! The JSON is what programs rely on. These Rust types are internal to the workspace.

pub mod answers;
pub mod messages;
mod request;
pub mod words;

use answers::{Answer, BidsAnswer, Construction, MovesAnswer, Refusal};
use hackenbid_core::{Engine, Error, Halt, Partition, Player, Position, Thresholds};
pub use request::{Count, Question, Request};

/// Why a request has no answer, for now or for good.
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

/// Answers a question. `None` means that the engine's fuel ran out, and asking again goes on.
pub fn answer(engine: &mut Engine, question: &Question) -> Option<Answer> {
    match work_out(engine, question) {
        Ok(answer) => Some(answer),
        Err(Unanswered::Refused(error)) => Some(Answer::Refusal { error }),
        Err(Unanswered::Paused) => None,
    }
}

fn work_out(engine: &mut Engine, question: &Question) -> Result<Answer, Unanswered> {
    Ok(match question {
        Question::Request(request) => serve(engine, request)?,
        Question::Prospects { position, total } => {
            Answer::Prospects(engine.prospects(&position.parse()?, total.budget()?)?.into())
        }
        Question::Phase { position, up_to } => {
            Answer::Phase(engine.phase_diagram(&position.parse()?, up_to.budget()?)?.into())
        }
    })
}

fn serve(engine: &mut Engine, request: &Request) -> Result<Answer, Unanswered> {
    Ok(match request {
        Request::Value { position } => Answer::Value(engine.evaluate(&position.parse()?)?.into()),
        Request::Compare { position, other, total_budget } => {
            let (position, other) = (position.parse()?, read_other(other)?);
            Answer::Comparison(match total_budget {
                Some(total) => {
                    engine.compare_at_auction(&position, &other, total.budget()?)?.into()
                }
                None => engine.compare(&position, &other)?.into(),
            })
        }
        Request::Moves { position } => {
            let position = position.parse()?;
            Answer::Moves(MovesAnswer::new(
                engine.moves(&position, Player::Left)?,
                engine.moves(&position, Player::Right)?,
            ))
        }
        Request::Bidding { position, total_budget } => {
            Answer::Bidding(engine.thresholds(&position.parse()?, total_budget.budget()?)?.into())
        }
        Request::Bids { position, total_budget, left_budget, marker } => {
            let (position, total) = (position.parse()?, total_budget.budget()?.tabulated()?);
            let chips = left_budget.budget().map_err(|_| {
                invalid(format!("Left's chips must be a whole number from 0 to {total}."))
            })?;
            let holder = words::read_player(marker)
                .ok_or_else(|| invalid("The marker's holder must be left or right.".into()))?;
            let partition = Partition::new(total, chips.chips(), holder)?;
            Answer::Bids(BidsAnswer::new(&engine.prospects(&position, total)?, partition)?)
        }
        Request::Construct { outcome } => Answer::Construction(Construction {
            position: outcome.parse::<Thresholds>()?.construct()?.to_string(),
        }),
        Request::Structure { position, total_budget } => {
            Answer::Structure(engine.structure(&position.parse()?, total_budget.budget()?)?.into())
        }
    })
}

fn invalid(message: String) -> Unanswered {
    Unanswered::Refused(Refusal::invalid(message))
}

/// An offset means little unless the message says which text it is in.
fn read_other(text: &str) -> Result<Position, Unanswered> {
    text.parse().map_err(|error: Error| {
        let refusal = Refusal::from(error);
        Unanswered::Refused(Refusal {
            message: format!("In the other position: {}", refusal.message),
            ..refusal
        })
    })
}
