//! A Hackenbush board while it is edited: the picture, what can be touched, and the stroke in hand.

use std::f64::consts::FRAC_PI_2;
use std::rc::Rc;

use hackenbid_core::Error;
use hackenbid_core::rulesets::{Edge, Hackenbush};
use yew::prelude::*;

use super::curves::{Curve, curves, labels, place};
use super::edge_name;
use super::edits::{self, Spot, joints};
use super::layout::STOREY;
use super::pen::{Pen, Stroke};
use super::picture::{Picture, dot, edge, hit_area};
use crate::boards::canvas::{Frame, Handle};
use crate::boards::{Tool, colour_class};

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub board: Rc<Hackenbush>,
    pub tool: Tool,
    pub canvas: NodeRef,
    pub frame: Frame,
    pub on_edit: Callback<Result<Hackenbush, Error>>,
    pub on_refusal: Callback<&'static str>,
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let redraw = use_force_update();
    let pen = Pen {
        board: props.board.clone(),
        tool: props.tool,
        canvas: props.canvas.clone(),
        stroke: use_mut_ref(|| None),
        next_focus: use_mut_ref(|| None),
        redraw: Callback::from(move |()| redraw.force_update()),
        on_edit: props.on_edit.clone(),
        on_refusal: props.on_refusal.clone(),
    };
    use_effect_with((props.board.clone(), props.tool), {
        let pen = pen.clone();
        move |_| {
            pen.set(None);
            pen.follow_stroke();
        }
    });
    let (Frame { left, top, width, height }, board) = (props.frame, &props.board);
    let free_ground = joints(board).map(|joint| joint.point(board).x + STOREY).max().unwrap_or(0);
    let starts = joints(board)
        .chain(matches!(props.tool, Tool::Paint(_)).then_some(Spot::Ground(free_ground)));
    let curves = curves(board);
    let stroke = pen.stroke().filter(|_| matches!(props.tool, Tool::Paint(_)));

    html! {
        <g
            class={classes!("surface", (props.tool == Tool::Move).then_some("moving"))}
            onpointerdown={pen.listener(Pen::press)}
            onpointermove={pen.listener(Pen::slide)}
            onpointerup={pen.listener(Pen::release)}
            onpointercancel={pen.listener(|pen, _| pen.set(None))}
        >
            <path
                class="sky"
                d={format!("M{} {}h{}v{}h-{2}z", left - 500.0, top - 500.0, width + 1000.0, height + 1000.0)}
            />
            <Picture board={pen.dragged().map_or(board.clone(), Rc::new)} />
            <g>
                { for board.edges().iter().zip(&curves).enumerate().map(|(index, (edge, curve))| edge_handle(&pen, index, edge, curve)) }
            </g>
            <g>
                { for starts.map(|joint| joint_handle(&pen, joint, joint == Spot::Ground(free_ground))) }
            </g>
            if props.tool != Tool::Move {
                <g class="vertex-numbers" aria-hidden="true">
                    { for labels(board, &curves).map(number) }
                </g>
            }
            <g
                class="stroke"
            >
                { for stroke.map(|stroke| stroke_in_hand(&pen, stroke)) }
            </g>
        </g>
    }
}

fn edge_handle(pen: &Pen, index: usize, edge: &Edge, curve: &Curve) -> Html {
    let set = |colour| {
        pen.listener(move |pen, ()| pen.commit(edits::with_colour(&pen.board, index, colour)))
    };
    html! {
        <Handle
            label={format!("{}, {}", edge_name(edge), colour_class(edge.colour))}
            on_press={set(pen.tool.applied_to(edge.colour))}
            on_delete={set(None)}
        >
            { hit_area(curve) }
        </Handle>
    }
}

fn joint_handle(pen: &Pen, joint: Spot, is_free_ground: bool) -> Html {
    let point = joint.point(&pen.board);
    let name = match joint {
        Spot::Vertex(vertex) => format!("Vertex {vertex}"),
        _ if is_free_ground => "Free ground".to_owned(),
        _ => format!("Ground at {}", point.x),
    };
    let keys = match pen.tool {
        Tool::Paint(_) => "Enter starts an edge, arrows aim it, and Enter ends it",
        Tool::Erase => "Enter erases its edges",
        Tool::Move => "arrows shift it",
    };
    html! {
        <g
            class="joint"
            data-joint={format!("{},{}", point.x, point.y)}
            role="button"
            tabindex="0"
            aria-label={format!("{name}: {keys}")}
            onkeydown={pen.listener(move |pen, event| pen.key(joint, event))}
        >
            { dot(point, "hit", 1.3) }
        </g>
    }
}

/// The numbers tie the drawing to its text.
fn number((vertex, (x, y)): (u32, (f64, f64))) -> Html {
    html! { <text x={format!("{x:.1}")} y={format!("{:.1}", -y)}>{ vertex }</text> }
}

fn stroke_in_hand(pen: &Pen, Stroke { from, to, has_travelled, .. }: Stroke) -> Html {
    let [from, to] = [from, to].map(|spot| spot.point(&pen.board));
    let curve = if from == to {
        Curve::petal(place(from), FRAC_PI_2, 0.65)
    } else {
        Curve::bowed(place(from), place(to), 0.0)
    };
    html! {
        <>
            if has_travelled { { edge(&curve, pen.tool.pen(), Some("sketch")) } }
            { dot(from, "nib", 0.75) }
            { dot(to, "nib", 0.75) }
        </>
    }
}
