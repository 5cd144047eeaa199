//! Games that a text defines, such as `S(n) = {S(n-1) | S(n-2)}`. A definition is kept as a
//! *template*: a position with gaps for its parameters. *Unfolding* a call fills them in.

mod built_in;
mod reach;
mod template;
mod unfold;

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

pub(crate) use built_in::BuiltIn;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
pub(crate) use template::{Calculation, Clause, Ending, Listed, Multiplier, Summand, Template};

use crate::rulesets::{Pictures, listed};

pub(crate) type Arguments = SmallVec<[u64; 2]>;

/// The definitions of one text. Two are equal if they print alike, so work on one serves the other.
#[derive(Debug)]
pub(crate) struct Library {
    pub definitions: Vec<Definition>,
    /// Each statement as it was typed.
    pub statements: Vec<Vec<Piece>>,
    pub built_in: Option<BuiltIn>,
    hash: u64,
}

#[derive(Debug)]
pub(crate) struct Definition {
    pub name: String,
    /// The first that fits a call's arguments is used.
    pub cases: Vec<Case>,
    /// The rules, if it is defined by those instead.
    pub pictures: Option<Arc<Pictures>>,
}

#[derive(Debug)]
pub(crate) struct Case {
    /// For each parameter, the one number that it must be, if any.
    pub arguments: Vec<Option<u64>>,
    pub body: Template,
    /// The length of its text.
    pub length: usize,
    /// Whether a call is replaced by the body at once, so that the boards in it can be drawn.
    pub is_written_out: bool,
}

/// A part of a statement's text. Names are kept apart so that they can be changed when two texts
/// that use the same name are printed as one.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) enum Piece {
    Text(String),
    Name(usize),
}

impl Case {
    fn fits(&self, arguments: impl ExactSizeIterator<Item = Option<u64>>) -> bool {
        arguments.len() == self.arguments.len()
            && self
                .arguments
                .iter()
                .zip(arguments)
                .all(|(&wanted, given)| wanted.is_none() || wanted == given)
    }

    /// Whether it fits all the arguments that `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        self.fits(other.arguments.iter().copied())
    }
}

impl Library {
    pub fn new(definitions: Vec<Definition>, statements: Vec<Vec<Piece>>) -> Self {
        Self { definitions, hash: FxBuildHasher.hash_one(&statements), statements, built_in: None }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.definitions.iter().map(|definition| definition.name.as_str())
    }

    /// A position that uses the last definition.
    pub fn example(&self) -> Option<String> {
        let Definition { name, cases, .. } = self.definitions.last()?;
        Some(match cases.last().map(|case| vec!["3"; case.arguments.len()].join(", ")) {
            None => format!("{name}(3x3)"),
            Some(arguments) if arguments.is_empty() => name.clone(),
            Some(arguments) => format!("{name}({arguments})"),
        })
    }

    /// A call as it is written, if the definition has this name.
    pub fn call_text(&self, name: &str, arguments: &[u64]) -> String {
        self.built_in
            .as_ref()
            .map_or_else(|| plain_call(name, arguments), |game| game.call_text(arguments))
    }
}

pub(crate) fn plain_call(name: &str, arguments: &[u64]) -> String {
    if arguments.is_empty() { name.to_owned() } else { format!("{name}({})", listed(arguments)) }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        (self.hash, &self.built_in, &self.statements)
            == (other.hash, &other.built_in, &other.statements)
            && self.names().eq(other.names())
    }
}

impl Eq for Library {}

impl Hash for Library {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}
