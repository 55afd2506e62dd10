//! Compiles the built-in tunes. The MIDI files are committed, so only a composer needs this.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{files_under, output_of};

const MUSIC: &str = "crates/mazechase-audio/assets/music";

pub fn compile() -> Result<()> {
    for file in files_under(MUSIC)? {
        if file.extension().is_some_and(|extension| extension == "abc") {
            let score = Path::new(MUSIC).join(file);
            let midi = score.with_extension("mid");
            let report = output_of(Command::new("abc2midi").arg(score).arg("-o").arg(midi));
            print!("{}", report.context("this needs abc2midi, from the package abcmidi")?);
        }
    }
    Ok(())
}
