//! Which exercises a student has solved, as it is stored and exported.

use std::collections::BTreeSet;

use serde_json::{Value, json};

const VERSION: u64 = 1;

/// Names such as `nim/three-heaps`. Those of exercises that this release lacks are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(BTreeSet<String>);

impl Progress {
    pub fn of(lesson: &str, exercise: &str) -> Self {
        Self([format!("{lesson}/{exercise}")].into())
    }

    pub fn has(&self, lesson: &str, exercise: &str) -> bool {
        self.0.contains(&format!("{lesson}/{exercise}"))
    }

    pub fn add(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The error ends a sentence such as "It cannot be read: …".
    pub fn read(text: &str) -> Result<Self, &'static str> {
        const DAMAGED: &str = "it is damaged, or is not Hackenbid’s progress";
        let stored: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| DAMAGED)?;
        match stored["version"].as_u64() {
            Some(VERSION) => {
                serde_json::from_value(stored["solved"].clone()).map(Self).map_err(|_| DAMAGED)
            }
            Some(version) if version > VERSION => Err("it was made by a newer Hackenbid"),
            _ => Err(DAMAGED),
        }
    }

    pub fn write(&self) -> String {
        json!({ "version": VERSION, "solved": self.0 }).to_string()
    }
}
