//! A board or a name that uses variables. It is kept as text, and read again for each set of their
//! values, so that no ruleset's reader needs to know about definitions.

use std::sync::Arc;

use super::boards::BoardName;
use super::brackets::Brackets;
use crate::Error;
use crate::position::{Game, Position};
use crate::reading::{Cursor, Symbol};

#[derive(Debug)]
pub(crate) struct Excerpt {
    symbols: Vec<Symbol>,
    variables: Vec<Arc<str>>,
    content: Content,
}

#[derive(Debug)]
pub(super) enum Content {
    /// A board's brackets and what is in them, with the offset of its name.
    Board(BoardName, usize),
    /// A number, ups and a star.
    Name { is_negative: bool },
}

impl Cursor {
    /// The text from `start` to here.
    pub(super) fn excerpt(&self, start: usize, content: Content) -> Excerpt {
        let symbols = self.symbols(start..self.place()).to_vec();
        Excerpt { symbols, variables: self.scope.variables.clone(), content }
    }
}

impl Excerpt {
    /// The position, and roughly its bytes.
    pub fn read(&self, values: &[i128]) -> Result<(Position, usize), Error> {
        let mut text = Cursor::over_part(self.symbols.clone());
        text.scope.brackets = Brackets::of(&self.symbols);
        (text.scope.variables, text.scope.values) = (self.variables.clone(), Some(values.to_vec()));
        let position = match &self.content {
            Content::Board(name, at) => text.board_in_brackets(name, *at)?,
            Content::Name { is_negative } => Game::Name(text.head(*is_negative)?).into(),
        };
        if text.peek().is_some() {
            return Err(Error::invalid("Expected a whole number, 0 or more.").at(text.offset()));
        }
        Ok((position, 32 * self.symbols.len() + text.expanded_bytes()))
    }
}
