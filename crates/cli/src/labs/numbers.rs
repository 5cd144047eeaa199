//! The tsunami and the surreal numbers, for a person at a terminal.

use hackenbid_labs::Rational;
use hackenbid_labs::surreal::{SignExpansion, Stalk, Surreal, letters};
use hackenbid_labs::tsunami::Tsunami;

use super::{listed, row, table};

pub fn tsunami(game: Tsunami) -> Vec<String> {
    let stakes = listed(&game.best_stakes);
    let mut lines = vec![
        format!("Until the crash, stake these parts of the balance: {stakes}."),
        format!("After it, stake everything. That secures {}.", game.secures),
    ];
    if !game.played.is_empty() {
        let rounds = game.played.iter().zip(1..).map(|(round, number)| {
            let market = if round.is_crash { "crashes" } else { "rises" };
            row([&number, &round.stake, &market, &round.balance, &round.secures])
        });
        let heading = row([&"round", &"stake", &"market", &"balance", &"secures"]);
        lines.extend(table([heading].into_iter().chain(rounds)));
        lines.extend(game.next_stake.iter().map(|stake| format!("The best stake now is {stake}.")));
    }
    lines
}

pub fn birthdays(days: Vec<Vec<Rational>>) -> Vec<String> {
    days.iter().enumerate().map(|(day, born)| format!("Day {day}: {}", listed(born))).collect()
}

fn expansion(signs: SignExpansion) -> String {
    let (start, repeat) = (letters(&signs.start), letters(&signs.repeat));
    match (start.len(), repeat.is_empty()) {
        (0, true) => "Its stalk is empty. It is born on day 0.".into(),
        (day, true) => format!("Its stalk is {start}. It is born on day {day}."),
        (_, false) => {
            format!("Its stalk is {start}, and then {repeat} for ever. It is born on day w.")
        }
    }
}

pub fn stalk(stalk: Stalk) -> Vec<String> {
    let edges =
        stalk.edges.iter().zip(&stalk.values).map(|(edge, value)| row([&edge.letter(), value]));
    let runs =
        stalk.runs.iter().map(|run| row([&letters(run.signs()), &format!("× {}", run.length())]));
    table(edges.chain(runs)).into_iter().chain(stalk.expansion.map(expansion)).collect()
}

pub fn calculator((number, other): (Surreal, Option<Surreal>)) -> Vec<String> {
    match other {
        Some(other) => vec![format!("{number} {} {other}", number.relation(&other))],
        None => {
            [number.to_string()].into_iter().chain(number.sign_expansion().map(expansion)).collect()
        }
    }
}
