//! The ways to start a game, other than from the menu's choices.

use std::sync::Arc;

use mazechase_core::{FruitMotion, Mode};
use mazechase_maze::{Document, Levels};
use mazechase_sim::{Course, Recipe, Session, SetupError};

use super::attempt::Attempt;
use super::standing::daily_recipe;
use super::{GameDriver, PlayOptions, Purpose, Shadow, ShadowKind, recipe_of};
use crate::live::LiveSession;
use crate::party::Party;
use crate::platform;
use crate::saved::{GameChoices, Match, MazeChoice, UserData, rush_key};

impl GameDriver {
    pub fn new(
        course: Course,
        mut recipe: Recipe,
        mut options: PlayOptions,
    ) -> Result<Self, SetupError> {
        let is_rush = recipe.mode == Mode::Rush;
        if !options.fixed_seed {
            recipe.seed = if is_rush { platform::short_seed() } else { platform::fresh_seed() };
        }
        if is_rush {
            options.scored_as = Some(rush_key(recipe.rules.rush.minutes.get()));
        }
        if recipe.seats > 1 {
            // The score tables and the medals are for one player.
            (options.scored_as, options.campaign) = (None, false);
            if options.purpose != Purpose::Trial {
                options.purpose = Purpose::Friends;
            }
        }
        let party = match options.purpose {
            Purpose::Trial => Party::with_bots(recipe.seats),
            _ => options.party.clone().unwrap_or_else(|| Party::usual(recipe.seats)),
        };
        if party.seats().len() != recipe.seats {
            return Err(SetupError::Seats { mode: recipe.mode, seats: party.seats().len() });
        }
        Ok(Self::from_session(Session::new(course, recipe)?, options, party))
    }

    /// A Rush at the difficulty last chosen. With no seed, it gets a fresh one.
    pub fn rush(data: &UserData, minutes: u32, seed: Option<u64>) -> Result<Self, SetupError> {
        let difficulty = data.settings.rush.difficulty;
        let recipe = Recipe { seed: seed.unwrap_or(0), difficulty, ..Recipe::rush(minutes) };
        let options = PlayOptions { fixed_seed: seed.is_some(), ..PlayOptions::default() };
        Self::new(Course::of_mode(), recipe, options)
    }

    /// Today's Rush, which is the same for everyone, whatever their settings.
    pub fn daily(data: &UserData) -> Result<Self, SetupError> {
        let options = PlayOptions { fixed_seed: true, ..PlayOptions::default() };
        Self::new(Course::of_mode(), daily_recipe(data.daily.today().day), options)
    }

    /// The game of a recording, from its start, against that recording's shadow.
    pub fn challenge(mut recording: Session) -> Result<Self, SetupError> {
        recording.seek(0);
        let (course, recipe) = (recording.course().clone(), recording.recipe().clone());
        let options = match course.maze_count() {
            Some(1) => PlayOptions::of_maze(recording.document()),
            _ => PlayOptions::default(),
        };
        let driver = Self::new(course, recipe, PlayOptions { fixed_seed: true, ..options })?;
        Ok(Self { shadow: Some(Shadow::new(ShadowKind::Challenge, recording)), ..driver })
    }

    /// A game for a score on one or more mazes, one for each level, with the rules last chosen.
    pub fn on_mazes(mazes: Levels, choices: &GameChoices) -> Result<Self, String> {
        if mazes.documents.is_empty() {
            return Err("There is no maze that can be played.".to_owned());
        }
        let options = PlayOptions::of_levels(&mazes);
        Self::new(mazes.into(), with_own_ghosts(choices), options)
            .map_err(|error| error.to_string())
    }

    /// A maze tried out from the editor, in the mode that it is made for, against bots.
    pub fn trial(maze: Document, choices: &GameChoices) -> Result<Self, SetupError> {
        let options = PlayOptions { purpose: Purpose::Trial, ..PlayOptions::default() };
        let mode = maze.details.mode.filter(|mode| !mode.makes_mazes()).unwrap_or_default();
        let marked = 1 + maze.blueprint().other_players.len();
        let enough = mode.seats().iter().copied().find(|&seats| seats >= marked);
        let recipe = with_own_ghosts(choices).with_mode(mode);
        let mut recipe = Recipe { seats: enough.unwrap_or(recipe.seats), ..recipe };
        if maze.blueprint().fruit_stops().next().is_some() {
            Arc::make_mut(&mut recipe.rules).fruit_motion = FruitMotion::Tour;
        }
        Self::new(Course::single(maze), recipe, options)
    }

    /// Plays on from the moment that a recording is at, or from shortly before it if that is a
    /// death. The score is not the player's own. `versus` is the match that it was part of.
    pub fn take_over(recording: Session, versus: Option<Match>) -> Self {
        let mut live = LiveSession::new(recording);
        live.seek_before_death();
        let versus = live.game().rival().map(|_| versus.unwrap_or_default());
        let party =
            Party::of_recording(live.session(), |it| versus.map_or(it, |versus| versus.seat(it)));
        let purpose = if party.seats().len() > 1 { Purpose::Friends } else { Purpose::Practice };
        let options = PlayOptions { purpose, fixed_seed: true, ..PlayOptions::default() };
        Self { versus, ..Self::from_session(live.session().clone(), options, party) }
    }

    /// As [`Self::take_over`], with the rest of the recording as a route to follow. A recording that
    /// is at its end is followed from its start.
    pub fn follow(mut recording: Session, versus: Option<Match>) -> Self {
        if recording.game().is_over() || recording.game().ticks() == recording.recorded_ticks() {
            recording.seek(0);
        }
        let shadow = Some(Shadow::new(ShadowKind::Guide, recording.clone()));
        Self { shadow, ..Self::take_over(recording, versus) }
    }

    pub(super) fn from_session(session: Session, options: PlayOptions, party: Party) -> Self {
        Self {
            attempt: Attempt::new(session.clone(), &options),
            party,
            awaits_devices: options.party.is_none(),
            versus: session.game().rival().map(|_| Match::default()),
            start: session,
            shadow: None,
            online: None,
            options,
            outcomes: Vec::new(),
        }
    }
}

/// The chosen rules and difficulty, with the maze's own ghosts.
fn with_own_ghosts(choices: &GameChoices) -> Recipe {
    let choices = GameChoices { mazes: MazeChoice::OneMaze, pick_ghosts: false, ..choices.clone() };
    recipe_of(&choices).unwrap_or_default()
}
