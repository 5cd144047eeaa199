//! Reading a board: its ruleset's name, its brackets, and repeats such as `R^n` in its rows.

use std::sync::Arc;

use super::excerpt::Content;
use super::scope::is_in_word;
use crate::Error;
use crate::definitions::{BuiltIn, Template};
use crate::limits::BOARD_CELLS;
use crate::position::{Game, OPERATIONS, Position};
use crate::reading::{Cursor, Symbol};
use crate::rulesets::{Board, GridBoard, NAMES, Pictures};

/// Other names for boards, most of them CGSuite's.
const ALIASES: [(&str, &str); 9] = [
    ("topplingdominoes", "toppling"),
    ("toadsandfrogs", "toads"),
    ("dawsonschess", "dawson"),
    ("subtractiongame", "subtraction"),
    ("takeandbreak", "octal"),
    ("elephantsandrhinos", "elephants"),
    ("grundysgame", "grundy"),
    ("kōnane", "konane"),
    ("maundy", "maundycake"),
];

/// What CGSuite may put round a board's size or its cells.
const GRIDS: [&str; 4] = ["Grid(", "Grid.Empty(", "Grid.Parse(", "Strip("];

#[derive(Debug)]
pub(super) enum BoardName {
    BuiltIn(String),
    Defined(Arc<Pictures>),
}

/// The name of every built-in game. Some come twice.
pub fn game_names() -> Vec<&'static str> {
    [&NAMES.concat(), BuiltIn::NAMES].concat()
}

/// The name of every built-in board and operation.
pub(super) fn built_in_names() -> Vec<&'static str> {
    let mut names = [&game_names()[..], &OPERATIONS.map(|(_, name, _)| name)].concat();
    names.sort_unstable();
    names.dedup();
    names
}

impl Cursor {
    /// A ruleset's name as it was typed, and its usual name.
    pub(crate) fn ruleset_name(&mut self) -> (String, String) {
        // CGSuite's constructors come with a package, as in game.grid.Domineering.
        let path = self.take_while(|symbol| symbol.is_alphabetic() || "._".contains(symbol));
        let name = path.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
        let name = name.replace('_', "").to_lowercase();
        let usual = ALIASES.iter().find(|(alias, _)| *alias == name);
        (path, usual.map_or(name, |&(_, usual)| usual.into()))
    }

    #[inline(never)]
    pub(super) fn built_in_board(&mut self) -> Result<Template, Error> {
        let (at, word, (path, name)) = (self.offset(), self.word(), self.ruleset_name());
        if !NAMES.iter().chain([&BuiltIn::NAMES]).any(|names| names.contains(&&*name)) {
            return Err(self
                .unknown_name(if word.len() > path.len() { &word } else { &path }, &name)
                .at(at));
        }
        self.board(BoardName::BuiltIn(name), at)
    }

    /// Reads what follows a ruleset's name, which was at the offset `at`.
    pub(super) fn board(&mut self, name: BoardName, at: usize) -> Result<Template, Error> {
        let start = self.place();
        if !self.scope.variables.is_empty()
            && let Some(end) = self.end_of_brackets()
        {
            let text: String = self.symbols(start..end).iter().map(|&(symbol, _)| symbol).collect();
            if self.scope.variables.iter().any(|variable| text.contains(&**variable)) {
                self.go_to(end);
                return Ok(Template::Excerpt(self.excerpt(start, Content::Board(name, at)).into()));
            }
        }
        let bytes = self.expanded_bytes();
        let board = self.board_in_brackets(&name, at)?;
        Ok(Template::Fixed(board, self.place() - start + self.expanded_bytes() - bytes))
    }

    pub(super) fn board_in_brackets(
        &mut self,
        name: &BoardName,
        at: usize,
    ) -> Result<Position, Error> {
        let title = match name {
            BoardName::BuiltIn(name) => name,
            BoardName::Defined(pictures) => &pictures.name,
        };
        self.expect("(", &format!("after {title}"))?;
        let is_wrapped = GRIDS.iter().any(|grid| self.eat(grid));
        let board = self.inside_of_board(name).map_err(|error| error.at(at))?;
        if is_wrapped {
            self.expect(")", "to close the grid")?;
        }
        self.expect(")", &format!("to close {title}(…)"))?;
        Ok(board)
    }

    fn inside_of_board(&mut self, name: &BoardName) -> Result<Position, Error> {
        let board = match name {
            BoardName::Defined(pictures) => {
                Board::GridBoard(self.with_repeats(|text| GridBoard::read_defined(pictures, text))?)
            }
            BoardName::BuiltIn(name) => match BuiltIn::read(name, self)? {
                Some(position) => return Ok(position),
                None => Board::read(name, self)?,
            },
        };
        Ok(Game::Board(board).into())
    }

    /// The place after the `)` that closes a `(` which comes next.
    fn end_of_brackets(&mut self) -> Option<usize> {
        let start = self.place() + self.gap() + 1;
        (self.peek() == Some('(')).then(|| self.closer_from(start))?.map(|closer| closer + 1)
    }

