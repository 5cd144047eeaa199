//! What the reader must know of a text's brackets before it gets to the end of them.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::scope::is_in_word;
use crate::reading::Symbol;

/// Every place is an index into the text's symbols.
#[derive(Default)]
pub(super) struct Brackets {
    /// The runs between each `;` or line end that is outside all brackets.
    pub statements: Vec<Range<usize>>,
    /// For the start of each option that is followed by `for` or `if`, where the first of those is.
    pub clauses: FxHashMap<usize, usize>,
    /// Each `(` whose brackets are followed by `·` or `/`, and so hold a number.
    pub numbers: FxHashSet<usize>,
}

impl Brackets {
    pub fn of(symbols: &[Symbol]) -> Self {
        let symbol = |place: usize| symbols.get(place).map_or('\n', |&(symbol, _)| symbol);
        let is_word_at = |place: usize, word: &str| {
            word.chars().zip(place..).all(|(letter, place)| symbol(place) == letter)
                && !is_in_word(symbol(place + word.len()))
                && !is_in_word(symbol(place - 1))
        };
        // For each open bracket: its place, and where its latest option starts.
        let (mut found, mut open, mut start) = (Self::default(), Vec::<(usize, usize)>::new(), 0);
        for place in 0..symbols.len() {
            match (symbol(place), open.last_mut()) {
                ('(' | '{' | '[', _) => open.push((place, place + 1)),
                (')' | '}' | ']', Some(&mut (opener, _))) => {
                    let next = place + 1 + usize::from(symbol(place + 1) == ' ');
                    let is_number = "·×/".contains(symbol(next)) && symbol(opener) == '(';
                    found.numbers.extend(is_number.then_some(opener));
                    open.pop();
                }
                (',' | '|', Some((_, option))) => *option = place + 1,
                ('f' | 'i', Some((_, option)))
                    if is_word_at(place, "for") || is_word_at(place, "if") =>
                {
                    found.clauses.entry(*option).or_insert(place);
                }
                (';' | '\n', None) => {
                    found.statements.push(std::mem::replace(&mut start, place + 1)..place)
                }
                _ => {}
            }
        }
        found.statements.push(start..symbols.len());
        found
    }
}
