//! The high scores as a menu browses them: which tables there are, and what each one lists.

use std::collections::BTreeSet;

use super::{
    MazeChoice, RULESETS, ScoreEntry, ScoreList, ScoreTable, Scores, TABLE_LENGTH, untagged,
};

impl Scores {
    /// The mazes that have tables. Those of `current` are among them, even with no score.
    pub fn maze_keys(&self, current: &ScoreTable) -> Vec<String> {
        let usual = [MazeChoice::Classic, MazeChoice::Campaign, MazeChoice::Endless];
        self.keys(&usual.map(MazeChoice::name), current, |table| &table.mazes)
    }

    /// As [`Self::maze_keys`], for rules.
    pub fn rules_keys(&self, current: &ScoreTable) -> Vec<String> {
        self.keys(&RULESETS.map(|(name, _)| name), current, |table| &table.rules)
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
