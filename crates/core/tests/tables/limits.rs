//! Vast input gets an answer or a refusal that names the limit, on a stack as small as a worker's.

use hackenbid_core::{Effort, Engine, ErrorKind, Halt, Outcome, Player, Position, Relation};

use crate::{assert_values, read};

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

fn sum(term: &str, count: usize) -> String {
    vec![term; count].join("+")
}

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(500 << 10).spawn(test).unwrap().join().unwrap();
}

/// Colours with no pattern.
fn irregular_colours(length: u64) -> String {
    let colour = |n: u64| ['L', 'R', 'E'][(n.pow(3) % 10_007 % 3) as usize];
    (0..length).map(colour).collect()
}

#[track_caller]
fn assert_limit<T>(answer: Result<T, impl Into<Halt>>, limit: &str) {
    match answer.map(drop).map_err(Into::into) {
        Err(Halt::Refused(error)) if error.kind() == ErrorKind::Limit => {
            assert!(error.to_string().contains(limit), "{limit}: {error}")
        }
        other => panic!("{limit}: {other:?}"),
    }
}

#[test]
fn a_text_past_a_limit_is_told_which() {
    on_a_small_stack(|| {
        let bars =
            |count| (1..=count).map(|bars| format!("0{}", "|".repeat(bars))).collect::<String>();
        for (text, limit) in [
            ("1+".repeat(600_000), "1 MB"),
            ("{".repeat(201), "200"),
            ("(".repeat(100_000), "200"),
            ("±".repeat(100_000), "200"),
            ("Tiny(".repeat(100_000), "200"),
            ("2·(".repeat(100_000), "200"),
            (format!("hackenbush({})", "(".repeat(100_000)), "200"),
            (nested("{", &format!("heap(9, {}", "(".repeat(100_000)), "|}", 200), "200 operators"),
            ("cool(".repeat(100_000), "200"),
            ("impartial{".repeat(100_000), "200"),
            (nested("{", "0", " for k in 1..1|}", 300), "200"),
            (bars(250), "200"),
            (nested("Tiny(", &bars(150), ")", 150), "200"),
            ("2^1000000".into(), "million bits"),
            ("1/2^99999999999999999999".into(), "million bits"),
            ("domineering(101x100)".into(), "10,000 cells"),
            (format!("toppling({})", "L".repeat(10_001)), "10,000 dominoes"),
            ("9999999999·9999999999·*".into(), "copies"),
            ("Tiny 99999999999999999999·1".into(), "copies"),
            (sum("2^999999", 100_000), "64 MB"),
            (sum("domineering(100x100)", 40_000), "64 MB"),
        ] {
            assert_limit(text.parse::<Position>(), limit);
        }
    });
}

#[test]
fn the_deepest_texts_are_solved_and_printed() {
    on_a_small_stack(|| {
        for (text, outcome) in [
            (nested("{", "", "|}", 200), Outcome::Left),
            (nested("Tiny(", "1", ")", 200), Outcome::Left),
            (nested("+-(", "1", ")", 200), Outcome::Previous),
            (nested("canonical(", "1", ")", 200), Outcome::Left),
            (nested("(", &format!("1{}", " \n".repeat(400_000)), ")", 200), Outcome::Left),
            (nested("{", "hackenbush(LERLE)", ",1|}", 200), Outcome::Left),
            (format!("{}1", "-".repeat(100_001)), Outcome::Right),
        ] {
            let position = read(&text);
            assert_eq!(Engine::new().evaluate(&position).unwrap().outcome, outcome);
            assert_eq!(read(&position.to_string()), position);
        }
    });
}

#[test]
fn tall_heaps_fit_in_the_stack_at_auction() {
    on_a_small_stack(|| {
        let outcome = Engine::new().thresholds(&read("subtraction({1,2}, 3000)"), 0.into());
        assert_eq!(outcome.unwrap().tuple().as_deref(), Some("RL"));
        let deeply_nested = read(&nested("{", "subtraction({1,2}, 300)", "|}", 200));
        let outcome = Engine::new().thresholds(&deeply_nested, 0.into());
        assert_eq!(outcome.unwrap().tuple().as_deref(), Some("LL"));
    });
}

/// There is too little fuel to reach the memory limit, so these must be refused before they begin.
#[test]
fn what_plainly_cannot_fit_is_not_searched() {
    let checks = |width: usize| [("xo".repeat(width / 2)), "ox".repeat(width / 2)].join("|");
    for text in [
        "domineering(100x100)".into(),
        "domineering(2x5000)".into(),
        "domineering(5000x2)".into(),
        "domineering(12x12)".into(),
        format!("clobber({})", vec![checks(100); 50].join("|")),
        format!("clobber({})", vec![checks(12); 6].join("|")),
        format!("toppling({})", irregular_colours(10_000)),
        format!("toads({})", "T.".repeat(50)),
        "^1000000000000 + {1|-1}".into(),
    ] {
        let (position, mut engine) = (read(&text), Engine::new());
        engine.within(&mut Effort::default(), 100, |engine| {
            assert_limit(engine.evaluate(&position), "memory limit");
            assert_limit(engine.outcome(&position), "memory limit");
        });
    }
}

