//! Where a maze is kept: under a name in My mazes, or in a file of the user's.

use std::fmt;
use std::path::{Path, PathBuf};

use mazechase_maze::{Document, Format, Reading};

use super::Editor;
use super::dialogs::Dialog;
use crate::platform::{self, Storage};
use crate::shared::Shared;

const FOLDER: &str = "mazes";
const EXTENSION: &str = ".maze";

#[derive(Clone, PartialEq, Eq)]
pub enum Home {
    Library(String),
    File(PathBuf),
}

/// The names in My mazes, with what each file holds.
pub(super) fn library(storage: &Storage) -> impl Iterator<Item = (String, Reading)> {
    storage.list(FOLDER).unwrap_or_default().into_iter().filter_map(|file| {
        let name = file.strip_suffix(EXTENSION)?.to_owned();
        let reading = Home::Library(name.clone()).read(storage)?;
        Some((name, reading))
    })
}

/// The mazes in My mazes that can be played, by name.
pub fn saved_mazes(storage: &Storage) -> Vec<(String, Document)> {
    library(storage).filter_map(|(name, reading)| Some((name, reading.playable().ok()?))).collect()
}

impl Home {
    pub fn named(name: &str) -> Self {
        Self::Library(name.trim().replace('/', "-"))
    }

    pub fn blob(name: &str) -> String {
        format!("{FOLDER}/{name}{EXTENSION}")
    }

    fn format(&self) -> Format {
        match self {
            Self::Library(_) => Format::Maze,
            Self::File(path) => Format::of(path),
        }
    }

    /// What is there now, if anything is.
    fn read(&self, storage: &Storage) -> Option<Reading> {
        let bytes = match self {
            Self::Library(name) => {
                storage.read(&Self::blob(name)).map_err(|e| e.to_string()).transpose()?
            }
            Self::File(path) => match platform::read_path(&path.to_string_lossy()) {
                Ok(mut files) => Ok(files.pop()?.bytes),
                Err(error) => Err(path.exists().then(|| error.to_string())?),
            },
        };
        Some(
            bytes
                .map_or_else(Reading::refused, |bytes| mazechase_maze::read(&bytes, self.format())),
        )
    }

    fn write(&self, text: &str, storage: &Storage) -> Result<(), Box<dyn std::error::Error>> {
        match self {
            Self::Library(name) => storage.write(&Self::blob(name), text.as_bytes())?,
            Self::File(path) => platform::write_path(&path.to_string_lossy(), text.as_bytes())?,
        }
        Ok(())
    }
}

impl fmt::Display for Home {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Library(name) => write!(f, "\"{name}\" in My mazes"),
            Self::File(path) => Path::display(path).fmt(f),
        }
    }
}

impl Editor {
    pub(super) fn save(&mut self, shared: &mut Shared) {
        match self.work.home.clone() {
            Some(home) => self.save_to(home, shared),
            None => self.dialog = Some(Dialog::save_as(self.document())),
        }
    }

    /// Asks first if what is there is neither this maze nor the one that this was opened from.
    pub(super) fn save_to(&mut self, home: Home, shared: &mut Shared) {
        let is_ours = |there: Reading| {
            let opened_from =
                self.work.saved.as_ref().filter(|_| self.work.home.as_ref() == Some(&home));
            let mut known = opened_from.into_iter().chain([self.document()]);
            !there.partial && known.any(|document| Some(document) == there.document.as_ref())
        };
        if home.read(&shared.platform.storage).is_none_or(is_ours) {
            self.overwrite(home, shared);
        } else {
            self.dialog = Some(Dialog::Overwrite(home));
        }
    }

    pub(super) fn overwrite(&mut self, home: Home, shared: &mut Shared) {
        let (text, losses) = self.document().write(home.format());
        let then = self.after_saving.take();
        if let Err(error) = home.write(&text, &shared.platform.storage) {
            return shared.warn(error);
        }
        if !losses.is_empty() {
            return shared.warn(lossy(&home.to_string(), &losses));
        }
        shared.notify(format!("Saved as {home}"));
        self.work.home = Some(home);
        self.work.mark_saved(self.document().clone(), shared);
        if let Some(intent) = then {
            self.carry_out(intent, shared);
        }
    }
}

/// A maze that is written with losses still counts as unsaved.
pub(super) fn lossy(place: &str, losses: &[&str]) -> String {
    format!("Written to {place}, but a .lay file cannot hold {}.", losses.join(", "))
}
