//! The campaign that the user has made of their own mazes.

use mazechase_maze::Document;
use serde::{Deserialize, Serialize};

use super::SaveFile;
use super::my_mazes::saved_maze;
use crate::platform::Storage;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    /// Names in My mazes, one for each level.
    pub mazes: Vec<String>,
}

impl Campaign {
    /// Its mazes in order, without those that cannot be played.
    pub fn documents(&self, storage: &Storage) -> Vec<Document> {
        self.mazes.iter().filter_map(|name| saved_maze(name, storage)).collect()
    }
}

impl SaveFile for Campaign {
    const FILE: &'static str = "my-campaign.toml";

    fn merge(&mut self, old: &Self, new: &Self) {
        if old != new {
            self.mazes.retain(|name| !old.mazes.contains(name) && !new.mazes.contains(name));
            self.mazes.splice(0..0, new.mazes.iter().cloned());
        }
    }
}
