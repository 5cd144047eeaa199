//! Picture rules as they are written: `WHO HOW: BEFORE > AFTER`. The page's rule editor shares this.

use std::fmt;
use std::ops::Range;

use super::Cursor;
use crate::{Error, Player};

pub const MOST_RULES: usize = 50;
pub const MOST_CELLS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureRule {
    pub who: Who,
    pub how: How,
    pub before: Picture,
    /// It has the same shape, and holds only symbols and `Any`, which leaves a cell unchanged.
    pub after: Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Left,
    Right,
    Both,
    /// Left as it is drawn, and Right with `x` and `o` exchanged.
    Each,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    AsDrawn,
    Mirrored,
    Turned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub rows: Vec<Vec<Wanted>>,
    /// In a picture of one row, the columns that are repeated 0 or more times.
    pub repeat: Option<Range<usize>>,
}

/// A cell of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Any,
    Symbol(u8),
    OneOf(Vec<u8>),
    /// Anything else, even off the board.
    NoneOf(Vec<u8>),
}

const WHO: [(Who, &str); 6] = [
    (Who::Left, "left"),
    (Who::Right, "right"),
    (Who::Both, "both"),
    (Who::Each, "each"),
    (Who::Left, "blue"),
    (Who::Right, "red"),
];
const HOW: [(How, &str); 3] =
    [(How::Mirrored, "mirrored"), (How::Turned, "turned"), (How::AsDrawn, "")];

impl Who {
    pub fn includes(self, player: Player) -> bool {
        self != player.pick(Self::Right, Self::Left)
    }
}

impl Wanted {
    pub fn symbols(&self) -> &[u8] {
        match self {
            Self::Any => &[],
            Self::Symbol(symbol) => std::slice::from_ref(symbol),
            Self::OneOf(symbols) | Self::NoneOf(symbols) => symbols,
        }
    }
}

impl Picture {
    /// Its rows, with so many copies of the part that repeats.
    pub fn written_out(&self, repeats: usize) -> Vec<Vec<Wanted>> {
        let Some(Range { start, end }) = self.repeat else { return self.rows.clone() };
        let row = &self.rows[0];
        let copies = std::iter::repeat_n(&row[start..end], repeats).flatten();
        vec![row[..start].iter().chain(copies).chain(&row[end..]).cloned().collect()]
    }

    fn shape(&self) -> (usize, usize, Option<usize>) {
        (self.rows.len(), self.rows[0].len(), self.repeat.as_ref().map(Range::len))
    }
}

impl PictureRule {
    pub fn symbols(&self) -> impl Iterator<Item = u8> {
        let cells = self.before.rows.iter().chain(&self.after.rows).flatten();
        cells.flat_map(Wanted::symbols).copied()
    }

    fn check_shapes(&self) -> Result<(), Error> {
        let (before, after) = (self.before.shape(), self.after.shape());
        if before.2.is_some() != after.2.is_some() {
            return Err(Error::invalid(
                "Only one of this rule's pictures has a part that repeats. Give the other one too.",
            ));
        }
        if before.2 != after.2 {
            return Err(Error::invalid(
                "The parts that repeat must be as long before the move as after it.",
            ));
        }
        if before != after {
            return Err(Error::invalid(format!(
                "A rule's pictures must have the same shape, but here one is {} by {} and the other is {} by {}.",
                before.0, before.1, after.0, after.1
            )));
        }
        Ok(())
    }

    /// Refuses a rule that leaves the board as it was.
    pub fn check_changes(&self) -> Result<(), Error> {
        let (before, after) = (self.before.written_out(0), self.after.written_out(0));
        let changes = |(old, new): (&Wanted, &Wanted)| match (old, new) {
            (_, Wanted::Any) => false,
            (Wanted::Any | Wanted::NoneOf(_), _) => true,
            _ => old.symbols().iter().any(|symbol| [*symbol] != new.symbols()),
        };
        if !before.iter().flatten().zip(after.iter().flatten()).any(changes) {
            let when = if self.before.repeat.is_some() { "With no repeats, this" } else { "This" };
            return Err(Error::invalid(format!(
                "{when} rule changes nothing, so the game would never end."
            )));
        }
        Ok(())
    }
}

/// Reads what goes in the brackets of `rules(…)`.
pub fn read_rules(text: &str) -> Result<Vec<PictureRule>, Error> {
    read(text, PictureRule::check_changes)
}

/// Like `read_rules`, but it allows a rule that changes nothing, as one does while it is being painted.
pub fn read_drafts(text: &str) -> Result<Vec<PictureRule>, Error> {
    read(text, |_| Ok(()))
}

type Check = fn(&PictureRule) -> Result<(), Error>;

fn read(text: &str, check: Check) -> Result<Vec<PictureRule>, Error> {
    let mut cursor = Cursor::new(text)?;
    let rules = cursor.picture_rules(check)?;
    cursor.peek().map_or(Ok(rules), |_| Err(cursor.expected("another rule")))
}

pub fn write_rules(rules: &[PictureRule], separator: &str) -> String {
    rules.iter().map(PictureRule::to_string).collect::<Vec<_>>().join(separator)
}

impl Cursor {
    pub(crate) fn picture_rules(&mut self, check: Check) -> Result<Vec<PictureRule>, Error> {
        let mut rules = Vec::new();
        while rules.is_empty() || self.peek().is_some_and(|next| next != ')') {
            let at = self.offset();
            if rules.len() == MOST_RULES {
                return Err(
                    Error::limit(format!("The limit for one game is {MOST_RULES} rules.")).at(at)
                );
            }
            let rule = self.picture_rule().and_then(|rule| check(&rule).map(|()| rule));
            rules.push(rule.map_err(|error| error.at(at))?);
            self.eat_any(";,");
        }
        Ok(rules)
    }

