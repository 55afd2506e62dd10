//! A game that is being set up in a menu. Most of its choices are in the saved settings.

use mazechase_maze::Document;
use mazechase_sim::{Recipe, Session, SetupError, campaign};

use super::{GameDriver, PlayOptions, Purpose, course_of, recipe_of};
use crate::input::{Action, Seat};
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
        GameDriver::rush(data, rush.minutes, typed(&rush.seed).map(seed_of))
    }

    /// The arcade game last chosen. The campaign has a menu of its own.
    pub fn arcade(data: &mut UserData) -> Self {
        if data.settings.game.mazes == MazeChoice::Campaign {
            data.settings.game.mazes = MazeChoice::Classic;
        }
        Self::new(Purpose::Score)
    }

    /// Arcade and Friends each keep their own.
    pub fn choices<'a>(&self, data: &'a UserData) -> &'a GameChoices {
        if self.purpose == Purpose::Versus { &data.settings.friends } else { &data.settings.game }
    }

    pub fn choices_mut<'a>(&self, data: &'a mut UserData) -> &'a mut GameChoices {
        let settings = &mut *data.settings;
        if self.purpose == Purpose::Versus { &mut settings.friends } else { &mut settings.game }
    }

    /// The difficulty, rules and ghosts, in a few words.
    pub fn options_summary(choices: &GameChoices) -> String {
        let ghosts = if choices.pick_ghosts { " · my ghosts" } else { "" };
        format!("{} · {} rules{ghosts}", choices.difficulty, choices.rules)
    }

    /// A sentence or two about the game. With `touch`, it is worded for a touch screen.
    pub fn description(&self, data: &UserData, touch: bool) -> String {
        let (choices, keys) = (self.choices(data), &data.settings.bindings);
        match (self.purpose, choices.mazes) {
            (Purpose::Versus, _) => format!(
                "Player 1 runs with {}. Player 2 steers a ghost with {}, and {} moves on to the next.",
                keys.steering_keys(Seat::One),
                keys.steering_keys(Seat::Two),
                keys.key_name(Action::NextGhost(Seat::Two)),
            ),
            (Purpose::Practice, _) if touch => {
                "Start on any level, and hold the double arrow to rewind.".to_owned()
            }
            (Purpose::Practice, _) => format!(
                "Start on any level, and hold {} to rewind. Replays & files has routes to follow.",
                keys.key_name(Action::Rewind),
            ),
            (_, MazeChoice::Classic) => "The classic maze, faster at every level.".to_owned(),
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
    pub fn last_level(&self, data: &UserData) -> u32 {
        match (self.purpose, self.choices(data).mazes) {
            (Purpose::Practice, _) => LAST_PRACTICE_LEVEL,
            (Purpose::Versus, MazeChoice::Campaign) => campaign::levels().len() as u32,
            _ => 1,
        }
    }

    /// Call this when the purpose or the choice of mazes has changed.
    pub fn limit_level(&mut self, data: &UserData) {
        self.level = self.level.min(self.last_level(data));
    }

    /// The seed of the endless mazes.
    pub fn seed(&self, choices: &GameChoices) -> u64 {
        typed(&choices.seed).map_or(self.fresh_seed, seed_of)
    }

    /// What play will call the mazes, if they are endless and so have no names of their own.
    pub fn caption(&self, choices: &GameChoices) -> Option<String> {
        (choices.mazes == MazeChoice::Endless).then(|| {
            typed(&choices.seed).map_or_else(|| seed_caption(self.fresh_seed), seed_caption)
        })
    }

    /// The maze that the game would start on. It may be read or generated, so keep the result.
    pub fn first_maze(&self, data: &UserData) -> Option<Document> {
        let choices = self.choices(data);
        let (course, _) = course_of(choices, self.seed(choices), &data.storage).ok()?;
        let session =
            Session::new(course, Recipe { level: self.level, ..Recipe::default() }).ok()?;
        Some(Document::clone(session.document()))
    }

    /// The error is a sentence for the user.
    pub fn start(&self, data: &UserData) -> Result<GameDriver, String> {
        let choices = self.choices(data);
        let (course, options) = course_of(choices, self.seed(choices), &data.storage)?;
        let recipe = Recipe { level: self.level, ..recipe_of(choices).map_err(|e| e.to_string())? };
        let versus = self.purpose == Purpose::Versus;
        let options = PlayOptions {
            purpose: self.purpose,
            scored_as: options.scored_as.filter(|_| !versus),
            seed_word: typed(&choices.seed).map(str::to_owned),
            ..options
        };
        let game = GameDriver::new(course, recipe, options).map_err(|error| error.to_string())?;
        match versus && game.game().ghost_count() == 0 {
            true => Err("The second player needs a ghost, and this game has none.".to_owned()),
            false => Ok(game),
        }
    }
}

/// What is in a field for a seed, unless that is blank.
pub(super) fn typed(seed: &str) -> Option<&str> {
    Some(seed.trim()).filter(|seed| !seed.is_empty())
}

/// A number is its own seed. Any other text is hashed, ignoring letter case.
fn seed_of(text: &str) -> u64 {
    let text = text.trim().to_lowercase();
    let mix = |seed: u64, letter| (seed * 131 + u64::from(letter)) % 999_999_937;
    text.parse().unwrap_or_else(|_| text.bytes().fold(0, mix))
}

#[cfg(test)]
mod tests {
    use super::seed_of;

    #[test]
    fn any_text_is_a_seed() {
        assert_eq!(seed_of(" 42 "), 42);
        assert_eq!(seed_of("18446744073709551615"), u64::MAX);
        assert_eq!(seed_of("Tuesday"), seed_of("TUESDAY "));
        assert_ne!(seed_of("tuesday"), seed_of("thursday"));
    }
}
