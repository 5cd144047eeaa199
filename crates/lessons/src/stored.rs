//! The JSON in which users keep things: an object with a `version`, in a file or in the browser.

use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) const VERSION: u64 = 1;

/// The whole object. The error ends a sentence such as "It cannot be read, since …".
pub(crate) fn read<T: DeserializeOwned>(
    text: &str,
    damaged: &'static str,
) -> Result<T, &'static str> {
    let stored: Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| damaged)?;
    match stored["version"].as_u64() {
        Some(VERSION) => serde_json::from_value(stored).map_err(|_| damaged),
        Some(version) if version > VERSION => Err("it was made by a newer Hackenbid"),
        _ => Err(damaged),
    }
}
