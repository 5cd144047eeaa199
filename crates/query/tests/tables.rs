//! Tables and classes, against plain questions about each member.

use hackenbid_core::reading::{Parametric, Recurrence};
use hackenbid_core::{Budget, Effort, Engine, Player, Position, Relation};
use hackenbid_query::tables::{
    Cell, CellRequest, CellsRequest, Diagram, DiagramRequest, Family, Listed, Measure, Period,
    Query, Source, Term, read_ranges,
};
use hackenbid_query::{Request, Search, Unanswered, json};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};

fn family(text: &str, ranges: &str, total: Option<u32>) -> Family {
    Family {
        source: Source::Position(text.into()),
        ranges: read_ranges(ranges).unwrap(),
        total: total.map(Budget::from),
    }
}

/// Asks as a worker does, a little at a time.
fn in_slices<R: Request>(request: &R, engine: &mut Engine) -> R::Answer {
    let mut effort = Effort::default();
    loop {
        match engine.within(&mut effort, 500, |engine| request.answer(engine)) {
            Err(Unanswered::Paused) => {}
            answer => return answer.unwrap(),
        }
    }
}

fn cells(family: Family, measure: Measure) -> Vec<Cell> {
    let (count, engine) = (family.members().unwrap().shape.cells(), &mut Engine::new());
    let (query, mut cells) = (Query { family, measure, has_extras: false }, Vec::new());
    while cells.len() < count {
        cells.extend(
            CellsRequest { query: query.clone(), cells: cells.len()..count, search: Search::Turns }
                .answer(engine)
                .unwrap(),
        );
    }
    for (index, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| cell.is_unfinished) {
        *cell = in_slices(
            &CellRequest { query: query.clone(), cell: index, search: Search::Turns },
            engine,
        );
    }
    cells
}

fn ask(request: Value) -> Value {
    match json::read_query(request.to_string().as_bytes()).unwrap().answer(&mut Engine::new()) {
        Ok(reply) => serde_json::to_value(reply).unwrap(),
        Err(Unanswered::Refused(refusal)) => json!({ "error": refusal }),
        Err(Unanswered::Paused) => panic!("nothing limits the fuel"),
    }
}

#[test]
fn the_classes_and_covers_are_those_of_comparing_every_pair() {
    for (seed, total) in [(1, 0), (2, 1), (3, 2)] {
        let day_two =
            Listed::Day(2).games(256, &mut drop).unwrap().into_iter().skip(seed).step_by(9);
        let sample =
            Listed::Sample { day: 3, count: 12, seed: seed as u64 }.games(12, &mut drop).unwrap();
        let games = day_two.chain(sample).map(|game| game.to_string()).collect();
        let family = Family {
            source: Source::Listed(Listed::Positions(games)),
            ranges: Vec::new(),
            total: Some(total.into()),
        };
        let (engine, whole) =
            (&mut Engine::new(), Diagram::of(&family, &mut Engine::new()).unwrap());
        assert_eq!(in_slices(&DiagramRequest { family }, &mut Engine::new()), whole);

        let mut relation = |first: &str, second: &str| {
            engine
                .compare_at_auction(&first.parse().unwrap(), &second.parse().unwrap(), total.into())
                .unwrap()
                .relation()
                .unwrap()
        };
        let (classes, count) = (&whole.classes, whole.classes.len());
        assert!(classes.iter().all(|class| class.members.iter().all(|member| relation(
            member,
            &class.simplest
        )
            == Relation::Equal)));
        let order: Vec<Vec<_>> = classes
            .iter()
            .map(|a| classes.iter().map(|b| relation(&a.simplest, &b.simplest)).collect())
            .collect();
        let is_above = |a: usize, b: usize| order[a][b] == Relation::Greater;
        let pairs = (0..count * count).map(|pair| [pair / count, pair % count]);
        assert!(pairs.clone().all(|[a, b]| (a == b) == (order[a][b] == Relation::Equal)));
        let covers = pairs.filter(|&[a, b]| {
            is_above(a, b) && !(0..count).any(|middle| is_above(a, middle) && is_above(middle, b))
        });
        assert_eq!(whole.covers, Some(covers.collect()));
    }
}

#[test]
fn a_period_that_is_called_proved_goes_on() {
    let (mut random, mut proved) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..150 {
        let mut draw = |most: u32| 1 + random.next_u32() % most;
        let text = format!(
            "S({}) = *; S(n) = {{S(n-{}), S(n-{}) | S(n-k) for k in {{{}, {}}}}}; S(n)",
            draw(30),
            draw(4),
            draw(14),
            draw(4),
            draw(14)
        );
        let Some(Recurrence::Finite { reach, from }) =
            Parametric::read(&text, &["n"]).unwrap().recurrence("n", &[99])
        else {
            panic!("{text}")
        };
        let cells = cells(family(&text, "n:0..150", Some(draw(4) - 1)), Measure::Thresholds);
        let term = |cell: &Cell| {
            let [with, without] =
                Player::BOTH.map(|marker| cell.thresholds.unwrap().left_needs(marker) as f64);
            Term { amounts: [with, without, 0.0], rest: "" }
        };
        let terms: Vec<_> = cells.iter().map(term).collect();
        for seen in 5..50 {
            if let Some(Period { length, start, .. }) =
                Period::of(&terms[..seen]).filter(|period| period.is_proved(seen, reach, from))
            {
                assert!(
                    (start + length..terms.len()).all(|n| terms[n] == terms[n - length]),
                    "{text}, from {seen} terms"
                );
                proved += 1;
            }
        }
    }
    assert!(proved > 500);
}

