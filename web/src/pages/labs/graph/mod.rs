//! Bidding on a graph.

mod average;
pub mod drawing;
mod editor;
mod edits;
pub mod endless;
mod layout;
mod run;
mod simulation;

use std::rc::Rc;

use average::Average;
use drawing::VertexMark;
use editor::Editor;
use hackenbid_labs::arena::ENDS;
use hackenbid_labs::auction::Assessment;
use hackenbid_labs::graph::Graph;
use hackenbid_labs::notes::Format;
use hackenbid_labs::number::Number;
use hackenbid_labs::position::AuctionPosition;
use hackenbid_query::labs::GraphRequest;
use hackenbid_query::words::named;
use simulation::SimulationPanel;
use yew::prelude::*;

use super::auction::{self, BiddingFields, Kind, Mode, PlayFields, Sides};
use super::fields::lab_fields;
use super::numbers::{math, on_scale, short_text};
use super::views::{
    as_text, card, detail, extras, headline, legend, panel, row, stage, table, use_lab,
};
use super::{Lab, LabState, open};
use crate::solver::Status;
use crate::widgets::use_last_good;

const SMALLEST: &str = "s>left, s>m, m>left, m>right";
const MOST_LISTED: usize = 300;

lab_fields! {
    struct GraphFields {
        "g" => graph: String = SMALLEST.into(),
        "at" => start: String = "s".into(),
        bidding: BiddingFields = BiddingFields::default(),
        "mode" => mode: Mode = Mode::Edit,
        play: PlayFields = PlayFields::default(),
        /// How many random-turn games to simulate.
        "games" => games: u64 = 0,
        "seed" => seed: u64 = 1,
        "places" => places: String = String::new(),
    }
}

pub static LAB: Lab = Lab {
    slug: "graph",
    lesson: "richman-games",
    title: "Bidding on a graph",
    blurb: "The players bid to move a token. Each vertex shows the share of the money that Blue needs.",
    credit: "Richman, poorman and taxman games are due to Lazarus, Loeb, Propp, Stromquist and Ullman; whole chips to Develin and Payne; negative bids to Larsson and Wästlund.",
    examples: &[
        ("The smallest", ""),
        ("A tug of war", "g=a>left, a<>b, b<>c, c>right&at=b"),
        ("A draw, and the Richman interval", "g=s>a, s>b, a>left, a>draw, b>right, b>draw"),
        ("A zugzwang", "g=s>a:L, s>b:R, a>m, a>right, b>left, b>m, m>left, m>right"),
        ("An irrational cost", "g=a>left, a<>b, b>right&at=a&bidding=poorman"),
        ("Whole chips", "g=a>left, a<>b, b<>c, c>right&at=a&bidding=chips"),
    ],
    view: open::<GraphFields, GraphLab>,
    picture: || drawing::thumbnail(SMALLEST),
};

/// The last graph that could be read, with its places, and whether it is the one in this text.
#[hook]
fn use_graph(text: String, places: String) -> (Rc<Graph>, bool) {
    let read = use_memo((text, places), |(text, places)| {
        Some(Rc::new(layout::placed_like(text.parse().ok()?, &places.parse().unwrap_or_default())))
    });
    (use_last_good((*read).clone()).unwrap_or_default(), read.is_some())
}

fn has_no_move(graph: &Graph, vertex: usize) -> bool {
    vertex >= ENDS && graph.edges.iter().all(|edge| edge.from != vertex)
}

/// What to draw next, where a vertex with no move is why there is no answer.
fn unfinished<A>(graph: &Graph, is_current: bool, status: &Status<A>) -> Option<Html> {
    let is_refused = is_current && matches!(status, Status::Failed(_));
    let vertex = graph.inner().find(|&vertex| is_refused && has_no_move(graph, vertex))?;
    let advice = format!(
        "Draw a move from {}. In this kind of game, every vertex needs one.",
        graph.name(vertex)
    );
    Some(html! { <p id="lab-answer" data-state={status.state()} role="status">{ advice }</p> })
}

