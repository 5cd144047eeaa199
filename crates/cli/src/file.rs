//! The text of a file, however it was saved.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs::{UTF_8, WINDOWS_1252};

/// The text of a file, or of standard input for `-`, up to so many bytes.
pub fn text(path: &Path, most: u64) -> Result<String> {
    Ok(decoded(&bytes(path, most)?).into_owned())
}

pub fn bytes(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> = if path == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        std::fs::File::open(path).map(|file| Box::new(file) as _)
    };
    source
        .and_then(|source| source.take(most).read_to_end(&mut bytes))
        .with_context(|| format!("could not read {}", path.display()))?;
    Ok(bytes)
}

pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    // A byte-order mark overrides this guess.
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 }.decode(bytes).0
}
