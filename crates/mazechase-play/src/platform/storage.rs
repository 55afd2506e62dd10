//! Saved data, as named blobs: `settings.toml`, `mazes/My maze.maze`.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The largest blob, in bytes.
pub const MAX_STORED_BYTES: usize = 32 << 20;

#[derive(Debug, thiserror::Error)]
#[error("Cannot {verb} {name} in {location}: {cause}.")]
pub struct StorageError {
    verb: &'static str,
    name: String,
    location: String,
    cause: io::Error,
}

/// A place to keep blobs.
pub(super) trait Store: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Keeps either all of the old bytes or all of the new, whatever happens.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// The names that follow `folder/`, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Keeps other copies of the game waiting for the lock until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }
    fn location(&self) -> String;
}

/// Clones share the same data.
#[derive(Clone)]
pub struct Storage(Arc<dyn Store>);

impl Storage {
    pub(super) fn new(store: impl Store + 'static) -> Self {
        Self(Arc::new(store))
    }

    pub fn in_memory() -> Self {
        Self::in_memory_with_room(usize::MAX)
    }

    /// Acts as a disk that is full at `room` bytes.
    pub fn in_memory_with_room(room: usize) -> Self {
        Self::new(Memory { blobs: Mutex::default(), room })
    }

    /// Where the data is, in words for the user.
    pub fn location(&self) -> String {
        self.0.location()
    }

    /// `None` if nothing has that name.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.explain("read", name, self.0.read(name))
    }

    /// Replaces the blob whole or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        if bytes.len() > MAX_STORED_BYTES {
            return self.explain("save", name, Err(io::ErrorKind::FileTooLarge.into()));
        }
        self.explain("save", name, self.0.write(name, bytes))
    }

    /// Succeeds too if nothing has that name.
    pub fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.explain("remove", name, self.0.remove(name))
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.explain("move", from, self.0.rename(from, to))
    }

    /// The bare names of the blobs directly in `folder`, sorted.
    pub fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let mut names = self.explain("list", folder, self.0.list(folder))?;
        names.retain(|name| !name.contains('/'));
        names.sort();
        Ok(names)
    }

    /// Reads, changes and writes under a lock, so that two copies of the game lose nothing of each
    /// other's. `change` may read and write other blobs, but not `update` them.
    pub fn update<E: From<StorageError>>(
        &self,
        name: &str,
        change: impl FnOnce(Option<&[u8]>) -> Result<Vec<u8>, E>,
    ) -> Result<(), E> {
        let _lock = self.explain("save", name, self.0.lock())?;
        let bytes = change(self.read(name)?.as_deref())?;
        Ok(self.write(name, &bytes)?)
    }

    /// Moves a damaged blob out of the way, and returns the name that it is kept under.
    pub fn set_aside(&self, name: &str) -> Result<String, StorageError> {
        let kept = (1_u64..)
            .map(|copy| format!("{name}.damaged-{copy}"))
            .find(|kept| match self.0.read(kept) {
                Ok(blob) => blob.is_none(),
                Err(error) => error.kind() != io::ErrorKind::FileTooLarge,
            })
            .expect("there are more numbers than blobs");
        self.explain("set aside", name, self.0.rename(name, &kept))?;
        Ok(kept)
    }

    fn explain<T>(
        &self,
        verb: &'static str,
        name: &str,
        result: io::Result<T>,
    ) -> Result<T, StorageError> {
        let location = || self.location();
        result.map_err(|cause| StorageError {
            verb,
            name: name.into(),
            location: location(),
            cause,
        })
    }
}

struct Memory {
    blobs: Mutex<BTreeMap<String, Vec<u8>>>,
    room: usize,
}

impl Memory {
    fn blobs(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.blobs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.blobs().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut blobs = self.blobs();
        // As on a disk, the old bytes are freed only once the new are safe.
        if blobs.values().map(Vec::len).sum::<usize>() + bytes.len() > self.room {
            return Err(io::ErrorKind::StorageFull.into());
        }
        blobs.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.blobs().remove(name);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut blobs = self.blobs();
        let bytes = blobs.remove(from).ok_or(io::ErrorKind::NotFound)?;
        blobs.insert(to.to_owned(), bytes);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(self
            .blobs()
            .keys()
            .filter_map(|name| Some(name.strip_prefix(&prefix)?.into()))
            .collect())
    }

    fn location(&self) -> String {
        "memory".to_owned()
    }
}