#[component]
fn GraphLab(state: &LabState<GraphFields>) -> Html {
    let (graph, is_current) = use_graph(state.graph.clone(), state.places.clone());
    let status =
        use_lab(GraphRequest { graph: state.graph.clone(), bidding: state.bidding.rules() });
    let start = graph.find(&state.start).unwrap_or(ENDS.min(graph.vertices.len() - 1));
    let game = (state.mode == Mode::Play && is_current).then(|| {
        let position = AuctionPosition::Graph { graph: Graph::clone(&graph), token: start };
        auction::replay(&state.bidding, &state.play, position)
    });
    let (token, moves) = if let Some(Ok(game)) = &game
        && let AuctionPosition::Graph { token, .. } = game.position
    {
        (token, game.moves_now(state.play.me))
    } else {
        (start, Vec::new())
    };

    // An answer that is fading out may be for a graph with other vertices.
    let assessed =
        status.shown().map(|answer| &answer.1).filter(|all| all.len() == graph.vertices.len());
    let average = assessed.filter(|_| state.bidding.kind == Kind::Richman).and_then(|all| {
        Average::at(&graph, token, |vertex| all[vertex].advice[0].need.exact_share().cloned())
    });
    let mark = |vertex: usize| {
        let class = classes!(
            (vertex == token).then_some("token"),
            moves.contains(&vertex).then_some("offered")
        );
        let here = assessed.map(|all| &all[vertex]);
        let note = match &average {
            _ if has_no_move(&graph, vertex) => Some("no moves yet".into()),
            Some(average) if vertex == token => Some(average.formula()),
            average => average.as_ref().and_then(|average| average.note(vertex)),
        };
        let note = note
            .or(here.filter(|here| here.is_zugzwang()).map(|_| "zugzwang".into()))
            .unwrap_or_default();
        let need = here.map(|here| &here.advice[0].need);
        VertexMark {
            text: need.map(short_text).unwrap_or_default(),
            heat: need.map(Number::float),
            note,
            class,
        }
    };
    let advised = assessed
        .into_iter()
        .flat_map(|all| &all[token].advice)
        .filter(|advice| !advice.makes_opponent_move);
    let heavy: Vec<_> = match &average {
        Some(average) => average.neighbours.iter().map(|&(to, _)| (token, to)).collect(),
        None => advised.filter_map(|advice| Some((token, advice.best_move?))).collect(),
    };
    let on_choose = {
        let (graph, is_playing, moves) = (graph.clone(), game.is_some(), moves.clone());
        let (on_step, on_start) = (state.on_step(), state.start().set());
        Callback::from(move |vertex: usize| match is_playing {
            true if moves.contains(&vertex) => on_step.emit(vertex),
            false if vertex >= ENDS => on_start.emit(graph.name(vertex).into()),
            _ => {}
        })
    };
    let advice = |(solved, vertices): &(Graph, Vec<Assessment>)| {
        if has_no_move(&graph, start) {
            return html! { <p>{ "There are no moves from here yet. Draw some, and this will say who wins." }</p> };
        }
        let name = |vertex| auction::vertex_name(solved, vertex);
        let reason = average.as_ref().map(|average| average.sentence(&graph)).unwrap_or_default();
        vertices.get(start).map(|here| auction::advice(here, name, reason)).unwrap_or_default()
    };
    let value = |(_, vertices): &(Graph, Vec<Assessment>)| {
        vertices.get(start).map(|here| here.advice[0].need.to_string()).unwrap_or_default()
    };
    let on_edit =
        state.edit(|fields, graph: Graph| (fields.graph, fields.places) = layout::texts(&graph));
    let has_no_end = !graph.edges.is_empty() && graph.edges.iter().all(|edge| edge.to >= ENDS);
    let editor = html! {
        <>
            <Editor
                {is_current}
                marks={(0..graph.vertices.len()).map(mark).collect::<Vec<_>>()}
                graph={graph.clone()}
                {heavy}
                is_partisan=true
                modes={auction::mode_buttons(&state.mode(), false)}
                on_edit={game.is_none().then_some(on_edit)}
                {on_choose}
            />
            if has_no_end {
                <p class="notice" role="status">{ "No move leads to an end of the game. Draw one to a goal, or type one to the vertex “left” or “right”." }</p>
            }
        </>
    };
    let answer = match game {
        Some(game) => auction::play_panel(&state.bidding, state.play(), Sides::Colours, game),
        None => card(
            format!("With the token at {}", graph.name(start)),
            unfinished(&graph, is_current, &status)
                .unwrap_or_else(|| headline(&status, value, advice)),
        ),
    };
    let help = "a>b is a move for both, a>b:L for Blue alone, and a>b:R for Red. Blue’s goal is written left, Red’s is right, and a draw is draw.";

    html! {
        <>
            { stage("The graph", is_current, editor) }
            { panel([answer, auction::controls(&state.bidding())]) }
            { as_text([state.graph().game_box(Format::Graph, "Graph", 1, help)]) }
            { extras([card("Every vertex", detail(&status, listing)), html! { <SimulationPanel state={state.clone()} {graph} {start} /> }]) }
        </>
    }
}

fn listing((graph, vertices): &(Graph, Vec<Assessment>)) -> Html {
    let listed = |vertex: usize| {
        let [blue, red] = &vertices[vertex].advice;
        let [blue_to, red_to] =
            [(blue, "makes Red move"), (red, "makes Blue move")].map(|(advice, pass)| {
                let to =
                    advice.best_move.map_or("none".into(), |to| auction::vertex_name(graph, to));
                Html::from(if advice.makes_opponent_move { named(pass) } else { to })
            });
        row(
            graph.name(vertex),
            [on_scale(&blue.need), math(&blue.bid), blue_to, math(&red.need), red_to],
        )
    };
    html! {
        <>
            { table("Every vertex", ["vertex", "Blue needs", "bids", "moves to", "Red needs", "moves to"].map(named), graph.inner().take(MOST_LISTED).map(listed)) }
            if graph.inner().len() > MOST_LISTED {
                { legend(format!("These are the first {MOST_LISTED}. The command line lists them all.")) }
            }
        </>
    }
}
