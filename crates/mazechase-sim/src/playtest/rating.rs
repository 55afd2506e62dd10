//! How hard a maze is to clear, against the classic maze.

use std::fmt;

use mazechase_core::Tile;
use serde::Serialize;

use super::trial::Trial;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rating {
    /// The games that were played to an end: fewer than all if the test is not done.
    pub games: u32,
    /// The games that reached the tick limit. They count as not cleared.
    pub timeouts: u32,
    /// The share of games in which level 1 was cleared, from 0 to 1.
    pub clear_rate: f64,
    /// Of play, in the games that were cleared.
    pub mean_clear_seconds: Option<f64>,
    /// The lives that it costs to eat all the dots, over what it costs on the classic maze.
    pub difficulty: f64,
    pub grade: Grade,
    pub classic_clear_rate: f64,
    /// Each tile on which lives were lost, and how many, the deadliest first.
    pub deaths: Vec<(Tile, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
pub enum Grade {
    VeryEasy,
    Easy,
    Normal,
    Hard,
    VeryHard,
}

impl Grade {
    fn of(difficulty: f64) -> Self {
        match difficulty {
            ..0.4 => Self::VeryEasy,
            ..0.75 => Self::Easy,
            ..1.33 => Self::Normal,
            ..2.5 => Self::Hard,
            _ => Self::VeryHard,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::VeryEasy => "very easy",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::VeryHard => "very hard",
        })
    }
}

impl From<Grade> for String {
    fn from(grade: Grade) -> Self {
        grade.to_string()
    }
}

impl Rating {
    pub(super) fn of(maze: &Trial, classic: &Trial) -> Self {
        let difficulty = maze.lives_per_clear() / classic.lives_per_clear().max(f64::EPSILON);
        Self {
            games: maze.games,
            timeouts: maze.timeouts,
            clear_rate: maze.clear_rate(),
            mean_clear_seconds: maze.mean_seconds(),
            difficulty,
            grade: Grade::of(difficulty),
            classic_clear_rate: classic.clear_rate(),
            deaths: maze.deaths(),
        }
    }
}
