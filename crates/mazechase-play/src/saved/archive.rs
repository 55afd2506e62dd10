//! All saved data as one ZIP file, to keep safe or to take to another device.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use mazechase_maze::Sequence;

use super::{
    BestRuns, Daily, Learnt, Progress, Recent, SaveFile, Saved, Scores, Settings, Unreadable,
    UserData, decode, my_ghosts,
};
use crate::notices::Notices;
use crate::platform::{MAX_STORED_BYTES, Storage, StorageError};

const SAVE_FILES: [&str; 8] = [
    Settings::FILE,
    Scores::FILE,
    Progress::FILE,
    Recent::FILE,
    Sequence::FILE,
    BestRuns::FILE,
    Daily::FILE,
    Learnt::FILE,
];
const FOLDERS: [&str; 8] = [
    "mazes",
    "unsaved",
    my_ghosts::FOLDER,
    my_ghosts::DRAFTS,
    "replays",
    "recent",
    "best",
    "imported",
];
pub const MAX_ARCHIVE_BYTES: usize = 64 << 20;
const MAX_FILES: usize = 50_000;
const MAX_UNPACKED_BYTES: usize = 256 << 20;

/// By their names in storage.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("the ZIP file cannot be read: {0}")]
    Zip(#[from] zip::result::ZipError),
    #[error("the ZIP file cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("this ZIP file holds no saved data")]
    Empty,
    #[error(
        "the data is past the limit of {MAX_FILES} files, {} MiB a file, {} MiB packed or {} MiB unpacked",
        MAX_STORED_BYTES >> 20, MAX_ARCHIVE_BYTES >> 20, MAX_UNPACKED_BYTES >> 20
    )]
    TooLarge,
    #[error("{0} {1}, so nothing was loaded")]
    Unreadable(&'static str, Unreadable),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("not all of it could be saved here, so keep the file")]
    NotStored,
}

pub fn export(data: &UserData) -> Result<Vec<u8>, ArchiveError> {
    let storage = &data.storage;
    let mut names = Vec::from(SAVE_FILES.map(str::to_owned));
    for folder in FOLDERS {
        names.extend(storage.list(folder)?.iter().map(|name| format!("{folder}/{name}")));
    }
    let mut files = Files::new();
    for name in names {
        files.extend(storage.read(&name)?.map(|bytes| (name, bytes)));
    }
    files.extend(unstored_files(data));

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in &files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    let packed = zip.finish()?.into_inner();
    let fits = files.len() <= MAX_FILES
        && files.values().map(Vec::len).sum::<usize>() <= MAX_UNPACKED_BYTES
        && packed.len() <= MAX_ARCHIVE_BYTES;
    fits.then_some(packed).ok_or(ArchiveError::TooLarge)
}

/// The files that a full or blocked storage has refused. They exist only in memory.
fn unstored_files(data: &UserData) -> impl Iterator<Item = (String, Vec<u8>)> {
    let UserData { settings, scores, progress, recent, best_runs, daily, learnt, .. } = data;
    [
        settings.unstored_files(),
        scores.unstored_files(),
        progress.unstored_files(),
        recent.unstored_files(),
        best_runs.unstored_files(),
        daily.unstored_files(),
        learnt.unstored_files(),
    ]
    .into_iter()
    .flatten()
}

/// Adds an archive to what is here. No maze, ghost, draft, skin or setting of the user's is replaced.
pub fn import(
    bytes: &[u8],
    data: &mut UserData,
    notices: &mut Notices,
) -> Result<(), ArchiveError> {
    let mut files = unpack(bytes)?;
    data.retry_saves();
    let (settings, progress): (Settings, Progress) = (take(&mut files)?, take(&mut files)?);
    let (scores, recent): (Scores, Recent) = (take(&mut files)?, take(&mut files)?);
    let (daily, learnt): (Daily, Learnt) = (take(&mut files)?, take(&mut files)?);
    let (best_runs, mut campaign): (BestRuns, Sequence) = (take(&mut files)?, take(&mut files)?);
    let brought = replay_files(&scores, &recent, &best_runs);

    let storage = &data.storage;
    // Two skins' files must not mix.
    if !storage.list("imported")?.is_empty() {
        files.retain(|name, _| !name.starts_with("imported/"));
    }
    for (name, bytes) in &files {
        let kept_as = add_file(name, bytes, storage)?;
        for maze in campaign.mazes.iter_mut().filter(|maze| Some(maze.as_str()) == maze_name(name))
        {
            *maze = maze_name(&kept_as).unwrap_or(maze).to_owned();
        }
    }

    let mut my_campaign = Saved::<Sequence>::load(storage, notices);
    add(&campaign, &mut my_campaign, notices);
    data.settings.change(|mine| add_under(settings, mine), notices);
    add(&progress, &mut data.progress, notices);
    add(&recent, &mut data.recent, notices);
    add(&best_runs, &mut data.best_runs, notices);
    add(&daily, &mut data.daily, notices);
    add(&learnt, &mut data.learnt, notices);
    let add_scores = |mine: &mut Scores| {
        add_under(scores, mine);
        mine.tag_old_entries(storage);
    };
    data.scores.change(add_scores, notices);
    if !my_campaign.is_stored() || unstored_files(data).next().is_some() {
        return Err(ArchiveError::NotStored);
    }
    // These games have lost their places to ours. One that cannot be deleted only takes up room.
    for file in brought.difference(&replay_files(&data.scores, &data.recent, &data.best_runs)) {
        _ = storage.remove(file);
    }
    Ok(())
}

