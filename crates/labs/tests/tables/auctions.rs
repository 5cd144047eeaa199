//! Graphs, boards and chess.

use hackenbid_core::Player::{self, Left, Right};
use hackenbid_labs::auction::{Bidding, Funds, Need};
use hackenbid_labs::board::{Board, Rules, turns};
use hackenbid_labs::chess::{self, Position, Square};
use hackenbid_labs::graph::endless::{self, Objective};
use hackenbid_labs::graph::simulation::simulate;
use hackenbid_labs::graph::{Graph, read_labels};
use hackenbid_labs::number::ratio;
use hackenbid_labs::position::AuctionPosition;
use hackenbid_labs::{Rational, arena};

use crate::{read, spaced};

const SMALLEST: &str = "s>left, s>m, m>left, m>right";
const POORMAN: Bidding = Bidding::Money(Rational::ZERO);

fn needs(text: &str, bidding: &Bidding, player: Player) -> String {
    let graph: Graph = read(text);
    let solved = graph.solve(bidding).unwrap();
    spaced(graph.inner().map(|vertex| solved.need(vertex, player)))
}

#[test]
fn richman_costs() {
    for (graph, left, right) in [
        (SMALLEST, "1/4 1/2", "3/4 1/2"),
        ("a>b, a>left, b>a, b>right", "1/3 2/3", "2/3 1/3"),
        ("a>a", "1", "1"),
        ("a>left, a>draw", "1/2", "1"),
        ("a", "1/2", "1/2"),
        ("a>left:L", "0", "1"),
        ("a>a:L, a>a:R, a>b:L, b>left, b>right", "1/2 1/2", "1 1/2"),
    ] {
        assert_eq!(needs(graph, &Bidding::RICHMAN, Left), left, "{graph}");
        assert_eq!(needs(graph, &Bidding::RICHMAN, Right), right, "{graph}");
    }
}

#[test]
fn bids_zugzwangs_and_intervals() {
    let graph: Graph = read("z>right:L, z>left:R, d>left, d>draw, c>c, c>left");
    let assessed = graph.assess(&Bidding::RICHMAN).unwrap();
    let [z, d, c] = ["z", "d", "c"].map(|name| &assessed[graph.find(name).unwrap()]);
    assert_eq!((z.advice[0].bid.to_string(), z.is_zugzwang()), ("-1/2".into(), true));
    assert_eq!((d.advice[0].bid.to_string(), d.is_zugzwang()), ("1/2".into(), false));
    assert_eq!(d.drawn_shares.as_ref().map(spaced), Some("0 1/2".into()));
    assert_eq!(z.drawn_shares, None);
    assert_eq!(c.advice[0].best_move, Some(arena::goal(Left)));
}

#[test]
fn a_long_tug_of_war_is_solved_exactly() {
    let links: Vec<_> = (1..300).map(|n| format!("v{n}<>v{}", n + 1)).collect();
    let text = format!("{}, v1>left, v300>right", links.join(", "));
    assert_eq!(needs(&text, &Bidding::RICHMAN, Left), spaced((1..=300).map(|n| ratio(n, 301))));
}

#[test]
fn poorman_costs_are_exact_or_bracketed() {
    assert_eq!(needs(SMALLEST, &POORMAN, Left), "1/3 1/2");
    assert_eq!(needs("a>a, a>left", &POORMAN, Left), "0");
    assert_eq!(needs("a>left, a>b, b>a, b>c, c>b, c>right", &POORMAN, Left), "1/3 1/2 2/3");

    // Here a is (3 − √5)/2, the lesser root of x² − 3x + 1.
    let graph: Graph = read("a>b, a>left, b>a, b>right");
    let need = graph.solve(&POORMAN).unwrap().need(arena::ENDS, Left);
    let Need::Share(cost) = &need else { panic!("{need}") };
    let polynomial = |x: &Rational| x * x - ratio(3, 1) * x + Rational::ONE;
    assert!(polynomial(&cost.low) > Rational::ZERO && polynomial(&cost.high) < Rational::ZERO);
    assert_eq!(need.to_string(), "≈0.381966011");
}

