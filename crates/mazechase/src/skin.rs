//! `mazechase skin`: writing a skin out to be painted over, and opening one for `--skin`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazechase_audio::Overrides;
use mazechase_maze::Document;
use mazechase_render::{Backdrop, Image, Skin};

use crate::output;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Write a skin's files to a folder, to be painted over and used with --skin
    Export {
        /// neon, pixel, contrast or a skin's folder
        name: PathBuf,
        /// The folder to write, which is made if need be
        dir: PathBuf,
        /// Replace files there that differ from the skin's
        #[arg(long)]
        force: bool,
    },
}

pub fn run(Args::Export { name, dir, force }: Args) -> Result<()> {
    let exported = open(&name)?.export();
    for (name, contents) in &exported {
        let path = dir.join(name);
        ensure!(
            force || !path.exists() || output::holds(&path, contents),
            "{} is there already, and differs; choose another folder, or replace it with --force",
            path.display()
        );
    }
    fs::create_dir_all(&dir)
        .with_context(|| format!("cannot make the folder {}", dir.display()))?;
    for (name, contents) in &exported {
        output::save(&dir.join(name), contents)?;
    }
    let dir = dir.display();
    output::note(format_args!(
        "Wrote {} files to {dir}. Paint over them, then use --skin {dir}",
        exported.len()
    ));
    Ok(())
}

/// A built-in skin or a folder, with a warning for each picture or sound in it that goes unused.
pub fn open(name_or_folder: &Path) -> Result<Skin> {
    let skin = Skin::open(name_or_folder)
        .with_context(|| format!("cannot use the skin {}", name_or_folder.display()))?;
    Ok(with_warnings(skin))
}

fn with_warnings(skin: Skin) -> Skin {
    skin.warnings().for_each(|warning| output::note(format_args!("warning: {warning}")));
    for (name, bytes) in skin.sounds() {
        if let Err(error) = Overrides::default().add(name, bytes) {
            output::note(format_args!("warning: the sound {name:?} is not used: {error}"));
        }
    }
    skin
}

/// The `chosen` skin or else the maze's own, with the maze's backdrop if it has one.
pub fn for_maze(maze: &Document, file: Option<&Path>, chosen: Option<&Path>) -> Result<Skin> {
    let skin = match (chosen, &maze.details.skin) {
        (Some(chosen), _) => open(chosen)?,
        (None, Some(name)) => {
            Skin::named_by_maze(name, file).map(with_warnings).unwrap_or_else(|error| {
                output::note(format_args!("warning: the maze's own skin is not used: {error}"));
                Skin::default()
            })
        }
        (None, None) => Skin::default(),
    };
    let Some(picture) = &maze.details.backdrop else { return Ok(skin) };
    let picture = Image::decode(picture).context("cannot show the maze's backdrop")?;
    Ok(skin.with_backdrop(Backdrop::new(&picture)))
}
