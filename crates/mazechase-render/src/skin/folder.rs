//! Reading a skin from a folder. A manifest names no files and links are not followed, so a skin
//! from a stranger cannot reach outside its folder.

use std::fs::{self, DirEntry};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{MAX_SKIN_BYTES, Role, Skin, SkinError};
use crate::MAX_IMAGE_BYTES;

/// The most entries in a skin's folder, of any kind.
const MAX_ENTRIES: usize = 1000;

impl Skin {
    /// The built-in skin of this name, or else the skin in this folder.
    pub fn open(name_or_folder: impl AsRef<Path>) -> Result<Self, SkinError> {
        let path = name_or_folder.as_ref();
        Self::built_in(&path.to_string_lossy())
            .or_else(|unknown| if path.exists() { Self::from_folder(path) } else { Err(unknown) })
    }

    /// The skin that a maze names: a built-in one, or else a folder beside the maze's file.
    pub fn named_by_maze(name: &str, maze_file: Option<&Path>) -> Result<Self, SkinError> {
        Self::built_in(name).or_else(|unknown| {
            let is_bare = Path::new(name).file_name().is_some_and(|bare| bare == name);
            // Not `is_dir`, which would follow a link out of the maze's folder.
            let is_folder =
                |path: &PathBuf| path.symlink_metadata().is_ok_and(|found| found.is_dir());
            let beside = maze_file.filter(|_| is_bare).map(|file| file.with_file_name(name));
            Self::from_folder(&beside.filter(is_folder).ok_or(unknown)?)
        })
    }

    fn from_folder(folder: &Path) -> Result<Self, SkinError> {
        let in_folder = |problem: String| SkinError::in_file(&folder.to_string_lossy(), problem);
        let entries: Vec<DirEntry> = fs::read_dir(folder)
            .and_then(|entries| entries.take(MAX_ENTRIES + 1).collect())
            .map_err(|error| {
                in_folder(format!("a skin is a folder, and this cannot be read as one: {error}"))
            })?;
        if entries.len() > MAX_ENTRIES {
            return Err(in_folder(format!("a skin's folder may hold at most {MAX_ENTRIES} files")));
        }
        let (mut files, mut total) = (Vec::new(), 0);
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            let bytes = match Role::of(&name) {
                None => continue,
                Some((Role::Stray(_), _)) => Vec::new(),
                Some(_) => read(&entry).map_err(|error| SkinError::in_file(&name, error))?,
            };
            total += bytes.len();
            if total > MAX_SKIN_BYTES {
                return Err(SkinError::TooLarge);
            }
            files.push((name, bytes));
        }
        Self::from_files(files)
    }
}

/// The file, or just enough of it to show that it is too long.
fn read(entry: &DirEntry) -> io::Result<Vec<u8>> {
    if !entry.file_type()?.is_file() {
        return Err(io::Error::other("a skin may hold only plain files, not links or devices"));
    }
    let mut bytes = Vec::new();
    fs::File::open(entry.path())?.take(MAX_IMAGE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
