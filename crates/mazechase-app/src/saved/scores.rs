//! The high scores: ten for each mode, rules and difficulty, each with its replay.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use mazechase_core::Difficulty;
use serde::{Deserialize, Serialize};

use super::{Record, Saved};
use crate::notices::Notices;
use crate::platform::Storage;

pub const TABLE_LENGTH: usize = 10;
pub const MAX_NAME_CHARS: usize = 12;

/// Which games are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    /// A [`Mode`](super::Mode)'s name, or one from [`mode_of`](super::mode_of).
    pub mode: String,
    pub rules: String,
    pub difficulty: Difficulty,
}

/// A way in which a game differed from the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Rewind,
    Slow,
    /// Other ghosts, lives or rules, or a later first level.
    Custom,
}

impl Mark {
    pub fn name(self) -> &'static str {
        ["rewind", "slow", "custom"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Drawn at random. It names the replay's file.
    pub id: u32,
    #[serde(flatten)]
    pub table: Table,
    pub name: String,
    pub score: u64,
    pub level: u32,
    pub date: String,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub marks: BTreeSet<Mark>,
}

impl Entry {
    pub fn replay_file(&self) -> String {
        format!("replays/{}.replay", self.id)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// Best first, and of equals the older.
    #[serde(rename = "score")]
    entries: Vec<Entry>,
}

impl Scores {
    pub fn all(&self) -> &[Entry] {
        &self.entries
    }

    pub fn of<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().filter(move |entry| entry.table == *table)
    }

    pub fn best(&self, table: &Table) -> u64 {
        self.of(table).next().map_or(0, |entry| entry.score)
    }

    /// The place, from 1, that a score would take in its table.
    pub fn place_for(&self, table: &Table, score: u64) -> Option<usize> {
        let above = self.of(table).take_while(|entry| entry.score >= score).count();
        (score > 0 && above < TABLE_LENGTH).then_some(above + 1)
    }

    /// Adds an entry, or replaces the one with its id.
    pub fn put(&mut self, entry: Entry) {
        match self.entries.iter_mut().find(|old| old.id == entry.id) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
        self.tidy();
    }
}

impl Record for Scores {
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
            let length = lengths.entry(entry.table.clone()).or_insert(0);
            *length += 1;
            *length <= TABLE_LENGTH
        });
    }
}

impl Saved<Scores> {
    /// Saves an entry and its replay, and deletes the replay of any entry that it pushes out.
    pub fn enter(
        &mut self,
        entry: Entry,
        replay: Option<&[u8]>,
        storage: &Storage,
        notices: &mut Notices,
    ) {
        // The replay goes first, so that a kill in between leaves no score without one.
        if let Some(Err(error)) = replay.map(|bytes| storage.write(&entry.replay_file(), bytes)) {
            notices.not_saved(error);
        }
        let rivals: Vec<Entry> = self.of(&entry.table).cloned().collect();
        self.put(entry);
        self.save(notices);
        for rival in rivals {
            if self.is_stored() && self.entries.iter().all(|entry| entry.id != rival.id) {
                // A replay that cannot be deleted only takes up a little room.
                _ = storage.remove(&rival.replay_file());
            }
        }
    }
}
