//! Printing positions, as plain text that reads back or as mathematics to typeset.

use std::fmt;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::prelude::Prelude;
use crate::Player::{self, Left, Right};
use crate::dyadic::Dyadic;
use crate::position::{Braces, Callee, Game, Name, Operation, Position, Tail, Term};
use crate::rulesets::Board;

/// Longer runs of bars are hard to count, so braces take over.
const MOST_BARS: usize = 4;

/// A piece of typeset mathematics.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Typeset {
    /// Symbols on the line.
    Text(String),
    /// A numerator over a denominator.
    Fraction(String, String),
    /// Raised text.
    Superscript(String),
    /// Lowered mathematics.
    Subscript(Vec<Typeset>),
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Text that reads back as the same tree.
    Plain,
    Typeset,
}

impl Position {
    /// The position as a textbook would set it, with ↑, ∗, ± and fractions.
    pub fn typeset(&self) -> Vec<Typeset> {
        Printer::print(Style::Typeset, Prelude::of(self), self)
    }

    pub(crate) fn without_definitions(&self) -> String {
        Printer::plain(Prelude::default(), self)
    }

    /// The position as LaTeX mathematics.
    pub fn to_latex(&self) -> String {
        super::latex::latex(&self.typeset())
    }

    /// The number, if the position is written as one.
    pub(super) fn as_number(&self) -> Option<&Dyadic> {
        let Game::Name(name) = lone_game(self)? else { return None };
        is_plain_number(name).then(|| &name.nus().number)
    }
}

/// The definitions that it uses come first. With `{:#}`, each has a line of its own.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prelude, separator) = (Prelude::of(self), if f.alternate() { "\n" } else { "; " });
        prelude.statements.iter().try_for_each(|statement| write!(f, "{statement}{separator}"))?;
        f.write_str(&Printer::plain(prelude, self))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::from(Game::Name(self.clone())).fmt(f)
    }
}

struct Printer {
    style: Style,
    prelude: Prelude,
    pieces: Vec<Typeset>,
}

impl Printer {
    fn print(style: Style, prelude: Prelude, position: &Position) -> Vec<Typeset> {
        let mut printer = Self { style, prelude, pieces: Vec::new() };
        printer.position(position);
        printer.pieces
    }

    fn plain(prelude: Prelude, position: &Position) -> String {
        match Self::print(Style::Plain, prelude, position).pop() {
            Some(Typeset::Text(text)) => text,
            _ => String::new(),
        }
    }

    fn text(&mut self, more: &str) {
        match self.pieces.last_mut() {
            Some(Typeset::Text(text)) => text.push_str(more),
            _ => self.pieces.push(Typeset::Text(more.to_owned())),
        }
    }

    fn symbol(&mut self, plain: &str, typeset: &str) {
        self.text(if self.style == Style::Typeset { typeset } else { plain });
    }

    fn position(&mut self, position: &Position) {
        if position.terms().is_empty() {
            self.text("0");
        }
        for (index, term) in position.terms().iter().enumerate() {
            // Mathematics has no use for −(0) or −(−1), so a leading name is set as its negative.
            if (self.style, index, term.copies) == (Style::Typeset, 0, 1)
                && matches!(term.written, Game::Name(_))
            {
                self.game(&term.game());
                continue;
            }
            match (index, term.is_negated) {
                (0, false) => {}
                (0, true) => self.symbol("-", "−"),
                (_, false) => self.text(" + "),
                (_, true) => self.symbol(" - ", " − "),
            }
            if term.copies != 1 {
                self.text(&format!("{}·", term.copies));
            }
            // A leading minus needs brackets, or it would negate only the name's number: -1^ is −1
            // + ↑.
            let is_bracketed = matches!(&term.written, Game::Name(name) if !name.nus().number.is_zero() || is_plain_number(name))
                && index == 0
                && term.is_negated
                && term.copies == 1;
            // A sign or a count before an ordinal sum would belong to its first game.
            let has_prefix = term.copies != 1 || (index == 0 && term.is_negated);
            let is_bracketed = is_bracketed || (has_prefix && is_ordinal_sum(&term.written));
            self.bracketed(is_bracketed, |printer| printer.game(&term.written));
        }
    }

    fn bracketed(&mut self, is_needed: bool, write: impl FnOnce(&mut Self)) {
        self.text(if is_needed { "(" } else { "" });
        write(self);
        self.text(if is_needed { ")" } else { "" });
    }

    fn game(&mut self, game: &Game) {
        match game {
            Game::Board(board) => self.board(board),
            Game::Call(call) => self.call(&call.callee),
            Game::Name(name) => self.name(name),
            Game::Braces(braces) => {
                self.text("{");
                self.sides(braces);
                self.text("}");
            }
        }
    }

    #[inline(never)]
    fn board(&mut self, board: &Board) {
        let renamed = match board {
            Board::GridBoard(grid) => grid.definition().and_then(|pictures| {
                Some(format!("{}({grid})", self.prelude.picture_name(pictures)?))
            }),
            _ => None,
        };
        self.text(&renamed.unwrap_or_else(|| board.to_string()));
    }

    fn call(&mut self, callee: &Callee) {
        match callee {
            Callee::Defined { library, index, arguments } => {
                let name = self.prelude.call_name(library, *index);
                self.text(
                    &library
                        .call_text(name.unwrap_or(&library.definitions[*index].name), arguments),
                );
            }
            Callee::Custom(rules) => self.text(&format!("{rules:?}")),
            Callee::Applied(applied) => {
                let name = applied.operation.name();
                self.text(name.unwrap_or_default());
                for (index, operand) in applied.operands.iter().enumerate() {
                    self.text(name.map_or(["", ":"], |_| ["(", ", "])[index.min(1)]);
                    let is_lone = lone_game(operand).is_some_and(|game| !is_ordinal_sum(game));
                    self.bracketed(name.is_none() && !is_lone, |printer| printer.position(operand));
                }
                self.text(name.map_or("", |_| ")"));
            }
        }
    }

