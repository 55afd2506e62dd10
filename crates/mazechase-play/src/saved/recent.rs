//! The latest games, each with its replay.

use std::cmp::Reverse;

use mazechase_sim::{Replay, Session};
use serde::{Deserialize, Serialize};

use super::scores::reach_text;
use super::{Match, SaveFile, Saved};
use crate::notices::Notices;
use crate::platform::{Storage, time_of_day};

pub const RECENT_GAMES: usize = 10;
/// Where scripts can always find the replay of the last game.
pub const LAST_REPLAY: &str = "replays/last.replay";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecentGame {
    /// Drawn at random. It names the replay's file.
    pub id: u32,
    /// When it was last played, in milliseconds since 1970.
    pub time: u64,
    pub date: String,
    /// What was played, as in `Campaign` or `Taken over: Haunted`.
    pub title: String,
    pub score: i64,
    pub level: u32,
    /// In Rush, in percent.
    pub top_speed: Option<u32>,
    pub versus: Option<Match>,
    /// The seats' names, if there were several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// Such as `Ann wins`, for a game that is not about its score.
    pub result: Option<String>,
}

impl RecentGame {
    /// Such as `2340 · Campaign` or `Ann wins · Battle: Pit`.
    pub fn label(&self) -> String {
        format!("{} · {}", self.result.clone().unwrap_or(self.score.to_string()), self.title)
    }

    /// How far it got or who played, and its date and time if those are known.
    pub fn details(&self) -> String {
        let date = Some(self.date.clone()).filter(|date| !date.is_empty());
        let time = time_of_day(self.time).filter(|_| self.time > 0);
        let first = match self.names.is_empty() {
            true => reach_text(self.level, self.top_speed),
            false => self.names.join(", "),
        };
        let facts = [Some(first), date, time];
        Vec::from_iter(facts.into_iter().flatten()).join(" · ")
    }

    pub fn replay_file(&self) -> String {
        format!("recent/{}.replay", self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// Newest first.
    #[serde(rename = "game")]
    games: Vec<RecentGame>,
}

impl Recent {
    pub fn all(&self) -> &[RecentGame] {
        &self.games
    }

    /// Whether this game is listed as it stood at a later time.
    pub fn has_later(&self, game: &RecentGame) -> bool {
        self.games.iter().any(|other| other.id == game.id && other.time > game.time)
    }

    /// Adds a game, or replaces the one with its id.
    pub fn put(&mut self, game: RecentGame) {
        self.games.retain(|other| other.id != game.id);
        self.games.insert(0, game);
        self.tidy();
    }
}

impl SaveFile for Recent {
    const FILE: &'static str = "recent.toml";

    fn merge(&mut self, old: &Self, new: &Self) {
        for game in new.games.iter().rev().filter(|game| !old.games.contains(game)) {
            if !self.has_later(game) {
                self.put(game.clone());
            }
        }
    }

    fn tidy(&mut self) {
        self.games.sort_by_key(|game| Reverse(game.time));
        self.games.truncate(RECENT_GAMES);
    }

    fn replay_files(&self) -> Vec<String> {
        self.games.iter().map(RecentGame::replay_file).collect()
    }
}

impl Saved<Recent> {
    /// Saves a game and its replay, and deletes the replay of any game that it pushes out.
    pub fn enter(&mut self, game: RecentGame, replay: &[u8], notices: &mut Notices) {
        self.write_replay(&game.replay_file(), replay, notices);
        self.change(|recent| recent.put(game), notices);
    }

    /// Lists the last game of version 0.2.0, which kept only its replay, before another replaces it.
    pub(crate) fn adopt_last_replay(&mut self, storage: &Storage, notices: &mut Notices) {
        if self.games.is_empty()
            && let Ok(Some(bytes)) = storage.read(LAST_REPLAY)
            && let Ok(replay) = Replay::from_bytes(&bytes)
            && let Ok(mut session) = Session::watch(replay)
        {
            session.seek(session.recorded_ticks());
            let (score, level) = (session.game().score(), session.game().level());
            let (id, title) = (crc32fast::hash(&bytes), "An earlier game".to_owned());
            self.enter(
                RecentGame { id, title, score, level, ..Default::default() },
                &bytes,
                notices,
            );
        }
    }
}
