//! Editing a board of the shared grid.

use hackenbid_core::rulesets::{Cell, GridBoard};
use hackenbid_core::{Colour, Player};
use hackenbid_query::words;
use yew::prelude::*;

use super::drawing::paper;
use crate::boards::grid::{Grid, cell_handle};
use crate::boards::{BoardProps, Tool};
use crate::widgets::paper::styles::colour_of;

fn pieces_of(board: &GridBoard, colour: Colour) -> Vec<char> {
    board.pieces().into_iter().filter(|&piece| colour_of(board.owner(piece)) == colour).collect()
}

pub fn tools(board: &GridBoard) -> &'static [Tool] {
    let has = |colour| !pieces_of(board, colour).is_empty();
    match (has(Colour::Blue) || has(Colour::Red), has(Colour::Green)) {
        (true, true) => &[Tool::BLUE, Tool::RED, Tool::GREEN, Tool::Erase],
        (true, false) => &[Tool::BLUE, Tool::RED, Tool::Erase],
        (false, true) => &[Tool::GREEN, Tool::Erase],
        (false, false) => &[],
    }
}

pub fn is_strip(board: &GridBoard) -> bool {
    board.is_built_in()
        && ["push", "shove", "elephants"].contains(&board.name())
        && board.rows() <= 1
}

/// What a cell holds once it is touched. Touching a piece of the pen's colour gives the next kind.
fn touched(board: &GridBoard, tool: Tool, old: char) -> char {
    let mut pieces = pieces_of(board, tool.pen());
    if pieces.is_empty() || pieces.last() == Some(&old) {
        pieces = board.pieces();
    }
    match (tool, pieces.iter().position(|&piece| piece == old)) {
        (Tool::Move, _) => old,
        (Tool::Erase, _) if is_strip(board) => '.',
        _ if tool == Tool::Erase || pieces.is_empty() => {
            if old == '.' {
                '#'
            } else {
                '.'
            }
        }
        (_, Some(0)) if pieces.len() == 1 => '.',
        (_, Some(index)) => pieces[(index + 1) % pieces.len()],
        (_, None) => pieces[0],
    }
}

pub fn content_name(symbol: char, owner: Option<Player>) -> String {
    match (symbol, owner) {
        ('.', _) => "empty".to_owned(),
        ('#', _) => "blocked".to_owned(),
        ('x' | 'o', Some(owner)) => words::colour(owner).to_owned(),
        (_, Some(owner)) => format!("{}’s {symbol}", words::colour(owner)),
        (_, None) => format!("piece {symbol}"),
    }
}

pub fn handles(props: &BoardProps<GridBoard>, tool: Tool) -> Html {
    let (board, old) = (&props.board, props.board.clone());
    let edit = props.on_edit().reform(move |(paper, change): (Grid, Option<(Cell, char)>)| {
        let symbol = |cell| {
            change.filter(|(changed, _)| *changed == cell).map(|(_, new)| new).or(old.symbol(cell))
        };
        old.redrawn(paper.rows, paper.columns, |cell| symbol(cell).unwrap_or('.'))
    });
    let size = paper(board);
    let handle = |cell: Cell| {
        let (old, set) = (board.symbol(cell).unwrap_or('.'), |new| {
            edit.reform(move |()| (size, Some((cell, new))))
        });
        cell_handle(
            cell,
            &content_name(old, board.owner(old)),
            set(touched(board, tool, old)),
            set('.'),
        )
    };
    let resize = edit.reform(|paper: Grid| {
        (Grid { rows: paper.rows.max(1), columns: paper.columns.max(1) }, None)
    });
    html! {
        <>
            <g>{ for board.cells().map(handle) }</g>
            { if is_strip(board) { size.column_steppers(&resize) } else { size.steppers(&resize) } }
        </>
    }
}
