//! The graph, table or tree that a lesson speaks of. A question may ask for a part of it to be picked.

use hackenbid_labs::graph::Graph;
use hackenbid_labs::matrix::{Matrix, PayoffTable};
use hackenbid_lessons::Subject;
use hackenbid_query::labs::GraphRequest;
use yew::prelude::*;

use super::auction::vertex_name;
use super::graph::drawing::{VertexMark, picture};
use super::numbers::short_text;
use super::tree;
use super::views::legend;
use crate::boards::canvas::on_activate;
use crate::course::SubjectProps;
use crate::solver::use_answer;

pub fn view(props: SubjectProps) -> Html {
    let drawn = match &props.subject {
        Subject::Graph(text) => {
            let face = |graph: &Graph, vertex, drawn| {
                pickable(&props, graph.name(vertex).into(), &vertex_name(graph, vertex), drawn)
            };
            graph(text, props.on_pick.is_some(), picture(text, |_| VertexMark::default(), face))
        }
        Subject::Costs(text) => html! { <Costs text={text.clone()} /> },
        Subject::Matrix(text) => text.parse().map_or_else(|_| Html::default(), |matrix: Matrix| {
            let entry = |row, column| matrix.entry(row, column).to_string();
            table(&props, matrix.table(), entry, "Blue picks a row, and Red a column. Red pays Blue the entry.")
        }),
        Subject::Payoffs(text) => text.parse().map_or_else(|_| Html::default(), |payoffs: PayoffTable| {
            let pair = |row: usize, column: usize| {
                let [left, right] = &payoffs.payoffs[row][column];
                format!("({left}, {right})")
            };
            table(&props, &payoffs, pair, "Blue picks a row, and Red a column. Each pair is what Blue gets, and then Red.")
        }),
        Subject::Tree(text, first) => html! {
            <>
                { tree::unsolved(text, *first, |pair, drawn| pickable(&props, pair.clone(), &pair, drawn)) }
                { legend("Play starts at the top. Each box shows what Blue gets, and then Red.") }
            </>
        },
    };
    html! { <div class="lab subject">{ drawn }</div> }
}

fn graph(text: &str, has_buttons: bool, drawn: Html) -> Html {
    html! { <div role={if has_buttons { "group" } else { "img" }} aria-label={format!("The graph {text}")}>{ drawn }</div> }
}

/// A part of a drawing, which is a button if something is to be picked.
fn pickable(props: &SubjectProps, text: String, label: &str, drawn: Html) -> Html {
    let Some(on_pick) = &props.on_pick else { return drawn };
    let (is_picked, pick) =
        (props.picked.as_ref() == Some(&text), on_pick.reform(move |()| text.clone()));
    let onclick = pick.reform(|_| ());
    let onkeydown = on_activate(pick);
    html! {
        <g class="pickable" role="button" tabindex="0" aria-label={label.to_owned()} aria-pressed={is_picked.to_string()} {onclick} {onkeydown}>{ drawn }</g>
    }
}

fn table(
    props: &SubjectProps,
    names: &PayoffTable,
    text: impl Fn(usize, usize) -> String,
    caption: &str,
) -> Html {
    let cell = |text: String| {
        let (shown, is_picked) = (text.replace('-', "−"), props.picked.as_ref() == Some(&text));
        html! {
            <td class="math">
                if let Some(on_pick) = &props.on_pick {
                    <button aria-pressed={is_picked.to_string()} onclick={on_pick.reform(move |_| text.clone())}>{ shown }</button>
                } else {
                    { shown }
                }
            </td>
        }
    };
    let has_names = names.row_names.first().is_some_and(|name| name != "R1");
    let row = |(row, name): (usize, &String)| {
        html! {
            <tr>
                if has_names { <th scope="row" class="player blue">{ name }</th> }
                { for (0..names.column_names.len()).map(|column| cell(text(row, column))) }
            </tr>
        }
    };
    html! {
        <>
            <table>
                if has_names {
                    <thead><tr><td class="corner" />{ for names.column_names.iter().map(|name| html! { <th scope="col" class="player red">{ name }</th> }) }</tr></thead>
                }
                <tbody>{ for names.row_names.iter().enumerate().map(row) }</tbody>
            </table>
            { legend(caption) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct CostsProps {
    text: String,
}

#[component]
fn Costs(CostsProps { text }: &CostsProps) -> Html {
    let status = use_answer(GraphRequest { graph: text.clone(), bidding: Default::default() });
    let mark = |vertex: usize| {
        let need =
            status.ready().and_then(|answer| answer.1.get(vertex)).map(|here| &here.advice[0].need);
        VertexMark { text: need.map(short_text).unwrap_or_default(), ..VertexMark::default() }
    };
    graph(text, false, picture(text, mark, |_, _, drawn| drawn))
}
