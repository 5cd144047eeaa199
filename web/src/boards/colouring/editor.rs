//! Drawing a graph for Col or Snort.

use std::rc::Rc;

use hackenbid_core::Error;
use hackenbid_core::rulesets::{Colouring, Vertex};
use hackenbid_query::words;
use web_sys::Element;
use yew::prelude::*;

use super::{RADIUS, at, line, picture, place, rounded};
use crate::boards::Tool;
use crate::boards::canvas::{Frame, Handle, pointer_place, stepper};
use crate::boards::stress::Place;

/// How near to a vertex a pointer must be to touch it. No new vertex is put nearer than twice this.
const REACH: f64 = RADIUS + 4.0;

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub graph: Rc<Colouring>,
    pub tool: Tool,
    pub canvas: NodeRef,
    pub frame: Frame,
    pub on_edit: Callback<Result<Colouring, Error>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Edit {
    Touch(u32, Tool),
    Add(Option<Place>),
    Cut([u32; 2]),
    /// From a vertex to a place, where there may be another.
    Drag(u32, Place, Tool),
}

fn vertex_near(graph: &Colouring, (x, y): Place, reach: f64) -> Option<u32> {
    let distance = |vertex: &u32| (place(graph, *vertex).0 - x).hypot(place(graph, *vertex).1 - y);
    graph
        .vertices()
        .keys()
        .copied()
        .filter(|vertex| distance(vertex) < reach)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn edited(graph: &Colouring, edit: Edit) -> Result<Colouring, Error> {
    let (mut vertices, mut edges) = (graph.vertices().clone(), graph.edges().to_vec());
    let fresh = (1..).find(|number| !vertices.contains_key(number)).unwrap_or_default();
    let new_vertex = |place: Option<Place>| {
        let mut vertex = Vertex::default();
        vertex.point = place.map(rounded);
        vertex
    };
    match edit {
        Edit::Touch(number, Tool::Erase) if vertices[&number].owner.is_none() => {
            vertices.remove(&number);
            edges.retain(|ends| !ends.contains(&number));
        }
        Edit::Touch(number, tool) => drop(
            vertices.entry(number).and_modify(|vertex| vertex.owner = tool.placed_on(vertex.owner)),
        ),
        Edit::Add(Some(place)) if vertex_near(graph, place, 2.0 * REACH).is_some() => {}
        Edit::Add(place) => drop(vertices.insert(fresh, new_vertex(place))),
        Edit::Cut(ends) => edges.retain(|&edge| edge != ends),
        Edit::Drag(_, _, Tool::Erase) => {}
        Edit::Drag(from, to, Tool::Move) => {
            vertices.entry(from).and_modify(|vertex| vertex.point = Some(rounded(to)));
        }
        Edit::Drag(from, to, _) => match vertex_near(graph, to, 2.0 * REACH) {
            Some(other) => edges.extend((other != from).then_some([from, other])),
            None => {
                vertices.insert(fresh, new_vertex(Some(to)));
                edges.push([from, fresh]);
            }
        },
    }
    graph.redrawn(vertices, edges)
}

/// The vertex that was pressed, and where the pointer is once it has left it.
type Drag = Option<(u32, Option<Place>)>;

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let &EditorProps { ref graph, tool, ref canvas, frame, .. } = props;
    let (drag, shown) = (use_mut_ref(Drag::default), use_force_update());
    let on_edit = props.on_edit.reform({
        let graph = graph.clone();
        move |edit| edited(&graph, edit)
    });
    let listener = |respond: fn(&mut Drag, &Colouring, Place, Tool) -> Option<Edit>| {
        let (drag, shown, graph, canvas, on_edit) =
            (drag.clone(), shown.clone(), graph.clone(), canvas.clone(), on_edit.clone());
        move |event: PointerEvent| {
            let Some((place, _)) = pointer_place(&canvas, &event)
                .filter(|_| event.is_primary() && event.button() <= 0)
            else {
                return;
            };
            let before = *drag.borrow();
            let edit = respond(&mut drag.borrow_mut(), &graph, place, tool);
            if before.is_none() && drag.borrow().is_some() {
                event
                    .target_unchecked_into::<Element>()
                    .set_pointer_capture(event.pointer_id())
                    .ok();
            }
            if before != *drag.borrow() {
                shown.force_update();
            }
            edit.into_iter().for_each(|edit| on_edit.emit(edit));
        }
    };
    let onpointerdown = listener(|drag, graph, place, _| {
        *drag = vertex_near(graph, place, REACH).map(|vertex| (vertex, None));
        None
    });
    let onpointermove = listener(|drag, graph, place, _| {
        let (vertex, end) = drag.as_mut()?;
        *end =
            (end.is_some() || vertex_near(graph, place, REACH) != Some(*vertex)).then_some(place);
        None
    });
    let onpointerup = listener(|drag, _, _, tool| match drag.take()? {
        (vertex, Some(end)) => Some(Edit::Drag(vertex, end, tool)),
        (vertex, None) => Some(Edit::Touch(vertex, tool)),
    });
    let onpointercancel = listener(|drag, _, _, _| drag.take().and(None));
    let on_paper = on_edit.filter_reform({
        let canvas = canvas.clone();
        move |event: MouseEvent| {
            let (place, _) = pointer_place(&canvas, &event)?;
            matches!(tool, Tool::Paint(_)).then_some(Edit::Add(Some(place)))
        }
    });

    // A pointer's click is heard above, since it may turn out to be a drag.
    let handle = |(&number, vertex): (&u32, &Vertex)| {
        let touch = |tool| on_edit.reform(move |()| Edit::Touch(number, tool));
        html! {
            <Handle
                class="keys-only"
                label={format!("Vertex {number}, {}", vertex.owner.map_or("not coloured", words::colour))}
                on_press={touch(tool)}
                on_delete={touch(Tool::Erase)}
            >
                <circle class="hit" transform={at(place(graph, number))} r={REACH.to_string()} />
            </Handle>
        }
    };
    let cut = |&[a, b]: &[u32; 2]| {
        html! {
            <Handle label={format!("Edge {a}-{b}")} on_press={on_edit.reform(move |()| Edit::Cut([a, b]))}>
                <path class="edge-hit" d={line(place(graph, a), place(graph, b))} />
            </Handle>
        }
    };
    let dragged = drag.borrow().and_then(|(vertex, end)| Some((vertex, end?)));
    let moved = dragged
        .filter(|_| tool == Tool::Move)
        .and_then(|(vertex, end)| edited(graph, Edit::Drag(vertex, end, tool)).ok());
    let sketch = dragged
        .filter(|_| matches!(tool, Tool::Paint(_)))
        .map(|(vertex, end)| line(place(graph, vertex), end));
    let grip = |&vertex: &u32| html! { <circle class="hit joint" transform={at(place(graph, vertex))} r={REACH.to_string()} /> };

    html! {
        <g {onpointerdown} {onpointermove} {onpointerup} {onpointercancel}>
            <rect
                class="graph-paper"
                x={frame.left.to_string()}
                y={frame.top.to_string()}
                width={frame.width.to_string()}
                height={frame.height.to_string()}
                rx="12"
                onclick={move |event| { on_paper.emit(event); }}
            />
            <path class="graph-edges sketch" d={sketch.unwrap_or_default()} />
            { picture(moved.as_ref().unwrap_or(graph), None) }
            <g>{ for graph.edges().iter().filter(|_| tool == Tool::Erase).map(cut) }</g>
            <g>{ for graph.vertices().iter().map(handle) }</g>
            <g>{ for graph.vertices().keys().map(grip) }</g>
            { stepper("Add a vertex", (frame.left + frame.width - 24.0, frame.top + frame.height - 24.0), 14.0, true, on_edit.reform(|()| Edit::Add(None))) }
        </g>
    }
}
