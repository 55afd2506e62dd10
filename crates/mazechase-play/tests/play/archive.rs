//! Loading saved data from ZIP files that the game did not write.

use std::io::{Cursor, Write};

use mazechase_core::Rng;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::UserData;
use mazechase_play::saved::archive::import;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::DOOMED;

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_folder_packed_by_hand_loads_and_nothing_else_in_it_is_written() {
    let storage = Storage::in_memory();
    let mut notices = Notices::default();
    let mut data = UserData::load(storage.clone(), &mut notices);
    let files: [(&str, &[u8]); 5] = [
        ("data/mazes/A.maze", DOOMED.as_bytes()),
        ("data/scores.toml", include_bytes!("../fixtures/scores.toml")),
        ("data/spare/scores.toml", b"older"),
        ("__MACOSX/data/mazes/._A.maze", b"junk"),
        ("../running/1", b"junk"),
    ];
    import(&zip_of(&files), &mut data, &mut notices).unwrap();
    assert_eq!(data.scores.all()[0].name, "Zoë");
    assert_eq!(storage.list("mazes").unwrap(), ["A.maze"]);
    assert!(storage.list("running").unwrap().is_empty());
}

#[test]
fn an_archive_with_backslashes_in_its_paths_keeps_its_mazes() {
    let (storage, mut notices) = (Storage::in_memory(), Notices::default());
    let mut data = UserData::load(storage.clone(), &mut notices);
    let archive = zip_of(&[(r"data\mazes\A.maze", DOOMED.as_bytes())]);
    import(&archive, &mut data, &mut notices).unwrap();
    assert_eq!(storage.list("mazes").unwrap(), ["A.maze"]);
}

#[test]
fn a_wrong_damaged_or_vast_file_is_refused_and_changes_nothing() {
    let storage = Storage::in_memory();
    let mut notices = Notices::default();
    let mut data = UserData::load(storage.clone(), &mut notices);
    let maze = ("mazes/A.maze", DOOMED.as_bytes());
    for (bytes, says) in [
        (b"not a zip".to_vec(), "cannot be read"),
        (zip_of(&[("photo.jpg", b"")]), "no saved data"),
        (zip_of(&[maze, ("scores.toml", b"[[sco")]), "scores.toml is damaged"),
        (zip_of(&[maze, ("replays/1.replay", &vec![0; (32 << 20) + 1])]), "past the limit"),
    ] {
        let error = import(&bytes, &mut data, &mut notices).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
    let (good, mut rng) = (zip_of(&[maze]), Rng::new(1));
    for _ in 0..300 {
        let mut bytes = good.clone();
        bytes[rng.below(good.len() as u32) as usize] ^= 1 << rng.below(8);
        match import(&bytes, &mut data, &mut notices) {
            Err(_) => assert!(storage.list("mazes").unwrap().is_empty()),
            Ok(()) => {
                let file = format!("mazes/{}", storage.list("mazes").unwrap()[0]);
                assert_eq!(storage.read(&file).unwrap().unwrap(), maze.1);
                storage.remove(&file).unwrap();
            }
        }
    }
}
