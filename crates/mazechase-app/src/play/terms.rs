//! What a game is played for, and how the menu's choices become one.

use std::sync::Arc;

use mazechase_core::{Rules, UnknownName};
use mazechase_maze::{Document, builtin};
use mazechase_sim::{Course, Recipe};

use super::Play;
use crate::editor::{saved_maze, saved_mazes};
use crate::platform::Storage;
use crate::saved::{Choices, Mode, mode_of};
use crate::shared::Shared;

const ENDLESS_SIZE: (i32, i32) = (28, 31);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Score,
    Versus,
    /// With rewind.
    Practice,
    /// A maze tried out from the editor.
    Trial,
}

#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub purpose: Purpose,
    /// The mode under which the score is entered. With none, it is not.
    pub scored_as: Option<String>,
    /// Whether playing again keeps the seed.
    pub fixed_seed: bool,
    /// Whether the levels reached count as the campaign's progress.
    pub campaign: bool,
    /// The word that was typed for the seed of the endless mazes, if one was.
    pub seed_word: Option<String>,
}

impl Terms {
    /// A game for a score on one maze.
    pub fn of_maze(maze: &Document) -> Self {
        Self::of_mazes(std::slice::from_ref(maze))
    }

    fn of_mazes(mazes: &[Document]) -> Self {
        Self { scored_as: Some(mode_of(mazes)), ..Self::default() }
    }
}

/// The rules, ghosts and difficulty that the menu's choices stand for.
pub(crate) fn recipe_of(choices: &Choices) -> Result<Recipe, UnknownName> {
    let mut rules = Rules::named(&choices.rules)?;
    if choices.turn_back && rules.name == "casual" {
        Arc::make_mut(&mut rules).ghosts_turn_back = true;
    }
    Ok(Recipe {
        rules,
        ghosts: choices.pick_ghosts.then(|| choices.ghosts.clone()),
        difficulty: choices.difficulty,
        ..Recipe::default()
    })
}

/// The names of the built-in mazes, then of the saved ones. Of two alike, the saved one is meant.
pub fn maze_names(storage: &Storage) -> Vec<String> {
    let saved = saved_mazes(storage).into_iter().map(|(name, _)| name);
    let saved = saved.filter(|name| builtin::names().all(|built_in| built_in != name));
    builtin::names().map(str::to_owned).chain(saved).collect()
}

/// The maze with one of the [`maze_names`].
pub fn maze_named(name: &str, storage: &Storage) -> Option<Document> {
    saved_maze(name, storage).or_else(|| builtin::get(name))
}

/// The mazes that the menu's choices stand for. `seed` is for the endless mode.
pub(crate) fn course_of(
    choices: &Choices,
    seed: u64,
    storage: &Storage,
) -> Result<(Course, Terms), String> {
    let terms = Terms { scored_as: Some(choices.mode.name().to_owned()), ..Terms::default() };
    Ok(match choices.mode {
        Mode::Classic => (Course::single(builtin::classic()), terms),
        Mode::Campaign => (Course::list(builtin::campaign()), Terms { campaign: true, ..terms }),
        Mode::Endless => {
            let (width, height) = ENDLESS_SIZE;
            (Course::endless(seed, width, height), terms)
        }
        Mode::OneMaze => {
            let maze = maze_named(&choices.maze, storage);
            let maze = maze.ok_or_else(|| format!("The maze {:?} is gone.", choices.maze))?;
            let terms = Terms::of_maze(&maze);
            (Course::single(maze), terms)
        }
    })
}

/// Starts a game on these mazes, one for each level, with the rules last chosen in the menu.
pub fn start_mazes(mazes: Vec<Document>, shared: &mut Shared) {
    if !mazes.is_empty() {
        let terms = Terms::of_mazes(&mazes);
        shared.try_open(Play::new(Course::list(mazes), own_ghosts_recipe(shared), terms));
    }
}

/// The rules and difficulty last chosen, with the maze's own ghosts.
pub(super) fn own_ghosts_recipe(shared: &Shared) -> Recipe {
    Recipe { ghosts: None, ..recipe_of(&shared.settings.game).unwrap_or_default() }
}
