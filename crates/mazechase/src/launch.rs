//! The commands that open a window or take over the terminal: the title screen, `play`, `join`, `edit` and
//! watching a replay.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazechase_app::{Launch, Start};
use mazechase_core::Mode;
use mazechase_net::Invitation;
use mazechase_play::game::{GameDriver, PlayOptions};
use mazechase_play::replay::ReplayPlayer;
use mazechase_render::Skin;
use mazechase_sim::{Replay, Session};
use mazechase_terminal as terminal;

use crate::setup::{GhostArgs, SetupArgs};
use crate::skin;

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A maze or a sequence of them: a built-in name, a file or a share link. `sequel` brings its own rules [default: classic, or the mode's first arena]
    maze: Option<String>,
    #[command(flatten)]
    front_end: FrontEndArgs,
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

#[derive(clap::Args)]
pub struct FrontEndArgs {
    /// Use the terminal, not a window [default: only where there is no display]
    #[arg(long)]
    terminal: bool,
    #[command(flatten)]
    pub look: SkinArgs,
}

impl SkinArgs {
    fn open(&self) -> Result<Option<Skin>> {
        self.skin.as_deref().map(skin::open).transpose()
    }
}

pub fn title(front_end: FrontEndArgs) -> Result<()> {
    open(front_end, Start::Title, None, || Ok(terminal::Start::Title))
}

pub fn play(mut args: PlayArgs) -> Result<()> {
    let name = args.setup.maze_or_usual(args.maze.as_deref())?;
    args.setup.rules = args.setup.rules.or_else(|| own_rules(name, args.setup.mode));
    let (mazes, maze_file) = (mazechase_maze::load_levels(name)?, PathBuf::from(name));
    let recipe = args.setup.recipe(args.ghosts.ghosts.as_deref(), 0, &mazes.clone().into())?;
    let fixed_seed = args.setup.seed.is_some();
    let start = Start::Play { mazes: mazes.clone(), recipe: recipe.clone(), fixed_seed };
    open(args.front_end, start, maze_file.is_file().then_some(maze_file), || {
        let options = PlayOptions { fixed_seed, ..PlayOptions::of_levels(&mazes) };
        Ok(terminal::Start::Play(Box::new(GameDriver::new(mazes.into(), recipe, options)?)))
    })
}

/// `play sequel` is the game that the menus call Sequel, which has rules as well as mazes.
fn own_rules(maze: &str, mode: Mode) -> Option<String> {
    let is_sequel = maze.eq_ignore_ascii_case("sequel") && !Path::new(maze).is_file();
    (is_sequel && mode == Mode::Solo).then(|| "sequel".to_owned())
}

pub fn join(invitation: Invitation, watches: bool, front_end: FrontEndArgs) -> Result<()> {
    let start = Start::Join { invitation: invitation.clone(), watches };
    open(front_end, start, None, || Ok(terminal::Start::Join { invitation, watches }))
}

pub fn edit(args: EditArgs) -> Result<()> {
    let (start, skin) = (Start::Edit { maze: args.maze }, args.look.open()?);
    Ok(mazechase_app::run(Launch { start, skin, maze_file: None })?)
}

pub fn watch(replay: Replay, front_end: FrontEndArgs) -> Result<()> {
    // A replay that cannot be played is refused here, and not in a window.
    Session::watch(replay.clone())?;
    open(front_end, Start::Watch(Box::new(replay.clone())), None, || {
        Ok(terminal::Start::Watch(Box::new(ReplayPlayer::new(replay)?)))
    })
}

/// Trying to open a window is the only sure test for a display: `DISPLAY` may name one that has gone.
fn open(
    front_end: FrontEndArgs,
    start: Start,
    maze_file: Option<PathBuf>,
    in_terminal: impl FnOnce() -> Result<terminal::Start>,
) -> Result<()> {
    let skin = front_end.look.open()?;
    if !front_end.terminal {
        let opened = mazechase_app::run(Launch { start, skin: skin.clone(), maze_file });
        if opened.is_ok() || !terminal::is_available() {
            return Ok(opened?);
        }
    }
    Ok(terminal::run(terminal::Launch { start: in_terminal()?, skin })?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_sequel_for_one_player_brings_its_own_rules() {
        assert_eq!(own_rules("Sequel", Mode::Solo).as_deref(), Some("sequel"));
        assert_eq!(own_rules("sequel-1", Mode::Solo), None);
        assert_eq!(own_rules("sequel", Mode::Coop), None);
    }
}
