//! Hackenbush as text: a stalk `LRRL`, or edges `0-1:L, 1-2:R`, perhaps with a drawing after `;`.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use rustc_hash::FxHashMap;

use super::{Edge, Hackenbush, Point, grounded};
use crate::Error;
use crate::reading::Cursor;
use crate::rulesets::check_size;

const MOST_COORDINATE: u32 = 1_000_000;

pub(super) fn read(text: &mut Cursor) -> Result<Hackenbush, Error> {
    text.eat("\"");
    let mut edges = Vec::new();
    if text.sees_digit() || text.peek() == Some('-') {
        read_edges(text, &mut edges)?;
    } else {
        read_branch(text, Hackenbush::GROUND, &mut edges)?;
    }
    check_size(edges.len(), "edges")?;
    let points = if text.eat(";") { read_drawing(text, &mut edges)? } else { BTreeMap::new() };
    text.eat("\"");
    Hackenbush::standing(edges, points)
}

fn read_edges(text: &mut Cursor, edges: &mut Vec<Edge>) -> Result<(), Error> {
    let mut offsets = Vec::new();
    while text.sees_digit() || text.peek() == Some('-') {
        offsets.push(text.offset());
        let from = text.index("a vertex number")?;
        text.expect("-", "between an edge's ends, as in 0-1:L")?;
        let to = text.index("a vertex number")?;
        text.expect(":", "before an edge's colour, as in 0-1:L")?;
        edges.push(Edge::new(from, to, text.colour()?));
        // A semicolon begins the drawing, unless another edge follows it.
        let is_edge_next = text.sees(|text| {
            text.eat(";")
                && text.index("").is_ok()
                && text.eat("-")
                && text.index("").is_ok()
                && text.eat(":")
        });
        text.eat(if is_edge_next { ";" } else { "," });
    }
    let grounded = grounded(&*edges);
    match edges.iter().zip(offsets).find(|(edge, _)| !grounded.contains(&edge.ends[0])) {
        Some((Edge { ends: [a, b], .. }, at)) => Err(Error::invalid(format!(
            "The edge {a}-{b} has no path to the ground, which is vertex 0."
        ))
        .at(at)),
        None => Ok(()),
    }
}

/// Letters are successive edges, and `(a;b)` branches at the current vertex, as in CGSuite.
fn read_branch(text: &mut Cursor, mut vertex: u32, edges: &mut Vec<Edge>) -> Result<(), Error> {
    loop {
        for colour in text.colours()? {
            let top = edges.len() as u32 + 1;
            edges.push(Edge::new(std::mem::replace(&mut vertex, top), top, colour));
        }
        if !text.eat("(") {
            return Ok(());
        }
        text.nested(|text| {
            read_branch(text, vertex, edges)?;
            while text.eat(";") {
                read_branch(text, vertex, edges)?;
            }
            text.expect(")", "to close the branches")
        })?;
    }
}

/// Reads a drawing. `2(4,6)` places vertex 2. `0-2(4)` places the ground end of the next edge
/// between the ground and vertex 2. `1~2(5,0,0,-5)` shapes the next edge between 1 and 2, and
/// `1~2()` passes over one. Entries for missing vertices and edges are ignored, so that deleting an
/// edge from the text needs no second edit.
fn read_drawing(text: &mut Cursor, edges: &mut [Edge]) -> Result<BTreeMap<u32, Point>, Error> {
    let (mut points, mut feet) = (BTreeMap::new(), FxHashMap::<u32, VecDeque<i32>>::default());
    let mut shapes = FxHashMap::<[u32; 2], VecDeque<Option<[Point; 2]>>>::default();
    while text.peek().is_some_and(|next| !")\"".contains(next)) {
        let vertex = text.index("a place in the drawing, such as 1(0,6)")?;
        let is_foot = vertex == Hackenbush::GROUND && text.eat("-");
        let other =
            (is_foot || text.eat("~")).then(|| text.index("a vertex number")).transpose()?;
        text.expect("(", "before the coordinates")?;
        match other {
            None => drop(points.insert(vertex, point(text)?)),
            Some(top) if is_foot => {
                let first = coordinate(text)?;
                let second = text.eat(",").then(|| coordinate(text)).transpose()?;
                feet.entry(top).or_default().extend([first].into_iter().chain(second));
            }
            Some(other) => {
                let shape = controls(text)?.map(|controls| ascending([vertex, other], controls));
                shapes
                    .entry(ascending([vertex, other], [vertex, other]))
                    .or_default()
                    .push_back(shape);
            }
        }
        text.expect(")", "after the coordinates")?;
        text.eat(",");
    }
    for edge in edges {
        for end in [0, 1].into_iter().filter(|&end| edge.ends[end] == Hackenbush::GROUND) {
            edge.feet[end] = feet.get_mut(&edge.ends[1 - end]).and_then(VecDeque::pop_front);
        }
        let shape = shapes.get_mut(&ascending(edge.ends, edge.ends)).and_then(VecDeque::pop_front);
        edge.controls = shape.flatten().map(|controls| ascending(edge.ends, controls));
    }
    Ok(points)
}

