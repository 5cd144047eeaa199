//! Games that never end (Avni, Henzinger and Chonev).
//!
//! Play comes to a bottom component, where the budget no longer matters. Getting to a bottom
//! component that one wins is a Richman game.

use std::cmp::Reverse;

use dashu_int::IBig;
use dashu_ratio::RBig;
use hackenbid_core::{Colour, Player};
use serde::{Deserialize, Serialize};

use super::Graph;
use super::mean_payoff::{self, MeanPayoff};
use crate::arena::{Arena, ENDS, Vertex, goal};
use crate::auction::richman;
use crate::limits::{self, VERTICES, Work};
use crate::reachability::attractor;
use crate::text::quoted;
use crate::{Error, Result, number};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Objective {
    /// Left wins if the highest priority seen infinitely often is odd.
    Parity,
    /// Left wins if the long-run average of the weights is at least 0.
    MeanPayoff,
}

/// A strongly connected component that no move leaves.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct BottomComponent {
    pub vertices: Vec<Vertex>,
    /// Its highest priority, or its mean payoff.
    pub value: RBig,
    pub winner: Player,
    /// For a mean payoff, the part of the time spent at each of its vertices, unless it is large.
    pub time_shares: Vec<RBig>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct EndlessSolution {
    pub bottoms: Vec<BottomComponent>,
    /// By vertex.
    pub left_needs: Vec<RBig>,
    /// By vertex: the value that every bottom component within reach has, if they agree.
    pub values: Vec<Option<RBig>>,
    /// By vertex: a best move for Left and for Right, when a coin picks each mover.
    pub moves: Vec<[Vertex; 2]>,
    /// By vertex: its priority or weight.
    pub labels: Vec<RBig>,
}

/// `labels` pairs the name of each vertex with its priority or weight.
pub fn solve(
    graph: &Graph,
    objective: Objective,
    labels: &[(String, String)],
) -> Result<EndlessSolution> {
    let arena = endless_arena(graph)?;
    let labels = by_vertex(graph, objective, labels)?;
    let work = &mut Work::new("Try a smaller graph.");
    let (mut bottoms, mut values) = (Vec::new(), vec![None; arena.len()]);
    let (mut ends, mut moves) = (vec![None::<Vertex>; arena.len()], vec![[0; 2]; arena.len()]);
    for component in arena.components() {
        let targets = component.iter().flat_map(|&vertex| arena.successors(vertex));
        let mut beyond = targets.filter(|to| component.binary_search(to).is_err());
        let value = match beyond.next() {
            Some(&first) => {
                values[first].clone().filter(|_| beyond.all(|&to| values[to] == values[first]))
            }
            None => {
                let bottom = bottom(&arena, component, objective, &labels, &mut moves, work)?;
                component.iter().for_each(|&vertex| ends[vertex] = Some(goal(bottom.winner)));
                Some(bottoms.push_mut(bottom).value.clone())
            }
        };
        component.iter().for_each(|&vertex| values[vertex] = value.clone());
    }
    bottoms.sort_by_key(|bottom| bottom.vertices[0]);
    let to_bottoms = Arena::new(arena.len(), |vertex, player| {
        ends[vertex].map_or_else(|| arena.moves(vertex, player).to_vec(), |end| vec![end])
    });
    let chances = richman::chances(&to_bottoms, Player::Left, work)?;
    let left_needs: Vec<_> = chances.iter().map(|chance| RBig::ONE - chance).collect();
    // Among equally good moves, one that nears a bottom component keeps the run from stalling.
    let distances = distances(&arena, graph.inner().filter(|&vertex| ends[vertex].is_some()));
    for vertex in graph.inner().filter(|&vertex| ends[vertex].is_none()) {
        let options = || arena.successors(vertex).iter().copied();
        let left = options().min_by_key(|&to| (&left_needs[to], distances[to]));
        let right = options().max_by_key(|&to| (&left_needs[to], Reverse(distances[to])));
        moves[vertex] = [left, right].map(|to| to.unwrap_or(vertex));
    }
    let labels = std::iter::repeat_n(RBig::ZERO, ENDS).chain(labels).collect();
    Ok(EndlessSolution { bottoms, values, left_needs, moves, labels })
}

