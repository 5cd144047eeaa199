//! Marking. An attempt claims that some player wins some game; if it is wrong, the refutation is that
//! game, with the student on that side and the computer on the other.

use std::mem::discriminant;

use hackenbid_core::rulesets::Board;
use hackenbid_core::{
    Bid, Engine, Game, Halt, Move, Outcome, Partition, Player, Position, Prospects, TieRule,
};
use hackenbid_query::words::{self, colour};
use hackenbid_query::{Answered, Bids, Request, Search, Step, Unanswered, symbols};
use serde::{Deserialize, Serialize};

use crate::{Kind, Setup, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub is_right: bool,
    pub reason: String,
    /// A game that the student would win if the attempt were right, and cannot.
    pub refutation: Option<Setup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkRequest {
    pub task: Task,
    pub attempt: String,
}

impl Request for MarkRequest {
    type Answer = Verdict;

    fn search(&self) -> Search {
        self.task.search()
    }

    fn answer(&self, engine: &mut Engine) -> Answered<Self> {
        mark(engine, &self.task, &self.attempt)
    }
}

type Marked = Result<Verdict, Unanswered>;

fn right(reason: impl Into<String>) -> Marked {
    Ok(Verdict { is_right: true, reason: reason.into(), refutation: None })
}

fn wrong(reason: String, student: Player, setup: Setup) -> Marked {
    let refutation = Some(Setup { student: Some(student), ..setup });
    Ok(Verdict { is_right: false, reason, refutation })
}

/// Refuses an attempt that cannot be read, or that answers another question.
pub fn mark(engine: &mut Engine, task: &Task, attempt: &str) -> Marked {
    let (setup, position) = (&task.setup, task.position()?);
    match task.kind {
        Kind::Winner => match read_outcome(attempt) {
            Some(claim) => has_outcome(engine, &position, setup.is_misere, claim),
            None => Err(Unanswered::invalid("An outcome is L, R, P or N.")),
        },
        Kind::Value => {
            let claim = read_value(attempt).map_err(Unanswered::invalid)?;
            if repeats(engine, &position, &claim)? {
                let reason =
                    "That only repeats the question. Give its value in the simplest form.".into();
                return Ok(Verdict { is_right: false, reason, refutation: None });
            }
            let mut verdict = has_value(engine, &position, &claim)?;
            let whole = claim.to_string().parse::<u8>().ok();
            let starred = whole.and_then(|size| format!("*{size}").parse::<Position>().ok());
            if let Some(starred) = starred.filter(|_| !verdict.is_right)
                && has_value(engine, &position, &starred)?.is_right
            {
                let reason = format!(
                    "Nearly. A plain {claim} counts spare moves for Blue. A nimber has a star: *{claim}."
                );
                verdict = Verdict { is_right: false, reason, refutation: None };
            }
            Ok(verdict)
        }
        Kind::Build => build(engine, &position, &attempt.parse()?, &task.target),
        Kind::Move | Kind::Beat => line(engine, task, position, attempt),
        Kind::Bid | Kind::Strip => {
            let Some(held) = setup.held else {
                return Err(Unanswered::invalid("This needs a total budget."));
            };
            let prospects = engine.prospects(&position, held.total())?;
            (if task.kind == Kind::Bid { bid } else { strip })(&prospects, setup, held, attempt)
        }
    }
}

/// An attempt at a value. A board is refused, or the question's own board would be a right answer.
pub fn read_value(attempt: &str) -> Result<Position, String> {
    // The notation's own messages are about boards and sums, which would mislead here.
    let explain = |error: hackenbid_core::Error| {
        let text = attempt.trim();
        if text.chars().all(|symbol| symbol.is_alphabetic() || symbol == ' ') && !text.is_empty() {
            "That is not a value. Give one such as 3/4, *2, ^ or {1|0}.".to_owned()
        } else if text.contains(',') && text.replacen(',', ".", 1).parse::<f64>().is_ok() {
            "Write a decimal with a point, as in 0.5.".to_owned()
        } else {
            error.to_string()
        }
    };
    let claim: Position = attempt.parse().map_err(explain)?;
    match has_board(&claim) {
        true => Err("That is a board. Give a value, such as 3/4, *2, ^ or {1|0}.".to_owned()),
        false => Ok(claim),
    }
}

/// Whether the claim holds every term of the question, in any order, though the question could be
/// written more simply.
fn repeats(engine: &mut Engine, question: &Position, claim: &Position) -> Result<bool, Halt> {
    let symbols = |text: String| {
        let mut symbols: Vec<_> = text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        symbols.sort_unstable();
        symbols
    };
    let terms = |position: &Position| -> Vec<_> {
        let each = position.terms().iter().map(|term| Position::from_iter([term.clone()]));
        each.map(|term| symbols(term.to_string())).collect()
    };
    let mut claimed = terms(claim);
    let mut is_claimed = |term| {
        claimed.iter().position(|other| *other == term).map(|at| claimed.swap_remove(at)).is_some()
    };
    if !terms(question).into_iter().all(&mut is_claimed) {
        return Ok(false);
    }
    let simplest = engine.evaluate(question)?.name;
    Ok(simplest.is_some_and(|name| symbols(name).len() < symbols(claim.to_string()).len()))
}

pub(crate) fn read_outcome(letter: &str) -> Option<Outcome> {
    [Outcome::Left, Outcome::Right, Outcome::Previous, Outcome::Next]
        .into_iter()
        .find(|outcome| outcome.to_string() == letter)
}

fn has_board(position: &Position) -> bool {
    position.terms().iter().any(|term| match term.game() {
        Game::Board(_) | Game::Call(_) => true,
        game @ Game::Braces(_) => Player::BOTH.into_iter().any(|player| {
            let places = game.places(player, usize::MAX).unwrap_or_default();
            let mut options = places.iter().filter_map(|place| game.option(player, place).ok()?);
            options.any(|option| has_board(&option))
        }),
        _ => false,
    })
}

pub(crate) fn outcome(
    engine: &mut Engine,
    position: &Position,
    is_misere: bool,
) -> Result<Outcome, Halt> {
    if is_misere { engine.misere_outcome(position) } else { engine.outcome(position) }
}

/// A starter for whom the claim names the wrong winner.
fn mistaken_starter(claim: Outcome, truth: Outcome) -> Option<Player> {
    Player::BOTH.into_iter().find(|&first| claim.winner(first) != truth.winner(first))
}

fn has_outcome(engine: &mut Engine, game: &Position, is_misere: bool, claim: Outcome) -> Marked {
    let Some(first) = mistaken_starter(claim, outcome(engine, game, is_misere)?) else {
        let (claim, rest) = words::outcome(claim);
        return right(format!("{claim}{rest}"));
    };
    let student = claim.winner(first);
    let reason =
        format!("Then {} would win here when {} starts. Try it.", colour(student), colour(first));
    wrong(reason, student, Setup { is_misere, first, ..Setup::new(game) })
}

/// G = H exactly when the second player wins G − H.
fn has_value(engine: &mut Engine, game: &Position, claim: &Position) -> Marked {
    let is_zero = claim.to_string() == "0";
    let difference = if is_zero { game.clone() } else { game.plus(&claim.negative()) };
    let (truth, claim) = (engine.outcome(&difference)?, symbols::in_line(claim));
    let Some(first) = mistaken_starter(Outcome::Previous, truth) else {
        return right(format!("In any sum, the position plays just like {claim}."));
    };
    let test = match is_zero {
        true => "the second player would win it".to_owned(),
        false => format!(
            "the opposite of {claim} would cancel it, and the second player would win the two together"
        ),
    };
    let stands = match truth {
        Outcome::Left => format!("The position is better for Blue than {claim}."),
        Outcome::Right => format!("The position is better for Red than {claim}."),
        _ => format!("The position is not worth {claim}."),
    };
    let reason = format!("{stands} If it were equal, {test}. Try it: you move second.");
    wrong(reason, first.opponent(), Setup { first, ..Setup::new(difference) })
}

fn build(engine: &mut Engine, start: &Position, built: &Position, target: &str) -> Marked {
    let ruleset = |game: Game| match game {
        Game::Board(Board::GridBoard(board)) => {
            Some((None, board.picture_rules().unwrap_or(board.name()).to_owned()))
        }
        Game::Board(Board::Colouring(graph)) => Some((None, format!("graph {}", graph.is_snort()))),
        Game::Board(board) => Some((Some(discriminant(&board)), String::new())),
        // A game with other numbers has the same definitions.
        Game::Call(call) => Some((None, call.source()?.rsplit_once('\n')?.0.to_owned())),
        _ => None,
    };
    let allowed: Vec<_> = start.terms().iter().filter_map(|term| ruleset(term.game())).collect();
    let is_allowed = |game| ruleset(game).is_some_and(|kind| allowed.contains(&kind));
    if built.terms().is_empty() || !built.terms().iter().all(|term| is_allowed(term.game())) {
        return Err(Unanswered::invalid(format!(
            "Build it in the same game as {start}, with no written values."
        )));
    }
    match read_outcome(target) {
        Some(claim) => has_outcome(engine, built, false, claim),
        None => has_value(engine, built, &target.parse()?),
    }
}

/// One move, or a whole game. Against perfect play the first slip is the one that loses.
fn line(engine: &mut Engine, task: &Task, mut position: Position, attempt: &str) -> Marked {
    let (setup, student) = (&task.setup, task.setup.player());
    let (mut mover, mut opening) = (setup.first, Vec::new());
    for id in attempt.split(',').filter(|id| !id.is_empty()) {
        let chosen: Move = id.parse()?;
        if chosen.player() != mover {
            return Err(Unanswered::invalid(format!("It is {}’s turn.", colour(mover))));
        }
        position = position.play(&chosen)?;
        opening.push(Step::Move(chosen));
        mover = mover.opponent();
        if mover == student {
            continue;
        }
        if outcome(engine, &position, setup.is_misere)?.winner(mover) == mover {
            let slip = match task.kind {
                Kind::Move => "That move".to_owned(),
                _ => format!("Your move number {}", opening.len().div_ceil(2)),
            };
            let reason =
                format!("{slip} lets {} win. Here is how: play on and see.", colour(mover));
            return wrong(reason, student, Setup { opening, ..setup.clone() });
        }
        if task.kind == Kind::Move {
            return right(format!("{} has no good reply.", colour(mover)));
        }
    }
    let is_over = engine.moves(&position, mover)?.count == 0;
    match is_over && (mover == student) == setup.is_misere {
        true => right("Every move of yours kept the win."),
        false => Err(Unanswered::invalid("The game has not been won yet.")),
    }
}

fn bid(prospects: &Prospects, setup: &Setup, held: Partition, attempt: &str) -> Marked {
    let (student, other) = (setup.player(), setup.player().opponent());
    let Some(own) = words::read_bid_id(attempt) else {
        return Err(Unanswered::invalid("A bid is a whole number of chips."));
    };
    // More chips never hurt, so the best reply is the cheapest that loses, ties or wins the auction.
    let amounts = [0, own.chips, own.chips.saturating_add(1)];
    let legal = held.bids(other, TieRule::Standard);
    let replies = amounts
        .into_iter()
        .flat_map(|chips| [false, true].map(|with_marker| Bid { chips, with_marker }))
        .filter(|&reply| legal.iter().any(|range| range.contains(reply)));
    for reply in replies {
        let pair = student.pick([own, reply], [reply, own]);
        if prospects.winner(held, pair[0], pair[1])? == other {
            let reason = format!(
                "{} answers {} with a bid of {}, and wins. Play on and see.",
                colour(other),
                words::bid(own),
                words::bid(reply)
            );
            let opening = vec![Step::Bids(Bids(pair[0], pair[1]))];
            return wrong(reason, student, Setup { opening, ..setup.clone() });
        }
    }
    right(format!("Bidding {} wins, whatever {} bids.", words::bid(own), colour(other)))
}

fn strip(prospects: &Prospects, setup: &Setup, held: Partition, attempt: &str) -> Marked {
    let (truth, total) = (prospects.thresholds(), held.total().tabulated()?);
    let cells = 2 * (total.chips() as usize + 1);
    if attempt.len() != cells || !attempt.chars().all(|letter| "LR".contains(letter)) {
        return Err(Unanswered::invalid(format!("The strip has {cells} cells, each L or R.")));
    }
    let splits = Player::BOTH
        .into_iter()
        .flat_map(|marker| (0..=total.chips()).rev().map(move |chips| (chips, marker)));
    let mistaken = splits
        .zip(attempt.chars())
        .find(|&((chips, marker), letter)| truth.winner(chips, marker).letter() != letter);
    let Some(((chips, marker), _)) = mistaken else { return right(words::thresholds(truth)) };
    let student = truth.winner(chips, marker).opponent();
    let reason = format!(
        "You say that {} wins when Blue has {} and {} has the marker. Try it.",
        colour(student),
        words::chips(chips),
        colour(marker)
    );
    let held = Some(Partition::new(total, chips, marker)?);
    wrong(reason, student, Setup { held, ..setup.clone() })
}
