//! Timing a program from a cold start.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use wait4::Wait4;

/// What one run took. The time is infinite for a run that was cut short.
#[derive(Clone, Copy, Deserialize)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

impl Cost {
    /// The median of each figure.
    pub fn median(costs: &[Self]) -> Option<Self> {
        let seconds = median(costs.iter().map(|cost| cost.seconds))?;
        Some(Self { seconds, megabytes: median(costs.iter().map(|cost| cost.megabytes))? })
    }
}

pub fn median(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let mut figures: Vec<f64> = figures.collect();
    figures.sort_by(f64::total_cmp);
    Some(figures.get(figures.len() / 2)?.midpoint(figures[(figures.len() - 1) / 2]))
}

/// The CPU time and peak memory of a new process that is given `input`, and what it printed.
pub fn measure(mut program: Command, input: &str, patience: Duration) -> Result<(Cost, String)> {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no input")?.write_all(input.as_bytes())?;
    let (mut output, (sender, printed)) =
        (child.stdout.take().context("no output")?, mpsc::channel());
    thread::spawn(move || {
        let mut text = String::new();
        output.read_to_string(&mut text).ok().and_then(|_| sender.send(text).ok())
    });
    let printed = printed.recv_timeout(patience).ok();
    if printed.is_none() {
        child.kill()?;
    }
    let ended = child.wait4()?;
    ensure!(printed.is_none() || ended.status.success(), "{program:?} failed");
    let time = ended.rusage.utime + ended.rusage.stime;
    let seconds = if printed.is_some() { time.as_secs_f64() } else { f64::INFINITY };
    Ok((Cost { seconds, megabytes: ended.rusage.maxrss as f64 / 1e6 }, printed.unwrap_or_default()))
}
