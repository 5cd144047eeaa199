//! The labs' public JSON, and the questions that only the pages ask.

use hackenbid_core::{Partition, Player};
use hackenbid_labs::auction::settle_chips;
use hackenbid_query::Count;
use hackenbid_query::answers::Side;
use hackenbid_query::labs::auction::{ChipPlay, MoneyPlay, SeriesAnswer};
use hackenbid_query::labs::scoring::ScoringPlay;
use hackenbid_query::labs::{BoardGame, Holding, Playing, Question, Request, answer};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// As the page does: the answer crosses as its fields, and is read as the type expected.
fn ask<T: DeserializeOwned>(question: impl Into<Question>) -> T {
    let fields = serde_json::to_value(answer(&question.into())).unwrap();
    serde_json::from_value(fields.clone()).unwrap_or_else(|error| panic!("{fields}: {error}"))
}

fn request(fields: Value) -> Value {
    ask(serde_json::from_value::<Request>(fields).unwrap())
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
    let mut board = BoardGame::TicTacToe("3x3".into()).read().unwrap();
    let series: SeriesAnswer =
        ask(Question::Series { game: BoardGame::TicTacToe("3x3".into()), up_to: Count::new(8) });
    assert_eq!(series.needs[8].left.text, "4*");
    let mut held = Partition::new(8.into(), 4, Player::Left).unwrap();
    while board.winner().is_none() {
        let game = Playing::Board(BoardGame::TicTacToe(board.to_string()));
        let plans = [Side::Left, Side::Right].map(|computer| {
            ask::<ChipPlay>(Question::ChipPlay { game: game.clone(), computer, held: held.into() })
        });
        let plan = |player: Player| &plans[player.pick(0, 1)];
        let winner;
        (winner, held) =
            settle_chips(held, [plans[0].bid, plans[1].bid], plan(held.marker()).takes_tie)
                .unwrap();
        let mover = Player::from(plan(winner).mover);
        board = board.with(plan(mover).move_to.unwrap(), Some(mover)).unwrap();
    }
    assert_eq!(board.winner(), Some(Player::Left));
}

#[test]
fn with_money_the_computer_bids_the_right_bid_and_some_of_its_surplus() {
    let play: MoneyPlay = ask(Question::MoneyPlay {
        game: Playing::Graph { graph: "s>left, s>m, m>left, m>right".into(), token: 3 },
        computer: Side::Left,
        paid_share: Count::new(1),
        left_share: Count::new("0.3"),
    });
    assert!(play.bid.float > 0.25 && play.bid.float < 0.3);
    assert_eq!(play.move_to, Some(0));
}

#[test]
fn scoring_play_takes_the_last_of_the_heap() {
    let held = Holding { total: 3, left_chips: 2, marker: Side::Right };
    let play: ScoringPlay =
        ask(Question::ScoringPlay { takes: "1, 3".into(), heap: Count::new(3), held });
    assert_eq!(play.take.left, 3);
    assert_eq!(play.replies[..2], [0, 1]);
}
