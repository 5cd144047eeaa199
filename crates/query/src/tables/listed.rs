//! The families that are listed game by game.

use std::collections::HashSet;
use std::sync::Arc;

use hackenbid_core::rulesets::{Board, Cell, Domineering};
use hackenbid_core::{Game, Position};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use super::list;
use crate::{Refusal, words};

const LAST_SAMPLED_DAY: u32 = 6;
/// The most options for each player in a sampled game.
const MOST_OPTIONS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Listed {
    /// Every row of Toppling Dominoes up to a length.
    Rows {
        length: u32,
        has_green: bool,
    },
    /// Every Hackenbush stalk up to a length.
    Stalks {
        length: u32,
        has_green: bool,
    },
    /// Every Domineering board of a size such as `3x3`, with any cells filled.
    Boards(String),
    /// Every tree born by a day.
    Day(u32),
    /// Links hold seeds, so a seed must keep its sample.
    Sample {
        day: u32,
        count: usize,
        seed: u64,
    },
    /// A list as a person pastes or saves it.
    Pasted(String),
    Positions(Vec<String>),
}

impl Listed {
    /// The games as text, which takes far less memory than positions do. More than `most` are refused.
    /// `tell` is given any note on how a text was read.
    pub fn games(
        &self,
        most: usize,
        tell: &mut dyn FnMut(String),
    ) -> Result<Vec<Arc<str>>, Refusal> {
        let check = |count: Option<usize>| {
            let message = format!("The limit here is {} games.", words::grouped(most as u64));
            count.filter(|&count| count <= most).ok_or_else(|| Refusal::limit(message))
        };
        let rows = |ruleset, length, has_green| {
            let colours = if has_green { "LRE" } else { "LR" };
            let add = |count: usize, length| count.checked_add(colours.len().checked_pow(length)?);
            check((1..=length).try_fold(0, add)).map(|_| all_rows(ruleset, colours, length))
        };
        match self {
            Self::Rows { length, has_green } => rows("toppling", *length, *has_green),
            Self::Stalks { length, has_green } => rows("hackenbush", *length, *has_green),
            Self::Boards(size) => {
                let (rows, columns) = board_size(size)?;
                let filling = |bits: usize| {
                    let is_filled =
                        |cell: Cell| bits >> (cell.row * columns + cell.column) & 1 == 1;
                    Ok(text(&Game::from(Domineering::new(rows, columns, is_filled)?).into()))
                };
                (0..check(2usize.checked_pow((rows * columns) as u32))?).map(filling).collect()
            }
            Self::Day(day @ 0..=2) => {
                let games = born_by(*day);
                check(Some(games.len())).map(|_| games.iter().map(text).collect())
            }
            Self::Day(_) => {
                Err(Refusal::limit("After day 2 there are too many trees to list. Take a sample."))
            }
            Self::Sample { day, count, seed } => sample(*day, check(Some(*count))?, *seed),
            Self::Pasted(text) => list::read(text, most, tell),
            Self::Positions(texts) => {
                check(Some(texts.len()))?;
                let read = |(text, number): (&String, usize)| {
                    list::read_one(text, &format!("position {number}"), tell)
                };
                texts.iter().zip(1..).map(read).collect()
            }
        }
    }
}

fn text(game: &Position) -> Arc<str> {
    game.to_string().into()
}

fn all_rows(ruleset: &str, colours: &str, longest: u32) -> Vec<Arc<str>> {
    let (mut all, mut last) = (Vec::new(), vec![String::new()]);
    for _ in 0..longest {
        last = last
            .iter()
            .flat_map(|word| colours.chars().map(move |colour| format!("{word}{colour}")))
            .collect();
        all.extend(last.iter().map(|word| format!("{ruleset}({word})").into()));
    }
    all
}

fn board_size(size: &str) -> Result<(usize, usize), Refusal> {
    let empty = format!("domineering({size})").parse::<Position>();
    match empty.as_ref().map(|empty| empty.terms()[0].game()) {
        Ok(Game::Board(Board::Domineering(grid))) => Ok((grid.rows(), grid.columns())),
        Err(error) if error.kind() == hackenbid_core::ErrorKind::Limit => {
            Err(Refusal::limit(error.to_string()))
        }
        _ => Err(Refusal::invalid("Give the boards’ size as rows and columns, such as 3x3.")),
    }
}

fn born_by(day: u32) -> Vec<Position> {
    let older = day.checked_sub(1).map(born_by).unwrap_or_default();
    let subset = |bits: usize| {
        let chosen = (0..older.len()).filter(|index| bits >> index & 1 == 1);
        chosen.map(|index| older[index].clone()).collect()
    };
    let subsets = || 0..1usize << older.len();
    subsets()
        .flat_map(|right| {
            subsets().map(move |left| Position::from_options(subset(left), subset(right)))
        })
        .collect()
}

fn sample(day: u32, count: usize, seed: u64) -> Result<Vec<Arc<str>>, Refusal> {
    if !(3..=LAST_SAMPLED_DAY).contains(&day) {
        return Err(Refusal::invalid(format!(
            "Samples are of days 3 to {LAST_SAMPLED_DAY}. Earlier days are listed in full."
        )));
    }
    let (day_two, mut random) = (born_by(2), ChaCha8Rng::seed_from_u64(seed));
    let (mut seen, mut trees, mut bytes) = (HashSet::new(), Vec::new(), 0);
    while trees.len() < count {
        let tree = text(&random_tree(day, &day_two, &mut random));
        if seen.insert(tree.clone()) {
            bytes += tree.len();
            if bytes > list::MOST_BYTES {
                return Err(Refusal::limit("The limit for a sample is 256 MB of text."));
            }
            trees.push(tree);
        }
    }
    Ok(trees)
}

fn random_tree(day: u32, day_two: &[Position], random: &mut ChaCha8Rng) -> Position {
    if day == 2 {
        return day_two[random.next_u32() as usize % day_two.len()].clone();
    }
    let mut side = || {
        let mut options: Vec<_> = (0..random.next_u32() % (MOST_OPTIONS + 1))
            .map(|_| random_tree(day - 1, day_two, random))
            .collect();
        // In order and without repeats, so that different texts are different trees.
        options.sort_by_cached_key(Position::to_string);
        options.dedup();
        options
    };
    Position::from_options(side(), side())
}
