//! What a published site needs beyond Trunk's output: the security policy, a cache-proof name for
//! the code, the licence notices and the service worker.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::notices::{self, NOTICES};
use crate::shell::{announce, files_in, name_within, root};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; \
    connect-src 'self'; style-src 'unsafe-inline'; font-src 'self'; img-src 'self' data:; \
    manifest-src 'self'; base-uri 'none'; form-action 'none'";
/// A little above the present size, so that growth is noticed. The aim is 2,000.
const FIRST_LOAD_LIMIT_KB: usize = 3_500;

/// What Trunk tells its hooks.
#[derive(clap::Args)]
pub struct Hook {
    #[arg(long, env = "TRUNK_PROFILE")]
    profile: String,
    #[arg(long, env = "TRUNK_STAGING_DIR")]
    folder: PathBuf,
}

impl Hook {
    /// A debug build is left alone, because the policy would block `trunk serve`'s reload script.
    pub fn run(&self) -> Result<()> {
        if self.profile == "release" {
            finish(&self.folder)?;
            check_first_load(&self.folder)?;
        }
        Ok(())
    }
}

pub fn finish(site: &Path) -> Result<()> {
    // The code's folder is named for its contents, so a new page never meets old code in a cache.
    let code = format!("app-{:016x}", fingerprint(&site.join("app"))?);
    fs::rename(site.join("app"), site.join(&code))?;
    let index = site.join("index.html");
    let mut page = fs::read_to_string(&index)?.replace("\"app/", &format!("\"{code}/"));
    let charset = r#"<meta charset="utf-8" />"#;
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}" />"#);
    fill(&mut page, charset, &format!("{charset}\n    {policy}"))?;
    fs::write(index, page)?;
    fs::write(site.join(NOTICES), notices::gather()?)?;
    write_service_worker(site)
}

/// Tells the service worker which files make up the release. Its text then changes whenever they
/// do, which is how a browser learns of a new release.
fn write_service_worker(site: &Path) -> Result<()> {
    let names =
        files_in(site)?.iter().map(|file| name_within(site, file)).collect::<Result<Vec<_>>>()?;
    for name in &names {
        let is_dropped = name.split('/').any(|part| part.starts_with('_'));
        ensure!(!is_dropped, "{name} has a name that starts with _, so Jekyll hosts would drop it");
    }
    let mut script = fs::read_to_string(root().join("web/offline/offline.js"))?;
    for (blank, filled) in [
        (r#"RELEASE = "development""#, format!(r#"RELEASE = "{:016x}""#, fingerprint(site)?)),
        (r#"FILES = ["index.html"]"#, format!("FILES = {}", serde_json::to_string(&names)?)),
    ] {
        fill(&mut script, blank, &filled)?;
    }
    Ok(fs::write(site.join("offline.js"), script)?)
}

/// Every file counts, because the service worker fetches them all on the first visit.
fn check_first_load(site: &Path) -> Result<()> {
    let bytes: Result<usize> = files_in(site)?.iter().map(|file| Ok(gzip(file)?.len())).sum();
    let kilobytes = bytes?.div_ceil(1000);
    announce(&format!("The first load is {kilobytes} KB gzipped"));
    ensure!(kilobytes < FIRST_LOAD_LIMIT_KB, "it must stay under {FIRST_LOAD_LIMIT_KB} KB");
    Ok(())
}

/// A file's contents, compressed at the level that most hosts use.
pub fn gzip(file: &Path) -> Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(&fs::read(file)?)?;
    Ok(packed.finish()?)
}

/// Replaces `blank`, which must be there: a source that has changed should stop the build.
pub fn fill(text: &mut String, blank: &str, filled: &str) -> Result<()> {
    ensure!(text.contains(blank), "there is no “{blank}” to fill in");
    *text = text.replacen(blank, filled, 1);
    Ok(())
}

fn fingerprint(folder: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for file in files_in(folder)? {
        fs::read(file)?.hash(&mut hasher);
    }
    Ok(hasher.finish())
}
