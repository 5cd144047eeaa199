//! The cells and pieces of a board on the shared grid.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, GridBoard};
use yew::prelude::*;

use super::clicks::Offer;
use crate::boards::grid::{Grid, at_centre, centre};
use crate::boards::toads::ANIMAL;
use crate::widgets::side;

const CROWN: &str = "M-11 8-13-7-6 0 0-11 6 0 13-7 11 8z";
const CROSS: &str = "M-9-9 9 9M9-9-9 9";

/// The built-in game whose look the board has.
fn look(board: &GridBoard) -> &str {
    if board.is_built_in() { board.name() } else { "" }
}

pub fn paper(board: &GridBoard) -> Grid {
    Grid { rows: board.rows(), columns: board.columns() }
}

fn square(class: impl Into<Classes>, inset: f64, radius: f64) -> Html {
    let (corner, side) = ((inset - 28.0).to_string(), (56.0 - 2.0 * inset).to_string());
    html! {
        <rect class={class.into()} x={corner.clone()} y={corner} width={side.clone()} height={side} rx={radius.to_string()} />
    }
}

/// A piece or a blocked cell, round the origin. `look` is a built-in game's name, or empty.
pub fn content(look: &str, symbol: char, owner: Option<Player>) -> Html {
    let (colour, way) = (owner.map_or("green", side), if "TLl".contains(symbol) { 1 } else { -1 });
    let shape = match (look, symbol) {
        ("chomp", '.') => {
            return html! { <>{ square("chocolate", 2.0, 4.0) }{ square("chocolate-top", 10.0, 3.0) }</> };
        }
        ("chomp", _) | (_, '.') => return Html::default(),
        ("amazons", '#') => {
            return html! { <>{ square("filled-cells", 0.0, 0.0) }<path class="burn" d={CROSS} /></> };
        }
        (_, '#') => return square("filled-cells", 0.0, 0.0),
        ("amazons", _) => {
            html! { <><circle r="22" /><circle class="marking" r="18.5" /><path class="emblem" d={CROWN} /></> }
        }
        ("col" | "snort", _) => {
            html! { <>{ square("", 3.0, 7.0) }{ square("marking", 12.0, 3.0) }</> }
        }
        ("push" | "shove", _) => {
            html! { <>{ square("", 8.0, 7.0) }{ square("marking", 12.0, 4.0) }<path class="emblem" d="M5-8-7 0 5 8z" /></> }
        }
        ("elephants" | "skijumps", _) => html! {
            <>
                <path class={(symbol.is_lowercase()).then_some("hollow")} transform={format!("scale({way} 1)")} d={ANIMAL} />
                <path class="marking" transform={format!("scale({way} 1)")} d="M-12-10H2L12 0 2 10H-12z" />
            </>
        },
        (_, 'x' | 'o') => html! { <><circle r="19" /><circle class="marking" r="11" /></> },
        _ => html! { <><circle r="19" /><text>{ symbol.to_string() }</text></> },
    };
    html! { <g class={classes!("stone", colour)}>{ shape }</g> }
}

fn placed(board: &GridBoard, cell: Cell, symbol: char, class: Option<&'static str>) -> Html {
    html! { <g {class} transform={at_centre(cell)}>{ content(look(board), symbol, board.owner(symbol)) }</g> }
}

/// A move that only blocks cells, drawn as one tile in the mover's colour.
fn tile((player, chosen): &Offer, class: Option<&'static str>) -> Html {
    let cells: Vec<_> = chosen.changes().iter().map(|&(cell, _)| cell).collect();
    let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b)));
    let joins =
        pairs.filter(|&(a, b)| a <= b && a.row.abs_diff(b.row) + a.column.abs_diff(b.column) <= 1);
    let path: String = joins
        .map(|(a, b)| (centre(a), centre(b)))
        .map(|(a, b)| format!("M{} {}L{} {}", a.0, a.1, b.0, b.1))
        .collect();
    html! {
        <g class={classes!("tile-move", side(*player), class)}><path class="body" d={path.clone()} /><path class="marking" d={path} /></g>
    }
}

fn is_tile(board: &GridBoard, (_, chosen): &Offer) -> bool {
    let is_blocked = |&(cell, symbol): &(Cell, char)| {
        symbol == '#' && matches!(board.symbol(cell), Some('.' | '#'))
    };
    chosen.path().is_empty() && chosen.changes().iter().all(is_blocked)
}

/// The board after `played`, with what the move that is pointed at would change.
pub fn picture(board: &GridBoard, played: &[Offer], pointed: Option<&Offer>) -> Html {
    let still_stands = |(_, chosen): &&Offer| {
        chosen.changes().iter().all(|&(cell, _)| board.symbol(cell) == Some('#'))
    };
    let tiles: Vec<_> =
        played.iter().filter(|offer| is_tile(board, offer)).filter(still_stands).collect();
    let changes =
        |(_, chosen): &Offer, cell: Cell| chosen.changes().iter().any(|change| change.0 == cell);
    let cell = |cell: Cell| {
        let symbol =
            board.symbol(cell).filter(|_| !tiles.iter().any(|tile| changes(tile, cell)))?;
        let is_going = pointed.is_some_and(|offer| changes(offer, cell));
        (symbol != '.' || look(board) == "chomp")
            .then(|| placed(board, cell, symbol, is_going.then_some("faint")))
    };
    let is_dark = |cell: &Cell| {
        (cell.row + cell.column) % 2 == 1 && ["amazons", "konane"].contains(&look(board))
    };
    let shaded =
        |cell, class| html! { <g transform={at_centre(cell)}>{ square(class, 0.8, 0.0) }</g> };
    let last = played
        .last()
        .filter(|offer| !is_tile(board, offer))
        .map_or(&[][..], |(_, chosen)| chosen.changes());
    let preview = pointed.map(|offer| match is_tile(board, offer) {
        true => tile(offer, Some("coming")),
        false => offer
            .1
            .changes()
            .iter()
            .map(|&(cell, symbol)| placed(board, cell, symbol, Some("coming")))
            .collect(),
    });
    html! {
        <>
            { paper(board).view() }
            <g>{ for board.cells().filter(is_dark).map(|cell| shaded(cell, "dark-squares")) }</g>
            <g>{ for last.iter().map(|&(cell, _)| shaded(cell, "last-move")) }</g>
            <g>{ for board.cells().filter_map(cell) }</g>
            <g>{ for tiles.iter().map(|offer| tile(offer, None)) }</g>
            if look(board) == "chomp" && board.cells().next().is_some() {
                <path class="burn" transform={at_centre(Cell { row: 0, column: 0 })} d={CROSS} />
            }
            { for preview }
        </>
    }
}
