//! The campaign that the user has made of their own mazes.

use serde::{Deserialize, Serialize};

use super::Record;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    /// Names in My mazes, one for each level.
    pub mazes: Vec<String>,
}

impl Record for Campaign {
    const FILE: &'static str = "my-campaign.toml";

    fn merge(&mut self, old: &Self, new: &Self) {
        if old != new {
            self.mazes.retain(|name| !old.mazes.contains(name) && !new.mazes.contains(name));
            self.mazes.splice(0..0, new.mazes.iter().cloned());
        }
    }
}
