//! Building the static site: one WebAssembly module, split so that later features load on demand.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::notices::{self, NOTICES};
use crate::shell::{
    announce, command, copy_folder, files_in, fresh, name_within, root, run, target,
};
use crate::tools::{Tools, WASM_TARGET};

/// The folder of code, as index.html names it. It is renamed for its contents.
const APP: &str = "app";
/// What counts is the size once compressed. Functions with like names have like code, so they are
/// best left whole and put side by side.
const SHRINK: &str = "-Oz --one-caller-inline-max-function-size 0 --skip-pass=merge-similar-functions --reorder-functions-by-name";
const WASM_FEATURES: &str =
    "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types";

/// Builds the site, and gives its folder.
pub fn build() -> Result<PathBuf> {
    let tools = Tools::provide()?;
    announce("Building the site");
    let (web, staging) = (root().join("web"), fresh(target().join("site"))?);
    let app = staging.join(APP);
    link(&compile()?, &app, &tools)?;
    for script in ["page.js", "launch.js", "worker.js"] {
        fs::copy(web.join("scripts").join(script), app.join(script))?;
    }
    let page = with_styles(&fs::read_to_string(web.join("index.html"))?, &web)?;

    let dist = fresh(root().join("dist"))?;
    // So a new page never meets cached old code.
    let folder = format!("{APP}-{:016x}", fingerprint(&app)?);
    copy_folder(&app, &dist.join(&folder))?;
    copy_folder(&web.join("fonts"), &dist.join("fonts"))?;
    for file in ["icon.svg", "offline/icon.png", "offline/manifest.json"].map(Path::new) {
        fs::copy(web.join(file), dist.join(file.file_name().unwrap_or_default()))?;
    }
    fs::write(
        dist.join("index.html"),
        page.replace(&format!("\"{APP}/"), &format!("\"{folder}/")),
    )?;
    fs::write(dist.join(NOTICES), notices::gather()?)?;
    write_service_worker(&web.join("offline").join("offline.js"), &dist)?;
    Ok(dist)
}

/// Tells it which files make up the release. It then changes whenever they do, which is how a
/// browser knows that there is a new one.
fn write_service_worker(source: &Path, dist: &Path) -> Result<()> {
    let names =
        files_in(dist)?.iter().map(|file| name_within(dist, file)).collect::<Result<Vec<_>>>()?;
    let mut script = fs::read_to_string(source)?;
    for (blank, filled) in [
        (r#"RELEASE = "development""#, format!(r#"RELEASE = "{:016x}""#, fingerprint(dist)?)),
        (r#"FILES = ["index.html"]"#, format!("FILES = {}", serde_json::to_string(&names)?)),
    ] {
        fill(&mut script, blank, &filled)?;
    }
    Ok(fs::write(dist.join("offline.js"), script)?)
}

/// Replaces `blank`, which must be there: a source that has changed should stop the build.
pub fn fill(text: &mut String, blank: &str, filled: &str) -> Result<()> {
    ensure!(text.contains(blank), "there is no “{blank}” to fill in");
    *text = text.replacen(blank, filled, 1);
    Ok(())
}

fn compile() -> Result<PathBuf> {
    // The splitter follows the linker's relocations to see what needs what.
    let arguments = format!(
        "rustc --locked --package hackenbid-web --target {WASM_TARGET} --profile page -- -C link-arg=--emit-relocs"
    );
    run(&mut command("cargo", &arguments))?;
    Ok(target().join(WASM_TARGET).join("page").join("hackenbid-web.wasm"))
}

/// Splits the module, writes the script that binds it to the browser, and optimises each part.
fn link(module: &Path, app: &Path, tools: &Tools) -> Result<()> {
    run(command(&tools.splitter, "--out-name hackenbid").args([module, app]))?;
    let main = app.join("hackenbid.wasm");
    let options =
        "--target web --no-typescript --keep-lld-exports --remove-producers-section --out-dir";
    run(command(&tools.bindgen, options).args([app, &main]))?;
    fs::remove_file(main)?;
    for part in
        files_in(app)?.iter().filter(|file| file.extension().is_some_and(|kind| kind == "wasm"))
    {
        // It warns of each part's table of labels, which it has no use for.
        let mut optimise = command(&tools.optimiser, &format!("{SHRINK} {WASM_FEATURES} --output"));
        let said = optimise.args([part, part]).output()?;
        ensure!(
            said.status.success(),
            "wasm-opt failed: {}",
            String::from_utf8_lossy(&said.stderr)
        );
    }
    Ok(())
}

/// The page with each style sheet written into it, which saves a round trip for each.
fn with_styles(page: &str, web: &Path) -> Result<String> {
    let inline = |line: &str| -> Result<String> {
        let Some(link) = line.trim().strip_prefix(r#"<link rel="stylesheet" href=""#) else {
            return Ok(format!("{line}\n"));
        };
        let sheet = link.split('"').next().unwrap_or_default();
        let rules =
            fs::read_to_string(web.join(sheet)).with_context(|| format!("reading {sheet}"))?;
        Ok(format!("<style>\n{rules}</style>\n"))
    };
    page.lines().map(inline).collect()
}

fn fingerprint(folder: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for file in files_in(folder)? {
        fs::read(file)?.hash(&mut hasher);
    }
    Ok(hasher.finish())
}
