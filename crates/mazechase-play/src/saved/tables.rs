//! The high scores as a menu browses them: which tables there are, and what each one lists.

use std::collections::BTreeSet;

use super::{
    GameChoices, MazeChoice, RULESETS, ScoreEntry, ScoreList, ScoreTable, Scores, TABLE_LENGTH,
    untagged,
};

/// The name under which each day's Daily is scored.
pub const DAILY_KEY: &str = "Daily";
const RUSH_RULES: &str = "rush";

/// The name under which a Rush of this length is scored.
pub fn rush_key(minutes: u32) -> String {
    format!("Rush, {minutes} min")
}

impl ScoreTable {
    /// Call this when `mazes` has changed. Rush has rules of its own, and the Daily one difficulty.
    pub fn suit_mazes(&mut self) {
        let usual = GameChoices::default();
        if self.mazes == DAILY_KEY {
            self.difficulty = usual.difficulty;
        }
        if self.mazes == DAILY_KEY || self.mazes.starts_with("Rush, ") {
            RUSH_RULES.clone_into(&mut self.rules);
        } else if self.rules == RUSH_RULES {
            self.rules = usual.rules;
        }
    }
}

impl Scores {
    /// The mazes that have tables. Those of `current` are among them, even with no score.
    pub fn maze_keys(&self, current: &ScoreTable) -> Vec<String> {
        let levels = [MazeChoice::Classic, MazeChoice::Campaign, MazeChoice::Endless];
        let usual = [levels.map(MazeChoice::name), [&rush_key(5), &rush_key(2), DAILY_KEY]];
        self.keys(usual.as_flattened(), current, |table| &table.mazes)
    }

    /// As [`Self::maze_keys`], for rules.
    pub fn rules_keys(&self, current: &ScoreTable) -> Vec<String> {
        let usual = [&RULESETS.map(|(name, _)| name)[..], &[RUSH_RULES]].concat();
        self.keys(&usual, current, |table| &table.rules)
    }

    /// The usual keys, then any others under which a score has been set.
    fn keys(
        &self,
        usual: &[&str],
        current: &ScoreTable,
        key: fn(&ScoreTable) -> &str,
    ) -> Vec<String> {
        let tables = self.all().iter().map(|entry| &entry.table).chain([current]);
        let played: BTreeSet<_> = tables.map(key).collect();
        let others = played.into_iter().filter(|name| !usual.contains(name));
        usual.iter().copied().chain(others).map(str::to_owned).collect()
    }

    /// A table's lists by their headings, and then the best scores from before its maze changed.
    pub fn lists(&self, table: &ScoreTable) -> [(&'static str, Vec<ScoreEntry>); 4] {
        let list = |list| self.of(table, list).cloned().collect();
        let is_namesake = |ScoreEntry { table: other, .. }: &&ScoreEntry| {
            (other.mazes != table.mazes && untagged(&other.mazes) == untagged(&table.mazes))
                && (other.rules == table.rules && other.difficulty == table.difficulty)
        };
        let namesakes = self.all().iter().filter(is_namesake).take(TABLE_LENGTH);
        [
            ("Standard games", list(ScoreList::Standard)),
            ("Slow or custom games", list(ScoreList::SlowOrCustom)),
            ("Practice", list(ScoreList::Practice)),
            ("On other versions of the maze", namesakes.cloned().collect()),
        ]
    }
}

/// A key as the user sees it. Its tag is shown only where that tells it from another of `keys`.
pub fn short_name(key: &str, keys: &[String]) -> String {
    let has_twin = keys.iter().any(|other| other != key && untagged(other) == untagged(key));
    if has_twin { key } else { untagged(key) }.to_owned()
}
