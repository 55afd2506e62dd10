//! Where a maze is saved: under a name in My mazes, or in a file of the user's.

use std::error::Error;
use std::fmt;
use std::path::{self, Path, PathBuf};

use mazechase_io::files::read_bytes;
use mazechase_maze::{Format, MAX_FILE_BYTES, Reading};
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes;
use mazechase_ui::platform::write_path;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Location {
    Library(String),
    File(PathBuf),
}

impl Location {
    pub fn named(name: &str) -> Self {
        Self::Library(Self::library_name(name))
    }

    pub fn library_name(name: &str) -> String {
        name.trim().replace('/', "-")
    }

    /// By its whole path, since a draft may be brought back in another working folder.
    pub fn file(path: &Path) -> Self {
        Self::File(path::absolute(path).unwrap_or_else(|_| path.to_owned()))
    }

    pub fn format(&self) -> Format {
        match self {
            Self::Library(_) => Format::Maze,
            Self::File(path) => Format::of(path),
        }
    }

    /// What is there now, if anything is.
    pub fn read(&self, storage: &Storage) -> Result<Option<Reading>, Box<dyn Error>> {
        let bytes = match self {
            Self::Library(name) => storage.read(&my_mazes::file(name))?,
            Self::File(path) if path.is_file() => Some(read_bytes(path, MAX_FILE_BYTES)?),
            Self::File(_) => None,
        };
        Ok(bytes.map(|bytes| mazechase_maze::read(&bytes, self.format())))
    }

    pub fn write(&self, text: &str, storage: &Storage) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Library(name) => storage.write(&my_mazes::file(name), text.as_bytes())?,
            Self::File(path) => write_path(path, text.as_bytes())?,
        }
        Ok(())
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Library(name) => write!(f, "\"{name}\" in My mazes"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
