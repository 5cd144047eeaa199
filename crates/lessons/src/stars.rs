//! Telling the game ∗ from Markdown's stars, which mark emphasis and bullets.

use pulldown_cmark::{Event, Options, Parser, Tag};

/// The text with a backslash before each star that is not clearly Markdown. In doubt a star is kept,
/// since a stray star does less harm than a missing one.
pub(crate) fn escaped(text: &str) -> String {
    let mut is_markup = vec![false; text.len()];
    for (event, range) in Parser::new_ext(text, Options::ENABLE_MATH).into_offset_iter() {
        match event {
            // These show a backslash as it is.
            Event::Code(_)
            | Event::InlineHtml(_)
            | Event::InlineMath(_)
            | Event::DisplayMath(_)
            | Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => is_markup[range].fill(true),
            _ => {}
        }
    }
    let bullets: Vec<_> =
        text.match_indices("* ").map(|(at, _)| at).filter(|&at| is_bullet(text, at)).collect();
    // One such line alone is more likely a sentence about ∗ than a list.
    if bullets.len() > 1 {
        bullets.into_iter().for_each(|at| is_markup[at] = true);
    }
    let mut opening = None;
    for (at, _) in text.match_indices('*') {
        let (before, after) = (text[..at].chars().next_back(), text[at + 1..].chars().next());
        if is_markup[at] || before == Some('\\') || [before, after].contains(&Some('*')) {
            is_markup[at] = true;
        } else if let Some(first) = opening.take().filter(|_| before.is_some_and(ends_word)) {
            (is_markup[first], is_markup[at]) = (true, true);
        } else if after.is_some_and(char::is_alphabetic) {
            opening = Some(at);
        }
    }
    let mut escaped = String::new();
    for (at, symbol) in text.char_indices() {
        escaped.extend((symbol == '*' && !is_markup[at]).then_some('\\'));
        escaped.push(symbol);
    }
    escaped
}

/// Whether the star starts its line, and is followed by words and not by an operator.
fn is_bullet(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t', '>']);
    let is_formula = text[at + 1..]
        .trim_start_matches(' ')
        .starts_with(['+', '-', '−', '=', '<', '>', '|', '≤', '≥', '≠', '‖']);
    (before.is_empty() || before.ends_with('\n')) && !is_formula
}

fn ends_word(symbol: char) -> bool {
    symbol.is_alphabetic() || ".!?:’”\"'".contains(symbol)
}
