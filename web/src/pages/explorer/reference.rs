//! Help with typing a position: names that would complete it, and a short reference.

use hackenbid_query::words::named;
use yew::prelude::*;

use crate::boards;

const VALUES: [(&str, &str); 13] = [
    ("hackenbush(0-1:L, 1-2:R, 2-2:E)", "Any graph; 0 is the ground"),
    ("domineering(..#|...)", "Row by row; # is filled"),
    ("-3/4 + *2 + ^", "A number, a nimber and up"),
    ("{0, * | 1}", "Blue’s options, then Red’s"),
    ("+-1 + Tiny(2)", "A switch, and a tiny"),
    ("3·* - (1 + v)", "Copies, brackets and down"),
    ("S(n) = {S(n-1), S(n-3) | S(n-2)}\nS(20)", "A definition, and a call of it"),
    ("Q(n) = impartial{Q(n - k*k) for k in 1..n}\nQ(30)", "Many options at once"),
    ("Hop = rules(each turned: xo. > ..x)\nHop(xo.|o.x)", "Rules as pictures"),
    ("toppling(L R^4 L)", "A repeat"),
    ("1:-1 + cool({3|-1}, 1)", "An ordinal sum, and cooling"),
    ("norton(1/2, ^) + overheat(1/2, 1*, 1)", "Norton’s product, and overheating"),
    ("G = {1|0}\nG + G >= 1", "A comparison"),
];

/// For text that ends in the start of a ruleset's name: each such name, and the text with an example of it.
pub fn completions(text: &str) -> Vec<(&'static str, String)> {
    let head = text.trim_end_matches(|symbol: char| symbol.is_ascii_alphabetic());
    let word = text[head.len()..].to_lowercase();
    let is_inside_board =
        head.matches('(').count() > head.matches(')').count() && !head.ends_with(['+', '-', ' ']);
    // The word may be a name of the user's own.
    let word = if text.contains('=') && word.len() < 3 { String::new() } else { word };
    let starters =
        boards::kinds().filter_map(|kind| Some((kind.starter.split_once('(')?.0, kind.starter)));
    let matching = starters
        .filter(|(name, _)| !word.is_empty() && !is_inside_board && name.starts_with(&word));
    let mut found: Vec<_> =
        matching.map(|(name, starter)| (name, format!("{head}{starter}"))).collect();
    let mut seen = Vec::new();
    found.retain(|(name, _)| {
        !seen.contains(name) && {
            seen.push(*name);
            true
        }
    });
    found
}

pub fn reference(on_choose: &Callback<String>) -> Html {
    let entry = |(text, meaning): (&'static str, &'static str)| {
        html! {
            <li>
                <button class="quiet" onclick={on_choose.reform(move |_| text.to_owned())}>
                    <code>{ text }</code>
                </button>
                <span>{ named(meaning) }</span>
            </li>
        }
    };
    html! {
        <div class="card reference">
            <p class="key">
                { "L or B is blue, R is red, and E or G is green. Join games with + and -. Click one to try it." }
            </p>
            <ul>
                { for boards::kinds().map(|kind| (kind.starter, kind.title)).chain(VALUES).map(entry) }
            </ul>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_begun_name_is_completed() {
        assert_eq!(completions("* + Kay"), [("kayles", "* + kayles(7)".to_owned())]);
        assert_eq!(completions("nim").len(), 2);
        assert!(completions("toads(T").is_empty() && completions("1 + ").is_empty());
    }

    #[test]
    fn the_reference_is_all_positions() {
        assert!(VALUES.iter().all(|(text, _)| hackenbid_core::reading::read_all(text).is_ok()));
    }
}
