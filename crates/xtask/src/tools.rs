//! The build tools, kept in a per-user cache so that every checkout shares them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{announce, command, output, run};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const SPLITTER: &str = "0.2.4";
const BINARYEN: &str = "121";

/// The programs that turn a compiled module into a site.
pub struct Tools {
    pub splitter: PathBuf,
    pub bindgen: PathBuf,
    pub optimiser: PathBuf,
}

impl Tools {
    /// Installs any that are missing.
    pub fn provide() -> Result<Self> {
        ensure_wasm_target()?;
        let bindgen = locked_version("wasm-bindgen")?;
        Ok(Self {
            splitter: provide("wasm-split-cli", SPLITTER, |prefix| {
                let package =
                    format!("wasm_split_cli_support@{SPLITTER} --locked --features build-binary");
                vec![cargo_install(&package, prefix)]
            })?,
            // It must match the library exactly. Its own lock file asks for a newer Rust, so is not used.
            bindgen: provide("wasm-bindgen", &bindgen, |prefix| {
                vec![cargo_install(
                    &format!("wasm-bindgen-cli@{bindgen} --bin wasm-bindgen"),
                    prefix,
                )]
            })?,
            optimiser: provide("wasm-opt", BINARYEN, |prefix| {
                let mut from_npm =
                    command("npm", &format!("install --global binaryen@{BINARYEN} --prefix"));
                from_npm.arg(prefix);
                vec![conda_install(&format!("binaryen={BINARYEN}"), prefix), from_npm]
            })?,
        })
    }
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

/// The tool on the PATH if that is the right version, and otherwise the one in the cache.
fn provide(
    name: &str,
    version: &str,
    installers: impl Fn(&Path) -> Vec<Command>,
) -> Result<PathBuf> {
    let stated = output(&mut command(name, "--version")).unwrap_or_default();
    if stated.split_whitespace().any(|word| word == version) {
        return Ok(name.into());
    }
    let prefix = cache()?.join(format!("{name}-{version}"));
    let installed = || {
        let programs = [prefix.join("bin").join(name), prefix.join(name)];
        programs.into_iter().find(|program| output(&mut command(program, "--help")).is_some())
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
    installed().with_context(|| {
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
