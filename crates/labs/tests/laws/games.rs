//! Scoring play, trees, matrices and surreal numbers, against their definitions.

use hackenbid_core::Player::{self, Left, Right};
use hackenbid_core::{Bid, Engine, Partition};
use hackenbid_labs::Rational;
use hackenbid_labs::matrix::Matrix;
use hackenbid_labs::matrix::elimination::eliminate;
use hackenbid_labs::number::ratio;
use hackenbid_labs::scoring::{ScoreTable, Takes};
use hackenbid_labs::surreal::{SignExpansion, Surreal, letters, stalk_values};
use hackenbid_labs::tree::{Tree, bidding};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

/// The score after a pair of bids, with the smaller heaps' scores from `table`.
fn after_bids(
    table: &ScoreTable,
    takes: &Takes,
    heap: u64,
    held: Partition,
    bids: [u64; 2],
) -> i64 {
    let [left, right] = bids.map(|chips| Bid { chips, with_marker: false });
    let (mover, held) = held.settle(left, right).unwrap();
    let sign = mover.pick(1, -1);
    let rest = |take| table.scores(heap - take, held.marker())[held.chips(Left) as usize];
    sign * takes.allowed(heap).map(|take| take as i64 + sign * rest(take)).max().unwrap_or(0)
}

pub fn trees(width: usize) -> impl Strategy<Value = String> {
    let leaf = (-9..10, 0..20).prop_map(|(left, right)| format!("({left}, {right})"));
    leaf.prop_recursive(4, 40, 2, move |inner| {
        vec(inner, 2..=width).prop_map(|children| format!("[{}]", children.join(", ")))
    })
}

pub fn matrices() -> impl Strategy<Value = Matrix> {
    // Few different entries make for degenerate games.
    let rows = (1..8usize, prop_oneof![Just(1), Just(50)]).prop_flat_map(|(columns, size)| {
        vec(vec((-size..=size, 1..3u64).prop_map(|(p, q)| ratio(p, q).to_string()), columns), 1..8)
    });
    rows.prop_map(|rows| {
        rows.iter().map(|row| row.join(" ") + "\n").collect::<String>().parse().unwrap()
    })
}

