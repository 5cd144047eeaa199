//! Moves and attempts, as a person would say them.

use hackenbid_core::{Move, Player, Position};
use hackenbid_lessons::{Item, ItemKind, Kind, Task};
use hackenbid_query::symbols;
use hackenbid_query::words::{self, named};

use super::attempt::OUTCOMES;
use crate::play::move_in_words;

const LONGEST_POSITION: usize = 40;

pub fn move_and_result(task: &Task, chosen: &Move) -> Option<String> {
    let position: Position = task.setup.position.parse().ok()?;
    let (left, words) =
        (symbols::in_line(&position.play(chosen).ok()?), move_in_words(&position, chosen));
    Some(if left.chars().count() <= LONGEST_POSITION {
        format!("{words}, leaving {left}")
    } else {
        words
    })
}

/// A tuple in the players' initials, with its two rows apart.
fn rows(tuple: &str) -> Option<String> {
    let (with, without) = tuple.split_at_checked(tuple.len() / 2)?;
    let initial = |letter| {
        Player::BOTH.into_iter().find(|player| player.letter() == letter).map(words::initial)
    };
    let [with, without] =
        [with, without].map(|row| row.chars().filter_map(initial).collect::<String>());
    tuple.chars().all(|letter| "LR".contains(letter)).then(|| format!("{with} {without}"))
}

pub fn attempt_in_words(task: &Task, attempt: &str) -> String {
    let you = words::colour(task.setup.player());
    let words = match task.kind {
        Kind::Winner => {
            OUTCOMES.iter().find(|outcome| outcome.0 == attempt).map(|outcome| named(outcome.1))
        }
        Kind::Move => attempt
            .parse()
            .ok()
            .and_then(|chosen| move_and_result(task, &chosen))
            .map(|words| format!("{you} {words}")),
        Kind::Bid => words::read_bid_id(attempt).map(|bid| format!("A bid of {}", words::bid(bid))),
        Kind::Strip => rows(attempt),
        Kind::Beat => Some(match attempt.split(',').count() {
            1 => "A game of one move".to_owned(),
            moves => format!("A game of {moves} moves"),
        }),
        Kind::Value => Some(symbols::text_in_line(attempt)),
        Kind::Build => None,
    };
    words.unwrap_or(attempt.to_owned())
}

/// An answer to a worksheet's question, once that has been set.
pub fn answer_in_words(item: &Item, answer: &str) -> String {
    let option =
        || Some(item.options().get(answer.parse::<usize>().ok()?.checked_sub(1)?)?.to_string());
    match (item.task(), item.kind()) {
        (Ok(Some(task)), _) => attempt_in_words(&task, answer),
        (_, Some(ItemKind::MultipleChoice)) => option().unwrap_or(answer.to_owned()),
        _ => answer.to_owned(),
    }
}
