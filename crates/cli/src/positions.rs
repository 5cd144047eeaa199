//! A file of positions, one to a line.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hackenbid_query::tables::list::{self, MOST_BYTES};

use crate::{file, report};

const MOST_POSITIONS: usize = 1 << 22;

/// The text of each position, once all are known to be readable. As text they take little room.
pub fn read(path: &Path) -> Result<Vec<Arc<str>>> {
    let positions = list::read(&text(path)?, MOST_POSITIONS, &mut |note| report::tell(Some(note)));
    positions.with_context(|| format!("in {}", path.display()))
}

pub fn text(path: &Path) -> Result<String> {
    let bytes = file::bytes(path, MOST_BYTES as u64 + 1)?;
    ensure!(bytes.len() <= MOST_BYTES, "the limit for a file of positions is 256 MB");
    Ok(file::decoded(&bytes).into_owned())
}
