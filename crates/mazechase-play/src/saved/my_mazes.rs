//! My mazes: the mazes that the user has saved by name.

use mazechase_maze::{Document, Format, Reading, builtin};

use crate::platform::{Storage, StorageError};

const FOLDER: &str = "mazes";
const EXTENSION: &str = ".maze";

/// A maze's name in storage.
pub fn file(name: &str) -> String {
    format!("{FOLDER}/{name}{EXTENSION}")
}

pub fn read(name: &str, storage: &Storage) -> Result<Option<Reading>, StorageError> {
    Ok(storage.read(&file(name))?.map(|bytes| mazechase_maze::read(&bytes, Format::Maze)))
}

/// Every name, with what its file holds.
pub fn all(storage: &Storage) -> impl Iterator<Item = (String, Reading)> {
    storage.list(FOLDER).unwrap_or_default().into_iter().filter_map(|file| {
        let name = file.strip_suffix(EXTENSION)?.to_owned();
        let reading = read(&name, storage).transpose()?;
        Some((name, reading.unwrap_or_else(|error| Reading::refused(error.to_string()))))
    })
}

/// Those that can be played.
pub fn saved_mazes(storage: &Storage) -> Vec<(String, Document)> {
    all(storage).filter_map(|(name, reading)| Some((name, reading.playable().ok()?))).collect()
}

/// One of the [`saved_mazes`].
pub fn saved_maze(name: &str, storage: &Storage) -> Option<Document> {
    read(name, storage).ok()??.playable().ok()
}

/// The names of the built-in mazes, then of the saved ones. A saved maze hides a built-in namesake.
pub fn maze_names(storage: &Storage) -> Vec<String> {
    let saved = saved_mazes(storage).into_iter().map(|(name, _)| name);
    let saved = saved.filter(|name| builtin::all_names().all(|built_in| built_in != name));
    builtin::all_names().map(str::to_owned).chain(saved).collect()
}

/// The maze with one of the [`maze_names`].
pub fn maze_named(name: &str, storage: &Storage) -> Option<Document> {
    saved_maze(name, storage).or_else(|| builtin::get(name))
}