pub fn surreals() -> impl Strategy<Value = String> {
    let number = (-4..5, 1..4).prop_map(|(p, q)| format!("({p}/{q})"));
    number.clone().prop_recursive(2, 6, 3, move |inner| {
        let term = (number.clone(), inner).prop_map(|(times, power)| format!("{times} w^{power}"));
        vec(term, 1..4).prop_map(|terms| format!("({})", terms.join(" + ")))
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The heaps run on past the rows that were worked out, so this checks the period as well.
    #[test]
    fn scores_are_the_maximin_of_the_bids(amounts in vec(1..7u64, 1..4), total in 0..6u32) {
        let takes = Takes::new(amounts).unwrap();
        let table = ScoreTable::new(&takes, 1_000_000, total.into()).unwrap();
        for heap in (0..40).chain(999_980..1_000_000) {
            for (chips, marker) in (0..=total.into()).flat_map(|chips| [(chips, Left), (chips, Right)]) {
                let held = Partition::new(total.into(), chips, marker).unwrap();
                let result = |hers, his| after_bids(&table, &takes, heap, held, [hers, his]);
                let secured = |hers| (0..=held.chips(Right)).map(|his| result(hers, his)).min();
                let score = table.scores(heap, marker)[chips as usize];
                prop_assert_eq!((0..=chips).filter_map(secured).max(), Some(score));
                let conceded = |his| (0..=chips).map(|hers| result(hers, his)).max();
                let is_determined = (0..=held.chips(Right)).filter_map(conceded).min() == Some(score);
                prop_assert!(is_determined != table.order_matters(heap, marker).contains(&(chips as usize)));
                let play = table.play(heap, held);
                prop_assert_eq!(play.is_some(), takes.allowed(heap).next().is_some());
                if let Some(play) = play {
                    for hers in 0..=chips {
                        prop_assert_eq!(Some(result(hers, play.replies[hers as usize])), secured(hers));
                        prop_assert_eq!(Some(play.secures[hers as usize]), secured(hers));
                    }
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn binary_trees_are_monotone_and_pareto_optimal(text in trees(2)) {
        let tree: Tree = text.parse().unwrap();
        let found = bidding::solve(&tree, 128.into()).unwrap();
        prop_assert!(found.is_monotone && found.by_chips.len() == 129);
        prop_assert!(found.by_chips.iter().all(|at| found.frontier.contains(&at.leaf)));
    }

    #[test]
    fn the_bids_rise_to_the_equilibrium(text in trees(3), chips in 0..13usize) {
        let tree: Tree = text.parse().unwrap();
        let auctions = bidding::auctions(&tree, 12.into(), 0, chips).unwrap();
        let end = bidding::solve(&tree, 12.into()).unwrap().by_chips[chips];
        let gain = |from: &bidding::Equilibrium, to: &bidding::Equilibrium| {
            tree.outcome(to.leaf)[to.winner as usize].cmp(&tree.outcome(from.leaf)[to.winner as usize])
        };
        // Playing the sealed bids and the picks must come to the same leaf.
        let (mut node, mut held) = (0, chips);
        for auction in &auctions {
            prop_assert_eq!((auction.node, auction.chips), (node, held));
            prop_assert!(auction.bids.windows(2).all(|pair| gain(&pair[0], &pair[1]).is_ge()));
            prop_assert!(auction.bids.last().zip(auction.declined.as_ref()).is_none_or(|(last, next)| gain(last, next).is_le()));
            let [left, right] = Player::BOTH.map(|player| auction.bid(player));
            prop_assert!(left <= held && right <= 12 - held);
            let winner;
            (winner, held) = if left >= right { (Left, held - left) } else { (Right, held + right) };
            let pick = bidding::auctions(&tree, 12.into(), node, held).unwrap()[0].picks[winner as usize];
            node = tree.children(node)[tree.branch_towards(node, pick)];
        }
        prop_assert_eq!(node, end.leaf);
        prop_assert!(auctions.first().is_none_or(|top| top.bids.last() == Some(&end)));
    }

    #[test]
    fn elimination_ends_at_the_mix_that_the_simplex_method_found(matrix in matrices()) {
        let working = matrix.solve().unwrap();
        for player in Player::BOTH {
            let own: Vec<_> = working.equations.iter().filter(|equation| equation.player == player).collect();
            let weights: Vec<_> = own[0].terms.iter().map(|term| &working.solution.mix(player)[term.0]).collect();
            let Some(stages) = eliminate(&own) else { continue };
            prop_assert_eq!(stages.last().unwrap()[0].coefficients.len(), 1);
            for equation in stages.iter().flatten() {
                let terms = equation.coefficients.iter().zip(&weights);
                prop_assert_eq!(&terms.fold(Rational::ZERO, |sum, (times, &weight)| sum + times * weight), &equation.constant);
            }
        }
    }

    #[test]
    fn braces_agree_with_the_engine(low in -40..40, gap in 1..20) {
        let braces = format!("{{{} | {}}}", ratio(low, 8), ratio(low + gap, 8));
        let value = Engine::new().evaluate(&braces.parse().unwrap()).unwrap().name;
        prop_assert_eq!(value, Some(braces.parse::<Surreal>().unwrap().to_string()));
    }

    #[test]
    fn the_frontier_is_what_nothing_improves_on(text in trees(3)) {
        let tree: Tree = text.parse().unwrap();
        let leaves = (0..tree.nodes.len()).filter_map(|node| Some((node, tree.payoff(node)?)));
        for (node, a) in leaves.clone() {
            let is_beaten = leaves.clone().any(|(_, b)| b != a && b[0] >= a[0] && b[1] >= a[1]);
            prop_assert_eq!(tree.pareto_frontier().contains(&node), !is_beaten);
        }
    }

    #[test]
    fn mixes_satisfy_the_minimax_inequalities(matrix in matrices()) {
        let working = matrix.solve().unwrap();
        let (solution, sum) = (&working.solution, |terms: Vec<Rational>| terms.iter().fold(Rational::ZERO, |sum, term| sum + term));
        for player in Player::BOTH {
            let (mix, other) = player.pick((&solution.row, &solution.column), (&solution.column, &solution.row));
            prop_assert!(sum(mix.clone()).is_one() && mix.iter().all(|weight| weight >= &Rational::ZERO));
            let entry = |own, theirs| matrix.entry(player.pick(own, theirs), player.pick(theirs, own));
            let earns = |theirs| sum((0..mix.len()).map(|own| &mix[own] * entry(own, theirs)).collect());
            let earnings = (0..other.len()).map(earns);
            prop_assert_eq!(&player.pick(earnings.clone().min(), earnings.max()).unwrap(), &solution.value);
            let equations = working.equations.iter().filter(|equation| equation.player == player);
            prop_assert_eq!(equations.clone().count(), other.iter().filter(|weight| !weight.is_zero()).count());
            for equation in equations {
                let terms = equation.terms.iter().map(|(own, payoff)| &mix[*own] * payoff);
                prop_assert_eq!(&sum(terms.collect()), &solution.value);
            }
        }
        for &(row, column) in &working.saddle_points {
            prop_assert_eq!(matrix.entry(row, column), &solution.value);
        }
        prop_assert!(working.envelope.is_some() || matrix.rows() != 2 && matrix.columns() != 2);
        if let Some(envelope) = &working.envelope {
            let heights = envelope.corners.iter().map(|[_, height]| height);
            prop_assert_eq!(envelope.player.pick(heights.clone().max(), heights.min()), Some(&solution.value));
        }
    }

    #[test]
    fn a_skew_symmetric_game_is_fair(size in 1..7usize, entries in vec(-9..10i32, 36)) {
        let row = |i: usize| (0..size).map(|j| format!("{} ", entries[6 * i + j] - entries[6 * j + i])).collect::<String>() + "\n";
        let matrix: Matrix = (0..size).map(row).collect::<String>().parse().unwrap();
        prop_assert!(matrix.solve().unwrap().solution.value.is_zero());
    }

    #[test]
    fn signs_lead_to_the_number(numerator in -200..200, denominator in 1..65u64) {
        let number = ratio(numerator, denominator);
        let expansion = SignExpansion::of(&number).unwrap();
        let signs: Vec<_> = expansion.signs().take(260).collect();
        for (value, &sign) in [Rational::ZERO].into_iter().chain(stalk_values(&signs)).zip(&signs) {
            prop_assert_eq!(number.cmp(&value), sign.pick(1, -1).cmp(&0));
        }
        if expansion.repeat.is_empty() {
            let stalk = format!("hackenbush({})", letters(&signs));
            prop_assert_eq!(Engine::new().evaluate(&stalk.parse().unwrap()).unwrap().name, Some(number.to_string()));
        }
    }

    #[test]
    fn normal_forms_make_an_ordered_ring(x in surreals(), y in surreals(), z in surreals()) {
        let value = |text: String| text.parse::<Surreal>().unwrap();
        let [a, b, zero] = [x.clone(), y.clone(), "0".into()].map(value);
        prop_assert_eq!(value(format!("{x} * ({y} + {z})")), value(format!("{z} * {x} + {y} * {x}")));
        prop_assert_eq!(value(format!("{x} - {y}")).cmp(&zero), a.cmp(&b));
        prop_assert_eq!(value(format!("sqrt({x}^2)")), a.clone().max(value(format!("-{x}"))));
        if b != zero {
            prop_assert_eq!(value(format!("{x} * {y} / {y}")), a);
        }
    }
}
