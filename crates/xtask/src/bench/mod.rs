//! `cargo xtask bench`: the figures in docs/performance.md.

mod native;
mod rows;
mod table;

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use native::{Cost, measure};
use rows::Row;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::server::Site;
use crate::shell::{announce, command, root, run as run_command, target};
use crate::{browser, site};

const PEER: &str = "--manifest-path bench/peer/Cargo.toml";
const PATIENCE: Duration = Duration::from_secs(900);
/// For an auction that is reported only for interest, and may well be hopeless.
const LITTLE_PATIENCE: Duration = Duration::from_secs(2);
const TOTALS: [u64; 2] = [6, 1_000_000_000];

#[derive(Args)]
pub struct Options {
    /// Only the rows whose names contain one of these; "page", "tables" and "gradebook" are the page's own rows
    rows: Vec<String>,
    /// Leave out the peer, which takes several minutes
    #[arg(long)]
    no_peer: bool,
}

/// One row's costs, a run for each of its positions.
struct Measured {
    name: String,
    native: Vec<Cost>,
    /// Cold, and again once the browser has optimised the code.
    browser: Vec<[Cost; 2]>,
    peer: Vec<Cost>,
    auctions: [Vec<Cost>; TOTALS.len()],
}

#[derive(Deserialize)]
struct InBrowser {
    version: String,
    rows: Vec<Vec<[Cost; 2]>>,
    /// What was measured of the page, and the figure.
    page: Vec<(String, String)>,
}

pub fn run(options: &Options) -> Result<()> {
    let is_wanted =
        |name: &str| options.rows.is_empty() || options.rows.iter().any(|part| name.contains(part));
    let rows: Vec<Row> = rows::all().into_iter().filter(|row| is_wanted(&row.name)).collect();
    announce("Building the command line");
    run_command(&mut command("cargo", "build --locked --release --package hackenbid"))?;
    if !options.no_peer {
        announce("Building the peer");
        let mut build = command("cargo", &format!("build --locked --release {PEER} --target-dir"));
        run_command(build.arg(target().join("peer")))?;
    }
    let in_browser = in_browser(&rows, is_wanted)?;
    let mut measured = Vec::new();
    for (row, browser) in rows.iter().zip(in_browser.rows) {
        announce(&row.name);
        measured.push(natively(row, browser, options)?);
    }
    println!("{}\n{}", table::write(&measured, &in_browser.page), in_browser.version);
    Ok(())
}

fn in_browser(rows: &[Row], is_wanted: impl Fn(&str) -> bool) -> Result<InBrowser> {
    let chromium = browser::chromium()?;
    let site = Site::bind(site::build()?, 0, "/")?.serve_in_background();
    announce("Measuring in Chromium");
    let (plan, report) = (target().join("bench-plan.json"), target().join("bench-report.json"));
    let rows: Vec<_> = rows.iter().map(|row| &row.requests).collect();
    let drawing = is_wanted("page").then(rows::drawing);
    fs::write(
        &plan,
        json!({"site": site, "chromium": chromium, "rows": rows, "drawing": drawing, "growing": rows::growing(), "hasTables": is_wanted("tables"), "hasGradebook": is_wanted("gradebook")}).to_string(),
    )?;
    run_command(
        command("node", "bench/run.js").args([&plan, &report]).current_dir(root().join("web")),
    )?;
    Ok(serde_json::from_slice(&fs::read(report)?)?)
}

fn natively(row: &Row, browser: Vec<[Cost; 2]>, options: &Options) -> Result<Measured> {
    let native =
        row.requests.iter().map(|request| Ok(ask(request, PATIENCE)?.0)).collect::<Result<_>>()?;
    let mut auctions = TOTALS.map(|_| Vec::<Cost>::new());
    let patience = if row.peer_boards.is_empty() { LITTLE_PATIENCE } else { PATIENCE };
    for request in row.requests.iter().filter(|_| row.has_auction) {
        for (total, costs) in TOTALS.iter().zip(&mut auctions) {
            // Once half have run out of time, so has the median.
            let late = costs.iter().filter(|cost| cost.seconds.is_infinite());
            if 2 * late.count() < row.requests.len() {
                let auction = json!({"op": "bidding", "position": request["position"], "total_budget": total});
                costs.push(ask(&auction, patience)?.0);
            }
        }
    }
    let boards = row.peer_boards.iter().filter(|_| !options.no_peer);
    let peer = boards.map(|board| peer(board)).collect::<Result<_>>()?;
    Ok(Measured { name: row.name.clone(), native, browser, peer, auctions })
}

fn ask(request: &Value, patience: Duration) -> Result<(Cost, String)> {
    let program = command(target().join("release").join("hackenbid"), "query");
    let (cost, answer) = measure(program, &format!("{request}\n"), patience)?;
    ensure!(!answer.starts_with(r#"{"error""#), "a benchmark was refused: {answer}");
    Ok((cost, answer))
}

/// A race means nothing unless both find the same value.
fn peer(board: &str) -> Result<Cost> {
    let (cost, value) = measure(command(target().join("peer/release/peer"), board), "", PATIENCE)?;
    let check = json!({"op": "compare", "position": board, "other": value});
    let (_, answer) =
        ask(&check, PATIENCE).with_context(|| format!("reading the peer's value, {value}"))?;
    ensure!(answer.contains(r#""relation":"=""#), "the peer makes {board} {value}");
    Ok(cost)
}
