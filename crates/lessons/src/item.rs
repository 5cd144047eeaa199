//! One item of a worksheet: a note, a position, a table or a question, held as the text that was typed for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::limits::{OPTIONS, drawable};
use crate::markdown::{self, Content};
use crate::variant::Template;
use crate::{Element, Kind, Problem, Question, Task, blocks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Note,
    Board,
    Table,
    /// One that the engine answers.
    Question(Kind),
    MultipleChoice,
    Written,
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
        .chain([
            (Self::MultipleChoice, "choice", "Multiple choice"),
            (Self::Written, "written", "Written answer"),
        ])
    }

    pub fn is_question(self) -> bool {
        !matches!(self, Self::Note | Self::Board | Self::Table)
    }

    fn word(self) -> &'static str {
        Self::all().find(|kind| kind.0 == self).map_or("", |kind| kind.1)
    }
}

/// Keys that this release does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Item(BTreeMap<String, String>);

impl Item {
    /// A new item holds an example that has an answer, for the teacher to change.
    pub fn new(kind: ItemKind) -> Self {
        let example: &[_] = match kind {
            ItemKind::Note => &[],
            ItemKind::Board => &[("position", "hackenbush(LRL) + hackenbush(RL)")],
            ItemKind::Table => &[("link", "#/tables?p=kayles(n)&ranges=n:0..8")],
            ItemKind::Question(Kind::Winner) => &[("position", "nim(1, 2, 3)")],
            ItemKind::Question(Kind::Value) => &[("position", "hackenbush(LRL)")],
            ItemKind::Question(Kind::Move) => &[("position", "nim(2, 3, 5)")],
            ItemKind::Question(Kind::Bid) => &[("position", "toppling(LR)"), ("total", "4")],
            ItemKind::Question(Kind::Strip) => &[("position", "toppling(LR)"), ("total", "2")],
            ItemKind::Question(Kind::Build) => &[("position", "hackenbush(L)"), ("target", "1/4")],
            ItemKind::Question(Kind::Beat) => &[("position", "domineering(3x3)")],
            ItemKind::MultipleChoice => &[
                ("text", "Who wins a game whose value is $0$?"),
                ("options", "The first player\nThe second player\nNobody"),
                ("right", "2"),
            ],
            ItemKind::Written => &[("text", "Explain why $G - G = 0$ for every game $G$.")],
        };
        let mut item = Self::default();
        item.set("kind", kind.word());
        example.iter().for_each(|(key, text)| item.set(key, text));
        item
    }

    /// Changes its kind, and keeps whatever has been typed.
    pub fn change_kind(&mut self, kind: ItemKind) {
        let (mut changed, was) = (Self::new(kind), self.kind().map(Self::new).unwrap_or_default());
        // An example's wording would not fit another kind of question.
        if self.get("text") == was.get("text") {
            self.set("text", "");
        }
        changed.0.append(&mut self.0);
        changed.set("kind", kind.word());
        *self = changed;
    }

    /// `None` if it is of a kind that this release lacks.
    pub fn kind(&self) -> Option<ItemKind> {
        ItemKind::all().find(|kind| kind.1 == self.get("kind")).map(|kind| kind.0)
    }

    pub fn is_question(&self) -> bool {
        self.kind().is_some_and(ItemKind::is_question)
    }

    /// Whether each student gets a variant of it.
    pub fn varies(&self) -> bool {
        self.is_practice() || self.is_question() && !self.get("ranges").trim().is_empty()
    }

