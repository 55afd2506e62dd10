//! What the game keeps between runs: settings, high scores, recent games, mazes, ghosts and campaigns.

pub mod archive;
mod best_runs;
mod campaign;
mod checkpoint;
mod daily;
mod learnt;
mod lobby;
pub mod my_ghosts;
pub mod my_mazes;
mod progress;
mod recent;
mod scores;
mod settings;
mod store;
mod summary;
mod tables;
mod tags;
mod user_data;
mod versus;

pub use best_runs::{BEST_RUNS, BestRun, BestRuns, Track};
pub(crate) use checkpoint::Checkpoint;
pub use daily::{Daily, DailyStatus};
pub use learnt::{Hint, Learnt};
pub use lobby::{LobbyChoices, Person};
pub use mazechase_net::lobby::{MAX_NAME_CHARS, MAX_SEED_CHARS};
pub use progress::Progress;
pub use recent::{LAST_REPLAY, RECENT_GAMES, Recent, RecentGame};
pub use scores::{ScoreEntry, ScoreList, ScoreMark, ScoreTable, Scores, TABLE_LENGTH};
pub use settings::{GameChoices, MazeChoice, RULESETS, RushChoices, SPEEDS, Settings};
pub(crate) use store::stored_replay;
pub use store::{SaveFile, Saved, Unreadable, decode};
pub use summary::{GameRecord, Placing};
pub use tables::{DAILY_KEY, TableChoices, rush_key};
pub use tags::{levels_key, mazes_key, rules_key, untagged};
pub use user_data::UserData;
pub use versus::Match;
