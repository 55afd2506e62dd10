//! What a file holds, whatever it is called.

use mazechase_io::files::decode;
use mazechase_maze::{Format, is_maze, link};
use mazechase_render::{Image, Skin};
use mazechase_sim::{GhostScript, Recipe, Replay, Script};

use super::File;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A maze in any format, playable or not.
    Maze,
    Sequence,
    Replay,
    /// A share link, to a maze, a replay or a ghost.
    Link,
    Ruleset,
    Personalities,
    /// A ghost's script.
    Ghost,
    /// An input script.
    Script,
    /// A picture, perhaps in a format that [`Image::decode`] refuses.
    Picture,
    Sound,
    SkinManifest,
    /// A ZIP archive, as saved data is.
    Archive,
    Unknown,
}

impl File {
    /// What the file holds. Its name counts only when its contents say nothing, so that a damaged
    /// file still goes to the reader that can say what is wrong with it.
    pub fn kind(&self) -> FileKind {
        let by_contents = self.kind_by_signature().or_else(|| self.kind_by_text());
        by_contents.unwrap_or_else(|| self.kind_by_name())
    }

    fn kind_by_signature(&self) -> Option<FileKind> {
        match &self.bytes {
            bytes if Replay::has_signature(bytes) => Some(FileKind::Replay),
            bytes if Image::has_signature(bytes) => Some(FileKind::Picture),
            bytes if infer::is_audio(bytes) => Some(FileKind::Sound),
            bytes if infer::archive::is_zip(bytes) => Some(FileKind::Archive),
            _ => None,
        }
    }

    fn kind_by_text(&self) -> Option<FileKind> {
        // No text that the game reads is longer than a script can be.
        let text = (self.bytes.len() <= Script::MAX_BYTES).then(|| decode(&self.bytes))?;
        if text.contains('\0') {
            None
        } else if let Some(kind) = self.kind_by_keys(&text) {
            Some(kind)
        } else if Script::parse(&text).is_ok_and(|script| script.last_change() > 0) {
            Some(FileKind::Script)
        } else if GhostScript::new("", &text).is_ok() {
            Some(FileKind::Ghost)
        } else if is_maze(&text) {
            Some(FileKind::Maze)
        } else {
            link::kind(&text).map(|_| FileKind::Link)
        }
    }

    /// Tells the TOML files apart.
    fn kind_by_keys(&self, text: &str) -> Option<FileKind> {
        // TOML takes far more room in memory than in a file.
        let text = Some(text).filter(|text| text.len() <= Recipe::MAX_FILE_BYTES)?;
        let table = text.parse::<toml::Table>().ok()?;
        if table.contains_key("mazes") {
            // Its other keys are a skin's too.
            return Some(FileKind::Sequence);
        }
        table.keys().find_map(|key| match key.as_str() {
            "personality" => Some(FileKind::Personalities),
            // A ruleset names its base, or else sets every key.
            "base" | "motion" => Some(FileKind::Ruleset),
            key => Skin::MANIFEST_KEYS.contains(&key).then_some(FileKind::SkinManifest),
        })
    }

    fn kind_by_name(&self) -> FileKind {
        if self.name.eq_ignore_ascii_case(Skin::MANIFEST) {
            return FileKind::SkinManifest;
        }
        let claims: [(&[&str], _); 7] = [
            (&Format::EXTENSIONS, FileKind::Maze),
            (&["replay"], FileKind::Replay),
            (&["toml"], FileKind::Ruleset),
            (&[GhostScript::EXTENSION], FileKind::Ghost),
            (&["inputs"], FileKind::Script),
            (&["png", "pcx"], FileKind::Picture),
            (&["mid", "midi", "wav"], FileKind::Sound),
        ];
        let claim = claims.into_iter().find(|(extensions, _)| self.has_extension(extensions));
        claim.map_or(FileKind::Unknown, |(_, kind)| kind)
    }
}
