//! The game that is to be played, by names that a [`Library`](super::Library) looks up.

use mazechase_core::{Difficulty, MAX_GHOSTS, Mode, Rules};
use mazechase_sim::Recipe;
use serde::{Deserialize, Serialize};

use super::plain_text;

pub const MAX_SEED_CHARS: usize = 20;
const MAX_TITLE_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LobbyMaze {
    /// By its place in the library, with its title.
    Named(u32, String),
    Campaign,
    Endless,
    /// One arena from the seed.
    Generated,
    /// Rush makes its own mazes, for this many minutes.
    Rush(u32),
}

impl LobbyMaze {
    /// What a menu calls it.
    pub fn label(&self) -> String {
        match self {
            Self::Named(_, title) => title.clone(),
            Self::Campaign => "Campaign".to_owned(),
            Self::Endless => "Endless".to_owned(),
            Self::Generated => "Generated".to_owned(),
            Self::Rush(minutes) => format!("{minutes} minutes"),
        }
    }

    /// Whether it is made from a seed.
    pub fn has_seed(&self) -> bool {
        matches!(self, Self::Endless | Self::Generated | Self::Rush(_))
    }

    pub(super) fn tidy(&mut self) {
        if let Self::Named(_, title) = self {
            *title = plain_text(title, MAX_TITLE_CHARS);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub mode: Mode,
    pub maze: LobbyMaze,
    pub level: u32,
    /// For mazes that are made from one: a number or a word, or nothing for a new one each time.
    pub seed: String,
    pub difficulty: Difficulty,
    pub rules: String,
    pub turn_back: bool,
    /// `None` for the maze's own.
    pub ghosts: Option<Vec<String>>,
}

impl Choices {
    /// Those that give this recipe, in a library that has it as its own.
    pub fn of(recipe: &Recipe, maze: LobbyMaze) -> Self {
        let is_rush = recipe.mode == Mode::Rush;
        Self {
            mode: recipe.mode,
            maze: if is_rush { LobbyMaze::Rush(recipe.rules.rush.minutes.get()) } else { maze },
            level: recipe.level,
            seed: String::new(),
            difficulty: recipe.difficulty,
            rules: if is_rush { Rules::DEFAULT.to_owned() } else { rules_name(&recipe.rules) },
            turn_back: false,
            ghosts: recipe.ghosts.clone(),
        }
    }

    pub(super) fn tidy(&mut self) {
        self.maze.tidy();
        self.level = self.level.max(1);
        self.seed = plain_text(&self.seed, MAX_SEED_CHARS);
        self.rules = plain_text(&self.rules, MAX_TITLE_CHARS);
        if let Some(ghosts) = &mut self.ghosts {
            ghosts.truncate(MAX_GHOSTS);
            ghosts.iter_mut().for_each(|name| *name = plain_text(name, MAX_TITLE_CHARS));
        }
    }
}

pub(super) fn rules_name(rules: &Rules) -> String {
    plain_text(&rules.name, MAX_TITLE_CHARS)
}