    fn picture_rule(&mut self) -> Result<PictureRule, Error> {
        let Some(&(who, _)) = WHO.iter().find(|(_, word)| self.eat(word)) else {
            return Err(self.expected("who may move: left (or blue), right (or red), both or each"));
        };
        let how = HOW.iter().find(|(_, word)| self.eat(word)).map_or(How::AsDrawn, |&(how, _)| how);
        self.expect(":", "before the pictures, as in each turned: xo > .x")?;
        let before = self.picture(true)?;
        if !["->", "=>", "→"].iter().any(|arrow| self.eat(arrow)) {
            self.expect(">", "between the pictures before and after the move")?;
        }
        let at = self.offset();
        let rule = PictureRule { who, how, before, after: self.picture(false)? };
        rule.check_shapes().map(|()| rule).map_err(|error| error.at(at))
    }

    fn picture(&mut self, is_before: bool) -> Result<Picture, Error> {
        let (mut rows, mut repeat, mut cells) = (vec![Vec::new()], None, 0);
        loop {
            let (at, row) = (self.offset(), rows.last_mut().expect("there is a row"));
            if self.ahead(0) == Some('\n')
                && !row.is_empty()
                && !matches!(self.peek(), Some('|' | '/'))
            {
                break;
            } else if self.eat_any("|/").is_some() {
                rows.push(Vec::new());
                cells += 1;
            } else if self.eat("(") {
                let start = row.len();
                while let Some(cell) = self.wanted(is_before)? {
                    row.push(cell);
                }
                self.expect(")", "to close the part that repeats, as in (o.)*")?;
                self.expect("*", "after the part that repeats, as in (o.)*")?;
                if start == row.len() || repeat.replace(start..row.len()).is_some() {
                    return Err(Error::invalid(
                        "A picture can have one part that repeats, of one cell or more.",
                    )
                    .at(at));
                }
            } else if let Some(cell) = self.wanted(is_before)? {
                row.push(cell);
            } else {
                break;
            }
            if rows.iter().map(Vec::len).sum::<usize>().max(cells) > MOST_CELLS {
                return Err(Error::limit(format!(
                    "The limit for one picture is {MOST_CELLS} cells."
                ))
                .at(at));
            }
        }
        if rows.last().is_some_and(Vec::is_empty) {
            return Err(self.expected("a cell of the picture: . # ? or a piece's letter"));
        }
        if let Some(index) = rows.iter().position(|row| row.len() != rows[0].len()) {
            let (length, first) = (rows[index].len(), rows[0].len());
            return Err(Error::invalid(format!(
                "Row {} of this picture has length {length}, but row 1 has length {first}.",
                index + 1
            )));
        }
        if repeat.is_some() && rows.len() > 1 {
            return Err(Error::invalid("Only a picture of one row can have a part that repeats."));
        }
        Ok(Picture { rows, repeat })
    }

    fn wanted(&mut self, is_before: bool) -> Result<Option<Wanted>, Error> {
        let is_symbol = |symbol: char| symbol.is_ascii_alphabetic() || ".#".contains(symbol);
        let at = self.offset();
        if self.eat("?") {
            return Ok(Some(Wanted::Any));
        }
        if self.eat("0") {
            return Err(Error::syntax("Right's piece is the letter o, not a zero.").at(at));
        }
        if self.eat("[") {
            if !is_before {
                return Err(Error::invalid("The picture after a move cannot offer a choice. Write one symbol, or ? to leave the cell unchanged.").at(at));
            }
            let (is_negated, mut symbols) =
                (self.eat("^"), self.take_while(is_symbol).into_bytes());
            if symbols.is_empty() {
                return Err(self.expected("the symbols to choose from, as in [xo]"));
            }
            let mut seen = [false; 128];
            symbols.retain(|&symbol| !std::mem::replace(&mut seen[usize::from(symbol)], true));
            self.expect("]", "to close the choice")?;
            return Ok(Some(if is_negated {
                Wanted::NoneOf(symbols)
            } else {
                Wanted::OneOf(symbols)
            }));
        }
        let symbol = self.peek().filter(|&symbol| is_symbol(symbol));
        self.skip(symbol.map_or(0, |_| self.gap() + 1));
        Ok(symbol.map(|symbol| Wanted::Symbol(symbol as u8)))
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = String::from_utf8_lossy(self.symbols());
        match self {
            Self::Any => f.write_str("?"),
            Self::Symbol(_) => f.write_str(&symbols),
            Self::OneOf(_) => write!(f, "[{symbols}]"),
            Self::NoneOf(_) => write!(f, "[^{symbols}]"),
        }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |cells: &[Wanted]| cells.iter().map(Wanted::to_string).collect::<String>();
        match (&self.repeat, &self.rows[0]) {
            (&Some(Range { start, end }), row) => {
                write!(
                    f,
                    "{}({})*{}",
                    text(&row[..start]),
                    text(&row[start..end]),
                    text(&row[end..])
                )
            }
            _ => f.write_str(&self.rows.iter().map(|row| text(row)).collect::<Vec<_>>().join("|")),
        }
    }
}

impl fmt::Display for PictureRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = WHO.iter().find(|(who, _)| *who == self.who).map_or("", |(_, word)| word);
        let how = HOW.iter().find(|(how, _)| *how == self.how).map_or("", |(_, word)| word);
        write!(f, "{}: {} > {}", format!("{who} {how}").trim_end(), self.before, self.after)
    }
}
