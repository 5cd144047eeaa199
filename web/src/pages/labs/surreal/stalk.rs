//! A number as a Hackenbush stalk, which may be endless.

use std::collections::BTreeMap;

use hackenbid_core::rulesets::{Edge, Hackenbush};
use hackenbid_core::{Colour, Game, Player, Position};
use hackenbid_labs::surreal::{Run, Stalk};
use yew::prelude::*;

use crate::boards::Thumbnail;
use crate::pages::labs::numbers::math;
use crate::pages::labs::views::{legend, row, table, text_at};
use crate::widgets::side;

/// The length of an edge, and of all the edges of an endless run together.
const EDGE: f64 = 34.0;
const ENDLESS: f64 = 130.0;
/// Each edge of an endless run is this much of the one before.
const SHRINKING: f64 = 0.75;
const MOST_DRAWN: usize = 4;

fn stalk_position(edges: &[Player]) -> Option<Position> {
    let edge = |(owner, below): (&Player, u32)| {
        Edge::new(below, below + 1, owner.pick(Colour::Blue, Colour::Red))
    };
    let stalk = Hackenbush::standing(edges.iter().zip(0..).map(edge).collect(), BTreeMap::new());
    Some(Game::from(stalk.ok()?).into())
}

pub fn view(answer: &Stalk) -> Html {
    if !answer.runs.is_empty() {
        return endless(&answer.runs);
    }
    let short = |signs: &[Player]| -> String {
        let letters = signs.iter().take(40).map(|sign| sign.pick('B', 'R'));
        letters.chain((signs.len() > 40).then_some('…')).collect()
    };
    let summary = match &answer.expansion {
        None => "Its edges never end or repeat. Each blue one is a step up and each red one a step down, closing in from both sides.".to_owned(),
        Some(signs) if signs.start.is_empty() && signs.repeat.is_empty() => "It has no edges at all.".to_owned(),
        Some(signs) if signs.repeat.is_empty() => format!("The stalk is {}, so the number is born on day {}.", short(&signs.start), signs.start.len()),
        Some(signs) => format!("The stalk is {}, and then {} for ever. Its first edges are drawn.", short(&signs.start), short(&signs.repeat)),
    };
    let rows = answer.values.iter().zip(&answer.edges).zip(1..);
    let rows = rows
        .map(|((value, &edge), count): (_, usize)| row(count, [side(edge).into(), math(value)]));
    html! {
        <>
            <p>{ summary }</p>
            <div class="stalk">
                { for stalk_position(&answer.edges).map(|position| html! { <Thumbnail {position} /> }) }
                { table("The value after each edge", ["edge", "colour", "value"], rows) }
            </div>
        </>
    }
}

fn in_words(run: &Run) -> String {
    let colours: Vec<_> = run.signs().iter().take(12).map(|&sign| side(sign)).collect();
    match run {
        Run::Repeat(signs) => {
            format!("{}{} for ever", colours.join(", "), if signs.len() > 12 { "…" } else { "," })
        }
        Run::Equal { .. } => format!(
            "{} {} {}",
            run.length(),
            colours[0],
            if run.length() == "1" { "edge" } else { "edges" }
        ),
    }
}

fn endless(runs: &[Run]) -> Html {
    let mut top = 0.0;
    let mut draw = |run: &Run| {
        let lengths: Vec<_> = match *run {
            Run::Equal { power: 0, count, .. } => vec![EDGE; count.min(MOST_DRAWN)],
            _ => (0..6).map(|edge| ENDLESS * (1.0 - SHRINKING) * SHRINKING.powi(edge)).collect(),
        };
        let foot = top;
        let edges: Html = lengths
            .iter()
            .zip(run.signs().iter().cycle())
            .map(|(length, &sign)| {
                top -= length;
                html! {
                    <>
                        <path class={classes!("twig", "taken", "played", side(sign))} d={format!("M0 {top:.1}v{length:.1}")} />
                        <circle class="fork" cy={format!("{:.1}", top + length)} r={format!("{:.1}", length.min(EDGE) / 8.0)} />
                    </>
                }
            })
            .collect();
        let goes_on = !matches!(*run, Run::Equal { power: 0, count: ..=MOST_DRAWN, .. });
        let dots = goes_on.then(|| {
            top -= 26.0;
            html! { <path class={classes!("dots-above", side(run.signs()[0]))} d={format!("M0 {:.1}v16", top + 5.0)} /> }
        });
        html! { <>{ edges }{ dots }<path class="axes" d={format!("M14 {:.1}h6V{:.1}h-6", foot - 3.0, top + 3.0)} />{ text_at((28.0, (foot + top) / 2.0), "start", in_words(run)) }</> }
    };
    let drawn: Html = runs.iter().map(&mut draw).collect();
    let words = runs.iter().map(in_words).collect::<Vec<_>>().join("; then ");
    html! {
        <>
            <p>{ format!("From the ground up, its stalk has {words}.") }</p>
            <svg class="endless-stalk" aria-hidden="true" width="280" viewBox={format!("-50 {:.0} 280 {:.0}", top - 10.0, 20.0 - top)}>
                <path class="axes" d="M-40 0h80" />
                { drawn }
            </svg>
            { legend("A run of ω edges has one for each whole number, and more edges can stand on top of it. So ω is greater than every whole number, and ε is positive but less than every fraction.") }
        </>
    }
}
