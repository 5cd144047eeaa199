//! A board's text: `x..|.o.|...`, where `x` is Left's.

use std::fmt;

use hackenbid_core::Player;

use super::{Board, Rules};
use crate::limits::{self, HEX_SIDE};
use crate::text::{body, counted, quoted};
use crate::{Error, Result};

fn stone(symbol: char) -> Option<Option<Player>> {
    match symbol.to_ascii_lowercase() {
        'x' | '×' | '✕' | '✗' | 'l' | 'b' => Some(Some(Player::Left)),
        'o' | '0' | '○' | '◯' | 'r' => Some(Some(Player::Right)),
        '.' | '·' | '_' | '-' => Some(None),
        _ => None,
    }
}

fn is_break(symbol: char) -> bool {
    matches!(symbol, '|' | '/' | '\n')
}

fn is_padding(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';')
}

pub(crate) fn has_cells(line: &str) -> bool {
    let fits = |symbol| stone(symbol).is_some() || is_padding(symbol) || "/…\"".contains(symbol);
    line.contains('|') || !line.trim().is_empty() && line.chars().all(fits)
}

impl Board {
    pub fn empty_board(rules: Rules, rows: usize, columns: usize) -> Result<Self> {
        if rules == Rules::TicTacToe && (rows, columns) != (3, 3) {
            return Err(Error::invalid(format!(
                "Tic-tac-toe has 3 rows of 3 cells, but this board is {rows} by {columns}."
            )));
        }
        if rows.min(columns) == 0 {
            return Err(Error::invalid("The board has no cells. Write it like x..|.o.|..."));
        }
        limits::check(rows.max(columns), HEX_SIDE, "rows or columns in Hex")?;
        let first_column = (0..rows).map(|row| 1 << (row * columns)).sum();
        Ok(Self { rules, rows, columns, stones: [0; 2], first_column })
    }

    /// Reads the cells row by row, or a size such as `4x4` for an empty board.
    pub fn read(rules: Rules, text: &str) -> Result<Self> {
        let text = body(text, has_cells)?.0;
        if let Some((rows, columns)) = size(&text) {
            return Self::empty_board(rules, rows, columns);
        }
        let mut rows = vec![Vec::new()];
        for (at, symbol) in text.chars().enumerate().filter(|&(_, symbol)| !is_padding(symbol)) {
            let last = rows.len() - 1;
            match stone(symbol) {
                Some(stone) => rows[last].push(stone),
                // Phones and word processors turn three full stops into an ellipsis.
                None if symbol == '…' => rows[last].extend([None; 3]),
                None if is_break(symbol) => rows.extend((!rows[last].is_empty()).then(Vec::new)),
                None => {
                    let (row, symbol) = (last + 1, quoted(&symbol.to_string()));
                    let advice = "Write x for Blue, o for Red and a full stop for an empty cell.";
                    return Err(Error::invalid(format!("Row {row} has {symbol}. {advice}")).at(at));
                }
            }
        }
        rows.retain(|row| !row.is_empty());
        if rules == Rules::TicTacToe && rows.len() == 1 && rows[0].len() == 9 {
            rows = rows[0].chunks(3).map(<[_]>::to_vec).collect();
        }
        let columns = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != columns) {
            let (row, cells) = (row + 1, counted(rows[row].len(), "cell", "cells"));
            return Err(Error::invalid(format!("Row {row} has {cells}, but row 1 has {columns}.")));
        }
        let mut cells = rows.iter().flatten().enumerate();
        let empty = Self::empty_board(rules, rows.len(), columns)?;
        let board = cells.try_fold(empty, |board, (cell, &stone)| board.with(cell, stone))?;
        if Player::BOTH.iter().all(|&player| board.wins(player, board.held(player))) {
            return Err(Error::invalid(
                "Both players have three in a row, but the first line ends the game.",
            ));
        }
        Ok(board)
    }
}

fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    // In a text such as 0x0, each zero is one of Right’s stones.
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    side(rows).zip(side(columns))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.rows * self.columns).try_for_each(|cell| {
            let bar = if cell > 0 && cell % self.columns == 0 { "|" } else { "" };
            write!(f, "{bar}{}", self.stone(cell).map_or('.', |player| player.pick('x', 'o')))
        })
    }
}
