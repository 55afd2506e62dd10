//! Opening whatever a user gives as a maze: a built-in name, a path or a link.

use std::path::{Path, PathBuf};

use mazechase_io::files::{self, FileError};

use crate::link::{self, Kind, LinkError};
use crate::{Document, Fix, Format, MAX_FILE_BYTES, Problem, Reading, builtin, read};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("there is no file or built-in maze called {0:?}; the built-in mazes are {names}",
        names = builtin::all_names().collect::<Vec<_>>().join(", "))]
    Unknown(String),
    #[error("this maze cannot be played: {first}{}", and_more(*.others))]
    Unplayable { first: Problem, others: usize },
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
