//! Saved data and jobs, on real files and threads.

use std::sync::mpsc;
use std::{fs, thread};

use tempfile::tempdir;

use crate::platform::{Job, JobStatus, MAX_STORED_BYTES, Storage, StorageError};

fn in_both_stores(check: impl Fn(Storage)) {
    check(Storage::in_memory());
    check(Storage::in_folder(tempdir().unwrap().path().join("not/yet/made")));
}

#[test]
fn blobs_are_written_listed_replaced_and_removed() {
    in_both_stores(|storage| {
        assert_eq!(storage.read("mazes/a").unwrap(), None);
        assert!(storage.list("mazes").unwrap().is_empty());
        for name in ["mazes/b", "mazes/a", "mazes/old/c", "mazes.toml"] {
            storage.write(name, b"first").unwrap();
        }
        storage.write("mazes/a", b"second").unwrap();
        assert_eq!(storage.list("mazes").unwrap(), ["a", "b"]);
        assert_eq!(storage.read("mazes/a").unwrap().unwrap(), b"second");
        storage.remove("mazes/a").unwrap();
        storage.remove("mazes/a").unwrap();
        assert_eq!(storage.list("mazes").unwrap(), ["b"]);
    });
}

#[test]
fn any_name_comes_back_and_none_leaves_the_folder() {
    let outer = tempdir().unwrap();
    let storage = Storage::in_folder(outer.path().join("home"));
    let names = ["%41", "..", ".hidden", "C:\\what?*", "line\nbreak", "迷路 1.maze"];
    for name in names {
        storage.write(&format!("mazes/{name}"), name.as_bytes()).unwrap();
    }
    storage.write("../out", b"").unwrap();
    storage.write("/out", b"").unwrap();
    assert_eq!(storage.list("mazes").unwrap(), names);
    assert_eq!(fs::read_dir(outer.path()).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_file_that_an_older_version_left_unescaped_is_still_found() {
    let home = tempdir().unwrap();
    let (storage, mazes) = (Storage::in_folder(home.path()), home.path().join("mazes"));
    storage.write("mazes/nul.maze", b"new").unwrap();
    assert!(mazes.join("%6Eul.maze").exists());
    for file in ["con.maze", "why%3F.maze"] {
        fs::write(mazes.join(file), "old").unwrap();
    }
    assert_eq!(storage.list("mazes").unwrap(), ["con.maze", "nul.maze", "why?.maze"]);
    for name in ["mazes/con.maze", "mazes/why?.maze"] {
        assert_eq!(storage.read(name).unwrap().unwrap(), b"old");
        storage.write(name, b"changed").unwrap();
        storage.remove(name).unwrap();
    }
    assert_eq!(storage.list("mazes").unwrap(), ["nul.maze"]);
}

#[test]
fn two_copies_updating_at_once_lose_nothing() {
    let home = tempdir().unwrap();
    thread::scope(|scope| {
        for copy in 0..2 {
            let storage = Storage::in_folder(home.path());
            let append = move |old: Option<&[u8]>| {
                Ok::<_, StorageError>([old.unwrap_or_default(), &[copy]].concat())
            };
            scope.spawn(move || (0..20).for_each(|_| storage.update("scores", append).unwrap()));
        }
    });
    assert_eq!(fs::read(home.path().join("scores")).unwrap().len(), 40);
}

#[test]
fn a_save_that_is_killed_half_way_leaves_the_old_data_and_no_stray_name() {
    let home = tempdir().unwrap();
    let storage = Storage::in_folder(home.path());
    storage.write("mazes/mine", b"whole").unwrap();
    let mut save = mazechase_io::saving::Output::open(&home.path().join("mazes/mine")).unwrap();
    std::io::Write::write_all(&mut save, b"ha").unwrap();
    // As in a killed process, nothing cleans up.
    std::mem::forget(save);
    assert_eq!(storage.read("mazes/mine").unwrap().unwrap(), b"whole");
    assert_eq!(storage.list("mazes").unwrap(), ["mine"]);
}

#[test]
fn a_full_or_unwritable_place_says_so_and_keeps_what_it_had() {
    let full = Storage::in_memory_with_room(8);
    full.write("scores", b"old").unwrap();
    let message = full.write("scores", b"much longer").unwrap_err().to_string();
    assert_eq!(message, "Cannot save scores in memory: no storage space.");
    assert_eq!(full.read("scores").unwrap().unwrap(), b"old");

    let file = tempfile::NamedTempFile::new().unwrap();
    let message = Storage::in_folder(file.path()).write("scores", b"").unwrap_err().to_string();
    assert!(message.starts_with(&format!("Cannot save scores in {}", file.path().display())));
}

#[test]
fn each_damaged_blob_is_kept_under_a_name_of_its_own() {
    in_both_stores(|storage| {
        for (copy, bytes) in [(1, b"one"), (2, b"two")] {
            storage.write("scores", bytes).unwrap();
            assert_eq!(storage.set_aside("scores").unwrap(), format!("scores.damaged-{copy}"));
        }
        assert_eq!(storage.read("scores").unwrap(), None);
        assert_eq!(storage.read("scores.damaged-1").unwrap().unwrap(), b"one");
    });
}

#[test]
fn a_blob_past_the_limit_is_refused() {
    let home = tempdir().unwrap();
    let big = fs::File::create(home.path().join("big")).unwrap();
    big.set_len(MAX_STORED_BYTES as u64 + 1).unwrap();
    let message = Storage::in_folder(home.path()).read("big").unwrap_err().to_string();
    assert!(message.contains("limit of 32 MiB"), "{message}");
}

#[test]
fn a_job_gives_its_result_once() {
    let mut slices = [JobStatus::Working(0.5), JobStatus::Done(7)].into_iter();
    let mut job = Job::spawn(move || slices.next().unwrap());
    assert_eq!(std::iter::repeat_with(|| job.poll()).flatten().next(), Some(7));
    assert_eq!((job.poll(), job.fraction()), (None, 1.0));
}

#[test]
fn dropping_a_job_stops_it() {
    let (alive, stopped) = mpsc::channel::<()>();
    drop(Job::<()>::spawn(move || {
        let _held = &alive;
        JobStatus::Working(0.0)
    }));
    assert_eq!(stopped.try_recv(), Err(mpsc::TryRecvError::Disconnected));
}