#[test]
fn random_turns_are_won_at_one_minus_the_cost() {
    let graph: Graph = read(SMALLEST);
    let played = simulate(&graph, arena::ENDS, 10_000, 7).unwrap();
    assert_eq!(played.chance.to_string(), "3/4");
    assert!((7_350..7_650).contains(&played.wins[9_999]));
    assert_eq!(played.wins, simulate(&graph, arena::ENDS, 10_000, 7).unwrap().wins);
    assert_ne!(played.wins, simulate(&graph, arena::ENDS, 10_000, 8).unwrap().wins);
    assert_eq!(simulate(&read("a>a"), arena::ENDS, 2, 0).unwrap().wins, [0; 2]);
}

fn opening(bidding: &Bidding) -> (String, Vec<usize>) {
    let (solved, root) = Board::read(Rules::TicTacToe, "3x3").unwrap().solve(bidding).unwrap();
    (solved.need(root, Left).to_string(), solved.best_choices(root, Left))
}

#[test]
fn tic_tac_toe() {
    assert_eq!(opening(&Bidding::RICHMAN), ("133/256".into(), vec![4]));
    assert_eq!(opening(&POORMAN).0, "396925/786688");
    assert_eq!(opening(&Bidding::Chips(256.into())).0, "134");
    let series = Board::read(Rules::TicTacToe, "3x3").unwrap().series(10.into()).unwrap();
    assert_eq!(spaced(series.iter().map(|[left, _]| left)), "never 1 1* 2* 2* 3 4 4 4* 5* 5*");
}

#[test]
fn the_centre_stays_best_with_chips_except_at_five() {
    let fails = |&total: &u32| !opening(&Bidding::Chips(total.into())).1.contains(&4);
    assert_eq!((0..=24).filter(fails).collect::<Vec<_>>(), [5]);
}

#[test]
fn the_first_player_wins_hex() {
    for (size, openings) in
        [("1x1", "0"), ("2x2", "1 2"), ("3x3", "2 3 4 5 6"), ("4x4", "3 6 9 12")]
    {
        let board = Board::read(Rules::Hex, size).unwrap();
        assert_eq!(spaced(turns::solve(&board, Left).unwrap().winning), openings, "{size}");
        assert_eq!(turns::solve(&board, Right).unwrap().winner, Right, "{size}");
    }
}

#[test]
fn hex_cells_touch_along_one_diagonal() {
    for (board, chain) in
        [(".x|x.", "1 2"), ("x.|.x", ""), (".o|o.", "1 2"), ("xx.|.x.|.x.", "1 4 7")]
    {
        assert_eq!(spaced(Board::read(Rules::Hex, board).unwrap().chain()), chain, "{board}");
    }
}

#[test]
fn endless_games_are_races_to_the_bottom() {
    let graph: Graph = read("s>a, s>c, a>a, a>b, b>a, c>c");
    let solve = |objective, labels| {
        endless::solve(&graph, objective, &read_labels(labels).unwrap()).unwrap()
    };
    for (objective, labels, values, needs) in [
        (Objective::Parity, "s=8, a=2, b=3, c=0", "3 0", "1/2 0 1 0"),
        (Objective::MeanPayoff, "s=9, a=-1, b=1/2, c=0", "-1/2 0", "1/2 1 0 1"),
    ] {
        let solved = solve(objective, labels);
        assert_eq!(spaced(solved.bottoms.iter().map(|bottom| &bottom.value)), values);
        assert_eq!(spaced(&solved.left_needs[arena::ENDS..]), needs);
        assert_eq!(solved.values[graph.find("s").unwrap()], None);
    }
}

fn analysis_of(pieces: &str) -> chess::Analysis {
    chess::analyse(&read(pieces), None).unwrap()
}

#[test]
fn a_knight_zugzwang() {
    let position: Position = read("Ka1 Nd1 kd4");
    let analysis = chess::analyse(&position, Some(read("d1"))).unwrap();
    assert_eq!(analysis.white_chance.to_string(), "21073/32256");
    assert!(analysis.is_zugzwang());
    let heat =
        |square: &str| &analysis.heat_map[Square::all().position(|at| at == read(square)).unwrap()];
    assert_eq!((heat("d1"), heat("d4")), (&Some(analysis.white_chance.clone()), &None));
    assert_eq!(heat("h8"), &Some(analysis_of("Ka1 Nh8 kd4").white_chance));
}

