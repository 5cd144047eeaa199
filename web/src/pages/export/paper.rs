//! A figure for paper, fitted to a page, and then turned into plain shapes for SVG and PNG.

use super::figure::{Figure, Mark, Paint, Segment, Stroke, outline, rounded};
use crate::widgets::paper::styles::{Ink, Shape};
use crate::widgets::paper::{Course, Node, PaperFigure, Place, Style};

/// The most room that a figure takes, in centimetres. It fits the text of LaTeX's article class.
const PAGE: Place = (12.0, 19.0);
const PIXELS_PER_CM: f64 = 96.0 / 2.54;
const POINTS_PER_CM: f64 = 72.27 / 2.54;
const MARGIN: f64 = 0.2;
/// The size of the type, and roughly the room for one character, in centimetres.
const TYPE_SIZE: f64 = 9.0 / POINTS_PER_CM;
const CHARACTER: Place = (0.52 * TYPE_SIZE, 0.42);

/// A node's middle, and its width and height.
fn extent(Node { style, at: (x, y), label, .. }: &Node) -> (Place, Place) {
    let width = |symbol: char| CHARACTER.0 * if symbol.is_uppercase() { 1.35 } else { 1.0 };
    let size = (label.text().chars().map(width).sum::<f64>(), CHARACTER.1);
    match style.shape {
        Shape::Centred => ((*x, *y), size),
        Shape::Before => ((x - size.0 / 2.0, *y), size),
        Shape::After => ((x + size.0 / 2.0, *y), size),
        Shape::Circle(diameter) => ((*x, *y), (diameter, diameter)),
        Shape::Box(width, height) => ((*x, *y), (width, height)),
    }
}

/// Every path and link, with its style.
fn lines(figure: &PaperFigure) -> Vec<(Style, Vec<Segment>)> {
    let paths = figure.paths.iter().map(|path| {
        let segment = |(index, &at)| if index == 0 { Segment::Move(at) } else { Segment::Line(at) };
        let corners = path.corners.iter().enumerate().map(segment);
        (path.style, corners.chain(path.style.fill.map(|_| Segment::Close)).collect())
    });
    let links = figure.links.iter().map(|link| {
        let [(from, upper), (to, lower)] = link.ends.map(|end| extent(&figure.nodes[end]));
        let shifted = |(x, y): Place, (dx, dy): Place| (x + dx, y + dy);
        let segments = match link.course {
            Course::Straight => [Segment::Move(from), Segment::Line(to)],
            Course::Curved([first, second]) => [
                Segment::Move(from),
                Segment::Curve([shifted(from, first), shifted(to, second), to]),
            ],
            Course::Downward => [
                Segment::Move(shifted(from, (0.0, -upper.1 / 2.0))),
                Segment::Line(shifted(to, (0.0, lower.1 / 2.0))),
            ],
        };
        (link.style, segments.into())
    });
    paths.chain(links).collect()
}

/// The bottom left and top right corners. A curve's control points count, as they do in TikZ.
fn bounds(figure: &PaperFigure) -> [Place; 2] {
    let mut places = Vec::new();
    for segment in lines(figure).into_iter().flat_map(|(_, segments)| segments) {
        match segment {
            Segment::Move(to) | Segment::Line(to) => places.push(to),
            Segment::Curve(points) => places.extend(points),
            Segment::Close => {}
        }
    }
    for ((x, y), (width, height)) in figure.nodes.iter().map(extent) {
        places.extend([-0.5, 0.5].map(|side| (x + side * width, y + side * height)));
    }
    [(f64::min as fn(f64, f64) -> f64, -MARGIN), (f64::max, MARGIN)].map(|(extreme, margin)| {
        let corner = places.iter().copied().reduce(|a, b| (extreme(a.0, b.0), extreme(a.1, b.1)));
        corner.map_or((margin, margin), |(x, y)| (x + margin, y + margin))
    })
}

/// By how much the figure must shrink to fit a page.
pub fn scale(figure: &PaperFigure) -> f64 {
    let [(left, bottom), (right, top)] = bounds(figure);
    (PAGE.0 / (right - left)).min(PAGE.1 / (top - bottom)).min(1.0)
}

pub fn shapes(figure: &PaperFigure) -> Figure {
    let ([(left, bottom), (right, top)], zoom) = (bounds(figure), scale(figure) * PIXELS_PER_CM);
    let on_page = |(x, y): Place| ((x - left) * zoom, (top - y) * zoom);
    let paint = |ink: Ink| Paint { rgb: ink.rgb, opacity: 1.0 };
    let shape = |(style, segments): (Style, Vec<Segment>)| Mark::Shape {
        outline: segments.into_iter().map(|segment| segment.map(on_page)).collect(),
        fill: style.fill.map(paint),
        stroke: style.line.map(|(ink, points)| {
            let width = points / POINTS_PER_CM * zoom;
            let dashes = style.dashes.into_iter().flatten().map(|length| length * width).collect();
            Stroke { paint: paint(ink), width, dashes, is_round: true }
        }),
    };
    let mut marks: Vec<_> = lines(figure).into_iter().map(shape).collect();
    for node in &figure.nodes {
        let ((x, y), (width, height)) = extent(node);
        let radius = match node.style.shape {
            Shape::Circle(_) => Some(width),
            Shape::Box(..) => Some(0.0),
            Shape::Centred | Shape::Before | Shape::After => None,
        };
        let frame = [x - width / 2.0, y - height / 2.0, width, height];
        marks.extend(radius.map(|radius| shape((node.style, outline(&rounded(frame, radius))))));
        marks.extend(Some(node.label.text()).filter(|text| !text.is_empty()).map(|text| {
            Mark::Text {
                text,
                centre: on_page((x, y)),
                size: TYPE_SIZE * zoom,
                degrees: 0.0,
                paint: paint(node.style.text),
                is_bold: false,
            }
        }));
    }
    Figure { width: (right - left) * zoom, height: (top - bottom) * zoom, marks }
}
