//! Which rows a table shows, and in what order.

use hackenbid_core::Position;
use hackenbid_query::tables::Cell;
use hackenbid_query::words;

use super::entries::{Fact, winner_name};
use super::snapshot::Snapshot;
use crate::state::tabulation::{Show, Sort};

const SIGNS: [&str; 9] = [">=", "<=", "!=", ">", "<", "=", "≥", "≤", "≠"];

enum Filter {
    Number(&'static str, f64),
    /// As it was typed, and as a position prints it.
    Text(String, Option<String>),
}

impl Filter {
    fn read(text: &str) -> Result<Option<Self>, &'static str> {
        let text = text.trim();
        let Some((sign, rest)) =
            SIGNS.iter().find_map(|&sign| Some((sign, text.strip_prefix(sign)?)))
        else {
            let printed = text.parse::<Position>().ok().map(|position| position.to_string());
            return Ok((!text.is_empty()).then(|| Self::Text(text.to_owned(), printed)));
        };
        let number = rest.parse::<hackenbid_core::Dyadic>().map(|number| number.to_f64());
        number
            .map(|number| Some(Self::Number(sign, number)))
            .map_err(|_| "After the sign, write a number such as 2 or -1/2.")
    }

    fn keeps(&self, cell: &Cell, parts: &[Show]) -> bool {
        let mut facts = parts.iter().filter_map(|&part| Fact::of(cell, part));
        match self {
            Self::Number(sign, bound) => {
                let order = Fact::of(cell, parts[0])
                    .and_then(Fact::number)
                    .and_then(|number| number.partial_cmp(bound));
                order.is_some_and(|order| {
                    words::satisfies(["<", "=", ">"][(order as i8 + 1) as usize], sign)
                })
            }
            Self::Text(typed, printed) => {
                let is_fact = |fact: Fact| match fact {
                    Fact::Winner(outcome) => winner_name(outcome).eq_ignore_ascii_case(typed),
                    _ => [Some(typed), printed.as_ref()].contains(&Some(&fact.text())),
                };
                // A value such as 1 would otherwise match nearly every game in braces.
                facts.any(is_fact)
                    || printed.is_none()
                        && cell.listed.as_ref().is_some_and(|game| game.contains(typed))
                    || printed.is_some() && cell.listed == *printed
            }
        }
    }
}

/// The first cell of each row.
pub fn rows(
    snapshot: &Snapshot,
    sort: Option<Sort>,
    filter: &str,
) -> Result<Vec<usize>, &'static str> {
    let (mut rows, parts) = (
        (0..snapshot.shape.cells()).step_by(snapshot.across().unwrap_or(1)).collect::<Vec<_>>(),
        snapshot.parts(),
    );
    if snapshot.across().is_some() {
        return Ok(rows);
    }
    if let Some(filter) = Filter::read(filter)? {
        rows.retain(|&row| snapshot.cell(row).is_some_and(|cell| filter.keeps(cell, &parts)));
    }
    let Some(Sort { by, is_rising }) = sort.filter(|sort| parts.contains(&sort.by)) else {
        return Ok(rows);
    };
    // Rows with no answer yet go last, either way.
    let key = |row: usize| {
        let key = snapshot.cell(row).and_then(|cell| Fact::of(cell, by)).map(Fact::sort_key);
        key.map_or([f64::INFINITY; 3], |key| key.map(|part| if is_rising { part } else { -part }))
    };
    let mut keyed: Vec<_> = rows.into_iter().map(|row| (key(row), row)).collect();
    keyed.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
    Ok(keyed.into_iter().map(|(_, row)| row).collect())
}
