//! Saving the user some typing: finding a position's parameters, and making a family of one position.

use hackenbid_core::reading::Parametric;
use hackenbid_core::{Budget, ErrorKind, Position};
use hackenbid_query::tables::TOTAL;

use super::{Tabulation, TypedRange};

/// The letters that are taken for parameters. The others mean something in a position.
const LETTERS: &str = "mnkijabcdhpqrstwyz";
const MOST_CANDIDATES: usize = 6;
/// A longer text is read too slowly to try it many times at each key.
const LONGEST_TEXT: usize = 5_000;
/// A longer position gets a line of its own, so that the parameter can be seen.
const LONGEST_INLINE: usize = 60;

/// Whether the text can be read with these parameters, all at this value.
fn is_readable(text: &str, names: &[&str], value: i64) -> bool {
    let error =
        Parametric::read(text, names).and_then(|game| game.at(&vec![value; names.len()])).err();
    error.is_none_or(|error| error.kind() == ErrorKind::Limit)
}

impl Tabulation {
    /// Gives a range to each parameter of the position, and to nothing else but the total. While the text
    /// cannot be read, the ranges stay as they are.
    pub fn find_parameters(&mut self) {
        let text = self.position.clone();
        let line = text.trim_end().rsplit(['\n', ';']).next().unwrap_or_default();
        let short_words: String = line
            .split(|symbol: char| !symbol.is_alphabetic())
            .filter(|word| word.len() <= 3)
            .collect();
        let letters =
            short_words.split("").filter(|letter| !letter.is_empty() && LETTERS.contains(letter));
        let (total, own): (Vec<_>, Vec<_>) =
            self.ranges.iter().cloned().partition(|range| range.name == TOTAL);
        let mut candidates: Vec<&str> = Vec::new();
        for name in own.iter().map(|range| &*range.name).chain(letters) {
            candidates.extend(
                (!candidates.contains(&name) && candidates.len() < MOST_CANDIDATES).then_some(name),
            );
        }
        let subset = |bits: u32| {
            candidates
                .iter()
                .zip(0..)
                .filter(|(_, index)| bits >> index & 1 == 1)
                .map(|(&name, _)| name)
                .collect::<Vec<_>>()
        };
        let mut subsets: Vec<_> = (0..1 << candidates.len()).map(subset).collect();
        subsets.sort_by_key(Vec::len);
        let reads = |names: &[&str], value| {
            let all: Vec<_> = names.iter().copied().chain(total.iter().map(|_| TOTAL)).collect();
            text.len() <= LONGEST_TEXT && is_readable(&text, &all, value)
        };
        let Some(mut names) = subsets.into_iter().find(|names| reads(names, 4) || reads(names, 1))
        else {
            return;
        };
        // New names go in the order of the text, so that m x n has m rows.
        if names.iter().any(|name| own.iter().all(|range| range.name != *name)) {
            names.sort_by_key(|name| short_words.rfind(name));
        }
        let (first, last) = (i64::from(!reads(&names, 0)), if names.len() == 1 { 20 } else { 8 });
        let range = |name: &&str| {
            own.iter()
                .find(|range| range.name == *name)
                .cloned()
                .unwrap_or_else(|| TypedRange::new(name, first, last))
        };
        self.ranges = names.iter().map(range).chain(total).collect();
    }

    /// A family of which the position is a member.
    pub fn around(position: &Position, total: Budget) -> Self {
        let text = format!("{position:#}");
        let (definitions, line) = text
            .rsplit_once('\n')
            .map_or(("", &*text), |(_, line)| (&text[..text.len() - line.len()], line));
        let family = |(line, ranges): (String, Vec<TypedRange>)| Self {
            position: format!("{definitions}{line}"),
            ranges,
            ..Self::default()
        };
        let board = line
            .strip_suffix(')')
            .and_then(|line| line.split_once('('))
            .filter(|_| position.terms().len() == 1);
        let resized = board.and_then(|(name, inside)| {
            resized(inside).map(|(inside, ranges)| family((format!("{name}({inside})"), ranges)))
        });
        resized
            .filter(|table| {
                table
                    .family()
                    .and_then(|family| family.members())
                    .is_ok_and(|members| members.position(0).is_ok())
            })
            .unwrap_or_else(|| {
                let totals = TypedRange::new(TOTAL, 0, total.chips().clamp(4, 10));
                let copies = match definitions.is_empty() && line.len() > LONGEST_INLINE {
                    true => format!("Game = {line}\nn·Game"),
                    false => format!("n·({line})"),
                };
                family((copies, vec![TypedRange::new("n", 1, 4), totals]))
            })
    }
}

