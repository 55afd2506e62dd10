//! The executable: parses the command line and hands over to one subcommand.

mod bench;
mod failure;
mod gif;
mod host;
mod join;
mod launch;
mod manual;
mod maze;
mod output;
mod replay;
mod setup;
mod sim;
mod skin;
mod tournament;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// A maze-chase game: exact enough for arcade patterns, open enough to change everything.
///
/// With no command, opens the title screen.
#[derive(Parser)]
#[command(
    name = "mazechase",
    version,
    max_term_width = 100,
    args_conflicts_with_subcommands = true
)]
#[command(after_help = "Exit status: 0 success, 1 the input has problems, 2 wrong usage.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    front_end: launch::FrontEndArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play(launch::PlayArgs),
    /// Open a room for friends on other machines, and serve them the web page
    Host(host::Args),
    /// Take a seat in a friend's room
    Join(join::Args),
    /// Open the maze editor
    Edit(launch::EditArgs),
    /// Play games without a window
    Sim(sim::Args),
    /// Play bots against teams of ghosts over mazes, and print the table
    Tournament(tournament::Args),
    /// Watch a replay, verify it, or turn it into a GIF or a link
    Replay(replay::Args),
    /// Check, generate, convert, draw, rate and share mazes
    #[command(subcommand)]
    Maze(maze::Args),
    /// Work with skins
    #[command(subcommand)]
    Skin(skin::Args),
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
    let Some(command) = cli.command else { return launch::title(cli.front_end) };
    match command {
        Command::Play(args) => launch::play(args),
        Command::Host(args) => host::run(args),
        Command::Join(args) => join::run(args),
        Command::Edit(args) => launch::edit(args),
        Command::Sim(args) => sim::run(args),
        Command::Tournament(args) => tournament::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Maze(args) => maze::run(args),
        Command::Skin(args) => skin::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Completions { shell } => {
            // `generate` panics if it cannot write, as into a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazechase", &mut script);
            Ok(std::io::stdout().write_all(&script)?)
        }
        Command::Manual => Ok(manual::write(Cli::command(), &mut std::io::stdout())?),
    }
}
