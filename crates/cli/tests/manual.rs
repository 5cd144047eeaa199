//! The examples in the manual are true.

mod common;

use common::{query, run};
use hackenbid_core::{Engine, Position, Thresholds};
use serde_json::{Value, json};

const README: &str = include_str!("../../../README.md");
const BIDDING: &str = include_str!("../../../docs/bidding.md");
const COMMAND_LINE: &str = include_str!("../../../docs/command-line.md");
const LABS: &str = include_str!("../../../docs/labs.md");
const NOTATION: &str = include_str!("../../../docs/notation.md");
const OWN_GAMES: &str = include_str!("../../../docs/your-own-games.md");
const THEORY: &str = include_str!("../../../docs/theory.md");

fn printed(arguments: &[&str], input: &str) -> String {
    String::from_utf8(run(arguments, input.as_bytes()).stdout).unwrap()
}

fn ask(request: Value) -> Value {
    query(request.to_string().as_bytes()).remove(0)
}

/// The part of a page from `start` up to `end`.
fn passage<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    page.split_once(start).and_then(|(_, rest)| rest.split_once(end)).expect(start).0
}

/// What stands between backquotes, of which there must be some.
fn code_spans(text: &str) -> Vec<&str> {
    assert!(text.contains('`'), "{text}");
    text.split('`').skip(1).step_by(2).collect()
}

/// Words, of which those in double quotes may hold spaces.
fn arguments(line: &str) -> Vec<&str> {
    let words = |(index, piece)| match index % 2 {
        1 => vec![piece],
        _ => str::split_whitespace(piece).collect(),
    };
    line.split('"').enumerate().flat_map(words).collect()
}

#[test]
fn commands_print_what_the_manual_shows() {
    let blocks = [README, COMMAND_LINE, THEORY]
        .into_iter()
        .flat_map(|page| page.split("```console\n").skip(1))
        .filter_map(|rest| rest.split("```").next());
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("$ hackenbid ").skip(1))
        .filter_map(|example| example.split_once('\n'))
        .collect();
    assert!(examples.len() > 5);
    for (line, shown) in examples {
        assert_eq!(printed(&arguments(line), ""), shown, "{line}");
    }
}

#[test]
fn each_game_of_ones_own_has_the_value_that_follows_it() {
    let examples: Vec<_> =
        OWN_GAMES.split("```game\n").skip(1).filter_map(|rest| rest.split_once("```")).collect();
    assert!(examples.len() > 5);
    for (text, after) in examples {
        assert_eq!(
            ask(json!({"op": "value", "position": text}))["value"],
            code_spans(after)[0],
            "{text}"
        );
    }
}

#[test]
fn the_table_of_notation_has_the_right_values() {
    let rows: Vec<_> = NOTATION
        .lines()
        .chain(OWN_GAMES.split("## Operations").skip(1).flat_map(str::lines))
        .filter(|line| line.starts_with("| `"))
        .collect();
    assert!(rows.len() > 10);
    for row in rows {
        let cells: Vec<_> = row.split('`').map(|cell| cell.replace("\\|", "|")).collect();
        let name = Engine::new().evaluate(&cells[1].parse().unwrap()).unwrap().name;
        assert_eq!(name.as_ref(), Some(&cells[3]), "{row}");
    }
}

#[test]
fn queries_get_the_answers_that_the_manual_shows() {
    let lines: Vec<_> = COMMAND_LINE.lines().filter(|line| line.starts_with("    {")).collect();
    assert!(lines.len() > 2);
    for pair in lines.chunks(2) {
        assert_eq!(printed(&["query"], pair[0]).trim(), pair[1].trim());
    }
}

