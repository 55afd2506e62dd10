//! How the app is started, by the command line or by the web page.

use std::path::PathBuf;

use mazechase_maze::Document;
use mazechase_render::Skin;
use mazechase_sim::{Course, Recipe, Replay};

use crate::app::App;
use crate::editor::{Editor, has_unsaved_work};
use crate::platform::{self, NoWindow};
use crate::play::{Play, Terms, Watch, recover_checkpoints};
use crate::shared::Shared;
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
    /// The introduction, and then the title screen.
    #[default]
    Title,
    /// A game on a maze, by default the classic one. Each game draws a fresh seed unless the
    /// recipe's is fixed.
    Play {
        document: Option<Box<Document>>,
        recipe: Recipe,
        fixed_seed: bool,
    },
    /// The editor, on a built-in name, a path or a link.
    Edit {
        maze: Option<String>,
    },
    Watch(Box<Replay>),
}

/// Opens the window, and on the desktop returns when it is closed.
pub fn run(launch: Launch) -> Result<(), NoWindow> {
    platform::run(move |ctx, platform| App::new(ctx, platform, launch))
}

impl Launch {
    pub(crate) fn open(self, shared: &mut Shared) {
        recover_checkpoints(shared);
        if let Some(skin) = self.skin {
            shared.skins.insist(skin, &shared.settings.skin);
        }
        if let Some(file) = &self.maze_file {
            shared.skins.look_beside(file);
        }
        if !matches!(self.start, Start::Edit { .. }) && has_unsaved_work(&shared.platform.storage) {
            shared.notify("A maze that was never saved is waiting in the maze editor.");
        }
        match self.start {
            Start::Title => shared.open(Show::introduction()),
            Start::Play { document, recipe, fixed_seed } => {
                let maze = document.map_or_else(mazechase_maze::builtin::classic, |maze| *maze);
                let terms = Terms { fixed_seed, ..Terms::of_maze(&maze) };
                shared.try_open(Play::new(Course::single(maze), recipe, terms));
            }
            Start::Edit { maze } => {
                let editor = match maze {
                    Some(maze) => Editor::open(&maze, shared),
                    None => Editor::blank(),
                };
                shared.open(editor);
            }
            Start::Watch(replay) => shared.try_open(Watch::new(*replay)),
        }
    }
}
