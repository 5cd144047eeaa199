//! Bidding with money, against enumeration and plain iteration.

use hackenbid_core::Colour;
use hackenbid_core::Player::{self, Left, Right};
use hackenbid_labs::Rational;
use hackenbid_labs::arena::{ENDS, goal};
use hackenbid_labs::auction::{Bidding, Funds, Need, SolvedAuction, settle_money};
use hackenbid_labs::graph::endless::{self, Objective};
use hackenbid_labs::graph::{Edge, Graph};
use hackenbid_labs::number::{Bracket, float, ratio};
use hackenbid_labs::position::AuctionPosition;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{ANY_COLOUR, SHARED, graphs, options, seeded};

fn cost(solved: &SolvedAuction, vertex: usize, player: Player) -> Bracket {
    match solved.need(vertex, player) {
        Need::Share(share) => share,
        Need::Chips(_) => unreachable!("the bidding is with money"),
    }
}

/// Every way for the player to fix a move at each vertex.
fn strategies(graph: &Graph, player: Player) -> Vec<Vec<usize>> {
    graph.inner().fold(vec![(0..ENDS).collect()], |starts, vertex| {
        let moves = options(graph, vertex, player);
        starts
            .iter()
            .flat_map(|start| moves.iter().map(move |&to| [&start[..], &[to]].concat()))
            .collect()
    })
}

/// The chance of being at the target after 2¹² tosses, by squaring the matrix of transitions.
fn chances(ours: &[usize], theirs: &[usize], target: usize) -> Vec<f64> {
    let n = ours.len();
    let step = |i: usize, j| f64::from(u8::from(ours[i] == j) + u8::from(theirs[i] == j)) / 2.0;
    let mut p: Vec<f64> = (0..n * n).map(|at| step(at / n, at % n)).collect();
    for _ in 0..12 {
        p = (0..n * n)
            .map(|at| (0..n).map(|k| p[at / n * n + k] * p[k * n + at % n]).sum())
            .collect();
    }
    (0..n).map(|i| p[i * n + target]).collect()
}

