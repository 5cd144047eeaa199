//! Writing tables as files. The first row has the headings, and whatever text they hold stays text.

use hackenbid_labs::spreadsheet::without_formulas;

use super::formats::tex_label;
use crate::widgets::paper::Label;

fn width(rows: &[Vec<Label>]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
}

pub fn latex(rows: &[Vec<Label>]) -> String {
    let line = |(index, row): (usize, &Vec<Label>)| {
        let cells = row.iter().map(tex_label).collect::<Vec<_>>().join(" & ");
        // Either of these would be read as part of the line break before it.
        let guard = if cells.starts_with(['[', '*']) { "{}" } else { "" };
        format!("  {guard}{cells} \\\\{}\n", if index == 0 { " \\hline" } else { "" })
    };
    let columns = "c".repeat(width(rows).saturating_sub(1));
    format!(
        "\\begin{{tabular}}{{r|{columns}}}\n{}\\end{{tabular}}\n",
        rows.iter().enumerate().map(line).collect::<String>()
    )
}

pub fn markdown(rows: &[Vec<Label>]) -> String {
    let escaped = |symbol: char| match symbol {
        _ if "\\`*_[]<>|&~$#!".contains(symbol) => format!("\\{symbol}"),
        _ if symbol.is_control() => " ".into(),
        _ => symbol.into(),
    };
    let width = width(rows);
    let line = |row: &Vec<Label>| {
        let cell = |column| {
            row.get(column)
                .map(Label::text)
                .unwrap_or_default()
                .trim()
                .chars()
                .map(escaped)
                .collect::<String>()
        };
        (0..width).map(|column| format!("| {} ", cell(column))).collect::<String>() + "|\n"
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    lines.insert(lines.len().min(1), "|:-:".repeat(width) + "|\n");
    lines.concat()
}

/// The text starts with a byte-order mark, or a spreadsheet would guess at its encoding.
pub fn csv(rows: &[Vec<Label>]) -> String {
    let cell = |label: &Label| {
        let text =
            if let Label::Position(position) = label { position.to_string() } else { label.text() };
        format!("\"{}\"", as_text(&text.trim().replace('−', "-")).replace('"', "\"\""))
    };
    let line = |row: &Vec<Label>| row.iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n";
    format!("\u{feff}{}", rows.iter().map(line).collect::<String>())
}

/// Adds an apostrophe wherever a spreadsheet would see a formula, a date, or a number that it would round.
fn as_text(cell: &str) -> String {
    let digits = cell.bytes().filter(u8::is_ascii_digit).count();
    if digits <= 11
        && cell.parse::<f64>().is_ok_and(|number| number.is_finite() && number.to_string() == cell)
    {
        return cell.to_owned();
    }
    let is_numeric =
        digits > 0 && cell.chars().all(|c| c.is_ascii_digit() || "-/:.,eE% ".contains(c));
    if is_numeric { format!("'{cell}") } else { without_formulas(cell) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_that_a_spreadsheet_would_change_is_marked_as_text() {
        for (cell, written) in [
            ("x;=1+1;y", "x;'=1+1;y"),
            ("＝1+1", "'＝1+1"),
            ("1-2", "'1-2"),
            ("007", "'007"),
            ("1e5", "'1e5"),
            ("1234567890123456789", "'1234567890123456789"),
            ("-12", "-12"),
            ("0.25", "0.25"),
            ("1 to 3", "1 to 3"),
        ] {
            assert_eq!(as_text(cell), written);
        }
    }

    #[test]
    fn text_stays_text_and_a_value_is_typeset() {
        let cells = ["=1+1", " @a", "−2", "1/2", "-1/2", "say \"a, b\""].map(Label::from);
        assert_eq!(
            csv(&[cells.into()]),
            "\u{feff}\"'=1+1\",\"'@a\",\"-2\",\"'1/2\",\"'-1/2\",\"say \"\"a, b\"\"\"\r\n"
        );
        let rows = [
            vec!["n".into(), "<b>&|".into()],
            vec!["[1]".into(), Label::Position("{1/2|*}".parse().unwrap())],
        ];
        assert_eq!(
            markdown(&rows),
            "| n | \\<b\\>\\&\\| |\n|:-:|:-:|\n| \\[1\\] | {1/2 \\| ∗} |\n"
        );
        let text = latex(&rows);
        assert!(
            text.starts_with(
                "\\begin{tabular}{r|c}\n  n & $<$b$>$\\&$|$ \\\\ \\hline\n  {}[1] & $"
            ),
            "{text}"
        );
        assert!(text.contains("\\frac{1}{2}"));
    }
}
