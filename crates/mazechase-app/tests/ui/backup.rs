//! All saved data as one file, out and in again.

use std::io::{Cursor, Write};

use mazechase_app::platform::Storage;
use mazechase_app::saved::archive::{export, import};
use mazechase_core::{Difficulty, Rng};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::driver::{DOOMED, Driver, game_on};

const CAMPAIGN: &str = "mazes = [\"Mine\"]\n\n[format]\nversion = 1\n";

fn after_a_game(storage: &Storage, maze: &str) -> Driver {
    _ = storage.write("mazes/Mine.maze", maze.as_bytes());
    let mut app = Driver::with(game_on(maze, 1), storage.clone(), (800.0, 600.0));
    app.wait_for("Game over");
    app.choose("Leave game");
    app
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn loading_adds_to_what_is_there_and_loading_twice_adds_no_more() {
    let (old, new) = (Storage::in_memory(), Storage::in_memory());
    old.write("my-campaign.toml", CAMPAIGN.as_bytes()).unwrap();
    let mut app = after_a_game(&old, DOOMED);
    app.shared().settings.speed = 150;
    app.shared().progress.reach(Difficulty::Hard, 4);
    app.click("Settings");
    app.click("Save all as a file");
    let file = app.shared().platform.files.take_saved().remove(0);

    let other = DOOMED.replace(" ..P", "...P");
    let mut app = after_a_game(&new, &other);
    app.click("Settings");
    for _ in 0..2 {
        app.shared().platform.files.stage_pick(vec![file.clone()]);
        app.click("Load from a file");
        assert!(app.sees("Saved data loaded"));
    }

    let mut app = Driver::with(Default::default(), new.clone(), (800.0, 600.0));
    let shared = app.shared();
    assert_eq!((shared.settings.speed, shared.progress.reached(Difficulty::Hard)), (150, 4));
    assert_eq!(Vec::from_iter(shared.scores.all().iter().map(|entry| entry.score)), [30, 20]);
    assert_eq!(Vec::from_iter(shared.recent.all().iter().map(|game| game.score)), [30, 20]);
    for file in [shared.scores.all()[1].replay_file(), shared.recent.all()[1].replay_file()] {
        assert_eq!(new.read(&file).unwrap().unwrap(), old.read(&file).unwrap().unwrap());
    }
    let text = |name| String::from_utf8(new.read(name).unwrap().unwrap()).unwrap();
    assert_eq!(new.list("mazes").unwrap().len(), 2);
    assert_eq!([text("mazes/Mine.maze"), text("mazes/Mine (2).maze")], [&other, DOOMED]);
    assert_eq!(text("my-campaign.toml"), CAMPAIGN.replace("Mine", "Mine (2)"));
}

#[test]
fn scores_that_a_full_disk_refused_are_in_the_file_and_loading_there_is_no_success() {
    let mut full = after_a_game(&Storage::in_memory_with_room(0), DOOMED);
    let bytes = export(full.shared()).unwrap();
    let mut app = Driver::new();
    import(&bytes, app.shared()).unwrap();
    assert_eq!(app.shared().scores.all()[0].score, 20);
    assert!(import(&bytes, full.shared()).is_err());
}

#[test]
fn a_folder_packed_by_hand_loads_and_nothing_else_in_it_is_written() {
    let storage = Storage::in_memory();
    let mut app = Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let files: [(&str, &[u8]); 5] = [
        ("data/mazes/A.maze", DOOMED.as_bytes()),
        ("data/scores.toml", include_bytes!("../fixtures/scores.toml")),
        ("data/spare/scores.toml", b"older"),
        ("__MACOSX/data/mazes/._A.maze", b"junk"),
        ("../running/1", b"junk"),
    ];
    import(&zip_of(&files), app.shared()).unwrap();
    assert_eq!(app.shared().scores.all()[0].name, "Zoë");
    assert_eq!(storage.list("mazes").unwrap(), ["A.maze"]);
    assert!(storage.list("running").unwrap().is_empty());
}

#[test]
fn a_wrong_damaged_or_vast_file_is_refused_and_changes_nothing() {
    let storage = Storage::in_memory();
    let mut app = Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let maze = ("mazes/A.maze", DOOMED.as_bytes());
    for (bytes, says) in [
        (b"not a zip".to_vec(), "cannot be read"),
        (zip_of(&[("photo.jpg", b"")]), "no saved data"),
        (zip_of(&[maze, ("scores.toml", b"[[sco")]), "scores.toml is damaged"),
        (zip_of(&[maze, ("replays/1.replay", &vec![0; (32 << 20) + 1])]), "past the limit"),
    ] {
        let error = import(&bytes, app.shared()).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
    let (good, mut rng) = (zip_of(&[maze]), Rng::new(1));
    for _ in 0..300 {
        let mut bytes = good.clone();
        bytes[rng.below(good.len() as u32) as usize] ^= 1 << rng.below(8);
        match import(&bytes, app.shared()) {
            Err(_) => assert!(storage.list("mazes").unwrap().is_empty()),
            Ok(()) => {
                let file = format!("mazes/{}", storage.list("mazes").unwrap()[0]);
                assert_eq!(storage.read(&file).unwrap().unwrap(), maze.1);
                storage.remove(&file).unwrap();
            }
        }
    }
}
