//! The Clobber board.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Capture, Cell, Clobber};
use hackenbid_query::words;
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::grid::{Grid, at_centre, cell_handle, centre, place_name};
use super::{About, BoardProps, Drawn, Tool};
use crate::widgets::paper::PaperFigure;
use crate::widgets::side;

impl Drawn for Clobber {
    const KINDS: &[About] = &[About {
        title: "Clobber",
        starter: "clobber(xox|oxo)",
        how_to_edit: "Click a cell to put a stone there, or + and − to resize.",
        how_to_play: "Move your stone onto an opposing one beside it, which is removed.",
    }];
    const TOOLS: &[Tool] = &[Tool::BLUE, Tool::RED, Tool::Erase];

    fn view(props: BoardProps<Self>) -> Html {
        let grid = &props.board;
        let is_taken = |cell| props.pointed.is_some_and(|(_, capture)| capture.to == cell);
        let stones =
            grid.cells().filter_map(|cell| Some(stone(cell, grid.stone(cell)?, is_taken(cell))));
        html! {
            <Canvas kind="clobber" label="Clobber" frame={grid.frame()} scale=1.0>
                { paper(grid).view() }
                <g>{ for stones }</g>
                { for props.tool.map(|tool| handles(&props, tool)) }
                { props.targets(|_, &capture| target(capture)) }
                { props.ticks(11.0, |_, &capture| tick(capture)) }
            </Canvas>
        }
    }

    fn size(&self) -> usize {
        2 * self.rows() * self.columns()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::clobber(self)
    }

    fn describe(&self, _: Player, capture: &Capture) -> String {
        format!("moves from {} onto {}", place_name(capture.from), place_name(capture.to))
    }

    fn frame(&self) -> Frame {
        paper(self).frame()
    }
}

fn paper(grid: &Clobber) -> Grid {
    Grid { rows: grid.rows(), columns: grid.columns() }
}

fn stone(cell: Cell, owner: Player, is_taken: bool) -> Html {
    html! {
        <g
            class={classes!("stone", side(owner), is_taken.then_some("faint"))}
            transform={at_centre(cell)}
        >
            <circle r="17" />
            <circle class="marking" r="10" />
        </g>
    }
}

fn step(capture: Capture) -> (f64, f64) {
    let (from, to) = (centre(capture.from), centre(capture.to));
    (to.0 - from.0, to.1 - from.1)
}

/// The quarter of the stone's cell that faces the stone that it takes.
fn target(capture: Capture) -> Html {
    let (across, down) = step(capture);
    html! {
        <g
            transform={format!("{} rotate({})", at_centre(capture.from), down.atan2(across).to_degrees())}
        >
            <path class="hit" d="M0 0 28-28V28z" />
            <path class="push" d="M19-6l8 6-8 6z" />
        </g>
    }
}

fn tick(capture: Capture) -> ((f64, f64), Html) {
    let ((x, y), (across, down)) = (centre(capture.from), step(capture));
    ((x + 0.36 * across, y + 0.36 * down), Html::default())
}

fn handles(props: &BoardProps<Clobber>, tool: Tool) -> Html {
    let (grid, old) = (&props.board, props.board.clone());
    let edit =
        props.on_edit().reform(move |(paper, change): (Grid, Option<(Cell, Option<Player>)>)| {
            Clobber::new(paper.rows, paper.columns, |cell| {
                change
                    .filter(|(changed, _)| *changed == cell)
                    .map_or(old.stone(cell), |(_, stone)| stone)
            })
        });
    let size = paper(grid);
    let handle = |cell: Cell| {
        let set = |stone| edit.reform(move |()| (size, Some((cell, stone))));
        cell_handle(
            cell,
            grid.stone(cell).map_or("empty", words::colour),
            set(tool.placed_on(grid.stone(cell))),
            set(None),
        )
    };
    html! {
        <>
            <g>{ for grid.cells().map(handle) }</g>
            { size.steppers(&edit.reform(|paper| (paper, None))) }
        </>
    }
}
