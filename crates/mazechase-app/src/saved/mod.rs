//! What the game keeps between runs: settings, high scores and campaigns.

mod campaign;
mod modes;
mod progress;
mod scores;
mod settings;
mod store;

pub use campaign::Campaign;
pub use modes::{mode_of, untagged};
pub use progress::Progress;
pub use scores::{Entry, MAX_NAME_CHARS, Mark, Scores, TABLE_LENGTH, Table};
pub use settings::{Choices, Mode, SPEEDS, Settings};
pub use store::{Record, Saved, Unreadable, decode};

/// Where the replay of the last game is kept.
pub const LAST_REPLAY: &str = "replays/last.replay";
