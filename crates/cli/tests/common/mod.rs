//! Running the built program.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hackenbid"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

pub fn query(input: &[u8]) -> Vec<Value> {
    let output = String::from_utf8(run(&["query"], input).stdout).unwrap();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
