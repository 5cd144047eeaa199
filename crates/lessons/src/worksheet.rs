//! A teacher's worksheet, as a link's fields and as a file (docs/links.md). With a student's answers in
//! its items, it is also what is handed in.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::limits::{ITEMS, LAB_WEIGHT, LIVE_PARTS};
use crate::stored::{self, Stamp, VERSION};
use crate::{Content, Item, ItemKind, Problem, Question, Task};

/// The keys of an item that hold a student's work: the attempt, and what is typed or played but not yet an attempt.
pub const ANSWER_KEYS: [&str; 2] = ["answer", "draft"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    #[serde(flatten)]
    pub stamp: Stamp,
    #[serde(default)]
    pub title: String,
    /// Whether students see each mark as they answer.
    #[serde(default)]
    pub marks_at_once: bool,
    /// Who has answered it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub items: Vec<Item>,
}

/// An item after its text has been read.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedItem {
    /// From 1, if it is a question. One that cannot be read keeps its number.
    pub number: Option<usize>,
    pub nodes: Result<Vec<Content>, String>,
}

impl ParsedItem {
    pub fn question(&self) -> Option<(&Question, &Task)> {
        let Ok([Content::Question(question)]) = self.nodes.as_deref() else { return None };
        let Problem::Task(task) = &question.problem else { return None };
        Some((question, task))
    }
}

impl Worksheet {
    /// The title to show, which is never blank.
    pub fn heading(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Untitled worksheet")
    }

    /// A fault in one item leaves the others as they are.
    pub fn parts(&self) -> Vec<ParsedItem> {
        let (mut questions, mut weight) = (0, 0);
        let part = |item: &Item| {
            let is_question = matches!(item.kind(), Some(ItemKind::Question(_)));
            questions += usize::from(is_question);
            let nodes = item.nodes().and_then(|nodes| {
                let total = weight + Content::all(&nodes).into_iter().map(weight_of).sum::<usize>();
                if total > LIVE_PARTS {
                    return Err(format!(
                        "A worksheet has a limit of {LIVE_PARTS} boards, questions and figures."
                    ));
                }
                weight = total;
                Ok(nodes)
            });
            ParsedItem { number: is_question.then_some(questions), nodes }
        };
        self.items.iter().map(part).collect()
    }

    /// With nobody's answers, and with no explanations unless students are to be shown them.
    pub fn for_students(&self) -> Self {
        let mut sheet = Self { name: String::new(), ..self.clone() };
        sheet.stamp.date = 0;
        for item in &mut sheet.items {
            ANSWER_KEYS.iter().for_each(|key| item.set(key, ""));
            if !self.marks_at_once {
                item.set("why", "");
            }
        }
        sheet
    }

    /// Copies a student's earlier work into the questions that have none. The sheet may have been revised since.
    pub fn fill_answers(&mut self, earlier: &Self) {
        if self.name.is_empty() {
            self.name.clone_from(&earlier.name);
        }
        let mut unused: Vec<_> = earlier.items.iter().collect();
        for item in &mut self.items {
            let Some(same) = unused.iter().position(|other| item.asks_the_same(other)) else {
                continue;
            };
            let same = unused.remove(same);
            if ANSWER_KEYS.iter().all(|key| item.get(key).is_empty()) {
                ANSWER_KEYS.iter().for_each(|key| item.set(key, same.get(key)));
            }
        }
    }

    /// Tells a teacher that what was handed in is the sheet that was set. It is FNV-1a, folded, and is
    /// printed on paper, so it must not change.
    pub fn code(&self) -> String {
        let fields = Self { stamp: Stamp::default(), ..self.for_students() }.fields();
        let bytes = fields
            .iter()
            .flat_map(|(key, text)| key.bytes().chain([0]).chain(text.bytes()).chain([0]));
        let hash = bytes
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        format!("{:06X}", (hash >> 24) ^ (hash & 0xff_ffff))
    }

    pub fn fields(&self) -> Vec<(String, String)> {
        let marks = if self.marks_at_once { "on" } else { "" };
        let date = if self.stamp.date > 0 { self.stamp.date.to_string() } else { String::new() };
        let own = [
            ("id", &*self.stamp.id),
            ("date", &*date),
            ("title", &*self.title),
            ("marks", marks),
            ("name", &*self.name),
        ];
        let own = own.into_iter().filter(|field| !field.1.is_empty());
        let items = self.items.iter().zip(1..).flat_map(|(item, number)| {
            item.entries().map(move |(key, text)| (format!("{number}.{key}"), text.to_owned()))
        });
        own.map(|(key, text)| (key.to_owned(), text.to_owned())).chain(items).collect()
    }

    /// Also says whether every item was within the limit.
    pub fn from_fields<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> (Self, bool) {
        let (mut sheet, mut is_whole) = (Self::default(), true);
        for (key, text) in fields {
            let numbered =
                key.split_once('.').and_then(|(number, key)| Some((number.parse().ok()?, key)));
            match (key, numbered) {
                ("id", _) => sheet.stamp.id = text.to_owned(),
                ("date", _) => sheet.stamp.date = text.parse().unwrap_or(0),
                ("title", _) => sheet.title = text.to_owned(),
                ("marks", _) => sheet.marks_at_once = text == "on",
                ("name", _) => sheet.name = text.to_owned(),
                (_, Some((number @ 1..=ITEMS, key))) => {
                    sheet.items.resize(sheet.items.len().max(number), Item::default());
                    sheet.items[number - 1].set(key, text);
                }
                (_, Some(_)) => is_whole = false,
                _ => {}
            }
        }
        (sheet, is_whole)
    }

    /// The error ends a sentence such as "It cannot be opened, since …".
    pub fn read_file(text: &str) -> Result<Self, &'static str> {
        let sheet: Self = stored::read(text, "it is damaged, or is not a Hackenbid worksheet")?;
        if sheet.items.len() > ITEMS {
            Err("it has more than the limit of 100 items")
        } else {
            Ok(sheet)
        }
    }

    pub fn write_file(&self) -> String {
        let mut file = json!(self);
        file["version"] = VERSION.into();
        format!("{file:#}\n")
    }
}

fn weight_of(node: &Content) -> usize {
    match node {
        Content::Lab { .. } | Content::Table(_) => LAB_WEIGHT,
        Content::Figure(_)
        | Content::Board { .. }
        | Content::Diagram(..)
        | Content::Question(_) => 1,
        _ => 0,
    }
}
