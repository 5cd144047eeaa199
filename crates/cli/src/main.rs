//! The `hackenbid` command (docs/command-line.md).

mod arguments;
mod family;
mod file;
mod labs;
mod lines;
mod positions;
mod report;
mod survey;
mod tables;
mod time_limit;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use arguments::{Arguments, Command};
use clap::Parser;
use hackenbid_core::{Engine, Position};
use hackenbid_query::ops::Query;
use time_limit::{Solver, TimeLimit};

fn main() -> ExitCode {
    let Arguments { command, memory, time_limit } = Arguments::parse();
    let is_broken_pipe = |error: &io::Error| error.kind() == ErrorKind::BrokenPipe;
    match run(command, memory as usize, time_limit.unwrap_or_default()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has all that it wanted.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, megabytes: usize, limit: TimeLimit) -> Result<()> {
    let solver = &mut Solver::new(megabytes, limit);
    match command {
        Command::Ask(ask) => match ask.file() {
            None => {
                let query = ask.query(None);
                report::tell(query.note());
                print_answer(solver, &query, "")
            }
            Some(path) => positions::read(path)?.into_iter().try_for_each(|text| {
                writeln!(io::stdout(), "{}", text.parse::<Position>()?)?;
                print_answer(solver, &ask.query(Some(text.to_string())), "  ")
            }),
        },
        Command::Survey(survey) => survey.run(megabytes, limit),
        Command::Table(family) => {
            tables::table(&family, &mut Engine::with_memory(megabytes), limit)
        }
        Command::Classes(family) => {
            tables::classes(&family, &mut Engine::with_memory(megabytes), limit)
        }
        Command::Lab(lab) => lab.run(solver),
        Command::Query => Ok(lines::serve(solver, io::stdin().lock(), io::stdout().lock())?),
    }
}

fn print_answer(solver: &mut Solver, query: &Query, indent: &str) -> Result<()> {
    let reply =
        solver.answer(query).map_err(|refusal| anyhow!(report::refusal(&refusal, query)))?;
    let lines = report::describe(&reply, query);
    Ok(lines.iter().try_for_each(|line| writeln!(io::stdout(), "{indent}{line}"))?)
}
