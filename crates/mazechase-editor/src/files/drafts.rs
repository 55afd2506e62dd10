//! Unsaved work in storage, and the little that is kept of discarded work.
//!
//! A draft is a `.maze` file. Its first paragraph is a comment that holds a [`Header`] as TOML.

use mazechase_io::files::decode;
use mazechase_maze::{Document, Format};
use mazechase_play::platform::{Storage, StorageError, fresh_seed, short_seed, today, unix_millis};
use mazechase_ui::autosave::DraftFile;
use serde::{Deserialize, Serialize};

use super::Origin;

const UNSAVED: &str = "unsaved";
const DISCARDED: &str = "discarded";
const FIRST_LINE: &str = "# mazechase draft, version 1\n";
/// Discarded work must not fill a browser's small storage. The latest is kept whatever its size.
const MOST_DISCARDED: usize = 10;
const MOST_DISCARDED_BYTES: usize = 1 << 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Header {
    /// In milliseconds since 1970.
    pub changed: Option<u64>,
    /// What was typed under As text, and not yet used.
    pub typed: Option<String>,
    #[serde(default)]
    pub origin: Origin,
}

impl Header {
    pub fn encode(&self, document: &Document) -> Vec<u8> {
        // TOML cannot hold a path that is not Unicode.
        let header = toml::to_string(self)
            .or_else(|_| toml::to_string(&Self { origin: Origin::Unknown, ..self.clone() }))
            .expect("the rest is text and numbers");
        let comment: String = header
            .lines()
            .flat_map(|line| ["#", if line.is_empty() { "" } else { " " }, line, "\n"])
            .collect();
        format!("{FIRST_LINE}{comment}\n{}", document.to_text()).into_bytes()
    }

    /// The header, and the maze's own text.
    fn split(text: &str) -> Option<(Self, &str)> {
        let (comment, maze) = text.strip_prefix(FIRST_LINE)?.split_once("\n\n")?;
        let lines = comment.lines().map(|line| line.strip_prefix("# ").or(line.strip_prefix('#')));
        Some((toml::from_str(&lines.collect::<Option<Vec<_>>>()?.join("\n")).ok()?, maze))
    }
}

#[derive(Clone)]
pub struct StoredDraft {
    pub file: DraftFile,
    pub header: Header,
    pub document: Document,
}

impl StoredDraft {
    fn read(file: DraftFile) -> Option<Self> {
        let text = decode(&file.bytes);
        let (header, maze) = Header::split(&text).unwrap_or((Header::default(), &text));
        let document = mazechase_maze::read(maze.as_bytes(), Format::Maze).document?;
        Some(Self { file, header, document })
    }

    /// Stores the header and the maze as they are now.
    pub fn rewrite(&self, storage: &Storage) -> Result<(), StorageError> {
        storage.write(&self.file.name, &self.header.encode(&self.document))
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.file.name == name
    }

    /// When it was last changed, in words.
    pub fn age(&self) -> String {
        let Some(changed) = self.header.changed else {
            // Version 0.2.0 left only the date, at the start of the name.
            let name = self.file.name.strip_prefix(UNSAVED).unwrap_or_default();
            return name.chars().skip(1).take("2027-01-31".len()).collect();
        };
        let minutes = (unix_millis().saturating_sub(changed) / 60_000) as usize;
        let units = [(24 * 60, "day"), (60, "hour"), (1, "minute")];
        match units.into_iter().find(|&(length, _)| minutes >= length) {
            Some((length, unit)) => {
                format!("{} ago", mazechase_maze::counted(minutes / length, unit))
            }
            None => "Just now".to_owned(),
        }
    }
}

pub fn has_unsaved_work(storage: &Storage) -> bool {
    DraftFile::all(UNSAVED, storage).any(|file| StoredDraft::read(file).is_some())
}

/// The last changed comes first.
pub fn unsaved(storage: &Storage) -> Vec<StoredDraft> {
    let mut drafts: Vec<_> =
        DraftFile::all(UNSAVED, storage).filter_map(StoredDraft::read).collect();
    drafts.sort_by_key(|draft| std::cmp::Reverse(draft.header.changed));
    drafts
}

/// The last discarded comes first.
pub fn discarded(storage: &Storage) -> Vec<StoredDraft> {
    DraftFile::all(DISCARDED, storage).filter_map(StoredDraft::read).collect()
}

/// A name in storage that no other editor has.
pub fn fresh_name() -> String {
    format!("{UNSAVED}/{}-{}.maze", today(), fresh_seed())
}

pub fn discard(file: &DraftFile, storage: &Storage) -> Result<(), StorageError> {
    file.remove(storage).map(|()| keep_discarded(&file.bytes, storage))
}

/// Faults are not reported, since the user asked to be rid of this work.
pub fn keep_discarded(bytes: &[u8], storage: &Storage) {
    let mut total = bytes.len();
    for (newer, file) in (1..).zip(DraftFile::all(DISCARDED, storage)) {
        total += file.bytes.len();
        if newer >= MOST_DISCARDED || total > MOST_DISCARDED_BYTES {
            _ = storage.remove(&file.name);
        }
    }
    let name = format!("{DISCARDED}/{}-{}.maze", unix_millis(), short_seed());
    _ = storage.write(&name, bytes);
}
