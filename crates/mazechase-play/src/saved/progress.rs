//! How far the campaign has been played.

use std::collections::BTreeMap;

use mazechase_core::Difficulty;
use serde::{Deserialize, Serialize};

use super::SaveFile;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The highest level reached at each difficulty.
    reached: BTreeMap<Difficulty, u32>,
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
}

impl SaveFile for Progress {
    const FILE: &'static str = "progress.toml";

    fn merge(&mut self, _old: &Self, new: &Self) {
        for (&difficulty, &level) in &new.reached {
            self.reach(difficulty, level);
        }
    }
}
