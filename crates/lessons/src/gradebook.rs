//! A class's hand-ins for one sheet, and what the teacher has decided about them. The engine's marks are
//! not kept: they are worked out afresh, so a corrected key corrects them.

use std::collections::{BTreeMap, BTreeSet};

use hackenbid_labs::spreadsheet::without_formulas;
use serde::{Deserialize, Serialize};

use crate::limits::HAND_INS;
use crate::{Enrolment, HandIn, Mark, Points, SetQuestion, Stamp, Worksheet, student_key};

/// A teacher's own mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Award {
    /// Whatever the question is worth.
    Full,
    Nothing,
    /// A share of it, so that the mark follows a change of worth.
    Share {
        points: Points,
        of: Points,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gradebook {
    /// Its id is its sheet's.
    #[serde(flatten)]
    pub stamp: Stamp,
    /// The version that it was last changed with.
    pub sheet: Worksheet,
    /// In the order in which they came.
    pub hand_ins: Vec<HandIn>,
    /// By question, where that is not 1.
    pub worth: BTreeMap<String, Points>,
    /// By receipt, and then by question.
    pub awards: BTreeMap<String, BTreeMap<String, Award>>,
    /// The receipts of hand-ins that do not count.
    pub left_out: BTreeSet<String>,
    /// The receipts of hand-ins that were in one text twice.
    pub doubled: BTreeSet<String>,
    /// What could not be taken in, until the teacher dismisses it.
    pub faults: Vec<String>,
}

/// One row of a gradebook.
#[derive(Clone, Debug, PartialEq)]
pub struct Student<'a> {
    /// The latest, which counts.
    pub hand_in: &'a HandIn,
    pub earlier: Vec<&'a HandIn>,
}

impl Student<'_> {
    /// The latest first.
    pub fn all(&self) -> impl Iterator<Item = &HandIn> {
        [self.hand_in].into_iter().chain(self.earlier.iter().copied())
    }
}

fn rename<T>(map: &mut BTreeMap<String, T>, from: &str, to: &str) {
    if let Some(value) = map.remove(from) {
        map.insert(to.to_owned(), value);
    }
}

impl Gradebook {
    /// The same gradebook for another version of its sheet. Points and marks follow a reworded question.
    pub fn revised(mut self, sheet: &Worksheet) -> Self {
        let (old, new) = (self.sheet.questions(), sheet.questions());
        for (number, question) in new.iter().enumerate() {
            let ids = old.iter().map(|question| &*question.id);
            let Some(from) = sheet.counterpart(&new, number, ids).map(|at| &old[at].id) else {
                continue;
            };
            rename(&mut self.worth, from, &question.id);
            self.awards.values_mut().for_each(|awards| rename(awards, from, &question.id));
        }
        Self { sheet: sheet.clone(), ..self }
    }

    /// Adds those that are new. An answer that is handed in again keeps the teacher's mark.
    pub fn add(&mut self, hand_ins: &[HandIn]) {
        let mut places: BTreeMap<_, _> =
            self.hand_ins.iter().map(HandIn::receipt).zip(0..).collect();
        let (mut seen, mut refused, known) = (BTreeSet::new(), 0, self.hand_ins.len());
        for hand_in in hand_ins {
            let receipt = hand_in.receipt();
            match places.get(&receipt) {
                Some(&place) if self.hand_ins[place].enrolment == Enrolment::default() => {
                    self.hand_ins[place] = hand_in.clone()
                }
                Some(_) => {}
                None if self.hand_ins.len() >= HAND_INS => refused += 1,
                None => {
                    places.insert(receipt.clone(), self.hand_ins.len());
                    self.hand_ins.push(hand_in.clone());
                }
            }
            self.doubled.extend(seen.replace(receipt));
        }
        if self.hand_ins.len() > known && !self.awards.is_empty() {
            self.copy_awards(self.hand_ins[known..].iter().map(HandIn::receipt).collect());
        }
        if refused > 0 {
            self.note(format!(
                "A gradebook holds {HAND_INS} hand-ins, so {refused} were not added."
            ));
        }
    }

    fn copy_awards(&mut self, added: BTreeSet<String>) {
        let (questions, mut copies) = (self.sheet.questions(), Vec::new());
        for student in self.students() {
            for new in student.all().filter(|hand_in| added.contains(&hand_in.receipt())) {
                for (number, SetQuestion { id, .. }) in questions.iter().enumerate() {
                    let mut alike = self.with_same_answer(&student, new, &questions, number);
                    let award = alike.find_map(|other| self.award(&other.receipt(), id));
                    copies.extend(award.map(|award| (new.receipt(), id.clone(), award)));
                }
            }
        }
        for (receipt, question, award) in copies {
            self.awards.entry(receipt).or_default().insert(question, award);
        }
    }

