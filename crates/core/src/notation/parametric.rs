//! A text whose last line may use parameters, read once for all their values.

use std::ops::Range;
use std::sync::Arc;

use super::Reading;
use super::scope::is_in_word;
use crate::definitions::{Library, Template};
use crate::reading::Cursor;
use crate::rulesets::{Board, HeapRule};
use crate::{Error, Game};

/// The signs that make a text's last line a comparison.
const RELATIONS: [&str; 10] = [">=", "<=", "==", "!=", ">", "<", "=", "≥", "≤", "≠"];

/// Such as `S(n) = {S(n-1)|}; S(n)`, with the parameter `n`.
pub struct Parametric {
    library: Arc<Library>,
    position: Template,
    comparison: Option<(&'static str, usize, Template)>,
    note: Option<String>,
    text: Vec<char>,
    /// Where the position is in the text.
    last_line: Range<usize>,
}

/// Why a period in a family of positions must go on for ever.
#[derive(Clone, Debug, PartialEq)]
pub enum Recurrence {
    /// Each position is made in the same way from a few before it.
    Finite {
        /// How far back it looks.
        reach: u64,
        /// The first position of which that is true.
        from: u64,
    },
    /// The positions are single heaps, whose table of Grundy values may prove a period.
    Heaps(HeapRule),
}

impl Parametric {
    /// Only the last line can use the parameters.
    pub fn read(text: &str, parameters: &[&str]) -> Result<Self, Error> {
        Self::read_from(Cursor::for_position(text)?, text, parameters)
    }

    /// Like `read`, but the last line is never a definition, even if it is `kayles(n) = *n`.
    pub fn read_claim(text: &str, parameters: &[&str]) -> Result<Self, Error> {
        let mut cursor = Cursor::for_position(text)?;
        cursor.scope.ends_in_claim = true;
        Self::read_from(cursor, text, parameters)
    }

    fn read_from(mut cursor: Cursor, text: &str, parameters: &[&str]) -> Result<Self, Error> {
        let library =
            cursor.definitions().map_err(|error| in_definition(error, text, parameters))?;
        let (library, start) = (Arc::new(library), cursor.offset());
        if cursor.peek().is_none() {
            let message = match library.example() {
                Some(example) => {
                    format!(
                        "After the definitions, add a line with the position, such as {example}."
                    )
                }
                None => "There is no position yet. Try toppling(LRL) + 1/2.".to_owned(),
            };
            return Err(Error::syntax(message).at(if text.trim().is_empty() { 0 } else { start }));
        }
        cursor.scope.variables = parameters.iter().map(|&name| name.into()).collect();
        let (position, end) = (cursor.whole_position()?, cursor.offset());
        let sign = RELATIONS.into_iter().find(|sign| cursor.eat(sign));
        let comparison = sign.map(|sign| Ok::<_, Error>((sign, end, cursor.whole_position()?)));
        let comparison = comparison.transpose()?;
        cursor.eat_any(".;");
        cursor.finish()?;
        let (note, text) = (cursor.notes(), text.chars().collect());
        Ok(Self { library, position, comparison, note, text, last_line: start..end })
    }

    /// What the text says when its parameters have these values.
    pub fn at(&self, values: &[i64]) -> Result<Reading, Error> {
        let evaluate = |template| self.library.evaluate(template, values, self.text.len());
        let position = evaluate(&self.position)?;
        let other = |(sign, at, other): &(_, _, _)| {
            Ok::<_, Error>((*sign, *at, self.library.evaluate(other, values, self.text.len())?))
        };
        Ok(Reading {
            position,
            comparison: self.comparison.as_ref().map(other).transpose()?,
            note: self.note.clone(),
            names: self.library.names().map(str::to_owned).collect(),
        })
    }

    /// The sign that makes it a comparison, and its offset.
    pub fn sign(&self) -> Option<(&'static str, usize)> {
        self.comparison.as_ref().map(|&(sign, at, _)| (sign, at))
    }

    /// How any doubtful part of it was read.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Whether it has a definition with this name.
    pub fn defines(&self, name: &str) -> bool {
        self.library.names().any(|known| known == name)
    }

    /// The text before the position.
    pub fn definitions(&self) -> String {
        self.text[..self.last_line.start].iter().collect()
    }

    /// The position's own text.
    pub fn last_line(&self) -> String {
        self.text[self.last_line.clone()].iter().collect::<String>().trim().to_owned()
    }

    /// What ties the positions together as `parameter` grows, while the others keep their `values`.
    pub fn recurrence(&self, parameter: &str, values: &[i64]) -> Option<Recurrence> {
        // The parameter must be the last argument as it stands, or S(min(n, 99)) would pass for S(n).
        let line = self.last_line();
        let before = line.strip_suffix(')')?.trim_end().strip_suffix(parameter)?.trim_end();
        let name = before.split('(').next()?.trim();
        let is_used_again =
            before.split(|symbol| !is_in_word(symbol)).any(|word| word == parameter);
        if !before.ends_with(['(', ',']) || is_used_again || !name.chars().all(is_in_word) {
            return None;
        }
        let position = self.at(values).ok()?.position;
        let [term] = position.terms() else { return None };
        let is_built_in = !self.defines(name);
        match term.game() {
            Game::Board(Board::Heaps(heaps)) if is_built_in && heaps.sizes().len() == 1 => {
                Some(Recurrence::Heaps(heaps.rule().clone()))
            }
            Game::Call(call) if is_built_in || call.built_in().is_none() => {
                let (reach, from) = call.reach()?;
                Some(Recurrence::Finite { reach, from })
            }
            _ => None,
        }
    }
}

/// Explains an error at a parameter's name, which is not known inside a definition.
fn in_definition(error: Error, text: &str, parameters: &[&str]) -> Error {
    let Some(at) = error.offset() else { return error };
    let word: String = text.chars().skip(at).take_while(|&symbol| is_in_word(symbol)).collect();
    if !parameters.contains(&&*word) {
        return error;
    }
    Error::syntax(format!(
        "Only the last line can use {word}. To use it in a definition, make it a parameter, as in F({word}) = …"
    ))
    .at(at)
}
