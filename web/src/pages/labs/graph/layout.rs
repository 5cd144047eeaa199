//! Giving a place to each vertex that has none, so that distances on the page follow those in the graph.

use std::collections::BTreeSet;

use hackenbid_labs::arena::ENDS;
use hackenbid_labs::graph::Graph;

use super::drawing::place;
use crate::boards::stress::{self, Place};

/// The distance between neighbouring vertices.
pub const SPACING: f64 = 130.0;

/// An end that nothing leads to is not drawn, unless it has been given a place.
fn is_shown(graph: &Graph, vertex: usize) -> bool {
    vertex >= ENDS
        || graph.vertices[vertex].place.is_some()
        || graph.edges.iter().any(|edge| edge.to == vertex)
}

pub fn rounded((x, y): Place) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}

/// The graph's text without its places, and its places as the text of a graph with no moves.
pub fn texts(graph: &Graph) -> (String, String) {
    (unplaced(graph).to_string(), Graph { edges: Vec::new(), ..graph.clone() }.to_string())
}

pub fn unplaced(graph: &Graph) -> Graph {
    let mut graph = graph.clone();
    graph.vertices.iter_mut().for_each(|vertex| vertex.place = None);
    graph
}

/// Puts each vertex that has no place where its namesake is. A graph with mostly other names gets none.
pub fn placed_like(mut graph: Graph, model: &Graph) -> Graph {
    let namesake = |name: &str| model.vertices[model.find(name).ok()?].place;
    let known = graph.inner().filter(|&vertex| namesake(graph.name(vertex)).is_some()).count();
    if 2 * known >= graph.inner().len() {
        graph
            .vertices
            .iter_mut()
            .for_each(|vertex| vertex.place = vertex.place.or(namesake(&vertex.name)));
    }
    graph
}

/// Whether they differ by no more than a few keystrokes can change.
pub fn are_alike(graphs: [&Graph; 2]) -> bool {
    let [one, other] = graphs.map(|graph| {
        graph
            .edges
            .iter()
            .map(|edge| [edge.from, edge.to].map(|end| graph.name(end)))
            .collect::<BTreeSet<_>>()
    });
    one.symmetric_difference(&other).count() <= 2 && !one.is_disjoint(&other)
}

/// The graph with a place for every vertex that is shown.
pub fn laid_out(graph: &Graph) -> Graph {
    let shown: Vec<usize> =
        (0..graph.vertices.len()).filter(|&vertex| is_shown(graph, vertex)).collect();
    let given = |vertex| place(graph, vertex);
    if shown.iter().all(|&vertex| given(vertex).is_some()) {
        return graph.clone();
    }
    let steps = stress::distances(
        graph.vertices.len(),
        graph.edges.iter().map(|edge| [edge.from, edge.to]),
    );
    // The vertices start along a line from Blue's end to Red's. Each is moved a little off it, in a
    // different direction, or the iteration would keep them all on the line.
    let start = |vertex: usize| {
        let along = SPACING * (steps[vertex][0] - steps[vertex][1]) / 2.0;
        let angle = 2.4 * vertex as f64;
        (along + 40.0 * angle.cos(), 60.0 * angle.sin())
    };
    let mut places: Vec<Place> =
        (0..graph.vertices.len()).map(|vertex| given(vertex).unwrap_or(start(vertex))).collect();
    let free: Vec<_> = shown.iter().copied().filter(|&vertex| given(vertex).is_none()).collect();
    stress::relax(&mut places, &shown, &free, &steps, SPACING);
    let mut graph = graph.clone();
    for vertex in shown {
        graph.vertices[vertex].place = Some(rounded(places[vertex]));
    }
    graph
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_kept_apart_from_the_text_and_put_back() {
        let drawn = laid_out(&"a>b, b>left:L, c, right@(300,0)".parse().unwrap());
        let (text, places) = texts(&drawn);
        assert_eq!(text, "a, b, c, a>b, b>left:L");
        assert_eq!(placed_like(text.parse().unwrap(), &places.parse().unwrap()), drawn);
    }

    #[test]
    fn vertices_keep_apart_and_those_that_were_drawn_stay() {
        for text in
            ["s>left, s>m, m>left, m>right", "a>a, b, c>d", "a@(5,7), a>b, a>c, b>c, c>draw", "a"]
        {
            let (graph, drawn) = (text.parse::<Graph>().unwrap(), laid_out(&text.parse().unwrap()));
            let places: Vec<_> = drawn.vertices.iter().filter_map(|node| node.place).collect();
            assert!(graph.inner().all(|vertex| drawn.vertices[vertex].place.is_some()), "{drawn}");
            for (index, a) in places.iter().enumerate() {
                let is_far = |b: &(i32, i32)| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2) > 70 * 70;
                assert!(places[..index].iter().all(is_far), "{drawn}");
            }
            let mut pairs = graph.vertices.iter().zip(&drawn.vertices);
            assert!(pairs.all(|(old, new)| old.place.is_none() || old == new));
        }
    }
}
