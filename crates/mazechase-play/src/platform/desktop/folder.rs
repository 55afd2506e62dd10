//! Saved data as files in a folder.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use etcetera::BaseStrategy;
use mazechase_io::files::read_bytes;
use mazechase_io::saving::save;

use super::file_name::{escape, escape_letters, unescape};
use crate::platform::storage::Store;
use crate::platform::{MAX_STORED_BYTES, Storage};

/// A copy of the game that is stopped while it holds the lock must not hang this one.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

impl Storage {
    /// The folder is made when something is first saved.
    pub fn in_folder(path: impl Into<PathBuf>) -> Self {
        Self::new(Folder(Some(path.into())))
    }

    pub(super) fn in_users_folder() -> Self {
        let chosen = env::var_os("MAZECHASE_HOME").filter(|home| !home.is_empty());
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let usual = || Some(usual()?.data_dir().join("mazechase"));
        Self::new(Folder(chosen.map(PathBuf::from).or_else(usual)))
    }
}

/// `None` for a user who has no home.
struct Folder(Option<PathBuf>);

impl Folder {
    fn root(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other("there is none; set MAZECHASE_HOME"))
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let root = self.root()?;
        let [path, old] = [escape, escape_letters]
            .map(|escape| root.join(name.split('/').map(escape).collect::<PathBuf>()));
        // A file that an older version saved stays where it is.
        Ok(if old != path && old.is_file() { old } else { path })
    }
}

impl Store for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_found(read_bytes(self.path(name)?, MAX_STORED_BYTES).map_err(|error| error.cause))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        save(&path, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_found(fs::remove_file(self.path(name)?)).map(drop)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = BTreeSet::new();
        for entry in if_found(fs::read_dir(self.path(folder)?))?.into_iter().flatten() {
            let entry = entry?;
            if entry.path().is_file() {
                names.extend(entry.file_name().to_str().and_then(unescape));
            }
        }
        Ok(Vec::from_iter(names))
    }

    fn lock(&self) -> io::Result<Box<dyn Send>> {
        fs::create_dir_all(self.root()?)?;
        let file = File::create(self.root()?.join(".lock"))?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if started.elapsed() > LOCK_TIMEOUT => {
                    return Err(io::Error::other("another copy of the game is using it"));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    fn location(&self) -> String {
        self.root().map_or("the home folder".to_owned(), |root| root.display().to_string())
    }
}

fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
