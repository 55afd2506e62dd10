//! The commands that open the window: the title screen, `play`, `edit` and watching a replay.

use std::path::PathBuf;

use anyhow::Result;
use mazechase_app::{Launch, Start};
use mazechase_maze::builtin;
use mazechase_sim::{Replay, Session};

use crate::setup::{GhostArgs, SetupArgs};
use crate::skin;

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A built-in name, a file or a share link [default: classic]
    maze: Option<String>,
    #[command(flatten)]
    look: SkinArgs,
    #[command(flatten)]
    ghosts: GhostArgs,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(clap::Args)]
pub struct EditArgs {
    /// A built-in name, a file or a share link [default: a blank maze]
    maze: Option<String>,
    #[command(flatten)]
    look: SkinArgs,
}

#[derive(clap::Args)]
pub struct SkinArgs {
    /// A built-in skin, or a skin's folder
    #[arg(long)]
    pub skin: Option<PathBuf>,
}

pub fn title(look: SkinArgs) -> Result<()> {
    open(Start::Title, look, None)
}

pub fn play(args: PlayArgs) -> Result<()> {
    let reading = args.maze.as_deref().map(mazechase_maze::open).transpose()?;
    let maze_file = reading.as_ref().and_then(|reading| reading.path.clone());
    let document = reading.map(|reading| reading.playable().map(Box::new)).transpose()?;
    let classic = builtin::classic();
    let maze = document.as_deref().unwrap_or(&classic);
    let recipe = args.setup.recipe(args.ghosts.ghosts.as_deref(), 0, maze)?;
    let fixed_seed = args.setup.seed.is_some();
    open(Start::Play { document, recipe, fixed_seed }, args.look, maze_file)
}

pub fn edit(args: EditArgs) -> Result<()> {
    open(Start::Edit { maze: args.maze }, args.look, None)
}

pub fn watch(replay: Replay, look: SkinArgs) -> Result<()> {
    // A replay that cannot be played is refused here, and not in a window.
    Session::watch(replay.clone())?;
    open(Start::Watch(Box::new(replay)), look, None)
}

fn open(start: Start, look: SkinArgs, maze_file: Option<PathBuf>) -> Result<()> {
    let skin = look.skin.as_deref().map(skin::open).transpose()?;
    Ok(mazechase_app::run(Launch { start, skin, maze_file })?)
}
