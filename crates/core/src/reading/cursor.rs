//! A position in the text, with the basic steps that every reader is made of.

use std::ops::Range;

use super::spelling::{Symbol, normalise};
use crate::limits::{EXPANDED_BYTES, NESTING, TEXT_BYTES};
use crate::notation::Scope;
use crate::{Colour, Error};

/// Reads through a text. Unless a method says otherwise, it first skips spaces and line breaks.
pub struct Cursor {
    symbols: Vec<Symbol>,
    next: usize,
    /// Nothing from here on is seen.
    end: usize,
    pub(crate) scope: Scope,
    typed_length: usize,
    depth: usize,
    expanded_bytes: usize,
    notes: Vec<&'static str>,
}

impl Cursor {
    pub(crate) fn new(text: &str) -> Result<Self, Error> {
        if text.len() > TEXT_BYTES {
            return Err(Error::limit("The text is past the limit of 1 MB."));
        }
        Ok(Self::over(normalise(text), text.chars().count()))
    }

    /// A cursor that sees every character as it was typed.
    pub fn verbatim(text: &str) -> Self {
        Self::over(text.chars().zip(0..).collect(), text.chars().count())
    }

    /// A cursor over symbols that another has given.
    pub(crate) fn over_part(symbols: Vec<Symbol>) -> Self {
        let after_last = symbols.last().map_or(0, |&(_, offset)| offset + 1);
        Self::over(symbols, after_last)
    }

    fn over(symbols: Vec<Symbol>, typed_length: usize) -> Self {
        let (end, scope, notes) = (symbols.len(), Scope::default(), Vec::new());
        Self { symbols, next: 0, end, scope, typed_length, depth: 0, expanded_bytes: 0, notes }
    }

    /// Records how text was read that means something else in other tools or books.
    pub(crate) fn note(&mut self, sentence: &'static str) {
        if !self.notes.contains(&sentence) {
            self.notes.push(sentence);
        }
    }

    pub(crate) fn notes(&self) -> Option<String> {
        (!self.notes.is_empty()).then(|| self.notes.join(" "))
    }

    /// How many symbols have been taken.
    pub fn place(&self) -> usize {
        self.next
    }

    pub(crate) fn go_to(&mut self, place: usize) {
        self.next = place;
    }

    /// The place after the last symbol that can be read.
    pub(crate) fn end(&self) -> usize {
        self.end
    }

