//! Drawing a graph with the pointer or the keyboard: for Col and Snort, and in the labs.

use std::rc::Rc;

use yew::prelude::*;

use super::canvas::{Frame, Handle, pointer_place};
use super::drag::{Gesture, use_drag};
use super::stress::Place;

/// What a drag from a vertex does.
#[derive(Clone, Copy, PartialEq)]
pub enum GraphTool {
    Move,
    Join,
    Erase,
}

/// What the user asks for. Vertices have their own numbers, and edges go by their place in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphEdit {
    Touch(usize),
    Erase(usize),
    Add(Place),
    Move(usize, Place),
    Join(usize, usize),
    /// Joins a vertex to a new one.
    Extend(usize, Place),
    Cut(usize),
}

#[derive(Clone, PartialEq)]
pub struct EditedVertex {
    pub number: usize,
    pub place: Place,
    pub label: String,
}

#[derive(Properties, PartialEq)]
pub struct GraphEditorProps {
    pub vertices: Rc<[EditedVertex]>,
    /// Each edge's label and SVG path. They are needed only by the eraser.
    pub edges: Vec<(String, String)>,
    pub tool: GraphTool,
    pub radius: f64,
    pub canvas: NodeRef,
    pub frame: Frame,
    /// Draws the graph, with a vertex out of its place if one is being moved.
    pub picture: Callback<Option<(usize, Place)>, Html>,
    pub on_edit: Callback<GraphEdit>,
}

fn nearest(vertices: &[EditedVertex], (x, y): Place, reach: f64) -> Option<usize> {
    let distance = |vertex: &&EditedVertex| (vertex.place.0 - x).hypot(vertex.place.1 - y);
    let near = vertices.iter().filter(|vertex| distance(vertex) < reach);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|vertex| vertex.number)
}

pub fn line(from: Place, to: Place) -> String {
    format!("M{} {}L{} {}", from.0, from.1, to.0, to.1)
}

#[component]
pub fn GraphEditor(props: &GraphEditorProps) -> Html {
    let &GraphEditorProps { ref vertices, tool, ref canvas, frame, ref on_edit, .. } = props;
    let reach = props.radius + 4.0;
    let within = |reach: f64| {
        let vertices = vertices.clone();
        Callback::from(move |place| nearest(&vertices, place, reach))
    };
    // No new vertex is put where it would overlap another.
    let (overlapped, on_paper) = (within(2.0 * reach), move |place| frame.nearest(place, reach));
    let on_gesture = on_edit.filter_reform({
        let overlapped = overlapped.clone();
        move |gesture| match (gesture, tool) {
            (Gesture::Tap(vertex), _) => Some(GraphEdit::Touch(vertex)),
            (Gesture::Drop(vertex, end), GraphTool::Move) => {
                Some(GraphEdit::Move(vertex, on_paper(end)))
            }
            (Gesture::Drop(from, end), GraphTool::Join) => match overlapped.emit(on_paper(end)) {
                Some(to) => (to != from).then_some(GraphEdit::Join(from, to)),
                None => Some(GraphEdit::Extend(from, on_paper(end))),
            },
            (_, GraphTool::Erase) => None,
        }
    });
    let drag = use_drag(
        canvas.clone(),
        within(reach),
        Callback::from(move |gesture| _ = on_gesture.emit(gesture)),
    );
    let onclick = {
        let (canvas, on_edit) = (canvas.clone(), on_edit.clone());
        move |event: MouseEvent| {
            let place = pointer_place(&canvas, &event).map(|(place, _)| on_paper(place));
            let free =
                place.filter(|&place| tool == GraphTool::Join && overlapped.emit(place).is_none());
            free.into_iter().for_each(|place| on_edit.emit(GraphEdit::Add(place)));
        }
    };
    let handle = |&EditedVertex { number, place: (x, y), ref label }: &EditedVertex| {
        html! {
            <Handle
                label={label.clone()}
                is_draggable=true
                on_press={on_edit.reform(move |()| GraphEdit::Touch(number))}
                on_delete={on_edit.reform(move |()| GraphEdit::Erase(number))}
            >
                <circle class="hit" cx={x.to_string()} cy={y.to_string()} r={reach.to_string()} />
            </Handle>
        }
    };
    let cut = |(index, (label, path)): (usize, &(String, String))| {
        html! {
            <Handle label={label.clone()} on_press={on_edit.reform(move |()| GraphEdit::Cut(index))}>
                <path class="edge-hit" d={path.clone()} />
            </Handle>
        }
    };
    let held =
        |wanted| drag.held.filter(|_| tool == wanted).map(|(vertex, end)| (vertex, on_paper(end)));
    let sketch = held(GraphTool::Join).and_then(|(from, end)| {
        Some(line(vertices.iter().find(|vertex| vertex.number == from)?.place, end))
    });

    drag.surface(html! {
        <>
            <rect
                class={classes!("graph-paper", (tool == GraphTool::Join).then_some("ready"))}
                x={frame.left.to_string()}
                y={frame.top.to_string()}
                width={frame.width.to_string()}
                height={frame.height.to_string()}
                rx="12"
                {onclick}
            />
            <path class="graph-edges sketch" d={sketch.unwrap_or_default()} />
            <g>{ props.picture.emit(held(GraphTool::Move)) }</g>
            <g>{ for props.edges.iter().enumerate().filter(|_| tool == GraphTool::Erase).map(cut) }</g>
            <g>{ for vertices.iter().map(handle) }</g>
        </>
    })
}
