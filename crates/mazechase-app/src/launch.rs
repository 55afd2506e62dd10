//! How the app is started, by the command line or by the web page.

use std::path::PathBuf;

use mazechase_editor::{Editor, has_unsaved_work};
use mazechase_lab::Lab;
use mazechase_maze::Levels;
use mazechase_play::Invitation;
use mazechase_play::game::{GameDriver, PlayOptions};
use mazechase_play::lobby::Lobby;
use mazechase_play::replay::ReplayPlayer;
use mazechase_render::Skin;
use mazechase_sim::{Recipe, Replay};
use mazechase_ui::services::Services;

use crate::menus::LobbyScreen;
use crate::shows::Show;

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    /// A skin for this run, in place of the one in the settings.
    pub skin: Option<Skin>,
    /// The file of the maze to play, beside which its own skin is looked for.
    pub maze_file: Option<PathBuf>,
}

/// The first screen. The title screen always lies behind it.
#[derive(Default)]
pub enum Start {
    /// The title screen. On the first launch, the introduction comes before it.
    #[default]
    Title,
    /// Each game draws a fresh seed unless the recipe's is fixed.
    Play {
        mazes: Levels,
        recipe: Recipe,
        fixed_seed: bool,
    },
    /// The editor, on a built-in name, a path or a link.
    Edit {
        maze: Option<String>,
    },
    Watch(Box<Replay>),
    /// A room, in which the user takes a seat unless they only watch.
    Join {
        invitation: Invitation,
        watches: bool,
    },
}

impl Launch {
    pub(crate) fn open(self, services: &mut Services) {
        if let Some(skin) = self.skin {
            services.graphics.skins.use_for_this_run(skin, &services.data.settings.skin);
        }
        if let Some(file) = &self.maze_file {
            services.graphics.skins.look_beside(file);
        }
        let work_waits = has_unsaved_work(&services.data.storage);
        if work_waits && !matches!(self.start, Start::Edit { .. }) {
            services.notices.notify("Unsaved work is waiting in the maze editor.");
        }
        if Lab::has_unsaved_work(&services.data.storage) {
            services
                .notices
                .notify("An unsaved ghost is waiting in the lab, under Write your own.");
        }
        match self.start {
            Start::Title => {
                let data = &mut services.data;
                let is_new = data.recent.all().is_empty() && !work_waits;
                if !std::mem::replace(&mut data.settings.introduced, true) && is_new {
                    services.navigator.open(Show::introduction());
                }
            }
            Start::Play { mazes, recipe, fixed_seed } => {
                let options = PlayOptions { fixed_seed, ..PlayOptions::of_levels(&mazes) };
                services.try_open(GameDriver::new(mazes.into(), recipe, options));
            }
            Start::Edit { maze } => {
                let editor = match maze {
                    Some(maze) => Editor::open(&maze, &mut services.notices),
                    None => Editor::blank(),
                };
                services.navigator.open(editor);
            }
            Start::Watch(replay) => services.try_open(ReplayPlayer::new(*replay)),
            Start::Join { invitation, watches } => {
                let lobby = Lobby::joining(invitation, watches, &services.data);
                services.navigator.open(LobbyScreen::new(lobby));
            }
        }
    }
}
