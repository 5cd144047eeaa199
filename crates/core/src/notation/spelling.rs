//! Many spellings, one alphabet: Unicode and LaTeX become the few symbols that the reader knows.
//!
//! This is deliberately not NFKC, which would turn ↑² into ↑2 and 1¼ into 11/4.

/// A character, and the offset in the typed text of what it came from.
pub(super) type Symbol = (char, usize);

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

const FRACTIONS: [(char, &str); 9] = [
    ('½', "1/2"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
];

fn plain(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '−' | '‐' | '‑' | '‒' | '–' | '—' | '﹣' => "-",
        '∗' | '⁎' | '✱' | '＊' | '★' | '⋆' | '﹡' => "*",
        '∣' | '│' | '¦' => "|",
        '‖' | '∥' => "||",
        '⇑' => "↑↑",
        '⇓' => "↓↓",
        '⤊' => "↑↑↑",
        '⤋' => "↓↓↓",
        'ˆ' => "^",
        '⋅' | '∙' | '•' => "·",
        '⁄' | '∕' => "/",
        '“' | '”' | '„' | '‘' | '’' | '\'' => "\"",
        '⟨' => "<",
        '⟩' => ">",
        'Ø' | 'ø' | '⌀' => "∅",
        '…' => "...",
        '\r' | '\u{2028}' | '\u{2029}' => "\n",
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

fn latex(command: &str) -> Option<&'static str> {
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

pub(super) fn normalise(text: &str) -> Vec<Symbol> {
    let mut speller = Speller { typed: text.chars().collect(), next: 0, symbols: Vec::new() };
    while speller.next < speller.typed.len() {
        speller.step();
    }
    // The reader looks past each gap many times, so a gap is one symbol: a line end if it holds any.
    speller.symbols.dedup_by(|(next, _), (kept, _)| {
        let is_gap = next.is_whitespace() && kept.is_whitespace();
        if is_gap && *next == '\n' {
            *kept = '\n';
        }
        is_gap
    });
    speller.symbols
}

struct Speller {
    typed: Vec<char>,
    next: usize,
    symbols: Vec<Symbol>,
}

impl Speller {
    fn step(&mut self) {
        let (at, typed) = (self.next, self.typed[self.next]);
        if typed == '\\' && self.command().is_some() {
            return;
        }
        self.next = at;
        if typed == '{' && self.braced_symbol().is_some() {
            return;
        }
        self.next = at;
        if let Some(digits) = self.script(SUPERSCRIPTS) {
            // Above a fraction bar they are a numerator; anywhere else, a power.
            match self.typed.get(self.next) {
                Some('⁄') => self.push_fraction(&digits, at),
                _ => self.push(&format!("^{{{digits}}}"), at),
            }
        } else if let Some(digits) = self.script(SUBSCRIPTS) {
            let lead = if self.last() == Some('/') { "" } else { "_" };
            self.push(&format!("{lead}{digits}"), at);
        } else {
            self.next += 1;
            self.single(typed, at);
        }
    }

    fn single(&mut self, typed: char, at: usize) {
        if let Some((_, fraction)) = FRACTIONS.iter().find(|(glyph, _)| *glyph == typed) {
            self.push_fraction(fraction, at);
        } else if let Some(text) = plain(typed) {
            self.push(text, at);
        } else {
            let symbol = match typed {
                '！'..='～' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
                _ if typed.is_whitespace() && typed != '\n' => ' ',
                _ => typed,
            };
            self.symbols.push((symbol, at));
        }
    }

    /// In LaTeX, `{\ast}` is just a star and `{+}_2` is Tiny(2). No game is written so.
    fn braced_symbol(&mut self) -> Option<()> {
        let at = self.next;
        self.next += 1;
        let rest: String = self.typed[self.next..].iter().take(12).collect();
        let (inner, _) = rest.split_once('}')?;
        let symbol = match inner {
            "+" => "⧾",
            "-" => "⧿",
            _ => latex(inner.strip_prefix('\\')?)
                .filter(|symbol| symbol.starts_with(['*', '↑', '↓']))?,
        };
        self.next += inner.len() + 1;
        self.push(symbol, at);
        Some(())
    }

    /// `None` leaves an unknown command in place, for the reader to point at.
    fn command(&mut self) -> Option<()> {
        let at = self.next;
        self.next += 1;
        let mut name = self.take_while(|c| c.is_ascii_alphabetic());
        if name.is_empty() {
            name.push(*self.typed.get(self.next)?);
            self.next += 1;
        } else {
            self.take_while(|c| c == ' ');
        }
        if matches!(name.as_str(), "frac" | "tfrac" | "dfrac" | "nicefrac") {
            let (numerator, denominator) = (self.argument()?, self.argument()?);
            let (sign, numerator) = numerator.split_at(usize::from(numerator.starts_with('-')));
            self.push(sign, at);
            self.push_fraction(&format!("{numerator}/{denominator}"), at);
        } else if matches!(name.as_str(), "text" | "mathrm" | "mathbf" | "operatorname") {
            let word = self.group().filter(|word| {
                word.chars().all(|c| c.is_ascii_alphabetic() || c == '+' || c == '-')
            })?;
            self.push(&word, at);
        } else {
            self.push(latex(&name)?, at);
        }
        Some(())
    }

    /// A fraction's part: one digit, or a number or power in braces. Anything more would lose its grouping.
    fn argument(&mut self) -> Option<String> {
        self.take_while(|c| c == ' ');
        if let Some(&digit) = self.typed.get(self.next).filter(|c| c.is_ascii_digit()) {
            self.next += 1;
            return Some(digit.into());
        }
        let text = self.group()?.replace(' ', "");
        let is_number =
            |digits: &str| digits.chars().all(|c| c.is_ascii_digit() || "^{}".contains(c));
        is_number(text.strip_prefix('-').unwrap_or(&text)).then_some(text)
    }

    /// The text between a brace and its partner, which may hold one more pair.
    fn group(&mut self) -> Option<String> {
        self.typed.get(self.next).filter(|&&c| c == '{')?;
        let (start, mut depth) = (self.next + 1, 0);
        loop {
            match self.typed.get(self.next)? {
                '{' => depth += 1,
                '}' => depth -= 1,
                '\\' => return None,
                _ => {}
            }
            self.next += 1;
            if depth == 0 {
                return Some(self.typed[start..self.next - 1].iter().collect());
            }
        }
    }

    fn script(&mut self, digits: &str) -> Option<String> {
        let value = |typed| {
            digits.chars().zip('0'..='9').find(|(glyph, _)| *glyph == typed).map(|(_, digit)| digit)
        };
        let run: String = self
            .take_while(|c| !c.is_ascii() && value(c).is_some())
            .chars()
            .filter_map(value)
            .collect();
        (!run.is_empty()).then_some(run)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let run: Vec<char> =
            self.typed[self.next..].iter().copied().take_while(|&c| wanted(c)).collect();
        self.next += run.len();
        run.into_iter().collect()
    }

    fn last(&self) -> Option<char> {
        self.symbols.last().map(|&(symbol, _)| symbol)
    }

    /// After a digit, a fraction makes a mixed number.
    fn push_fraction(&mut self, fraction: &str, at: usize) {
        if self.last().is_some_and(|last| last.is_ascii_digit()) {
            self.push(" ", at);
        }
        self.push(fraction, at);
    }

    fn push(&mut self, text: &str, at: usize) {
        self.symbols.extend(text.chars().map(|symbol| (symbol, at)));
    }
}
