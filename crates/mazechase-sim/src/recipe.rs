//! A game's setup by name, as the command line, menus and replays have it.

use std::sync::Arc;

use mazechase_core::{
    Difficulty, Game, MAX_GHOSTS, MAX_PERSONALITY_FILE_BYTES, Maze, Mind, Registry, Rules, Setup,
    Steering, Tile, TomlError, UnknownName,
};
use mazechase_maze::Document;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub rules: Arc<Rules>,
    /// A brain or personality for each ghost, or `None` for the maze's own ghosts.
    pub ghosts: Option<Vec<String>>,
    /// The texts of personality files, which a replay carries along.
    pub personalities: Vec<String>,
    /// The brains that are written in code. A replay has only their names.
    pub brains: Arc<Registry>,
    pub difficulty: Difficulty,
    pub level: u32,
    pub lives: u32,
    pub seed: u64,
    pub steering: Steering,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum SetupError {
    #[error("cannot find a ghost's brain: {0}")]
    UnknownBrain(UnknownName),
    #[error("in the personalities, {0}")]
    Personalities(TomlError),
    #[error("{0} ghosts are more than the limit of {MAX_GHOSTS}")]
    TooManyGhosts(usize),
    #[error("there are more personality files than the limit of {MAX_GHOSTS}")]
    TooManyFiles,
    #[error("the maze cannot be played: {0}")]
    Maze(String),
    #[error("there is no maze to play")]
    NoMaze,
    #[error("there is no ghost {0} in this game")]
    NoSuchGhost(usize),
    #[error("nobody can stand at column {}, row {}", .0.col, .0.row)]
    NoRoom(Tile),
}

impl From<UnknownName> for SetupError {
    fn from(unknown: UnknownName) -> Self {
        Self::UnknownBrain(unknown)
    }
}

impl Default for Recipe {
    fn default() -> Self {
        let rules = Rules::named(Rules::DEFAULT).expect("the default ruleset is built in");
        let Setup { rules, difficulty, level, lives, seed, steering, .. } =
            Setup::new(rules, Vec::new());
        let (ghosts, personalities, brains) = Default::default();
        Self { rules, ghosts, personalities, brains, difficulty, level, lives, seed, steering }
    }
}

impl Recipe {
    /// The size of the largest ruleset or personality file.
    pub const MAX_FILE_BYTES: usize = MAX_PERSONALITY_FILE_BYTES;

    /// The entries of a list of ghosts as people type it: between commas, or `none`.
    pub fn team(list: &str) -> impl Iterator<Item = &str> {
        let list = list.trim().trim_end_matches(',');
        list.split(',').map(str::trim).filter(move |_| !list.eq_ignore_ascii_case("none"))
    }

    /// Adds a personality file's text, if it is right, and gives the names in it.
    pub fn add_personalities(&mut self, text: String) -> Result<Vec<String>, TomlError> {
        let names = Registry::clone(&self.brains).read_personalities(&text)?;
        if !self.personalities.contains(&text) {
            self.personalities.push(text);
        }
        Ok(names)
    }

    /// A new game on this maze.
    pub fn start(&self, document: &Document) -> Result<Game, SetupError> {
        self.start_with(&self.cast()?, document)
    }

    /// Every mind that a ghost on this maze can be given.
    pub fn registry(&self, document: &Document) -> Result<Registry, SetupError> {
        self.cast()?.registry(document)
    }

    pub(crate) fn start_with(&self, cast: &Cast, document: &Document) -> Result<Game, SetupError> {
        let (maze, ghosts) = (compile(document)?, cast.minds(document)?);
        let Self { difficulty, level, lives, seed, steering, .. } = *self;
        let rules = Arc::clone(&self.rules);
        Ok(Game::new(maze, Setup { rules, difficulty, level, lives, seed, ghosts, steering }))
    }

    pub(crate) fn cast(&self) -> Result<Cast, SetupError> {
        let team = self.ghosts.clone();
        if let Some(count) = team.as_ref().map(Vec::len).filter(|&count| count > MAX_GHOSTS) {
            return Err(SetupError::TooManyGhosts(count));
        }
        if self.personalities.len() > MAX_GHOSTS {
            return Err(SetupError::TooManyFiles);
        }
        let mut known = Registry::clone(&self.brains);
        for text in &self.personalities {
            known.read_personalities(text).map_err(SetupError::Personalities)?;
        }
        Ok(Cast { known, team })
    }
}

/// Who plays the ghosts, with the personality files read once for all mazes.
#[derive(Debug)]
pub(crate) struct Cast {
    known: Registry,
    team: Option<Vec<String>>,
}

impl Cast {
    /// The maze's own personalities take the place of any others of the same name.
    pub fn registry(&self, document: &Document) -> Result<Registry, SetupError> {
        let mut registry = self.known.clone();
        document.add_personalities(&mut registry).map_err(unplayable)?;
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

pub(crate) fn compile(document: &Document) -> Result<Arc<Maze>, SetupError> {
    Maze::new(document.blueprint().clone()).map(Arc::new).map_err(unplayable)
}

pub(crate) fn unplayable(reason: impl ToString) -> SetupError {
    SetupError::Maze(reason.to_string())
}
