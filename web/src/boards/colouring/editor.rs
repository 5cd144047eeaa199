//! What drawing does to a graph for Col or Snort.

use std::rc::Rc;

use hackenbid_core::Error;
use hackenbid_core::rulesets::{Colouring, Vertex};
use hackenbid_query::words;
use yew::prelude::*;

use super::{RADIUS, picture, place, rounded};
use crate::boards::Tool;
use crate::boards::canvas::{Frame, stepper};
use crate::boards::graph_editor::{EditedVertex, GraphEdit, GraphEditor, GraphTool, line};
use crate::boards::stress::Place;

/// With no edit, a vertex is added and left for the layout to place.
fn edited(graph: &Colouring, edit: Option<GraphEdit>, tool: Tool) -> Result<Colouring, Error> {
    let (mut vertices, mut edges) = (graph.vertices().clone(), graph.edges().to_vec());
    let fresh = (1..).find(|number| !vertices.contains_key(number)).unwrap_or_default();
    let new_vertex = |place: Option<Place>| {
        let mut vertex = Vertex::default();
        vertex.point = place.map(rounded);
        vertex
    };
    match edit {
        None => drop(vertices.insert(fresh, new_vertex(None))),
        Some(GraphEdit::Erase(number)) => {
            return edited(graph, Some(GraphEdit::Touch(number)), Tool::Erase);
        }
        Some(GraphEdit::Touch(number)) => match vertices.get_mut(&(number as u32)) {
            Some(vertex) if tool != Tool::Erase || vertex.owner.is_some() => {
                vertex.owner = tool.placed_on(vertex.owner)
            }
            _ => {
                vertices.remove(&(number as u32));
                edges.retain(|ends| !ends.contains(&(number as u32)));
            }
        },
        Some(GraphEdit::Add(place)) => drop(vertices.insert(fresh, new_vertex(Some(place)))),
        Some(GraphEdit::Cut(index)) => drop(edges.remove(index)),
        Some(GraphEdit::Move(number, to)) => {
            vertices.entry(number as u32).and_modify(|vertex| vertex.point = Some(rounded(to)));
        }
        Some(GraphEdit::Join(from, to)) => edges.push([from as u32, to as u32]),
        Some(GraphEdit::Extend(from, to)) => {
            vertices.insert(fresh, new_vertex(Some(to)));
            edges.push([from as u32, fresh]);
        }
    }
    graph.redrawn(vertices, edges)
}

pub fn view(
    graph: &Rc<Colouring>,
    tool: Tool,
    canvas: NodeRef,
    frame: Frame,
    on_edit: Callback<Result<Colouring, Error>>,
) -> Html {
    let on_edit = on_edit.reform({
        let graph = graph.clone();
        move |edit| edited(&graph, edit, tool)
    });
    let vertex = |(&number, vertex): (&u32, &Vertex)| EditedVertex {
        number: number as usize,
        place: place(graph, number),
        label: format!("Vertex {number}, {}", vertex.owner.map_or("not coloured", words::colour)),
    };
    let edge =
        |&[a, b]: &[u32; 2]| (format!("Edge {a}-{b}"), line(place(graph, a), place(graph, b)));
    let shown = graph.clone();
    let picture = Callback::from(move |moved: Option<(usize, Place)>| {
        let moved = moved
            .and_then(|(vertex, to)| edited(&shown, Some(GraphEdit::Move(vertex, to)), tool).ok());
        picture(moved.as_ref().unwrap_or(&shown), None)
    });
    let corner = (frame.left + frame.width - 24.0, frame.top + frame.height - 24.0);
    html! {
        <>
            <GraphEditor
                vertices={graph.vertices().iter().map(vertex).collect::<Rc<[_]>>()}
                edges={graph.edges().iter().map(edge).collect::<Vec<_>>()}
                tool={match tool { Tool::Move => GraphTool::Move, Tool::Erase => GraphTool::Erase, _ => GraphTool::Join }}
                radius={RADIUS}
                {canvas}
                {frame}
                {picture}
                on_edit={on_edit.reform(Some)}
            />
            { stepper("Add a vertex", corner, 14.0, true, on_edit.reform(|()| None)) }
        </>
    }
}
