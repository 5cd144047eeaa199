//! Endless games: parity and mean payoff.

use hackenbid_core::Player;
use hackenbid_labs::Rational;
use hackenbid_labs::arena::ENDS;
use hackenbid_labs::graph::endless::{BottomComponent, EndlessSolution, Objective};
use hackenbid_labs::graph::{Graph, read_labels};
use hackenbid_labs::notes::Format;
use hackenbid_labs::number::Number;
use hackenbid_query::labs::EndlessRequest;
use hackenbid_query::words::named;
use yew::prelude::*;

use super::average::Average;
use super::drawing::{VertexMark, thumbnail};
use super::run::use_run;
use super::{Editor, MOST_LISTED, layout, unfinished, use_graph};
use crate::pages::labs::fields::{Choice, lab_fields};
use crate::pages::labs::numbers::{big_number, math, on_scale, short_text};
use crate::pages::labs::views::{
    as_text, card, detail, extras, headline, legend, panel, row, stage, table, use_lab, verdict_on,
};
use crate::pages::labs::{Lab, LabState, open};
use crate::widgets::{PlayerName, segmented, side};

impl Choice for Objective {
    const WORDS: &[(Self, &str)] = &[(Self::Parity, "parity"), (Self::MeanPayoff, "mean")];
}

const PRIORITIES: &str = "s=0, m=0, a=3, b=2, c=1, d=4";
const WEIGHTS: &str = "s=0, m=0, a=3, b=-1, c=1, d=-4";

lab_fields! {
    struct EndlessFields {
        "g" => graph: String = "s>a, s>m, m>a, m>c, a<>b, c<>d".into(),
        "labels" => labels: String = PRIORITIES.into(),
        "goal" => objective: Objective = Objective::Parity,
        "at" => start: String = "s".into(),
        "places" => places: String = String::new(),
    }
}

pub static LAB: Lab = Lab {
    slug: "endless",
    lesson: "richman-games",
    title: "Endless games",
    blurb: "Play never stops, and money matters only until the token is trapped in one corner of the graph.",
    credit: "Infinite-duration bidding games are due to Avni, Henzinger and Chonev.",
    examples: &[
        ("Parity, with two traps", ""),
        (
            "Mean payoff, in one piece",
            "g=a<>b, b<>c, a>a, c>c&labels=a=3, b=0, c=-2&goal=mean&at=a",
        ),
        ("Mean payoff, with two traps", "labels=s=0, m=0, a=3, b=-1, c=1, d=-4&goal=mean"),
    ],
    view: open::<EndlessFields, Endless>,
    picture: || thumbnail("a<>b, b<>c, a>a, c>c"),
};

type Answer = (Graph, EndlessSolution);

/// `None` at a vertex that the solved graph lacks, as when the answer is for an earlier text.
fn left_needs((graph, solved): &Answer, vertex: usize) -> Option<&Rational> {
    graph.inner().contains(&vertex).then(|| &solved.left_needs[vertex])
}