/// Left's costs, by iterating the formula down from 1.
fn iterated(graph: &Graph, tau: f64, rounds: usize) -> Vec<f64> {
    let moves: Vec<_> =
        graph.inner().map(|at| Player::BOTH.map(|player| options(graph, at, player))).collect();
    let mut costs = vec![1.0; graph.vertices.len()];
    costs[goal(Left)] = 0.0;
    for ([hers, his], vertex) in (0..rounds).flat_map(|_| moves.iter().zip(ENDS..)) {
        let least = hers.iter().map(|&to| costs[to]).fold(1.0, f64::min);
        let most = his.iter().map(|&to| costs[to]).fold(0.0, f64::max);
        costs[vertex] = (most + tau * least) / (1.0 + tau + (1.0 - tau) * (most - least));
    }
    costs
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn richman_costs_match_the_enumeration_of_strategies(graph in graphs(3, ANY_COLOUR)) {
        let solved = graph.solve(&Bidding::RICHMAN).unwrap();
        for player in Player::BOTH {
            let replies = strategies(&graph, player.opponent());
            let against = |ours: &Vec<usize>| {
                replies.iter().map(|theirs| chances(ours, theirs, goal(player))).collect::<Vec<_>>()
            };
            let table: Vec<_> = strategies(&graph, player).iter().map(against).collect();
            for vertex in graph.inner() {
                let worst = |row: &Vec<Vec<f64>>| row.iter().map(|at| at[vertex]).fold(1.0, f64::min);
                let best = table.iter().map(worst).fold(0.0, f64::max);
                prop_assert!((1.0 - best - float(&cost(&solved, vertex, player).low)).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn richman_costs_are_the_greatest_solution(graph in graphs(60, ANY_COLOUR)) {
        let solved = graph.solve(&Bidding::RICHMAN).unwrap();
        let exact = |vertex| cost(&solved, vertex, Left).low;
        let from_above = iterated(&graph, 1.0, 400);
        for vertex in graph.inner() {
            let least = options(&graph, vertex, Left).into_iter().map(exact).min().unwrap();
            let most = options(&graph, vertex, Right).into_iter().map(exact).max().unwrap();
            prop_assert_eq!(exact(vertex), (least + most) / ratio(2, 1));
            prop_assert!((-1e-12..0.01).contains(&(from_above[vertex] - float(&exact(vertex)))));
        }
    }

    #[test]
    fn taxman_brackets_hold_the_iterated_cost(graph in graphs(7, SHARED), quarters in 0..4u8) {
        let solved = graph.solve(&Bidding::Money(ratio(quarters, 4))).unwrap();
        let from_above = iterated(&graph, f64::from(quarters) / 4.0, 3_000);
        // Poorman iteration converges slowly to a cost of 0, and is then just an upper bound.
        let converges_slowly = quarters == 0 && graph.inner().any(|at| cost(&solved, at, Left).high.is_zero());
        let slack = if converges_slowly { f64::INFINITY } else { 1e-12 };
        for vertex in graph.inner() {
            let Bracket { low, high } = cost(&solved, vertex, Left);
            prop_assert!((float(&low) - 1e-12..float(&high) + slack).contains(&from_above[vertex]));
            prop_assert!(high - low < ratio(1, 1_000_000_000_000));
        }
    }

    #[test]
    fn enough_money_wins_against_any_bids(
        (graph, tau) in prop_oneof![
            (graphs(4, ANY_COLOUR), Just(Rational::ONE)),
            (graphs(4, SHARED), (0..4u8).prop_map(|quarters| ratio(quarters, 4))),
        ],
        choices in vec(0..60usize, 50),
    ) {
        let solved = graph.solve(&Bidding::Money(tau.clone())).unwrap();
        let (mut token, mut share) = (ENDS, cost(&solved, ENDS, Left).high + ratio(1, 20));
        // A start from which no share is enough has nothing to check, so another is drawn.
        prop_assume!(share <= Rational::ONE);
        let mut choices = choices.into_iter().cycle().take(2_000);
        while token >= ENDS {
            let choice_seed = choices.next().expect("the game should end");
            let funds = Funds::Money { tau: tau.clone(), left_share: share.clone() };
            let [plan, _] = AuctionPosition::Graph { graph: graph.clone(), token }.strategies(&funds).unwrap().plans;
            // Right does best to match her bid, and then to win or lose the tie.
            let his = plan.bid.clone().clamp(&share - Rational::ONE, Rational::ONE - &share);
            let mover;
            (mover, share) = settle_money(&tau, &share, [&plan.bid, &his], Player::BOTH[choice_seed % 2]).unwrap();
            let replies = options(&graph, token, Right);
            let hers = plan.move_to.unwrap_or(goal(Right));
            token = mover.pick(hers, replies[choice_seed / 2 % replies.len()]);
        }
        prop_assert_eq!(token, goal(Left));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// For any potential h, the mean lies between the least and the greatest gain of one more move.
    #[test]
    fn mean_payoff_is_the_long_run_average(mut graph in graphs(12, SHARED), weights in vec(-1..=1i8, 12)) {
        let len = graph.inner().len();
        graph.edges.retain(|edge| edge.to >= ENDS);
        let ring = graph.inner().map(|from| Edge { from, to: ENDS + (from + 1 - ENDS) % len, colour: Colour::Green });
        graph.edges.extend(ring);
        let labels: Vec<_> = graph.inner().map(|at| (graph.name(at).into(), weights[at - ENDS].to_string())).collect();
        let solved = endless::solve(&graph, Objective::MeanPayoff, &labels).unwrap();

        let moves: Vec<_> = graph.inner().map(|at| options(&graph, at, Left)).collect();
        let gain = |h: &[f64], at: usize| {
            let next = moves[at].iter().map(|&to| h[to - ENDS]);
            let both = next.clone().fold(f64::MIN, f64::max) + next.fold(f64::MAX, f64::min);
            f64::from(weights[at]) + both / 2.0 - h[at]
        };
        let h = (0..400).fold(vec![0.0; len], |h, _| (0..len).map(|at| h[at] + gain(&h, at) * 0.75).collect());
        let mean = float(&solved.bottoms[0].value);
        let gains = (0..len).map(|at| gain(&h, at));
        let (least, most) = (gains.clone().fold(f64::MAX, f64::min), gains.fold(f64::MIN, f64::max));
        prop_assume!(most - least < 1e-6, "these bounds are too wide to show anything");
        prop_assert!((least - 1e-9..most + 1e-9).contains(&mean));
    }
}
