//! Answers as a person at a terminal wants them.

use hackenbid_core::{BidRange, Player, Position};
use hackenbid_query::ops::{
    self, BidsAnswer, Comparison, Derived, MeasuredValue, MovesAnswer, Query, Reply,
};
use hackenbid_query::structure::Question;
use hackenbid_query::{Refusal, words};

/// Characters shown on each side of a fault.
const CONTEXT: usize = 36;

/// Prints a note on how some text was read. It goes to standard error, apart from the answer.
pub fn tell(note: Option<String>) {
    if let Some(note) = note {
        eprintln!("note: {note}");
    }
}

pub fn describe(reply: &Reply, query: &Query) -> Vec<String> {
    let name = |value: &Option<String>| value.clone().unwrap_or("(too large to print)".into());
    let winner = |outcome| <[String; 2]>::from(words::outcome(outcome)).concat();
    match (reply, query) {
        (Reply::Derive(Derived::Value { value, .. }), _) => vec![name(value)],
        (Reply::Derive(Derived::Winner { outcome }), _) => {
            vec![outcome.to_string(), winner(*outcome)]
        }
        (Reply::Derive(Derived::Uptimal { uptimal, .. }), _) => {
            vec![uptimal.clone().unwrap_or("It has no uptimal expansion.".into())]
        }
        (Reply::Derive(Derived::Incentives { left, right }), _) => {
            by_player([left, right].map(|gains| gains.iter().map(name).collect()))
        }
        (Reply::Derive(Derived::Thermograph { left_wall, right_wall, .. }), _) => {
            let corner = |(tax, stop): &(String, String)| format!("{stop} at a tax of {tax}");
            by_player([left_wall, right_wall].map(|wall| wall.iter().map(corner).collect()))
        }
        (Reply::Value(answer), _) => {
            let MeasuredValue { left_stop, right_stop, mean, temperature, .. } = answer;
            let heat = (left_stop != right_stop).then(|| {
                format!(
                    "Stops {left_stop} and {right_stop}; mean {mean}; temperature {temperature}."
                )
            });
            [name(&answer.value), winner(answer.outcome)].into_iter().chain(heat).collect()
        }
        (Reply::Moves(answer), _) => move_list(answer),
        (Reply::Heaps(answer), _) => {
            let values: Vec<_> = answer.grundy.iter().map(u32::to_string).collect();
            vec![values.join(" "), words::period(answer)]
        }
        (&Reply::Bidding(ops::BiddingAnswer { thresholds, .. }), _) => {
            thresholds.tuple().into_iter().chain([words::thresholds(thresholds)]).collect()
        }
        (Reply::Bids(answer), Query::Bids(asked)) => {
            bid_table(answer, words::read_player(&asked.marker))
        }
        (Reply::Compare(answer), _) => comparison(answer),
        (Reply::Construct(answer), _) => vec![answer.position.clone()],
        (Reply::Structure(answer), _) => Question::ALL
            .map(|question| {
                let (short, reason) = question.verdict(answer);
                format!("{} {short}. {reason}", question.text())
            })
            .into(),
        _ => unreachable!("the labs have commands and reports of their own"),
    }
}

fn by_player(lists: [Vec<String>; 2]) -> Vec<String> {
    let line = |(player, list): (Player, Vec<String>)| {
        format!(
            "{}: {}",
            words::colour(player),
            if list.is_empty() { "none".into() } else { list.join("; ") }
        )
    };
    Player::BOTH.into_iter().zip(lists).map(line).collect()
}

fn move_list(answer: &MovesAnswer) -> Vec<String> {
    let mut lines = Vec::new();
    for (name, moves, count) in
        [("Blue", &answer.left, answer.left_count), ("Red", &answer.right, answer.right_count)]
    {
        let is_cut = (moves.len() as u64) < count;
        let note = if is_cut { ", of which only winning ones are listed" } else { "" };
        lines.push(format!("{name}’s moves: {}{note}", words::grouped(count)));
        for entry in moves {
            lines.push(format!("  {} {}", if entry.wins { "wins " } else { "loses" }, entry.to));
        }
    }
    lines
}