    /// Runs `read` as if the text stopped at the place `end`.
    pub(crate) fn up_to<T>(&mut self, end: usize, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.end, end);
        let found = read(self);
        self.end = outer;
        found
    }

    pub(crate) fn symbols(&self, places: Range<usize>) -> &[Symbol] {
        &self.symbols[places]
    }

    fn rest(&self) -> &[Symbol] {
        &self.symbols[self.next..self.end]
    }

    pub(crate) fn expanded_bytes(&self) -> usize {
        self.expanded_bytes
    }

    /// Takes the next `count` symbols, spaces included. There must be that many.
    pub fn skip(&mut self, count: usize) {
        self.next += count;
    }

    /// Counts the memory of something far larger than its text, such as 2^999999, against the
    /// limit.
    pub(crate) fn expand(&mut self, bytes: usize) -> Result<(), Error> {
        self.expanded_bytes = self.expanded_bytes.saturating_add(bytes);
        if self.expanded_bytes > EXPANDED_BYTES {
            let message = "With its powers, boards, rules and brackets written out, this is past the limit of 64 MB.";
            return Err(Error::limit(message).at(self.offset()));
        }
        Ok(())
    }

    /// The symbol `distance` places on, spaces included.
    pub fn ahead(&self, distance: usize) -> Option<char> {
        self.rest().get(distance).map(|&(symbol, _)| symbol)
    }

    /// How many spaces and line ends come next.
    pub(crate) fn gap(&self) -> usize {
        self.rest().iter().take_while(|(symbol, _)| symbol.is_whitespace()).count()
    }

    pub fn peek(&self) -> Option<char> {
        self.ahead(self.gap())
    }

    pub(crate) fn sees_digit(&self) -> bool {
        self.peek().is_some_and(|symbol| symbol.is_ascii_digit())
    }

    /// Where the next symbol was typed.
    pub fn offset(&self) -> usize {
        self.symbols.get(self.next + self.gap()).map_or(self.typed_length, |&(_, offset)| offset)
    }

    /// Takes the next symbol if it is one of `choices`.
    pub(crate) fn eat_any(&mut self, choices: &str) -> Option<char> {
        let symbol = self.peek().filter(|&symbol| choices.contains(symbol))?;
        self.next += self.gap() + 1;
        Some(symbol)
    }

    /// Takes `text`, in any letter case, if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        let gap = self.gap();
        let matches = |(index, wanted): (usize, char)| {
            self.ahead(gap + index).is_some_and(|c| c.eq_ignore_ascii_case(&wanted))
        };
        let found = text.chars().enumerate().all(matches);
        if found {
            self.next += gap + text.chars().count();
        }
        found
    }

    pub(crate) fn expect(&mut self, text: &str, purpose: &str) -> Result<(), Error> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("“{text}” {purpose}"))) }
    }

    /// A syntax error that says what would be understood here.
    pub(crate) fn expected(&self, wanted: &str) -> Error {
        let message = match self.peek() {
            Some(found) => format!("Expected {wanted}, but found “{found}”."),
            None if self.end < self.symbols.len() => {
                format!("Something is missing here. Expected {wanted}.")
            }
            None => format!("The text ends too soon. Expected {wanted}."),
        };
        Error::syntax(message).at(self.offset())
    }

    /// The run of symbols that pass the test.
    pub(crate) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let found = self.attempt(|cursor| {
            cursor.skip(cursor.gap());
            Some(cursor.take_adjacent(wanted)).filter(|run| !run.is_empty())
        });
        found.unwrap_or_default()
    }

    /// Takes the run of symbols that pass the test, without first passing over spaces.
    pub fn take_adjacent(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let rest = self.rest().iter().map(|&(symbol, _)| symbol);
        let run: String = rest.take_while(|&symbol| wanted(symbol)).collect();
        self.skip(run.chars().count());
        run
    }

    /// Takes the next symbol with its offset, even if it is a space. `None` at the `)` that ends a
    /// board.
    pub(crate) fn board_symbol(&mut self) -> Option<(char, usize)> {
        let symbol = *self.rest().first().filter(|(symbol, _)| *symbol != ')')?;
        self.next += 1;
        Some(symbol)
    }

    /// Runs `read`, and moves back if it returns `None`.
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.next;
        let found = read(self);
        if found.is_none() {
            self.next = start;
        }
        found
    }

    /// Runs `read` as a test, and moves back whatever it returns.
    pub(crate) fn sees(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let start = self.next;
        let found = read(self);
        self.next = start;
        found
    }

    /// Reads one level deeper, within the nesting limit.
    pub(crate) fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.depth += 1;
        self.check_nesting(self.depth)?;
        let found = read(self);
        self.depth -= 1;
        found
    }

    pub(crate) fn check_nesting(&self, depth: usize) -> Result<(), Error> {
        if depth > NESTING {
            let message =
                format!("Braces, bars and brackets are nested past the limit of {NESTING}.");
            return Err(Error::limit(message).at(self.offset()));
        }
        Ok(())
    }

    /// Reads a dimension, vertex number or coordinate. `what` names it in messages, as in "the
    /// number of rows".
    pub(crate) fn index(&mut self, what: &str) -> Result<u32, Error> {
        let at = self.offset();
        let negative =
            || Error::invalid(format!("Expected {what}, which cannot be negative.")).at(at);
        if self.sees(|cursor| cursor.eat("-") && cursor.sees_digit()) {
            return Err(negative());
        }
        let index = match self.leading_variable() {
            Some(..0) => return Err(negative()),
            Some(value) => u32::try_from(value).ok(),
            None if self.sees_expression() => u32::try_from(self.whole()?).ok(),
            None if self.sees_digit() => {
                self.take_while(|symbol| symbol.is_ascii_digit()).parse().ok()
            }
            None => return Err(self.expected(what)),
        };
        index.ok_or_else(|| Error::limit(format!("The limit for {what} is {}.", u32::MAX)).at(at))
    }

    /// Reads the rows and columns in `4x5`, if a board is given in that way.
    pub(crate) fn size(&mut self) -> Result<Option<(usize, usize)>, Error> {
        let read = |text: &mut Self| {
            let rows = text.index("the number of rows")?;
            if text.eat_any("xX×,*").is_none() && !text.eat("by") {
                return Err(text.expected("“x” between rows and columns, as in 4x5"));
            }
            let columns = text.index("the number of columns")?;
            text.eat("\"");
            Ok((rows as usize, columns as usize))
        };
        self.eat("\"");
        if self.sees_digit()
            || self.peek() == Some('-')
            || self.peek() == Some('(') && self.sees_expression()
        {
            return read(self).map(Some);
        }
        // A variable's name could also be the start of a row.
        Ok(self.attempt(|text| read(text).ok().filter(|_| text.peek() == Some(')'))))
    }

    /// A colour's letter or name.
    pub(crate) fn colour(&mut self) -> Result<Colour, Error> {
        let at = self.offset();
        let word = self.take_while(char::is_alphabetic).to_lowercase();
        let Some(initial) = word.chars().next() else {
            return Err(self.expected("a colour: L, R or E"));
        };
        let is_name = ["left", "right", "either", "blue", "red", "green"].contains(&word.as_str());
        Colour::from_letter(initial)
            .filter(|_| is_name || word.len() == 1)
            .ok_or_else(|| no_such_colour(&word.to_uppercase(), at))
    }

    /// A run of colour letters, which spaces, commas and quotes may break up.
    pub(crate) fn colours(&mut self) -> Result<Vec<Colour>, Error> {
        let mut colours = Vec::new();
        loop {
            let end = self.next;
            while self.eat_any(",\"").is_some() {}
            let at = self.offset();
            let Some(letter) = self.peek().filter(|symbol| !"();".contains(*symbol)) else {
                return Ok(colours);
            };
            if !colours.is_empty() && self.next + self.gap() > end {
                self.note("Spaces and commas between the colours are passed over, so this is one unbroken run. Join separate games with +.");
            }
            colours.push(
                Colour::from_letter(letter)
                    .ok_or_else(|| no_such_colour(&letter.to_string(), at))?,
            );
            self.next += self.gap() + 1;
        }
    }
}

fn no_such_colour(found: &str, at: usize) -> Error {
    let found: String = found.chars().take(20).collect();
    Error::invalid(format!(
        "“{found}” is not a colour. Use L or B for blue, R for red, and E or G for green."
    ))
    .at(at)
}