#[component]
fn Endless(state: &LabState<EndlessFields>) -> Html {
    let (graph, is_current) = use_graph(state.graph.clone(), state.places.clone());
    let (objective, is_parity) = (state.objective, state.objective == Objective::Parity);
    let status = use_lab(EndlessRequest {
        graph: state.graph.clone(),
        labels: state.labels.clone(),
        objective,
    });
    let labels = read_labels(&state.labels).unwrap_or_default();
    let start = graph.find(&state.start).unwrap_or(ENDS);
    let (token, run) = use_run(status.ready().cloned(), start, is_parity);
    let label = move |name: &str| {
        labels
            .iter()
            .find(|(other, _)| other.trim().eq_ignore_ascii_case(name))
            .map(|(_, label)| label.trim().to_owned())
    };
    let mark = |vertex: usize| {
        let need = status.shown().and_then(|answer| left_needs(answer, vertex));
        let mut bottoms = status.shown().into_iter().flat_map(|answer| &answer.1.bottoms);
        let bottom = bottoms.find(|bottom| bottom.vertices.contains(&vertex));
        VertexMark {
            text: label(graph.name(vertex)).unwrap_or_default().replace('-', "−"),
            heat: need.map(Number::float),
            note: need
                .filter(|_| bottom.is_none())
                .map(|need| format!("costs {}", short_text(need)))
                .unwrap_or_default(),
            class: classes!(
                "numbered",
                (vertex == token).then_some("token"),
                bottom.map(|bottom| classes!("bottom", side(bottom.winner)))
            ),
        }
    };
    let marks: Vec<_> = (0..graph.vertices.len()).map(mark).collect();
    // A new vertex starts with a label of 0, and an erased one takes its label with it.
    // Otherwise the labels' text is left alone, as it may be half typed.
    let names = |graph: &Graph| {
        graph.inner().map(|vertex| graph.name(vertex).to_owned()).collect::<Vec<_>>()
    };
    let old_names = names(&graph);
    let on_edit = state.edit(move |fields, graph: Graph| {
        if names(&graph) != old_names && read_labels(&fields.labels).is_ok() {
            let labelled = |name: &String| format!("{name}={}", label(name).unwrap_or("0".into()));
            fields.labels = names(&graph).iter().map(labelled).collect::<Vec<_>>().join(", ");
        }
        (fields.graph, fields.places) = layout::texts(&graph);
    });
    let on_choose = {
        let graph = graph.clone();
        state.start().set().reform(move |vertex| graph.name(vertex).to_owned())
    };
    let verdict = |answer: &Answer| {
        let (need, bottoms) = (left_needs(answer, start), &answer.1.bottoms);
        let average = Average::at(&answer.0, start, |vertex| left_needs(answer, vertex).cloned());
        html! {
            <>
                if need.is_some_and(Rational::is_one) {
                    { verdict_on(Player::Right, " wins with any money at all.") }
                } else if need.is_some_and(Rational::is_zero) {
                    { verdict_on(Player::Left, " wins with any money at all.") }
                } else if let Some(need) = need {
                    { verdict_on(Player::Left, " wins with more than this share of the money:") }
                    { big_number(need) }
                }
                if let Some(average) = average.filter(|_| need.is_some_and(|need| !need.is_int())) { { average.sentence(&answer.0) } }
                <p>
                    { "The token cannot leave a " }
                    <strong>{ "bottom component" }</strong>
                    { named(", which has double rings. One that Blue wins costs 0, and one that Red wins costs 1.") }
                </p>
                <ul>{ for bottoms.iter().take(20).map(|bottom| component(answer, bottom, is_parity)) }</ul>
            </>
        }
    };
    let listing = |(graph, solved): &Answer| {
        let listed = |vertex: usize| {
            let value = solved.values[vertex].as_ref().map_or("depends on the trap".into(), math);
            row(graph.name(vertex), [on_scale(&solved.left_needs[vertex]), value])
        };
        let measure = if is_parity { "deciding priority" } else { "mean payoff" };
        table(
            "Every vertex",
            ["vertex", "Blue needs", measure].map(named),
            graph.inner().take(MOST_LISTED).map(listed),
        )
    };

    let goal = match objective {
        Objective::Parity => {
            "Each vertex shows its priority. Blue wins if the highest that the token keeps meeting is odd."
        }
        Objective::MeanPayoff => {
            "Each vertex shows its weight. Blue wins if the long-run average of those that the token meets is at least 0."
        }
    };
    // The example's priorities would make dull weights, and its weights are not priorities.
    let on_goal = state.edit(|fields, goal| {
        if [PRIORITIES, WEIGHTS].contains(&&*fields.labels) {
            fields.labels = if goal == Objective::Parity { PRIORITIES } else { WEIGHTS }.into();
        }
        fields.objective = goal;
    });
    let editor = html! {
        <>
            <div class="toolbar">
                <div class="strong">{ segmented("Goal", [(Objective::Parity, "Parity"), (Objective::MeanPayoff, "Mean payoff")], objective, &on_goal) }</div>
                { legend(goal) }
            </div>
            <Editor {is_current} {marks} graph={graph.clone()} is_partisan=false on_edit={Some(on_edit)} {on_choose} />
        </>
    };
    let value =
        |answer: &Answer| left_needs(answer, start).map(Rational::to_string).unwrap_or_default();
    let answer = card(
        format!(
            "Starting from {}",
            graph.vertices.get(start).map_or("the start", |node| &node.name)
        ),
        unfinished(&graph, is_current, &status)
            .unwrap_or_else(|| headline(&status, value, verdict)),
    );
    let boxes = [
        state.labels().game_box(
            Format::Labels,
            if is_parity { "Priorities" } else { "Weights" },
            1,
            "A number for each vertex.",
        ),
        state.graph().game_box(
            Format::Graph,
            "Graph",
            1,
            "a>b is a move for both players, and a<>b goes both ways.",
        ),
    ];

    html! {
        <>
            { stage("The graph", is_current, editor) }
            { panel([run, answer]) }
            { as_text(boxes) }
            { extras([card("Every vertex", detail(&status, listing))]) }
        </>
    }
}

/// Who wins a bottom component, and why.
fn component((graph, solved): &Answer, bottom: &BottomComponent, is_parity: bool) -> Html {
    let BottomComponent { vertices, value, winner, time_shares } = bottom;
    let names: Vec<_> = vertices.iter().take(12).map(|&vertex| graph.name(vertex)).collect();
    let term = |(place, (&vertex, share)): (usize, (&usize, &Rational))| {
        let weight = &solved.labels[vertex];
        let (open, close) = if *weight < Rational::ZERO { ("(", ")") } else { ("", "") };
        html! { <>{ if place > 0 { " + " } else { "" } }{ math(share) }{ " × " }{ open }{ math(weight) }{ close }</> }
    };
    html! {
        <li>
            <strong>{ names.join(", ") }{ if vertices.len() > 12 { "…" } else { "" } }</strong>
            if is_parity {
                { ": the highest priority is " }{ math(value) }{ winner.pick(", which is odd, so ", ", which is even, so ") }
            } else {
                if time_shares.is_empty() {
                    { ": the mean payoff is " }
                } else {
                    { ": multiply the share of the time at each by its weight. " }
                    { for vertices.iter().zip(time_shares).enumerate().map(term) }{ " = " }
                }
                { math(value) }{ ", so " }
            }
            <PlayerName player={*winner} />{ " wins here." }
        </li>
    }
}
