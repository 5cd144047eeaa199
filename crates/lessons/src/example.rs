//! Finding a board that answers a build question, for its key.

use fastrand::Rng;
use hackenbid_core::{Engine, Position, Relation};
use hackenbid_query::Unanswered;

use crate::limits::drawable;
use crate::{Task, Topic, mark};

const TALLEST_STALK: usize = 40;
const LARGEST_HEAP: u32 = 32;
const MOST_ROWS: usize = 400;
const MOST_DRAWS: usize = 300;
/// The games that are played on a row of any length, and their letters.
const ROWS: [(&str, &str); 6] = [
    ("hackenbush", "LRE"),
    ("toppling", "LR"),
    ("clobber", "xo"),
    ("toads", "TF."),
    ("push", "LR."),
    ("shove", "LR."),
];

/// The author's example if it is right, or else the first right one among some small boards.
pub(crate) fn find(engine: &mut Engine, task: &Task) -> Result<Option<String>, Unanswered> {
    let start = task.position()?.terms().iter().take(1).cloned().collect::<Position>().to_string();
    let name = start.split('(').next().unwrap_or_default();
    let stalk = if name == "hackenbush" { stalk(engine, &task.target)? } else { None };
    let known = [task.example.clone()].into_iter().chain(stalk);
    for board in known.chain(rows(name)).chain(heaps(&start, name)).chain(draws(name)) {
        match drawable(&board).map(|_| mark(engine, task, &board)) {
            Ok(Ok(verdict)) if verdict.is_right => return Ok(Some(board)),
            Ok(Err(Unanswered::Paused)) => return Err(Unanswered::Paused),
            _ => {}
        }
    }
    Ok(None)
}

/// The stalk for a number: each edge has the colour that takes the value towards it.
fn stalk(engine: &mut Engine, target: &str) -> Result<Option<String>, Unanswered> {
    let Ok(target) = target.parse::<Position>() else { return Ok(None) };
    let (mut edges, mut board) = (String::new(), "0".to_owned());
    while edges.len() < TALLEST_STALK {
        match engine.compare(&board.parse()?, &target)? {
            Relation::Less => edges.push('L'),
            Relation::Greater => edges.push('R'),
            _ => return Ok(Some(board)),
        }
        board = format!("hackenbush({edges})");
    }
    Ok(None)
}

/// The shortest first.
fn rows(name: &str) -> impl Iterator<Item = String> {
    let letters = ROWS.into_iter().filter(move |row| row.0 == name).map(|row| row.1.as_bytes());
    letters.flat_map(move |letters| {
        (1..=MOST_ROWS).map(move |mut number| {
            let mut row = String::new();
            while number > 0 {
                row.push(letters[(number - 1) % letters.len()].into());
                number = (number - 1) / letters.len();
            }
            format!("{name}({row})")
        })
    })
}

/// The board alone with each size of heap, and then with each size in place of its last.
fn heaps(start: &str, name: &str) -> impl Iterator<Item = String> {
    let front = start.trim_end_matches(')').trim_end_matches(|last: char| last.is_ascii_digit());
    let is_counted = front.len() + 1 < start.len() && front.ends_with([' ', '(', ',']);
    let fronts = is_counted.then(|| [format!("{name}("), front.to_owned()]).into_iter().flatten();
    fronts.flat_map(|front| (1..=LARGEST_HEAP).map(move |size| format!("{front}{size})")))
}

fn draws(name: &str) -> impl Iterator<Item = String> {
    let (topic, mut rng) = (Topic::named(name), Rng::with_seed(0));
    (0..MOST_DRAWS).filter_map(move |_| Some(topic?.draw(&mut rng)))
}
