//! Marking and practice problems.

use hackenbid_core::{Bid, Engine, Player, Position, TieRule};
use hackenbid_lessons::{Kind, Level, Practice, Setup, Solution, Task, Topic, mark, solve};
use hackenbid_query::{Bids, Request, Step, Unanswered};

fn task(kind: Kind, position: &str, target: &str) -> Task {
    Task { target: target.to_owned(), ..Task::new(kind, Setup::new(position)) }
}

fn bid(text: &str) -> Bid {
    Bid { chips: text.trim_end_matches('m').parse().unwrap(), with_marker: text.ends_with('m') }
}

/// Who wins a setup with perfect play, once its opening has been played.
fn winner(engine: &mut Engine, setup: &Setup) -> Player {
    let mut position: Position = setup.position.parse().unwrap();
    if let Some(held) = setup.held {
        let prospects = engine.prospects(&position, held.total()).unwrap();
        return match setup.opening[..] {
            [Step::Bids(Bids(left, right))] => prospects.winner(held, left, right).unwrap(),
            _ => prospects.thresholds().winner(held.chips(Player::Left), held.marker()),
        };
    }
    let mut mover = setup.first;
    for step in &setup.opening {
        let Step::Move(chosen) = step else { panic!("{step} is not a move") };
        (position, mover) = (position.play(chosen).unwrap(), mover.opponent());
    }
    engine.outcome(&position).unwrap().winner(mover)
}

#[test]
fn attempts_are_right_wrong_or_refused() {
    for (kind, position, target, attempt, expected) in [
        (Kind::Winner, "nim(1,2,3)", "", "P", Some(true)),
        (Kind::Winner, "nim(1,2,3)", "", "L", Some(false)),
        (Kind::Value, "hackenbush(LR)", "", "0.5", Some(true)),
        (Kind::Value, "hackenbush(LR)", "", "{0|1} + * + *", Some(true)),
        (Kind::Value, "hackenbush(LR)", "", "1/2*", Some(false)),
        (Kind::Value, "hackenbush(LR)", "", "1/3", None),
        (Kind::Value, "hackenbush(LR)", "", "hackenbush(LR)", None),
        (Kind::Value, "hackenbush(LR)", "", "{0|hackenbush(L)}", None),
        (Kind::Value, "{1/4|7/8}", "", "{1/4 | 7/8}", Some(false)),
        (Kind::Value, "{1/4|7/8}", "", "0 + {1/4|7/8}", Some(false)),
        (Kind::Value, "{1/4|7/8}", "", "1/2", Some(true)),
        (Kind::Value, "* + ^ + *", "", "^ + * + *", Some(false)),
        (Kind::Value, "* + ^ + *", "", "^", Some(true)),
        (Kind::Value, "{2|0}", "", "{2|0}", Some(true)),
        (Kind::Move, "nim(29,21,11)", "", "L0.2to8", Some(true)),
        (Kind::Move, "nim(29,21,11)", "", "L0.0to26", Some(false)),
        (Kind::Move, "nim(29,21,11)", "", "R0.2to8", None),
        (Kind::Build, "hackenbush(L)", "3/8", "hackenbush(BRRB)", Some(true)),
        (Kind::Build, "hackenbush(L)", "3/8", "hackenbush(BRR)", Some(false)),
        (Kind::Build, "hackenbush(L)", "3/8", "3/8", None),
        (Kind::Build, "hackenbush(L)", "N", "hackenbush(E)", Some(true)),
        (Kind::Build, "hackenbush(L)", "N", "nim(1)", None),
        (Kind::Beat, "nim(2)", "", "L0.0to0", Some(true)),
        (Kind::Beat, "nim(2)", "", "L0.0to1,R0.0to0", Some(false)),
        (Kind::Beat, "nim(2,1)", "", "L0.0to1", None),
    ] {
        let verdict = mark(&mut Engine::new(), &task(kind, position, target), attempt);
        assert_ne!(verdict, Err(Unanswered::Paused));
        assert_eq!(verdict.ok().map(|verdict| verdict.is_right), expected, "{position} {attempt}");
    }
}

fn attempts(engine: &mut Engine, task: &Task) -> Vec<String> {
    let texts = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    match (task.kind, task.setup.held) {
        (Kind::Winner, _) => texts(&["L", "R", "P", "N"]),
        (Kind::Value, _) => texts(&["0", "-1", "1/2", "*", "^"]),
        (Kind::Build, _) => vec![task.setup.position.clone()],
        (Kind::Bid, Some(held)) => (0..=held.chips(Player::Left))
            .flat_map(|chips| [format!("{chips}"), format!("{chips}m")])
            .collect(),
        (Kind::Strip, Some(held)) => {
            ["LL", "LR", "RR"].map(|pair| pair.repeat(held.total().chips() as usize + 1)).into()
        }
        _ => {
            let moves = engine.moves(&task.setup.position.parse().unwrap(), Player::Left);
            moves.unwrap().moves.iter().map(|rated| rated.id.to_string()).collect()
        }
    }
}

