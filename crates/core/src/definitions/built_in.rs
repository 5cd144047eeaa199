//! The built-in games that are given by a definition.

use std::sync::Arc;

use super::{Arguments, Library};
use crate::Error;
use crate::position::{Call, Game, Position, Term};
use crate::reading::Cursor;
use crate::rulesets::{check_size, read_amounts};

const CUTCAKE: &str = "Cake(m, n) = {Cake(m, k) + Cake(m, n-k) for k in 1..n-1 | Cake(k, n) + Cake(m-k, n) for k in 1..m-1}";
const MAUNDY_CAKE: &str = "Cake(m, n) = {k·Cake(m, n/k) for k in 2..n if n % k = 0 | k·Cake(m/k, n) for k in 2..m if m % k = 0}";
const GRUNDY: &str = "Heap(n) = impartial{Heap(k) + Heap(n-k) for k in 1..(n-1)/2}";

/// How the calls of a built-in definition are written.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct BuiltIn {
    pub name: &'static str,
    /// What comes before the arguments.
    rule: String,
}

impl BuiltIn {
    pub const NAMES: &[&str] = &["cutcake", "maundycake", "grundy"];

    /// Reads what is between the brackets, if the game is one of these.
    pub fn read(name: &str, text: &mut Cursor) -> Result<Option<Position>, Error> {
        let cake = |text: &mut Cursor| {
            let (rows, columns) =
                text.size()?.ok_or_else(|| text.expected("the cake's size, as in 3x4"))?;
            if rows.min(columns) == 0 {
                return Err(Error::invalid("A cake needs at least one row and one column."));
            }
            Ok(vec![Arguments::from_slice(&[rows as u64, columns as u64])])
        };
        let heaps = |text: &mut Cursor| {
            let sizes = text.counts("a heap's size")?;
            check_size(sizes.len(), "heaps")?;
            Ok::<Vec<_>, Error>(
                sizes.into_iter().map(|size| Arguments::from_slice(&[size])).collect(),
            )
        };
        let (library, calls) = match name {
            "cutcake" => (Self::library("cutcake", "", CUTCAKE), cake(text)?),
            "maundycake" => (Self::library("maundycake", "", MAUNDY_CAKE), cake(text)?),
            "grundy" => (Self::library("grundy", "", GRUNDY), heaps(text)?),
            "subtraction" if text.sees(|text| read_amounts(text).is_ok() && text.eat("|")) => {
                (Self::subtraction(text)?, heaps(text)?)
            }
            _ => return Ok(None),
        };
        text.expand(4_096)?;
        let term =
            |arguments| Term::new(Game::from(Call::defined(library.clone(), 0, arguments)), 1);
        Ok(Some(calls.into_iter().map(term).collect()))
    }

    fn subtraction(text: &mut Cursor) -> Result<Arc<Library>, Error> {
        let set = |text: &mut Cursor, next: &str| {
            let amounts: Vec<_> = read_amounts(text)?.iter().map(u64::to_string).collect();
            text.expect(next, "and the heap's size after the sets")?;
            Ok::<_, Error>(format!("{{{}}}", amounts.join(",")))
        };
        let (left, right) = (set(text, "|")?, set(text, ",")?);
        let definition =
            format!("Heap(n) = {{Heap(n-k) for k in {left} | Heap(n-k) for k in {right}}}");
        Ok(Self::library("subtraction", &format!("{left}|{right}, "), &definition))
    }

    fn library(name: &'static str, rule: &str, definition: &str) -> Arc<Library> {
        let library = Cursor::for_position(definition).and_then(|mut text| text.definitions());
        let library = library.expect("a built-in definition is well formed, and within the limits");
        Library { built_in: Some(Self { name, rule: rule.to_owned() }), ..library }.into()
    }

    pub(super) fn call_text(&self, arguments: &[u64]) -> String {
        let arguments: Vec<_> = arguments.iter().map(u64::to_string).collect();
        format!("{}({}{})", self.name, self.rule, arguments.join("x"))
    }
}
