//! The board for Wythoff's game: a queen that moves towards the bottom left corner.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, Leaving, Wythoff};
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::grid::{Grid, at_centre, cell_area, centre};
use super::{About, BoardProps, Drawn};
use crate::widgets::paper::PaperFigure;

impl Drawn for Wythoff {
    const KINDS: &[About] = &[About {
        title: "Wythoff’s game",
        starter: "wythoff(6, 4)",
        how_to_edit: "The queen’s distances from the corner are the two heaps. Use + and − to change them.",
        how_to_play: "Move the queen left, down or diagonally: take from one heap, or equally from both.",
    }];

    fn view(props: BoardProps<Self>) -> Html {
        let (paper, top) = (paper(&props.start), props.start.heaps()[1]);
        let cell = move |[across, up]: [usize; 2]| Cell { row: top - up, column: across };
        let queen = |heaps, state: Option<&'static str>| {
            html! {
                <g class={classes!("stone", "green", state)} transform={at_centre(cell(heaps))}>
                    <path d="M-15 16-20-11-9-1 0-18 9-1 20-11 15 16z" />
                    <path class="marking" d="M-13 9H13" />
                </g>
            }
        };
        let target = |&Leaving(heaps): &Leaving| {
            html! {
                <>
                    { cell_area(cell(heaps)) }
                    <circle class="push" transform={at_centre(cell(heaps))} r="6" />
                </>
            }
        };
        let coordinate = |heaps, number: usize| {
            html! { <text transform={at_centre(cell(heaps))} x="-16" y="16">{ number }</text> }
        };
        let resize =
            props.on_edit().reform(|paper: Grid| Self::new([paper.columns - 1, paper.rows - 1]));
        html! {
            <Canvas
                kind="wythoff"
                label={format!("Wythoff’s game, heaps {}", props.board)}
                frame={paper.frame()}
                scale=0.7
            >
                { paper.view() }
                <g class="board-label coordinates" aria-hidden="true">
                    { for (0..paper.columns).map(|across| coordinate([across, 0], across)) }
                    { for (1..paper.rows).map(|up| coordinate([0, up], up)) }
                </g>
                <circle class="home" transform={at_centre(cell([0, 0]))} r="20" />
                { queen(props.board.heaps(), None) }
                <g>{ for props.pointed.map(|(_, Leaving(heaps))| queen(heaps, Some("faint"))) }</g>
                { for props.tool.map(|_| paper.steppers(&resize)) }
                { props.targets(|_, leaving| target(leaving)) }
                { props.ticks(16.0, |_, &Leaving(heaps)| (centre(cell(heaps)), Html::default())) }
            </Canvas>
        }
    }

    fn size(&self) -> usize {
        4 * self.heaps().iter().sum::<usize>()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::wythoff(self)
    }

    fn describe(&self, _: Player, Leaving([a, b]): &Leaving) -> String {
        format!("leaves heaps of {a} and {b}")
    }

    fn frame(&self) -> Frame {
        paper(self).frame()
    }

    fn is_shared(&self, _: &Leaving) -> bool {
        true
    }
}

fn paper(game: &Wythoff) -> Grid {
    Grid { rows: game.heaps()[1] + 1, columns: game.heaps()[0] + 1 }
}
