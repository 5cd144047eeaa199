//! The examples in the manual are true.

use std::process::Command;

use hackenbid_core::Engine;

const PAGES: [&str; 2] =
    [include_str!("../../../README.md"), include_str!("../../../docs/command-line.md")];

/// Words, of which those in double quotes may hold spaces.
fn arguments(line: &str) -> Vec<&str> {
    let pieces = line.split('"').enumerate();
    pieces
        .flat_map(
            |(index, piece)| {
                if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() }
            },
        )
        .collect()
}

#[test]
fn commands_print_what_the_manual_shows() {
    let blocks = PAGES
        .iter()
        .flat_map(|page| page.split("```console\n").skip(1))
        .filter_map(|rest| rest.split("```").next());
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("$ hackenbid ").skip(1))
        .filter_map(|example| example.split_once('\n'))
        .collect();
    assert!(examples.len() > 5);
    for (line, shown) in examples {
        let output =
            Command::new(env!("CARGO_BIN_EXE_hackenbid")).args(arguments(line)).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), shown, "{line}");
    }
}

#[test]
fn the_table_of_notation_has_the_right_values() {
    let rows: Vec<_> = include_str!("../../../docs/notation.md")
        .lines()
        .filter(|line| line.starts_with("| `"))
        .collect();
    assert!(rows.len() > 10);
    for row in rows {
        let cells: Vec<_> = row.split('`').map(|cell| cell.replace("\\|", "|")).collect();
        assert_eq!(
            Engine::new().evaluate(&cells[1].parse().unwrap()).unwrap().name.as_ref(),
            Some(&cells[3]),
            "{row}"
        );
    }
}
