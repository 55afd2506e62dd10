//! Saving a game: its replay, and its places among the recent games, best runs and high scores.

use std::collections::BTreeSet;

use mazechase_sim::Replay;
use serde::{Deserialize, Serialize};

use super::{
    BestRun, LAST_REPLAY, Match, RecentGame, ScoreEntry, ScoreList, ScoreMark, ScoreTable, Track,
    UserData,
};
use crate::day::Day;
use crate::notices::Notices;
use crate::platform;

/// All that is saved of a game, as it stands at one moment.
pub struct GameRecord {
    /// Saving a record replaces any earlier one with the same id.
    pub id: u32,
    /// What was played, as in `Campaign` or `Taken over: Haunted`.
    pub title: String,
    /// Where the score is entered, if anywhere.
    pub table: Option<ScoreTable>,
    pub marks: BTreeSet<ScoreMark>,
    /// Where it may be the best run, if anywhere.
    pub track: Option<Track>,
    /// The day whose Daily it is, if it is one.
    pub daily: Option<Day>,
    pub score: i64,
    pub level: u32,
    /// In Rush, in percent. Lists give it in place of the level.
    pub top_speed: Option<u32>,
    pub versus: Option<Match>,
    /// As in [`RecentGame`].
    pub names: Vec<String>,
    pub result: Option<String>,
    pub replay: Replay,
}

impl GameRecord {
    /// Returns the score's place, if it made its list.
    pub fn save(&self, data: &mut UserData, notices: &mut Notices) -> Option<Placing> {
        let replay = self.replay.to_bytes().map_err(|error| notices.not_saved(error)).ok();
        Summary::new(self, &data.settings.name).save(replay.as_deref(), data, notices)
    }
}

/// A game so far, as the lists will show it.
#[derive(Serialize, Deserialize)]
pub(super) struct Summary {
    daily: Option<Day>,
    pub(super) game: RecentGame,
    track: Option<Track>,
    /// Unless the game is for no score.
    score: Option<ScoreEntry>,
}

/// A score that made its list.
pub struct Placing {
    pub entry: ScoreEntry,
    /// From 1.
    pub place: usize,
    /// Whether it went above an earlier score.
    pub beat_another: bool,
    /// The new name, as far as it has been typed.
    pub typed_name: String,
}

impl Summary {
    /// A score goes under the last name used, so that nothing is lost while a new name is typed.
    pub(super) fn new(record: &GameRecord, name: &str) -> Self {
        let &GameRecord { id, daily, score, level, top_speed, versus, .. } = record;
        let (date, time) = (platform::today(), platform::unix_millis());
        let entry = record.table.clone().map(|table| {
            let (name, marks) = (name.to_owned(), record.marks.clone());
            // A Daily goes by its own date, which is UTC's and may have passed.
            let date = daily.map_or_else(|| date.clone(), String::from);
            ScoreEntry { id, table, name, score, level, top_speed, date, marks }
        });
        let (title, names, result) =
            (record.title.clone(), record.names.clone(), record.result.clone());
        let game =
            RecentGame { id, time, date, title, score, level, top_speed, versus, names, result };
        Self { daily, game, track: record.track.clone(), score: entry }
    }

    /// Enters the game among the recent ones, and wherever else it is good enough.
    pub(super) fn save(
        self,
        replay: Option<&[u8]>,
        data: &mut UserData,
        notices: &mut Notices,
    ) -> Option<Placing> {
        data.retry_saves();
        let UserData { storage, scores, recent, best_runs, daily, .. } = data;
        let RecentGame { id, score, time, .. } = self.game;
        if let Some(day) = self.daily.filter(|_| score > 0) {
            daily.change(|daily| daily.enter(day, score), notices);
        }
        if let Some((track, replay)) = self.track.zip(replay).filter(|_| score > 0) {
            best_runs.enter(BestRun { id, track, score, time }, replay, notices);
        }

        recent.refresh(notices);
        if let Some(replay) = replay.filter(|_| !recent.has_later(&self.game)) {
            recent.enter(self.game, replay, notices);
            let written = storage.write(LAST_REPLAY, replay);
            written.unwrap_or_else(|error| notices.not_saved(error));
        }

        let entry = self.score?;
        scores.refresh(notices);
        let counts = match scores.get(entry.id) {
            // A rewind can take a game below the score that it has already set.
            Some(kept) => entry.score >= kept.score,
            None => scores.place_for(&entry.table, entry.list(), entry.score).is_some(),
        };
        if !counts {
            return None;
        }
        scores.enter(entry.clone(), replay, notices);
        let above = scores.of(&entry.table, entry.list()).position(|it| it.id == entry.id)?;
        let beat_another = scores.of(&entry.table, entry.list()).count() > above + 1;
        Some(Placing { typed_name: entry.name.clone(), entry, place: above + 1, beat_another })
    }
}

impl Placing {
    /// Only a score that has beaten another is news.
    pub fn headline(&self) -> Option<String> {
        self.beat_another.then(|| match (self.entry.list(), self.place) {
            (ScoreList::Practice, 1) => "Best practice score!".to_owned(),
            (ScoreList::Practice, place) => format!("Practice score number {place}!"),
            (_, 1) => "New best score!".to_owned(),
            (_, place) => format!("High score number {place}!"),
        })
    }

    /// Saves the name as it has been typed so far. With none typed, the one from before returns.
    pub fn save_name(&self, data: &mut UserData) {
        let typed = Some(self.typed_name.trim()).filter(|typed| !typed.is_empty());
        let name = typed.unwrap_or(&self.entry.name).to_owned();
        data.settings.name.clone_from(&name);
        data.scores.put(ScoreEntry { name, ..self.entry.clone() });
    }
}