fn bid_table(answer: &BidsAnswer, marker: Option<Player>) -> Vec<String> {
    let labels = |count: usize, player: Player| -> Vec<String> {
        let amounts = if marker == Some(player) { count / 2 } else { count };
        (0..count)
            .map(|index| format!("{}{}", index % amounts, if index < amounts { "" } else { "◆" }))
            .collect()
    };
    let (rows, columns) =
        (labels(answer.table.len(), Player::Left), labels(answer.table[0].len(), Player::Right));
    let width =
        rows.iter().chain(&columns).map(|label| label.chars().count() + 1).max().unwrap_or(0);
    let line = |label: &str, cells: Vec<String>| {
        [label.to_owned()].into_iter().chain(cells).map(|cell| format!("{cell:>width$}")).collect()
    };

    let winner = answer.winner;
    let safe: Vec<BidRange> = answer.safe_bids.of(winner).iter().map(BidRange::from).collect();
    let title = "Blue’s bids (rows) against Red’s (columns); ◆ adds the marker.";
    let mut lines = vec![title.to_owned(), line("", columns)];
    for (label, row) in rows.iter().zip(&answer.table) {
        lines.push(line(label, row.chars().map(String::from).collect()));
    }
    lines.push(format!("{} wins by bidding {}.", words::colour(winner), words::bid_ranges(&safe)));
    lines
}

fn comparison(answer: &Comparison) -> Vec<String> {
    let mut lines = vec![answer.relation.clone()];
    lines.extend(answer.test.as_deref().map(|test| {
        format!("A published test gives G {test} H: in G - H, {}.", words::test_reason(test))
    }));
    for (sign, holds, witness, cell, loses, wins) in [
        (">=", answer.at_least, &answer.not_at_least, answer.not_at_least_cell, "G + X", "H + X"),
        ("<=", answer.at_most, &answer.not_at_most, answer.not_at_most_cell, "H + X", "G + X"),
    ] {
        lines.extend(match (witness.as_ref().zip(cell), holds) {
            (Some((x, cell)), _) => Some(format!(
                "G {sign} H fails for X = {x}. {}",
                words::witness_cell(cell, loses, wins)
            )),
            (None, Some(_)) => Some(format!("G {sign} H holds.")),
            (None, None) => (answer.relation == "undecided")
                .then(|| format!("G {sign} H is past the work limit.")),
        });
    }
    lines
}

/// The message, over the text that is at fault with a mark under the place.
pub fn refusal(error: &Refusal, query: &Query) -> String {
    if let Some(proved) = error.proved {
        let cells = proved.tuple().map(|tuple| format!(" {tuple}")).unwrap_or_default();
        return format!("{}\nProved so far:{cells}\n{}", error.message, words::bounds(proved));
    }
    let Some(at) = error.at else { return error.message.clone() };
    let is_readable = |position: &str| position.parse::<Position>().is_ok();
    let typed = match query {
        Query::Compare(asked) if is_readable(&asked.position) => &asked.other,
        Query::Derive(asked) if !is_readable(&asked.position) => &asked.position,
        Query::Construct(asked) => &asked.outcome,
        Query::Heaps(asked) => &asked.rule,
        Query::Value(ops::Value { position })
        | Query::Compare(ops::Compare { position, .. })
        | Query::Moves(ops::Moves { position })
        | Query::Bidding(ops::Bidding { position, .. })
        | Query::Bids(ops::Bids { position, .. })
        | Query::Structure(ops::Structure { position, .. }) => position,
        _ => return error.message.clone(),
    };
    pointing(&error.message, typed, at)
}

pub fn pointing(message: &str, typed: &str, at: usize) -> String {
    let start = at.saturating_sub(CONTEXT);
    let visible = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let excerpt: String =
        typed.chars().skip(start).take(at - start + CONTEXT).map(visible).collect();
    format!("{message}\n  {excerpt}\n  {}^", " ".repeat(at - start))
}
