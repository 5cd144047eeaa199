//! The `hackenbid` command (docs/command-line.md).

mod arguments;
mod file;
mod labs;
mod lines;
mod report;
mod survey;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use arguments::{Arguments, Command};
use clap::Parser;
use hackenbid_core::Engine;
use hackenbid_query::Request;
use hackenbid_query::answers::Answer;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(arguments.command, arguments.memory as usize) {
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

fn run(command: Command, megabytes: usize) -> Result<()> {
    let engine = &mut Engine::with_memory(megabytes);
    match command {
        Command::Ask(ask) => match ask.file() {
            None => print_answer(engine, ask.request(None), ""),
            Some(path) => file::read(path)?.iter().try_for_each(|position| {
                writeln!(io::stdout(), "{position}")?;
                print_answer(engine, ask.request(Some(position.to_string())), "  ")
            }),
        },
        Command::Survey(survey) => survey.run(engine, megabytes),
        Command::Lab(lab) => lab.run(),
        Command::Query => Ok(lines::serve(engine, io::stdin().lock(), io::stdout().lock())?),
    }
}

fn print_answer(engine: &mut Engine, request: Request, indent: &str) -> Result<()> {
    match answer(engine, request.clone()) {
        Answer::Refusal { error } => bail!(report::refusal(&error, &request)),
        answer => Ok(report::describe(&answer, &request)
            .iter()
            .try_for_each(|line| writeln!(io::stdout(), "{indent}{line}"))?),
    }
}

fn answer(engine: &mut Engine, request: Request) -> Answer {
    hackenbid_query::answer(engine, &request.into())
        .expect("an engine pauses only when its fuel is limited")
}
