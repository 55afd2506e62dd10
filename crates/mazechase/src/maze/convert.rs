//! `mazechase maze convert`: from one format to another, saying what is lost on the way.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazechase_maze::{Document, Format, Severity};

use super::check::show_problems;
use crate::failure::Reported;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// A file, a built-in maze or a share link. It need not be playable
    #[arg(value_name = "IN")]
    input: String,
    /// The file to write: a Berkeley layout if it ends in .lay, a pacai board if in .board. An
    /// old file that differs is kept as a .bak
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let mut reading = mazechase_maze::open(&args.input)?;
    let playable = reading.is_playable();
    let Some(document) = reading.document.take().filter(|_| !reading.partial) else {
        show_problems(&args.input, &reading);
        return Err(Reported.into());
    };
    // What stops a game does not stop a conversion.
    reading.problems.iter_mut().for_each(|problem| problem.severity = Severity::Warning);
    show_problems(&args.input, &reading);
    save(&document, &args.output)?;
    if !playable {
        output::note("warning: the maze is converted, but cannot be played as it is");
    }
    Ok(())
}

/// Writes a maze in the format that the file's name asks for.
pub fn save(document: &Document, path: &Path) -> Result<()> {
    let format = Format::of(path);
    let (text, losses) = document.write(format);
    output::save_with_backup(path, text)?;
    for loss in losses {
        output::note(format_args!("warning: a .{} file cannot hold {loss}", format.extension()));
    }
    Ok(())
}