/// Swaps a pair that belongs to two ends, if those are not in ascending order.
fn ascending<T>(ends: [u32; 2], [first, second]: [T; 2]) -> [T; 2] {
    if ends[0] <= ends[1] { [first, second] } else { [second, first] }
}

fn controls(text: &mut Cursor) -> Result<Option<[Point; 2]>, Error> {
    if text.peek() == Some(')') {
        return Ok(None);
    }
    let first = point(text)?;
    text.expect(",", "between a curve's four numbers")?;
    Ok(Some([first, point(text)?]))
}

pub(in crate::rulesets) fn point(text: &mut Cursor) -> Result<Point, Error> {
    let x = coordinate(text)?;
    text.expect(",", "between the coordinates")?;
    Ok(Point { x, y: coordinate(text)? })
}

fn coordinate(text: &mut Cursor) -> Result<i32, Error> {
    let (at, sign) = (text.offset(), if text.eat("-") { -1 } else { 1 });
    match text.index("a coordinate")? {
        size @ 0..=MOST_COORDINATE => Ok(sign * size as i32),
        _ => Err(Error::limit("The limit for a coordinate is a million.").at(at)),
    }
}

/// The entries for the edges that have a shape, and for the plain ones that must be passed over.
fn shapes(edges: &[Edge]) -> Vec<String> {
    let (mut entries, mut passed) = (Vec::new(), FxHashMap::<[u32; 2], usize>::default());
    for &Edge { ends: ends @ [a, b], controls, .. } in edges {
        let plain = passed.entry(ascending(ends, ends)).or_default();
        match controls {
            None => *plain += 1,
            Some([p, q]) => {
                entries.extend(std::iter::repeat_n(format!("{a}~{b}()"), std::mem::take(plain)));
                entries.push(format!("{a}~{b}({},{},{},{})", p.x, p.y, q.x, q.y));
            }
        }
    }
    entries
}

impl fmt::Display for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points =
            self.points.iter().map(|(vertex, Point { x, y })| format!("{vertex}({x},{y})"));
        let feet = self.edges.iter().filter_map(|edge| {
            let on_ground = [0, 1].into_iter().filter(|&end| edge.ends[end] == Self::GROUND);
            let feet: Vec<_> =
                on_ground.filter_map(|end| edge.feet[end]).map(|x| x.to_string()).collect();
            (!feet.is_empty())
                .then(|| format!("0-{}({})", edge.ends[0].max(edge.ends[1]), feet.join(",")))
        });
        let drawing = points.chain(feet).chain(shapes(&self.edges)).collect::<Vec<_>>().join(" ");
        if drawing.is_empty() && self.is_stalk() {
            return self.edges.iter().try_for_each(|edge| write!(f, "{}", edge.colour.letter()));
        }
        let edge_text = |&Edge { ends: [a, b], colour, .. }| format!("{a}-{b}:{}", colour.letter());
        f.write_str(&self.edges.iter().map(edge_text).collect::<Vec<_>>().join(", "))?;
        if drawing.is_empty() { Ok(()) } else { write!(f, "; {drawing}") }
    }
}

#[cfg(test)]
mod tests {
    use crate::Position;

    #[test]
    fn a_curve_belongs_to_the_next_edge_between_its_ends_whichever_way_they_are_written() {
        let edges = "hackenbush(0-1:L, 1-0:R, 0-1:E, 1-1:L";
        for (typed, printed) in [
            ("0~1() 0~1(1,2,3,-4)", "; 1~0() 1~0(3,-4,1,2)"),
            ("1~1(1,2,3,4), 1~0(5,6,7,8)", "; 0~1(7,8,5,6) 1~1(1,2,3,4)"),
            ("0~1() 4~5(1,2,3,4)", ""),
        ] {
            let position: Position = format!("{edges}; {typed})").parse().unwrap();
            assert_eq!(position.to_string(), format!("{edges}{printed})"));
            assert_eq!(position.to_string().parse(), Ok(position));
        }
        assert!(format!("{edges}; 0~1(1,2))").parse::<Position>().is_err());
    }
}
