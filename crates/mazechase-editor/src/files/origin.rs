//! Where a maze came from, which is also where Save puts it back.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Location;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The drafts of version 0.2.0 do not say.
    #[default]
    Unknown,
    Blank,
    Generated,
    BuiltIn,
    Shared,
    /// A file of this name, which Save does not write to.
    Copy(String),
    Saved {
        #[serde(rename = "home")]
        location: Location,
        /// Of the text that was opened or last saved. Save asks before it replaces any other text.
        checksum: Option<u32>,
    },
}

impl Origin {
    /// A location that holds this text.
    pub fn saved(location: Location, text: &str) -> Self {
        Self::Saved { location, checksum: Some(crc32fast::hash(text.as_bytes())) }
    }

    pub fn location(&self) -> Option<&Location> {
        match self {
            Self::Saved { location, .. } => Some(location),
            _ => None,
        }
    }

    /// Follows a maze in My mazes to its new name, and says whether this was that maze.
    pub fn follow_rename(&mut self, old: &str, new: &str) -> bool {
        match self {
            Self::Saved { location: Location::Library(name), .. } if name == old => {
                new.clone_into(name);
                true
            }
            _ => false,
        }
    }

    /// Whether this is the text that the maze was opened from or last saved as.
    pub fn is_text(&self, text: &str) -> bool {
        let sum = crc32fast::hash(text.as_bytes());
        matches!(self, Self::Saved { checksum, .. } if *checksum == Some(sum))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("From an earlier version"),
            Self::Blank => f.write_str("A new maze"),
            Self::Generated => f.write_str("From the generator"),
            Self::BuiltIn => f.write_str("From a built-in maze"),
            Self::Shared => f.write_str("From a shared maze"),
            Self::Copy(name) => write!(f, "A copy of {name}"),
            Self::Saved { location, .. } => write!(f, "From {location}"),
        }
    }
}
