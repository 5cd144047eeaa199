//! A class's hand-ins for one sheet, and what the teacher has decided about them. The engine's marks are
//! not kept: they are worked out afresh, so a corrected key corrects them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use hackenbid_labs::spreadsheet::without_formulas;
use serde::{Deserialize, Serialize};

use crate::limits::HAND_INS;
use crate::{Enrolment, HandIn, Mark, Stamp, Worksheet, student_key};

const MOST_POINTS: u32 = 1_000;

/// In hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Points(pub u32);

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl FromStr for Points {
    type Err = String;

    /// A decimal comma is read as a point.
    fn from_str(text: &str) -> Result<Self, String> {
        let (whole, places) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        let digits = format!("{whole}{places:0<2}");
        let is_decimal = places.len() <= 2
            && whole.len() + places.len() > 0
            && digits.bytes().all(|digit| digit.is_ascii_digit());
        let points =
            digits.parse().ok().filter(|&points| is_decimal && points <= 100 * MOST_POINTS);
        points.map(Self).ok_or(format!(
            "Points are a number from 0 to {MOST_POINTS}, with at most two decimals."
        ))
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.fold(0, |sum, points| sum.saturating_add(points.0)))
    }
}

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

impl Gradebook {
    /// Adds those that are new.
    pub fn add(&mut self, hand_ins: &[HandIn]) {
        let mut places: BTreeMap<_, _> =
            self.hand_ins.iter().map(HandIn::receipt).zip(0..).collect();
        let (mut seen, mut refused) = (BTreeSet::new(), 0);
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
        if refused > 0 {
            self.note(format!(
                "A gradebook holds {HAND_INS} hand-ins, so {refused} were not added."
            ));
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
