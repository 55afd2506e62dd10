//! The high scores as a menu browses them: which tables there are, and what each one lists.

use std::collections::BTreeSet;

use mazechase_core::{Difficulty, Mode, Rules};

use super::{
    MazeChoice, RushChoices, ScoreEntry, ScoreList, ScoreTable, Scores, TABLE_LENGTH, untagged,
};

/// The name under which each day's Daily is scored.
pub const DAILY_KEY: &str = "Daily";

/// The name under which a Rush of this length is scored.
pub fn rush_key(minutes: u32) -> String {
    format!("Rush, {minutes} min")
}

impl RushChoices {
    /// The table that this Rush's score goes into.
    pub fn table(&self) -> ScoreTable {
        let (mazes, rules) = (rush_key(self.minutes), Mode::Rush.ruleset().to_owned());
        ScoreTable { mazes, rules, difficulty: self.difficulty }
    }
}

/// The tables that a menu offers: those with a score, and the one that it opened on.
pub struct TableChoices(Vec<ScoreTable>);

impl TableChoices {
    /// The games are in the title's order, and each game's usual table is its first.
    pub fn new(scores: &Scores, opened_on: &ScoreTable) -> Self {
        let played = scores.all().iter().map(|entry| &entry.table).chain([opened_on]);
        let mut tables = Vec::from_iter(BTreeSet::from_iter(played).into_iter().cloned());
        let [long, short] = RushChoices::LENGTHS.map(rush_key);
        let courses =
            [MazeChoice::Campaign, MazeChoice::Classic, MazeChoice::Sequel, MazeChoice::Endless];
        let order = [&[&long, &short, DAILY_KEY][..], &courses.map(MazeChoice::name)].concat();
        tables.sort_by_cached_key(|table| {
            let place = order.iter().position(|&game| game == table.mazes).unwrap_or(order.len());
            let unusual = (table.rules != Rules::DEFAULT, table.difficulty != Difficulty::Normal);
            (place, table.mazes.clone(), unusual)
        });
        Self(tables)
    }

    /// A table of each game. For its own game, that is `current`.
    pub fn games(&self, current: &ScoreTable) -> Vec<ScoreTable> {
        let games = self.0.chunk_by(|one, next| one.mazes == next.mazes);
        games.map(|game| if game.contains(current) { current } else { &game[0] }.clone()).collect()
    }

    /// The tables of the same game as `current`, which differ in difficulty or rules.
    pub fn options(&self, current: &ScoreTable) -> Vec<ScoreTable> {
        self.0.iter().filter(|table| table.mazes == current.mazes).cloned().collect()
    }

    pub fn game_name(&self, table: &ScoreTable) -> String {
        self.short_name(table, |table| &table.mazes).to_owned()
    }

    /// Such as `hard · arcade`. Rush's own rules go without saying.
    pub fn options_name(&self, table: &ScoreTable) -> String {
        match self.short_name(table, |table| &table.rules) {
            rules if rules == Mode::Rush.ruleset() => table.difficulty.to_string(),
            rules => format!("{} · {rules}", table.difficulty),
        }
    }

    /// A key as the user sees it. Its tag is shown only where that tells it from another's.
    fn short_name<'a>(&self, table: &'a ScoreTable, key: fn(&ScoreTable) -> &str) -> &'a str {
        let own = key(table);
        let is_twin = |other: &str| other != own && untagged(other) == untagged(own);
        if self.0.iter().map(key).any(is_twin) { own } else { untagged(own) }
    }
}

impl Scores {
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
