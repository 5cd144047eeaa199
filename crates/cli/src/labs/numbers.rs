//! The tsunami and the surreal numbers, for a person at a terminal.

use hackenbid_query::labs::surreal::{BirthdaysAnswer, CalculatorAnswer, Expansion, StalkAnswer};
use hackenbid_query::labs::tsunami::TsunamiAnswer;

use super::{listed, row, table};

pub fn tsunami(answer: &TsunamiAnswer) -> Vec<String> {
    let mut lines = vec![
        format!(
            "Until the crash, stake these parts of the balance: {}.",
            listed(&answer.best_stakes)
        ),
        format!("After it, stake everything. That secures {}.", answer.secures),
    ];
    if !answer.played.is_empty() {
        let rounds = answer.played.iter().zip(1..).map(|(round, number)| {
            let market = if round.is_crash { "crashes" } else { "rises" };
            row([&number, &round.stake, &market, &round.balance, &round.secures])
        });
        let heading = row([&"round", &"stake", &"market", &"balance", &"secures"]);
        lines.extend(table([heading].into_iter().chain(rounds)));
        lines.extend(
            answer.next_stake.iter().map(|stake| format!("The best stake now is {stake}.")),
        );
    }
    lines
}

pub fn birthdays(answer: &BirthdaysAnswer) -> Vec<String> {
    answer
        .days
        .iter()
        .enumerate()
        .map(|(day, born)| format!("Day {day}: {}", listed(born)))
        .collect()
}

fn expansion(Expansion { start, repeat }: &Expansion) -> String {
    match (start.len(), repeat.is_empty()) {
        (0, true) => "Its stalk is empty. It is born on day 0.".into(),
        (day, true) => format!("Its stalk is {start}. It is born on day {day}."),
        (_, false) => {
            format!("Its stalk is {start}, and then {repeat} for ever. It is born on day w.")
        }
    }
}

pub fn stalk(answer: &StalkAnswer) -> Vec<String> {
    let edges = answer.edges.chars().zip(&answer.values).map(|(edge, value)| row([&edge, value]));
    table(edges).into_iter().chain(answer.expansion.iter().map(expansion)).collect()
}

pub fn calculator(answer: &CalculatorAnswer) -> Vec<String> {
    match answer.relation.as_ref().zip(answer.other.as_ref()) {
        Some((relation, other)) => vec![format!("{} {relation} {other}", answer.normal_form)],
        None => [answer.normal_form.clone()]
            .into_iter()
            .chain(answer.expansion.iter().map(expansion))
            .collect(),
    }
}
