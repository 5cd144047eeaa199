//! What may be done to one heap: a subtraction set, an octal code, or a condition.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::Error;
use crate::arithmetic::Expression;
use crate::engine::Key;
use crate::reading::Cursor;
use crate::rulesets::{check_size, listed};

/// A rule for heaps, such as `octal(0.77)`, `subtraction({1,3,4})`, `kayles` or `heap(k <= n / 2)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HeapRule {
    pub(super) name: &'static str,
    pub(super) kind: Arc<Kind>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// Amounts that may be taken, in order, each with its octal digit. Bit i allows leaving i heaps.
    Code(Vec<(u64, u8)>),
    Condition(Expression),
}

impl Key for HeapRule {}

/// The limit for checking a condition: the number of evaluations times the length of its text. It
/// takes a few seconds.
const MOST_CHECKING_WORK: u64 = 4_000_000_000;

impl HeapRule {
    pub(super) const NAMES: &[&str] = &["subtraction", "octal", "kayles", "dawson", "heap"];

    /// The name that it is written with.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Reads what defines a rule of this name, which for Kayles and Dawson's chess is nothing.
    pub(super) fn read(name: &str, text: &mut Cursor) -> Result<Self, Error> {
        let name = Self::NAMES.iter().find(|&&known| known == name);
        let name = name.ok_or_else(|| {
            Error::syntax("Expected a rule for heaps, such as octal(0.77) or subtraction({1,3,4}).")
        })?;
        let kind = match *name {
            "subtraction" => {
                Kind::Code(read_amounts(text)?.into_iter().map(|amount| (amount, 3)).collect())
            }
            "octal" => Kind::Code(read_code(text)?),
            "kayles" => Kind::Code(vec![(1, 7), (2, 7)]),
            "dawson" => Kind::Code(vec![(1, 1), (2, 3), (3, 7)]),
            _ => Kind::Condition(Expression::read_heap_condition(text)?),
        };
        Ok(Self { name, kind: kind.into() })
    }

    /// Whether a move can leave two heaps.
    pub fn can_split(&self) -> bool {
        matches!(&*self.kind, Kind::Code(code) if code.iter().any(|(_, digit)| digit & 4 != 0))
    }

    /// The amounts that a subtraction set or an octal code mentions, in order.
    pub fn listed_amounts(&self) -> Vec<u64> {
        match &*self.kind {
            Kind::Code(code) => code.iter().map(|&(amount, _)| amount).collect(),
            Kind::Condition(_) => Vec::new(),
        }
    }

    /// The amounts that the rule mentions for a heap of this size, each with its octal digit.
    pub(super) fn amounts(&self, size: u64) -> Vec<(u64, u8)> {
        match &*self.kind {
            Kind::Code(code) => {
                code.iter().copied().take_while(|&(amount, _)| amount <= size).collect()
            }
            Kind::Condition(condition) => (1..=size)
                .filter(|&amount| holds(condition, size, amount) == Ok(true))
                .map(|amount| (amount, 3))
                .collect(),
        }
    }

    /// The smallest step by which a move can shrink a heap of any large size, if there is such a
    /// move.
    pub(super) fn least_step(&self) -> Option<u64> {
        let Kind::Code(code) = &*self.kind else { return None };
        let (amount, digit) = code.iter().find(|(_, digit)| digit & 6 != 0)?;
        Some(amount.saturating_add(u64::from(digit & 2 == 0)).max(1))
    }

    /// Refuses a condition that divides by zero or overflows on a heap reachable from these.
    /// Returns the work that the check took.
    pub(super) fn check(&self, heaps: impl Iterator<Item = u64> + Clone) -> Result<u64, Error> {
        let (Kind::Condition(condition), Some(largest)) = (&*self.kind, heaps.clone().max()) else {
            return Ok(0);
        };
        check_size(
            usize::try_from(largest).unwrap_or(usize::MAX),
            "counters in a heap under your own rule",
        )?;
        if condition.bound(largest).is_some() {
            return Ok(0);
        }
        let (length, mut work) = (self.definition().len().max(3 * condition.cost()) as u64, 0);
        let mut is_reached = vec![false; largest as usize + 1];
        heaps.for_each(|size| is_reached[size as usize] = true);
        for size in (1..=largest).rev() {
            if !is_reached[size as usize] {
                continue;
            }
            work += size * length;
            if work > MOST_CHECKING_WORK {
                return Err(Error::limit(
                    "Checking that this condition never divides by zero is past the work limit. Try a smaller heap.",
                ));
            }
            for amount in 1..=size {
                is_reached[(size - amount) as usize] |= holds(condition, size, amount)?;
            }
        }
        Ok(work)
    }

