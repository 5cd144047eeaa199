//! The `hackenbid` command (docs/command-line.md).

mod arguments;
mod file;
mod labs;
mod lines;
mod positions;
mod report;
mod survey;
mod time_limit;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use arguments::{Arguments, Command};
use clap::Parser;
use hackenbid_core::{Engine, Position};
use hackenbid_query::Request;
use hackenbid_query::answers::Answer;
use time_limit::{TimeLimit, TimedLabs};

fn main() -> ExitCode {
    let Arguments { command, memory, time_limit } = Arguments::parse();
    match run(command, memory as usize, time_limit.unwrap_or_default()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has all that it wanted.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, megabytes: usize, limit: TimeLimit) -> Result<()> {
    let engine = &mut Engine::with_memory(megabytes);
    match command {
        Command::Ask(ask) => match ask.file() {
            None => print_answer(engine, ask.request(None), limit, ""),
            Some(path) => positions::read(path)?.into_iter().try_for_each(|text| {
                writeln!(io::stdout(), "{}", text.parse::<Position>()?)?;
                print_answer(engine, ask.request(Some(text.to_string())), limit, "  ")
            }),
        },
        Command::Survey(survey) => survey.run(engine, megabytes, limit),
        Command::Lab(lab) => lab.run(TimedLabs::new(limit)),
        Command::Query => Ok(lines::serve(engine, limit, io::stdin().lock(), io::stdout().lock())?),
    }
}

fn print_answer(
    engine: &mut Engine,
    request: Request,
    limit: TimeLimit,
    indent: &str,
) -> Result<()> {
    match answer(engine, request.clone(), limit) {
        Answer::Refusal { error } => bail!(report::refusal(&error, &request)),
        answer => Ok(report::describe(&answer, &request)
            .iter()
            .try_for_each(|line| writeln!(io::stdout(), "{indent}{line}"))?),
    }
}

fn answer(engine: &mut Engine, request: Request, limit: TimeLimit) -> Answer {
    limit.start(engine);
    hackenbid_query::answer(engine, &request.into())
        .expect("an engine pauses only when its fuel is limited")
}
