//! Whole chips, against the plain auction.

use std::collections::{HashMap, HashSet};

use hackenbid_core::Partition;
use hackenbid_core::Player::{self, Left, Right};
use hackenbid_labs::arena::{ENDS, goal};
use hackenbid_labs::auction::{Bidding, Funds, Need, settle_chips};
use hackenbid_labs::graph::Graph;
use hackenbid_labs::position::AuctionPosition;
use proptest::prelude::*;

use crate::{ANY_COLOUR, graphs, options, seeded};

/// The token, Left's chips, and whether she has the marker.
type State = (usize, u64, bool);

fn states(graph: &Graph, total: u32) -> Vec<State> {
    let holdings = (0..=total.into()).flat_map(|chips| [(chips, false), (chips, true)]);
    holdings
        .flat_map(|(chips, marker)| (0..graph.vertices.len()).map(move |at| (at, chips, marker)))
        .collect()
}

/// The states from which Left forces a win, by trying every pair of bids.
fn plain_wins(graph: &Graph, total: u32) -> HashSet<State> {
    let mut won: HashSet<State> =
        states(graph, total).into_iter().filter(|state| state.0 == goal(Left)).collect();
    let wins = |won: &HashSet<State>, (at, chips, marker): State| {
        let moves = |chips, marker| {
            let is_won = |&to: &usize| won.contains(&(to, chips, marker));
            (
                options(graph, at, Left).iter().any(is_won),
                options(graph, at, Right).iter().all(is_won),
            )
        };
        let she_pays = |bid, marker| moves(chips - bid, marker) != (false, false);
        let he_pays = |bid, marker| moves(chips + bid, marker) == (true, true);
        let survives = |hers: u64, his: u64| match hers.cmp(&his) {
            std::cmp::Ordering::Greater => she_pays(hers, marker),
            std::cmp::Ordering::Less => he_pays(his, marker),
            _ if marker => she_pays(hers, false) || he_pays(his, true),
            _ => she_pays(hers, false) && he_pays(his, true),
        };
        at >= ENDS
            && (0..=chips).any(|hers| (0..=u64::from(total) - chips).all(|his| survives(hers, his)))
    };
    loop {
        let more: Vec<_> = states(graph, total)
            .into_iter()
            .filter(|&state| !won.contains(&state) && wins(&won, state))
            .collect();
        if more.is_empty() {
            return won;
        }
        won.extend(more);
    }
}

/// Every state that can follow, when the computer plays `player`.
fn next_states(
    graph: &Graph,
    total: u32,
    player: Player,
    (at, chips, marker): State,
) -> Vec<State> {
    let held = Partition::new(total.into(), chips, if marker { Left } else { Right }).unwrap();
    let position = AuctionPosition::Graph { graph: graph.clone(), token: at };
    let plans = position.strategies(&Funds::Chips(held)).unwrap().plans;
    let (plan, opponent) = (&plans[player as usize], player.opponent());
    let own_move = plan.move_to.unwrap_or(goal(opponent));
    let own_bid = u64::try_from(plan.bid.numerator()).unwrap();
    let mut next_states = Vec::new();
    for (bid, takes_tie) in (0..=held.chips(opponent)).flat_map(|bid| [(bid, false), (bid, true)]) {
        let takes_tie = if held.marker() == player { plan.takes_tie } else { takes_tie };
        let (winner, after) =
            settle_chips(held, player.pick([own_bid, bid], [bid, own_bid]), takes_tie).unwrap();
        for mover in
            Player::BOTH.into_iter().filter(|&mover| winner == opponent || mover == plan.mover)
        {
            let targets =
                if mover == player { vec![own_move] } else { options(graph, at, opponent) };
            next_states.extend(
                targets.into_iter().map(|to| (to, after.chips(Left), after.marker() == Left)),
            );
        }
    }
    next_states
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn thresholds_match_the_plain_auction(graph in graphs(5, ANY_COLOUR), total in 0..8u32) {
        let solved = graph.solve(&Bidding::Chips(total.into())).unwrap();
        let won = plain_wins(&graph, total);
        for state @ (at, chips, marker) in states(&graph, total) {
            let Need::Chips(threshold) = solved.need(at, Left) else { unreachable!() };
            prop_assert_eq!(2 * chips + u64::from(marker) >= threshold.code, won.contains(&state));
        }
    }

    #[test]
    fn the_computer_finishes_every_won_game(graph in graphs(5, ANY_COLOUR), total in 0..8u32) {
        let won = plain_wins(&graph, total).into_iter().filter(|state| state.0 >= ENDS);
        let mut open: HashMap<_, _> = won.map(|state| (state, next_states(&graph, total, Left, state))).collect();
        let mut finished = HashSet::new();
        while !open.is_empty() {
            let is_over = |state: &State| state.0 == goal(Left) || finished.contains(state);
            let next: Vec<_> = open.extract_if(|_, next_states| next_states.iter().all(is_over)).collect();
            prop_assert!(!next.is_empty(), "it can be beaten or held up from {:?}", open.keys());
            finished.extend(next.into_iter().map(|(state, _)| state));
        }
    }

    #[test]
    fn the_computer_loses_only_lost_games(graph in graphs(5, ANY_COLOUR), total in 0..8u32) {
        let lost = plain_wins(&graph, total);
        for state in states(&graph, total).into_iter().filter(|at| at.0 >= ENDS && !lost.contains(at)) {
            prop_assert!(next_states(&graph, total, Right, state).iter().all(|next| !lost.contains(next)));
        }
    }
}
