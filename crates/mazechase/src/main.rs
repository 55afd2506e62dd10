//! The executable: parses the command line and hands over to one subcommand.

mod bench;
mod failure;
mod output;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// A maze-chase game: exact enough for arcade patterns, open enough to change everything.
///
/// With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "mazechase", version, max_term_width = 100)]
#[command(after_help = "Exit status: 0 success, 1 the input has problems, 2 wrong usage.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Time each feature on this machine
    Bench(bench::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Manual,
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => failure::report(&error),
    }
}

fn run(cli: Cli) -> Result<()> {
    let Some(command) = cli.command else { return Ok(Cli::command().print_help()?) };
    match command {
        Command::Bench(args) => bench::run(args),
        Command::Completions { shell } => {
            // `generate` panics if it cannot write, as into a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazechase", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Command::Manual => Ok(clap_mangen::Man::new(Cli::command()).render(&mut std::io::stdout())?),
    }
}
