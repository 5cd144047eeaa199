//! A task's answer, for an answer key or to reveal to a class.

use hackenbid_core::rulesets::Board;
use hackenbid_core::{
    Engine, Formula, Game, Halt, Move, Outcome, Player, Position, Term, Thresholds, TieRule,
};
use hackenbid_query::symbols::text_in_line;
use hackenbid_query::words::{self, colour};
use hackenbid_query::{Answered, Request, Search, Unanswered};
use serde::{Deserialize, Serialize};

use crate::marking::{outcome, read_outcome};
use crate::{Kind, Task, example};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Solution {
    Words(String),
    Winner(Outcome),
    /// One board that meets a target, and the sentence that goes before it.
    Example(String, String),
    /// `None` if the value is too long to print.
    Value(Option<Formula>),
    /// The moves that win.
    Moves(Vec<Move>),
    Strip(Thresholds),
    /// No attempt is right, and this is why.
    Impossible(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SolutionRequest {
    pub task: Task,
}

impl Request for SolutionRequest {
    type Answer = Solution;

    fn search(&self) -> Search {
        self.task.search()
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        solve(engine, &self.task)
    }
}

pub fn solve(engine: &mut Engine, task: &Task) -> Result<Solution, Unanswered> {
    let (setup, position, student) = (&task.setup, task.position()?, task.setup.player());
    Ok(match task.kind {
        Kind::Winner => Solution::Winner(outcome(engine, &position, setup.is_misere)?),
        Kind::Value => Solution::Value(engine.evaluate(&position)?.formula),
        Kind::Build => match impossibility(engine, task)? {
            Some(cause) => Solution::Impossible(cause),
            None => {
                let any = format!("Any board of this game {}", goal(&task.target));
                match example::find(engine, task)? {
                    Some(board) => Solution::Example(board, format!("{any}, such as this one.")),
                    None => Solution::Words(format!("{any}. A short search found none.")),
                }
            }
        },
        Kind::Move | Kind::Beat => turns(engine, task, &position)?,
        Kind::Bid | Kind::Strip => {
            let Some(held) = setup.held else {
                return Err(Unanswered::invalid("This needs a total budget."));
            };
            let prospects = engine.prospects(&position, held.total())?;
            let safe = prospects.safe_bids(held, student, TieRule::Standard);
            if task.kind == Kind::Strip {
                Solution::Strip(prospects.thresholds())
            } else if safe.is_empty() {
                Solution::Impossible(format!("{} has no winning bid here.", colour(student)))
            } else {
                let ranges: Vec<_> = safe.iter().map(words::bid_range).collect();
                Solution::Words(format!("Bid {}.", ranges.join(", or bid ")))
            }
        }
    })
}

/// The values that a ruleset's boards can have. Each class holds the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ValueClass {
    Nimber,
    Infinitesimal,
    /// A number plus an infinitesimal.
    Numberish,
    Any,
}

fn goal(target: &str) -> String {
    match read_outcome(target) {
        Some(_) => "with that outcome".to_owned(),
        None => format!("whose value is {}", text_in_line(target)),
    }
}

/// Why no board can meet a task's target, if the kinds of value that its game has show that.
pub(crate) fn impossibility(
    engine: &mut Engine,
    task: &Task,
) -> Result<Option<String>, Unanswered> {
    let (start, target) = (task.position()?, &task.target);
    let class = |term: &Term| match term.game() {
        Game::Board(Board::Nim(_) | Board::Nimble(_) | Board::Wythoff(_) | Board::Heaps(_)) => {
            Some(ValueClass::Nimber)
        }
        Game::Board(Board::Clobber(_)) => Some(ValueClass::Infinitesimal),
        Game::Board(Board::Hackenbush(_)) => Some(ValueClass::Numberish),
        Game::Board(Board::GridBoard(board))
            if board.is_built_in() && ["cram", "chomp"].contains(&board.name()) =>
        {
            Some(ValueClass::Nimber)
        }
        Game::Call(call) if call.built_in() == Some("grundy") => Some(ValueClass::Nimber),
        Game::Board(_) | Game::Call(_) => Some(ValueClass::Any),
        _ => None,
    };
    let Some(possible) = start.terms().iter().filter_map(class).max() else {
        return Ok(Some("There is no board here to build on.".to_owned()));
    };
    let needed = match read_outcome(target) {
        Some(Outcome::Left | Outcome::Right) => ValueClass::Infinitesimal,
        Some(_) => ValueClass::Nimber,
        None => value_class(engine, &target.parse()?)?,
    };
    let reason = match possible {
        _ if needed <= possible => return Ok(None),
        ValueClass::Nimber => "both players have the same moves, so each is worth a nimber",
        ValueClass::Infinitesimal => "each is infinitesimal",
        _ => "none is hot",
    };
    Ok(Some(format!("This game has no board {}: {reason}.", goal(target))))
}

fn value_class(engine: &mut Engine, game: &Position) -> Result<ValueClass, Halt> {
    let graph = engine.thermograph(game)?;
    let name = engine.evaluate(game)?.name.unwrap_or_default();
    let is_nimber = name == "0"
        || name
            .strip_prefix('*')
            .is_some_and(|size| size.bytes().all(|digit| digit.is_ascii_digit()));
    Ok(match Player::BOTH.map(|starter| graph.stop(starter)) {
        _ if is_nimber => ValueClass::Nimber,
        ["0", "0"] => ValueClass::Infinitesimal,
        [left, right] if left == right => ValueClass::Numberish,
        _ => ValueClass::Any,
    })
}

fn turns(engine: &mut Engine, task: &Task, position: &Position) -> Result<Solution, Unanswered> {
    let (student, is_misere) = (task.setup.player(), task.setup.is_misere);
    let first = task.setup.first;
    if outcome(engine, position, is_misere)?.winner(first) != student {
        let cause = format!("{} cannot win when {} starts.", colour(student), colour(first));
        return Ok(Solution::Impossible(cause));
    }
    if first != student {
        return Ok(Solution::Words(format!("{} has an answer to every start.", colour(student))));
    }
    let listed = engine.moves(position, student)?;
    if is_misere && listed.count > listed.moves.len() as u64 {
        return Err(Unanswered::invalid(
            "There are too many moves to list those that win in misère play.",
        ));
    }
    let mut winning = Vec::new();
    for rated in listed.moves {
        let wins = match is_misere {
            true => {
                outcome(engine, &position.play(&rated.id)?, true)?.winner(first.opponent())
                    == student
            }
            false => rated.wins,
        };
        winning.extend(wins.then_some(rated.id));
    }
    let stuck = format!("{} has no move, and so has won already.", colour(student));
    Ok(if winning.is_empty() { Solution::Impossible(stuck) } else { Solution::Moves(winning) })
}
