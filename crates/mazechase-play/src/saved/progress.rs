//! How far the campaign has been played, and the medals won on the way.

use std::collections::BTreeMap;

use mazechase_core::Difficulty;
use mazechase_sim::campaign::{self, Level, Medal, Medals};
use serde::{Deserialize, Serialize};

use super::SaveFile;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The highest level reached at each difficulty.
    reached: BTreeMap<Difficulty, u32>,
    /// By the maze's name.
    mazes: BTreeMap<String, MazeRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct MazeRecord {
    medals: Medals,
    best: i64,
}

impl Progress {
    pub fn reached(&self, difficulty: Difficulty) -> u32 {
        self.reached.get(&difficulty).map_or(1, |&level| level.max(1))
    }

    pub fn reach(&mut self, difficulty: Difficulty, level: u32) {
        if level > self.reached(difficulty) {
            self.reached.insert(difficulty, level);
        }
    }

    /// A level that was reached at one difficulty can be played at all of them.
    pub fn is_open(&self, level: &Level) -> bool {
        level.number <= self.furthest()
    }

    /// The first level not yet cleared. After the last, it is the first with a medal to win.
    pub fn next_level(&self) -> &'static Level {
        let levels = campaign::levels();
        let lacking = || levels.iter().find(|level| self.medals(level).len() < Medal::ALL.len());
        campaign::level(self.furthest()).or_else(lacking).unwrap_or(&levels[0])
    }

    /// Whoever has gone past a maze has cleared it, even if that was before there were medals.
    pub fn medals(&self, level: &Level) -> Medals {
        let won = self.mazes.get(&level.maze).into_iter().flat_map(|record| &record.medals);
        won.copied().chain((level.number < self.furthest()).then_some(Medal::Clear)).collect()
    }

    /// The most points made in clearing a level.
    pub fn best(&self, level: &Level) -> Option<i64> {
        self.mazes.get(&level.maze).map(|record| record.best).filter(|&best| best > 0)
    }

    pub fn medals_won(&self) -> usize {
        campaign::levels().iter().map(|level| self.medals(level).len()).sum()
    }

    /// Such as `5 of 42 medals`.
    pub fn medals_summary(&self) -> String {
        format!("{} of {} medals", self.medals_won(), Medal::ALL.len() * campaign::levels().len())
    }

    /// Enters what one clearing of a level has earned.
    pub fn award(&mut self, level: &Level, medals: &Medals, points: i64) {
        self.improve(&level.maze, medals, points);
    }

    fn improve(&mut self, maze: &str, medals: &Medals, points: i64) {
        let record = self.mazes.entry(maze.to_owned()).or_default();
        record.medals.extend(medals);
        record.best = record.best.max(points);
    }

    fn furthest(&self) -> u32 {
        self.reached.values().copied().fold(1, u32::max)
    }
}

impl SaveFile for Progress {
    const FILE: &'static str = "progress.toml";

    fn merge(&mut self, _old: &Self, new: &Self) {
        for (&difficulty, &level) in &new.reached {
            self.reach(difficulty, level);
        }
        for (maze, record) in &new.mazes {
            self.improve(maze, &record.medals, record.best);
        }
    }
}