/// The fewest moves from each vertex to one of the targets.
fn distances(arena: &Arena, targets: impl IntoIterator<Item = Vertex>) -> Vec<usize> {
    let routes = attractor(arena.len(), targets, |at| [arena.successors(at).to_vec(), Vec::new()]);
    routes.iter().map(|route| route.map_or(usize::MAX, |route| route.steps)).collect()
}

/// Also fills in the component's best `moves`.
fn bottom(
    arena: &Arena,
    component: &[Vertex],
    objective: Objective,
    labels: &[RBig],
    moves: &mut [[Vertex; 2]],
    work: &mut Work,
) -> Result<BottomComponent> {
    let labels: Vec<RBig> = component.iter().map(|&vertex| labels[vertex - ENDS].clone()).collect();
    let local = |to: &Vertex| component.partition_point(|other| other < to);
    let options: Vec<Vec<usize>> = component
        .iter()
        .map(|&at| arena.moves(at, Player::Left).iter().map(local).collect())
        .collect();
    let (is_lefts, value, choices, time_shares) = match objective {
        Objective::Parity => {
            let highest = labels.iter().max().cloned().unwrap_or_default();
            let is_lefts = highest.numerator() % IBig::from(2) != IBig::ZERO;
            // The winner heads for the highest priority, and the loser keeps away from it.
            let tops = (0..labels.len()).filter(|&at| labels[at] == highest);
            let routes = attractor(labels.len(), tops, |at| [options[at].clone(), Vec::new()]);
            let steps = |to: &&usize| routes[**to].map(|route| route.steps);
            let choice = |options: &Vec<usize>| {
                let [near, far] =
                    [options.iter().min_by_key(steps), options.iter().max_by_key(steps)];
                if is_lefts { [near, far] } else { [far, near] }.map(|to| to.copied().unwrap_or(0))
            };
            (is_lefts, highest, options.iter().map(choice).collect(), Vec::new())
        }
        Objective::MeanPayoff => {
            let MeanPayoff { mean, choices, time_shares } =
                mean_payoff::solve(options, &labels, work)?;
            (mean >= RBig::ZERO, mean, choices, time_shares)
        }
    };
    component.iter().zip(choices).for_each(|(&at, both)| moves[at] = both.map(|to| component[to]));
    let winner = if is_lefts { Player::Left } else { Player::Right };
    Ok(BottomComponent { vertices: component.to_vec(), value, winner, time_shares })
}

fn endless_arena(graph: &Graph) -> Result<Arena> {
    if let Some(edge) = graph.edges.iter().find(|edge| edge.colour != Colour::Green) {
        let (from, to) = (graph.name(edge.from), graph.name(edge.to));
        return Err(Error::invalid(format!(
            "The move {from}>{to} is for one player only. In an endless game all moves are shared."
        )));
    }
    let arena = graph.playable_arena()?;
    let mut used = graph.inner().chain(graph.edges.iter().map(|edge| edge.to));
    match used.find(|&vertex| arena.successors(vertex).is_empty()) {
        Some(vertex) => Err(Error::invalid(format!(
            "Vertex {} has no move. In an endless game every vertex needs one.",
            quoted(graph.name(vertex))
        ))),
        None => Ok(arena),
    }
}

fn by_vertex(
    graph: &Graph,
    objective: Objective,
    labels: &[(String, String)],
) -> Result<Vec<RBig>> {
    limits::check(labels.len(), VERTICES, "vertices in a graph")?;
    let noun = if objective == Objective::Parity { "priority" } else { "weight" };
    let fault =
        |name: &str, fault: &str| Error::invalid(format!("Vertex {} {fault}.", quoted(name)));
    let mut numbers = vec![None; graph.vertices.len()];
    for (name, text) in labels {
        let vertex = graph.find(name)?;
        let part = format!("the {noun} of {}", quoted(name));
        let number = number::read(text).map_err(|error| error.within(&part))?;
        if objective == Objective::Parity && !(number.is_int() && number >= RBig::ZERO) {
            return Err(fault(name, "needs a whole number, 0 or more, for its priority"));
        }
        if numbers[vertex].replace(number).is_some() {
            return Err(fault(name, &format!("has more than one {noun}")));
        }
    }
    let missing = |vertex| fault(graph.name(vertex), &format!("has no {noun}"));
    graph.inner().map(|vertex| numbers[vertex].take().ok_or_else(|| missing(vertex))).collect()
}
