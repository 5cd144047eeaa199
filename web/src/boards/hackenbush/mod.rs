//! The Hackenbush board.

mod bezier;
mod curves;
mod editor;
mod edits;
mod fit;
mod handles;
mod layout;
mod paper;
mod pen;
mod picture;

use hackenbid_core::rulesets::{Edge, Hackenbush};
use hackenbid_core::{Colour, Player};
use yew::prelude::*;

use super::canvas::{Canvas, Frame};
use super::{About, BoardProps, Drawn, Tool};
use crate::widgets::paper::PaperFigure;
use curves::Drawing;
use editor::Editor;
use picture::{FallenEdges, Picture, frame};

impl Drawn for Hackenbush {
    const KINDS: &[About] = &[About {
        title: "Hackenbush",
        starter: "hackenbush(LR)",
        how_to_edit: "Drag from the ground, a vertex or an edge to draw. Click an edge to recolour it.",
        how_to_play: "Cut an edge of your colour; whatever loses the ground falls.",
    }];
    const TOOLS: &[Tool] = &[Tool::BLUE, Tool::RED, Tool::GREEN, Tool::Erase, Tool::Move];

    fn view(props: BoardProps<Self>) -> Html {
        html! { <HackenbushBoard ..props /> }
    }

    fn on_paper(&self) -> PaperFigure {
        paper::figure(self)
    }

    fn describe(&self, _: Player, &index: &usize) -> String {
        format!("cuts {}", edge_name(&self.edges()[index]))
    }

    fn frame(&self) -> Frame {
        frame(&curves::curves(&self.laid_out()))
    }

    fn breadth(&self) -> f64 {
        let frame = self.frame();
        frame.width / frame.height
    }

    fn laid_out(&self) -> Self {
        layout::laid_out(self)
    }

    fn without_needless_layout(self) -> Self {
        layout::simplified(self)
    }

    fn play_in_place(&self, _: Player, &cut: &usize) -> Option<Self> {
        edits::with_cut(self, cut).ok()
    }

    fn is_shared(&self, &index: &usize) -> bool {
        self.edges()[index].colour == Colour::Green
    }
}

fn edge_name(edge: &Edge) -> String {
    let [a, b] = edge.ends;
    match a {
        _ if a != b => format!("edge {a}–{b}"),
        Hackenbush::GROUND => "a loop on the ground".to_owned(),
        _ => format!("a loop at {a}"),
    }
}

#[component]
fn HackenbushBoard(props: &BoardProps<Hackenbush>) -> Html {
    let canvas = use_node_ref();
    let drawing = (*use_memo(props.board.clone(), |board| Drawing::new(board.clone()))).clone();
    let curves = &drawing.curves;
    let frame = *use_memo(props.start.clone(), |start| {
        if props.played.is_empty() { frame(curves) } else { frame(&curves::curves(start)) }
    });
    let is_in_play =
        !props.offers.is_empty() || !props.played.is_empty() || props.pointed.is_some();
    let survivors = props.pointed.map(|(_, cut)| props.board.survivors(cut));

    html! {
        <Canvas
            kind="hackenbush"
            label="Hackenbush"
            class={classes!(props.tool.map(|_| "drawable"))}
            node={canvas.clone()}
            {frame}
            scale=9.0
        >
            <path class="ground" d={format!("M{} 0h{}", frame.left - 500.0, frame.width + 1000.0)} />
            <FallenEdges drawing={drawing.clone()} />
            if let Some(tool) = props.tool {
                <Editor
                    drawing={drawing.clone()}
                    {tool}
                    {survivors}
                    {canvas}
                    {frame}
                    on_edit={props.on_edit()}
                    on_refusal={props.on_refusal()}
                />
            } else {
                <Picture drawing={drawing.clone()} {survivors} />
                <g>if is_in_play { { picture::vertex_numbers(&drawing) } }</g>
                { props.targets(|_, &index| picture::hit_area(&curves[index])) }
            }
            { props.ticks(1.05, |_, &index| (curves[index].middle_on_screen(), Html::default())) }
        </Canvas>
    }
}
