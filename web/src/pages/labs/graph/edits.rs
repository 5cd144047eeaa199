//! What drawing does to a lab's graph.

use hackenbid_core::Colour;
use hackenbid_labs::arena::ENDS;
use hackenbid_labs::graph::{Edge, Graph, NamedVertex};

use super::drawing::{RADIUS, places};
use super::layout::rounded;
use crate::boards::canvas::Frame;
use crate::boards::graph_editor::GraphEdit;
use crate::boards::stress::Place;

/// A new move has this colour.
pub fn edited(graph: &Graph, edit: GraphEdit, colour: Colour) -> Graph {
    let mut graph = graph.clone();
    let join = |graph: &mut Graph, from, to| {
        let edge = Edge { from, to, colour };
        if from >= ENDS && !graph.edges.contains(&edge) {
            graph.edges.push(edge);
        }
    };
    match edit {
        GraphEdit::Touch(_) | GraphEdit::Extend(..ENDS, _) => {}
        GraphEdit::Erase(vertex) => graph.remove(vertex),
        GraphEdit::Add(place) => _ = add_vertex(&mut graph, place),
        GraphEdit::Move(vertex, place) => graph.vertices[vertex].place = Some(rounded(place)),
        GraphEdit::Join(from, to) => join(&mut graph, from, to),
        GraphEdit::Extend(from, place) => {
            let to = add_vertex(&mut graph, place);
            join(&mut graph, from, to);
        }
        GraphEdit::Cut(index) => drop(graph.edges.remove(index)),
    }
    graph
}

fn add_vertex(graph: &mut Graph, at: Place) -> usize {
    let mut names =
        ('a'..='z').map(String::from).chain((1..).map(|number: u32| format!("v{number}")));
    let name = names.find(|name| graph.find(name).is_err()).unwrap_or_default();
    graph.vertices.push(NamedVertex { name, place: Some(rounded(at)) });
    graph.vertices.len() - 1
}

/// A place in the frame that is about as far as any from every vertex.
pub fn free_place(graph: &Graph, frame: Frame) -> Place {
    let (taken, steps) = (places(graph), || (0..=10).map(|step| f64::from(step) / 10.0));
    let tried = steps().flat_map(|across| {
        steps()
            .map(move |down| (frame.left + across * frame.width, frame.top + down * frame.height))
    });
    let room = |(x, y): &Place| {
        taken.iter().map(|other| (other.0 - x).hypot(other.1 - y)).fold(f64::MAX, f64::min)
    };
    tried
        .map(|place| frame.nearest(place, 2.0 * RADIUS))
        .max_by(|a, b| room(a).total_cmp(&room(b)))
        .unwrap_or_default()
}
