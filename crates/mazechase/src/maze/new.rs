//! `mazechase maze new`: generated mazes, to standard output, a file or a folder.

use std::io::Write;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result};
use mazechase_core::Mode;
use mazechase_maze::{Document, Format, generate_for, usual_size};

use super::convert;
use crate::{failure, output};

#[derive(clap::Args)]
pub struct Args {
    /// What the mazes are for: battle and capture get fair arenas
    #[arg(long, default_value_t, ignore_case = true, value_parser = super::mode_parser())]
    mode: Mode,
    /// Columns and rows, from 15x15 to 512x512 [default: 28x31; for battle 30x21, for capture 32x18]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(i32, i32)>,
    /// The first maze's seed; the others follow on from it [default: a fresh one, which is in
    /// the maze's name]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make this many. On standard output, each is followed by a line ===
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// The file to write, or a folder for files named maze-SEED.maze. An old file that differs is
    /// kept as a .bak
    #[arg(short, long, value_name = "FILE_OR_DIR")]
    output: Option<PathBuf>,
}

fn size(text: &str) -> Result<(i32, i32), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(w, h)| Some((w.trim().parse().ok()?, h.trim().parse().ok()?)));
    size.ok_or("expected columns and rows, like 28x31")
}

pub fn run(args: Args) -> Result<()> {
    let (width, height) = args.size.unwrap_or(usual_size(args.mode));
    // A fresh seed shows in the maze's name, so it is kept short.
    let first = args.seed.unwrap_or_else(|| mazechase_play::platform::fresh_seed() % 1_000_000_000);
    let count = args.count.unwrap_or(1);
    let maze = |seed| generate_for(args.mode, width, height, seed).map_err(failure::usage);
    let mut seeds = (0..count).map(|nth| first.wrapping_add(nth));
    let only: Document = maze(first)?;
    match &args.output {
        None => {
            let mut out = output::stdout();
            let ending = if args.count.is_some() { "===\n" } else { "" };
            for seed in seeds {
                write!(out, "{}{ending}", maze(seed)?.to_text())?;
            }
            Ok(out.flush()?)
        }
        Some(path) if names_a_folder(path, args.count.is_some()) => {
            std::fs::create_dir_all(path).with_context(|| format!("cannot make {path:?}"))?;
            let progress = output::progress(count);
            seeds.try_for_each(|seed| {
                progress.inc(1);
                convert::save(&maze(seed)?, &path.join(format!("maze-{seed}.maze")))
            })
        }
        Some(path) if count == 1 => convert::save(&only, path),
        Some(_) => Err(failure::usage("a file holds one maze; with --count, give -o a folder")),
    }
}

fn names_a_folder(path: &Path, counted: bool) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_maze_file = Format::EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
    path.is_dir() || path.to_string_lossy().ends_with(is_separator) || counted && !is_maze_file
}
