//! Drawing a Hackenbush position, and what has just fallen from it.

use std::rc::Rc;

use hackenbid_core::Colour;
use hackenbid_core::rulesets::{Hackenbush, Point};
use yew::prelude::*;

use super::curves::{Curve, curves, ends, place};
use super::edits::joints;
use crate::boards::canvas::Frame;
use crate::boards::colour_class;

/// Small drawings share one frame, centred on 0, so that a new edge seldom moves the others.
pub fn frame(board: &Hackenbush) -> Frame {
    let curves = curves(board);
    let places = || curves.iter().flat_map(|curve| [0.0, 0.3, 0.5, 0.7, 1.0].map(|t| curve.at(t)));
    let extreme =
        |measure: fn((f64, f64)) -> f64| places().map(measure).reduce(f64::max).unwrap_or(0.0);
    let (left, right) = (-extreme(|(x, _)| -x), extreme(|(x, _)| x));
    let centre = if (left + right).abs() < 60.0 { 0.0 } else { (left + right) / 2.0 };
    let half_width = ((right - centre).max(centre - left) + 4.0).max(12.0);
    let (sky, depth) = ((extreme(|(_, y)| y) + 6.0).max(25.0), extreme(|(_, y)| -y).max(0.0) + 3.0);
    Frame { left: centre - half_width, top: -sky, width: 2.0 * half_width, height: sky + depth }
}

pub fn edge(curve: &Curve, colour: Colour, state: Option<&'static str>) -> Html {
    let path = AttrValue::from(curve.to_string());
    html! {
        <g class={classes!("edge", colour_class(colour), state)}>
            <path class="body" d={path.clone()} />
            <path class="marking" d={path} />
        </g>
    }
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

/// A ribbon along the curve. It is filled, not stroked, so that even an upright edge has a bounding box.
pub fn hit_area(curve: &Curve) -> Html {
    const STEPS: u8 = 10;
    let rim = |side: f64| {
        (0..=STEPS).map(move |step| {
            let t = 0.06 + 0.88 * f64::from(step) / f64::from(STEPS);
            let ((x, y), ahead) = (curve.at(t), curve.at(t + 0.01));
            let (dx, dy) = (ahead.0 - x, ahead.1 - y);
            let out = side * 1.25 / dx.hypot(dy).max(1e-9);
            format!("{:.1},{:.1} ", x - out * dy, -(y + out * dx))
        })
    };
    html! { <polygon class="hit" points={rim(1.0).chain(rim(-1.0).rev()).collect::<String>()} /> }
}

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    pub board: Rc<Hackenbush>,
    /// Which edges would outlast the cut being pointed at.
    #[prop_or_default]
    pub survivors: Option<Vec<bool>>,
}

#[component]
pub fn Picture(PictureProps { board, survivors }: &PictureProps) -> Html {
    let is_doomed = |index: usize| survivors.as_ref().is_some_and(|survivors| !survivors[index]);
    let edges = board.edges().iter().zip(curves(board)).enumerate();
    html! {
        <>
            <g>
                { for edges.map(|(index, (drawn, curve))| edge(&curve, drawn.colour, is_doomed(index).then_some("doomed"))) }
            </g>
            <g>{ for joints(board).map(|joint| dot(joint.point(board), "vertex", 0.75)) }</g>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DebrisProps {
    pub board: Rc<Hackenbush>,
}

/// When a board loses edges and is otherwise unchanged, they are seen to fall.
#[component]
pub fn Debris(DebrisProps { board }: &DebrisProps) -> Html {
    let history = use_mut_ref(|| (board.clone(), 0u32));
    let debris = use_memo(board.clone(), |board| {
        let (before, changes) = history.replace_with(|(_, changes)| (board.clone(), *changes + 1));
        let look = |board: &Hackenbush, index: usize| {
            (ends(board, &board.edges()[index]).map(place), board.edges()[index].colour)
        };
        let mut kept = (0..board.edges().len()).map(|index| look(board, index)).peekable();
        let fallen = curves(&before)
            .into_iter()
            .enumerate()
            .filter(|(index, _)| kept.next_if_eq(&look(&before, *index)).is_none());
        let fallen: Html =
            fallen.map(|(index, curve)| edge(&curve, before.edges()[index].colour, None)).collect();
        let has_only_lost = kept.peek().is_none() && board.edges().len() < before.edges().len();
        // A new key starts the animation again.
        has_only_lost
            .then(|| html! { <g key={changes} class="debris" aria-hidden="true">{ fallen }</g> })
    });
    html! { <g>{ for (*debris).clone() }</g> }
}
