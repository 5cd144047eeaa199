//! A file of positions, one to a line, however it was saved.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};
use hackenbid_core::Position;

pub const MOST_BYTES: usize = 256 << 20;
const MOST_POSITIONS: usize = 1 << 22;
const MOST_FAULTS: usize = 1_000;

/// The text of each position, which is known to read. As text, a great many take little room.
pub fn read(path: &Path) -> Result<Vec<Arc<str>>> {
    let bytes = bytes(path, MOST_BYTES as u64 + 1)?;
    ensure!(bytes.len() <= MOST_BYTES, "the limit for a file of positions is 256 MB");
    positions(&decoded(&bytes)).with_context(|| format!("in {}", path.display()))
}

/// The text of a file, or of standard input for `-`, up to so many bytes.
pub fn text(path: &Path, most: u64) -> Result<String> {
    Ok(decoded(&bytes(path, most)?).into_owned())
}

fn bytes(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> = if path == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        std::fs::File::open(path).map(|file| Box::new(file) as _)
    };
    source
        .and_then(|source| source.take(most).read_to_end(&mut bytes))
        .with_context(|| format!("could not read {}", path.display()))?;
    Ok(bytes)
}

fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    // A byte-order mark overrides this guess.
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }.decode(bytes).0
}

fn positions(text: &str) -> Result<Vec<Arc<str>>> {
    let (mut positions, mut faults) = (Vec::new(), Vec::new());
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        // A spreadsheet pads a row with separators, and quotes a cell that holds a comma.
        let line = line.trim().trim_end_matches([',', ';', '\t']);
        let line = line.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(line);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        match line.parse::<Position>() {
            Ok(_) => positions.push(line.into()),
            Err(_) if positions.is_empty() && faults.is_empty() && is_prose(line) => {
                eprintln!("Line {number} is taken for a title.")
            }
            Err(error) => faults.push(format!("line {number}: {error}")),
        }
        ensure!(positions.len() <= MOST_POSITIONS, "the limit is {MOST_POSITIONS} positions");
        if faults.len() == MOST_FAULTS {
            faults.push("Later lines were not read.".into());
            break;
        }
    }
    if !faults.is_empty() {
        bail!("{}", faults.join("\n"));
    }
    ensure!(!positions.is_empty(), "there are no positions");
    Ok(positions)
}

/// Words, with none of the signs that would show an attempt at a position.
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
