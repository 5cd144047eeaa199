//! The mean payoff of a strongly connected graph, when a coin picks each mover.
//!
//! It is the g for which some potential h has h + g = weight + (greatest h + least h) / 2 at every
//! vertex, over its moves. Strategy iteration ends only when that holds exactly.

use dashu_int::IBig;
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;
use hackenbid_core::Player;

use crate::Result;
use crate::limits::Work;
use crate::number::{clear_denominators, float};
use crate::reachability::{attractor, strong_components};
use crate::walk::Walk;

struct Strategies {
    moves: Vec<Vec<usize>>,
    /// Left's move and Right's, at each vertex.
    choices: Vec<[usize; 2]>,
    /// The vertex where h is 0. The walk reaches it from everywhere, so the mean is the same everywhere.
    anchor: usize,
}

/// The time spent at each vertex is found only up to this size, since each takes a solution of its own.
const MOST_TIMED: usize = 12;

pub(super) struct MeanPayoff {
    pub mean: RBig,
    /// Left's best move and Right's, at each vertex.
    pub choices: Vec<[usize; 2]>,
    /// The part of the time that the token then spends at each vertex. It is empty for a large graph.
    pub time_shares: Vec<RBig>,
}

pub(super) fn solve(
    moves: Vec<Vec<usize>>,
    weights: &[RBig],
    work: &mut Work,
) -> Result<MeanPayoff> {
    let choices = moves.iter().map(|moves| [moves[0]; 2]).collect();
    let mut strategies = Strategies { moves, choices, anchor: 0 };
    strategies.guess(weights, work)?;
    strategies.move_anchor();
    let (weights, scale) = clear_denominators(weights, work)?;
    loop {
        work.spend(strategies.moves.iter().map(Vec::len).sum(), 100)?;
        strategies.lead_to_anchor();
        let (mean, potentials) = strategies.evaluate(&weights, work)?;
        if strategies.improve(Player::Right, &potentials) {
            strategies.move_anchor();
        } else if !strategies.improve(Player::Left, &potentials) {
            let size = weights.len();
            let share = |vertex: usize| {
                let only: Vec<_> = (0..size).map(|at| IBig::from(at == vertex)).collect();
                Ok(strategies.evaluate(&only, work)?.0)
            };
            let time_shares =
                (0..size).filter(|_| size <= MOST_TIMED).map(share).collect::<Result<_>>()?;
            return Ok(MeanPayoff {
                mean: mean / RBig::from(scale),
                choices: strategies.choices,
                time_shares,
            });
        }
    }
}

impl Strategies {
    /// Damped value iteration in floating point, which only picks the first strategies.
    fn guess(&mut self, weights: &[RBig], work: &mut Work) -> Result<()> {
        let weights: Vec<f64> = weights.iter().map(float).collect();
        let mut totals = weights.clone();
        let moves: usize = self.moves.iter().map(Vec::len).sum();
        for _ in 0..(5_000_000 / moves).min(20 * weights.len()) {
            work.spend(moves, 6)?;
            Player::BOTH.into_iter().for_each(|player| _ = self.improve(player, &totals));
            let next = self.choices.iter().enumerate().map(|(at, &[left, right])| {
                (totals[at] + weights[at] + (totals[left] + totals[right]) / 2.0) / 2.0 - totals[0]
            });
            totals = next.collect();
        }
        Ok(())
    }

    fn improve<T: PartialOrd>(&mut self, player: Player, potentials: &[T]) -> bool {
        let mut has_switched = false;
        for (moves, choices) in self.moves.iter().zip(&mut self.choices) {
            let choice = &mut choices[player.pick(0, 1)];
            for &to in moves {
                let (new, old) = (&potentials[to], &potentials[*choice]);
                if player.pick(new > old, new < old) {
                    (*choice, has_switched) = (to, true);
                }
            }
        }
        has_switched
    }

    fn reaches_anchor(&self) -> Vec<bool> {
        let options = |at: usize| [self.choices[at].to_vec(), Vec::new()];
        attractor(self.moves.len(), [self.anchor], options).iter().map(Option::is_some).collect()
    }

    /// If Right's switches have closed off a part of the graph, the mean there is lower, so the
    /// anchor moves into that part.
    fn move_anchor(&mut self) {
        let reaches = self.reaches_anchor();
        let edges = self.choices.iter().enumerate().flat_map(|(at, both)| both.map(|to| (at, to)));
        let components = strong_components(self.moves.len(), edges);
        if let Some(closed) = components.iter().find(|component| !reaches[component[0]]) {
            self.anchor = closed[0];
        }
    }

    /// Moves are shared, so Right alone can steer the walk to the anchor.
    fn lead_to_anchor(&mut self) {
        let reaches = self.reaches_anchor();
        let targets = (0..reaches.len()).filter(|&at| reaches[at]);
        let routes = attractor(reaches.len(), targets, |at| [self.moves[at].clone(), Vec::new()]);
        for (choices, route) in self.choices.iter_mut().zip(routes) {
            choices[1] = route.and_then(|route| route.by).unwrap_or(choices[1]);
        }
    }

    /// The mean, as the weight of a round trip from the anchor over its length, and a multiple of h.
    fn evaluate(&self, weights: &[IBig], work: &mut Work) -> Result<(RBig, Vec<IBig>)> {
        let toss = |both: &[usize; 2]| both.map(|to| (to != self.anchor).then_some(to));
        let walk = Walk::new(self.choices.iter().map(toss).collect(), work)?;
        let (sums, sum_scale) = walk.solve(weights, work)?;
        let (times, time_scale) = walk.solve(&vec![IBig::ONE; weights.len()], work)?;
        let (sum, time) = (&sums[self.anchor], &times[self.anchor]);
        work.multiply(2 * sums.len(), sum.bit_len().max(time.bit_len()))?;
        let potentials = sums.iter().zip(&times).map(|(s, t)| s * time - t * sum).collect();
        Ok((RBig::from_parts_signed(sum * time_scale, time * sum_scale), potentials))
    }
}
