//! Light and motion made from a game's history. Nothing is kept between frames.

use serde::{Deserialize, Serialize};

/// How much is shown of sparks, trails, ripples and shaking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effects {
    Full,
    /// Fainter, and the maze itself keeps still.
    Gentle,
    Off,
}
