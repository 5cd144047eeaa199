//! One file that holds all that the browser keeps for the user (docs/links.md).

use hackenbid_lessons::{Progress, stored};
use serde::Deserialize;
use serde_json::{Value, json};

use super::progress;
use super::stores::{ANSWERS, GAMES, GRADEBOOKS, POSITIONS, WORKSHEETS};

pub fn write() -> Result<String, String> {
    let mut backup = json!(progress::add(Progress::default()).progress);
    backup["version"] = stored::VERSION.into();
    backup[POSITIONS.field] = json!(POSITIONS.read()?);
    backup[GAMES.field] = json!(GAMES.read()?);
    backup[GRADEBOOKS.field] = json!(GRADEBOOKS.read()?);
    for store in [WORKSHEETS, ANSWERS] {
        backup[store.field] = json!(store.read()?);
    }
    Ok(format!("{backup:#}\n"))
}

/// Adds what the file holds to what is kept. Nothing is added unless the whole file can be read.
pub fn restore(text: &str) -> Result<(), String> {
    let damaged = "it is damaged, or is not a Hackenbid backup";
    let refusal = |cause| format!("Nothing was restored from that file, since {cause}.");
    let backup: Value = stored::read(text, damaged).map_err(refusal)?;
    let lists = (POSITIONS.list_in(&backup), WORKSHEETS.list_in(&backup), ANSWERS.list_in(&backup));
    let ((Some(positions), Some(worksheets), Some(answers)), Ok(solved)) =
        (lists, Progress::deserialize(&backup))
    else {
        return Err(refusal(damaged));
    };
    // A backup may be from before there were games or gradebooks.
    let games = backup.get(GAMES.field).map_or(Some(Vec::new()), |_| GAMES.list_in(&backup));
    let books =
        backup.get(GRADEBOOKS.field).map_or(Some(Vec::new()), |_| GRADEBOOKS.list_in(&backup));
    let (games, books) = games.zip(books).ok_or_else(|| refusal(damaged))?;
    GAMES.put(games)?;
    GRADEBOOKS.put(books)?;
    POSITIONS.put(positions)?;
    WORKSHEETS.put(worksheets)?;
    ANSWERS.put(answers)?;
    progress::add(solved).fault.map_or(Ok(()), Err)
}
