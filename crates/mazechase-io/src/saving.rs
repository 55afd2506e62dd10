//! Writing any of the game's outputs: whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Starts the name that a file has just before it takes its own. No other program's files have it,
/// so those that a kill leaves behind are safe to delete.
const HIDDEN_PREFIX: &str = ".mazechase-saving-";

/// Writes a whole [`Output`].
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut output = Output::open(path)?;
    output.write_all(bytes)?;
    output.commit()
}

/// The same kind of error, saying which file could not be written.
pub fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

pub enum Output {
    /// The contents have no name until [`commit`](Self::commit), so a kill leaves nothing of them.
    File { contents: File, path: PathBuf },
    /// A pipe or a device, which must be written to and never replaced.
    Stream(Box<dyn Write>),
}

impl Output {
    /// A read-only file is refused, and a symbolic link keeps pointing at its file.
    pub fn open(path: &Path) -> io::Result<Self> {
        match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => Ok(Self::Stream(Box::new(file))),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => {
                let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
                let folder = folder_of(&path).canonicalize()?;
                remove_leftovers(&folder);
                Ok(Self::File { contents: tempfile::tempfile_in(folder)?, path })
            }
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            // The file has a hidden name for a moment, under which Ctrl-C would leave it.
            Self::File { contents, path } => uninterrupted(|| replace(&path, contents)),
            Self::Stream(mut stream) => stream.flush(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::File { contents, .. } => contents,
            Self::Stream(stream) => stream,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn replace(path: &Path, mut contents: File) -> io::Result<()> {
    let folder = folder_of(path);
    let mut hidden =
        tempfile::Builder::new().prefix(HIDDEN_PREFIX).make_in(folder, create_locked)?;
    if let Ok(old) = path.metadata() {
        keep_access(hidden.as_file(), &old);
    }
    contents.rewind()?;
    io::copy(&mut contents, hidden.as_file_mut())?;
    hidden.as_file().sync_all()?;
    fs::rename(hidden.path(), path)?;
    drop(hidden);
    // Not every system can sync a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The lock tells other copies of the game that this is no leftover. It ends with the process.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // On a disk with no locks, nobody can take it for a leftover either.
    _ = file.lock();
    // If it was removed before it was locked, this error asks for another name.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Gives a new file the owner and permissions of the old, as far as the user and the disk allow.
fn keep_access(new: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(new, Some(old.uid()), Some(old.gid()));
    }
    _ = new.set_permissions(old.permissions());
}

/// Deletes what killed saves left in a folder. Each folder is searched once, since a run may save
/// thousands of files in it.
fn remove_leftovers(folder: &Path) {
    static SEARCHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SEARCHED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(HIDDEN_PREFIX)
            && entry.file_type().is_ok_and(|it| it.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Holds signals back until `act` is done.
#[cfg(unix)]
fn uninterrupted(act: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use nix::sys::signal::{SigSet, SigmaskHow};

    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = act();
    before.thread_set_mask()?;
    result
}

#[cfg(not(unix))]
fn uninterrupted(act: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    act()
}
