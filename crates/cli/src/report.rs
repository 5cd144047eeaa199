//! Answers as a person at a terminal wants them.

use hackenbid_query::answers::{Answer, Refusal};
use hackenbid_query::words;

/// Characters shown on each side of a fault.
const CONTEXT: usize = 36;

/// `typed` is the position that was asked about.
pub fn describe(answer: &Answer, typed: &str) -> String {
    match answer {
        Answer::Value(answer) => {
            let (claim, rest) = words::outcome(answer.outcome);
            format!("{}\n{claim}{rest}", answer.value.as_deref().unwrap_or("(too large to print)"))
        }
        Answer::Bidding(answer) => {
            let tuple = answer.outcome.iter().cloned();
            tuple.chain(answer.thresholds().map(words::thresholds)).collect::<Vec<_>>().join("\n")
        }
        Answer::Refusal { error } => refusal(error, typed),
        other => serde_json::to_string_pretty(other).unwrap_or_default(),
    }
}

fn refusal(error: &Refusal, typed: &str) -> String {
    let Some(at) = error.at else { return format!("error: {}", error.message) };
    let start = at.saturating_sub(CONTEXT);
    let visible = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    let excerpt: String =
        typed.chars().skip(start).take(at - start + CONTEXT).map(visible).collect();
    format!("error: {}\n  {excerpt}\n  {}^", error.message, " ".repeat(at - start))
}
