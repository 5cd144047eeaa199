//! Every student's mark for every question: the engine's, or the teacher's in its place.

use std::rc::Rc;

use hackenbid_lessons::{
    GradeRequest, Gradebook, Graded, HandIn, Mark, Points, SetQuestion, Student,
};
use yew::prelude::*;

use crate::pages::worksheets::counted;
use crate::solver::{Status, use_answers};

const NOT_ASKED: &str = "The student’s version of the sheet did not ask this question.";

/// Equal only to itself, since a new one is made for each change.
#[derive(Clone)]
pub struct SharedMarks(Rc<ClassMarks>);

impl PartialEq for SharedMarks {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::ops::Deref for SharedMarks {
    type Target = ClassMarks;

    fn deref(&self) -> &ClassMarks {
        &self.0
    }
}

pub struct ClassMarks {
    pub book: Rc<Gradebook>,
    pub questions: Vec<SetQuestion>,
    pub rows: Vec<Row>,
    pub status: Status<()>,
}

#[derive(Clone)]
pub struct Row {
    pub hand_in: HandIn,
    pub receipt: String,
    pub earlier: Vec<HandIn>,
    /// What the teacher should know about it.
    pub flags: Vec<String>,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Default)]
pub struct Cell {
    /// `None` if the student was not asked this question.
    pub answer: Option<String>,
    pub graded: Option<Rc<Graded>>,
    /// The engine's. `None` while it is being worked out.
    pub mark: Option<Mark>,
    pub earned: Option<Points>,
    pub is_awarded: bool,
}

impl Cell {
    /// Whether it needs the teacher's mark.
    pub fn is_waiting(&self) -> bool {
        self.mark.is_some() && self.earned.is_none()
    }
}

impl Row {
    pub fn total(&self) -> Points {
        self.cells.iter().filter_map(|cell| cell.earned).sum()
    }

    pub fn is_marked(&self) -> bool {
        self.cells.iter().all(|cell| cell.mark.is_some())
    }
}

/// `None` while it is being worked out.
pub fn mark_of(status: &Status<Rc<Graded>>) -> Option<Mark> {
    match status {
        Status::Ready(graded) => Some(graded.mark.clone()),
        Status::Failed(cause) => Some(Mark::Unmarked(cause.clone())),
        Status::Paused => Some(Mark::Unmarked("The search was paused.".to_owned())),
        Status::Working | Status::Replacing(_) => None,
    }
}

pub fn mark_in_words(mark: Option<&Mark>) -> &'static str {
    match mark {
        None => "Marking…",
        Some(Mark::Right) => "✓ Right",
        Some(Mark::Wrong) => "× Wrong",
        Some(Mark::Blank) => "Not answered",
        Some(Mark::Unmarked(_)) => "Not marked",
    }
}

fn unmarked_rows(book: &Gradebook, questions: &[SetQuestion]) -> Vec<Row> {
    let code = book.sheet.code();
    let row = |Student { hand_in, earlier }| {
        let (receipt, answers) = (hand_in.receipt(), hand_in.answers_to(&book.sheet, questions));
        let version = match answers.iter().filter(|answer| answer.is_none()).count() {
            0 if hand_in
                .answers
                .iter()
                .all(|(id, _)| questions.iter().any(|own| own.id == *id)) =>
            {
                "with all of these questions".to_owned()
            }
            0 => "with some questions worded differently".to_owned(),
            lacking => format!("without {} of this one", counted(lacking, "question")),
        };
        let flags = [
            (!earlier.is_empty()).then(|| {
                format!("Repeat: handed in {} times. The latest counts.", earlier.len() + 1)
            }),
            book.doubled.contains(&receipt).then(|| "Repeat: the same link came twice.".to_owned()),
            (hand_in.code != code).then(|| format!("Another version of the sheet, {version}.")),
        ];
        let cell =
            |answer: Option<&str>| Cell { answer: answer.map(str::to_owned), ..Cell::default() };
        Row {
            hand_in: hand_in.clone(),
            receipt,
            earlier: earlier.into_iter().cloned().collect(),
            flags: flags.into_iter().flatten().collect(),
            cells: answers.into_iter().map(cell).collect(),
        }
    };
    book.students().into_iter().map(row).collect()
}

#[hook]
pub fn use_class_marks(book: Rc<Gradebook>) -> SharedMarks {
    // Each change gives the gradebook a later date.
    let unmarked = use_memo(book.stamp.date, |_| {
        let questions = book.sheet.questions();
        let (rows, mut requests) = (unmarked_rows(&book, &questions), Vec::new());
        for Row { hand_in, cells, .. } in &rows {
            let asked = cells
                .iter()
                .zip(&questions)
                .filter_map(|(cell, question)| Some((cell.answer.as_ref()?, question)));
            requests.extend(asked.map(|(answer, SetQuestion { at, id })| {
                GradeRequest::new(&book.sheet.items[*at], id, &hand_in.name, answer)
            }));
        }
        (questions, rows, Rc::new(requests))
    });
    let answers = use_answers(unmarked.2.clone());
    let marks = use_memo((book.stamp.date, answers), |(_, answers)| {
        let (questions, mut rows, mut statuses) =
            (unmarked.0.clone(), unmarked.1.clone(), answers.0.iter());
        for Row { receipt, cells, .. } in &mut rows {
            for (cell, SetQuestion { id, .. }) in cells.iter_mut().zip(&questions) {
                let status = cell.answer.as_ref().and_then(|_| statuses.next());
                cell.graded = status.and_then(Status::ready).cloned();
                cell.mark = status.map_or_else(|| Some(Mark::Unmarked(NOT_ASKED.into())), mark_of);
                cell.earned = cell.mark.as_ref().and_then(|mark| book.earned(receipt, id, mark));
                cell.is_awarded = book.award(receipt, id).is_some();
            }
        }
        ClassMarks { book: book.clone(), questions, rows, status: answers.status() }
    });
    SharedMarks(marks)
}
