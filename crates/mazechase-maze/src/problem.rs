//! What is wrong with a maze, and where.

use std::fmt;

use mazechase_core::{TextError, Tile};
use serde::Serialize;

/// The most problems reported for one maze. Errors are kept before warnings.
pub const MAX_PROBLEMS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The maze cannot be played.
    Error,
    Warning,
}

/// A line and a column of a file, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub(crate) fn of_byte(text: &str, offset: usize) -> Self {
        let TextError { line, column, .. } = TextError::at(text, offset, "");
        Self { line, column }
    }
}

/// A change that mends a problem, made to the problem's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    RemoveFood,
    OpenTunnel,
    RemoveArrows,
    RemoveGhost,
    RemoveFruit,
    RemoveWaypoint,
    Centre,
    PlacePlayer,
    FillWithDots,
    RemoveStart,
    /// Gives the odd numbers to the starts on the left, and the even ones to those on the right.
    RenumberStarts,
}

impl Fix {
    /// What a button for it says.
    pub fn label(self) -> &'static str {
        match self {
            Self::RemoveFood => "Remove the dots",
            Self::OpenTunnel => "Open the other end",
            Self::RemoveArrows => "Remove the arrows",
            Self::RemoveGhost => "Remove the ghosts",
            Self::RemoveFruit => "Remove it",
            Self::RemoveWaypoint => "Remove the waypoint",
            Self::Centre => "Put it on the tile",
            Self::PlacePlayer => "Place the player",
            Self::FillWithDots => "Fill with dots",
            Self::RemoveStart => "Remove the start",
            Self::RenumberStarts => "Renumber the starts",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    /// Where it is in the file, if the maze has just been read from one.
    #[serde(flatten)]
    pub place: Option<Place>,
    /// The tiles at fault, the one to point at first.
    #[serde(skip)]
    pub tiles: Vec<Tile>,
    #[serde(skip)]
    pub fix: Option<Fix>,
}

impl Problem {
    pub(crate) fn error(message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity: Severity::Error, message, place: None, tiles: Vec::new(), fix: None }
    }

    pub(crate) fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(crate) fn on(self, tiles: impl Into<Vec<Tile>>) -> Self {
        Self { tiles: tiles.into(), ..self }
    }

    pub(crate) fn fixed_by(self, fix: Fix) -> Self {
        Self { fix: Some(fix), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// "1 dot", "2 dots".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