/// The search with bounds gets a brief try at these, far too brief to reach the memory limit.
#[test]
fn what_plainly_cannot_fit_is_soon_refused_at_auction() {
    for text in [
        "domineering(100x100)",
        "domineering(2x5000)",
        "domineering(12x12)",
        "^1000000000000",
        "1000000·{1|-1} + 1000000·^",
        "kayles(1000000000000) + ^",
        &format!("toppling({})", irregular_colours(10_000)),
        &format!("toads({})", "T.".repeat(25) + &".F".repeat(25)),
    ] {
        let auction = |engine: &mut Engine| engine.thresholds(&read(text), 6.into());
        let answer = Engine::new().within(&mut Effort::default(), 100_000, auction);
        assert!(
            matches!(&answer, Err(Halt::Refused(e)) if e.kind() == ErrorKind::Limit),
            "{text:.30}: {answer:?}"
        );
    }
}

#[test]
fn the_theorems_answer_games_that_no_tree_could_hold() {
    let checks = vec![["xo".repeat(50), "ox".repeat(50)].join("|"); 50].join("|");
    for (text, tuple) in [
        ("1000000000000000·*", "LRRLLR"),
        ("999999999999999·*", "LLRLRR"),
        ("kayles(1000000000000)", "LLRLRR"),
        ("nim(1000000000, 1000000000) + 1/2 - 1/2", "LRRLLR"),
        ("*99999999999999999999999 - 1/2^99", "RRRRRR"),
        (&format!("clobber({checks}) + 1/2^99"), "LLLLLL"),
        (&format!("hackenbush(RL{})", irregular_colours(9_000)), "RRRRRR"),
    ] {
        let (position, total, mut engine) = (read(text), 2.into(), Engine::with_memory(64));
        let outcome = engine.thresholds(&position, total).unwrap();
        assert_eq!(outcome.tuple().as_deref(), Some(tuple), "{text:.30}");
        assert_eq!(engine.phase_diagram(&position, total).unwrap().outcomes[2], outcome);
    }
}

#[test]
fn a_refused_search_keeps_what_it_proved() {
    let (position, total) = (read("domineering(6x6)"), 20.into());
    let Err(Halt::Refused(error)) = Engine::with_memory(8).thresholds(&position, total) else {
        panic!("it cannot fit")
    };
    let winner = |(chips, marker)| error.proved().unwrap().winner(chips, marker);
    let cells = [(20, Player::Left), (10, Player::Left), (0, Player::Right)];
    assert_eq!(cells.map(winner), [Some(Player::Left), None, Some(Player::Right)]);
}

#[test]
fn a_heap_or_a_stalk_is_not_taken_apart_without_need() {
    // Comparing with each option of the heap in turn would be refused at this size.
    let (heap, switch) = (read("1*1000000"), read("{1|-1}"));
    assert_eq!(Engine::new().compare(&heap, &switch), Ok(Relation::Greater));
    let stalk = read(&format!("hackenbush({})", irregular_colours(900).replace('E', "")));
    assert!(Engine::with_memory(4).moves(&stalk, Player::Left).is_ok());
}

#[test]
fn vast_copies_are_refused_only_where_they_must_be_played_out() {
    let mut engine = Engine::new();
    engine.within(&mut Effort::default(), 100, |engine| {
        assert_limit(engine.misere_outcome(&read("1000000000000·{1|-1}")), "memory limit");
    });
    assert_eq!(engine.misere_outcome(&read("1000000000000·*")), Ok(Outcome::Next));
    assert_eq!(engine.misere_outcome(&read("1000000000000·1")), Ok(Outcome::Right));
    for text in ["1000000000000·1/2", "1000000000000·hackenbush(LRRL)", "1000000000000·{0|}"] {
        let outcome = engine.thresholds(&read(text), 1.into()).unwrap();
        assert_eq!(outcome.tuple().as_deref(), Some("LLLL"), "{text}");
    }
}

#[test]
fn vast_boards_with_little_in_them_are_answered() {
    let corner = format!("..{0}|..{0}", "#".repeat(98));
    let corners = vec![corner; 25].join(&format!("|{}|", "#".repeat(100)));
    assert_values(&[
        ("domineering(1x10000)", "-5000"),
        (&format!("domineering({corners})"), "+-1"),
        (&format!("clobber({})", vec!["x".repeat(100); 100].join("|")), "0"),
        (&format!("toppling({})", "LR".repeat(5_000)), "*5000"),
        (&format!("toppling({}R)", "RL".repeat(4_999)), &read("-1/2^4999").to_string()),
    ]);
    let strip = Engine::new().moves(&read("domineering(1x1000)"), Player::Right).unwrap();
    assert_eq!(strip.moves.iter().filter(|rated| rated.wins).count(), 999);
}

#[test]
fn the_options_of_a_vast_nimber_count_against_memory_as_they_are_made() {
    let position = read("2^999990*10000 + {1|-1}");
    assert_limit(Engine::with_memory(8).evaluate(&position), "memory limit");
}

#[test]
fn a_search_can_be_stopped_without_spoiling_a_later_one() {
    let (position, mut engine) = (read("domineering(4x5)"), Engine::new());
    engine.refuse_when(|| Some("Enough.".into()));
    for _ in 0..3 {
        assert_limit(engine.thresholds(&position, 5.into()), "Enough.");
    }
    engine.refuse_when(|| None);
    let fresh = Engine::new().thresholds(&position, 5.into());
    assert_eq!(engine.thresholds(&position, 5.into()), fresh);
}
