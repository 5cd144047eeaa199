//! A Domineering grid as text: `4x5`, or row by row, as in `..#|...`.

use std::fmt;

use super::Domineering;
use crate::Error;
use crate::notation::Cursor;

pub(super) fn read(text: &mut Cursor) -> Result<Domineering, Error> {
    let is_sized = text.sees(|text| {
        text.eat_any("\"");
        text.eat("-");
        text.sees_digit()
    });
    if is_sized { read_size(text) } else { read_rows(text) }
}

fn read_size(text: &mut Cursor) -> Result<Domineering, Error> {
    text.eat("\"");
    let rows = text.index("the number of rows")?;
    if text.eat_any("xX×,*").is_none() && !text.eat("by") {
        return Err(text.expected("“x” between rows and columns, as in 4x5"));
    }
    let columns = text.index("the number of columns")?;
    text.eat("\"");
    Domineering::new(rows as usize, columns as usize, |_| false)
}

fn read_rows(text: &mut Cursor) -> Result<Domineering, Error> {
    // Each row comes with the offset of its first cell.
    let mut rows: Vec<(usize, Vec<bool>)> = Vec::new();
    let mut is_in_row = false;
    while let Some((symbol, at)) = text.board_symbol() {
        match symbol {
            '.' | '#' => {
                if !std::mem::replace(&mut is_in_row, true) {
                    rows.push((at, Vec::new()));
                }
                rows.last_mut().into_iter().for_each(|(_, row)| row.push(symbol == '#'));
            }
            '|' | '/' | '\n' | ',' | ';' => is_in_row = false,
            ' ' | '"' => {}
            _ => {
                let message = format!(
                    "“{symbol}” is not a cell. Use . for an empty cell, # for a filled one, and | between rows."
                );
                return Err(Error::invalid(message).at(at));
            }
        }
    }
    let columns = rows.first().map_or(0, |(_, row)| row.len());
    if let Some((index, (at, row))) =
        rows.iter().enumerate().find(|(_, (_, row))| row.len() != columns)
    {
        let cells = if row.len() == 1 { "cell" } else { "cells" };
        let message =
            format!("Row {} has {} {cells}, but row 1 has {columns}.", index + 1, row.len());
        return Err(Error::invalid(message).at(*at));
    }
    Domineering::new(rows.len(), columns, |cell| rows[cell.row].1[cell.column])
}

impl fmt::Display for Domineering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.filled.contains(&true) {
            return write!(f, "{}x{}", self.rows, self.columns);
        }
        let row_text =
            |row: &[bool]| row.iter().map(|&filled| if filled { '#' } else { '.' }).collect();
        f.write_str(
            &self.filled.chunks(self.columns).map(row_text).collect::<Vec<String>>().join("|"),
        )
    }
}
