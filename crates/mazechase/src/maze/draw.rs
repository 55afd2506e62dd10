//! `mazechase maze draw`: a maze as a PNG picture.

use std::path::PathBuf;

use anyhow::Result;
use mazechase_maze::OpenError;
use mazechase_render::{maze_png, picture_tile};

use crate::{output, skin};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in maze, a file or a share link. It need not be playable
    maze: String,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// neon, pixel, contrast or a skin's folder [default: the maze's own, or neon]
    #[arg(long)]
    skin: Option<PathBuf>,
    /// Pixels to a tile. Fewer are used if the picture would be larger than 4096x4096
    #[arg(long, value_name = "PIXELS", default_value_t = 32)]
    #[arg(value_parser = clap::value_parser!(u16).range(4..=128))]
    tile: u16,
}

pub fn run(args: Args) -> Result<()> {
    let reading = mazechase_maze::open(&args.maze)?;
    let file = reading.path.clone();
    let maze = match reading.document.clone() {
        Some(maze) => {
            if let Err(problem @ OpenError::Unplayable { .. }) = reading.playable() {
                output::note(format_args!("warning: {problem}"));
            }
            maze
        }
        None => reading.playable()?,
    };
    let skin = skin::for_maze(&maze, file.as_deref(), args.skin.as_deref())?;
    let tile = picture_tile(maze.blueprint(), args.tile.into());
    let ghosts = maze.ghost_colours();
    let picture = maze_png(maze.blueprint(), maze.details.colours, &ghosts, &skin, tile);
    output::save(&args.output, picture)
}
