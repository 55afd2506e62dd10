//! The user's files on the desktop: the system's dialogs, drops and typed paths.

use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use egui::Context;
use mazechase_io::files::read_bytes;
use mazechase_play::platform::suggest_file_name;
use rfd::{AsyncFileDialog, FileHandle};

use crate::platform::files::MAX_PICKED_FILES;
use crate::platform::{File, FileError, MAX_PICKED_BYTES, Pending, PickResult, SaveResult};

pub(in crate::platform) fn pick(
    ctx: &Context,
    kind: &str,
    extensions: &[&str],
) -> Pending<PickResult> {
    // Some systems' filters mind the letter case.
    let extensions: Vec<_> =
        extensions.iter().flat_map(|&lower| [lower.to_owned(), lower.to_uppercase()]).collect();
    ask(ctx, AsyncFileDialog::new().add_filter(kind, &extensions).pick_file(), read_all)
}

pub(in crate::platform) fn pick_folder(ctx: &Context) -> Pending<PickResult> {
    ask(ctx, AsyncFileDialog::new().pick_folder(), read_all)
}

pub(in crate::platform) fn save(ctx: &Context, name: &str, bytes: Vec<u8>) -> Pending<SaveResult> {
    let mut dialog = AsyncFileDialog::new().set_file_name(suggest_file_name(name));
    // Windows takes from the filter the extension that it adds to a typed name.
    if let Some((_, extension)) = name.rsplit_once('.') {
        dialog = dialog.add_filter(format!("{} files", extension.to_uppercase()), &[extension]);
    }
    ask(ctx, dialog.save_file(), move |path| {
        path.map(|path| write_path(&path, &bytes).map(|()| path.display().to_string())).transpose()
    })
}

pub(in crate::platform) fn dropped(ctx: &Context) -> Option<PickResult> {
    let files = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
    (!files.is_empty()).then(|| read_all(files.iter().map(|file| file.path().to_owned())))
}

/// Reads a file, or the files in a folder.
pub fn read_path(path: &Path) -> PickResult {
    read_all([path.to_owned()])
}

/// Waits for a dialog on another thread, so that the window stays alive.
fn ask<T: Send + 'static>(
    ctx: &Context,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(Option<PathBuf>) -> T + Send + 'static,
) -> Pending<T> {
    let (pending, answer_with) = Pending::new(ctx);
    thread::spawn(move || answer_with(then(pollster::block_on(dialog).map(PathBuf::from))));
    pending
}

/// File managers copy a path with quotes round it, and people write `~` for their home.
pub fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

fn read_all(chosen: impl IntoIterator<Item = PathBuf>) -> PickResult {
    let (mut files, mut room) = (Vec::new(), MAX_PICKED_BYTES);
    for chosen in chosen {
        for path in files_at(&chosen).map_err(|error| failure("read", &chosen, error))? {
            if files.len() == MAX_PICKED_FILES {
                return Err(failure(
                    "read",
                    &chosen,
                    format!("more than {MAX_PICKED_FILES} files"),
                ));
            }
            let bytes =
                read_bytes(&path, room).map_err(|error| failure("read", &path, error.cause))?;
            room -= bytes.len();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            files.push(File { name, path: Some(path), bytes });
        }
    }
    Ok(files)
}

/// The file itself, or those in the folder. A link in a folder could lead out of it, and is left.
fn files_at(path: &Path) -> io::Result<Vec<PathBuf>> {
    let kind = path.metadata()?;
    if kind.is_file() {
        return Ok(vec![path.to_owned()]);
    } else if !kind.is_dir() {
        // Opening a pipe would hang the window.
        return Err(io::Error::other("it is neither a file nor a folder"));
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

pub fn write_path(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(failure("save", path, "it is not a file"));
    }
    mazechase_io::saving::save(path, bytes).map_err(|error| failure("save", path, error))
}

fn failure(verb: &str, path: &Path, cause: impl std::fmt::Display) -> FileError {
    FileError(format!("Cannot {verb} {}: {cause}.", path.display()))
}

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;

    #[test]
    fn files_past_the_limit_are_refused() {
        let folder = tempdir().unwrap();
        let big = fs::File::create(folder.path().join("big")).unwrap();
        big.set_len(MAX_PICKED_BYTES as u64 + 1).unwrap();
        let message = read_path(folder.path()).unwrap_err().to_string();
        assert!(message.contains("limit of 64 MiB"), "{message}");
    }

    #[test]
    #[cfg(unix)]
    fn a_typed_folder_gives_its_own_files_and_follows_no_link() {
        let outer = tempdir().unwrap();
        let skin = outer.path().join("my skin");
        fs::create_dir_all(skin.join("drafts")).unwrap();
        fs::write(outer.path().join("diary"), "private").unwrap();
        std::os::unix::fs::symlink("../diary", skin.join("ghost.png")).unwrap();
        write_path(&typed_path(&format!(" '{}/skin.toml' ", skin.display())), b"name").unwrap();

        let files = read_path(&typed_path(&format!("\"{}\"", skin.display()))).unwrap();
        assert_eq!(Vec::from_iter(files.iter().map(|file| &file.name)), ["skin.toml"]);
        assert_eq!(files[0].bytes, b"name");
        assert!(read_path("/dev/zero".as_ref()).is_err());
    }
}
