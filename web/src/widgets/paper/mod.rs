//! Figures for a printed page, made from their data: named nodes, links between them, and paths.
//!
//! Lengths are centimetres, and heights are measured upwards. A component offers its figure with
//! [`OnPaper`], and Export collects whatever is offered.

mod offer;
pub mod styles;

use hackenbid_core::{Formula, Position};
use hackenbid_query::symbols;
pub use offer::{OnPaper, WholeTable, offered_by, table_offered_by};
pub use styles::Style;

pub type Place = (f64, f64);

#[derive(Clone, Debug, Default)]
pub struct PaperFigure {
    pub paths: Vec<Path>,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
}

#[derive(Clone, Debug)]
pub struct Path {
    pub style: Style,
    /// If the style has a fill, the last is joined to the first.
    pub corners: Vec<Place>,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Letters, digits and hyphens, which are safe in TikZ.
    pub name: String,
    pub style: Style,
    pub at: Place,
    pub label: Label,
}

#[derive(Clone, Debug)]
pub enum Label {
    Text(String),
    Value(Formula),
    Position(Position),
}

#[derive(Clone, Debug)]
pub struct Link {
    pub style: Style,
    /// The indices of its two nodes.
    pub ends: [usize; 2],
    pub course: Course,
}

#[derive(Clone, Copy, Debug)]
pub enum Course {
    Straight,
    /// A Bézier curve. Each control point is measured from its own end.
    Curved([Place; 2]),
    /// From the bottom of the first node to the top of the second.
    Downward,
}

impl<T: ToString + ?Sized> From<&T> for Label {
    fn from(text: &T) -> Self {
        Self::Text(text.to_string())
    }
}

impl Label {
    /// On one line, in the books' symbols.
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Value(formula) => symbols::on_one_line(formula.pieces()),
            Self::Position(position) => symbols::in_line(position),
        }
    }
}

impl PaperFigure {
    /// Gives the node's index.
    pub fn node(
        &mut self,
        name: impl Into<String>,
        style: Style,
        at: Place,
        label: impl Into<Label>,
    ) -> usize {
        self.nodes.push(Node { name: name.into(), style, at, label: label.into() });
        self.nodes.len() - 1
    }

    pub fn link(&mut self, style: Style, ends: [usize; 2], course: Course) {
        self.links.push(Link { style, ends, course });
    }

    pub fn path(&mut self, style: Style, corners: impl IntoIterator<Item = Place>) {
        self.paths.push(Path { style, corners: corners.into_iter().collect() });
    }

    pub fn rectangle(&mut self, style: Style, (left, bottom): Place, (right, top): Place) {
        self.path(style, [(left, bottom), (right, bottom), (right, top), (left, top)]);
    }
}
