//! The query interface (docs/command-line.md): one function from a request to its answer, shared by
//! the command line and the page's worker.
//!
//! The JSON is what programs rely on. These Rust types are internal to the workspace.

pub mod answers;
mod glance;
pub mod labs;
pub mod messages;
mod request;
pub mod words;

use answers::{Answer, BidsAnswer, Construction, MeasuredValue, MovesAnswer, Refusal};
pub use glance::Glance;
use hackenbid_core::{
    Effort, Engine, Error, Halt, Move, Operator, Partition, Player, Position, Thresholds,
};
use hackenbid_labs::number::read_count;
pub use request::{Count, Question, Request};

/// Why a request has no answer, for now or for good.
enum Unanswered {
    /// Only inside [`Engine::within`].
    Paused,
    Refused(Refusal),
}

impl Unanswered {
    fn settle(result: Result<Answer, Self>) -> Option<Answer> {
        match result {
            Ok(answer) => Some(answer),
            Err(Self::Refused(error)) => Some(Answer::Refusal { error }),
            Err(Self::Paused) => None,
        }
    }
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
    Unanswered::settle(work_out(engine, question))
}

fn work_out(engine: &mut Engine, question: &Question) -> Result<Answer, Unanswered> {
    Ok(match question {
        Question::Request(request) => serve(engine, request)?,
        Question::Reply { position, mover, is_misere } => Answer::Reply(
            reply(engine, &position.parse()?, (*mover).into(), *is_misere)?
                .map(|chosen| chosen.to_string()),
        ),
        Question::Thermograph { position } => {
            Answer::Thermograph(engine.thermograph(&position.parse()?)?.into())
        }
        Question::Derivation { position } => {
            Answer::Derivation(engine.derivation(&position.parse()?)?.into())
        }
    })
}

fn serve(engine: &mut Engine, request: &Request) -> Result<Answer, Unanswered> {
    Ok(match request {
        Request::Value { position } => {
            let position = position.parse()?;
            let thermograph = engine
                .thermograph(&position)
                .map_err(|halt| with_winner(halt.into(), &position, engine))?;
            Answer::Measured(MeasuredValue::new(engine.evaluate(&position)?, thermograph))
        }
        Request::Derive { position, take, by } => {
            derive(engine, &position.parse()?, take, by.as_ref())?
        }
        Request::Heaps { rule, up_to } => {
            let last = read_count(up_to.text(), "The last heap")
                .map_err(|error| Unanswered::Refused(error.into()))?;
            Answer::Heaps(engine.grundy_table(&rule.parse()?, last)?.into())
        }
        Request::Compare { position, other, total_budget } => {
            let (position, other) = (position.parse()?, read_beside("the other position", other)?);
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

/// Where the value is past a limit, the winner may not be.
fn with_winner(failure: Unanswered, position: &Position, engine: &mut Engine) -> Unanswered {
    const FUEL: u64 = 2_000_000;
    let Unanswered::Refused(mut refusal) = failure else { return failure };
    if let Ok(outcome) =
        engine.within(&mut Effort::default(), FUEL, |engine| engine.outcome(position))
    {
        let (claim, rest) = words::outcome(outcome);
        refusal.message += &format!(" The winner was found without the value: {claim}{rest}");
    }
    Unanswered::Refused(refusal)
}

/// In a lost game it leaves as much on the board as it can, and with that the most room for a slip.
fn reply(
    engine: &mut Engine,
    position: &Position,
    mover: Player,
    is_misere: bool,
) -> Result<Option<Move>, Halt> {
    if is_misere && let Some(winning) = engine.misere_move(position, mover)? {
        return Ok(Some(winning));
    }
    let moves = engine.moves(position, mover)?.moves;
    Ok(moves
        .into_iter()
        .max_by_key(|rated| (rated.wins && !is_misere, rated.to.len()))
        .map(|rated| rated.id))
}

fn derive(
    engine: &mut Engine,
    position: &Position,
    take: &str,
    by: Option<&Count>,
) -> Result<Answer, Unanswered> {
    let amount = || {
        read_beside(
            "the amount",
            by.ok_or_else(|| invalid(format!("Say how much to {take} by.")))?.text(),
        )
    };
    let operator = match take.trim().to_lowercase().replace(['-', ' '], "_").as_str() {
        "birthday" => Operator::Birthday,
        "reduced" => Operator::Reduced,
        "cool" => Operator::Cool(amount()?),
        "heat" => Operator::Heat(amount()?),
        "atomic_weight" => Operator::AtomicWeight,
        "outcome" => return Ok(Answer::Winner(engine.outcome(position)?.into())),
        "misere_outcome" | "misère_outcome" => return Ok(Answer::Winner(engine.misere_outcome(position)?.into())),
        _ => return Err(invalid("What can be derived is birthday, reduced, cool, heat, atomic_weight, outcome or misere_outcome.".into())),
    };
    Ok(Answer::Value(engine.derive(position, &operator)?.into()))
}

fn invalid(message: String) -> Unanswered {
    Unanswered::Refused(Refusal::invalid(message))
}

/// An offset means little unless the message says which text it is in.
fn read_beside(name: &str, text: &str) -> Result<Position, Unanswered> {
    text.parse().map_err(|error: Error| {
        let refusal = Refusal::from(error);
        Unanswered::Refused(Refusal {
            message: format!("In {name}: {}", refusal.message),
            ..refusal
        })
    })
}
