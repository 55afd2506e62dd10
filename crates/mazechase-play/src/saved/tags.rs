//! The names under which games on the user's own mazes or rules are scored.
//!
//! Anyone can call a maze or a ruleset anything, so each name ends in a tag of how it plays:
//! `Maze: Untitled #1a2b3c4d`.

use std::borrow::Borrow;

use mazechase_core::{Colours, Rules};
use mazechase_maze::{Document, Levels, builtin};
use toml::Value;

use super::{MazeChoice, ScoreTable, Scores, stored_replay};
use crate::platform::Storage;

const ONE_MAZE: &str = "Maze: ";
const SEVERAL_MAZES: &str = "My campaign";

/// The name under which games on these mazes, one for each level, are scored.
pub fn mazes_key(mazes: &[impl Borrow<Document>]) -> String {
    match (mazes, tag_of(mazes)) {
        ([_], tag) if tag == tag_of(&[builtin::classic()]) => MazeChoice::Classic.name().to_owned(),
        ([maze], tag) => format!("{ONE_MAZE}{} #{tag:08x}", maze.borrow().title()),
        (_, tag) => format!("{SEVERAL_MAZES} #{tag:08x}"),
    }
}

/// The same for a sequence, which may be a built-in one.
pub fn levels_key(levels: &Levels) -> String {
    let mazes = &levels.documents;
    // Reading a sequence's mazes is slow, so its length is compared first.
    let is_it = |name: &&str| {
        builtin::sequence(name).is_some_and(|it| it.mazes.len() == mazes.len())
            && builtin::levels(name).as_ref() == Some(levels)
    };
    match [MazeChoice::Campaign.name(), MazeChoice::Sequel.name()].into_iter().find(is_it) {
        Some(name) => name.to_owned(),
        None if levels.lead_in == 0 => mazes_key(mazes),
        None => format!("{SEVERAL_MAZES} #{:08x}", tag_of(mazes) ^ levels.lead_in as u32),
    }
}

pub fn untagged(key: &str) -> &str {
    let is_tag = |tag: &str| tag.len() == 8 && u32::from_str_radix(tag, 16).is_ok();
    key.rsplit_once(" #").filter(|(_, tag)| is_tag(tag)).map_or(key, |(name, _)| name)
}

fn tag_of(mazes: &[impl Borrow<Document>]) -> u32 {
    let texts = mazes.iter().map(|maze| {
        let mut bare = maze.borrow().lean();
        let details = &mut bare.details;
        (details.name, details.author) = (String::new(), String::new());
        (details.skin, details.colours) = (None, Colours::default());
        bare.to_text()
    });
    crc32fast::hash(texts.collect::<String>().as_bytes())
}

/// The name under which games with these rules are scored.
pub fn rules_key(rules: &Rules) -> String {
    // The menu's turn-back switch marks a game as custom, but keeps it in the same table.
    let is_built_in = Rules::named(&rules.name).is_ok_and(|built_in| {
        let mut rules = Rules { ghosts_turn_back: built_in.ghosts_turn_back, ..rules.clone() };
        // Each length of Rush has its own table already.
        rules.rush.minutes = built_in.rush.minutes;
        *built_in == rules
    });
    if is_built_in {
        return rules.name.clone();
    }
    // Only what differs from the arcade's counts, so that a key added later leaves the tag alone.
    let keys = |rules: &Rules| rules.to_toml().parse().expect("rules are written as TOML");
    let arcade = Rules::named("arcade").expect("the arcade's rules are built in");
    let changes = differences(keys(rules), &keys(&arcade));
    format!("{} #{:08x}", rules.name, crc32fast::hash(changes.to_string().as_bytes()))
}

fn differences(table: toml::Table, base: &toml::Table) -> toml::Table {
    let differing = table.into_iter().filter(|(key, value)| base.get(key) != Some(value));
    let pruned = differing.map(|(key, value)| match (value, base.get(&key)) {
        (Value::Table(inner), Some(Value::Table(base))) => (key, differences(inner, base).into()),
        (value, _) => (key, value),
    });
    pruned.collect()
}

impl Scores {
    /// Tags the scores that earlier versions set, by the mazes and rules in their replays. One whose
    /// replay is gone stays in the table with no tag.
    pub(crate) fn tag_old_entries(&mut self, storage: &Storage) {
        let lacks_tags = |ScoreTable { mazes, rules, .. }: &ScoreTable| {
            let own_mazes = mazes.starts_with(ONE_MAZE) || mazes == SEVERAL_MAZES;
            let own_rules = Rules::named(rules).is_err();
            (own_mazes && untagged(mazes) == mazes, own_rules && untagged(rules) == rules)
        };
        let old = self.all().iter().filter(|entry| lacks_tags(&entry.table) != (false, false));
        for mut entry in Vec::from_iter(old.cloned()) {
            let Some(replay) = stored_replay(&entry.replay_file(), storage) else { continue };
            let (course, (old_mazes, old_rules)) = (replay.course(), lacks_tags(&entry.table));
            if old_mazes && course.maze_count().is_some() {
                let documents = course.documents().into_iter().cloned();
                entry.table.mazes = mazes_key(&Vec::from_iter(documents));
            }
            if old_rules {
                entry.table.rules = rules_key(&replay.recipe().rules);
            }
            self.put(entry);
        }
    }
}