/// What is in a board's brackets, with parameters in place of its size.
fn resized(inside: &str) -> Option<(String, Vec<TypedRange>)> {
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let range = |name, least: u64, size: u64, usual: u64| {
        TypedRange::new(name, size.saturating_sub(100).max(least), size.max(usual))
    };
    let (rows, parts): (Vec<_>, Vec<_>) =
        (inside.split('|').collect(), inside.split(',').collect());
    let is_empty_grid =
        rows.iter().all(|row| !row.is_empty() && row.bytes().all(|cell| cell == b'.'));
    let size = inside.split_once('x').and_then(|(rows, columns)| number(rows).zip(number(columns)));
    let size = size.or(is_empty_grid.then(|| (rows.len() as u64, rows[0].len() as u64)));
    let counts = parts.iter().rev().take(2).map_while(|part| number(part)).collect::<Vec<_>>();
    let rule = parts[..parts.len() - counts.len()]
        .iter()
        .map(|part| format!("{part},"))
        .collect::<String>();
    let rule = if rule.is_empty() { rule } else { rule + " " };
    Some(match (size, &counts[..]) {
        (Some((m, n)), _) => ("m x n".into(), vec![range("m", 1, m, 4), range("n", 1, n, 4)]),
        (_, &[n]) => (format!("{rule}n"), vec![range("n", 0, n, 30)]),
        (_, &[n, m]) => (format!("{rule}m, n"), vec![range("m", 0, m, 10), range("n", 0, n, 10)]),
        _ if !inside.is_empty()
            && inside.chars().all(|cell| cell.is_ascii_alphabetic() || cell == '.') =>
        {
            (format!("({inside})^n"), vec![range("n", 1, 1, 5)])
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(table: &Tabulation) -> String {
        table.ranges.iter().map(|range| format!("{}{}", range.name, range.ends[0])).collect()
    }

    #[test]
    fn the_parameters_follow_the_text() {
        for (text, wanted) in [
            ("cutcake(m x n)", "m1n5"),
            ("domineering(2xn)", "n5"),
            ("toppling(L R^k L)", "k0"),
            ("S(n) = {S(n-k) for k in 1..2|}\nS(j)", "j0"),
            ("nim(a, b) + star", "a0b0"),
            ("nim(3)", ""),
            ("nim(3", "n5"),
        ] {
            let mut table = Tabulation {
                position: text.into(),
                ranges: vec![TypedRange::new("n", 5, 9)],
                ..Tabulation::default()
            };
            table.find_parameters();
            assert_eq!(names(&table), wanted, "{text}");
        }
    }

    #[test]
    fn a_position_is_a_member_of_the_family_made_from_it() {
        for (text, wanted) in [
            ("domineering(2x3)", "domineering(m x n)"),
            ("nim(1, 2, 3)", "nim(1, m, n)"),
            ("subtraction({1,3}|{2,3}, 8)", "subtraction({1,3}|{2,3}, n)"),
            ("S(n) = {S(n-1)|}; S(7)", "S(n) = {S(n-1)|}\nS(n)"),
            ("toppling(LR)", "toppling((LR)^n)"),
            ("* + 1", "n·(* + 1)"),
        ] {
            let position: Position = text.parse().unwrap();
            let table = Tabulation::around(&position, 6.into());
            let members = table.family().unwrap().members().unwrap();
            assert_eq!(table.position, wanted);
            assert!(
                (0..members.shape.cells()).any(|cell| members.position(cell).unwrap() == position),
                "{text}"
            );
        }
    }
}
