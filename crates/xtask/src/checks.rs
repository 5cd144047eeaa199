//! Everything that `cargo xtask test` checks, quickest first.

use anyhow::Result;

use crate::bench::PEER;
use crate::server::Site;
use crate::shell::{announce, command, fresh, output, root, run, target};
use crate::tools::{self, WASM_TARGET};
use crate::{browser, package, site};

/// The tests run under a sub-path, as the site does on most hosts.
const TEST_BASE: &str = "/courses/games/";

pub fn run_all() -> Result<()> {
    check_rust()?;
    check_in_browser()?;
    announce("All checks passed");
    Ok(())
}

fn check_rust() -> Result<()> {
    tools::ensure_wasm_target()?;
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(&mut command("cargo", &format!("{subcommand} --version"))).is_none() {
            announce(&format!("Adding {component}"));
            run(&mut command("rustup", &format!("component add {component}")))?;
        }
    }
    let in_browser =
        format!("--target {WASM_TARGET} --package hackenbid-web --package hackenbid-worker");
    for (step, arguments) in [
        ("Checking the formatting", "fmt --all --check".to_owned()),
        ("Checking the peer’s formatting", format!("fmt --check {PEER}")),
        (
            "Linting the peer",
            format!("clippy --locked {PEER} --target-dir target/peer -- -D warnings"),
        ),
        (
            "Linting for this machine",
            "clippy --locked --workspace --all-targets -- -D warnings".to_owned(),
        ),
        (
            "Linting for WebAssembly",
            format!("clippy --locked {in_browser} --all-targets -- -D warnings"),
        ),
        ("Running the Rust tests", "test --locked --workspace".to_owned()),
    ] {
        announce(step);
        run(&mut command("cargo", &arguments))?;
    }
    Ok(())
}

fn check_in_browser() -> Result<()> {
    let (tests, chromium, firefox) =
        (root().join("web"), browser::chromium()?, browser::firefox()?);
    announce("Linting the scripts");
    run(command("npm", "run lint").current_dir(&tests))?;

    let dist = site::build()?;
    let address = Site::bind(dist.clone(), 0, TEST_BASE)?.serve_in_background();
    // Not in target/package, where a file that shares links to a test's server could be handed out.
    let packages = fresh(target().join("test-package"))?;
    package::write(&dist, &packages, Some(&address))?;
    announce(&format!(
        "Running the browser tests in {} and {}",
        chromium.display(),
        firefox.display()
    ));
    let paths = [
        ("CHROMIUM", chromium),
        ("FIREFOX", firefox),
        ("SINGLE_FILE", packages.join(package::SINGLE_FILE)),
    ];
    run(command("npm", "test").current_dir(&tests).env("SITE", address).envs(paths))
}