#[test]
fn every_command_and_flag_is_in_the_manual() {
    let help = printed(&["--help"], "");
    let entries = passage(&help, "Commands:\n", "\n  help").lines();
    for command in entries.filter_map(|entry| entry.split_whitespace().next()) {
        assert!(COMMAND_LINE.contains(&format!("hackenbid {command}")), "{command}");
        let help = printed(&[command, "--help"], "");
        let words = help.split(|symbol: char| !symbol.is_alphabetic() && symbol != '-');
        for flag in words.filter(|word| word.starts_with("--") && *word != "--help") {
            assert!(COMMAND_LINE.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn other_spellings_are_read_and_ambiguous_ones_refused() {
    let spellings = code_spans(passage(NOTATION, "These are also read:", "A sign belongs"));
    // These are signs, not whole positions.
    for text in spellings.into_iter().filter(|text| !["−", "±", "∅", "·"].contains(text)) {
        assert!(text.parse::<Position>().is_ok(), "{text}");
    }
    for text in code_spans(passage(NOTATION, "refused with its readings:", "and a")) {
        assert_eq!(ask(json!({"op": "value", "position": text}))["error"]["kind"], "syntax");
    }
    let drawing = passage(NOTATION, "never affects the game.", "`").trim();
    assert_eq!(drawing.parse::<Position>().unwrap().to_string(), drawing);
}

#[test]
fn figures_in_the_prose_are_right() {
    let bidding = |position| json!({"op": "bidding", "position": position, "total_budget": 1});
    let structure = |position| json!({"op": "structure", "position": position, "total_budget": 2});
    let poorman = json!({"op": "tictactoe", "board": "3x3", "paid_share": 0});
    let third = json!({"op": "surreal", "number": "1/3"});
    for (page, phrase, request, field, expected) in [
        (BIDDING, "`0` has the outcome RRLL", bidding("0"), "outcome", json!("RRLL")),
        (BIDDING, "`* + *` has LRLR", bidding("* + *"), "outcome", json!("LRLR")),
        (
            BIDDING,
            "`toppling(LRL)` equals 1/2",
            structure("toppling(LRL)"),
            "equals_number",
            json!("1/2"),
        ),
        (BIDDING, "so it is not a number", structure("toppling(LRL)"), "number", json!(false)),
        (BIDDING, "no inverse, which is the case for ∗", structure("*"), "inverse", json!("none")),
        (LABS, "396925/786688 under poorman", poorman, "left_needs", json!("396925/786688")),
        (LABS, "1/3 is `LR` and then `RL`", third, "stalk", json!({"start": "LR", "repeat": "RL"})),
    ] {
        assert!(page.replace('\n', " ").contains(phrase), "{phrase}");
        assert_eq!(ask(request)[field], expected, "{phrase}");
    }
}

#[test]
fn the_feasible_outcomes_are_as_many_as_is_said() {
    assert!(BIDDING.contains("There are (N² + 7N + 8)/2"));
    for total in 0..6u32 {
        let needs = || 0..=u64::from(total) + 1;
        let pairs = needs().flat_map(|with| needs().map(move |without| (with, without)));
        let feasible =
            pairs.filter_map(|(with, without)| Thresholds::new(total.into(), with, without));
        assert_eq!(feasible.count() as u32, (total * total + 7 * total + 8) / 2);
    }
}

#[test]
fn the_labs_read_and_refuse_what_their_page_says() {
    let numbers = code_spans(passage(LABS, "numbers may be written", "and decimals"));
    let leaf = |number| ask(json!({"op": "induction", "tree": format!("({number}, 0)")}));
    let values: Vec<_> = numbers.into_iter().map(|text| leaf(text)["payoff"][0].clone()).collect();
    assert_eq!(values, ["3", "-1/4", "1/3", "3/2", "1/500", "1/4"]);

    let value = |matrix: &str| ask(json!({"op": "matrix", "matrix": matrix}))["value"].clone();
    let pasted = code_spans(passage(LABS, "| pasted from", "\n\n")).into_iter();
    let values: Vec<_> = pasted.filter(|text| text.contains('1')).map(value).collect();
    assert_eq!(values, ["3", "3", "3", "3", "3", "3", "-2", "-2"]);

    for graph in code_spans(passage(LABS, "| text | meaning |", "\n\n")) {
        let answer = ask(json!({"op": "graph", "graph": format!("s>left, {graph}")}));
        assert_eq!(answer["left_needs"]["s"], "0", "{graph}");
    }
    for number in code_spans(passage(LABS, "the calculator refuses", "in which")) {
        assert!(ask(json!({"op": "surreal", "number": number}))["error"].is_object(), "{number}");
    }
}

#[test]
fn the_guide_to_adding_a_ruleset_quotes_its_model() {
    let guide = include_str!("../../../docs/adding-a-ruleset.md");
    let model = include_str!("../../core/src/rulesets/toads.rs");
    let unspaced = |code: &str| code.split_whitespace().collect::<String>();
    assert!(unspaced(model).contains(&unspaced(passage(guide, "```rust", "```"))));
}
