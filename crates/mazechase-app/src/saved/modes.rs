//! The modes under which games on the user's own choice of mazes are scored.
//!
//! Anyone can call a maze anything, so each mode ends in a tag of how its mazes play:
//! `Maze: Untitled #1a2b3c4d`.

use mazechase_core::Colours;
use mazechase_maze::{Document, builtin};
use mazechase_sim::Replay;

use super::{Entry, Mode, Scores};
use crate::platform::Storage;

const ONE_MAZE: &str = "Maze: ";
const SEVERAL_MAZES: &str = "My campaign";

/// The mode of a game on these mazes, one for each level.
pub fn mode_of(mazes: &[Document]) -> String {
    match (mazes, tag_of(mazes)) {
        ([_], tag) if tag == tag_of(&[builtin::classic()]) => Mode::Classic.name().to_owned(),
        ([maze], tag) => format!("{ONE_MAZE}{} #{tag:08x}", maze.title()),
        (_, tag) => format!("{SEVERAL_MAZES} #{tag:08x}"),
    }
}

pub fn untagged(mode: &str) -> &str {
    let is_tag = |tag: &str| tag.len() == 8 && u32::from_str_radix(tag, 16).is_ok();
    mode.rsplit_once(" #").filter(|(_, tag)| is_tag(tag)).map_or(mode, |(name, _)| name)
}

fn tag_of(mazes: &[Document]) -> u32 {
    let texts = mazes.iter().map(|maze| {
        let mut bare = maze.lean();
        let details = &mut bare.details;
        (details.name, details.author) = (String::new(), String::new());
        (details.skin, details.colours) = (None, Colours::default());
        bare.to_text()
    });
    crc32fast::hash(texts.collect::<String>().as_bytes())
}

impl Scores {
    /// Tags the scores that version 0.1.0 set, by the mazes in their replays. One whose replay is
    /// gone stays in the table with no tag.
    pub(crate) fn tag_old_entries(&mut self, storage: &Storage) {
        let is_old = |Entry { table, .. }: &&Entry| {
            let mode = table.mode.as_str();
            (mode.starts_with(ONE_MAZE) || mode == SEVERAL_MAZES) && untagged(mode) == mode
        };
        for mut entry in Vec::from_iter(self.all().iter().filter(is_old).cloned()) {
            if let Some(mazes) = mazes_of(&entry, storage) {
                entry.table.mode = mode_of(&mazes);
                self.put(entry);
            }
        }
    }
}

fn mazes_of(entry: &Entry, storage: &Storage) -> Option<Vec<Document>> {
    let replay = Replay::from_bytes(&storage.read(&entry.replay_file()).ok()??).ok()?;
    let course = replay.course();
    course
        .maze_count()
        .map(|_| course.documents().into_iter().map(|maze| Document::clone(maze)).collect())
}
