//! One item of a worksheet: a note, a position or a question, held as the text that was typed for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::markdown::{self, Node};
use crate::{Kind, blocks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Note,
    Board,
    Question(Kind),
}

impl Form {
    /// Each with its word in links and files, and its title.
    pub fn all() -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        let questions = Kind::ALL.map(|(kind, word, title)| (Self::Question(kind), word, title));
        [(Self::Note, "note", "Note"), (Self::Board, "board", "Position")]
            .into_iter()
            .chain(questions)
    }

    fn word(self) -> &'static str {
        Self::all().find(|form| form.0 == self).map_or("", |form| form.1)
    }
}

/// Keys that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Item(BTreeMap<String, String>);

impl Item {
    /// With an example that has an answer, for the teacher to change.
    pub fn new(form: Form) -> Self {
        let (position, key, text) = match form {
            Form::Note => ("", "text", ""),
            Form::Board => ("hackenbush(LRL) + hackenbush(RL)", "text", ""),
            Form::Question(Kind::Winner) => ("nim(1, 2, 3)", "text", ""),
            Form::Question(Kind::Value) => ("hackenbush(LRL)", "text", ""),
            Form::Question(Kind::Move) => ("nim(2, 3, 5)", "text", ""),
            Form::Question(Kind::Bid) => ("toppling(LR)", "total", "4"),
            Form::Question(Kind::Strip) => ("toppling(LR)", "total", "2"),
            Form::Question(Kind::Build) => ("hackenbush(L)", "target", "1/4"),
            Form::Question(Kind::Beat) => ("domineering(3x3)", "text", ""),
        };
        let mut item = Self::default();
        for (key, text) in [("kind", form.word()), ("position", position), (key, text)] {
            item.set(key, text);
        }
        item
    }

    /// Changes its form, and keeps whatever has been typed.
    pub fn recast(&mut self, form: Form) {
        let mut recast = Self::new(form);
        recast.0.append(&mut self.0);
        recast.set("kind", form.word());
        *self = recast;
    }

    /// `None` if it is of a kind that this release lacks.
    pub fn form(&self) -> Option<Form> {
        Form::all().find(|form| form.1 == self.get("kind")).map(|form| form.0)
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    /// Empty text takes the key away.
    pub fn set(&mut self, key: &str, text: &str) {
        match text {
            "" => self.0.remove(key),
            _ => self.0.insert(key.to_owned(), text.to_owned()),
        };
    }

    /// A student's attempt.
    pub fn answer(&self) -> Option<&str> {
        self.0.get("answer").map(String::as_str)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// The lines of a lesson's block that this item has a use for.
    pub fn settings(&self) -> &'static [&'static str] {
        match self.form() {
            None | Some(Form::Note) => &[],
            Some(Form::Board) if self.get("total").is_empty() => &["position", "you"],
            Some(Form::Board | Form::Question(Kind::Bid)) => {
                &["position", "you", "total", "chips", "marker"]
            }
            Some(Form::Question(Kind::Winner)) => &["position", "misere"],
            Some(Form::Question(Kind::Value)) => &["position"],
            Some(Form::Question(Kind::Move)) => &["position", "you", "misere"],
            Some(Form::Question(Kind::Strip)) => &["position", "total"],
            Some(Form::Question(Kind::Build)) => &["position", "target"],
            Some(Form::Question(Kind::Beat)) => &["position", "you", "first", "misere"],
        }
    }

    /// A question is one node, and a position is its caption and then its board.
    pub(crate) fn nodes(&self) -> Result<Vec<Node>, String> {
        let form = self.form().ok_or("This item is damaged, or comes from a newer Hackenbid.")?;
        let lines = self.settings().iter().map(|&key| (key, self.get(key).trim()));
        let lines: Vec<_> = lines.filter(|(_, text)| !text.is_empty()).collect();
        let lacks = |key| self.settings().contains(&key) && self.get(key).trim().is_empty();
        if let Some(key) = ["position", "target"].into_iter().find(|&key| lacks(key)) {
            return Err(format!("This needs a {key}."));
        }
        let mut text = prose(self.get("text"))?;
        match form {
            Form::Note => {}
            Form::Board => text.push(blocks::live(&["board"], lines)?),
            Form::Question(_) => {
                let mut node = blocks::live(&["exercise", form.word(), ""], lines)?;
                if let Node::Question(question) = &mut node {
                    question.reveal = prose(self.get("why"))?;
                    if !text.is_empty() {
                        question.ask = text;
                    }
                }
                text = vec![node];
            }
        }
        Ok(text)
    }
}

/// A question inside a text would not be handed in with the others.
fn prose(text: &str) -> Result<Vec<Node>, String> {
    let nodes = markdown::read(text)?;
    match Node::all(&nodes).iter().any(|node| matches!(node, Node::Question(_))) {
        true => Err("A question must be an item of its own, not part of a text.".to_owned()),
        false => Ok(nodes),
    }
}
