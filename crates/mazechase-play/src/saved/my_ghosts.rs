//! My ghosts: the scripts that the user has saved by name.

use mazechase_core::Registry;
use mazechase_io::files::decode;
use mazechase_sim::GhostScript;

use crate::platform::{Storage, StorageError};

pub(super) const FOLDER: &str = "ghosts";
/// Where the lab keeps scripts that have not been saved.
pub const DRAFTS: &str = "unsaved-ghosts";
pub const MOST_GHOSTS: usize = 200;
pub(super) const EXTENSION: &str = ".rhai";

/// A ghost's name in storage.
pub fn file(name: &str) -> String {
    format!("{FOLDER}/{name}{EXTENSION}")
}

pub fn names(storage: &Storage) -> Vec<String> {
    let files = storage.list(FOLDER).unwrap_or_default();
    files.iter().filter_map(|file| Some(file.strip_suffix(EXTENSION)?.to_owned())).collect()
}

pub fn text(name: &str, storage: &Storage) -> Result<Option<String>, StorageError> {
    Ok(storage.read(&file(name))?.map(|bytes| decode(&bytes)))
}

/// Those that compile. One that has a built-in mind's name goes by its file's.
pub fn scripts(storage: &Storage) -> Vec<GhostScript> {
    let built_in = Registry::default();
    let read = |name: String| {
        let script = GhostScript::new(&name, &text(&name, storage).ok()??).ok()?;
        Some(if built_in.mind(&name).is_ok() { script.named(&(name + EXTENSION)) } else { script })
    };
    names(storage).into_iter().filter_map(read).take(MOST_GHOSTS).collect()
}

/// The built-in minds, and then these.
pub fn registry(scripts: &[GhostScript]) -> Registry {
    let mut registry = Registry::default();
    scripts.iter().for_each(|script| registry.insert(script.entry()));
    registry
}
