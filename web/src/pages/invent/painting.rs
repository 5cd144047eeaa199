//! What each gesture does to a rule's pictures.

use hackenbid_core::reading::picture_rules::{How, Picture, PictureRule, Wanted, Who};
use hackenbid_core::rulesets::Cell;

/// The longest side that the buttons give a picture. Its text may give a longer one.
pub const LONGEST_SIDE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    Cell(Wanted),
    /// Puts a column in the part that repeats, or takes it out.
    Repeat,
}

pub fn blank_rule() -> PictureRule {
    let picture = |cell: Wanted| Picture { rows: vec![vec![cell; 2]], repeat: None };
    PictureRule {
        who: Who::Each,
        how: How::Turned,
        before: picture(Wanted::Symbol(b'.')),
        after: picture(Wanted::Any),
    }
}

/// The usual brushes, and one for anything else that the rules have.
pub fn brushes(rules: &[PictureRule]) -> Vec<Wanted> {
    let mut brushes = Vec::from(b"xo.#".map(Wanted::Symbol));
    brushes.extend([
        Wanted::Any,
        Wanted::OneOf(b"xo".into()),
        Wanted::NoneOf(b"x".into()),
        Wanted::NoneOf(b"o".into()),
    ]);
    for cell in
        rules.iter().flat_map(|rule| rule.before.rows.iter().chain(&rule.after.rows)).flatten()
    {
        if !brushes.contains(cell) && brushes.len() < 24 {
            brushes.push(cell.clone());
        }
    }
    brushes
}

pub fn painted(
    mut rule: PictureRule,
    is_after: bool,
    cell: Cell,
    brush: &Brush,
) -> Result<PictureRule, &'static str> {
    match brush {
        Brush::Cell(Wanted::OneOf(_) | Wanted::NoneOf(_)) if is_after => {
            return Err(
                "That brush is only for Before. After must show exactly what the move leaves.",
            );
        }
        Brush::Cell(content) => {
            let picture = if is_after { &mut rule.after } else { &mut rule.before };
            picture.rows[cell.row][cell.column] = content.clone();
        }
        Brush::Repeat if rule.before.rows.len() > 1 => {
            return Err("Only a rule of one row can have a part that repeats.");
        }
        Brush::Repeat => {
            let column = cell.column;
            let repeat = match if is_after { &rule.after.repeat } else { &rule.before.repeat } {
                Some(old) if column == old.start => column + 1..old.end,
                Some(old) if old.contains(&column) => old.start..column,
                Some(old) => old.start.min(column)..old.end.max(column + 1),
                None => column..column + 1,
            };
            rule.before.repeat = (!repeat.is_empty()).then_some(repeat);
            rule.after.repeat = rule.before.repeat.clone();
        }
    }
    Ok(rule)
}

/// New cells are empty, and the move leaves them so.
pub fn resized(
    mut rule: PictureRule,
    rows: usize,
    columns: usize,
) -> Result<PictureRule, &'static str> {
    let repeats = [&rule.before, &rule.after].map(|picture| picture.repeat.clone());
    if rows > 1 && repeats[0].is_some() {
        return Err("A rule with a part that repeats has only one row. Take the repeat off first.");
    }
    let is_repeat_cut = repeats.iter().flatten().any(|repeat| repeat.end > columns);
    for (picture, new) in [(&mut rule.before, Wanted::Symbol(b'.')), (&mut rule.after, Wanted::Any)]
    {
        picture.rows.resize(rows, Vec::new());
        picture.rows.iter_mut().for_each(|row| row.resize(columns, new.clone()));
        picture.repeat.take_if(|_| is_repeat_cut);
    }
    Ok(rule)
}

#[cfg(test)]
mod tests {
    use hackenbid_core::reading::picture_rules::read_drafts;

    use super::*;

    #[test]
    fn konane_can_be_painted_and_each_step_reads_back() {
        let mut rule = resized(blank_rule(), 1, 5).unwrap();
        let symbols = |is_after, row: &'static [u8; 5]| {
            row.iter().zip(0..).map(move |(&symbol, column)| {
                (is_after, column, Brush::Cell(Wanted::Symbol(symbol)))
            })
        };
        let repeats = [3, 1, 3, 2, 1, 1, 2].map(|column| (false, column, Brush::Repeat));
        let steps = symbols(false, b"xo.o.").chain(symbols(true, b"....x")).chain(repeats);
        for (is_after, column, brush) in steps {
            rule = painted(rule, is_after, Cell { row: 0, column }, &brush).unwrap();
            assert_eq!(read_drafts(&rule.to_string()), Ok(vec![rule.clone()]));
        }
        assert_eq!(rule.to_string(), "each turned: x(o.)*o. > .(..)*.x");
        assert_eq!(resized(rule, 1, 2).unwrap().to_string(), "each turned: xo > ..");
    }
}
