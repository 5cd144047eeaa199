//! Reading named values: a number, ups, a star and a tail such as Tiny(2), written together.

use dashu_int::{IBig, UBig};

use super::excerpt::Content;
use super::options::only;
use crate::Error;
use crate::Player::{self, Left, Right};
use crate::arithmetic::Expression;
use crate::definitions::{Ending, Listed, Template};
use crate::dyadic::Dyadic;
use crate::limits::UP_POWER;
use crate::position::{Game, Name, Tail};
use crate::reading::Cursor;
use crate::value::Nus;

impl Cursor {
    /// A name, if one comes next. A sign belongs to its number alone: −1↑ is −1 + ↑.
    pub(super) fn name(&mut self, is_negative: bool) -> Result<Option<Template>, Error> {
        let start = self.place();
        let (head, has_power) = self.head_template(is_negative)?;
        let ending = if has_power { None } else { self.ending(self.place() == start)? };
        Ok(match ending {
            Some(ending) => Some(Template::name(head, ending)),
            None => (self.place() > start).then_some(head),
        })
    }

    /// A number, ups and a star, with no tail.
    pub(super) fn bare_name(&mut self) -> Option<Template> {
        let start = self.place();
        let (head, false) = (!self.sees_defined()).then(|| self.head_template(false).ok())?? else {
            return None;
        };
        (self.place() > start).then_some(head)
    }

    /// The head of a name, and whether it has a power of up.
    #[inline(never)]
    fn head_template(&mut self, is_negative: bool) -> Result<(Template, bool), Error> {
        let (start, variables_read) = (self.place(), self.scope.variables_read);
        let head = self.head(is_negative)?;
        let (end, has_power, bytes) = (self.place(), head.tail().is_some(), head.nus().bits() / 8);
        if end == start || self.scope.variables_read == variables_read {
            return Ok((Template::Fixed(Game::Name(head).into(), bytes), has_power));
        }
        // A lone integer is common, and need not be read again for each value.
        self.go_to(start);
        let integer = self
            .calculation(Expression::read_atom)
            .ok()
            .filter(|_| self.place() == end && !is_negative);
        self.go_to(end);
        let excerpt =
            || Template::Excerpt(self.excerpt(start, Content::Name { is_negative }).into());
        Ok((integer.map_or_else(excerpt, |integer| Template::Integer(integer.into())), has_power))
    }

    /// A number, ups or a power of up, and a star.
    pub(super) fn head(&mut self, is_negative: bool) -> Result<Name, Error> {
        let has_number = self.sees_number();
        let number = if has_number { self.number()? } else { Dyadic::ZERO };
        // A fraction with a count of ups, such as 1/2↑3, is how positions are printed.
        let may_be_multiple = |cursor: &mut Self| {
            cursor.arrow().is_some_and(|(_, glyph)| !glyph.is_ascii())
                && (number.is_integer() || !cursor.sees_digit())
        };
        if has_number && self.sees(may_be_multiple) {
            self.note(
                "A number before an arrow is added to it, so 2↑ is 2 + ↑. For two ups, write 2·↑.",
            );
        }
        let (ups, power) = self.arrows()?;
        let star = self.star(has_number && ups.is_zero() && power.is_none())?;
        let nus = Nus::new(if is_negative { -&number } else { number }, ups, star);
        Ok(match power {
            Some(power) => Name::new(nus, power),
            None => nus.into(),
        })
    }

    /// The letter v is a down unless it starts a word.
    fn arrow(&mut self) -> Option<(Player, char)> {
        if let Some((favoured, _)) =
            [(Left, "up"), (Right, "down")].into_iter().find(|(_, word)| self.eat(word))
        {
            return Some((favoured, favoured.pick('↑', '↓')));
        }
        let starts_word = self.sees(|cursor| {
            cursor.eat("v")
                && cursor
                    .ahead(0)
                    .is_some_and(|next| next.is_alphabetic() && !"vVtTmM".contains(next))
        });
        let arrow = self.eat_any(if starts_word { "" } else { "^↑vV↓" })?;
        Some((if "^↑".contains(arrow) { Left } else { Right }, arrow))
    }

