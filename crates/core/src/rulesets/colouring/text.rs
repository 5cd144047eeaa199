//! A graph as text: edges and lone vertices, then colours such as `1:L` and places such as `1(0,6)`.

use std::collections::BTreeMap;
use std::fmt;

use super::{Colouring, Vertex};
use crate::reading::Cursor;
use crate::rulesets::hackenbush::read_point;
use crate::rulesets::{Point, check_size};
use crate::{Colour, Error, Player};

type Graph = (BTreeMap<u32, Vertex>, Vec<[u32; 2]>);

pub(super) fn read(text: &mut Cursor) -> Result<Graph, Error> {
    let (mut vertices, mut edges) = Graph::default();
    let mut has_edges_ended = false;
    while text.peek().is_some_and(|next| next != ')') {
        let (at, mut number) = (text.offset(), text.index("a vertex number")?);
        if has_edges_ended
            && !vertices.contains_key(&number)
            && matches!(text.peek(), Some(':' | '('))
        {
            return Err(Error::invalid(format!(
                "There is no vertex {number}. List it before the semicolon."
            ))
            .at(at));
        }
        vertices.entry(number).or_default();
        while text.eat("-") {
            edges.push([number, text.index("a vertex number")?]);
            number = edges[edges.len() - 1][1];
            vertices.entry(number).or_default();
        }
        check_size(edges.len(), "edges")?;
        let vertex = vertices.entry(number).or_default();
        if text.eat(":") {
            let at = text.offset();
            let owner = match text.colour()? {
                Colour::Blue => Player::Left,
                Colour::Red => Player::Right,
                Colour::Green => return Err(Error::invalid("A vertex is coloured L or R.").at(at)),
            };
            if vertex.owner.replace(owner) == Some(owner.opponent()) {
                return Err(
                    Error::invalid(format!("Vertex {number} is given both colours.")).at(at)
                );
            }
        }
        if text.eat("(") {
            vertex.point = Some(read_point(text)?);
            text.expect(")", "after the coordinates")?;
        }
        has_edges_ended |= text.eat_any(",;") == Some(';');
    }
    Ok((vertices, edges))
}

impl fmt::Display for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lone = self
            .vertices
            .keys()
            .filter(|vertex| !self.edges.iter().any(|ends| ends.contains(vertex)));
        let edges = self.edges.iter().map(|[a, b]| format!("{a}-{b}"));
        f.write_str(&edges.chain(lone.map(u32::to_string)).collect::<Vec<_>>().join(", "))?;
        let colours = self
            .vertices
            .iter()
            .filter_map(|(number, vertex)| Some(format!("{number}:{}", vertex.owner?.letter())));
        let places = self.vertices.iter().filter_map(|(number, vertex)| {
            vertex.point.map(|Point { x, y }| format!("{number}({x},{y})"))
        });
        let parts = [colours.collect::<Vec<_>>().join(", "), places.collect::<Vec<_>>().join(" ")];
        parts.iter().filter(|part| !part.is_empty()).try_for_each(|part| write!(f, "; {part}"))
    }
}
