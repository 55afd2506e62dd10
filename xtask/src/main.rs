//! Chores for the workspace, run as `cargo xtask`.

mod dist;
mod licences;
mod music;
mod serve;
mod shell;
mod web;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Chores for the mazechase workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build the static site into dist/
    Web,
    /// Serve dist/ to this machine only
    Serve(serve::Args),
    /// Make a release archive for this platform in target/dist/
    Dist,
    /// Compile the tunes from ABC notation to MIDI
    Music,
}

fn main() -> ExitCode {
    match run(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(chore: Chore) -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match chore {
        Chore::Web => web::build(),
        Chore::Serve(args) => serve::serve(&args),
        Chore::Dist => dist::build(),
        Chore::Music => music::compile(),
    }
}
