//! Replaces Unicode and LaTeX spellings by the few symbols that the readers know.
//!
//! This is deliberately not NFKC, which would turn ↑² into ↑2 and 1¼ into 11/4.

use super::latex;

/// A character, and the offset in the typed text of what it came from.
pub(crate) type Symbol = (char, usize);

/// The ASCII character that a dash, slash, double quote, space or full-width form stands for. Any
/// other character is returned as it is.
pub fn plain_symbol(symbol: char) -> char {
    match symbol {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '−' | '\u{2010}'..='\u{2015}' | '﹣' => '-',
        '⁄' | '∕' => '/',
        '“' | '”' | '„' => '"',
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// The fraction that a character such as ½ stands for.
pub fn vulgar_fraction(symbol: char) -> Option<&'static str> {
    let fractions = "1/2 1/3 2/3 1/4 3/4 1/5 1/6 1/8 3/8 5/8 7/8".split(' ');
    Some("½⅓⅔¼¾⅕⅙⅛⅜⅝⅞".chars().zip(fractions).find(|pair| pair.0 == symbol)?.1)
}

/// The ordinary digit for a raised one.
pub fn superscript_digit(symbol: char) -> Option<char> {
    Some("⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|pair| pair.0 == symbol)?.1)
}

fn subscript_digit(symbol: char) -> Option<char> {
    Some(('₀'..='₉').zip('0'..='9').find(|pair| pair.0 == symbol)?.1)
}

/// What a character means in the notation for games, where `plain_symbol` does not say.
fn game_symbol(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '∗' | '⁎' | '✱' | '★' | '⋆' | '﹡' => "*",
        '∣' | '│' | '¦' => "|",
        '‖' | '∥' => "||",
        '⇑' => "↑↑",
        '⇓' => "↓↓",
        '⤊' => "↑↑↑",
        '⤋' => "↓↓↓",
        'ˆ' => "^",
        '⋅' | '∙' | '•' => "·",
        '‘' | '’' | '\'' => "\"",
        '⟨' => "<",
        '⟩' => ">",
        'Ø' | 'ø' | '⌀' => "∅",
        '…' => "...",
        '\u{feff}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{fe0e}'
        | '\u{fe0f}' => "",
        '$' | '`' => "",
        _ => return None,
    })
}

/// What a LaTeX command with no arguments means in the notation for games.
fn latex_symbol(command: &str) -> Option<&'static str> {
    Some(match command {
        "{" | "lbrace" => "{",
        "}" | "rbrace" => "}",
        "mid" | "vert" => "|",
        "|" | "Vert" | "parallel" => "||",
        "ast" | "star" => "*",
        "uparrow" => "↑",
        "downarrow" => "↓",
        "Uparrow" => "↑↑",
        "Downarrow" => "↓↓",
        "pm" => "±",
        "cdot" => "·",
        "times" => "×",
        "emptyset" | "varnothing" => "∅",
        "tiny" => "⧾",
        "miny" => "⧿",
        "#" => "#",
        "%" | "bmod" | "mod" => "%",
        "le" | "leq" => "≤",
        "ge" | "geq" => "≥",
        "ne" | "neq" => "≠",
        "," | ";" | ":" | " " | "quad" | "qquad" => " ",
        "!" | "(" | ")" | "[" | "]" | "left" | "right" | "middle" => "",
        "big" | "Big" | "bigl" | "bigr" | "bigm" | "Bigl" | "Bigr" | "Bigm" | "displaystyle" => "",
        _ => return None,
    })
}

/// The text in the symbols of the notation for games.
pub(super) fn normalise(text: &str) -> Vec<Symbol> {
    let (mut normaliser, mut rest) = (Normaliser::default(), text);
    while let Some(first) = rest.chars().next() {
        let after = normaliser.step(first, rest);
        normaliser.offset += rest[..rest.len() - after.len()].chars().count();
        rest = after;
    }
    // The reader looks past each run of spaces many times, so a run becomes one symbol. That is a
    // line break if the run has any.
    normaliser.symbols.dedup_by(|(next, _), (kept, _)| {
        let is_gap = next.is_whitespace() && kept.is_whitespace();
        if is_gap && *next == '\n' {
            *kept = '\n';
        }
        is_gap
    });
    normaliser.symbols
}

/// Each step translates the start of some text, and returns the text that is left.
#[derive(Default)]
struct Normaliser {
    symbols: Vec<Symbol>,
    /// Where the current step starts in the typed text.
    offset: usize,
    /// How many symbols there were just after the last fraction that was not typed with a slash.
    fraction_end: Option<usize>,
}

