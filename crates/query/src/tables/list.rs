//! A list of positions, one to a line, with whatever a spreadsheet or a teacher puts round them.

use std::collections::HashSet;
use std::sync::Arc;

use hackenbid_core::reading::read_with_note;
use hackenbid_labs::spreadsheet::leading_fault;

use crate::{Refusal, RefusalKind, words};

pub const MOST_BYTES: usize = 256 << 20;
const MOST_FAULTS: usize = 1_000;

/// The text of each position, once all are known to be readable. `tell` is given a note on each line
/// that is doubtful or passed over.
pub fn read(
    text: &str,
    most: usize,
    tell: &mut dyn FnMut(String),
) -> Result<Vec<Arc<str>>, Refusal> {
    let (mut positions, mut faults) = (Vec::new(), Vec::new());
    let (mut survey, mut surveyed) = (None, HashSet::new());
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        if let Some(delimiter) = survey_delimiter(line) {
            survey = Some(delimiter);
            continue;
        }
        let cell = survey.map(|delimiter| first_cell(line, delimiter));
        // A survey has a row for the same game at each budget.
        if cell.as_ref().is_some_and(|cell| !surveyed.insert(cell.clone())) {
            continue;
        }
        // A spreadsheet pads a row with separators, and quotes a cell that holds a comma.
        let line = cell.as_deref().unwrap_or(line).trim().trim_end_matches([',', ';', '\t']);
        let line = line.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(line);
        if let Some(fault) = leading_fault(line) {
            tell(format!("Line {number} is passed over: “{fault}” is a spreadsheet’s error."));
        }
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        match read_one(line, &format!("line {number}"), tell) {
            Ok(position) => positions.push(position),
            Err(_) if positions.is_empty() && faults.is_empty() && is_prose(line) => {
                tell(format!("Line {number} is taken for a title."))
            }
            Err(error) => faults.push(error.message),
        }
        if positions.len() > most {
            return Err(Refusal::limit(format!(
                "The limit here is {} games.",
                words::grouped(most as u64)
            )));
        }
        if faults.len() == MOST_FAULTS {
            faults.push("Later lines were not read.".into());
            break;
        }
    }
    match (faults.is_empty(), positions.is_empty()) {
        (false, _) => Err(Refusal::new(RefusalKind::Syntax, faults.join("\n"))),
        (_, true) => Err(Refusal::invalid("There are no positions.")),
        _ => Ok(positions),
    }
}

/// Checks one position. A note or an error starts with its `place` in the list.
pub(super) fn read_one(
    text: &str,
    place: &str,
    tell: &mut dyn FnMut(String),
) -> Result<Arc<str>, Refusal> {
    let (_, note) = read_with_note(text)
        .map_err(|error| Refusal::new(error.kind().into(), format!("{place}: {error}")))?;
    note.into_iter().for_each(|note| tell(format!("{place}: {note}")));
    Ok(text.into())
}

/// If the line is the heading that `survey` writes, the delimiter with which it was last saved.
fn survey_delimiter(line: &str) -> Option<u8> {
    let rest = line.trim_start_matches('"').strip_prefix("position")?.trim_start_matches('"');
    let (delimiter, rest) = rest.split_at_checked(1)?;
    (",;\t".contains(delimiter) && rest.trim_start_matches('"').starts_with("value"))
        .then(|| delimiter.as_bytes()[0])
}

/// The position in a row of a survey, without the apostrophe that `--spreadsheet` adds.
fn first_cell(line: &str, delimiter: u8) -> String {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.get(0).unwrap_or_default().trim_start_matches('\'').into()
}

/// Whether the line is words alone, with none of the signs that suggest a mistyped position.
fn is_prose(line: &str) -> bool {
    let has_bracketed_name =
        line.split('(').rev().skip(1).any(|before| before.ends_with(char::is_alphabetic));
    line.starts_with(char::is_alphabetic)
        && !line.contains(['{', '|', '+', '*', '^'])
        && !has_bracketed_name
}

#[cfg(test)]
mod tests {
    use super::*;

    fn positions(text: &str) -> Result<Vec<Arc<str>>, Refusal> {
        read(text, 10, &mut drop)
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let clean = positions("{0,*|1}\ntoppling(LRL)\n").unwrap();
        for saved in [
            "{0,*|1}\r\ntoppling(LRL)",
            "\r {0,*|1}\r\rtoppling(LRL) \r",
            "Games for week 3 (draft)\nposition\n\"{0,*|1}\",,\n,,\n# a note\ntoppling(LRL);\n",
        ] {
            assert_eq!(positions(saved).unwrap(), clean, "{saved:?}");
        }
    }

    #[test]
    fn every_bad_line_is_named() {
        let message = positions("topling(LR)\n*\n\n1/3\n").unwrap_err().to_string();
        assert!(message.starts_with("line 1: ") && message.contains("\nline 4: "), "{message}");
    }
}