#[test]
fn the_computer_wins_every_refutation_and_a_bid_is_right_just_when_it_is_safe() {
    let mut engine = Engine::new();
    for (kind, ..) in Kind::ALL {
        let mut refuted = 0;
        for (topic, seed) in Topic::ALL.iter().flat_map(|row| (0..6).map(|seed| (row.0, seed))) {
            let task = Practice { kind, topic, seed, level: None }.answer(&mut engine).unwrap();
            for attempt in attempts(&mut engine, &task) {
                let Ok(verdict) = mark(&mut engine, &task, &attempt) else { continue };
                assert_eq!(verdict.is_right, verdict.refutation.is_none());
                if let Some(setup) = &verdict.refutation {
                    assert_ne!(winner(&mut engine, setup), setup.player(), "{task:?} {attempt}");
                    refuted += 1;
                }
                if let (Kind::Bid, Some(held)) = (kind, task.setup.held) {
                    let position = task.setup.position.parse().unwrap();
                    let prospects = engine.prospects(&position, held.total()).unwrap();
                    let safe = prospects.safe_bids(held, Player::Left, TieRule::Standard);
                    let is_safe = safe.iter().any(|range| range.contains(bid(&attempt)));
                    assert_eq!(verdict.is_right, is_safe, "{task:?} {attempt}");
                }
            }
        }
        assert!(refuted >= 25, "{kind:?}");
    }
}

#[test]
fn a_seed_in_an_old_link_keeps_its_problem() {
    let drawn = Topic::ALL.map(|(topic, ..)| {
        let practice = Practice { kind: Kind::Bid, topic, seed: 7, level: None };
        practice.answer(&mut Engine::new()).unwrap().setup.position
    });
    let released = [
        "hackenbush(LL) + hackenbush(R)",
        "nim(5, 5, 1)",
        "toppling(LRRL)",
        "domineering(...|...|.#.)",
        "clobber(xxoo)",
        "amazons(x..|..o)",
        "konane(oxox|ooxx)",
        "col(#.x|.o.)",
        "snort(x..|o.#)",
        "nogo(..x|..x)",
        "cram(...|...|.#.)",
        "fission(....|..x.|.x..|....)",
        "elephants(T...F)",
        "skijumps(L...|..R.|....)",
        "chomp(...#|..##|..##)",
        "push(R.L) + push(.L.R)",
        "shove(L.L) + shove(..R)",
        "cutcake(3x3)",
        "maundycake(4x4)",
        "grundy(7)",
        "subtraction({2,4}|{1,3}, 10)",
    ];
    assert_eq!(drawn[..released.len()], released);
}

#[test]
fn a_higher_level_has_more_moves_to_consider() {
    let engine = &mut Engine::new();
    let moves = Level::ALL.map(|(level, ..)| {
        let count = |seed| {
            let practice =
                Practice { kind: Kind::Move, topic: Topic::Nim, seed, level: Some(level) };
            let position = practice.answer(engine).unwrap().setup.position.parse().unwrap();
            engine.moves(&position, Player::Left).unwrap().count
        };
        (0..10).map(count).sum::<u64>()
    });
    assert!(moves[0] < moves[1] && moves[1] < moves[2], "{moves:?}");
}

#[test]
fn every_game_has_a_problem_of_every_kind_at_a_level() {
    let engine = &mut Engine::new();
    for ((kind, ..), (topic, ..)) in
        Kind::ALL.into_iter().flat_map(|kind| Topic::ALL.map(|topic| (kind, topic)))
    {
        let task =
            Practice { kind, topic, seed: 1, level: Some(Level::Hard) }.answer(engine).unwrap();
        let solution = solve(engine, &task).unwrap();
        assert!(!matches!(solution, Solution::Impossible(_)), "{task:?}");
        assert_eq!(kind == Kind::Build, matches!(solution, Solution::Example(..)), "{task:?}");
    }
}

#[test]
fn the_key_to_a_build_question_finds_an_example_and_distrusts_the_authors() {
    for (start, target, given, wanted) in [
        ("hackenbush(L)", "-37/16", "", "hackenbush(RRRLLRL)"),
        ("hackenbush(L)", "1/2", "hackenbush(LL)", "hackenbush(LR)"),
        (
            "hackenbush(L)",
            "1/2",
            "hackenbush(LRR) + hackenbush(LRR)",
            "hackenbush(LRR) + hackenbush(LRR)",
        ),
        ("nim(1, 1)", "*9", "", "nim(9)"),
        ("clobber(xo)", "^", "", "clobber(oxx)"),
        ("toppling(L)", "{2|-1}", "", "toppling(RRLLL)"),
    ] {
        let task = Task { example: given.into(), ..task(Kind::Build, start, target) };
        let Ok(Solution::Example(found, _)) = solve(&mut Engine::new(), &task) else {
            panic!("{target}")
        };
        assert_eq!(found, wanted);
    }
}

#[test]
fn a_nimber_without_its_star_is_told_so() {
    let task = task(Kind::Value, "kayles(5) + kayles(3)", "");
    let verdict = mark(&mut Engine::new(), &task, "7").unwrap();
    assert!(!verdict.is_right && verdict.reason.contains("A nimber has a star: *7"));
}

#[test]
fn a_value_in_words_or_with_a_decimal_comma_gets_advice_about_values() {
    let advice = |attempt| hackenbid_lessons::read_value(attempt).unwrap_err();
    assert!(advice("one half").starts_with("That is not a value"));
    assert!(advice("-0,5").contains("with a point"));
    assert!(hackenbid_lessons::read_value("up").is_ok());
}
