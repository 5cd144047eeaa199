//! A student's answers to a sheet, which are kept in the browser as they are typed.

use std::rc::Rc;

use hackenbid_lessons::{ANSWER_KEYS, Worksheet, student_key};
use yew::Reducible;

use crate::state::stores::{self, ANSWERS};

#[derive(Clone, PartialEq)]
pub struct Answers {
    pub sheet: Worksheet,
    /// When they were last changed.
    pub date: u64,
    /// Whether earlier work has been filled in.
    pub is_restored: bool,
    /// How many times they have been erased or replaced, so that their boxes must be made again.
    pub restarts: u32,
    /// Why the last change could not be stored.
    pub fault: Option<String>,
    /// The id under which they are stored.
    id: String,
}

pub enum Input {
    /// Another student has other variants, so the work on those is erased.
    Name(String),
    StudentId(String),
    /// An item's index, one of `ANSWER_KEYS`, and its text.
    Answer(usize, &'static str, String),
    Erase,
    /// Takes in what the same student has done in another tab.
    CatchUp,
}

fn is_same_student(first: &Worksheet, second: &Worksheet) -> bool {
    student_key(&first.name) == student_key(&second.name)
}

impl Answers {
    /// With what this browser has kept. A link that names another student gets a record of its own.
    pub fn open(linked: &Worksheet) -> Self {
        let (mut sheet, mut id) = (linked.clone(), linked.stored_id());
        let is_others =
            |stored: &Worksheet| !linked.name.is_empty() && !is_same_student(stored, linked);
        if ANSWERS.find(&id).is_some_and(|stored| !stored.name.is_empty() && is_others(&stored)) {
            id = format!("{id}/{}", student_key(&linked.name));
        }
        let stored = ANSWERS.find(&id);
        stored.iter().for_each(|stored| sheet.fill_answers(stored));
        let date = stored.map_or(js_sys::Date::now() as u64, |stored| stored.stamp.date);
        Self { is_restored: sheet != *linked, sheet, date, restarts: 0, fault: None, id }
    }

    /// The same student's later work, from another tab.
    pub fn later(&self) -> Option<Worksheet> {
        let is_own =
            |stored: &Worksheet| self.sheet.name.is_empty() || is_same_student(stored, &self.sheet);
        ANSWERS.find(&self.id).filter(|stored| stored.stamp.date > self.date && is_own(stored))
    }

    /// Whether changing the name would erase an answer.
    pub fn is_name_fixed(&self) -> bool {
        !student_key(&self.sheet.name).is_empty()
            && self.sheet.items.iter().any(|item| item.varies() && item.answer().is_some())
    }

    /// Stores what has changed from `before`. Any other answer may have been changed in another tab, so the stored one stays.
    fn store(&mut self, before: &Worksheet) -> Result<(), String> {
        let mut merged = self.sheet.clone();
        (merged.stamp.id, merged.stamp.date) = (self.id.clone(), self.date);
        if let Some(stored) = ANSWERS.find(&self.id) {
            let mut kept = self.sheet.for_students();
            kept.fill_answers(&stored);
            let has_same_variants = is_same_student(&stored, &merged);
            for ((item, before), kept) in merged.items.iter_mut().zip(&before.items).zip(kept.items)
            {
                let has_work = ANSWER_KEYS.iter().any(|key| !kept.get(key).is_empty());
                if item == before && has_work && (has_same_variants || !item.varies()) {
                    ANSWER_KEYS.iter().for_each(|key| item.set(key, kept.get(key)));
                }
            }
            merged.stamp.date = stored.stamp.date;
        }
        stores::touch(&mut merged.stamp);
        self.date = merged.stamp.date;
        ANSWERS.put([merged])
    }
}

impl Reducible for Answers {
    type Action = Input;

    fn reduce(mut self: Rc<Self>, input: Input) -> Rc<Self> {
        let answers = Rc::make_mut(&mut self);
        let (before, sheet) = (answers.sheet.clone(), &mut answers.sheet);
        match input {
            Input::Name(name) => sheet.name = name,
            Input::StudentId(id) => sheet.student = id,
            Input::Answer(at, key, text) => sheet.items[at].set(key, &text),
            Input::Erase => {
                ANSWERS.find(&answers.id).map(|stored| ANSWERS.remove(stored));
                *sheet = sheet.for_students();
                (answers.is_restored, answers.restarts) = (false, answers.restarts + 1);
                return self;
            }
            Input::CatchUp => {
                if let Some(later) = answers.later() {
                    answers.sheet =
                        Worksheet { stamp: before.stamp.clone(), ..before.for_students() };
                    [&later, &before].into_iter().for_each(|work| answers.sheet.fill_answers(work));
                    (answers.date, answers.restarts) = (later.stamp.date, answers.restarts + 1);
                }
                return self;
            }
        }
        if !is_same_student(sheet, &before) {
            for item in sheet.items.iter_mut().filter(|item| item.varies()) {
                ANSWER_KEYS.iter().for_each(|key| item.set(key, ""));
            }
        }
        if *sheet != before {
            answers.fault = answers
                .store(&before)
                .err()
                .map(|cause| cause + " Bookmark this page to keep your answers.");
        }
        self
    }
}
