//! A teacher's worksheet or lesson, as a link's fields and as a file (docs/links.md). A student's copy
//! has the answers in its items.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::limits::{ITEMS, LAB_WEIGHT, LIVE_PARTS};
use crate::stored::{self, Stamp, VERSION};
use crate::{Content, Item, ItemKind, Question, Task, hash};

/// The keys of an item that hold a student's work: the attempt, and what is typed or played but not yet an attempt.
pub const ANSWER_KEYS: [&str; 2] = ["answer", "draft"];
/// The keys of an item that give its answer away.
const KEY_KEYS: [&str; 3] = ["why", "right", "example"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Worksheet {
    #[serde(flatten)]
    pub stamp: Stamp,
    #[serde(default)]
    pub title: String,
    /// Whether students see each mark as they answer.
    #[serde(default)]
    pub marks_at_once: bool,
    /// A lesson shows its marks and answers, and is not handed in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_lesson: bool,
    /// Who has answered it. This picks the variants.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The student's id, if that is given as well as a name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub student: String,
    pub items: Vec<Item>,
}

/// One of a sheet's questions.
#[derive(Clone, Debug, PartialEq)]
pub struct SetQuestion {
    /// Its place among the items.
    pub at: usize,
    /// Made from what it asks, so it stays the same while other items are edited, added or moved.
    pub id: String,
}

/// An item after its text has been read.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedItem {
    /// From 1, if it is a question. One that cannot be read keeps its number.
    pub number: Option<usize>,
    pub nodes: Result<Vec<Content>, String>,
}

impl ParsedItem {
    pub fn question(&self) -> Option<&Question> {
        let Ok([Content::Question(question)]) = self.nodes.as_deref() else { return None };
        Some(question)
    }

    pub fn task(&self) -> Option<&Task> {
        self.question()?.task()
    }
}

impl Worksheet {
    /// The title to show, which is never blank.
    pub fn heading(&self) -> &str {
        let blank = if self.is_lesson { "Untitled lesson" } else { "Untitled worksheet" };
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or(blank)
    }

    /// What its answers and its gradebook are stored under. A sheet that has no id is known by its code.
    pub fn stored_id(&self) -> String {
        if self.stamp.id.is_empty() { self.code() } else { self.stamp.id.clone() }
    }

    pub fn shows_marks(&self) -> bool {
        self.marks_at_once || self.is_lesson
    }

    pub fn varies(&self) -> bool {
        self.items.iter().any(Item::varies)
    }

    pub fn questions(&self) -> Vec<SetQuestion> {
        let mut earlier: Vec<Item> = Vec::new();
        let question = |(at, item): (usize, &Item)| {
            let essence = item.essence();
            let twins = earlier.iter().filter(|&other| *other == essence).count().to_string();
            let id = hash::code(essence.entries().flat_map(<[_; 2]>::from).chain([&*twins]));
            earlier.push(essence);
            SetQuestion { at, id: id + &options_code(item) }
        };
        self.items.iter().enumerate().filter(|(_, item)| item.is_question()).map(question).collect()
    }

    /// A fault in one item leaves the others as they are.
    pub fn parts(&self) -> Vec<ParsedItem> {
        self.parts_with(|_| None)
    }

    /// With a student's variant, or why there is none, in place of the item at each index that has one.
    pub fn parts_with(
        &self,
        variant: impl Fn(usize) -> Option<Result<Item, String>>,
    ) -> Vec<ParsedItem> {
        let (mut questions, mut weight) = (0, 0);
        let part = |(at, item): (usize, &Item)| {
            let is_question = item.is_question();
            questions += usize::from(is_question);
            let nodes = variant(at).map_or_else(|| item.nodes(), |variant| variant?.nodes());
            let nodes = nodes.and_then(|nodes| {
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
        self.items.iter().enumerate().map(part).collect()
    }

    /// With nobody's answers, and with no key unless students are to be shown their marks.
    pub fn for_students(&self) -> Self {
        let mut sheet = Self { name: String::new(), student: String::new(), ..self.clone() };
        sheet.stamp.date = 0;
        for item in &mut sheet.items {
            ANSWER_KEYS.iter().for_each(|key| item.set(key, ""));
            if !self.shows_marks() {
                KEY_KEYS.iter().for_each(|key| item.set(key, ""));
            }
        }
        sheet
    }

    /// Copies a student's earlier work into the questions that have none. The sheet may have been revised since.
    pub fn fill_answers(&mut self, earlier: &Self) {
        if self.name.is_empty() {
            self.name.clone_from(&earlier.name);
        }
        if self.student.is_empty() {
            self.student.clone_from(&earlier.student);
        }
        let (own, theirs) = (self.questions(), earlier.questions());
        for (number, question) in own.iter().enumerate() {
            let ids = theirs.iter().map(|question| &*question.id);
            let Some(same) = self.counterpart(&own, number, ids) else { continue };
            let (item, same) = (&mut self.items[question.at], &earlier.items[theirs[same].at]);
            if ANSWER_KEYS.iter().all(|key| item.get(key).is_empty()) {
                ANSWER_KEYS.iter().for_each(|key| item.set(key, same.get(key)));
            }
        }
    }

    /// Where one of its `questions` is among those of another version. A written or multiple-choice
    /// question may have been reworded, if it has kept its place and its options.
    pub(crate) fn counterpart<'a>(
        &self,
        questions: &[SetQuestion],
        number: usize,
        mut others: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<usize> {
        others.clone().position(|id| id == questions[number].id).or_else(|| {
            let (own, item) = (&questions[number].id, &self.items[questions[number].at]);
            let is_worded =
                matches!(item.kind(), Some(ItemKind::Written | ItemKind::MultipleChoice));
            let is_in_step = is_worded && others.clone().count() == questions.len();
            let id = others.nth(number).filter(|_| is_in_step)?;
            let is_alike = id.len() == own.len() && id.ends_with(&options_code(item));
            (is_alike && questions.iter().all(|question| question.id != id)).then_some(number)
        })
    }

    /// Tells a teacher that what was handed in is the sheet that was set.
    pub fn code(&self) -> String {
        let fields = Self { stamp: Stamp::default(), ..self.for_students() }.fields();
        hash::code(fields.iter().flat_map(|(key, text)| [&**key, text]))
    }

    pub fn fields(&self) -> Vec<(String, String)> {
        let switch = |is_on| if is_on { "on" } else { "" };
        let date = if self.stamp.date > 0 { self.stamp.date.to_string() } else { String::new() };
        let own = [
            ("id", &*self.stamp.id),
            ("date", &*date),
            ("title", &*self.title),
            ("marks", switch(self.marks_at_once)),
            ("lesson", switch(self.is_lesson)),
            ("name", &*self.name),
            ("student", &*self.student),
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
                ("lesson", _) => sheet.is_lesson = text == "on",
                ("name", _) => sheet.name = text.to_owned(),
                ("student", _) => sheet.student = text.to_owned(),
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

/// The end of a multiple-choice question's id, which its wording does not change.
fn options_code(item: &Item) -> String {
    match item.kind() {
        Some(ItemKind::MultipleChoice) => hash::code(item.options()),
        _ => String::new(),
    }
}

fn weight_of(node: &Content) -> usize {
    match node {
        Content::Lab { .. } | Content::Table(_) => LAB_WEIGHT,
        Content::Figure(_)
        | Content::Board { .. }
        | Content::Diagram(..)
        | Content::Subject(_)
        | Content::Question(_) => 1,
        _ => 0,
    }
}
