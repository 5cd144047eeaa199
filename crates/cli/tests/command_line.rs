//! The built program, as a person or a script uses it.

mod common;

use common::{query, run};
use serde_json::{Value, json};

/// Braces with the options on each side in order, so that equal forms have equal texts.
fn sorted(braces: &str) -> String {
    let mut open = vec![vec![vec![String::new()]]];
    for symbol in braces.chars() {
        let sides = open.last_mut().unwrap();
        match symbol {
            '{' => open.push(vec![vec![String::new()]]),
            '|' => sides.push(vec![String::new()]),
            ',' => sides.last_mut().unwrap().push(String::new()),
            '}' => {
                sides.iter_mut().for_each(|side| side.sort());
                let closed = format!("{:?}", open.pop().unwrap()).replace(['"', '\\'], "");
                *open.last_mut().unwrap().last_mut().unwrap().last_mut().unwrap() = closed;
            }
            _ => sides.last_mut().unwrap().last_mut().unwrap().push(symbol),
        }
    }
    open.concat().concat().concat()
}

/// These answers were computed straight from the rules, by a separate program.
#[test]
fn reference_cases() {
    let lines = include_str!("cases.jsonl").lines();
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let answers =
        query(cases.iter().map(|case| format!("{}\n", case["ask"])).collect::<String>().as_bytes());
    assert_eq!(answers.len(), cases.len());
    for (case, answer) in cases.iter().zip(answers) {
        assert_eq!(answer["error"]["kind"], case["refuse"], "{case}");
        assert!(case["noted"].is_null() || answer["note"].is_string(), "{case}");
        for (field, expected) in case["expect"].as_object().into_iter().flatten() {
            let form = |braces: &Value| sorted(braces.as_str().unwrap());
            match field.as_str() {
                "braces" => assert_eq!(form(&answer[field]), form(expected), "{case}"),
                _ => assert_eq!(&answer[field], expected, "{case}"),
            }
        }
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    let lines: [(&[u8], &str); 8] = [
        (b"\xef\xbb\xbf{\"op\": \"value\", \"position\": \"*\"}\r", ""),
        (b"value *", "syntax"),
        (b"\xff\xfe{\0", "syntax"),
        (br#"{"op": "valu"}"#, "invalid"),
        (br#"{"op": "bidding", "position": "*"}"#, "invalid"),
        (br#"{"op": "bidding", "position": "*", "total_budget": 1.5}"#, "invalid"),
        (br#"{"op": "bidding", "position": "*", "total_budget": 1e30}"#, "limit"),
        (br#"{"op": "bidding", "position": "*", "total_budget": 2.0, "note": "ignored"}"#, ""),
    ];
    let answers = query(&lines.map(|(line, _)| line).join(&b'\n'));
    let kinds: Vec<_> =
        answers.iter().map(|answer| answer["error"]["kind"].as_str().unwrap_or_default()).collect();
    assert_eq!(kinds, lines.map(|(_, kind)| kind));
}

#[test]
fn moves_are_listed_with_where_they_lead() {
    let expected = json!({
        "left": [{"id": "L0.0", "to": "hackenbush()", "wins": true}],
        "right": [{"id": "R0.1", "to": "hackenbush(L)", "wins": false}],
        "left_count": 1,
        "right_count": 1,
    });
    assert_eq!(query(br#"{"op": "moves", "position": "hackenbush(LR)"}"#), [expected]);
}

#[test]
fn commands_answer_in_words() {
    let value = printed(&["value", "-1/2 + toppling(LRL) + *"]);
    assert_eq!(value, "*\nThe first player wins, Blue or Red.\n");
    let sum = "toppling(LRL) + toppling(LRRRL)";
    let bidding = printed(&["bidding", sum, "--total-budget", "3", "--memory", "50"]);
    assert_eq!(bidding, "LLLRLLLR\nBlue needs 1 chip, with or without the marker.\n");
}

#[test]
fn a_refusal_points_at_the_place_and_fails() {
    let output = run(&["value", "½ + toppling(LXR)"], b"");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(output.stderr.ends_with("  ½ + toppling(LXR)\n                ^\n".as_bytes()));
}

#[test]
fn positions_can_come_from_a_file() {
    let output = run(&["derive", "birthday", "--file", "-"], b"3/8\r\n\r\nnim(2)");
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "3/8\n  4\nnim(2)\n  2\n");
}

#[test]
fn a_spreadsheet_error_is_not_taken_for_a_comment_in_silence() {
    let output = run(&["derive", "birthday", "--file", "-"], b"# Week 3!\n3/8\n#REF!,\n*");
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "3/8\n  4\n*\n  1\n");
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(said, "note: Line 3 is passed over: “#REF!” is a spreadsheet’s error.\n");
}

/// What the program writes to standard error.
fn remarks(arguments: &[&str], input: &[u8]) -> String {
    String::from_utf8(run(arguments, input).stderr).unwrap()
}

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(run(arguments, b"").stdout).unwrap()
}

#[test]
fn the_research_commands_answer_in_words() {
    let table =
        printed(&["bids", "*", "--total-budget", "2", "--left-budget", "1", "--marker", "left"]);
    assert!(table.ends_with(" 0◆  L  R\n 1◆  L  L\nBlue wins by bidding 1◆.\n"), "{table}");
    assert!(printed(&["compare", "* + *", "0", "--total-budget", "1"]).starts_with("||\n"));
    assert_eq!(printed(&["compare", "* + *", "0"]), "=\n");
    assert_eq!(printed(&["construct", "RR", "LL"]), "0\n");
    assert!(printed(&["structure", "*", "--total-budget", "2"]).contains("Has G an inverse? No."));
}

#[test]
fn impossible_partitions_are_refused() {
    for (total, chips, marker, kind) in [
        (2, 3, "left", "invalid"),
        (2, -1, "left", "invalid"),
        (2, 1, "up", "invalid"),
        (1001, 1, "left", "limit"),
    ] {
        let request = json!({"op": "bids", "position": "*", "total_budget": total, "left_budget": chips, "marker": marker});
        assert_eq!(query(request.to_string().as_bytes())[0]["error"]["kind"], kind, "{request}");
    }
}

#[test]
fn a_survey_has_a_row_for_each_game_and_budget() {
    let expected = "position,value,outcome,total_budget,with_marker,without_marker,tuple,error\n\
                    hackenbush(L),1,L,1,0,0,LLLL,\n\
                    hackenbush(R),-1,R,1,2,2,RRRR,\n";
    assert_eq!(printed(&["survey", "--stalks", "1", "--budgets", "1"]), expected);
    for (family, games) in [
        ("--rows 3 --green", 39),
        ("--boards 2x2", 16),
        ("--day 2", 256),
        ("--day 4 --sample 9", 9),
    ] {
        let arguments: Vec<_> =
            ["survey", "--budgets", "0..1,9"].into_iter().chain(family.split(' ')).collect();
        assert_eq!(printed(&arguments).lines().count(), 1 + 3 * games, "{family}");
    }
}

/// With 1 MB the cores' shares are too small, so one engine does it all.
#[test]
fn a_survey_is_the_same_on_every_core_as_on_one() {
    let survey = |memory| {
        printed(&["survey", "--rows", "4", "--group", "--budgets", "0..1", "--memory", memory])
    };
    let shared = survey("1024");
    assert_eq!(shared.lines().count(), 1 + 2 * 30);
    assert_eq!(shared, survey("1"));
}

#[test]
fn the_winner_is_found_where_the_value_is_past_the_memory_limit() {
    let position = "domineering(8x8) - 40";
    assert!(printed(&["derive", "outcome", position]).starts_with("R\n"));
    let refusal = remarks(&["value", position, "--memory", "1"], b"");
    assert!(refusal.contains("memory limit") && refusal.contains("Red wins"), "{refusal}");
}

#[test]
fn a_sample_depends_only_on_its_seed() {
    let sample = |seed| printed(&["survey", "--day", "3", "--sample", "5", "--seed", seed]);
    assert_eq!(sample("7"), sample("7"));
    assert_ne!(sample("7"), sample("8"));
}

#[test]
fn with_no_chips_the_trees_of_day_two_fall_into_the_22_classical_values() {
    let summary = remarks(&["survey", "--day", "2", "--budgets", "0", "--group"], b"");
    assert_eq!(summary, "Total 0, among 256 games: 22 classes of equal games.\n");
}

#[test]
fn a_search_for_an_inverse_says_how_far_it_looked() {
    let utf16: Vec<u8> = "\u{feff}∗\r\n−½\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let summary =
        |of| remarks(&["survey", "--file", "-", "--budgets", "2", "--inverse-of", of], &utf16);
    assert!(summary("toppling(LRL)").contains("among 2 games: toppling(LRL) has the inverse -1/2"));
    assert!(summary("*").contains("no inverse of * was found (2 ruled out, 0 undecided)"));
}

#[test]
fn an_unknown_op_is_told_of_the_labs_too() {
    let answers = query(b"{\"op\": \"grahp\"}\n{\"op\": \"graph\"}");
    let [unknown, incomplete] = [0, 1].map(|line| answers[line]["error"]["message"].to_string());
    assert!(unknown.contains("value, ") && unknown.contains(", graph, "), "{unknown}");
    assert!(incomplete.contains("missing field `graph`"), "{incomplete}");
}

#[test]
fn a_lab_reads_standard_input_however_it_was_saved() {
    let saved = "\u{feff}Week 3\r\n1\t−1\r\n−2\t3\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let typed = run(&["matrix", "1 -1; -2 3"], b"").stdout;
    assert!(typed.starts_with(b"The value of this 2 by 2 game is 1/7."));
    assert_eq!(run(&["matrix", "-"], &saved.collect::<Vec<_>>()).stdout, typed);

    let refused = run(&["graph", "--file", "-"], b"a>b, b>?");
    assert_eq!(refused.status.code(), Some(1));
    assert!(refused.stderr.ends_with(b"  a>b, b>?\n         ^\n"));
}

#[test]
fn blank_lines_between_queries_get_no_answer() {
    let answers = query(b"\n{\"op\": \"value\", \"position\": \"*\"}\r\n \r\n\n");
    assert_eq!(answers.iter().map(|answer| &answer["value"]).collect::<Vec<_>>(), ["*"]);
}

#[test]
fn a_note_goes_to_standard_error() {
    for (arguments, note) in [
        (["value", "toads(T F)"], "note: Spaces in a board"),
        (["graph", "s - left\ns>left, s>right"], "note: “s - left” is passed over."),
        (["matrix", "#TODO!\n1 2\n3 0"], "note: “#TODO!” is passed over."),
    ] {
        let output = run(&arguments, b"");
        assert!(
            output.status.success() && output.stderr.starts_with(note.as_bytes()),
            "{output:?}"
        );
    }
}

#[test]
fn a_survey_reads_its_own_table_back() {
    let plain = printed(&["survey", "--day", "2", "--budgets", "0..1"]);
    for table in [&plain, &printed(&["survey", "--day", "2", "--budgets", "3", "--spreadsheet"])] {
        let again = run(&["survey", "--file", "-", "--budgets", "0..1"], table.as_bytes());
        assert_eq!(String::from_utf8(again.stdout).unwrap(), plain);
    }
}

#[test]
fn a_zugzwang_with_chips_is_not_answered_with_a_move() {
    let table = printed(&["graph", "z>right:L, z>left:R", "--total-budget", "4"]);
    assert!(table.contains("(make Red move)") && !table.contains("right"), "{table}");
}
