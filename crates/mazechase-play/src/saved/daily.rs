//! The days on which the Daily was played. Streaks are counted from those, never stored, so a wrong
//! clock, a second tab or an old backup can only add days.

use std::collections::BTreeMap;
use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::SaveFile;
use crate::day::Day;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Daily {
    /// The best score of each day.
    best: BTreeMap<Day, i64>,
}

/// How the Daily stands on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStatus {
    pub day: Day,
    /// `None` until it has been played.
    pub best: Option<i64>,
    /// The days in a row. Yesterday's streak lasts for as long as today's game can still be played.
    pub streak: usize,
    pub best_streak: usize,
}

impl Daily {
    pub fn today(&self) -> DailyStatus {
        self.on(Day::today())
    }

    pub fn on(&self, day: Day) -> DailyStatus {
        let best = self.best.get(&day).copied();
        let last = if best.is_some() { Some(day) } else { day.before() };
        let in_a_row =
            successors(last, |day| day.before()).take_while(|day| self.best.contains_key(day));
        DailyStatus { day, best, streak: in_a_row.count(), best_streak: self.best_streak() }
    }

    pub fn enter(&mut self, day: Day, score: i64) {
        let best = self.best.entry(day).or_default();
        *best = score.max(*best);
    }

    fn best_streak(&self) -> usize {
        let days = Vec::from_iter(self.best.keys().copied());
        days.chunk_by(|&day, next| next.before() == Some(day)).map(<[_]>::len).max().unwrap_or(0)
    }
}

impl DailyStatus {
    pub fn is_played(&self) -> bool {
        self.best.is_some()
    }

    /// Such as `3-day streak (best 7)`.
    pub fn streak_text(&self) -> String {
        match (self.streak, self.best_streak) {
            (1, 1) => "Come back tomorrow for a streak".to_owned(),
            (streak, best) if best > streak => format!("{streak}-day streak (best {best})"),
            (streak, _) => format!("{streak}-day streak, your best"),
        }
    }
}

impl SaveFile for Daily {
    const FILE: &'static str = "daily.toml";

    fn merge(&mut self, _old: &Self, new: &Self) {
        new.best.iter().for_each(|(&day, &score)| self.enter(day, score));
    }
}
