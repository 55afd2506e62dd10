//! Where friends take their seats and choose a game.
//!
//! The seats are always just those that the game would start with: bots fill what the mode needs,
//! and until someone joins, the first seat is open to whoever starts. All but who is here is
//! remembered in the settings.

mod mazes;
mod seats;

use mazechase_core::{Mode, Team};
use mazechase_maze::Document;
use mazechase_sim::{Course, Recipe, Session};

pub use self::mazes::LobbyMaze;
use crate::game::{GameDriver, PlayOptions, mode_title, recipe_of, typed};
use crate::party::Occupant;
use crate::platform;
use crate::saved::{Settings, UserData};

pub struct Lobby {
    /// In the order of the seats. At least one is a person.
    occupants: Vec<Occupant>,
    /// Whether the keys that work the menus have left their seat, and so must not take one again.
    menu_keys_left: bool,
    /// Those that suit the mode.
    mazes: Vec<LobbyMaze>,
    /// The campaign's level to start at, up to [`Self::last_level`].
    pub level: u32,
    /// For generated mazes, while no seed is typed.
    fresh_seed: u64,
}

impl Lobby {
    pub const MODES: [Mode; 5] =
        [Mode::Coop, Mode::Rush, Mode::Battle, Mode::Capture, Mode::Versus];

    pub fn new(data: &mut UserData) -> Self {
        let mut lobby = Self {
            occupants: Vec::new(),
            menu_keys_left: false,
            mazes: Vec::new(),
            level: 1,
            fresh_seed: platform::short_seed(),
        };
        lobby.set_mode(data.settings.lobby.mode, data);
        lobby
    }

    pub fn set_mode(&mut self, mode: Mode, data: &mut UserData) {
        data.settings.lobby.mode = mode;
        self.mazes = LobbyMaze::all_for(mode, &data.storage);
        self.fit(&data.settings);
    }

    /// A seat's team, if the mode has teams.
    pub fn team(seat: usize, settings: &Settings) -> Option<Team> {
        (settings.lobby.mode == Mode::Capture).then(|| Team::of(seat))
    }

    /// Whether the choice of rules and ghosts applies to the mode. The difficulty always does.
    pub fn takes_rules(settings: &Settings) -> bool {
        settings.lobby.mode != Mode::Rush
    }

    /// Why the game cannot start, if that is so.
    pub fn problem(&self, settings: &Settings) -> Option<String> {
        let (mode, most) = (settings.lobby.mode, Self::most_seats(settings));
        let title = mode_title(mode);
        (self.occupants.len() > most)
            .then(|| format!("{title} has {most} seats. Versus has room for all."))
    }

    /// The mazes and the recipe of the game that would start. They may be read or generated, so
    /// keep the result. The error is a sentence for the user.
    pub fn setup(&self, data: &UserData) -> Result<(Course, Recipe), String> {
        let settings = &*data.settings;
        let (mode, choices) = (settings.lobby.mode, &settings.friends);
        let recipe = match mode {
            Mode::Rush => {
                Recipe { difficulty: choices.difficulty, ..Recipe::rush(settings.lobby.minutes) }
            }
            _ => recipe_of(choices).map_err(|error| error.to_string())?,
        };
        let seats = self.occupants.len().min(Self::most_seats(settings));
        let (level, seed) = (self.level.min(self.last_level(settings)), self.seed(settings));
        let recipe = Recipe { mode, seats, level, seed, ..recipe };
        let handicap =
            |recipe: Recipe, seat| recipe.with_seat_speed(seat, self.speed(seat, settings));
        let course = self.maze(settings).course(mode, seed, &data.storage)?;
        Ok((course, (0..seats).fold(recipe, handicap)))
    }

    /// The maze that the game would start on. Keep the result, as for [`Self::setup`].
    pub fn first_maze(&self, data: &UserData) -> Option<Document> {
        let (course, recipe) = self.setup(data).ok()?;
        Some(Document::clone(Session::new(course, recipe).ok()?.document()))
    }

    /// The error is a sentence for the user. The lobby keeps its seats for the next game.
    pub fn start(&mut self, data: &UserData) -> Result<GameDriver, String> {
        let settings = &*data.settings;
        self.problem(settings).map_or(Ok(()), Err)?;
        let (course, recipe) = self.setup(data)?;
        let options = PlayOptions {
            party: Some(self.party(settings)),
            // A Rush's mazes come from the game's own seed.
            fixed_seed: recipe.mode == Mode::Rush,
            seed_word: typed(&settings.friends.seed).map(str::to_owned),
            ..PlayOptions::default()
        };
        self.fresh_seed = platform::short_seed();
        GameDriver::new(course, recipe, options).map_err(|error| error.to_string())
    }
}
