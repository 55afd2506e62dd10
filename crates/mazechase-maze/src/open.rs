//! Opening whatever a user gives as a maze: a built-in name, a path or a link.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use mazechase_core::TextError;
use mazechase_io::files::{self, FileError};

use crate::link::{self, Kind, LinkError};
use crate::{
    Document, Fix, Format, Levels, MAX_FILE_BYTES, Problem, Reading, Sequence, builtin, is_maze,
    read,
};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("there is no file or built-in maze called {0:?}; the built-in mazes are {names}",
        names = Vec::from_iter(builtin::all_names().chain(builtin::sequence_names())).join(", "))]
    Unknown(String),
    #[error("this maze cannot be played: {first}{}", and_more(*.others))]
    Unplayable { first: Problem, others: usize },
    #[error("{name:?} is a sequence of mazes; name one of them, such as {first}")]
    Several { name: String, first: String },
    #[error("{}: {error}", path.display())]
    Sequence { path: PathBuf, error: TextError },
    #[error("at level {level} of the sequence, {name:?}: {error}")]
    Level { level: usize, name: String, error: Box<OpenError> },
}

fn and_more(others: usize) -> String {
    match others {
        0 => String::new(),
        _ => format!(" (and {})", crate::problem::counted(others, "more error")),
    }
}

/// Reads a maze, playable or not, from a built-in name, a path, a link or a link's fragment.
pub fn open(maze: &str) -> Result<Reading, OpenError> {
    if let Some(text) = builtin::text(maze) {
        return Ok(read(text.as_bytes(), Format::Maze));
    }
    if link::is_link(maze) {
        return Ok(read_link(maze)?);
    }
    if let Some((mut sequence, _)) = sequence(maze)? {
        return Err(OpenError::Several { name: maze.into(), first: sequence.mazes.remove(0) });
    }
    let path = Path::new(maze);
    if !maze.contains(['.', '/', '\\']) && !path.exists() {
        return Err(OpenError::Unknown(maze.to_owned()));
    }
    let bytes = files::read_bytes(path, MAX_FILE_BYTES)?;
    let mut reading = read(&bytes, Format::of(path));
    reading.path = Some(PathBuf::from(path));
    Ok(reading)
}

/// As [`open`], but only a maze that can be played will do.
pub fn load(maze: &str) -> Result<Document, OpenError> {
    open(maze)?.playable()
}

/// The mazes of a built-in sequence or a `.toml` file, or else the one that [`load`] gives.
pub fn load_levels(name: &str) -> Result<Levels, OpenError> {
    match sequence(name)? {
        Some((sequence, file)) => sequence.load(file, |_| None),
        None => Ok(Levels::from_iter([load(name)?])),
    }
}

/// What to [`open`] for each different maze of a sequence, or else the name itself.
pub fn maze_names(name: &str) -> Vec<String> {
    let Ok(Some((sequence, file))) = sequence(name) else { return vec![name.to_owned()] };
    let mut seen = BTreeSet::new();
    sequence.mazes.iter().filter(|&maze| seen.insert(maze)).map(|maze| locate(maze, file)).collect()
}

impl Sequence {
    /// Opens its mazes: those that are `at_hand`, or else those beside its own `file`.
    pub fn load(
        &self,
        file: Option<&Path>,
        mut at_hand: impl FnMut(&str) -> Option<Reading>,
    ) -> Result<Levels, OpenError> {
        self.levels(|maze| {
            let reading = at_hand(maze).map_or_else(|| open(&locate(maze, file)), Ok);
            reading.and_then(Reading::playable).map_err(|error| {
                let level = 1 + self.mazes.iter().take_while(|&it| it != maze).count();
                OpenError::Level { level, name: maze.to_owned(), error: error.into() }
            })
        })
    }
}

/// The path of a maze beside a sequence's file, or else its name.
fn locate(maze: &str, sequence: Option<&Path>) -> String {
    // The last is where My mazes are, beside the user's own campaign.
    let places = [maze.trim().to_owned(), format!("{maze}.maze"), format!("mazes/{maze}.maze")];
    let mut files = places.iter().filter_map(|place| Some(sequence?.parent()?.join(place)));
    files.find(|path| path.is_file()).map_or(maze.into(), |path| path.to_string_lossy().into())
}

/// The sequence that a name stands for, if any, with its file unless it is built in.
fn sequence(name: &str) -> Result<Option<(Sequence, Option<&Path>)>, OpenError> {
    let path = Path::new(name);
    if link::is_link(name) || !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
        return Ok(builtin::sequence(name).filter(|_| !path.is_file()).map(|it| (it, None)));
    }
    match read_sequence(path) {
        // A maze may have any name, and its header is TOML.
        Err(_) if files::read_text(path, MAX_FILE_BYTES).is_ok_and(|it| is_maze(&it)) => Ok(None),
        read => Ok(Some((read?, Some(path)))),
    }
}

fn read_sequence(path: &Path) -> Result<Sequence, OpenError> {
    let read = Sequence::from_toml(&files::read_text(path, Sequence::MAX_FILE_BYTES)?);
    read.map_err(|error| OpenError::Sequence { path: path.to_owned(), error })
}

/// Reads the maze in a link or its fragment.
pub fn read_link(link: &str) -> Result<Reading, LinkError> {
    Ok(read(&link::unpack(link, Kind::Maze, MAX_FILE_BYTES)?, Format::Maze))
}

impl Document {
    /// A link to `site` that holds this maze, but for its backdrop and comments.
    pub fn to_link(&self, site: &str) -> String {
        link::pack(site, Kind::Maze, self.lean().to_text().as_bytes())
    }
}

impl Reading {
    /// As [`Self::playable`], for a search, which needs no food and may have some out of reach.
    pub fn searchable(mut self) -> Result<Document, OpenError> {
        self.problems.retain(|it| !matches!(it.fix, Some(Fix::FillWithDots | Fix::RemoveFood)));
        self.playable()
    }

    /// The maze if it can be played, or else its first error.
    pub fn playable(self) -> Result<Document, OpenError> {
        let mut errors = self.problems.into_iter().filter(Problem::is_error);
        match errors.next() {
            Some(first) => Err(OpenError::Unplayable { first, others: errors.count() }),
            None => Ok(self.document.expect("a reading with no maze has an error")),
        }
    }
}
