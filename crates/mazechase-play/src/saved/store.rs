//! Keeps a TOML file in storage so that no fault loses what was saved.
//!
//! Each save reads the file, merges this copy's changes into it and writes it back, under a lock,
//! so two copies of the game never undo each other. A spare copy stands in for a damaged file.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, DerefMut};

use mazechase_core::{TextError, parse_toml};
use mazechase_sim::Replay;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::notices::Notices;
use crate::platform::{Storage, StorageError};

const VERSION: u32 = 1;
/// Room for some 25,000 high scores. Reading TOML can take eighty times its size in memory.
const MAX_BYTES: usize = 4 << 20;

/// The contents of one saved TOML file.
pub trait SaveFile: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    const FILE: &'static str;

    /// Applies the changes from `old` to `new` to `self`, which is what storage holds now.
    fn merge(&mut self, old: &Self, new: &Self);

    /// Fills in what an older version left out of `text`, from which `self` has just been read.
    fn upgrade(&mut self, _text: &str) {}

    /// Brings values that were edited by hand within their limits.
    fn tidy(&mut self) {}

    /// The replays that are kept only as long as this record lists them.
    fn replay_files(&self) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("is damaged ({0})")]
    Damaged(#[from] TextError),
    #[error("is from a newer version of the game")]
    Newer,
    #[error("is past the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Storage(#[from] StorageError),
}

impl Fault {
    fn sentence(&self, file: &str) -> String {
        match self {
            Self::Unreadable(why) => format!("{file} {why}, and is left as it is."),
            Self::Storage(error) => error.to_string(),
        }
    }
}

/// The version comes last in a file, so that one cut short is always noticed.
#[derive(Deserialize)]
struct Footer {
    format: Format,
}

#[derive(Deserialize)]
struct Format {
    version: u32,
}

fn check_size(bytes: &[u8]) -> Result<(), Unreadable> {
    if bytes.len() > MAX_BYTES { Err(Unreadable::TooLarge) } else { Ok(()) }
}

fn encode(record: &impl SaveFile) -> Vec<u8> {
    let body = toml::to_string(record).expect("records hold only what TOML can");
    format!("{body}\n[format]\nversion = {VERSION}\n").into_bytes()
}

/// Reads a record from its file's contents.
pub fn decode<T: SaveFile>(bytes: &[u8]) -> Result<T, Unreadable> {
    check_size(bytes)?;
    let text = mazechase_io::files::decode(bytes);
    if parse_toml::<Footer>(&text)?.format.version > VERSION {
        return Err(Unreadable::Newer);
    }
    let mut record: T = parse_toml(&text)?;
    record.upgrade(&text);
    record.tidy();
    Ok(record)
}

/// The replay in a file that a record lists, unless it is gone or damaged.
pub(crate) fn stored_replay(file: &str, storage: &Storage) -> Option<Replay> {
    Replay::from_bytes(&storage.read(file).ok()??).ok()
}

/// A file that is changed like any value, and then saved.
pub struct Saved<T> {
    value: T,
    /// The value when it last agreed with storage.
    stored: T,
    /// The value that last failed to be saved, so that the failure is reported only once.
    refused: Option<T>,
    /// The replays that storage has refused, by their files' names.
    refused_replays: BTreeMap<String, Vec<u8>>,
    storage: Storage,
}

impl<T: SaveFile> Saved<T> {
    pub fn load(storage: &Storage, notices: &mut Notices) -> Self {
        let (value, stored, refused, refused_replays) = Default::default();
        let mut saved = Self { value, stored, refused, refused_replays, storage: storage.clone() };
        saved.refresh(notices);
        saved
    }

    /// Takes in what another copy of the game has saved.
    pub fn refresh(&mut self, notices: &mut Notices) {
        let read = match self.read(T::FILE) {
            Err(Fault::Unreadable(damage @ Unreadable::Damaged(_))) => {
                self.recover(&damage, notices).map(Some)
            }
            Ok(None) => Ok(self.spare_after_failed_recovery()),
            read => read,
        };
        match read {
            Ok(Some(stored)) => {
                let mut merged = stored.clone();
                merged.merge(&self.stored, &self.value);
                (self.value, self.stored) = (merged, stored);
            }
            Ok(None) => {}
            Err(fault) => notices.warn(fault.sentence(T::FILE)),
        }
    }

    /// The value with what another copy of the game has saved, for a reader that cannot refresh.
    pub(super) fn latest(&self) -> T {
        let Ok(Some(mut latest)) = self.read(T::FILE) else { return self.value.clone() };
        latest.merge(&self.stored, &self.value);
        latest
    }

