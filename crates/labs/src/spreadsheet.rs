//! The delimiters, error codes and formulas of text that comes from a spreadsheet, or goes to one.

use crate::text::quoted;
use crate::{Error, Result};

/// In order of preference. The comma is last, because it may also be a decimal point or join a pair.
pub(crate) const DELIMITERS: [char; 5] = ['\t', ';', '|', '&', ','];

/// The error codes of Excel, LibreOffice and Google Sheets, without their `#`. The lines are English,
/// German, French, Spanish, Portuguese and Italian, Dutch, and Russian.
const ERRORS: &str = "DIV/0! N/A NAME? NULL! NUM! REF! VALUE! SPILL! CALC! FIELD! BLOCKED! CONNECT! \
    BUSY! UNKNOWN! GETTING_DATA ERROR! \
    NV WERT! BEZUG! ZAHL! \
    NOM? VALEUR! NOMBRE! NUL! \
    N/D ¡DIV/0! ¡REF! ¡VALOR! ¡NUM! ¡NULO! ¿NOMBRE? \
    VALOR! NOME? NÚM! NULO! VALORE! RIF! \
    N/B WAARDE! VERW! NAAM? GETAL! DEEL/0! \
    ДЕЛ/0! Н/Д ЗНАЧ! ССЫЛКА! ИМЯ? ЧИСЛО!";

/// A cell's text, with an apostrophe wherever a spreadsheet would see the start of a formula.
pub fn without_formulas(cell: &str) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    // A spreadsheet that expects semicolons or tabs between cells splits the text there, whatever the quotes.
    let pieces = cell.split_inclusive([';', '\t', '\n', '\r']).flat_map(|piece| {
        [if piece.trim_start_matches([' ', '"']).starts_with(SIGNS) { "'" } else { "" }, piece]
    });
    pieces.collect()
}

/// A first cell such as `#DIV/0!`, `#N/A` or `###`. Taking it for a comment would drop a row.
pub fn leading_fault(line: &str) -> Option<&str> {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let end = line.find(|symbol| DELIMITERS.contains(&symbol) || " \"".contains(symbol));
    let (cell, rest) = line.split_at(end.unwrap_or(line.len()));
    let code = cell.strip_prefix('#')?;
    let is_code = ERRORS.split(' ').any(|error| error == code);
    let is_overflow = cell.starts_with("###") && rest.starts_with(DELIMITERS);
    let is_prose =
        rest.contains(' ') && rest.contains(|symbol: char| symbol.is_lowercase() && symbol != 'e');
    ((is_code || is_overflow) && !is_prose).then_some(cell)
}

pub(crate) fn refuse_faults(text: &str) -> Result<()> {
    let Some(fault) = text.lines().find_map(leading_fault) else { return Ok(()) };
    let cause = "which is a spreadsheet’s sign for a cell that it cannot show";
    Err(Error::invalid(format!("A row starts with {}, {cause}.", quoted(fault))))
}
