//! The ways to start a game, other than from the menu's choices.

use mazechase_core::Mode;
use mazechase_maze::Document;
use mazechase_sim::{Course, Recipe, Session, SetupError};

use super::attempt::Attempt;
use super::{GameDriver, PlayOptions, Purpose, Route, recipe_of};
use crate::live::LiveSession;
use crate::platform;
use crate::saved::{GameChoices, Match};

impl GameDriver {
    pub fn new(
        course: Course,
        mut recipe: Recipe,
        mut options: PlayOptions,
    ) -> Result<Self, SetupError> {
        if !options.fixed_seed {
            recipe.seed = platform::fresh_seed();
        }
        if options.purpose == Purpose::Versus {
            recipe = recipe.with_mode(Mode::Versus);
        } else if recipe.mode == Mode::Versus {
            options.purpose = Purpose::Versus;
        }
        // The score tables are for one player.
        options.scored_as.take_if(|_| recipe.seats > 1);
        Ok(Self::from_session(Session::new(course, recipe)?, options))
    }

    /// A game for a score on one or more mazes, one for each level, with the rules last chosen.
    pub fn on_mazes(mazes: Vec<Document>, choices: &GameChoices) -> Result<Self, String> {
        if mazes.is_empty() {
            return Err("There is no maze that can be played.".to_owned());
        }
        let options = PlayOptions::of_mazes(&mazes);
        Self::new(Course::list(mazes), with_own_ghosts(choices), options)
            .map_err(|error| error.to_string())
    }

    /// A maze tried out from the editor.
    pub fn trial(maze: Document, choices: &GameChoices) -> Result<Self, SetupError> {
        let options = PlayOptions { purpose: Purpose::Trial, ..PlayOptions::default() };
        Self::new(Course::single(maze), with_own_ghosts(choices), options)
    }

    /// Plays on from the moment that a recording is at, or from shortly before it if that is a
    /// death. The score is not the player's own. `versus` is the match that it was part of.
    pub fn take_over(recording: Session, versus: Option<Match>) -> Self {
        let for_two = recording.recipe().mode == Mode::Versus;
        let mut live = LiveSession::new(recording);
        live.seek_before_death();
        let purpose = if for_two { Purpose::Versus } else { Purpose::Practice };
        let options = PlayOptions { purpose, fixed_seed: true, ..PlayOptions::default() };
        let versus = for_two.then(|| versus.unwrap_or_default());
        Self { versus, ..Self::from_session(live.session().clone(), options) }
    }

    /// As [`Self::take_over`], with the rest of the recording as a route to follow. A recording that
    /// is at its end is followed from its start.
    pub fn follow(mut recording: Session, versus: Option<Match>) -> Self {
        if recording.game().is_over() || recording.game().ticks() == recording.recorded_ticks() {
            recording.seek(0);
        }
        Self { route: Some(Route::new(recording.clone())), ..Self::take_over(recording, versus) }
    }

    fn from_session(session: Session, options: PlayOptions) -> Self {
        Self {
            attempt: Attempt::new(session.clone(), &options),
            versus: (options.purpose == Purpose::Versus).then(Match::default),
            start: session,
            route: None,
            options,
            outcomes: Vec::new(),
        }
    }
}

/// The chosen rules and difficulty, with the maze's own ghosts.
fn with_own_ghosts(choices: &GameChoices) -> Recipe {
    Recipe { ghosts: None, ..recipe_of(choices).unwrap_or_default() }
}