    /// Saves any changes. If that fails, they last for this run and go with the next save.
    pub fn save(&mut self, notices: &mut Notices) {
        if self.is_stored() || self.refused.as_ref() == Some(&self.value) {
            return;
        }
        let written = match self.write() {
            Err(Fault::Unreadable(damage @ Unreadable::Damaged(_))) => {
                self.recover(&damage, notices).and_then(|_| self.write())
            }
            written => written,
        };
        match written {
            Ok(merged) => self.agree_on(merged),
            Err(fault) => {
                notices.not_saved(fault.sentence(T::FILE));
                self.refused = Some(self.value.clone());
            }
        }
    }

    /// Tries again to save what storage has refused. The user has been told, so it says nothing.
    pub(super) fn retry(&mut self) {
        if !self.refused_replays.is_empty() {
            let listed = self.value.replay_files();
            self.refused_replays.retain(|file, replay| {
                listed.contains(file) && self.storage.write(file, replay).is_err()
            });
        }
        if self.refused.is_some()
            && let Ok(merged) = self.write()
        {
            self.agree_on(merged);
        }
    }

    fn agree_on(&mut self, stored: T) {
        (self.value, self.stored, self.refused) = (stored.clone(), stored, None);
    }

    /// Call this before the [`change`](Self::change) that lists the replay, so that a kill in
    /// between leaves no entry without one.
    pub(super) fn write_replay(&mut self, file: &str, replay: &[u8], notices: &mut Notices) {
        self.refused_replays.remove(file);
        if let Err(error) = self.storage.write(file, replay) {
            notices.not_saved(error);
            self.refused_replays.insert(file.to_owned(), replay.to_vec());
        }
    }

    /// Makes and saves a change, and then deletes the replays that are no longer listed.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut T), notices: &mut Notices) {
        let before = self.value.replay_files();
        change(&mut self.value);
        self.save(notices);
        if self.is_stored() {
            let after = BTreeSet::from_iter(self.value.replay_files());
            for file in before.iter().filter(|file| !after.contains(*file)) {
                // A replay that cannot be deleted only takes up a little room.
                _ = self.storage.remove(file);
            }
        }
    }

    /// The files that storage has refused, by name: this one, and the replays that it lists.
    pub(super) fn unstored_files(&self) -> Vec<(String, Vec<u8>)> {
        let replays = self.value.replay_files().into_iter();
        let replays = replays
            .filter_map(|file| Some((file.clone(), self.refused_replays.get(&file)?.clone())));
        replays
            .chain((!self.is_stored()).then(|| (T::FILE.to_owned(), encode(&self.value))))
            .collect()
    }

    pub fn is_stored(&self) -> bool {
        self.value == self.stored
    }

    fn spare() -> String {
        format!("spare/{}", T::FILE)
    }

    fn read(&self, file: &str) -> Result<Option<T>, Fault> {
        Ok(self.storage.read(file)?.map(|bytes| decode(&bytes)).transpose()?)
    }

    fn write(&self) -> Result<T, Fault> {
        let mut merged = self.stored.clone();
        self.storage.update(T::FILE, |old| {
            if let Some(stored) =
                old.map(decode).transpose()?.or_else(|| self.spare_after_failed_recovery())
            {
                merged = stored;
            }
            merged.merge(&self.stored, &self.value);
            let bytes = encode(&merged);
            check_size(&bytes)?;
            Ok::<_, Fault>(bytes)
        })?;
        // With no room for the spare, the older spare stays, and the save itself is still good.
        _ = self.storage.write(&Self::spare(), &encode(&merged));
        Ok(merged)
    }

    /// The spare, if the file is missing because a kill or a full disk cut its recovery short.
    /// A file that the user has simply deleted stays deleted.
    fn spare_after_failed_recovery(&self) -> Option<T> {
        self.storage.read(&format!("{}.damaged-1", T::FILE)).ok()??;
        self.read(&Self::spare()).ok()?
    }

    /// Moves a damaged file out of the way, and puts the spare in its place.
    fn recover(&self, damage: &Unreadable, notices: &mut Notices) -> Result<T, Fault> {
        let spare = self.read(&Self::spare()).ok().flatten();
        let outcome =
            if spare.is_some() { "the last good copy is back" } else { "a new one begins" };
        let record = spare.unwrap_or_else(|| self.stored.clone());
        let kept = self.storage.set_aside(T::FILE)?;
        notices.warn(format!("{} {damage}. It is kept as {kept}, and {outcome}.", T::FILE));
        if let Err(error) = self.storage.write(T::FILE, &encode(&record)) {
            notices.not_saved(error);
        }
        Ok(record)
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Saved<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