    /// The student's hand-ins that answer a question as `one` does, on the same variant.
    fn with_same_answer<'a>(
        &'a self,
        student: &'a Student<'_>,
        one: &'a HandIn,
        questions: &'a [SetQuestion],
        number: usize,
    ) -> impl Iterator<Item = &'a HandIn> {
        let varies = self.sheet.items[questions[number].at].varies();
        let work = move |hand_in: &'a HandIn| {
            (
                hand_in.answer_to(&self.sheet, questions, number),
                varies.then(|| student_key(&hand_in.name)),
            )
        };
        student.all().filter(move |&other| work(other) == work(one))
    }

    /// Marks the question with this number, from 0, wherever the student has given the same answer.
    pub fn set_award(&mut self, receipt: &str, number: usize, award: Option<Award>) {
        let (questions, students) = (self.sheet.questions(), self.students());
        let Some(student) = students.iter().find(|student| student.hand_in.receipt() == receipt)
        else {
            return;
        };
        let alike = self.with_same_answer(student, student.hand_in, &questions, number);
        for receipt in alike.map(HandIn::receipt).collect::<Vec<_>>() {
            let (awards, id) = (self.awards.entry(receipt).or_default(), &questions[number].id);
            _ = match award {
                Some(award) => awards.insert(id.clone(), award),
                None => awards.remove(id),
            };
        }
    }

    /// Keeps a fault, unless it is there already.
    pub fn note(&mut self, fault: String) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// In the order of their names.
    pub fn students(&self) -> Vec<Student<'_>> {
        let counted =
            self.hand_ins.iter().filter(|hand_in| !self.left_out.contains(&hand_in.receipt()));
        let mut counted: Vec<_> = counted.collect();
        counted.sort_by_key(|hand_in| hand_in.date);
        let mut students: Vec<([String; 4], Student)> = Vec::new();
        for hand_in in counted.into_iter().rev() {
            let identity = hand_in.identity();
            // The surest thing that is known of both decides.
            let is_same = |other: &[String; 4]| {
                let mut pairs = identity.iter().zip(other);
                pairs
                    .find(|(own, other)| !own.is_empty() && !other.is_empty())
                    .is_some_and(|(own, other)| own == other)
            };
            match students.iter_mut().find(|(other, _)| is_same(other)) {
                Some((known, student)) => {
                    student.earlier.push(hand_in);
                    known
                        .iter_mut()
                        .zip(identity)
                        .filter(|(known, _)| known.is_empty())
                        .for_each(|(known, new)| *known = new);
                }
                None => students.push((identity, Student { hand_in, earlier: Vec::new() })),
            }
        }
        students.sort_by_cached_key(|(identity, student)| {
            (student_key(student.hand_in.heading()), identity.clone())
        });
        students.into_iter().map(|(_, student)| student).collect()
    }

    pub fn worth(&self, question: &str) -> Points {
        self.worth.get(question).copied().unwrap_or(Points(100))
    }

    pub fn award(&self, receipt: &str, question: &str) -> Option<Award> {
        self.awards.get(receipt)?.get(question).copied()
    }

    /// `None` while it waits for the teacher's mark.
    pub fn earned(&self, receipt: &str, question: &str, mark: &Mark) -> Option<Points> {
        match (self.award(receipt, question), mark) {
            (Some(Award::Share { points, of }), _) => {
                let [points_given, of, worth] =
                    [points, of, self.worth(question)].map(|points| u64::from(points.0));
                let scaled = (points_given * worth + of / 2).checked_div(of);
                Some(scaled.map_or(points, |scaled| Points(scaled.try_into().unwrap_or(u32::MAX))))
            }
            (Some(Award::Full), _) | (None, Mark::Right) => Some(self.worth(question)),
            (Some(Award::Nothing), _) | (None, Mark::Wrong | Mark::Blank) => Some(Points(0)),
            (None, Mark::Unmarked(_)) => None,
        }
    }

    /// The headings are the ones that Canvas requires. Moodle lets the teacher say which column is which.
    pub fn csv<'a>(
        title: &str,
        totals: impl IntoIterator<Item = (&'a HandIn, Points)>,
    ) -> Result<Vec<u8>, csv::Error> {
        // The mark tells a spreadsheet the encoding.
        let start = "\u{feff}".as_bytes().to_vec();
        let mut file =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
        let mut write = |row: [&str; 6]| file.write_record(row.map(without_formulas));
        write(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title])?;
        for (hand_in, total) in totals {
            let Enrolment { id, login, section, .. } = &hand_in.enrolment;
            write([
                hand_in.heading(),
                id,
                hand_in.student_id(),
                login,
                section,
                &total.to_string(),
            ])?;
        }
        file.into_inner().map_err(|error| error.into_error().into())
    }
}