    /// A multiple of up, or else a power of up or a sum of powers.
    fn arrows(&mut self) -> Result<(IBig, Option<Tail>), Error> {
        let Some((favoured, glyph)) = self.arrow() else { return Ok((IBig::ZERO, None)) };
        let at = self.offset();
        let raised =
            |cursor: &mut Self| (!glyph.is_ascii() && cursor.eat_any("^_").is_some()).then_some(());
        let enclosed = |cursor: &mut Self, open, close| {
            cursor.attempt(|cursor| {
                cursor.eat(open).then(|| cursor.whole().ok())?.filter(|_| cursor.eat(close))
            })
        };
        let sum =
            enclosed(self, "[", "]").or_else(|| enclosed(self, ".PowTo(", ")")).or_else(|| {
                self.attempt(|cursor| raised(cursor).and_then(|()| enclosed(cursor, "{[", "]}")))
            });
        let power = |cursor: &mut Self| {
            let brackets = [("<", ">"), ("^{", "}"), (".Pow(", ")")];
            brackets.into_iter().find_map(|(open, close)| enclosed(cursor, open, close)).or_else(
                || cursor.attempt(|cursor| raised(cursor).and_then(|()| cursor.exponent())),
            )
        };
        if let Some(terms) = sum {
            let terms = (!terms.is_zero()).then(|| order(terms, at)).transpose()?;
            return Ok((IBig::ZERO, terms.map(|terms| Tail::UpSum(favoured, terms))));
        }
        if let Some(exponent) = power(self) {
            return Ok((IBig::ZERO, Some(Tail::UpPower(favoured, order(exponent, at)?))));
        }
        let mut count = UBig::ONE;
        if self.sees_whole() {
            count = self.whole()?;
        } else {
            while self
                .attempt(|cursor| cursor.arrow().filter(|&arrow| arrow == (favoured, glyph)))
                .is_some()
            {
                count += 1u8;
            }
        }
        Ok((IBig::from(count) * favoured.pick(1, -1), None))
    }

    fn star(&mut self, follows_number: bool) -> Result<UBig, Error> {
        let (at, spaced_before) = (self.offset(), self.gap() > 0);
        if !self.eat("*") && !self.eat("star") {
            return Ok(UBig::ZERO);
        }
        if let Some(subscript) =
            self.attempt(|cursor| cursor.eat("_").then(|| cursor.exponent())?)
        {
            return Ok(subscript);
        }
        if !self.sees_whole() {
            return Ok(UBig::ONE);
        }
        if follows_number && (spaced_before || self.gap() > 0) {
            let message = "With spaces, * looks like multiplication. Write 2*3 for 2 plus the nimber *3, or 2·3 for two copies of 3.";
            return Err(Error::syntax(message).at(at));
        }
        if follows_number {
            self.note(
                "A * between digits is a nimber, so 2*3 is 2 + ∗3. For a product, write 2·3.",
            );
        }
        let star = self.whole()?;
        if self.sees(|cursor| cursor.eat("^") && cursor.exponent().is_some()) {
            return Err(Error::syntax("Write a nimber's size in plain digits, as in *64.")
                .at(self.offset()));
        }
        Ok(star)
    }

    /// Reads Tiny, Miny or a switch. Books write Tiny(2) as +_2, which is accepted only if it
    /// `stands_alone`, since after a number the + could be addition.
    fn ending(&mut self, stands_alone: bool) -> Result<Option<Ending>, Error> {
        for (favoured, spellings) in [(Left, ["tiny", "⧾", "+_"]), (Right, ["miny", "⧿", "-_"])]
        {
            let usable = if stands_alone { &spellings[..] } else { &spellings[..2] };
            if usable.iter().any(|spelling| self.eat(spelling)) {
                // The hyphen in "tiny-2" is not a minus sign.
                self.eat_any("-_");
                let at = self.offset();
                let game = only(self.arguments()?).ok_or_else(|| {
                    Error::syntax("Tiny and Miny take one game, as in Tiny(2).").at(at)
                })?;
                return Ok(Some(Ending::Tiny(favoured, game)));
            }
        }
        if !stands_alone {
            self.note_switch();
        }
        if self.eat_switch_sign() { Ok(Some(Ending::Switch(self.arguments()?))) } else { Ok(None) }
    }

    /// Call after a game, where `+-` could also be the addition of a negative.
    pub(super) fn note_switch(&mut self) {
        if self.sees(|cursor| cursor.eat("+-") && !cursor.eat("_")) {
            self.note(
                "The sign +- is read as ±. To add a negative, put a space between the signs.",
            );
        }
    }

    pub(super) fn eat_switch_sign(&mut self) -> bool {
        self.eat("±")
            || self.eat("+/-")
            || (!self.sees(|cursor| cursor.eat("+-_")) && self.eat("+-"))
    }

    /// A list in brackets or braces, or one game with neither.
    fn arguments(&mut self) -> Result<Vec<Listed>, Error> {
        let openers = if self.sees_calculated_number() { "" } else { "({" };
        self.nested(|cursor| match cursor.eat_any(openers) {
            Some(open) => cursor.list_or_braces(if open == '(' { ")" } else { "}" }),
            None => Ok(vec![cursor.single_game()?.into()]),
        })
    }
}

fn order(n: UBig, at: usize) -> Result<u64, Error> {
    match u64::try_from(n) {
        Ok(0) => Err(Error::invalid("Powers of up start from 1.").at(at)),
        Ok(n @ 1..=UP_POWER) => Ok(n),
        _ => Err(Error::limit(format!("The limit for a power of up is {UP_POWER}.")).at(at)),
    }
}