    fn sides(&mut self, braces: &Braces) {
        for player in Player::BOTH {
            match unbraced(braces, player) {
                Some(inner) => self.sides(inner),
                None => self.list(braces.options(player)),
            }
            if player == Left {
                let bars = "|".repeat(bars(braces));
                self.symbol(&bars, &format!(" {} ", bars.replace("||", "‖")));
            }
        }
    }

    fn list(&mut self, options: &[Position]) {
        for (index, option) in options.iter().enumerate() {
            if index > 0 {
                self.symbol(",", ", ");
            }
            self.position(option);
        }
    }

    fn name(&mut self, name: &Name) {
        let nus = name.nus();
        if !nus.number.is_zero() || is_plain_number(name) {
            self.number(&nus.number);
        }
        self.ups(&nus.ups, !nus.number.is_zero());
        if let Some(Tail::UpPower(favoured, n) | Tail::UpSum(favoured, n)) = name.tail() {
            self.power(*favoured, *n, matches!(name.tail(), Some(Tail::UpSum(..))));
        }
        if !nus.star.is_zero() {
            self.symbol("*", "∗");
            self.text(&if nus.star.is_one() { String::new() } else { nus.star.to_string() });
        }
        match name.tail() {
            Some(Tail::Tiny(favoured, game)) => self.tiny(*favoured, game),
            Some(Tail::Switch(options)) => self.switch(options),
            _ => {}
        }
    }

    fn number(&mut self, number: &Dyadic) {
        if number.favours() == Some(Right) {
            self.symbol("-", "−");
        }
        let numerator = number.numerator().unsigned_abs().to_string();
        match self.style {
            _ if number.is_integer() => self.text(&numerator),
            Style::Typeset => {
                self.pieces.push(Typeset::Fraction(numerator, number.denominator().to_string()))
            }
            _ => self.text(&format!("{numerator}/{}", number.denominator())),
        }
    }

    fn ups(&mut self, ups: &IBig, follows_number: bool) {
        let (favoured, count) = (if *ups > IBig::ZERO { Left } else { Right }, ups.unsigned_abs());
        if count <= UBig::from(2u8) {
            let count = usize::try_from(count).unwrap_or_default();
            let typeset = favoured.pick(["", "↑", "⇑"], ["", "↓", "⇓"])[count];
            return self.symbol(&favoured.pick("^", "v").repeat(count), typeset);
        }
        // A ^ between digits would be read as a power.
        let up = if follows_number { "↑" } else { "^" };
        self.symbol(favoured.pick(up, "v"), favoured.pick("↑", "↓"));
        self.text(&count.to_string());
    }

    fn power(&mut self, favoured: Player, n: u64, is_sum: bool) {
        self.symbol(favoured.pick("^", "v"), favoured.pick("↑", "↓"));
        match (self.style, is_sum) {
            (Style::Typeset, true) => self.pieces.push(Typeset::Superscript(format!("[{n}]"))),
            (Style::Typeset, false) => self.pieces.push(Typeset::Superscript(n.to_string())),
            (_, true) => self.text(&format!("[{n}]")),
            (_, false) => self.text(&format!("<{n}>")),
        }
    }

    fn tiny(&mut self, favoured: Player, game: &Position) {
        self.symbol(favoured.pick("Tiny", "Miny"), favoured.pick("⧾", "⧿"));
        match self.style {
            Style::Typeset => self.pieces.push(Typeset::Subscript(game.typeset())),
            _ => self.bracketed(true, |printer| printer.position(game)),
        }
    }

    fn switch(&mut self, options: &[Position]) {
        self.symbol("+-", "±");
        let is_clear = match options {
            [only] => match only.as_number() {
                Some(number) => number.favours() != Some(Right),
                None => matches!(lone_game(only), Some(Game::Braces(_))),
            },
            _ => false,
        };
        self.bracketed(!is_clear, |printer| printer.list(options));
    }
}

fn is_ordinal_sum(game: &Game) -> bool {
    let Game::Call(call) = game else { return false };
    matches!(&call.callee, Callee::Applied(applied) if applied.operation == Operation::OrdinalSum)
}

fn is_plain_number(name: &Name) -> bool {
    name.nus().is_number() && name.tail().is_none()
}

fn lone_game(position: &Position) -> Option<&Game> {
    match position.terms() {
        [Term { is_negated: false, copies: 1, written }] => Some(written),
        _ => None,
    }
}

/// A player's only option, if it can be printed without its braces by using a longer bar.
fn unbraced(braces: &Braces, player: Player) -> Option<&Braces> {
    let is_two_sided =
        |braces: &Braces| Player::BOTH.iter().all(|&player| !braces.options(player).is_empty());
    let [only] = braces.options(player) else { return None };
    let Game::Braces(inner) = lone_game(only)? else { return None };
    (is_two_sided(braces) && is_two_sided(inner) && inner.nesting() < MOST_BARS).then_some(inner)
}

fn bars(braces: &Braces) -> usize {
    let inner = Player::BOTH.into_iter().filter_map(|player| unbraced(braces, player));
    1 + inner.map(bars).max().unwrap_or(0)
}
