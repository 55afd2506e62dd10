//! A game for one that is being set up in a menu. Most of its choices are in the saved settings.

use mazechase_maze::Document;
use mazechase_sim::{Recipe, Session, SetupError, seed_of, typed_seed};

use super::{GameDriver, PlayOptions, Purpose, course_of, full_recipe_of};
use crate::input::Action;
use crate::live::seed_caption;
use crate::platform;
use crate::saved::{GameChoices, MazeChoice, UserData};

/// The arcade's rules change no more after this level.
pub const LAST_PRACTICE_LEVEL: u32 = 21;

pub struct NewGame {
    pub purpose: Purpose,
    /// The level to start at, up to [`Self::last_level`].
    pub level: u32,
    /// For endless mazes, while no seed is typed.
    fresh_seed: u64,
}

impl NewGame {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, level: 1, fresh_seed: platform::short_seed() }
    }

    /// Starts a Rush of the length and on the seed last chosen.
    pub fn rush(data: &UserData) -> Result<GameDriver, SetupError> {
        let rush = &data.settings.rush;
        GameDriver::rush(data, rush.minutes, typed_seed(&rush.seed).map(seed_of))
    }

    /// The arcade game last chosen. The campaign has a menu of its own.
    pub fn arcade(data: &mut UserData) -> Self {
        if data.settings.game.mazes == MazeChoice::Campaign {
            data.settings.game.mazes = MazeChoice::Classic;
        }
        Self::new(Purpose::Score)
    }

    /// The difficulty, rules and ghosts, in a few words.
    pub fn options_summary(choices: &GameChoices) -> String {
        let ghosts = if choices.pick_ghosts { " · my ghosts" } else { "" };
        format!("{} · {} rules{ghosts}", choices.difficulty, choices.ruleset())
    }

    /// A sentence or two about the game. With `touch`, it is worded for a touch screen.
    pub fn description(&self, data: &UserData, touch: bool) -> String {
        let (choices, keys) = (&data.settings.game, &data.settings.bindings);
        match (self.purpose, choices.mazes) {
            (Purpose::Practice, _) if touch => {
                "Start on any level, and hold the double arrow to rewind.".to_owned()
            }
            (Purpose::Practice, _) => format!(
                "Start on any level, and hold {} to rewind. Replays & files has routes to follow.",
                keys.key_name(Action::Rewind),
            ),
            (_, MazeChoice::Classic) => "The classic maze, faster at every level.".to_owned(),
            (_, MazeChoice::Sequel) => {
                "The 1981 game: four mazes, hopping fruit, and ghosts that no pattern beats."
                    .to_owned()
            }
            (_, MazeChoice::Campaign) => "A new maze at every level.".to_owned(),
            (_, MazeChoice::Endless) => {
                "Fresh mazes without end. The same seed, a number or a word, gives the same ones."
                    .to_owned()
            }
            (_, MazeChoice::OneMaze) => {
                "Any built-in maze, or one that you saved in the editor.".to_owned()
            }
        }
    }

    /// The highest level that the game may start at.
    pub fn last_level(&self) -> u32 {
        if self.purpose == Purpose::Practice { LAST_PRACTICE_LEVEL } else { 1 }
    }

    /// Call this when the purpose has changed.
    pub fn limit_level(&mut self) {
        self.level = self.level.min(self.last_level());
    }

    /// The seed of the endless mazes.
    pub fn seed(&self, choices: &GameChoices) -> u64 {
        typed_seed(&choices.seed).map_or(self.fresh_seed, seed_of)
    }

    /// What play will call the mazes, if they are endless and so have no names of their own.
    pub fn caption(&self, choices: &GameChoices) -> Option<String> {
        (choices.mazes == MazeChoice::Endless).then(|| {
            typed_seed(&choices.seed).map_or_else(|| seed_caption(self.fresh_seed), seed_caption)
        })
    }

    /// The maze that the game would start on. It may be read or generated, so keep the result.
    pub fn first_maze(&self, data: &UserData) -> Option<Document> {
        let choices = &data.settings.game;
        let (course, _) = course_of(choices, self.seed(choices), &data.storage).ok()?;
        let session =
            Session::new(course, Recipe { level: self.level, ..Recipe::default() }).ok()?;
        Some(Document::clone(session.document()))
    }

    /// The error is a sentence for the user.
    pub fn start(&self, data: &UserData) -> Result<GameDriver, String> {
        let choices = &data.settings.game;
        let (course, options) = course_of(choices, self.seed(choices), &data.storage)?;
        let recipe = full_recipe_of(choices, &data.storage).map_err(|error| error.to_string())?;
        let recipe = Recipe { level: self.level, ..recipe };
        let seed_word = typed_seed(&choices.seed).map(str::to_owned);
        let options = PlayOptions { purpose: self.purpose, seed_word, ..options };
        GameDriver::new(course, recipe, options).map_err(|error| error.to_string())
    }
}
