//! Random-turn games, whose frequency of wins closes in on 1 minus the Richman cost.

use std::rc::Rc;

use hackenbid_labs::graph::Graph;
use hackenbid_labs::graph::simulation::Simulation;
use hackenbid_labs::limits::SIMULATED_GAMES;
use hackenbid_labs::number::Number;
use hackenbid_query::labs::SimulationRequest;
use hackenbid_query::words::{self, named};
use yew::prelude::*;

use super::GraphFields;
use crate::figures::plot::{Axis, Plot};
use crate::pages::labs::LabState;
use crate::pages::labs::numbers::{math, short_text};
use crate::pages::labs::views::legend;
use crate::solver::{Status, use_answer_when};
use crate::widgets::answer_view;

const MOST_POINTS: usize = 400;
const MOST_MOVES_LISTED: usize = 6;

#[derive(Properties, PartialEq)]
pub struct SimulationProps {
    pub state: LabState<GraphFields>,
    pub graph: Rc<Graph>,
    pub start: usize,
}

#[component]
pub fn SimulationPanel(&SimulationProps { ref state, ref graph, start }: &SimulationProps) -> Html {
    let (games, seed) =
        (state.games.min(SIMULATED_GAMES as u64) as usize, state.seed.min(u32::MAX.into()) as u32);
    let status = use_answer_when(
        SimulationRequest { graph: state.graph.clone(), start, games, seed },
        games > 0,
    );
    let change = |games: usize, seed: u32| {
        // These buttons do not disturb a game that is being played, so its steps are put back.
        let play = state.play.clone();
        state.edit(move |fields, _| {
            (fields.games, fields.seed, fields.play) = (games as u64, seed.into(), play)
        })
    };
    let more = |count: usize| {
        html! {
            <button
                disabled={games + count > SIMULATED_GAMES}
                onclick={change(games + count, seed)}
            >
                { format!("Toss {}", words::grouped(count as u64)) }
            </button>
        }
    };
    let view = |answer: &Simulation| {
        let (played, won) = (answer.wins.len(), answer.wins.last().copied().unwrap_or(0));
        let plot = Plot {
            across: Axis::over("games played", [0.0, played.max(10) as f64]),
            up: Axis::over("part that Blue has won", [0.0, 1.0]),
        };
        let frequencies = (1..=played)
            .rev()
            .step_by(played.div_ceil(MOST_POINTS).max(1))
            .map(|games| (games as f64, f64::from(answer.wins[games - 1]) / games as f64));
        let listed = answer.first_game.iter().take(MOST_MOVES_LISTED).filter_map(|&(mover, to)| {
            Some(format!("{} to {}", words::colour(mover), graph.vertices.get(to)?.name))
        });
        html! {
            <>
                { plot.draw("Blue’s frequency of wins", html! { <>{ plot.level(answer.chance.float(), short_text(&answer.chance)) }{ plot.line("blue", frequencies) }</> }) }
                <p id="frequency" data-wins={won.to_string()}>
                    { named(format!("Blue has won {} of {}. Her chance is ", words::grouped(won.into()), words::grouped(played as u64))) }
                    { math(&answer.chance) }
                    { ", which is 1 minus her Richman cost." }
                </p>
                { legend(format!("The first game: {}{}", listed.collect::<Vec<_>>().join(", "), if answer.first_game.len() > MOST_MOVES_LISTED { "…" } else { "." })) }
            </>
        }
    };
    html! {
        <section class="card">
            <h3>{ "Let a coin pick each mover" }</h3>
            <div class="toolbar">
                <div class="segmented">{ for [10, 100, 1_000].map(more) }</div>
                <button disabled={games == 0} onclick={change(0, seed.wrapping_add(1))}>
                    { "Clear" }
                </button>
            </div>
            if games == 0 {
                <p class="aside">
                    { named("Play games with no money at all, in which a coin says who moves. How often will Blue win?") }
                </p>
            } else if let Status::Failed(cause) = &status {
                <p class="aside">{ cause }</p>
            } else {
                { answer_view(&status, view) }
            }
        </section>
    }
}
