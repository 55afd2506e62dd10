//! Writing any of the game's outputs: whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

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
    /// It takes its name only at [`commit`](Self::commit).
    File(AtomicWriteFile),
    /// A pipe or a device, which must be written to and never replaced.
    Stream(Box<dyn Write>),
}

impl Output {
    /// A read-only file is refused, and a symbolic link keeps pointing at its file.
    pub fn open(path: &Path) -> io::Result<Self> {
        match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => Ok(Self::Stream(Box::new(file))),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))
                .map(Self::File),
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            // The file has a hidden name for a moment, under which Ctrl-C would leave it.
            Self::File(file) => uninterrupted(|| file.commit()),
            Self::Stream(mut stream) => stream.flush(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::File(file) => file,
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
