//! The table that is being set up, and the history of its changes.

use std::rc::Rc;

use yew::prelude::*;

use super::examples;
use crate::state::address::fields;
use crate::state::history::History;
use crate::state::tabulation::Tabulation;
use crate::widgets::box_text;

#[derive(Clone)]
pub enum Action {
    /// A run of edits in one named box undoes as one.
    Edit(Option<String>, Rc<dyn Fn(&mut Tabulation)>),
    Undo,
    Redo,
}

impl Action {
    pub fn set(edit: impl Fn(&mut Tabulation) + 'static) -> Self {
        Self::Edit(None, Rc::new(edit))
    }
}

/// What typing in a box does.
pub fn on_typing(
    dispatch: &Callback<Action>,
    name: &str,
    set: impl Fn(&mut Tabulation, String) + Clone + 'static,
) -> Callback<InputEvent> {
    let name = name.to_owned();
    dispatch.reform(move |event| {
        let (text, set) = (box_text(event), set.clone());
        Action::Edit(Some(name.clone()), Rc::new(move |table| set(table, text.clone())))
    })
}

/// What choosing one of a few things does.
pub fn on_choice<T: Copy + 'static>(
    dispatch: &Callback<Action>,
    set: fn(&mut Tabulation, T),
) -> Callback<T> {
    dispatch.reform(move |choice| Action::set(move |table| set(table, choice)))
}

#[derive(Clone)]
pub struct Session {
    pub table: Rc<Tabulation>,
    pub history: History<Rc<Tabulation>>,
    pub is_as_opened: bool,
    /// What was wrong with the link, if anything.
    pub notice: Option<String>,
    last_box: Option<String>,
}

impl Session {
    pub fn open(fragment: &str) -> Self {
        let (table, notice) = Tabulation::read(if fields::split(fragment).1.is_empty() {
            examples::ALL[0].1
        } else {
            fragment
        });
        Self {
            table: table.into(),
            history: History::default(),
            is_as_opened: true,
            notice,
            last_box: None,
        }
    }
}

impl Reducible for Session {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let session = Rc::make_mut(&mut self);
        let (old, last_box) = (session.table.clone(), session.last_box.take());
        session.table = match action {
            Action::Undo => session.history.undo(old.clone()).unwrap_or(old),
            Action::Redo => session.history.redo(old.clone()).unwrap_or(old),
            Action::Edit(in_box, edit) => {
                let mut new = (*old).clone();
                edit(&mut new);
                if new != *old {
                    session.history.record(old, in_box.is_some() && in_box == last_box);
                }
                session.last_box = in_box;
                new.into()
            }
        };
        session.is_as_opened = false;
        self
    }
}
