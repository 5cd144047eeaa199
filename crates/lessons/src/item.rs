//! One item of a worksheet: a note, a position, a table or a question, held as the text that was typed for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::markdown::{self, Content};
use crate::{Element, Kind, Problem, blocks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Note,
    Board,
    Table,
    Question(Kind),
}

impl ItemKind {
    /// Each with its word in links and files, and its title.
    pub fn all() -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        let questions = Kind::ALL.map(|(kind, word, title)| (Self::Question(kind), word, title));
        [
            (Self::Note, "note", "Note"),
            (Self::Board, "board", "Position"),
            (Self::Table, "table", "Table"),
        ]
        .into_iter()
        .chain(questions)
    }

    fn word(self) -> &'static str {
        Self::all().find(|kind| kind.0 == self).map_or("", |kind| kind.1)
    }
}

/// Keys that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Item(BTreeMap<String, String>);

impl Item {
    /// A new item holds an example that has an answer, for the teacher to change.
    pub fn new(kind: ItemKind) -> Self {
        let (position, key, text) = match kind {
            ItemKind::Note => ("", "text", ""),
            ItemKind::Board => ("hackenbush(LRL) + hackenbush(RL)", "text", ""),
            ItemKind::Table => ("", "link", "#/tables?p=kayles(n)&ranges=n:0..8"),
            ItemKind::Question(Kind::Winner) => ("nim(1, 2, 3)", "text", ""),
            ItemKind::Question(Kind::Value) => ("hackenbush(LRL)", "text", ""),
            ItemKind::Question(Kind::Move) => ("nim(2, 3, 5)", "text", ""),
            ItemKind::Question(Kind::Bid) => ("toppling(LR)", "total", "4"),
            ItemKind::Question(Kind::Strip) => ("toppling(LR)", "total", "2"),
            ItemKind::Question(Kind::Build) => ("hackenbush(L)", "target", "1/4"),
            ItemKind::Question(Kind::Beat) => ("domineering(3x3)", "text", ""),
        };
        let mut item = Self::default();
        for (key, text) in [("kind", kind.word()), ("position", position), (key, text)] {
            item.set(key, text);
        }
        item
    }

    /// Changes its kind, and keeps whatever has been typed.
    pub fn change_kind(&mut self, kind: ItemKind) {
        let mut changed = Self::new(kind);
        changed.0.append(&mut self.0);
        changed.set("kind", kind.word());
        *self = changed;
    }

    /// `None` if it is of a kind that this release lacks.
    pub fn kind(&self) -> Option<ItemKind> {
        ItemKind::all().find(|kind| kind.1 == self.get("kind")).map(|kind| kind.0)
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

    /// Whether it asks the same question as another, however the two are worded or answered.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        ["kind"].iter().chain(self.settings()).all(|key| self.get(key) == other.get(key))
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// The keys of a lesson's block that apply to this kind of item.
    pub fn settings(&self) -> &'static [&'static str] {
        match self.kind() {
            None | Some(ItemKind::Note) => &[],
            Some(ItemKind::Table) => &["link"],
            Some(ItemKind::Board) if self.get("total").is_empty() => &["position", "you"],
            Some(ItemKind::Board | ItemKind::Question(Kind::Bid)) => {
                &["position", "you", "total", "chips", "marker"]
            }
            Some(ItemKind::Question(Kind::Winner)) => &["position", "misere"],
            Some(ItemKind::Question(Kind::Value)) => &["position"],
            Some(ItemKind::Question(Kind::Move)) => &["position", "you", "misere"],
            Some(ItemKind::Question(Kind::Strip)) => &["position", "total"],
            Some(ItemKind::Question(Kind::Build)) => &["position", "target"],
            Some(ItemKind::Question(Kind::Beat)) => &["position", "you", "first", "misere"],
        }
    }

    /// A question is one node, and a position is its caption and then its board.
    pub(crate) fn nodes(&self) -> Result<Vec<Content>, String> {
        let kind = self.kind().ok_or("This item is damaged, or comes from a newer Hackenbid.")?;
        let lines = self.settings().iter().map(|&key| (key, self.get(key).trim()));
        let lines: Vec<_> = lines.filter(|(_, text)| !text.is_empty()).collect();
        let lacks = |key| self.settings().contains(&key) && self.get(key).trim().is_empty();
        if let Some(key) = ["position", "target", "link"].into_iter().find(|&key| lacks(key)) {
            return Err(format!("This needs a {key}."));
        }
        let mut text = prose(self.get("text"))?;
        match kind {
            ItemKind::Note => {}
            ItemKind::Board | ItemKind::Table => text.push(blocks::live(&[kind.word()], lines)?),
            ItemKind::Question(_) => {
                let mut node = blocks::live(&["exercise", kind.word(), ""], lines)?;
                if let Content::Question(question) = &mut node {
                    question.reveal = prose(self.get("why"))?;
                    if let (Problem::Task(task), false) = (&question.problem, text.is_empty()) {
                        let conditions = Some(task.conditions()).filter(|words| !words.is_empty());
                        text.extend(conditions.map(|words| {
                            Content::Element(Element::Paragraph, vec![Content::Text(words)])
                        }));
                        question.ask = text;
                    }
                }
                text = vec![node];
            }
        }
        Ok(text)
    }
}

/// Reads Markdown. A question inside it is refused, as its answer would not be handed in with the others.
fn prose(text: &str) -> Result<Vec<Content>, String> {
    let nodes = markdown::read(text)?;
    match Content::all(&nodes).iter().any(|node| matches!(node, Content::Question(_))) {
        true => Err("A question must be an item of its own, not part of a text.".to_owned()),
        false => Ok(nodes),
    }
}
