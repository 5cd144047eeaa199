//! The build tools, kept in a per-user cache so that every checkout shares them.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{announce, command, output, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";

/// A PATH on which Trunk, wasm-bindgen and wasm-opt are found, after installing any that are missing.
pub fn path() -> Result<OsString> {
    ensure_wasm_target()?;
    let bindgen = locked_version("wasm-bindgen")?;
    let folders = [
        provide("trunk", TRUNK, |prefix| {
            let from_source = cargo_install(&format!("trunk@{TRUNK} --locked"), prefix);
            vec![conda_install(&format!("trunk={TRUNK}"), prefix), from_source]
        })?,
        // It must match the library exactly. Its own lock file asks for a newer Rust, so is not used.
        provide("wasm-bindgen", &bindgen, |prefix| {
            vec![cargo_install(&format!("wasm-bindgen-cli@{bindgen} --bin wasm-bindgen"), prefix)]
        })?,
        provide("wasm-opt", BINARYEN, |prefix| {
            let mut from_npm =
                command("npm", &format!("install --global binaryen@{BINARYEN} --prefix"));
            from_npm.arg(prefix);
            vec![conda_install(&format!("binaryen={BINARYEN}"), prefix), from_npm]
        })?,
    ];
    let inherited = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths(folders.into_iter().flatten().chain(env::split_paths(&inherited)))?)
}

pub fn ensure_wasm_target() -> Result<()> {
    let libraries =
        output(&mut command("rustc", &format!("--print target-libdir --target {WASM_TARGET}")));
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    announce("Adding Rust's WebAssembly target");
    run(&mut command("rustup", &format!("target add {WASM_TARGET}"))).with_context(|| {
        format!("install the {WASM_TARGET} standard library from wherever your Rust came")
    })
}

/// The cache folder that holds the tool, or `None` if the right version is on the PATH already.
fn provide(
    name: &str,
    version: &str,
    installers: impl Fn(&Path) -> Vec<Command>,
) -> Result<Option<PathBuf>> {
    let is_right = |program: &Path| {
        output(&mut command(program, "--version"))
            .is_some_and(|text| text.split_whitespace().any(|word| word == version))
    };
    if is_right(Path::new(name)) {
        return Ok(None);
    }
    let prefix = cache()?.join(format!("{name}-{version}"));
    let installed = || {
        [prefix.join("bin"), prefix.clone()].into_iter().find(|folder| is_right(&folder.join(name)))
    };
    for mut installer in installers(&prefix) {
        if installed().is_none() && which::which(installer.get_program()).is_ok() {
            announce(&format!(
                "Installing {name} {version} in {} (once; it may take minutes)",
                prefix.display()
            ));
            // An install that was interrupted would make the next one refuse.
            std::fs::remove_dir_all(&prefix).ok();
            if let Err(error) = run(&mut installer) {
                eprintln!("{error:#}");
            }
        }
    }
    installed().map(Some).with_context(|| {
        format!("could not install {name} {version}; put it on your PATH and try again")
    })
}

fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("HACKENBID_TOOLS").map(PathBuf::from);
    let cache = chosen.or_else(|| Some(dirs::cache_dir()?.join("hackenbid")));
    Ok(std::path::absolute(cache.context("set HACKENBID_TOOLS to a folder for the build tools")?)?)
}

/// Unoptimised, because these tools take far longer to compile than to run.
fn cargo_install(package: &str, prefix: &Path) -> Command {
    let mut cargo = command("cargo", &format!("install --debug {package} --root"));
    cargo.arg(prefix);
    cargo
}

/// Prebuilt, and so preferred where micromamba is at hand.
fn conda_install(package: &str, prefix: &Path) -> Command {
    let mut micromamba = command(
        "micromamba",
        &format!("create --yes --quiet --channel conda-forge {package} --prefix"),
    );
    micromamba.arg(prefix);
    micromamba
}

fn locked_version(package: &str) -> Result<String> {
    let id = output(&mut command("cargo", &format!("pkgid {package}")));
    let version =
        id.as_deref().and_then(|id| id.rsplit_once('@')).map(|(_, version)| version.to_owned());
    version.with_context(|| format!("Cargo.lock does not name one version of {package}"))
}
