//! The Hasse diagram of a family's classes, best for Blue at the top.

use std::rc::Rc;

use hackenbid_core::Position;
use hackenbid_query::symbols::text_in_line;
use hackenbid_query::tables::{Class, Diagram};
use yew::prelude::*;

use super::layout::places;
use crate::boards::canvas::{Canvas, Frame, Handle};
use crate::widgets::paper::styles::{self, Shape};
use crate::widgets::paper::{Course, Label, OnPaper, PaperFigure};

const LONGEST_LABEL: usize = 22;
const HEIGHT: f64 = 26.0;
/// Centimetres on paper for each unit on screen.
const ON_PAPER: f64 = 0.022;

/// A class's name, on one line.
pub fn name(class: &Class) -> String {
    let whole = text_in_line(&class.simplest);
    let start: String = whole.chars().take(LONGEST_LABEL).collect();
    if start.len() < whole.len() { start + "…" } else { whole }
}

fn mark(class: &Class) -> Option<&'static str> {
    class
        .number
        .as_ref()
        .map(|_| "number")
        .or((class.is_invertible == Some(true)).then_some("invertible"))
}

struct Drawing {
    names: Vec<String>,
    widths: Vec<f64>,
    places: Vec<(f64, f64)>,
}

#[derive(Properties, PartialEq)]
pub struct HasseProps {
    pub diagram: Rc<Diagram>,
    /// The classes that are parts of a value that has split.
    pub split: Vec<usize>,
    pub picked: Option<usize>,
    pub on_pick: Callback<usize>,
}

#[component]
pub fn Hasse(HasseProps { diagram, split, picked, on_pick }: &HasseProps) -> Html {
    let covers = diagram.covers.as_deref().unwrap_or_default();
    let drawing = use_memo(diagram.clone(), |diagram| {
        let names: Vec<_> = diagram.classes.iter().map(name).collect();
        let width = |symbol: char| if " ,|".contains(symbol) { 4.0 } else { 8.5 };
        let widths: Vec<_> =
            names.iter().map(|name| 18.0 + name.chars().map(width).sum::<f64>()).collect();
        Drawing { places: places(&widths, covers), names, widths }
    });
    let Drawing { names, widths, places } = &*drawing;
    let lines = |pairs: &mut dyn Iterator<Item = &[usize; 2]>| -> String {
        let line = |pair: &[usize; 2]| {
            let [(x0, y0), (x1, y1)] = pair.map(|class| places[class]);
            let rise = (HEIGHT / 2.0).min((y1 - y0).abs()).copysign(y1 - y0);
            format!("M{x0:.1} {}L{x1:.1} {}", y0 + rise, y1 - rise)
        };
        pairs.map(line).collect()
    };
    let node = |(index, class): (usize, &Class)| {
        let ((x, y), width) = (places[index], widths[index]);
        let classes = classes!(
            "class",
            mark(class),
            split.contains(&index).then_some("split"),
            (*picked == Some(index)).then_some("picked")
        );
        html! {
            <Handle class={classes} label={format!("Class of {}", names[index])} on_press={on_pick.reform(move |()| index)}>
                <rect x={(x - width / 2.0).to_string()} y={(y - HEIGHT / 2.0).to_string()} width={width.to_string()} height={HEIGHT.to_string()} rx="6" />
                <text x={x.to_string()} y={y.to_string()}>{ &names[index] }</text>
            </Handle>
        }
    };
    let reach = places
        .iter()
        .zip(widths)
        .map(|((x, _), width)| x.abs() + width / 2.0 + 6.0)
        .fold(120.0, f64::max);
    let bottom = places.iter().map(|&(_, y)| y).fold(0.0, f64::max);
    let frame =
        Frame { left: -reach, top: -HEIGHT, width: 2.0 * reach, height: bottom + 2.0 * HEIGHT };
    let (offered, laid_out) = (diagram.clone(), drawing.clone());

    html! {
        <div class="class-diagram" style={format!("--full: {}px", frame.width)}>
            <Canvas label="The order of the classes" {frame} scale=1.0>
                <path class="covers" d={lines(&mut covers.iter())} />
                <path class="covers undecided" d={lines(&mut diagram.undecided.iter())} />
                <path class="covers near" d={lines(&mut covers.iter().filter(|cover| picked.is_some_and(|class| cover.contains(&class))))} />
                { for diagram.classes.iter().enumerate().map(node) }
            </Canvas>
            <OnPaper title="Order at auction" figure={move |()| on_paper(&offered, &laid_out)} />
        </div>
    }
}

fn on_paper(diagram: &Diagram, Drawing { names, widths, places }: &Drawing) -> PaperFigure {
    let mut figure = PaperFigure::default();
    for (index, class) in diagram.classes.iter().enumerate() {
        // A style has one size, so each mark takes the width of its widest label.
        let alike =
            diagram.classes.iter().zip(widths).filter(|(other, _)| mark(other) == mark(class));
        let shape = Shape::Box(
            alike.map(|(_, &width)| width).fold(0.0, f64::max) * ON_PAPER,
            HEIGHT * ON_PAPER,
        );
        let style = mark(class)
            .map_or(styles::CAPTION, |mark| styles::framed(mark, class.number.is_some(), shape));
        let whole =
            class.simplest.parse::<Position>().ok().filter(|_| !names[index].ends_with('…'));
        let (x, y) = places[index];
        figure.node(
            format!("class{}", index + 1),
            style,
            (x * ON_PAPER, -y * ON_PAPER),
            whole.map_or(Label::from(&names[index]), Label::Position),
        );
    }
    diagram
        .covers
        .iter()
        .flatten()
        .for_each(|&ends| figure.link(styles::RULE, ends, Course::Downward));
    diagram
        .undecided
        .iter()
        .for_each(|&ends| figure.link(styles::DOUBTFUL, ends, Course::Straight));
    figure
}