    /// The first `)` from `start` on that has no `(` there.
    fn closer_from(&self, start: usize) -> Option<usize> {
        let mut depth = 0;
        let closes = |&(symbol, _): &Symbol| {
            depth += i32::from(symbol == '(') - i32::from(symbol == ')');
            depth < 0
        };
        self.symbols(start..self.end()).iter().position(closes).map(|index| start + index)
    }

    /// Reads the rows of a board with `read`, once their repeats are written out.
    pub(crate) fn with_repeats<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let end = self.closer_from(self.place()).unwrap_or(self.end());
        let has_power = self.symbols(self.place()..end).iter().any(|&(symbol, _)| symbol == '^');
        if !has_power || self.sees(|text| matches!(text.size(), Ok(Some(_)))) {
            return read(self);
        }
        let mut rows = Self::over_part(self.up_to(end, Self::written_out)?);
        let board = read(&mut rows)?;
        self.expand(rows.expanded_bytes() + rows.end())?;
        rows.peek().map_or(Ok(board), |_| Err(rows.expected("the end of the board")))
    }

    /// The rest of the text, with each `R^n` and `(LR)^n` replaced by its copies. Spaces are dropped,
    /// since they are often needed to end an exponent.
    fn written_out(&mut self) -> Result<Vec<Symbol>, Error> {
        // Where each open bracket is in the result, and where the last symbol or bracket began.
        let (mut symbols, mut open, mut last) = (Vec::<Symbol>::new(), Vec::new(), None);
        while let Some(symbol) = self.ahead(0) {
            let typed = self.symbols(self.place()..self.end())[0];
            self.skip(1);
            match symbol {
                ' ' => continue,
                '^' => {
                    let nothing = || {
                        Error::syntax(
                            "A ^ in a board repeats what is before it, as in R^3 or (LR)^2.",
                        )
                        .at(typed.1)
                    };
                    let repeated = symbols.split_off(last.take().ok_or_else(nothing)?);
                    let repeated = match &repeated[..] {
                        [_, inner @ .., _] => inner,
                        one => one,
                    };
                    let copies = self.repeats()?.saturating_mul(repeated.len());
                    if symbols.len().saturating_add(copies) > 2 * BOARD_CELLS {
                        return Err(Error::limit("With its repeats written out, this board is past the limit of 10,000 cells.").at(typed.1));
                    }
                    self.expand(copies)?;
                    symbols.extend(repeated.iter().cycle().take(copies));
                    continue;
                }
                '(' => {
                    open.push(symbols.len());
                    last = None;
                }
                ')' => last = open.pop(),
                _ => {
                    last = (is_in_word(symbol) || !"|/,;\n\"".contains(symbol))
                        .then_some(symbols.len())
                }
            }
            symbols.push(typed);
        }
        Ok(symbols)
    }

    fn repeats(&mut self) -> Result<usize, Error> {
        let at = self.offset();
        let count = match self.peek() {
            Some('(' | '{') => self.signed_whole()?,
            _ if self.sees_digit() => self.digits()?.try_into().unwrap_or(i128::MAX),
            _ => self
                .leading_variable()
                .ok_or_else(|| self.expected("how many times to repeat, as in R^3"))?,
        };
        match count {
            ..0 => {
                Err(Error::invalid(format!("Part of a board cannot be repeated {count} times."))
                    .at(at))
            }
            _ => Ok(count.try_into().unwrap_or(usize::MAX)),
        }
    }

    fn unknown_name(&self, typed: &str, name: &str) -> Error {
        let typed: String = typed.chars().take(40).collect();
        let own = self
            .scope
            .names
            .keys()
            .map(String::as_str)
            .chain(self.scope.variables.iter().map(|name| &**name));
        if let Some(own) = own.filter(|own| own.eq_ignore_ascii_case(&typed)).min() {
            return Error::syntax(format!(
                "There is no game called “{typed}”. Did you mean {own}? Capitals matter in your own names."
            ));
        }
        let known = built_in_names();
        let distance = |known: &str| {
            if name.len() > 2 && known.starts_with(name) {
                0
            } else {
                strsim::damerau_levenshtein(known, name)
            }
        };
        let near = known.iter().filter(|known| {
            (2..=40).contains(&name.len()) && distance(known) <= known.len().div_ceil(3)
        });
        Error::syntax(match near.min_by_key(|known| distance(known)) {
            Some(near) => format!("There is no game called “{typed}”. Did you mean {near}(…)?"),
            None if name == "rules" => "Give the rules a name, as in Mine = rules(each turned: xo > .x), and then write a board, as in Mine(xo|ox).".into(),
            None if name.len() <= 2 || !self.scope.names.is_empty() => {
                format!("There is no game called “{typed}”. Define it first, as in {typed} = {{1|0}}.")
            }
            None => format!("There is no game called “{typed}”. The built-in names are {}.", known.join(", ")),
        })
    }
}
