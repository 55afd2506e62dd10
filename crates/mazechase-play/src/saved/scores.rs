//! The high scores: ten in each list of each choice of mazes, rules and difficulty, each with its replay.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use mazechase_core::Difficulty;
use serde::{Deserialize, Serialize};

use super::{SaveFile, Saved};
use crate::notices::Notices;

pub const TABLE_LENGTH: usize = 10;

/// Which games are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ScoreTable {
    /// A [`MazeChoice`](super::MazeChoice)'s name, one from [`mazes_key`](super::mazes_key) or
    /// [`rush_key`](super::rush_key), or [`DAILY_KEY`](super::DAILY_KEY).
    #[serde(rename = "mode")]
    pub mazes: String,
    /// From [`rules_key`](super::rules_key).
    pub rules: String,
    pub difficulty: Difficulty,
}

/// A way in which a game differed from the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScoreMark {
    /// Played in practice, which can be rewound.
    Rewind,
    Slow,
    /// Other ghosts, lives or rules, or a later first level.
    Custom,
}

impl ScoreMark {
    pub fn name(self) -> &'static str {
        ["practice", "slow", "custom"][self as usize]
    }
}

/// Each table has three lists, so that an easier game never pushes out a standard one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScoreList {
    Standard,
    SlowOrCustom,
    Practice,
}

impl ScoreList {
    pub fn of(marks: &BTreeSet<ScoreMark>) -> Self {
        match marks.contains(&ScoreMark::Rewind) {
            true => Self::Practice,
            false if marks.is_empty() => Self::Standard,
            false => Self::SlowOrCustom,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoreEntry {
    /// Drawn at random. It names the replay's file.
    pub id: u32,
    #[serde(flatten)]
    pub table: ScoreTable,
    pub name: String,
    pub score: i64,
    pub level: u32,
    /// In Rush, in percent.
    pub top_speed: Option<u32>,
    pub date: String,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<ScoreMark>,
}

/// How far a game got: its level or, in Rush, where a level is only a speed, its top speed.
pub(super) fn reach_text(level: u32, top_speed: Option<u32>) -> String {
    top_speed.map_or_else(|| format!("Level {level}"), |speed| format!("Top speed {speed}%"))
}

impl ScoreEntry {
    /// How far it got, and its date and marks.
    pub fn details(&self) -> String {
        let mut facts = vec![reach_text(self.level, self.top_speed), self.date.clone()];
        let marks: Vec<_> = self.marks.iter().map(|mark| mark.name()).collect();
        facts.extend((!marks.is_empty()).then(|| marks.join(" ")));
        facts.join(" · ")
    }

    pub fn list(&self) -> ScoreList {
        ScoreList::of(&self.marks)
    }

    pub fn replay_file(&self) -> String {
        format!("replays/{}.replay", self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// Best first. Of equal scores, the older comes first.
    #[serde(rename = "score")]
    entries: Vec<ScoreEntry>,
}

impl Scores {
    pub fn all(&self) -> &[ScoreEntry] {
        &self.entries
    }

    pub fn of<'a>(
        &'a self,
        table: &'a ScoreTable,
        list: ScoreList,
    ) -> impl Iterator<Item = &'a ScoreEntry> {
        self.entries.iter().filter(move |entry| entry.table == *table && entry.list() == list)
    }

    pub fn best(&self, table: &ScoreTable, list: ScoreList) -> i64 {
        self.of(table, list).next().map_or(0, |entry| entry.score)
    }

    /// The place, from 1, that a score would take in its list.
    pub fn place_for(&self, table: &ScoreTable, list: ScoreList, score: i64) -> Option<usize> {
        let above = self.of(table, list).take_while(|entry| entry.score >= score).count();
        (score > 0 && above < TABLE_LENGTH).then_some(above + 1)
    }

    pub fn get(&self, id: u32) -> Option<&ScoreEntry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// Adds an entry, or replaces the one with its id.
    pub fn put(&mut self, entry: ScoreEntry) {
        match self.entries.iter_mut().find(|old| old.id == entry.id) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
        self.tidy();
    }
}

impl SaveFile for Scores {
    const FILE: &'static str = "scores.toml";

    fn merge(&mut self, old: &Self, new: &Self) {
        let known: BTreeMap<_, _> = old.entries.iter().map(|entry| (entry.id, entry)).collect();
        for entry in new.entries.iter().filter(|entry| known.get(&entry.id) != Some(entry)) {
            self.put(entry.clone());
        }
    }

    fn tidy(&mut self) {
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        let mut lengths = BTreeMap::new();
        self.entries.retain(|entry| {
            let length = lengths.entry((entry.table.clone(), entry.list())).or_insert(0);
            *length += 1;
            *length <= TABLE_LENGTH
        });
    }

    fn replay_files(&self) -> Vec<String> {
        self.entries.iter().map(ScoreEntry::replay_file).collect()
    }
}

impl Saved<Scores> {
    /// Saves an entry and its replay, and deletes the replay of any entry that it pushes out.
    pub fn enter(&mut self, entry: ScoreEntry, replay: Option<&[u8]>, notices: &mut Notices) {
        if let Some(replay) = replay {
            self.write_replay(&entry.replay_file(), replay, notices);
        }
        self.change(|scores| scores.put(entry), notices);
    }
}
