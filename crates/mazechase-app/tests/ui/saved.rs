//! Saved data under faults, as the app reports them. The play crate tests the storage itself.

use std::fs;

use egui::{Event, Key, ViewportEvent, ViewportId};
use mazechase_core::Difficulty;
use mazechase_play::input::Action;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{Progress, ScoreEntry, Scores, Settings, mazes_key};
use mazechase_sim::{Course, Recipe, Replay, Session};
use mazechase_ui::input::bindable_key;

use crate::driver::{DOOMED, Driver, game_on, maze};
use crate::stored_scores::{entry, load, points, with_two_scores};

fn doomed_game(storage: &Storage) -> Driver {
    Driver::with(game_on(DOOMED, 1), storage.clone(), (800.0, 600.0))
}

#[test]
fn a_high_score_and_its_replay_are_saved_before_any_name_is_typed() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = doomed_game(&Storage::in_folder(folder.path()));
    while !app.game().is_over() {
        app.wait(0.1);
    }
    let storage = Storage::in_folder(folder.path());
    let entry = load::<Scores>(&storage).all()[0].clone();
    let replay = Replay::from_bytes(&storage.read(&entry.replay_file()).unwrap().unwrap());
    assert_eq!((entry.score, replay.unwrap().verify().unwrap().score), (20, 20));
}

#[test]
fn the_last_place_in_a_table_asks_for_a_name_too() {
    let storage = Storage::in_memory();
    let mut app = doomed_game(&storage);
    app.wait_for("Game over");
    let first = app.services().data.scores.all()[0].clone();
    for id in 1..=8 {
        app.services().data.scores.put(ScoreEntry { id, ..first.clone() });
    }
    app.choose("Play again");
    app.wait_for("Game over");
    assert_eq!(app.services().data.scores.all().len(), 10);
    assert!(app.sees("Name") && !app.sees("High score number"), "it has beaten nothing");
}

#[test]
fn closing_the_window_in_mid_game_keeps_the_score() {
    let storage = Storage::in_memory();
    let mut app = doomed_game(&storage);
    while app.game().score() == 0 {
        app.wait(0.1);
    }
    let score = app.game().score();
    let window = app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    app.frame([]);
    assert_eq!(points(&storage), [score]);
}

#[test]
fn leaving_the_window_in_mid_game_keeps_the_score() {
    let storage = Storage::in_memory();
    let mut app = doomed_game(&storage);
    while app.game().score() == 0 {
        app.wait(0.1);
    }
    app.harness.input_mut().focused = false;
    app.frame([Event::WindowFocused(false)]);
    assert_eq!(points(&storage), [app.game().score()]);
}

#[test]
fn damage_is_reported_even_when_it_happens_while_the_game_runs() {
    let storage = with_two_scores(Storage::in_memory());
    let mut app = doomed_game(&storage);
    storage.write("scores.toml", b"[[sco").unwrap();
    app.wait_for("Game over");
    assert!(app.sees("scores.toml.damaged-1"));
    assert_eq!(points(&storage), [200, 100, 20]);
}

#[test]
fn a_file_from_a_newer_version_is_never_touched() {
    let (storage, newer) = (Storage::in_memory(), b"score = 'new'\n[format]\nversion = 2\n");
    storage.write("scores.toml", newer).unwrap();
    let mut app = doomed_game(&storage);
    assert!(app.sees("newer version"));
    app.wait_for("Game over");
    assert_eq!(storage.read("scores.toml").unwrap().unwrap(), newer);
}

#[test]
fn a_file_past_the_limit_is_neither_parsed_nor_touched() {
    let (storage, vast) = (Storage::in_memory(), vec![b'['; (4 << 20) + 1]);
    storage.write("scores.toml", &vast).unwrap();
    let mut app = doomed_game(&storage);
    assert!(app.sees("limit of 4 MiB"));
    app.wait_for("Game over");
    assert!(storage.read("scores.toml").unwrap().unwrap() == vast);
}

#[test]
fn two_copies_keep_each_others_settings_and_progress() {
    let storage = Storage::in_memory();
    let [mut one, mut two] = [(); 2].map(|()| doomed_game(&storage));
    one.services().data.settings.speed = 150;
    one.services().data.settings.bindings.get_mut(Action::Mute).key = bindable_key(Key::N).unwrap();
    one.services().data.progress.reach(Difficulty::Easy, 5);
    two.services().data.settings.muted = true;
    two.services().data.settings.bindings.get_mut(Action::Pause).key =
        bindable_key(Key::Q).unwrap();
    two.services().data.progress.reach(Difficulty::Easy, 3);
    one.frame([]);
    two.frame([]);

    let settings = load::<Settings>(&storage);
    assert_eq!((settings.speed, settings.muted), (150, true));
    assert_eq!([Action::Mute, Action::Pause].map(|it| settings.bindings.key_name(it)), ["N", "Q"]);
    assert_eq!(load::<Progress>(&storage).reached(Difficulty::Easy), 5);
}

#[test]
fn with_a_folder_that_cannot_be_written_the_game_says_so_and_plays_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut app = doomed_game(&Storage::in_folder(file.path().join("under a file")));
    app.wait_for("Game over");
    assert!(app.sees("you can play on"));
    assert_eq!(app.services().data.scores.all()[0].score, 20);
    app.choose("Play again");
    app.wait_for("Playing");
    assert_eq!(fs::read(file.path()).unwrap(), b"");
}

#[test]
fn scores_from_before_the_tags_join_the_tables_of_the_mazes_in_their_replays() {
    let storage = Storage::in_memory();
    let (one, other) = (maze(DOOMED), maze(&DOOMED.replace("P .", "P o")));
    let courses = [vec![one.clone()], vec![other.clone()], vec![one, other]];
    let mut scores = load::<Scores>(&storage);
    let modes = ["Maze: Untitled", "Maze: Untitled", "My campaign", "Maze: Untitled"];
    for (id, mode) in modes.into_iter().enumerate() {
        let replay = courses.get(id).map(|mazes| {
            let session = Session::new(Course::list(mazes.clone()), Recipe::default());
            session.unwrap().replay().to_bytes().unwrap()
        });
        let mut entry = entry(id as u32, 900 - id as i64);
        entry.table.mazes = mode.to_owned();
        scores.enter(entry, replay.as_deref(), &mut Notices::default());
    }

    let mut app = Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let scores = load::<Scores>(&storage);
    let stored = Vec::from_iter(scores.all().iter().map(|entry| entry.table.mazes.clone()));
    assert_eq!(stored[..3], courses.map(|mazes| mazes_key(&mazes)));
    assert_eq!(stored[3], "Maze: Untitled", "it has no replay");

    app.choose("High scores");
    let mut seen = Vec::new();
    for _ in 0..10 {
        app.key(Key::ArrowRight);
        seen.extend(app.texts());
    }
    for text in ["1. A 900", "1. A 899", "1. A 898", "1. A 897", &stored[0], "My campaign"] {
        assert!(seen.iter().any(|seen| seen == text), "{text}");
    }
}