    /// The text that defines the rule, as `read` accepts it.
    pub(super) fn definition(&self) -> String {
        match (self.name, &*self.kind) {
            (_, Kind::Condition(condition)) => condition.to_string(),
            ("subtraction", Kind::Code(code)) => {
                format!("{{{}}}", listed(code.iter().map(|(amount, _)| amount)).replace(' ', ""))
            }
            ("octal", Kind::Code(code)) => {
                let digit = |place| {
                    code.iter()
                        .find(|(amount, _)| *amount == place)
                        .map_or(0, |(_, digit)| *digit)
                        .to_string()
                };
                format!(
                    "{}.{}",
                    digit(0),
                    (1..=code.last().map_or(1, |last| last.0.max(1)))
                        .map(digit)
                        .collect::<String>()
                )
            }
            _ => String::new(),
        }
    }
}

fn holds(condition: &Expression, size: u64, taken: u64) -> Result<bool, Error> {
    let truth = condition.value(&[size.into(), taken.into()]);
    truth
        .map(|truth| truth != 0)
        .map_err(|fault| fault.error("The condition", &format!(" when n = {size} and k = {taken}")))
}

pub(crate) fn read_amounts(text: &mut Cursor) -> Result<Vec<u64>, Error> {
    let at = text.offset();
    let open = text
        .eat_any("{[")
        .ok_or_else(|| text.expected("a set of amounts, as in subtraction({1,3,4}, 20)"))?;
    let mut amounts = text.counts("an amount to take")?;
    text.expect(if open == '{' { "}" } else { "]" }, "to close the set")?;
    check_size(amounts.len(), "amounts to take")?;
    amounts.sort_unstable();
    amounts.dedup();
    if amounts.first() == Some(&0) {
        return Err(Error::invalid(
            "Taking 0 would never end the game. Every amount must be 1 or more.",
        )
        .at(at));
    }
    Ok(amounts)
}

fn read_code(text: &mut Cursor) -> Result<Vec<(u64, u8)>, Error> {
    text.eat("\"");
    let at = text.offset();
    let code = text
        .take_while(|symbol| symbol.is_ascii_digit() || ".·".contains(symbol))
        .replace('·', ".");
    let Some((whole, places)) = code.split_once('.').filter(|(_, places)| !places.contains('.'))
    else {
        return Err(Error::syntax(
            "Expected an octal code with its point, as in octal(0.137, 20).",
        )
        .at(at));
    };
    if !["", "0", "4"].contains(&whole) || places.contains(['8', '9']) {
        return Err(Error::invalid(
            "An octal code has 0 or 4 before its point, and digits from 0 to 7 after it.",
        )
        .at(at));
    }
    if places.len() > 100 {
        return Err(Error::limit("The limit for an octal code is 100 digits.").at(at));
    }
    text.eat("\"");
    let digits = [if whole == "4" { 4 } else { 0 }]
        .into_iter()
        .chain(places.bytes().map(|digit| digit - b'0'));
    Ok((0..).zip(digits).filter(|&(_, digit)| digit != 0).collect())
}

impl FromStr for HeapRule {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let mut text = Cursor::new(typed)?;
        let is_named = text.peek().is_some_and(char::is_alphabetic);
        let word = if is_named { text.ruleset_name().1 } else { String::new() };
        let is_bracketed = text.eat("(");
        // A bare code or set says what it is.
        let name = if is_named {
            &word
        } else if text.peek() == Some('{') {
            "subtraction"
        } else {
            "octal"
        };
        let rule = Self::read(name, &mut text).map_err(|error| error.at(0))?;
        if is_bracketed {
            text.expect(")", "to close the rule, which takes no heap's size")?;
        }
        text.eat(".");
        text.peek().map_or(Ok(rule), |_| Err(text.expected("the end of the rule")))
    }
}

impl fmt::Display for HeapRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.definition().as_str() {
            "" => f.write_str(self.name),
            definition => write!(f, "{}({definition})", self.name),
        }
    }
}
