//! Drawing a Hackenbush position, and what has just fallen from it.

use std::fmt::{Display, Write};
use std::rc::Rc;

use hackenbid_core::Colour;
use hackenbid_core::rulesets::{Hackenbush, Point};
use yew::prelude::*;

use super::bezier::{Curve, OnScreen, place};
use super::curves::{Drawing, MOST_DETAILED, ends, labels};
use super::edits::{Spot, joints};
use crate::boards::canvas::Frame;
use crate::boards::colour_class;

/// Small drawings share one frame, centred on 0, so that a new edge seldom moves the others.
pub fn frame(curves: &[Curve]) -> Frame {
    let places: Vec<_> = curves
        .iter()
        .flat_map(|curve| [0.0, 0.15, 0.3, 0.5, 0.7, 0.85, 1.0].map(|t| curve.at(t)))
        .collect();
    let extreme = |measure: fn((f64, f64)) -> f64| {
        places.iter().copied().map(measure).reduce(f64::max).unwrap_or(0.0)
    };
    let (left, right) = (-extreme(|(x, _)| -x), extreme(|(x, _)| x));
    let centre = if (left + right).abs() < 60.0 { 0.0 } else { (left + right) / 2.0 };
    let half_width = ((right - centre).max(centre - left) + 4.0).max(12.0);
    let (sky, depth) = ((extreme(|(_, y)| y) + 6.0).max(25.0), extreme(|(_, y)| -y).max(0.0) + 3.0);
    Frame { left: centre - half_width, top: -sky, width: 2.0 * half_width, height: sky + depth }
}

/// Edges that look alike, as one shape.
pub fn edges<'a>(
    curves: impl IntoIterator<Item = &'a Curve>,
    colour: Colour,
    state: Option<&'static str>,
) -> Html {
    let path = AttrValue::from(written(curves, ""));
    html! {
        <g class={classes!("edge", colour_class(colour), state)}>
            <path class="body" d={path.clone()} />
            <path class="marking" d={path} />
        </g>
    }
}

fn written(parts: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    let mut text = String::new();
    for part in parts {
        write!(text, "{part}{between}").ok();
    }
    text
}

pub fn dot(point: Point, class: &'static str, radius: f64) -> Html {
    html! {
        <circle
            {class}
            cx={point.x.to_string()}
            cy={(-point.y).to_string()}
            r={radius.to_string()}
        />
    }
}

/// The numbers by which the position's text and the log know the vertices.
pub fn vertex_numbers(Drawing { board, curves }: &Drawing) -> Html {
    let number = |(vertex, (x, y)): (u32, (f64, f64))| {
        html! { <text x={format!("{x:.1}")} y={format!("{:.1}", -y)}>{ vertex }</text> }
    };
    html! {
        if curves.len() <= MOST_DETAILED {
            <g class="vertex-numbers" aria-hidden="true">{ for labels(board, curves).map(number) }</g>
        }
    }
}

/// A ribbon along the curve. It is filled, not stroked, so that even an upright edge has a bounding box.
pub fn hit_area(curve: &Curve) -> Html {
    let steps: u8 = if curve.is_straight() { 1 } else { 10 };
    let rim = |side: f64| {
        (0..=steps).map(move |step| {
            let t = 0.06 + 0.88 * f64::from(step) / f64::from(steps);
            let ((x, y), ahead) = (curve.at(t), curve.at(t + 0.01));
            let (dx, dy) = (ahead.0 - x, ahead.1 - y);
            let out = side * 1.4 / dx.hypot(dy).max(1e-9);
            OnScreen((x - out * dy, y + out * dx))
        })
    };
    html! { <polygon class="hit" points={written(rim(1.0).chain(rim(-1.0).rev()), " ")} /> }
}

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    pub drawing: Rc<Drawing>,
    /// Which edges would outlast the cut being pointed at.
    #[prop_or_default]
    pub survivors: Option<Vec<bool>>,
}

#[component]
pub fn Picture(PictureProps { drawing, survivors }: &PictureProps) -> Html {
    let Drawing { board, curves } = &**drawing;
    let state = |index: usize| {
        survivors.as_ref().and_then(|survivors| (!survivors[index]).then_some("faint"))
    };
    let dot = |joint: Spot| {
        let centre = OnScreen(place(joint.point(board)));
        format!("M{centre}m-.75 0a.75 .75 0 1 0 1.5 0a.75 .75 0 1 0-1.5 0")
    };
    html! {
        <>
            <g>{ grouped(drawing, (0..curves.len()).collect(), state) }</g>
            <path class="vertex" d={joints(board).map(dot).collect::<String>()} />
        </>
    }
}

/// Some of the edges. In a large drawing, a shape for each would take the browser too long.
fn grouped(
    drawing: &Drawing,
    indices: Vec<usize>,
    state: impl Fn(usize) -> Option<&'static str>,
) -> Html {
    let look = |index: usize| (drawing.board.edges()[index].colour, state(index));
    let mut groups = Vec::<(_, Vec<&Curve>)>::new();
    let is_large = indices.len() > MOST_DETAILED;
    for index in indices {
        match groups.iter_mut().find(|(alike, _)| is_large && *alike == look(index)) {
            Some((_, group)) => group.push(&drawing.curves[index]),
            None => groups.push((look(index), vec![&drawing.curves[index]])),
        }
    }
    groups.into_iter().map(|((colour, state), group)| edges(group, colour, state)).collect()
}

/// When a board loses edges and is otherwise unchanged, they are seen to fall.
#[component]
pub fn FallenEdges(PictureProps { drawing, .. }: &PictureProps) -> Html {
    let history = use_mut_ref(|| (drawing.clone(), 0u32));
    let debris = use_memo(drawing.clone(), |now| {
        let (before, changes) = history.replace_with(|(_, changes)| (now.clone(), *changes + 1));
        (now.curves.len() < before.curves.len()).then_some(())?;
        let look = |board: &Hackenbush, index: usize| {
            (ends(board, &board.edges()[index]).map(place), board.edges()[index].colour)
        };
        let mut kept = (0..now.curves.len()).map(|index| look(&now.board, index)).peekable();
        let has_fallen = |&index: &usize| kept.next_if_eq(&look(&before.board, index)).is_none();
        let fallen =
            grouped(&before, (0..before.curves.len()).filter(has_fallen).collect(), |_| None);
        // A new key starts the animation again.
        kept.peek()
            .is_none()
            .then(|| html! { <g key={changes} class="debris" aria-hidden="true">{ fallen }</g> })
    });
    html! { <g>{ for (*debris).clone() }</g> }
}