fn replay_files(scores: &Scores, recent: &Recent, best_runs: &BestRuns) -> BTreeSet<String> {
    [scores.replay_files(), recent.replay_files(), best_runs.replay_files()]
        .into_iter()
        .flatten()
        .collect()
}

fn add<T: SaveFile>(theirs: &T, saved: &mut Saved<T>, notices: &mut Notices) {
    saved.change(|mine| mine.merge(&T::default(), theirs), notices);
}

/// Where the two differ, ours wins: it may have changed since the copy was made.
fn add_under<T: SaveFile>(mut theirs: T, mine: &mut T) {
    theirs.merge(&T::default(), mine);
    *mine = theirs;
}

fn unpack(bytes: &[u8]) -> Result<Files, ArchiveError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    if zip.len() > MAX_FILES {
        return Err(ArchiveError::TooLarge);
    }
    let (mut files, mut room) = (Files::new(), MAX_UNPACKED_BYTES);
    for index in 0..zip.len() {
        let file = zip.by_index(index)?;
        let Some(name) = stored_name(&file.name()?) else { continue };
        let (mut bytes, limit) = (Vec::new(), room.min(MAX_STORED_BYTES));
        if file.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
            return Err(ArchiveError::TooLarge);
        }
        room -= bytes.len();
        files.insert(name, bytes);
    }
    if files.is_empty() { Err(ArchiveError::Empty) } else { Ok(files) }
}

/// The name in storage of a path in the archive. People who unpack it and pack it again put it
/// inside a folder, beside their system's hidden files.
fn stored_name(path: &str) -> Option<String> {
    // Windows PowerShell 5 writes backslashes. Elsewhere one may be part of a maze's name.
    let mut parts = path.rsplit(if path.contains('/') { '/' } else { '\\' });
    match (parts.next()?, parts.next()) {
        _ if path.contains("__MACOSX/") => None,
        ("" | ".DS_Store", _) | (_, Some("spare")) => None,
        (file, Some(folder)) if FOLDERS.contains(&folder) => Some(format!("{folder}/{file}")),
        (file, _) => SAVE_FILES.contains(&file).then(|| file.to_owned()),
    }
}

fn take<T: SaveFile>(files: &mut Files) -> Result<T, ArchiveError> {
    let record = files.remove(T::FILE).map(|bytes| decode(&bytes)).transpose();
    Ok(record.map_err(|why| ArchiveError::Unreadable(T::FILE, why))?.unwrap_or_default())
}

fn maze_name(file: &str) -> Option<&str> {
    file.strip_prefix("mazes/")?.strip_suffix(".maze")
}

/// Writes a file unless it is there already, and returns its name. A maze, ghost or draft whose name is
/// taken by another gets a number.
fn add_file(name: &str, bytes: &[u8], storage: &Storage) -> Result<String, StorageError> {
    let (mut free, mut number) = (name.to_owned(), 1);
    while let Some(there) = storage.read(&free)? {
        number += 1;
        free = match name.rsplit_once('.').filter(|_| there != bytes) {
            Some((stem, "maze")) => format!("{stem} ({number}).maze"),
            // A mind's name has no brackets.
            Some((stem, "rhai")) => format!("{stem} {number}.rhai"),
            _ => return Ok(free),
        };
    }
    storage.write(&free, bytes).map(|()| free)
}
