//! Whole chips, against the plain auction.

use std::collections::{HashMap, HashSet};

use hackenbid_core::Partition;
use hackenbid_core::Player::{self, Left, Right};
use hackenbid_labs::arena::{ENDS, goal};
use hackenbid_labs::auction::{Bidding, Need, settle_chips};
use hackenbid_labs::graph::Graph;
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

/// Every state that can follow, when the computer plays `hero`.
fn sequels(graph: &Graph, total: u32, hero: Player, (at, chips, marker): State) -> Vec<State> {
    let held = Partition::new(total.into(), chips, if marker { Left } else { Right }).unwrap();
    let (plan, rival) = (graph.plan(at, hero, held).unwrap(), hero.opponent());
    let own_move = plan.choice.map_or(goal(rival), |choice| graph.arena().moves(at, hero)[choice]);
    let mut sequels = Vec::new();
    for (bid, takes_tie) in (0..=held.chips(rival)).flat_map(|bid| [(bid, false), (bid, true)]) {
        let takes_tie = if held.marker() == hero { plan.takes_tie } else { takes_tie };
        let (winner, after) =
            settle_chips(held, hero.pick([plan.bid, bid], [bid, plan.bid]), takes_tie).unwrap();
        for mover in
            Player::BOTH.into_iter().filter(|&mover| winner == rival || mover == plan.mover)
        {
            let targets = if mover == hero { vec![own_move] } else { options(graph, at, rival) };
            sequels.extend(
                targets.into_iter().map(|to| (to, after.chips(Left), after.marker() == Left)),
            );
        }
    }
    sequels
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn thresholds_match_the_plain_auction(graph in graphs(5, ANY_COLOUR), total in 0..8u32) {
        let contest = graph.solve(&Bidding::Chips(total.into())).unwrap();
        let won = plain_wins(&graph, total);
        for state @ (at, chips, marker) in states(&graph, total) {
            let Need::Chips(threshold) = contest.need(at, Left) else { unreachable!() };
            prop_assert_eq!(2 * chips + u64::from(marker) >= threshold.code, won.contains(&state));
        }
    }

    #[test]
    fn the_computer_finishes_every_won_game(graph in graphs(5, ANY_COLOUR), total in 0..8u32) {
        let won = plain_wins(&graph, total).into_iter().filter(|state| state.0 >= ENDS);
        let mut open: HashMap<_, _> = won.map(|state| (state, sequels(&graph, total, Left, state))).collect();
        let mut finished = HashSet::new();
        while !open.is_empty() {
            let is_over = |state: &State| state.0 == goal(Left) || finished.contains(state);
            let next: Vec<_> = open.extract_if(|_, sequels| sequels.iter().all(is_over)).collect();
            prop_assert!(!next.is_empty(), "it can be beaten or held up from {:?}", open.keys());
            finished.extend(next.into_iter().map(|(state, _)| state));
        }
    }

    #[test]
    fn the_computer_loses_only_lost_games(graph in graphs(5, ANY_COLOUR), total in 0..8u32) {
        let lost = plain_wins(&graph, total);
        for state in states(&graph, total).into_iter().filter(|at| at.0 >= ENDS && !lost.contains(at)) {
            prop_assert!(sequels(&graph, total, Right, state).iter().all(|next| !lost.contains(next)));
        }
    }
}
