//! The campaign that the user has made of their own mazes, by their names in My mazes.

use mazechase_maze::Sequence;

use super::SaveFile;

impl SaveFile for Sequence {
    const FILE: &'static str = "my-campaign.toml";

    fn merge(&mut self, old: &Self, new: &Self) {
        if old.mazes != new.mazes {
            self.mazes.retain(|name| !old.mazes.contains(name) && !new.mazes.contains(name));
            self.mazes.splice(0..0, new.mazes.iter().cloned());
        }
        if (old.repeat_from, &old.colours) != (new.repeat_from, &new.colours) {
            (self.repeat_from, self.colours) = (new.repeat_from, new.colours.clone());
        }
    }
}