#[test]
fn chess_denominators_run_to_138_digits() {
    let chance = analysis_of("Kd1 Nf8 ka2").white_chance;
    assert_eq!(chance.exact().unwrap().denominator().to_string().len(), 138);
}

/// With the colours exchanged White has Black's chance, so this says that nothing is drawn.
#[test]
fn the_richman_interval_of_three_pieces_is_a_point() {
    for (position, exchanged) in
        [("Ka1 kc2", "ka8 Kc7"), ("Ka1 Nd1 kd4", "ka8 nd8 Kd5"), ("Kb2 Pe6 kg4", "kb7 pe3 Kg5")]
    {
        let [white, black] = [position, exchanged].map(analysis_of);
        let rest = black.white_chance.complement();
        assert_eq!(white.white_chance.exact().unwrap(), rest.exact().unwrap(), "{position}");
        let [after_white, after_black] =
            white.moves.each_ref().map(|moves| &moves[0].white_chance.low);
        assert_eq!((after_white + after_black) / ratio(2, 1), white.white_chance.low, "{position}");
    }
}

#[test]
fn pieces_move_as_in_chess_without_check() {
    for (text, count) in [
        ("Ka1 Qd4 kh8", 3 + 26),
        ("Ka1 Rb1 kb3", 2 + 8),
        ("Ka1 Bc1 kh8", 3 + 7),
        ("Ka1 Nb3 kh8", 3 + 5),
        ("Ka1 Pe2 kf3", 3 + 3),
        ("Ka1 Pe2 ke3", 3),
        ("Ka1 Pe7 kh8", 3 + 4),
    ] {
        assert_eq!(read::<Position>(text).moves(Left).len(), count, "{text}");
    }
    let position: Position = read("Ka1 kb2");
    let capture =
        position.moves(Right).into_iter().find(|&chosen| position.name(chosen) == "kb2xa1");
    assert_eq!(position.after(capture.unwrap()).winner(), Some(Right));
}

#[test]
fn with_chips_a_zugzwang_is_won_by_making_the_opponent_move() {
    let graph: hackenbid_labs::graph::Graph = read("z>right:L, z>left:R, d>left, d>right");
    let assessed = graph.assess(&Bidding::Chips(4.into())).unwrap();
    let passes = |name| {
        assessed[graph.find(name).unwrap()]
            .advice
            .each_ref()
            .map(|advice| advice.makes_opponent_move)
    };
    assert_eq!([passes("z"), passes("d")], [[true; 2], [false; 2]]);
}

#[test]
fn the_time_at_each_vertex_gives_the_mean_payoff() {
    let labels = read_labels("a=3, b=0, c=-2").unwrap();
    let solved =
        endless::solve(&read("a<>b, b<>c, a>a, c>c"), Objective::MeanPayoff, &labels).unwrap();
    assert_eq!(spaced(&solved.bottoms[0].time_shares), "1/3 1/3 1/3");
    assert_eq!(solved.bottoms[0].value.to_string(), "1/3");
    assert_eq!(solved.moves[3..], [[3, 4], [3, 5], [4, 5]]);
}

#[test]
fn at_chess_the_computer_keeps_a_winning_share_whoever_wins_the_auction() {
    let position: Position = read("Ke1 Rh1 ke8");
    let need = |position| chess::analyse(&position, None).unwrap().white_chance.complement().high;
    let share = need(position) + ratio(1, 100);
    let funds = Funds::Money { tau: Rational::ONE, left_share: share.clone() };
    let [plan, _] = AuctionPosition::Chess(position).strategies(&funds).unwrap().plans;
    let own = position.numbered_move(Left, plan.move_to.unwrap()).unwrap();
    assert!(&share - &plan.bid > need(position.after(own)));
    assert!(
        position
            .moves(Right)
            .into_iter()
            .all(|reply| &share + &plan.bid > need(position.after(reply)))
    );
}
