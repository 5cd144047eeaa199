//! The worksheet being written, and the edits that can be made and undone.

use std::rc::Rc;

use hackenbid_lessons::limits::ITEMS;
use hackenbid_lessons::{Item, ItemKind, Worksheet};
use yew::Reducible;

use crate::state::history::History;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Title(String),
    MarksAtOnce(bool),
    IsLesson(bool),
    Add(ItemKind),
    /// A key of one item. A run of these in one box undoes as one.
    Type(usize, &'static str, String),
    Set(usize, &'static str, String),
    ChangeKind(usize, ItemKind),
    Replace(usize, Item),
    Move {
        from: usize,
        to: usize,
    },
    Remove(usize),
    /// Shows a later version, which another tab has stored.
    Load(Worksheet),
    Undo,
    Redo,
}

/// Dates a changed sheet and stores it. This happens as each edit is made, and not after the page has
/// been drawn, because the user may leave before then.
type Save = fn(&mut Worksheet) -> Result<(), String>;

#[derive(Clone)]
pub struct Draft {
    pub sheet: Worksheet,
    pub history: History<Worksheet>,
    /// The last edit, unless the sheet is as it was opened.
    pub last: Option<Edit>,
    /// Why the last change could not be stored.
    pub fault: Option<String>,
    save: Save,
}

impl Draft {
    /// Opens the later of a link's sheet and the stored version of it. Undo goes back to the other.
    pub fn open(linked: Worksheet, stored: Option<Worksheet>, save: Save) -> Self {
        let mut draft =
            Self { sheet: linked, history: History::default(), last: None, fault: None, save };
        match stored.filter(|stored| *stored != draft.sheet) {
            Some(stored) if stored.stamp.date > draft.sheet.stamp.date => {
                _ = draft.apply(Edit::Load(stored))
            }
            Some(stored) => draft.history.record(stored, false),
            None => {}
        }
        draft
    }

    fn apply(&mut self, edit: Edit) -> Option<()> {
        let mut next = self.sheet.clone();
        let count = next.items.len();
        match edit.clone() {
            Edit::Title(title) => next.title = title,
            Edit::MarksAtOnce(is_on) => next.marks_at_once = is_on,
            Edit::IsLesson(is_on) => next.is_lesson = is_on,
            Edit::Replace(at, item) => *next.items.get_mut(at)? = item,
            Edit::Add(kind) if count < ITEMS => next.items.push(Item::new(kind)),
            Edit::Type(at, "options", text) => next.items.get_mut(at)?.set_options(&text),
            Edit::Type(at, key, text) | Edit::Set(at, key, text) => {
                next.items.get_mut(at)?.set(key, &text)
            }
            Edit::ChangeKind(at, kind) => next.items.get_mut(at)?.change_kind(kind),
            Edit::Move { from, to } if from.max(to) < count => next.items.swap(from, to),
            Edit::Remove(at) if at < count => drop(next.items.remove(at)),
            Edit::Load(later) => next = later,
            Edit::Undo => next = self.history.undo(next)?,
            Edit::Redo => next = self.history.redo(next)?,
            _ => return None,
        }
        let continues = match (&self.last, &edit) {
            (Some(Edit::Title(_)), Edit::Title(_)) | (Some(Edit::Load(_)), Edit::Load(_)) => true,
            (Some(Edit::Type(was, in_key, _)), Edit::Type(at, key, _)) => {
                (was, in_key) == (at, key)
            }
            _ => false,
        };
        if !matches!(edit, Edit::Undo | Edit::Redo) {
            (next != self.sheet).then(|| self.history.record(self.sheet.clone(), continues))?;
        }
        if !matches!(edit, Edit::Load(_)) {
            // Undo brings back old contents, but makes a new version of the same sheet.
            next.stamp = self.sheet.stamp.clone();
            self.fault = (self.save)(&mut next).err();
        }
        (self.sheet, self.last) = (next, Some(edit));
        Some(())
    }
}

impl Reducible for Draft {
    type Action = Edit;

    fn reduce(mut self: Rc<Self>, edit: Edit) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(edit);
        self
    }
}

#[cfg(test)]
mod tests {
    use hackenbid_lessons::Stamp;

    use super::*;

    fn redate(sheet: &mut Worksheet) -> Result<(), String> {
        sheet.stamp.date += 1;
        Ok(())
    }

    fn texts(edits: &[Edit]) -> Vec<String> {
        let mut draft = Draft::open(Worksheet::default(), None, redate);
        for edit in edits {
            draft.apply(edit.clone());
        }
        draft.sheet.items.iter().map(|item| item.get("text").to_owned()).collect()
    }

    #[test]
    fn an_old_link_opens_the_later_version_and_undo_brings_back_its_own() {
        let version = |title: &str, date| Worksheet {
            title: title.into(),
            stamp: Stamp { id: "a".into(), date },
            ..Worksheet::default()
        };
        let mut draft = Draft::open(version("old", 1), Some(version("new", 5)), redate);
        assert_eq!(draft.sheet, version("new", 5));
        draft.apply(Edit::Undo);
        assert_eq!(draft.sheet, version("old", 6));
    }

    #[test]
    fn typing_in_one_box_undoes_as_one_and_a_removed_item_comes_back() {
        let (note, typed) =
            (Edit::Add(ItemKind::Note), |at, text: &str| Edit::Type(at, "text", text.into()));
        let written = [note.clone(), note, typed(0, "a"), typed(1, "b"), typed(1, "bc")];
        let then = |more: &[Edit]| texts(&[&written, more].concat());
        assert_eq!(then(&[Edit::Undo]), ["a", ""]);
        assert_eq!(then(&[Edit::Move { from: 1, to: 0 }]), ["bc", "a"]);
        assert_eq!(then(&[Edit::Remove(0), Edit::Remove(7), Edit::Undo]), ["a", "bc"]);
        assert_eq!(texts(&vec![Edit::Add(ItemKind::Note); ITEMS + 1]).len(), ITEMS);
    }
}
