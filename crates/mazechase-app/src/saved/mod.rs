//! What the game keeps between runs: settings, high scores, recent games and campaigns.

pub mod archive;
mod campaign;
mod progress;
mod recent;
mod scores;
mod settings;
mod store;
mod tags;
mod versus;

pub use campaign::Campaign;
pub use progress::Progress;
pub use recent::{RECENT_GAMES, Recent, RecentGame};
pub use scores::{Entry, List, MAX_NAME_CHARS, Mark, Scores, TABLE_LENGTH, Table};
pub use settings::{Choices, Mode, SPEEDS, Settings};
pub use store::{Record, Saved, Unreadable, decode};
pub use tags::{mode_of, rules_of, untagged};
pub use versus::Match;

/// Where scripts can always find the replay of the last game.
pub const LAST_REPLAY: &str = "replays/last.replay";
