//! What the driver of a game asks to have done outside it.

use std::collections::BTreeSet;

use mazechase_core::Difficulty;
use mazechase_sim::SetupError;

use super::Award;
use crate::cue::SoundCue;
use crate::saved::{GameRecord, Hint};

/// An [`OutcomeHandler`](super::OutcomeHandler) carries these out, in order.
pub enum Outcome {
    Sound(SoundCue),
    /// Save the game among the recent ones and the high scores.
    Save(Box<GameRecord>),
    /// Keep a quick copy of the game, in case the program is killed.
    Checkpoint(Box<GameRecord>),
    /// The player no longer needs these.
    Learnt(BTreeSet<Hint>),
    /// A level of the campaign has been cleared.
    Award(Award),
    /// The campaign has reached this level.
    CampaignLevel(Difficulty, u32),
    CampaignComplete,
    /// The front end may show this before the next update.
    Intermission(Intermission),
    /// The game has come to its results.
    GameOver,
    /// A new game has replaced the last.
    Restarted,
    RestartFailed(SetupError),
    /// Something that the user should be told: of the room, or of a script that was stopped.
    Note(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intermission {
    /// The game's sketches are counted from 0.
    Sketch(usize),
    Credits,
}

impl Intermission {
    /// A sketch follows levels 2 and 5, and every fourth level from then on.
    pub fn after_level(level: u32) -> Option<Self> {
        (level == 2 || level > 2 && level % 4 == 1).then_some(Self::Sketch(level as usize / 4))
    }
}
