//! The lists that the browser keeps: positions, invented games, worksheets, gradebooks, and a student's answers (docs/links.md).
//!
//! Each change reads the list afresh, since another tab may have changed it. A list that cannot be read
//! is never written over.

use std::hash::BuildHasher;

use hackenbid_lessons::{Gradebook, Stamp, Worksheet, stored};
use rustc_hash::FxBuildHasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::invention::Invention;
use super::storage;

pub const POSITIONS: Store<SavedPosition> = Store {
    key: "hackenbid.saved",
    field: "positions",
    name: "saved positions",
    stamp: |position| &mut position.stamp,
};
pub const GAMES: Store<Invention> = Store {
    key: "hackenbid.games",
    field: "games",
    name: "invented games",
    stamp: |game| &mut game.stamp,
};
pub const WORKSHEETS: Store<Worksheet> = Store {
    key: "hackenbid.worksheets",
    field: "worksheets",
    name: "stored worksheets",
    stamp: |sheet| &mut sheet.stamp,
};
/// Worksheets with this student's answers in them.
pub const ANSWERS: Store<Worksheet> = Store {
    key: "hackenbid.answers",
    field: "answers",
    name: "stored answers",
    stamp: |sheet| &mut sheet.stamp,
};
pub const GRADEBOOKS: Store<Gradebook> = Store {
    key: "hackenbid.gradebooks",
    field: "gradebooks",
    name: "gradebooks",
    stamp: |book| &mut book.stamp,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedPosition {
    #[serde(flatten)]
    pub stamp: Stamp,
    pub name: String,
    /// A fragment of the explorer's.
    pub link: String,
}

/// Gives the stamp the present date, and an id if it has none.
pub fn touch(stamp: &mut Stamp) {
    if stamp.id.is_empty() {
        stamp.id = format!("{:x}", (js_sys::Math::random() * 2f64.powi(48)) as u64);
    }
    // A later version must have a later date, even if it came from a computer whose clock is ahead.
    stamp.date = (js_sys::Date::now() as u64).max(stamp.date.saturating_add(1));
}

/// Such as "26 Dec 2026", in the user's language. `None` if the date is not known.
pub fn day(stamp: &Stamp) -> Option<String> {
    local(stamp.date, r#"{"dateStyle": "medium"}"#)
}

/// The day, and the time of day.
pub fn moment(date: u64) -> Option<String> {
    local(date, r#"{"dateStyle": "medium", "timeStyle": "short"}"#)
}

fn local(date: u64, style: &str) -> Option<String> {
    let style = js_sys::JSON::parse(style).ok().filter(|_| date > 0)?;
    Some(js_sys::Date::new(&(date as f64).into()).to_locale_string("default", &style).into())
}

#[derive(Clone)]
pub struct Store<T> {
    /// In local storage.
    key: &'static str,
    /// The list's name in the stored object, and in a backup.
    pub field: &'static str,
    /// What to call it in a message.
    name: &'static str,
    stamp: fn(&mut T) -> &mut Stamp,
}

impl<T: Clone + Serialize + DeserializeOwned> Store<T> {
    /// The latest first.
    pub fn read(&self) -> Result<Vec<T>, String> {
        let Some(text) = storage::read(self.key)? else { return Ok(Vec::new()) };
        let damaged = "what is stored is damaged";
        let list =
            stored::read(&text, damaged).and_then(|object| self.list_in(&object).ok_or(damaged));
        list.map_err(|cause| {
            format!(
                "Your {} cannot be read, since {cause}. They have been left as they are.",
                self.name
            )
        })
    }

    /// The list in a stored object or a backup. Anything stored without an id is given one, which is
    /// the same at each reading until the list is written with it.
    pub fn list_in(&self, object: &Value) -> Option<Vec<T>> {
        let read = |(index, value): (usize, &Value)| {
            let mut record = T::deserialize(value).ok()?;
            let stamp = (self.stamp)(&mut record);
            if stamp.id.is_empty() {
                stamp.id = format!("{:x}", FxBuildHasher.hash_one((index, value.to_string())));
            }
            Some(record)
        };
        object[self.field].as_array()?.iter().enumerate().map(read).collect()
    }

    pub fn find(&self, id: &str) -> Option<T> {
        self.read()
            .ok()?
            .into_iter()
            .find_map(|mut record| ((self.stamp)(&mut record).id == id).then_some(record))
    }

    /// Adds the records. Of two with the same id, the later is kept.
    pub fn put(&self, records: impl IntoIterator<Item = T>) -> Result<(), String> {
        self.change(|all| {
            all.splice(..0, records);
            self.keep_latest(all);
        })
    }

    pub fn remove(&self, mut record: T) -> Result<(), String> {
        let id = &(self.stamp)(&mut record).id;
        self.change(|all| all.retain_mut(|other| (self.stamp)(other).id != *id))
    }

    fn keep_latest(&self, all: &mut Vec<T>) {
        let mut dated: Vec<_> =
            all.drain(..).map(|mut record| ((self.stamp)(&mut record).clone(), record)).collect();
        dated.sort_by_key(|(stamp, _)| std::cmp::Reverse(stamp.date));
        let mut seen = std::collections::BTreeSet::new();
        all.extend(
            dated.into_iter().filter_map(|(stamp, record)| seen.insert(stamp.id).then_some(record)),
        );
    }

    fn change(&self, edit: impl FnOnce(&mut Vec<T>)) -> Result<(), String> {
        let mut all = self.read()?;
        edit(&mut all);
        storage::write(
            self.key,
            &json!({ "version": stored::VERSION, self.field: all }).to_string(),
        )?;
        storage::ask_to_persist();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_stay_apart_and_the_later_version_of_one_thing_is_kept() {
        let mut all = POSITIONS
            .list_in(&json!({ "positions": [
            { "name": "twin", "link": "" },
            { "name": "twin", "link": "" },
            { "id": "a", "date": 1, "name": "earlier", "link": "" },
            { "id": "a", "date": 2, "name": "later", "link": "" },
        ] }))
            .unwrap();
        POSITIONS.keep_latest(&mut all);
        assert_eq!(
            all.iter().map(|kept| &kept.name).collect::<Vec<_>>(),
            ["later", "twin", "twin"]
        );
    }
}
