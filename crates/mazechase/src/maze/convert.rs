//! `mazechase maze convert`: from one format to the other, saying what is lost on the way.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazechase_maze::{Document, Format};

use super::check::show_problems;
use crate::failure::Reported;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// A file, a built-in maze or a share link. It need not be playable
    #[arg(value_name = "IN")]
    input: String,
    /// The file to write: a Berkeley layout if its name ends in .lay
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let reading = mazechase_maze::open(&args.input)?;
    show_problems(&args.input, &reading);
    let Some(document) = reading.document.filter(|_| !reading.partial) else {
        return Err(Reported.into());
    };
    save(&document, &args.output)
}

/// Writes a maze in the format that the file's name asks for.
pub fn save(document: &Document, path: &Path) -> Result<()> {
    let (text, losses) = document.write(Format::of(path));
    output::save(path, text)?;
    for loss in losses {
        output::note(format_args!("warning: a .lay file cannot hold {loss}"));
    }
    Ok(())
}
