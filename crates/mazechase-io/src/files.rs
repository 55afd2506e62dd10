//! Reading any of the game's inputs: never more than a limit, and text however it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("cannot read {path:?}: {cause}")]
pub struct FileError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// The file's bytes, unless it has more than `limit`. An endless file is refused too.
pub fn read_bytes(path: impl AsRef<Path>, limit: usize) -> Result<Vec<u8>, FileError> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(&path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, too_large(limit)));
        }
        Ok(bytes)
    };
    read().map_err(|cause| FileError { path: path.as_ref().to_owned(), cause })
}

/// The file's text, as [`decode`] gives it.
pub fn read_text(path: impl AsRef<Path>, limit: usize) -> Result<String, FileError> {
    read_bytes(path, limit).map(|bytes| decode(&bytes))
}

/// UTF-8, or UTF-16 with a byte-order mark, as text whose lines all end in `\n`. Bytes that are
/// neither become U+FFFD, so that a parser can point at them.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Why something of more than `limit` bytes is refused.
pub fn too_large(limit: usize) -> String {
    match limit {
        ..1024 => format!("it is larger than the limit of {limit} bytes"),
        1024..0x10_0000 => format!("it is larger than the limit of {} KiB", limit >> 10),
        _ => format!("it is larger than the limit of {} MiB", limit >> 20),
    }
}
