//! A graph as circles and arrows.

use hackenbid_core::Colour;
use hackenbid_labs::arena::ENDS;
use hackenbid_labs::graph::{Edge, Graph};
use hackenbid_query::words::named;
use yew::prelude::*;

use crate::boards::canvas::Frame;
use crate::boards::colour_class;
use crate::boards::stress::Place;
use crate::pages::labs::views::{heat, text_at};

pub const RADIUS: f64 = 29.0;

/// What a lab says about a vertex.
#[derive(Clone, Default, PartialEq)]
pub struct VertexMark {
    pub text: String,
    /// From 0 for Blue's to 1 for Red's.
    pub heat: Option<f64>,
    /// A word or two to write under the vertex.
    pub note: String,
    pub class: Classes,
}

pub fn place(graph: &Graph, vertex: usize) -> Option<Place> {
    graph.vertices[vertex].place.map(|(x, y)| (x.into(), y.into()))
}

pub fn places(graph: &Graph) -> Vec<Place> {
    (0..graph.vertices.len()).filter_map(|vertex| place(graph, vertex)).collect()
}

/// 1 for below the vertex, or −1 for above it, whichever is further from its arrows.
fn note_side(graph: &Graph, vertex: usize) -> f64 {
    let ends = graph.edges.iter().filter(|edge| edge.from == vertex || edge.to == vertex);
    let sines = ends.filter_map(|edge| {
        let (own, other) = place(graph, vertex).zip(place(graph, edge.from + edge.to - vertex))?;
        // A loop is drawn above.
        Some(if own == other {
            -1.0
        } else {
            (other.1 - own.1) / (other.0 - own.0).hypot(other.1 - own.1)
        })
    });
    let (up, down) =
        sines.fold((0.0, 0.0), |(up, down): (f64, f64), sine| (up.max(-sine), down.max(sine)));
    if down > up.max(0.3) { -1.0 } else { 1.0 }
}

pub fn vertex(graph: &Graph, vertex: usize, mark: &VertexMark) -> Html {
    let Some((x, y)) = place(graph, vertex) else { return Html::default() };
    let end = ["Blue’s", "Red’s", "draw"].get(vertex);
    let name: String = graph.name(vertex).chars().take(8).collect();
    html! {
        <g
            class={classes!("node", mark.class.clone(), ["end blue", "end red", "end"].get(vertex).copied())}
            transform={format!("translate({x} {y})")}
            style={mark.heat.filter(|_| vertex >= ENDS).map(heat)}
        >
            <circle class="hit" r={(RADIUS + 6.0).to_string()} />
            <circle class="face" r={RADIUS.to_string()} />
            if let Some(&end) = end {
                if end == "draw" {
                    { text_at((0.0, 0.0), "", end) }
                } else {
                    { text_at((0.0, -8.0), "", named(end)) }
                    { text_at((0.0, 9.0), "", "goal") }
                }
            } else if mark.text.is_empty() {
                { text_at((0.0, 0.0), "", name) }
            } else {
                { text_at((0.0, -13.0), "note", name) }
                { text_at((0.0, 6.0), "figure", mark.text.clone()) }
            }
            if mark.class.contains("token") { <circle class="token-piece" cx="-24" cy="-22" r="10" /> }
            if !mark.note.is_empty() {
                { text_at((0.0, note_side(graph, vertex) * (RADIUS + 16.0)), "note halo", mark.note.clone()) }
            }
        </g>
    }
}

/// An arrow's path, with the place and angle of its tip. It bows if another joins the same two vertices, or a
/// vertex is in its way.
pub fn curve(graph: &Graph, index: usize) -> Option<(String, Place, f64)> {
    let Edge { from, to, .. } = graph.edges[index];
    let (a, b) = place(graph, from).zip(place(graph, to))?;
    let parallel =
        graph.edges[..index].iter().filter(|other| (other.from, other.to) == (from, to)).count()
            as f64;
    let has_return = graph.edges.iter().any(|other| (other.to, other.from) == (from, to));
    let (dx, dy) = (b.0 - a.0, b.1 - a.1);
    let length = dx.hypot(dy).max(1.0);
    let is_in_the_way = |(x, y): Place| {
        let along = ((x - a.0) * dx + (y - a.1) * dy) / length;
        let aside = ((x - a.0) * dy - (y - a.1) * dx) / length;
        along > RADIUS && along < length - RADIUS && aside.abs() < RADIUS + 4.0
    };
    let is_blocked =
        (0..graph.vertices.len()).filter_map(|vertex| place(graph, vertex)).any(is_in_the_way);
    let least_bow = match (is_blocked, has_return) {
        (true, _) => 110.0,
        (false, true) => 24.0,
        (false, false) => 0.0,
    };
    let bow = 30.0 * parallel + least_bow;
    let controls = match from == to {
        true => [-1.0, 1.0]
            .map(|side| (a.0 + side * (42.0 + 9.0 * parallel), a.1 - 78.0 - 16.0 * parallel)),
        false => [0.4, 0.6].map(|t| {
            (a.0 + t * dx + bow * 0.7 * dy / length, a.1 + t * dy - bow * 0.7 * dx / length)
        }),
    };
    let (start, tip) = (towards(a, controls[0], RADIUS), towards(b, controls[1], RADIUS + 2.0));
    let (neck, angle) =
        (towards(tip, controls[1], 10.0), (tip.1 - controls[1].1).atan2(tip.0 - controls[1].0));
    let [start, first, second, neck] =
        [start, controls[0], controls[1], neck].map(|(x, y)| format!("{x:.1} {y:.1}"));
    Some((format!("M{start}C{first} {second} {neck}"), tip, angle.to_degrees()))
}

pub fn edge(graph: &Graph, index: usize, class: Classes) -> Html {
    let Some((path, (x, y), angle)) = curve(graph, index) else { return Html::default() };
    let colour = graph.edges[index].colour;
    html! {
        <g
            class={classes!("arrow", (colour != Colour::Green).then(|| colour_class(colour)), class)}
        >
            <path class="shaft" d={path} />
            <path
                class="head"
                d="M0 0-13-6-13 6z"
                transform={format!("translate({x:.1} {y:.1}) rotate({angle:.1})")}
            />
        </g>
    }
}

fn towards(from: Place, to: Place, distance: f64) -> Place {
    let part = distance / (to.0 - from.0).hypot(to.1 - from.1).max(1e-6);
    (from.0 + part * (to.0 - from.0), from.1 + part * (to.1 - from.1))
}

/// A small picture that cannot be edited.
pub fn thumbnail(text: &str) -> Html {
    picture(text, |_| VertexMark::default(), |_, _, drawn| drawn)
}

/// `wrap` is given each vertex as it is drawn.
pub fn picture(
    text: &str,
    mark: impl Fn(usize) -> VertexMark,
    wrap: impl Fn(&Graph, usize, Html) -> Html,
) -> Html {
    let graph = super::layout::laid_out(&text.parse().unwrap_or_default());
    let Frame { left, top, width, height } = Frame::around(&places(&graph), 44.0, (0.0, 0.0));
    let placed = (0..graph.vertices.len()).filter(|&index| place(&graph, index).is_some());
    let drawn = |index| wrap(&graph, index, vertex(&graph, index, &mark(index)));
    html! {
        <svg viewBox={format!("{left} {top} {width} {height}")}>
            { for (0..graph.edges.len()).map(|index| edge(&graph, index, Classes::new())) }
            { for placed.map(drawn) }
        </svg>
    }
}
