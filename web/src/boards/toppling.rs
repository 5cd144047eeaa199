//! The Toppling Dominoes board.

use hackenbid_core::rulesets::{Direction, Ruleset, Topple, Toppling};
use hackenbid_core::{Colour, Player};
use yew::prelude::*;

use super::canvas::{Canvas, Frame, Handle, stepper};
use super::{About, BoardProps, Drawn, Tool, colour_class};
use crate::widgets::paper::PaperFigure;

/// From one domino to the next. A domino is 24 by 96, standing on the line y = 0.
const PITCH: f64 = 44.0;
const MARGIN: f64 = 52.0;
const HEIGHT: f64 = 172.0;

impl Drawn for Toppling {
    const KINDS: &[About] = &[About {
        title: "Toppling Dominoes",
        starter: "toppling(LRL)",
        how_to_edit: "Click a domino to recolour it, or + to add one.",
        how_to_play: "Topple one of yours to either side; all on that side fall too.",
    }];
    const TOOLS: &[Tool] = &[Tool::BLUE, Tool::RED, Tool::GREEN, Tool::Erase];

    fn view(props: BoardProps<Self>) -> Html {
        html! { <TopplingBoard ..props /> }
    }

    fn size(&self) -> usize {
        4 * self.dominoes().len()
    }

    fn on_paper(&self) -> PaperFigure {
        super::paper::toppling(self)
    }

    fn describe(&self, _: Player, topple: &Topple) -> String {
        format!("topples domino {} to the {}", topple.index + 1, way(topple.direction))
    }

    fn frame(&self) -> Frame {
        let length = self.dominoes().len() as f64 * PITCH;
        let width = (length + 2.0 * MARGIN).max(5.0 * PITCH);
        Frame { left: (length - width) / 2.0, top: 30.0 - HEIGHT, width, height: HEIGHT }
    }

    fn is_shared(&self, topple: &Topple) -> bool {
        self.dominoes()[topple.index] == Colour::Green
    }
}

fn way(direction: Direction) -> &'static str {
    if direction == Direction::West { "left" } else { "right" }
}

fn sign(direction: Direction) -> f64 {
    if direction == Direction::West { -1.0 } else { 1.0 }
}

fn centre(slot: usize) -> f64 {
    (slot as f64 + 0.5) * PITCH
}

#[component]
fn TopplingBoard(props: &BoardProps<Toppling>) -> Html {
    // Fallen dominoes keep their slots, so that those still standing stay where they were.
    let mut poses = vec![Classes::new(); props.start.dominoes().len()];
    let mut push = |row: &Toppling, first_slot: usize, topple: Topple, pose: &'static str| {
        let standing = row.standing(topple);
        for index in (0..row.dominoes().len()).filter(|index| !standing.contains(index)) {
            poses[first_slot + index] = classes!(pose, way(topple.direction));
        }
        first_slot + standing.start
    };
    let (mut row, mut first_slot) = ((*props.start).clone(), 0);
    for (player, topple) in &props.played {
        first_slot = push(&row, first_slot, *topple, "fallen");
        row = row.play(*player, topple).unwrap_or_default();
    }
    if let Some((_, topple)) = props.pointed {
        push(&row, first_slot, topple, "leaning");
    }
    let frame = props.start.frame();
    let dominoes = props.start.dominoes().iter().zip(poses).enumerate();

    html! {
        <Canvas kind="toppling" label="Toppling Dominoes" {frame} scale=1.1>
            <path class="floor" d={format!("M{} 1.5h{}", frame.left + 8.0, frame.width - 16.0)} />
            { for dominoes.map(|(slot, (&colour, pose))| domino(slot, colour, pose)) }
            if let Some(tool) = props.tool { { handles(props, tool) } }
            { props.targets(|_, topple| target(first_slot + topple.index, topple.direction)) }
            { props.ticks(10.0, |_, topple| tick(first_slot + topple.index, topple.direction)) }
        </Canvas>
    }
}

fn domino(slot: usize, colour: Colour, pose: Classes) -> Html {
    html! {
        <g transform={format!("translate({} 0)", centre(slot))}>
            <g class={classes!("standing-domino", colour_class(colour), pose)}>
                <rect x="-12" y="-96" width="24" height="96" rx="4" />
                <path class="marking" d="M0-84V-12" />
            </g>
        </g>
    }
}

fn target(slot: usize, direction: Direction) -> Html {
    let flip = sign(direction);
    html! {
        <g transform={format!("translate({} 0) scale({flip} 1)", centre(slot))}>
            <rect class="hit" y="-128" width={(PITCH / 2.0).to_string()} height="140" rx="4" />
            <path class="push" d="M6-119l10 7-10 7z" />
        </g>
    }
}

fn tick(slot: usize, direction: Direction) -> ((f64, f64), Html) {
    let arrow = html! {
        <path
            class="way"
            transform={format!("scale({} 1)", sign(direction))}
            d="M-.8-2.1h.8v-.5l1 .7-1 .7v-.5h-.8z"
        />
    };
    ((centre(slot) + 11.0 * sign(direction), -112.0), arrow)
}

fn handles(props: &BoardProps<Toppling>, tool: Tool) -> Html {
    let splice = |slots: std::ops::Range<usize>, colour: Option<Colour>| {
        props.edit(move |row| {
            let mut dominoes = row.dominoes().to_vec();
            dominoes.splice(slots.clone(), colour);
            Toppling::new(dominoes)
        })
    };
    let handle = |(slot, &colour): (usize, &Colour)| {
        html! {
            <Handle
                label={format!("Domino {}, {}", slot + 1, colour_class(colour))}
                on_press={splice(slot..slot + 1, tool.applied_to(colour))}
                on_delete={splice(slot..slot + 1, None)}
            >
                <rect
                    class="hit"
                    x={(centre(slot) - 20.0).to_string()}
                    y="-104"
                    width="40"
                    height="110"
                    rx="7"
                />
            </Handle>
        }
    };
    let length = props.board.dominoes().len();
    let add = |label, x, slot| {
        stepper(label, (x, -48.0), 14.0, true, splice(slot..slot, Some(tool.pen())))
    };
    html! {
        <>
            { add("Add a domino at the start", -24.0, 0) }
            <g>{ for props.board.dominoes().iter().enumerate().map(handle) }</g>
            { add("Add a domino at the end", length as f64 * PITCH + 24.0, length) }
        </>
    }
}
