//! What a student hands in: a name and some answers, without the questions (docs/links.md).

use serde::{Deserialize, Serialize};

use crate::hash::hash;
use crate::limits::ITEMS;
use crate::{SetQuestion, Worksheet, student_key};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HandIn {
    /// The sheet's id, if it has one.
    pub sheet: String,
    /// The code of the version that was answered.
    pub code: String,
    pub title: String,
    pub name: String,
    /// The id that the student gave, if any.
    pub student: String,
    /// When the answers were last changed, by the student's clock. 0 if that is not known.
    pub date: u64,
    /// Each question's id, and the answer to it, which may be empty.
    pub answers: Vec<(String, String)>,
    pub enrolment: Enrolment,
}

/// What a course system's file says of the student who sent a hand-in. It is in no link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Enrolment {
    pub name: String,
    /// The system's own number for the student.
    pub id: String,
    /// The school's number.
    pub student: String,
    pub login: String,
    pub section: String,
}

impl HandIn {
    /// The answers in a student's copy of a sheet.
    pub fn of(sheet: &Worksheet) -> Self {
        let answer = |SetQuestion { at, id }| (id, sheet.items[at].get("answer").to_owned());
        Self {
            sheet: sheet.stamp.id.clone(),
            code: sheet.code(),
            title: sheet.title.trim().to_owned(),
            name: sheet.name.trim().to_owned(),
            student: sheet.student.trim().to_owned(),
            date: sheet.stamp.date,
            answers: sheet.questions().into_iter().map(answer).collect(),
            enrolment: Enrolment::default(),
        }
    }

    fn contents(&self) -> Vec<(String, String)> {
        let date = self.date.to_string();
        let own = [
            ("sheet", &self.sheet),
            ("code", &self.code),
            ("title", &self.title),
            ("name", &self.name),
            ("student", &self.student),
            ("date", &date),
        ];
        let own = own.into_iter().filter(|field| !field.1.is_empty());
        let answers = self.answers.iter().map(|(id, answer)| (format!("q{id}"), answer.clone()));
        own.map(|(key, text)| (key.to_owned(), text.clone())).chain(answers).collect()
    }

    /// A checksum of all that was handed in. Student and teacher both see it.
    pub fn receipt(&self) -> String {
        let hash = hash(self.contents().iter().flat_map(|(key, text)| [&**key, text]));
        format!("{:04X}-{:04X}", hash >> 16, hash & 0xffff)
    }

    pub fn fields(&self) -> Vec<(String, String)> {
        self.contents().into_iter().chain([("receipt".to_owned(), self.receipt())]).collect()
    }

    /// Also says whether it matches its receipt.
    pub fn from_fields<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> (Self, bool) {
        let (mut hand_in, mut receipt) = (Self::default(), "");
        for (key, text) in fields {
            match (key, key.strip_prefix('q')) {
                ("sheet", _) => hand_in.sheet = text.to_owned(),
                ("code", _) => hand_in.code = text.to_owned(),
                ("title", _) => hand_in.title = text.to_owned(),
                ("name", _) => hand_in.name = text.to_owned(),
                ("student", _) => hand_in.student = text.to_owned(),
                ("date", _) => hand_in.date = text.parse().unwrap_or(0),
                ("receipt", _) => receipt = text,
                (_, Some(id)) if hand_in.answers.len() < ITEMS => {
                    hand_in.answers.push((id.to_owned(), text.to_owned()))
                }
                _ => {}
            }
        }
        let is_whole = hand_in.receipt() == receipt;
        (hand_in, is_whole)
    }

    /// The answer to one of a sheet's `questions`. `None` if the student's version did not ask it.
    pub fn answer_to(
        &self,
        sheet: &Worksheet,
        questions: &[SetQuestion],
        number: usize,
    ) -> Option<&str> {
        let ids = self.answers.iter().map(|(id, _)| &**id);
        Some(&self.answers[sheet.counterpart(questions, number, ids)?].1)
    }

    pub fn answers_to(&self, sheet: &Worksheet, questions: &[SetQuestion]) -> Vec<Option<&str>> {
        (0..questions.len()).map(|number| self.answer_to(sheet, questions, number)).collect()
    }

    /// The name to show, which is never blank.
    pub fn heading(&self) -> &str {
        let names = [&self.enrolment.name, &self.name, &self.student];
        names.into_iter().find(|name| !name.is_empty()).map_or("No name given", |name| name)
    }

    /// The school's number for the student, as far as it is known.
    pub fn student_id(&self) -> &str {
        let is_id = !self.name.contains(' ')
            && self.name.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '@');
        let ids = [&*self.enrolment.student, &self.student, if is_id { &self.name } else { "" }];
        ids.into_iter().find(|id| !id.is_empty()).unwrap_or_default()
    }

    /// What may tell its student from another, the surest first. Any may be empty.
    pub(crate) fn identity(&self) -> [String; 4] {
        [&*self.enrolment.id, &self.enrolment.login, self.student_id(), &self.name].map(student_key)
    }
}
