//! Building the static site.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::shell::{announce, command, root, run};
use crate::tools;

/// The first is the one that index.html names. They find each other by relative address.
const WORKER_FILES: [&str; 3] = ["worker_loader.js", "worker.js", "worker_bg.wasm"];

/// Builds the site, and gives its folder.
pub fn build() -> Result<PathBuf> {
    let path = tools::path()?;
    announce("Building the site");
    // Trunk is kept offline so that it uses these tools, and it keeps Cargo offline too.
    run(&mut command("cargo", "fetch --locked"))?;
    let trunk = which::which_in("trunk", Some(&path), root())?;
    // Trunk takes NO_COLOR for its own flag, and rejects the customary value of 1.
    run(command(trunk, "build --release --offline --skip-version-check")
        .env("PATH", &path)
        .env_remove("NO_COLOR"))?;
    let dist = root().join("dist");
    report_failed_loads(&dist.join(WORKER_FILES[0]))?;
    fingerprint_worker(&dist)?;
    Ok(dist)
}

/// Trunk's loader fails in silence if the wasm does not arrive, and the page would wait for a minute.
fn report_failed_loads(loader: &Path) -> Result<()> {
    let script = fs::read_to_string(loader)?;
    Ok(fs::write(
        loader,
        format!("onunhandledrejection=event=>reportError(event.reason);{script}"),
    )?)
}

/// Trunk does not hash a worker's names, so a new page could otherwise meet a cached old worker.
fn fingerprint_worker(dist: &Path) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    for name in WORKER_FILES {
        fs::read(dist.join(name))?.hash(&mut hasher);
    }
    let folder = format!("engine-{:016x}", hasher.finish());
    fs::create_dir_all(dist.join(&folder))?;
    for name in WORKER_FILES {
        fs::rename(dist.join(name), dist.join(&folder).join(name))?;
    }
    let (index, loader) = (dist.join("index.html"), WORKER_FILES[0]);
    let page = fs::read_to_string(&index)?;
    ensure!(page.contains(loader), "index.html does not name {loader}");
    Ok(fs::write(index, page.replace(loader, &format!("{folder}/{loader}")))?)
}
