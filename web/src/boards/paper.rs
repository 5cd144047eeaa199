//! The boards as figures for paper. Hackenbush has its own, beside its curves.

use hackenbid_core::rulesets::{
    Cell, Clobber, Colouring, Domineering, GridBoard, Nimble, Toads, Toppling, Wythoff,
};
use hackenbid_core::{Colour, Player};
use hackenbid_query::words;

use super::counters::{MOST_DRAWN, MOST_ROWS};
use crate::widgets::paper::styles::{self, Shape, colour_of, solid};
use crate::widgets::paper::{Course, PaperFigure, Place};

/// The side of a cell.
const SIDE: f64 = 0.7;

fn centre(cell: Cell) -> Place {
    ((cell.column as f64 + 0.5) * SIDE, -(cell.row as f64 + 0.5) * SIDE)
}

pub fn grid(rows: usize, columns: usize) -> PaperFigure {
    let (mut figure, width, height) =
        (PaperFigure::default(), columns as f64 * SIDE, rows as f64 * SIDE);
    for y in (0..=rows).map(|row| -(row as f64) * SIDE) {
        figure.path(styles::AXIS, [(0.0, y), (width, y)]);
    }
    for x in (0..=columns).map(|column| column as f64 * SIDE) {
        figure.path(styles::AXIS, [(x, 0.0), (x, -height)]);
    }
    figure
}

fn stone(figure: &mut PaperFigure, cell: Cell, owner: Option<Player>, label: &str) {
    let style = solid("stone", colour_of(owner), Shape::Circle(0.75 * SIDE));
    figure.node(format!("r{}c{}", cell.row + 1, cell.column + 1), style, centre(cell), label);
}

pub fn toppling(row: &Toppling) -> PaperFigure {
    let mut figure = PaperFigure::default();
    figure.path(styles::GROUND, [(0.0, 0.0), ((row.dominoes().len() + 1) as f64 * 0.6, 0.0)]);
    for (&colour, number) in row.dominoes().iter().zip(1..) {
        let letter = match colour {
            Colour::Blue => words::initial(Player::Left),
            Colour::Red => words::initial(Player::Right),
            Colour::Green => "",
        };
        let style = solid("domino", colour, Shape::Box(0.38, 1.3));
        figure.node(format!("domino{number}"), style, (f64::from(number) * 0.6, 0.67), letter);
    }
    figure
}

pub fn domineering(board: &Domineering) -> PaperFigure {
    let filled = board.cells().filter(|&cell| !board.is_empty(cell));
    with_filled(board.rows(), board.columns(), filled)
}

fn with_filled(rows: usize, columns: usize, filled: impl Iterator<Item = Cell>) -> PaperFigure {
    let mut figure = PaperFigure::default();
    for (x, y) in filled.map(centre) {
        let half = SIDE / 2.0;
        figure.rectangle(styles::FILLED, (x - half, y - half), (x + half, y + half));
    }
    figure.paths.extend(grid(rows, columns).paths);
    figure
}

pub fn shared_grid(board: &GridBoard) -> PaperFigure {
    let cells = || board.cells().filter_map(|cell| Some((cell, board.symbol(cell)?)));
    let filled = cells().filter(|&(_, symbol)| symbol == '#').map(|(cell, _)| cell);
    let mut figure = with_filled(board.rows(), board.columns(), filled);
    for (cell, letter) in cells().filter(|(_, symbol)| symbol.is_ascii_alphabetic()) {
        let owner = board.owner(letter);
        let label = if "xo".contains(letter) {
            owner.map_or("", words::initial).into()
        } else {
            letter.to_string()
        };
        stone(&mut figure, cell, owner, &label);
    }
    if board.is_built_in() && board.name() == "chomp" {
        figure.node("poison", styles::CAPTION, centre(Cell { row: 0, column: 0 }), "×");
    }
    figure
}

pub fn colouring(graph: &Colouring) -> PaperFigure {
    const SCALE: f64 = 0.13;
    let (mut figure, shape) = (PaperFigure::default(), Shape::Circle(0.55));
    for (number, vertex) in graph.vertices() {
        let at = vertex
            .point
            .map_or((0.0, 0.0), |point| (f64::from(point.x) * SCALE, f64::from(point.y) * SCALE));
        let (style, label) = match vertex.owner {
            Some(owner) => {
                (solid("stone", colour_of(Some(owner)), shape), words::initial(owner).to_owned())
            }
            None => (
                styles::Style { noun: "uncoloured vertex", shape, ..styles::VERTEX },
                number.to_string(),
            ),
        };
        figure.node(format!("v{number}"), style, at, &label);
    }
    for ends in graph.edges() {
        figure.link(
            styles::AXIS,
            ends.map(|end| graph.vertices().range(..end).count()),
            Course::Straight,
        );
    }
    figure
}

pub fn clobber(board: &Clobber) -> PaperFigure {
    let mut figure = grid(board.rows(), board.columns());
    for (cell, owner) in board.cells().filter_map(|cell| Some((cell, board.stone(cell)?))) {
        stone(&mut figure, cell, Some(owner), words::initial(owner));
    }
    figure
}

pub fn toads(strip: &Toads) -> PaperFigure {
    let mut figure = grid(1, strip.squares().len());
    for (column, &owner) in strip.squares().iter().enumerate() {
        if let Some(player) = owner {
            stone(&mut figure, Cell { row: 0, column }, owner, player.pick("T", "F"));
        }
    }
    figure
}

pub fn nimble(strip: &Nimble) -> PaperFigure {
    let mut figure = grid(1, strip.coins().len());
    for (column, &count) in strip.coins().iter().enumerate() {
        let cell = Cell { row: 0, column };
        figure.node(format!("square{column}"), styles::CAPTION, (centre(cell).0, 0.25), &column);
        if count > 0 {
            stone(&mut figure, cell, None, &count.to_string());
        }
    }
    figure
}

pub fn wythoff(game: &Wythoff) -> PaperFigure {
    let [across, up] = game.heaps();
    let mut figure = grid(up + 1, across + 1);
    stone(&mut figure, Cell { row: 0, column: across }, None, "Q");
    figure
}

/// A row of counters for each heap, after its size.
pub fn heaps(sizes: &[u64]) -> PaperFigure {
    const PITCH: f64 = 0.42;
    let (mut figure, counter) =
        (PaperFigure::default(), solid("counter", Colour::Green, Shape::Circle(0.32)));
    for (&size, heap) in sizes.iter().take(MOST_ROWS).zip(1..) {
        let y = -0.55 * f64::from(heap);
        figure.node(format!("heap{heap}"), styles::LEFT_CAPTION, (0.0, y), &size);
        for index in 1..=size.min(MOST_DRAWN) {
            figure.node(format!("heap{heap}-{index}"), counter, (index as f64 * PITCH, y), "");
        }
        if size > MOST_DRAWN {
            let at = ((MOST_DRAWN + 1) as f64 * PITCH, y);
            figure.node(format!("heap{heap}-rest"), styles::RIGHT_CAPTION, at, "…");
        }
    }
    if sizes.len() > MOST_ROWS {
        let (at, rest) = ((0.0, -0.55 * (MOST_ROWS + 1) as f64), sizes.len() - MOST_ROWS);
        figure.node("rest", styles::RIGHT_CAPTION, at, &format!("and {rest} more heaps"));
    }
    figure
}
