//! The Domineering board.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, Domineering};
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::grid::{Grid, SIDE, cell_handle, centre, place_name};
use super::{About, BoardProps, Drawn};
use crate::widgets::paper::PaperFigure;
use crate::widgets::side;

impl Drawn for Domineering {
    const KINDS: &[About] = &[About {
        title: "Domineering",
        starter: "domineering(3x3)",
        how_to_edit: "Click a cell to fill or clear it, or + and − to resize.",
        how_to_play: "Blue places upright dominoes, and Red flat ones. Click between two cells.",
    }];

    fn view(props: BoardProps<Self>) -> Html {
        html! { <DomineeringBoard ..props /> }
    }

    fn size(&self) -> usize {
        self.rows() * self.columns()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::domineering(self)
    }

    fn describe(&self, player: Player, cell: &Cell) -> String {
        let way = player.pick("vertical", "horizontal");
        format!("places a {way} domino at {}", place_name(*cell))
    }

    fn frame(&self) -> Frame {
        paper(self).frame()
    }
}

fn paper(grid: &Domineering) -> Grid {
    Grid { rows: grid.rows(), columns: grid.columns() }
}

#[component]
fn DomineeringBoard(props: &BoardProps<Domineering>) -> Html {
    let grid = &props.start;
    let filled = grid.cells().filter(|&cell| !grid.is_empty(cell));
    let filled = filled.map(|cell| {
        format!("M{} {}h{SIDE}v{SIDE}h-{SIDE}z", cell.column as f64 * SIDE, cell.row as f64 * SIDE)
    });

    html! {
        <Canvas
            kind="domineering"
            label={format!("Domineering, {} by {}", grid.rows(), grid.columns())}
            frame={grid.frame()}
            scale=1.0
        >
            { paper(grid).view() }
            <path class="filled-cells" d={filled.collect::<String>()} />
            <g>{ for props.played.iter().map(|&(player, cell)| domino(player, cell, "placed")) }</g>
            <g>{ for props.pointed.map(|(player, cell)| domino(player, cell, "preview")) }</g>
            if props.tool.is_some() { { handles(props) } }
            { props.targets(|player, &cell| target(player, cell)) }
            { props.ticks(12.0, |player, &cell| (middle(player, cell), Html::default())) }
        </Canvas>
    }
}

fn middle(player: Player, cell: Cell) -> (f64, f64) {
    let (first, second) = (centre(cell), centre(cell.partner(player)));
    (first.0.midpoint(second.0), first.1.midpoint(second.1))
}

/// Draws in a frame whose origin is the middle of the domino, with its length along y.
fn along_domino(player: Player, cell: Cell) -> String {
    let (x, y) = middle(player, cell);
    format!("translate({x} {y}) rotate({})", player.pick(0, 90))
}

fn domino(player: Player, cell: Cell, state: &'static str) -> Html {
    html! {
        <g
            class={classes!("flat-domino", side(player), state)}
            transform={along_domino(player, cell)}
        >
            <rect x="-22" y="-50" width="44" height="100" rx="8" />
            <path class="marking" d="M0-36V36" />
        </g>
    }
}

/// These diamonds tile the grid, so the nearest border between two cells picks the domino.
fn target(player: Player, cell: Cell) -> Html {
    html! {
        <g transform={along_domino(player, cell)}>
            <path class="hit" d="M0-28 28 0 0 28-28 0z" />
            <rect class="push" x="-3" y="-8" width="6" height="16" rx="3" />
        </g>
    }
}

fn handles(props: &BoardProps<Domineering>) -> Html {
    let (grid, old) = (&props.board, props.board.clone());
    let edit = props.on_edit().reform(move |(paper, flipped): (Grid, Option<Cell>)| {
        let was_filled = |cell: Cell| {
            cell.row < old.rows() && cell.column < old.columns() && !old.is_empty(cell)
        };
        Domineering::new(paper.rows, paper.columns, |cell| {
            was_filled(cell) != (Some(cell) == flipped)
        })
    });
    let size = paper(grid);
    let handle = |cell: Cell| {
        let content = if grid.is_empty(cell) { "empty" } else { "filled" };
        cell_handle(cell, content, edit.reform(move |()| (size, Some(cell))), Callback::noop())
    };
    html! {
        <>
            <g>{ for grid.cells().map(handle) }</g>
            { size.steppers(&edit.reform(|paper| (paper, None))) }
        </>
    }
}
