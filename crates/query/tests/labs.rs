//! The labs' public JSON, and the requests that only the page makes.

use hackenbid_core::{Engine, Partition, Player};
use hackenbid_labs::auction::{Funds, settle_chips};
use hackenbid_labs::board::{Board, Rules};
use hackenbid_labs::number::ratio;
use hackenbid_labs::position::AuctionPosition;
use hackenbid_query::labs::{LabRequest, ScoringPlayRequest, SeriesRequest, StrategiesRequest};
use hackenbid_query::ops::Query;
use hackenbid_query::{Request, Unanswered};
use serde_json::{Value, json};

fn request(fields: Value) -> Value {
    match serde_json::from_value::<Query>(fields).unwrap().answer(&mut Engine::new()) {
        Ok(reply) => json!(reply),
        Err(Unanswered::Refused(error)) => json!({"error": error}),
        Err(Unanswered::Paused) => panic!("a lab never pauses"),
    }
}

#[test]
fn public_answers_keep_their_shape() {
    for (asked, expected) in [
        (
            json!({"op": "graph", "graph": "a>left, a>draw"}),
            json!({"left_needs": {"a": "1/2"}, "right_needs": {"a": "1"}}),
        ),
        (
            json!({"op": "hex", "board": "..|..", "paid_share": 0.5}),
            json!({"left_needs": "1/2", "right_needs": "1/2"}),
        ),
        (
            json!({"op": "tictactoe", "board": "xxx|oo.|...", "total_budget": 3}),
            json!({"left_needs": "0", "right_needs": "never"}),
        ),
        (
            json!({"op": "scoring", "takes": [2], "heap": 3, "total_budget": 0}),
            json!({"with_marker": [2], "without_marker": [-2], "period": 4, "preperiod": 0, "order_matters": {"with_marker": [], "without_marker": []}}),
        ),
        (
            json!({"op": "tree", "tree": "[(2, 0), (0, 1), (0, 0)]", "total_budget": 1}),
            json!({"payoffs": [["0", "1"], ["2", "0"]], "frontier": [["0", "1"], ["2", "0"]]}),
        ),
        (
            json!({"op": "induction", "table": "20,5 0,0\n0,0 5,20", "first": "right"}),
            json!({"payoff": ["5", "20"], "path": [1, 1]}),
        ),
        (
            json!({"op": "endless", "graph": "a>b, a>c, b>b, c>c", "weights": {"a": 0, "b": 0.1, "c": "-1/3"}}),
            json!({"mean_payoff": {"b": "1/10", "c": "-1/3"}, "left_needs": {"a": "1/2", "b": "0", "c": "1"}, "bottom_components": [["b"], ["c"]]}),
        ),
        (
            json!({"op": "chess", "pieces": "Ka1 kb2"}),
            json!({"white_chance": "1/2", "bid": "1/2", "white_moves": ["Ka1xb2"], "black_moves": ["kb2xa1"]}),
        ),
        (
            json!({"op": "matrix", "matrix": "2 0; 0 1"}),
            json!({"value": "2/3", "row": ["1/3", "2/3"], "column": ["1/3", "2/3"]}),
        ),
        (
            json!({"op": "tsunami", "rounds": 3}),
            json!({"stakes": ["1/2", "1/3", "0"], "secures": "2"}),
        ),
        (
            json!({"op": "surreal", "number": "w/(3w)", "other": "eps"}),
            json!({"normal_form": "1/3", "stalk": {"start": "LR", "repeat": "RL"}, "relation": ">"}),
        ),
    ] {
        assert_eq!(request(asked), expected);
    }
}

#[test]
fn an_irrational_cost_comes_as_bounds() {
    let answer =
        request(json!({"op": "graph", "graph": "a>b, a>left, b>a, b>right", "paid_share": 0}));
    let cost = &answer["left_needs"]["a"];
    assert!(cost["low"].is_string() && cost["high"].is_string() && cost["low"] != cost["high"]);
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    for (asked, kind) in [
        (json!({"op": "graph", "graph": "a>left", "paid_share": 2}), "invalid"),
        (json!({"op": "graph", "graph": "a>left", "paid_share": 0, "total_budget": 4}), "invalid"),
        (json!({"op": "graph", "graph": "a>left", "total_budget": -1}), "invalid"),
        (json!({"op": "endless", "graph": "a>a"}), "invalid"),
        (json!({"op": "induction", "tree": "(1, 2)", "first": "me"}), "invalid"),
        (json!({"op": "scoring", "takes": [1], "heap": -1, "total_budget": 1}), "invalid"),
        (json!({"op": "scoring", "takes": [1], "heap": 1e30, "total_budget": 1}), "limit"),
        (json!({"op": "tree", "tree": "(1, 2)", "total_budget": 1001}), "limit"),
        (json!({"op": "tsunami", "rounds": 0}), "invalid"),
        (json!({"op": "tsunami", "rounds": 101}), "limit"),
    ] {
        assert_eq!(request(asked.clone())["error"]["kind"], kind, "{asked}");
    }
}

#[test]
fn the_computer_wins_tic_tac_toe_with_just_the_threshold() {
    let series = SeriesRequest { rules: Rules::TicTacToe, board: "3x3".into(), up_to: 8.into() };
    assert_eq!(series.solve().unwrap()[8][0].to_string(), "4*");
    let mut board = Board::read(Rules::TicTacToe, "3x3").unwrap();
    let mut held = Partition::new(8.into(), 4, Player::Left).unwrap();
    while board.winner().is_none() {
        let (position, funds) = (AuctionPosition::Board(board), Funds::Chips(held));
        let plans = StrategiesRequest { position, funds }.solve().unwrap().plans;
        let plan = |player: Player| &plans[player as usize];
        let bids = plans.each_ref().map(|plan| plan.bid.numerator().try_into().unwrap());
        let winner;
        (winner, held) = settle_chips(held, bids, plan(held.marker()).takes_tie).unwrap();
        let mover = plan(winner).mover;
        board = board.with(plan(mover).move_to.unwrap(), Some(mover)).unwrap();
    }
    assert_eq!(board.winner(), Some(Player::Left));
}

#[test]
fn with_money_the_computer_bids_the_right_bid_and_some_of_its_surplus() {
    let graph = "s>left, s>m, m>left, m>right".parse().unwrap();
    let request = StrategiesRequest {
        position: AuctionPosition::Graph { graph, token: 3 },
        funds: Funds::Money { tau: ratio(1, 1), left_share: ratio(3, 10) },
    };
    let [plan, _] = request.solve().unwrap().plans;
    assert!(plan.bid > ratio(1, 4) && plan.bid < ratio(3, 10));
    assert_eq!(plan.move_to, Some(0));
}

#[test]
fn scoring_play_takes_the_last_of_the_heap() {
    let held = Partition::new(3.into(), 2, Player::Right).unwrap();
    let play = ScoringPlayRequest { takes: "1, 3".into(), heap: 3, held }.solve().unwrap();
    assert_eq!(play.takes[0], 3);
    assert_eq!(play.replies[..2], [0, 1]);
}
