//! A game's setup by name, as the command line, menus and replays have it.

use std::sync::Arc;

use mazechase_core::{
    Difficulty, Game, MAX_GHOSTS, MAX_PERSONALITY_FILE_BYTES, Maze, Mind, Minutes, Mode, Percent,
    Registry, Rules, Setup, TextError, Tile, UnknownName, Within,
};
use mazechase_maze::Document;
use mazechase_script::{GhostScript, compile as compile_script};

use crate::course::CourseMazes;
use crate::{Course, RecordedBrains};

#[derive(Clone, Debug)]
pub struct Recipe {
    pub rules: Arc<Rules>,
    /// A brain or personality for each ghost, or `None` for the maze's own ghosts.
    pub ghosts: Option<Vec<String>>,
    /// The texts of personality files, which a replay carries along.
    pub personalities: Vec<String>,
    /// Scripts that ghosts can have by name, which a replay carries too.
    pub scripts: Vec<GhostScript>,
    /// The brains that are written in code. A replay has only their names.
    pub brains: Arc<Registry>,
    /// What a replay has in place of such brains, if their answers were recorded.
    pub recorded: Option<RecordedBrains>,
    pub difficulty: Difficulty,
    pub level: u32,
    pub lives: u32,
    pub seed: u64,
    pub mode: Mode,
    /// One of the counts that the mode allows.
    pub seats: usize,
    /// Ghosts that are steered from further seats, in the order of those seats.
    pub ghost_agents: Vec<usize>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum SetupError {
    #[error("cannot find a ghost's brain: {0}")]
    UnknownBrain(UnknownName),
    #[error("in the personalities, {0}")]
    Personalities(TextError),
    #[error("{0} ghosts are more than the limit of {MAX_GHOSTS}")]
    TooManyGhosts(usize),
    #[error("there are more personality files than the limit of {MAX_GHOSTS}")]
    TooManyFiles,
    #[error("there are more scripts than the limit of {}", Recipe::MAX_SCRIPTS)]
    TooManyScripts,
    #[error("the maze cannot be played: {0}")]
    Maze(String),
    #[error("there is no maze to play")]
    NoMaze,
    #[error("an environment's mazes must all have the same size and the same number of ghosts")]
    UnlikeMazes,
    #[error("there are too few mazes of this size to split into a training set and a test set")]
    TooFewMazes,
    #[error("{mode} has {}, not {seats}", count_of_seats(*mode))]
    Seats { mode: Mode, seats: usize },
    #[error("{mode} cannot be played on this maze: {reason}")]
    Unsuited { mode: Mode, reason: &'static str },
    #[error("each ghost that is an agent must be one of the first {MAX_GHOSTS}, and be named once")]
    Agents,
    #[error("there is no seat {0} in this game")]
    NoSuchSeat(usize),
    #[error("there is no ghost {0} in this game")]
    NoSuchGhost(usize),
    #[error("nobody can stand at column {}, row {}", .0.col, .0.row)]
    NoRoom(Tile),
    #[error("tick {tick} is past the last one played, {last}")]
    NotPlayed { tick: u64, last: u64 },
    #[error("this is a game as one seat sees it, which has no past to seek in, save or pickle")]
    NoPast,
}

fn count_of_seats(mode: Mode) -> String {
    match *mode.seats() {
        [least, most] => format!("{least} or {most} seats"),
        [least, .., most] => format!("{least} to {most} seats"),
        _ => "1 seat".to_owned(),
    }
}

impl From<UnknownName> for SetupError {
    fn from(unknown: UnknownName) -> Self {
        Self::UnknownBrain(unknown)
    }
}

impl Default for Recipe {
    fn default() -> Self {
        let rules = Rules::named(Rules::DEFAULT).expect("the default ruleset is built in");
        let Setup { rules, difficulty, level, lives, seed, mode, seats, ghost_agents, .. } =
            Setup::new(rules, Vec::new());
        let (ghosts, personalities, scripts, brains, recorded) = Default::default();
        Self {
            rules,
            ghosts,
            personalities,
            scripts,
            brains,
            recorded,
            difficulty,
            level,
            lives,
            seed,
            mode,
            seats,
            ghost_agents,
        }
    }
}

impl Recipe {
    /// The size of the largest ruleset or personality file.
    pub const MAX_FILE_BYTES: usize = MAX_PERSONALITY_FILE_BYTES;

    pub const MAX_SCRIPTS: usize = 256;

    /// The lengths of a Rush that menus offer, in minutes.
    pub const RUSH_MINUTES: [u32; 2] = [5, 2];

    /// The entries of a list of ghosts as people type it: between commas, or `none`.
    pub fn team(list: &str) -> impl Iterator<Item = &str> {
        let list = list.trim().trim_end_matches(',');
        list.split(',').map(str::trim).filter(move |_| !list.eq_ignore_ascii_case("none"))
    }

    /// Adds a personality file's text, if it is right, and gives the names in it.
    pub fn add_personalities(&mut self, text: String) -> Result<Vec<String>, TextError> {
        let names = Registry::clone(&self.brains).read_personalities(&text, compile_script)?;
        if !self.personalities.contains(&text) {
            self.personalities.push(text);
        }
        Ok(names)
    }

    /// Adds a script, and gives its name, which gets a number if another script has it.
    pub fn add_script(&mut self, script: GhostScript) -> String {
        let own = script.name().to_owned();
        let is_free = |name: &String| {
            let clashes = |it: &GhostScript| {
                it.name().eq_ignore_ascii_case(name) && it.text() != script.text()
            };
            !self.scripts.iter().any(clashes)
        };
        let mut names = [own.clone()].into_iter().chain((2..).map(|it| format!("{it}-{own}")));
        let script = script.clone().named(&names.find(is_free).expect("the numbers never run out"));
        let name = script.name().to_owned();
        self.set_script(script);
        name
    }

    /// Adds a script, in place of any of its name.
    pub fn set_script(&mut self, script: GhostScript) {
        self.scripts.retain(|old| !old.name().eq_ignore_ascii_case(script.name()));
        self.scripts.push(script);
    }

    /// The same with only those of these scripts that its ghosts name, so that a replay gives
    /// away no others.
    #[must_use]
    pub fn with_scripts_from(mut self, library: impl IntoIterator<Item = GhostScript>) -> Self {
        let mut registry = Registry::clone(&self.brains);
        self.scripts = library.into_iter().inspect(|it| registry.insert(it.entry())).collect();
        let minds = self.ghosts.iter().flatten().filter_map(|name| registry.mind(name).ok());
        let names = Vec::from_iter(minds.map(|mind| mind.name));
        self.scripts.retain(|script| names.iter().any(|name| name == script.name()));
        self
    }

    /// A new game on this maze, unless the mode makes its own.
    pub fn start(&self, document: &Document) -> Result<Game, SetupError> {
        let (roster, own) = (self.roster()?, self.own_maze());
        let document = own.as_ref().unwrap_or(document);
        begin(document, self.setup(roster.minds(document)?)?)
    }

    /// A new game that goes from maze to maze by itself, as do its copies.
    pub fn start_course(&self, course: &Course) -> Result<Game, SetupError> {
        let own = self.own_maze().map(Course::single);
        self.start_with(&Arc::new(self.roster()?), own.as_ref().unwrap_or(course))
    }

    /// The maze that the game starts on, if its mode makes its own.
    pub fn own_maze(&self) -> Option<Document> {
        let mut document = Document::new(self.mode.first_maze(&self.rules, self.seed)?);
        let (initial, rest) = self.mode.name().split_at(1);
        document.details.name = initial.to_uppercase() + rest;
        Some(document)
    }

    /// A game of Rush by its own rules, from 1 to 60 minutes long.
    pub fn rush(minutes: u32) -> Self {
        let rules = Rules::named(Mode::Rush.ruleset()).expect("a mode's ruleset is built in");
        Self { rules, mode: Mode::Rush, ..Self::default() }.with_minutes(minutes)
    }

    /// The same with another length for a game of Rush.
    #[must_use]
    pub fn with_minutes(mut self, minutes: u32) -> Self {
        Arc::make_mut(&mut self.rules).rush.minutes = Minutes::clamped(minutes);
        self
    }

    /// The same with ghosts that turn back when they meet, if that is wanted and the rules are casual.
    #[must_use]
    pub fn with_turn_back(mut self, is_wanted: bool) -> Self {
        if is_wanted && self.rules.name == "casual" {
            Arc::make_mut(&mut self.rules).ghosts_turn_back = true;
        }
        self
    }

    /// The same with no turn left to the difficulty's chance, so that the brains decide them all.
    #[must_use]
    pub fn without_chance(mut self) -> Self {
        let Rules { easy, normal, hard, .. } = Arc::make_mut(&mut self.rules);
        for handicap in [easy, normal, hard] {
            handicap.chance = Within::clamped(0).into();
        }
        self
    }

    /// The same with a handicap: this seat's player moves at this percentage of the usual speed.
    ///
    /// # Panics
    /// If no mode has such a seat.
    #[must_use]
    pub fn with_seat_speed(mut self, seat: usize, percent: u32) -> Self {
        Arc::make_mut(&mut self.rules).seat_speed[seat] = Percent::clamped(percent);
        self
    }

    /// The same for another mode, with the fewest seats that it allows.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode, seats: mode.seats()[0], ..self }
    }

    /// Every mind that a ghost on this maze can be given.
    pub fn registry(&self, document: &Document) -> Result<Registry, SetupError> {
        self.roster()?.registry(document)
    }

    pub(crate) fn start_with(
        &self,
        roster: &Arc<Roster>,
        course: &Course,
    ) -> Result<Game, SetupError> {
        let first = course.document(self.level)?;
        let mut setup = self.setup(roster.minds(&first)?)?;
        if course.maze_count() != Some(1) {
            setup.mazes = Some(Arc::new(CourseMazes::new(course.clone(), Arc::clone(roster))?));
        }
        begin(&first, setup)
    }

    fn setup(&self, ghosts: Vec<Mind>) -> Result<Setup, SetupError> {
        let Self { difficulty, level, lives, seed, mode, seats, .. } = *self;
        if !mode.seats().contains(&seats) {
            return Err(SetupError::Seats { mode, seats });
        }
        let ghost_agents = self.ghost_agents.clone();
        let is_wrong = |(at, ghost)| ghost >= MAX_GHOSTS || ghost_agents[..at].contains(&ghost);
        if ghost_agents.iter().copied().enumerate().any(is_wrong) {
            return Err(SetupError::Agents);
        }
        let defaults = Setup::new(Arc::clone(&self.rules), ghosts);
        Ok(Setup { difficulty, level, lives, seed, mode, seats, ghost_agents, ..defaults })
    }

    pub(crate) fn roster(&self) -> Result<Roster, SetupError> {
        let team = self.ghosts.clone();
        if let Some(count) = team.as_ref().map(Vec::len).filter(|&count| count > MAX_GHOSTS) {
            return Err(SetupError::TooManyGhosts(count));
        }
        if self.personalities.len() > MAX_GHOSTS {
            return Err(SetupError::TooManyFiles);
        }
        if self.scripts.len() > Self::MAX_SCRIPTS {
            return Err(SetupError::TooManyScripts);
        }
        let mut known = Registry::clone(&self.brains);
        self.recorded.iter().for_each(|recorded| recorded.add_to(&mut known));
        for text in &self.personalities {
            known.read_personalities(text, compile_script).map_err(SetupError::Personalities)?;
        }
        Ok(Roster { known, scripts: self.scripts.clone(), team })
    }
}

/// Who plays the ghosts, with the personality files read once for all mazes.
#[derive(Debug)]
pub(crate) struct Roster {
    known: Registry,
    scripts: Vec<GhostScript>,
    team: Option<Vec<String>>,
}

impl Roster {
    /// The maze's own personalities take the place of any others of the same name, and a script
    /// takes theirs if the ghosts are not the maze's own.
    pub fn registry(&self, document: &Document) -> Result<Registry, SetupError> {
        let mut registry = self.known.clone();
        document.add_personalities(&mut registry).map_err(unplayable)?;
        for script in &self.scripts {
            if self.team.is_some() || registry.mind(script.name()).is_err() {
                registry.insert(script.entry());
            }
        }
        Ok(registry)
    }

    pub fn minds(&self, document: &Document) -> Result<Vec<Mind>, SetupError> {
        let registry = self.registry(document)?;
        Ok(match &self.team {
            Some(names) => names.iter().map(|name| registry.mind(name)).collect(),
            None => document.minds(&registry),
        }?)
    }
}

fn begin(document: &Document, setup: Setup) -> Result<Game, SetupError> {
    let (maze, mode) = (compile(document)?, setup.mode);
    mode.check_maze(&maze).map_err(|reason| SetupError::Unsuited { mode, reason })?;
    Ok(Game::new(maze, setup))
}

pub(crate) fn compile(document: &Document) -> Result<Arc<Maze>, SetupError> {
    Maze::new(document.blueprint().clone()).map(Arc::new).map_err(unplayable)
}

pub(crate) fn unplayable(reason: impl ToString) -> SetupError {
    SetupError::Maze(reason.to_string())
}
