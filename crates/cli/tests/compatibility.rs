//! Each query line that a release has answered still gets that answer (docs/links.md).

mod common;

use serde_json::Value;

/// An answer may gain fields, at any depth.
fn includes(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(key, then)| now.get(key).is_some_and(|now| includes(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| includes(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn released_queries_get_the_same_answers() {
    let lines = include_str!("../../../compatibility.jsonl").lines();
    let cases = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case.get("query").is_some()).collect();
    let input: String = cases.iter().map(|case| format!("{}\n", case["query"])).collect();
    let answers = common::query(input.as_bytes());
    assert!(cases.len() > 20 && answers.len() == cases.len());
    for (case, answer) in cases.iter().zip(answers) {
        assert!(includes(&answer, &case["answer"]), "{case} now gives {answer}");
    }
}
