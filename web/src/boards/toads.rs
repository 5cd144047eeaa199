//! The Toads and Frogs board.

use hackenbid_core::Player;
use hackenbid_core::rulesets::{Cell, Toads};
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::grid::{Grid, at_centre, cell_area, cell_handle, centre};
use super::{About, BoardProps, Drawn, Tool};
use crate::widgets::paper::PaperFigure;
use crate::widgets::side;

/// The outline of a piece that faces right.
pub const ANIMAL: &str = "M-19-17H5L22 0 5 17H-19z";

impl Drawn for Toads {
    const KINDS: &[About] = &[About {
        title: "Toads and Frogs",
        starter: "toads(TT.FF)",
        how_to_edit: "Click a square to put a toad (blue) or a frog (red) there.",
        how_to_play: "Step forward into an empty square, or hop over one opponent into one.",
    }];
    const TOOLS: &[Tool] = &[Tool::BLUE, Tool::RED, Tool::Erase];

    fn view(props: BoardProps<Self>) -> Html {
        let strip = &props.board;
        let squares = strip.squares().iter().enumerate();
        let animals = squares.filter_map(|(index, owner)| Some(animal(index, (*owner)?, None)));
        let landing = props.pointed.and_then(|(player, from)| {
            Some(animal(strip.landing(player, from)?, player, Some("faint")))
        });
        html! {
            <Canvas kind="toads" label="Toads and Frogs" frame={strip.frame()} scale=1.0>
                { grid(strip).view() }
                <g>{ for animals.chain(landing) }</g>
                { for props.tool.map(|tool| handles(&props, tool)) }
                { props.targets(|_, &from| cell_area(square(from))) }
                { props.ticks(11.0, |_, &from| ((centre(square(from)).0, 0.0), Html::default())) }
            </Canvas>
        }
    }

    fn size(&self) -> usize {
        2 * self.squares().len()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::toads(self)
    }

    fn describe(&self, player: Player, from: &usize) -> String {
        format!("moves the {} on square {}", name(player), from + 1)
    }

    fn frame(&self) -> Frame {
        grid(self).frame()
    }
}

fn name(owner: Player) -> &'static str {
    owner.pick("toad", "frog")
}

fn grid(strip: &Toads) -> Grid {
    Grid { rows: 1, columns: strip.squares().len() }
}

fn square(column: usize) -> Cell {
    Cell { row: 0, column }
}

fn animal(index: usize, owner: Player, state: Option<&'static str>) -> Html {
    html! {
        <g class={classes!("stone", side(owner), state)} transform={at_centre(square(index))}>
            <path
                transform={format!("scale({} 1)", owner.pick(1, -1))}
                d={ANIMAL}
            />
            <text x={owner.pick("-3", "3")}>{ owner.pick("T", "F") }</text>
        </g>
    }
}

fn handles(props: &BoardProps<Toads>, tool: Tool) -> Html {
    let squares = props.board.squares();
    let handle = |(index, &owner): (usize, &Option<Player>)| {
        let set = |animal| {
            props.edit(move |strip| {
                Toads::new(
                    [&strip.squares()[..index], &[animal], &strip.squares()[index + 1..]].concat(),
                )
            })
        };
        let content = owner.map_or("empty", name);
        cell_handle(square(index), content, set(tool.placed_on(owner)), set(None))
    };
    let old = props.board.clone();
    let resize = props.on_edit().reform(move |size: Grid| {
        Toads::new(
            (0..size.columns).map(|index| old.squares().get(index).copied().flatten()).collect(),
        )
    });
    html! {
        <>
            <g>{ for squares.iter().enumerate().map(handle) }</g>
            { grid(&props.board).column_steppers(&resize) }
        </>
    }
}
