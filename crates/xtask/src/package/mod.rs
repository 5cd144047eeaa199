//! What is handed to people who do not build it: the site as a zip, and as one file.

mod single_file;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::shell::{announce, files_in, fresh, name_within, target};

pub const SINGLE_FILE: &str = "hackenbid.html";

#[derive(clap::Args)]
pub struct Options {
    /// Where the site is published, for the links that the single file shares
    #[arg(long, env = "HACKENBID_SITE", value_name = "URL", value_parser = site_address)]
    pub site: Option<String>,
}

fn site_address(text: &str) -> Result<String> {
    let is_plain = |symbol: char| symbol.is_ascii_graphic() && !"\"<>#".contains(symbol);
    ensure!(
        ["https://", "http://"].iter().any(|scheme| text.starts_with(scheme))
            && text.chars().all(is_plain),
        "it must be an address such as https://example.org/games/, with no spaces, quotes or #"
    );
    Ok(text.to_owned())
}

/// Packs a built site into a folder.
pub fn write(dist: &Path, folder: &Path, site: Option<&str>) -> Result<()> {
    announce("Packing the site");
    fs::create_dir_all(folder)?;
    let mut zip = ZipWriter::new(File::create(folder.join("hackenbid-site.zip"))?);
    for file in files_in(dist)? {
        zip.start_file(name_within(dist, &file)?, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(file)?)?;
    }
    zip.finish()?;
    let page = single_file::page(dist, &fresh(target().join("single-file"))?, site)?;
    Ok(fs::write(folder.join(SINGLE_FILE), page)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_is_a_web_address_that_can_stand_in_an_attribute() {
        assert!(site_address("https://example.org/games/").is_ok());
        for bad in ["example.org", "javascript:x", "https://a/\"><script>", "https://a/#/explore"] {
            assert!(site_address(bad).is_err(), "{bad}");
        }
    }
}