impl Normaliser {
    fn step<'a>(&mut self, first: char, text: &'a str) -> &'a str {
        let rest = &text[first.len_utf8()..];
        let translated = match first {
            '\\' => self.command(rest),
            '{' => self.braced_symbol(rest),
            _ if first.is_ascii() => None,
            _ => self.raised_or_lowered(text).or_else(|| self.vulgar_fraction(first, rest)),
        };
        translated.unwrap_or_else(|| {
            let symbol = plain_symbol(first);
            // A digit must not join the denominator of such a fraction: ⅙4 is not 1/64.
            if symbol.is_ascii_digit() && self.fraction_end == Some(self.symbols.len()) {
                self.push(" ");
            }
            match game_symbol(first) {
                Some(symbols) => self.push(symbols),
                None => self.symbols.push((symbol, self.offset)),
            }
            rest
        })
    }

    fn raised_or_lowered<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let run = |digit: fn(char) -> Option<char>| {
            let digits: String = text.chars().map_while(digit).collect();
            (!digits.is_empty()).then(|| (digits, text.trim_start_matches(|c| digit(c).is_some())))
        };
        if let Some((digits, rest)) = run(superscript_digit) {
            // Before a fraction slash they are a numerator; anywhere else, a power.
            match rest.starts_with('⁄') {
                true => self.push_fraction(&digits),
                false => self.push(&format!("^{{{digits}}}")),
            }
            return Some(rest);
        }
        let (digits, rest) = run(subscript_digit)?;
        self.push(if self.last() == Some('/') { "" } else { "_" });
        self.push(&digits);
        self.fraction_end = Some(self.symbols.len());
        Some(rest)
    }

    fn vulgar_fraction<'a>(&mut self, symbol: char, rest: &'a str) -> Option<&'a str> {
        self.push_fraction(vulgar_fraction(symbol)?);
        self.fraction_end = Some(self.symbols.len());
        Some(rest)
    }

    /// In LaTeX, `{\ast}` is a star and `{+}_2` is Tiny(2). Neither could be a game in braces.
    fn braced_symbol<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let end = text.bytes().take(12).position(|byte| byte == b'}')?;
        self.push(match &text[..end] {
            "+" => "⧾",
            "-" => "⧿",
            inner => latex_symbol(inner.strip_prefix('\\')?)
                .filter(|symbol| symbol.starts_with(['*', '↑', '↓']))?,
        });
        Some(&text[end + 1..])
    }

    /// `None` leaves an unknown command in place, for the reader to point at.
    fn command<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (name, mut rest) = match latex::command(text) {
            ("", _) => text.split_at_checked(1)?,
            (name, rest) => (name, rest.trim_start_matches(' ')),
        };
        if latex::FRACTIONS.contains(&name) {
            let (numerator, denominator) = (fraction_part(&mut rest)?, fraction_part(&mut rest)?);
            let (sign, numerator) = numerator.split_at(usize::from(numerator.starts_with('-')));
            self.push(sign);
            self.push_fraction(&format!("{numerator}/{denominator}"));
            self.fraction_end = Some(self.symbols.len());
        } else if matches!(name, "text" | "mathrm" | "mathbf" | "operatorname") {
            let word = in_braces(plain_argument(&mut rest)?)?;
            word.chars()
                .all(|c| c.is_ascii_alphabetic() || "+-".contains(c))
                .then(|| self.push(word))?;
        } else {
            self.push(latex_symbol(name)?);
        }
        Some(rest)
    }

    fn last(&self) -> Option<char> {
        self.symbols.last().map(|&(symbol, _)| symbol)
    }

    /// After a digit, a fraction makes a mixed number.
    fn push_fraction(&mut self, fraction: &str) {
        if self.last().is_some_and(|last| last.is_ascii_digit()) {
            self.push(" ");
        }
        self.push(fraction);
    }

    fn push(&mut self, text: &str) {
        self.symbols.extend(text.chars().map(|symbol| (symbol, self.offset)));
    }
}

/// Takes an argument that holds no command. Stopping at the next backslash keeps a text that is
/// full of unclosed braces from taking quadratic time.
fn plain_argument<'a>(text: &mut &'a str) -> Option<&'a str> {
    let before_command = text.split('\\').next()?;
    let (argument, after) = latex::argument(before_command)?;
    *text = &text[before_command.len() - after.len()..];
    Some(argument)
}

fn in_braces(argument: &str) -> Option<&str> {
    argument.strip_prefix('{')?.strip_suffix('}')
}

/// Takes a numerator or denominator: one digit, or a number or power in braces. Anything more would
/// lose its grouping when the fraction is written with a slash.
fn fraction_part(text: &mut &str) -> Option<String> {
    let argument = plain_argument(text)?;
    let digit = argument.starts_with(|c: char| c.is_ascii_digit()).then_some(argument);
    let part = digit.or(in_braces(argument))?.replace(' ', "");
    let unsigned = part.strip_prefix('-').unwrap_or(&part);
    unsigned.chars().all(|c| c.is_ascii_digit() || "^{}".contains(c)).then_some(part)
}
