//! Finding or installing Chromium for the browser tests.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{announce, command, output, root, run};

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/// Installs Playwright too.
pub fn chromium() -> Result<PathBuf> {
    let tests = &root().join("web");
    announce("Installing Playwright");
    run(command("npm", "ci --silent").current_dir(tests))?;
    if let Some(chosen) = env::var_os("CHROMIUM") {
        return which::which(&chosen)
            .with_context(|| format!("CHROMIUM is {chosen:?}, which is not a program"));
    }
    let installed = || find(tests);
    installed().or_else(|| install_with_apt().then(installed)?).or_else(|| install_with_playwright(tests).then(installed)?).context(
        "the browser tests need Chromium, and it could not be installed. Install it (for example with \
         `sudo apt-get install chromium`), or set CHROMIUM to the path of Chrome or Chromium",
    )
}

fn find(tests: &Path) -> Option<PathBuf> {
    NAMES.iter().find_map(|name| which::which(name).ok()).or_else(|| {
        let script = "require('@playwright/test').chromium.executablePath()";
        output(command("node", "--print").arg(script).current_dir(tests))
            .map(PathBuf::from)
            .filter(|path| path.is_file())
    })
}

fn install_with_apt() -> bool {
    let is_root = output(&mut command("id", "-u")).is_some_and(|user| user == "0");
    if !is_root || which::which("apt-get").is_err() {
        return false;
    }
    announce("Installing Chromium with apt-get");
    let apt = |arguments| {
        run(command("apt-get", arguments).env("DEBIAN_FRONTEND", "noninteractive")).is_ok()
    };
    apt("update -qq") && apt("install -qq --yes chromium")
}

fn install_with_playwright(tests: &Path) -> bool {
    announce("Installing Playwright's Chromium");
    run(command("npx", "playwright install chromium").current_dir(tests)).is_ok()
}