    /// Whether it is drawn from the practice problems.
    pub fn is_practice(&self) -> bool {
        matches!(self.kind(), Some(ItemKind::Question(_))) && !self.get("game").is_empty()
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

    /// The keys that make it the question that it is, however it is explained or answered.
    pub(crate) fn essence(&self) -> Self {
        let own: &[_] = match self.kind() {
            _ if self.is_practice() => &["kind", "game", "level"],
            Some(ItemKind::MultipleChoice) => &["kind", "ranges", "text", "options"],
            Some(ItemKind::Written) => &["kind", "ranges", "text"],
            _ => &["kind", "ranges"],
        };
        let mut essence = Self::default();
        own.iter().chain(self.settings()).for_each(|key| essence.set(key, self.get(key).trim()));
        essence
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// The keys of a lesson's block that apply to this kind of item.
    pub fn settings(&self) -> &'static [&'static str] {
        match self.kind() {
            None | Some(ItemKind::Note) => &[],
            _ if self.is_practice() => &[],
            Some(ItemKind::Table) => &["link"],
            Some(ItemKind::Board) if self.get("total").is_empty() => &["position", "you"],
            Some(ItemKind::Board | ItemKind::Question(Kind::Bid)) => {
                &["position", "you", "total", "chips", "marker"]
            }
            Some(ItemKind::Question(Kind::Winner)) => &["position", "misere"],
            Some(
                ItemKind::Question(Kind::Value) | ItemKind::MultipleChoice | ItemKind::Written,
            ) => &["position"],
            Some(ItemKind::Question(Kind::Move)) => &["position", "you", "misere"],
            Some(ItemKind::Question(Kind::Strip)) => &["position", "total"],
            Some(ItemKind::Question(Kind::Build)) => &["position", "target"],
            Some(ItemKind::Question(Kind::Beat)) => &["position", "you", "first", "misere"],
        }
    }

    /// The options of a multiple-choice question, as they were typed.
    pub fn options(&self) -> Vec<&str> {
        self.get("options").lines().map(str::trim).filter(|line| !line.is_empty()).collect()
    }

    /// The number of the right option, from 1.
    pub fn right(&self) -> Option<usize> {
        self.get("right")
            .trim()
            .parse()
            .ok()
            .filter(|right| (1..=self.options().len()).contains(right))
    }

    /// Changes the options, and keeps the same one right wherever it has gone. If it has gone, none is.
    pub fn set_options(&mut self, text: &str) {
        let before = self.clone();
        self.set("options", text);
        let Some(at) = before.right().map(|right| right - 1) else { return };
        let (old, new) = (before.options(), self.options());
        let is_reworded = old.len() == new.len()
            && (0..old.len()).all(|other| other == at || old[other] == new[other]);
        let moved = new.iter().position(|option| *option == old[at]);
        let now = if is_reworded || new.get(at) == Some(&old[at]) { Some(at) } else { moved };
        self.set("right", &now.map(|at| (at + 1).to_string()).unwrap_or_default());
    }

    /// Its settings, as the lines of a block.
    fn lines(&self) -> Result<Vec<(&str, &str)>, String> {
        let lacks = |key| self.settings().contains(&key) && self.get(key).trim().is_empty();
        if let Some(key) = ["position", "target", "link"].into_iter().find(|&key| lacks(key)) {
            return Err(format!("This needs a {key}."));
        }
        let lines = self.settings().iter().map(|&key| (key, self.get(key).trim()));
        Ok(lines.filter(|(_, text)| !text.is_empty()).collect())
    }

    /// `None` unless it is a question that the engine answers.
    pub fn task(&self) -> Result<Option<Task>, String> {
        let Some(kind @ ItemKind::Question(_)) = self.kind() else { return Ok(None) };
        let task = blocks::task(kind.word(), self.lines()?)?;
        Ok(Some(Task { example: self.get("example").trim().to_owned(), ..task }))
    }

    /// A question is one node, and a position is its caption and then its board. A question that varies
    /// has none until it is set.
    pub(crate) fn nodes(&self) -> Result<Vec<Content>, String> {
        let kind = self.kind().ok_or("This item is damaged, or comes from a newer Hackenbid.")?;
        if self.varies() {
            let template = (!self.is_practice()).then(|| Template::read(self)).transpose();
            return template.map(|_| Vec::new()).map_err(|refusal| refusal.message);
        }
        let mut text = prose(self.get("text"))?;
        match kind {
            ItemKind::Note => {}
            ItemKind::Board | ItemKind::Table => {
                text.push(blocks::live(&[kind.word()], self.lines()?)?)
            }
            _ => text = vec![Content::Question(self.question(text)?.into())],
        }
        Ok(text)
    }

    fn question(&self, mut ask: Vec<Content>) -> Result<Question, String> {
        let position = || {
            let text = Some(self.get("position").trim()).filter(|text| !text.is_empty());
            text.map(|text| drawable(text).map(|_| text.to_owned())).transpose()
        };
        let problem = match (self.task()?, self.kind()) {
            (Some(task), _) => {
                if ask.is_empty() {
                    ask.push(Content::Text(task.wording()));
                } else if !task.conditions().is_empty() {
                    let words = vec![Content::Text(task.conditions())];
                    ask.push(Content::Element(Element::Paragraph, words));
                }
                Problem::Task(task)
            }
            _ if ask.is_empty() => return Err("This needs its wording.".to_owned()),
            (_, Some(ItemKind::Written)) => Problem::Written { position: position()? },
            _ if !(2..=OPTIONS).contains(&self.options().len()) => {
                return Err(format!("This needs from 2 to {OPTIONS} options, one to a line."));
            }
            _ => Problem::MultipleChoice {
                options: self
                    .options()
                    .into_iter()
                    .map(markdown::read_line)
                    .collect::<Result<_, _>>()?,
                right: self.right(),
                position: position()?,
            },
        };
        let (hint, reveal) = (prose(self.get("hint"))?, prose(self.get("why"))?);
        Ok(Question { hint, reveal, ..Question::new(ask, problem) })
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
