//! What the user has made, and where it is kept: in the link, the undo history and the browser's storage.

pub mod address;
pub mod backup;
#[cfg(test)]
mod compatibility;
pub mod document;
pub mod hand_ins;
pub mod history;
pub mod invention;
pub mod last_explorer;
pub mod practice_link;
pub mod progress;
pub mod storage;
pub mod stores;
pub mod tabulation;
pub mod worksheet_link;
