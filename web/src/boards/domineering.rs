//! The Domineering board.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, Domineering};
use yew::prelude::*;

use super::canvas::{Canvas, Frame, Handle, stepper};
use super::{About, BoardProps, Drawn};
use crate::widgets::side;

/// The side of a cell.
const SIDE: f64 = 56.0;

impl Drawn for Domineering {
    const ABOUT: About = About {
        title: "Domineering",
        starter: "domineering(3x3)",
        how_to_edit: "Click a cell to fill or clear it, or + and − to resize.",
        how_to_play: "Click between two cells: Blue places upright dominoes, Red flat ones.",
    };

    fn view(props: BoardProps<Self>) -> Html {
        html! { <DomineeringBoard ..props /> }
    }

    fn describe(&self, player: Player, cell: &Cell) -> String {
        format!(
            "places a {} domino at {}",
            player.pick("vertical", "horizontal"),
            place_name(*cell)
        )
    }

    fn breadth(&self) -> f64 {
        let frame = frame(self);
        frame.width / frame.height.max(280.0)
    }
}

fn place_name(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.column + 1)
}

fn size(grid: &Domineering) -> (f64, f64) {
    (grid.columns() as f64 * SIDE, grid.rows() as f64 * SIDE)
}

/// The buttons grow with the grid, so that on screen they do not shrink with it.
fn button_radius(grid: &Domineering) -> f64 {
    let (width, height) = size(grid);
    (height.max(width / 2.5) / 15.0).clamp(14.0, 36.0)
}

fn frame(grid: &Domineering) -> Frame {
    let ((width, height), margin) = (size(grid), 3.2 * button_radius(grid));
    let (framed_width, framed_height) = (width + 2.0 * margin, height + margin + 4.0);
    Frame {
        left: -margin,
        top: height + margin - framed_height,
        width: framed_width,
        height: framed_height,
    }
}

fn at(cell: Cell) -> String {
    format!("translate({} {})", cell.column as f64 * SIDE, cell.row as f64 * SIDE)
}

#[component]
fn DomineeringBoard(props: &BoardProps<Domineering>) -> Html {
    let (grid, (width, height)) = (&props.start, size(&props.start));
    let across = (0..=grid.rows()).map(|row| format!("M0 {}h{width}", row as f64 * SIDE));
    let down = (0..=grid.columns()).map(|column| format!("M{} 0v{height}", column as f64 * SIDE));
    let filled = grid.cells().filter(|&cell| !grid.is_empty(cell));
    let filled = filled.map(|cell| {
        format!("M{} {}h{SIDE}v{SIDE}h-{SIDE}z", cell.column as f64 * SIDE, cell.row as f64 * SIDE)
    });

    html! {
        <Canvas kind="domineering" label={format!("Domineering, {} by {}", grid.rows(), grid.columns())} frame={frame(grid)} scale={1.0}>
            <rect class="grid-paper" width={width.to_string()} height={height.to_string()} />
            <path class="filled-cells" d={filled.collect::<String>()} />
            <path class="grid-lines" d={across.chain(down).collect::<String>()} />
            <g>{for props.played.iter().map(|&(player, cell)| domino(player, cell, "placed"))}</g>
            <g>{for props.pointed.map(|(player, cell)| domino(player, cell, "preview"))}</g>
            if props.tool.is_some() {
                {handles(props)}
            }
            {props.targets(|player, &cell| target(player, cell))}
            {props.ticks(12.0, |player, &cell| (middle(player, cell), Html::default()))}
        </Canvas>
    }
}

fn middle(player: Player, cell: Cell) -> (f64, f64) {
    let (across, down) = player.pick((0.5, 1.0), (1.0, 0.5));
    ((cell.column as f64 + across) * SIDE, (cell.row as f64 + down) * SIDE)
}

/// Draws in a frame whose origin is the middle of the domino, with its length along y.
fn along_domino(player: Player, cell: Cell) -> String {
    let (x, y) = middle(player, cell);
    format!("translate({x} {y}) rotate({})", player.pick(0, 90))
}

fn domino(player: Player, cell: Cell, state: &'static str) -> Html {
    html! {
        <g class={classes!("flat-domino", side(player), state)} transform={along_domino(player, cell)}>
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
    let grid = &props.board;
    let (rows, columns) = (grid.rows(), grid.columns());
    let edit = |rows: usize, columns: usize, flipped: Option<Cell>| {
        let old = grid.clone();
        props.on_edit().reform(move |()| {
            let was_filled = |cell: Cell| {
                cell.row < old.rows() && cell.column < old.columns() && !old.is_empty(cell)
            };
            Domineering::new(rows.max(1), columns.max(1), |cell| {
                was_filled(cell) != (Some(cell) == flipped)
            })
        })
    };
    let handle = |cell: Cell| {
        let state = if grid.is_empty(cell) { "empty" } else { "filled" };
        html! {
            <Handle label={format!("Cell at {}, {state}", place_name(cell))} on_press={edit(rows, columns, Some(cell))}>
                <rect class="hit" transform={at(cell)} width={SIDE.to_string()} height={SIDE.to_string()} />
            </Handle>
        }
    };
    let ((width, height), radius) = (size(grid), button_radius(grid));
    let (out, apart) = (1.8 * radius, 1.3 * radius);
    html! {
        <>
            <g>{for grid.cells().map(handle)}</g>
            {stepper("Add a column", (width + out, height / 2.0 - apart), radius, true, edit(rows, columns + 1, None))}
            {stepper("Drop a column", (width + out, height / 2.0 + apart), radius, false, edit(rows, columns.saturating_sub(1), None))}
            {stepper("Drop a row", (width / 2.0 - apart, height + out), radius, false, edit(rows.saturating_sub(1), columns, None))}
            {stepper("Add a row", (width / 2.0 + apart, height + out), radius, true, edit(rows + 1, columns, None))}
        </>
    }
}
