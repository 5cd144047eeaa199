//! `hackenbid survey`: a row of CSV for each game of a family at each budget.

mod pool;
mod research;

use std::io;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use hackenbid_core::{Budget, Engine, ErrorKind, Halt, Player, Position};
use indicatif::{ProgressBar, ProgressStyle};
use pool::EnginePool;
use research::{Grouping, InverseSearch, Notes, Study};

use crate::family::ListedFlags;
use crate::report;
use crate::time_limit::TimeLimit;

const MOST_GAMES: usize = 1 << 20;
const MOST_BUDGETS: u64 = 10_000;
const COLUMNS: [&str; 7] =
    ["position", "value", "outcome", "total_budget", "with_marker", "without_marker", "tuple"];

#[derive(Args)]
pub struct Survey {
    #[command(flatten)]
    family: ListedFlags,
    /// The total budgets: a range such as 0..3, which includes its end, or a list such as 1,2,100
    #[arg(
        long,
        visible_alias = "total-budget",
        value_name = "TOTALS",
        default_value = "0..3",
        allow_hyphen_values = true
    )]
    budgets: String,
    /// Number the games so that those equal at auction share a class
    #[arg(long)]
    group: bool,
    /// Try each game as an inverse of this position
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    inverse_of: Option<String>,
    /// Put an apostrophe before positions and values, or a spreadsheet reads 1/2 as a date and +-1 as a sum
    #[arg(long)]
    spreadsheet: bool,
}

/// What any core can find about a game: its own cells, and notes for each study.
#[derive(Default)]
struct Row {
    game: Position,
    cells: Vec<String>,
    notes: Vec<Notes>,
    /// Why the row is incomplete, if it is.
    fault: Option<Halt>,
    /// Whether the row might be completed with more memory.
    needs_memory: bool,
}

impl Survey {
    pub fn run(self, megabytes: usize, limit: TimeLimit) -> Result<()> {
        let engine = &mut Engine::with_memory(megabytes);
        let budgets = read_budgets(&self.budgets)?;
        let games =
            self.family.listed()?.games(MOST_GAMES, &mut |note| report::tell(Some(note)))?;
        let target: Option<Position> =
            self.inverse_of.as_deref().map(str::parse).transpose().context("in --inverse-of")?;
        let progress = ProgressBar::new((budgets.len() * games.len()) as u64);
        progress.set_style(ProgressStyle::with_template(
            "{wide_bar} {pos}/{len} rows, about {eta} left",
        )?);

        let mut pool = EnginePool::new(megabytes);
        let (mut table, mut failures) = (csv::Writer::from_writer(io::stdout()), 0);
        for (index, &total) in budgets.iter().enumerate() {
            let mut studies: Vec<Box<dyn Study>> = Vec::new();
            studies.extend(self.group.then(|| Box::new(Grouping::new(total)) as _));
            studies.extend(target.clone().map(|target| Box::new(InverseSearch::new(target)) as _));
            let mut columns = COLUMNS.to_vec();
            columns.extend(studies.iter().flat_map(|study| study.columns()));
            if index == 0 {
                write_row(&mut table, [&columns[..], &["error"]].concat())?;
            }
            let examine = |text: &Arc<str>, engine: &mut Engine| {
                let (mut row, clock) = (Row::default(), limit.start(engine));
                row.fault = self.examine(&mut row, text, total, &studies, engine).err();
                row.needs_memory = !clock.has_run_out()
                    && matches!(&row.fault, Some(Halt::Refused(error)) if error.kind() == ErrorKind::Limit);
                row
            };
            let report = |row: Row, engine: &mut Engine| -> Result<()> {
                let Row { game, mut cells, notes, mut fault, .. } = row;
                limit.start(engine);
                for (study, notes) in studies.iter().zip(notes) {
                    match study.cells(&game, notes, engine) {
                        Ok(more) => cells.extend(more),
                        Err(error) => {
                            fault = Some(error);
                            break;
                        }
                    }
                }
                failures += usize::from(fault.is_some());
                cells.resize(columns.len(), String::new());
                cells[3] = total.to_string();
                cells.push(fault.map(|error| error.to_string()).unwrap_or_default());
                progress.inc(1);
                progress.suspend(|| write_row(&mut table, cells))
            };
            pool.run(&games, engine, examine, |row| row.needs_memory, report)?;
            for study in studies {
                progress.suspend(|| {
                    eprintln!("Total {total}, among {} games: {}", games.len(), study.summary())
                });
            }
        }
        progress.finish_and_clear();
        ensure!(failures == 0, "{failures} rows are incomplete; their last column says why");
        Ok(())
    }

    /// Adds as many cells as can be found.
    fn examine(
        &self,
        Row { game, cells, notes, .. }: &mut Row,
        text: &str,
        total: Budget,
        studies: &[Box<dyn Study>],
        engine: &mut Engine,
    ) -> Result<(), Halt> {
        *game = text.parse()?;
        cells.push(self.as_text(game.to_string()));
        let value = engine.evaluate(game)?;
        cells.extend([
            value.name.map(|name| self.as_text(name)).unwrap_or_default(),
            value.outcome.to_string(),
            total.to_string(),
        ]);
        let outcome = engine.thresholds(game, total)?;
        cells.extend(Player::BOTH.map(|marker| outcome.left_needs(marker).to_string()));
        cells.push(outcome.tuple().unwrap_or_default());
        for study in studies {
            notes.push(study.prepare(game, total, engine)?);
        }
        Ok(())
    }

    fn as_text(&self, notation: String) -> String {
        if self.spreadsheet { format!("'{notation}") } else { notation }
    }
}

/// Flushed at once, so that a survey which is interrupted keeps what it found.
fn write_row(table: &mut csv::Writer<io::Stdout>, row: Vec<impl AsRef<[u8]>>) -> Result<()> {
    table.write_record(row)?;
    Ok(table.flush()?)
}

fn read_budgets(text: &str) -> Result<Vec<Budget>> {
    let mut budgets = Vec::new();
    for item in text.split(',').map(str::trim) {
        if item.len() > 1 && item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit())
        {
            bail!("in --budgets a comma separates totals, so write 1000, not 1,000");
        }
        let ends = ["..=", "..", "–", "-", ":"].iter().find_map(|to| item.split_once(to));
        let (first, last) = ends.unwrap_or((item, item));
        let read =
            |end: &str| end.parse::<Budget>().with_context(|| format!("in --budgets, at “{item}”"));
        let (first, last) = (read(first)?.chips(), read(last)?.chips());
        ensure!(first <= last, "in --budgets, the range {item} runs backwards");
        ensure!(
            last - first + (budgets.len() as u64) < MOST_BUDGETS,
            "the limit for a survey is {MOST_BUDGETS} budgets"
        );
        budgets.extend((first..=last).filter_map(|chips| Budget::new(chips).ok()));
    }
    Ok(budgets)
}
