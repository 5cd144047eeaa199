//! The gradebook that is open. Each change is stored as it is made.

use std::rc::Rc;

use hackenbid_lessons::{Gradebook, HandIn, Stamp, Worksheet};
use yew::Reducible;

use crate::state::stores::{self, GRADEBOOKS};

pub type Change = Box<dyn FnOnce(&mut Gradebook)>;

#[derive(Clone)]
pub struct Book {
    /// Its sheet is the link's.
    pub book: Rc<Gradebook>,
    /// Why the last change could not be stored.
    pub fault: Option<String>,
}

impl Book {
    pub fn open(sheet: &Worksheet) -> Self {
        let id = sheet.stored_id();
        let kept = GRADEBOOKS
            .find(&id)
            .unwrap_or(Gradebook { stamp: Stamp { id, date: 0 }, ..Gradebook::default() });
        Self { book: kept.revised(sheet).into(), fault: None }
    }
}

impl Reducible for Book {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        let Self { book, fault } = Rc::make_mut(&mut self);
        // Another tab may have changed it.
        if let Some(later) =
            GRADEBOOKS.find(&book.stamp.id).filter(|stored| stored.stamp.date > book.stamp.date)
        {
            *book = later.revised(&book.sheet).into();
        }
        let mut changed = Gradebook::clone(book);
        change(&mut changed);
        if changed != **book {
            stores::touch(&mut changed.stamp);
            *fault = GRADEBOOKS
                .put([changed.clone()])
                .err()
                .map(|cause| cause + " Download the marks before you leave this page.");
            *book = changed.into();
        }
        self
    }
}

pub fn add_one(sheet: &Worksheet, hand_in: &HandIn) -> Result<(), String> {
    let hand_in = hand_in.clone();
    let added = Rc::new(Book::open(sheet)).reduce(Box::new(move |book| book.add(&[hand_in])));
    added.fault.clone().map_or(Ok(()), Err)
}