#[test]
fn only_a_family_that_is_the_same_at_every_size_has_a_recurrence() {
    let has_recurrence =
        |text: &str| Parametric::read(text, &["n"]).unwrap().recurrence("n", &[9]).is_some();
    for text in [
        "kayles(n)",
        "subtraction({1}|{2,3}, n)",
        "S(n) = impartial{S(n-k) for k in 1..3, 0}; S( n )",
    ] {
        assert!(has_recurrence(text), "{text}");
    }
    for text in [
        "kayles(min(n, 99))",
        "kayles(3, n)",
        "F(n) = kayles(min(n, 99)); F(n)",
        "F(n) = subtraction({1}|{2}, min(n, 99)); F(n)",
        "grundy(n)",
        "subtraction({n}|{2}, n)",
        "S(n) = {S(n-1) if n < 99|}; S(n)",
        "S(n) = {S(n/2)|}; S(n)",
        "S(n) = {S(n-1) + *|}; S(n)",
        "S(n) = {S(n-k) for k in 1..n|}; S(n)",
        "S(n) = {S(n-1) | n}; S(n)",
        "S(n) = {S(n-1)|}; 2·S(n)",
        "S(n) = {S(n-1)|}; S(9) + S(n)",
    ] {
        assert!(!has_recurrence(text), "{text}");
    }
}

#[test]
fn a_gain_is_found_in_a_number_in_ups_in_a_nimber_and_beside_a_hot_game() {
    for (text, length, gain) in [
        ("n/4", 1, [0.25, 0.0, 0.0]),
        ("n·^*", 2, [0.0, 2.0, 0.0]),
        ("*n", 1, [0.0, 0.0, 1.0]),
        ("{n+3||n+1|n}", 1, [1.0, 0.0, 0.0]),
    ] {
        let cells = cells(family(text, "n:0..9", None), Measure::Value);
        let values = cells.iter().map(|cell| cell.value.as_ref().unwrap());
        let terms: Vec<_> = values
            .map(|value| Term { amounts: value.amounts, rest: value.rest.as_deref().unwrap() })
            .collect();
        assert_eq!(Period::of(&terms), Some(Period { length, start: 0, gain }), "{text}");
    }
}

#[test]
fn a_claim_holds_where_the_comparison_says_so() {
    let day_one = ["0", "1", "-1", "*", "* + *", "{*|}"].map(String::from);
    let family = Family {
        source: Source::Listed(Listed::Positions(day_one.into())),
        ranges: Vec::new(),
        total: Some(1.into()),
    };
    for (sign, taking_turns, at_auction) in [
        ("=", "100011", "100000"),
        ("!=", "011100", "011111"),
        (">=", "110011", "110001"),
        (">", "010000", "010001"),
        ("≤", "101011", "101000"),
        ("<", "001000", "001000"),
    ] {
        for (is_at_auction, wanted) in [(false, taking_turns), (true, at_auction)] {
            let cells = cells(
                family.clone(),
                Measure::Claim { line: format!("G {sign} 0"), is_at_auction },
            );
            assert_eq!(
                cells
                    .iter()
                    .map(|cell| u8::from(cell.holds.unwrap()).to_string())
                    .collect::<String>(),
                wanted,
                "{sign} {is_at_auction}"
            );
        }
    }
}

#[test]
fn a_claim_may_look_like_a_definition_and_a_hard_cell_is_finished_by_itself() {
    let claim = Measure::Claim { line: "kayles(n) = *n".into(), is_at_auction: false };
    let holds: Vec<_> =
        cells(family("*n", "n:2..4", None), claim).iter().map(|cell| cell.holds).collect();
    assert_eq!(holds, [true, true, false].map(Some));

    let hard = cells(family("domineering(2 x n)", "n:16..16", Some(1)), Measure::Value).remove(0);
    let (position, engine): (Position, _) =
        ("domineering(2x16)".parse().unwrap(), &mut Engine::new());
    assert_eq!(hard.value.unwrap().name, engine.evaluate(&position).unwrap().name);
    assert_eq!(hard.thresholds, engine.thresholds(&position, 1.into()).ok());
}

#[test]
fn a_bad_row_has_an_error_and_a_bad_family_is_refused() {
    let rows =
        &ask(json!({"op": "table", "position": "cutcake(1 x n)", "ranges": [["n", 0, 2]]}))["rows"];
    assert_eq!(
        (&rows[0]["error"]["kind"], &rows[2]["value"], &rows[2]["at"]),
        (&json!("invalid"), &json!("1"), &json!({"n": 2}))
    );
    for (mut request, kind, cause) in [
        (json!({"position": "cutcake(m x n)", "ranges": [["m", 1, 2]]}), "syntax", "size"),
        (
            json!({"position": "S(n) = {k|}; S(k)", "ranges": [["k", 1, 2]]}),
            "syntax",
            "Only the last line",
        ),
        (json!({"position": "n > 0", "ranges": [["n", 1, 2]]}), "syntax", "compares two"),
        (json!({"position": "n", "ranges": [["n", 0, 999], ["m", 0, 100]]}), "limit", "101,000"),
        (json!({"position": "n", "ranges": [["n", 0, 1], ["n", 0, 1]]}), "invalid", "two ranges"),
        (json!({"position": "*", "ranges": [["tb", 0, 1]], "total_budget": 1}), "invalid", "once"),
        (json!({"position": "*", "day": 1}), "invalid", "one way"),
        (json!({"positions": ["*", "1/3"]}), "invalid", "position 2"),
        (json!({"day": 3}), "limit", "too many"),
    ] {
        request["op"] = "table".into();
        let error = &ask(request.clone())["error"];
        assert!(
            error["kind"] == kind && error["message"].as_str().unwrap().contains(cause),
            "{request} gives {error}"
        );
    }
}
