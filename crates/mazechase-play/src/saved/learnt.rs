//! The hints for Rush that the player no longer needs, and the lab's lessons that they have passed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::SaveFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Trail,
    Sleepers,
    Fruit,
    Energizer,
    Chain,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learnt {
    #[serde(rename = "learnt")]
    pub hints: BTreeSet<Hint>,
    /// Counted from 1.
    pub lessons: BTreeSet<usize>,
}

impl SaveFile for Learnt {
    const FILE: &'static str = "hints.toml";

    fn merge(&mut self, _old: &Self, new: &Self) {
        self.hints.extend(&new.hints);
        self.lessons.extend(&new.lessons);
    }
}
