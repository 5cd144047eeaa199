//! The `hackenbid` command (docs/command-line.md).

mod lines;
mod report;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hackenbid_core::Engine;
use hackenbid_query::answers::Answer;
use hackenbid_query::{Count, Request};

/// Values and bidding outcomes of combinatorial games. Left is blue, and Right is red.
#[derive(Parser)]
#[command(name = "hackenbid", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The memory that a search may use, in MB
    #[arg(long, global = true, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

#[derive(Subcommand)]
enum Command {
    /// The value of a position, and who wins taking turns
    Value {
        /// For example "-1/2 + toppling(LRL) + *"
        #[arg(allow_hyphen_values = true)]
        position: String,
    },
    /// Who wins at each split of the budget when the players bid for moves
    Bidding {
        /// For example "toppling(LRL) + toppling(LRRRL)"
        #[arg(allow_hyphen_values = true)]
        position: String,
        /// The chips that the players hold between them
        #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
        total_budget: String,
    },
    /// Answer JSON requests from standard input, one to a line
    Query,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(arguments.command, &mut Engine::with_memory(arguments.memory as usize)) {
        Ok(code) => code,
        // Whoever was reading, such as `head`, has all that it wanted.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, engine: &mut Engine) -> io::Result<ExitCode> {
    let (text, request) = match command {
        Command::Value { position } => (position.clone(), Request::Value { position }),
        Command::Bidding { position, total_budget } => (
            position.clone(),
            Request::Bidding { position, total_budget: Count::new(total_budget) },
        ),
        Command::Query => {
            lines::serve(engine, io::stdin().lock(), io::stdout().lock())?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    let answer = answer(engine, &request);
    let report = report::describe(&answer, &text);
    if let Answer::Refusal { .. } = answer {
        writeln!(io::stderr(), "{report}")?;
        return Ok(ExitCode::FAILURE);
    }
    writeln!(io::stdout(), "{report}")?;
    Ok(ExitCode::SUCCESS)
}

fn answer(engine: &mut Engine, request: &Request) -> Answer {
    hackenbid_query::answer(engine, request)
        .expect("an engine pauses only when its fuel is limited")
}
