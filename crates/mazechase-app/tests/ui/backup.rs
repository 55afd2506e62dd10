//! All saved data as one file, out and in again.

use mazechase_core::Difficulty;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::archive::{export, import};
use mazechase_play::saved::{BestRun, Track};

use crate::driver::{DOOMED, Driver, game_on};

const CAMPAIGN: &str = "mazes = [\"Mine\"]\n\n[format]\nversion = 1\n";

fn after_a_game(storage: &Storage, maze: &str) -> Driver {
    _ = storage.write("mazes/Mine.maze", maze.as_bytes());
    let mut app = Driver::with(game_on(maze, 1), storage.clone(), (800.0, 600.0));
    app.wait_for("Game over");
    app.choose("Leave game");
    app
}

#[test]
fn loading_adds_to_what_is_there_and_loading_twice_adds_no_more() {
    let (old, new) = (Storage::in_memory(), Storage::in_memory());
    old.write("my-campaign.toml", CAMPAIGN.as_bytes()).unwrap();
    let mut app = after_a_game(&old, DOOMED);
    app.services().data.settings.speed = 150;
    app.services().data.progress.reach(Difficulty::Hard, 4);
    app.click("Settings");
    app.click("Save all as a file");
    let file = app.services().files.take_saved().remove(0);

    let other = DOOMED.replace(" ..P", "...P");
    let mut app = after_a_game(&new, &other);
    app.click("Settings");
    for _ in 0..2 {
        app.services().files.stage_pick(vec![file.clone()]);
        app.click("Load from a file");
        assert!(app.sees("Saved data loaded"));
    }

    let mut app = Driver::with(Default::default(), new.clone(), (800.0, 600.0));
    let services = app.services();
    assert_eq!(
        (services.data.settings.speed, services.data.progress.reached(Difficulty::Hard)),
        (150, 4)
    );
    assert_eq!(
        Vec::from_iter(services.data.scores.all().iter().map(|entry| entry.score)),
        [30, 20]
    );
    assert_eq!(Vec::from_iter(services.data.recent.all().iter().map(|game| game.score)), [30, 20]);
    for file in
        [services.data.scores.all()[1].replay_file(), services.data.recent.all()[1].replay_file()]
    {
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
    let bytes = export(&full.services().data).unwrap();
    let mut app = Driver::new();
    import(&bytes, &mut app.services().data, &mut Notices::default()).unwrap();
    let data = &app.services().data;
    assert_eq!(data.scores.all()[0].score, 20);
    assert!(data.storage.read(&data.scores.all()[0].replay_file()).unwrap().is_some());
    assert!(import(&bytes, &mut full.services().data, &mut Notices::default()).is_err());
}

#[test]
fn with_no_file_dialog_a_typed_path_saves_and_loads_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.zip");
    let type_path = |app: &mut Driver| {
        app.click("Path");
        app.type_text(path.to_str().unwrap());
    };
    let mut app = after_a_game(&Storage::in_memory(), DOOMED);
    app.click("Settings");
    type_path(&mut app);
    app.click("Save all as a file");
    assert!(app.sees("Saved as") && path.is_file());

    let mut app = Driver::new();
    app.click("Settings");
    app.click("Load from a file");
    assert!(app.sees("type a path"));
    app.wait(10.0);
    type_path(&mut app);
    app.click("Save all as a file");
    assert!(app.sees("already"));
    app.wait(10.0);
    app.click("Load from a file");
    assert_eq!(app.services().data.scores.all()[0].score, 20);
}

#[test]
fn a_best_run_that_loses_to_ours_leaves_no_replay_behind() {
    let (mut theirs, storage) = (Driver::new(), Storage::in_memory());
    let mut ours = Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let (mazes, rules) = ("Classic".to_owned(), "casual".to_owned());
    let track = Track { mazes, rules, difficulty: Difficulty::Normal, level: 1, seed: None };
    let notices = &mut Notices::default();
    for (app, id) in [(&mut theirs, 1), (&mut ours, 2)] {
        let run = BestRun { id, track: track.clone(), score: id.into(), time: 0 };
        app.services().data.best_runs.enter(run, b"replay", notices);
    }
    import(&export(&theirs.services().data).unwrap(), &mut ours.services().data, notices).unwrap();
    assert_eq!(storage.list("best").unwrap(), ["2.replay"]);
}

#[test]
fn loading_keeps_the_settings_that_were_changed_here() {
    let (mut theirs, mut ours) = (Driver::new(), Driver::new());
    let settings = &mut theirs.services().data.settings;
    (settings.speed, settings.music_volume) = (150, 10);
    ours.services().data.settings.speed = 70;
    let bytes = export(&theirs.services().data).unwrap();
    import(&bytes, &mut ours.services().data, &mut Notices::default()).unwrap();
    let settings = &ours.services().data.settings;
    assert_eq!((settings.speed, settings.music_volume), (70, 10));
}

#[test]
fn a_game_that_a_full_disk_refused_is_saved_on_leaving_once_there_is_room() {
    let storage = Storage::in_memory_with_room(50_000);
    storage.write("ballast", &[0; 50_000]).unwrap();
    let mut app = after_a_game(&storage, DOOMED);
    storage.remove("ballast").unwrap();
    eframe::App::on_exit(app.harness.state_mut(), None);

    let mut app = Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let data = &app.services().data;
    for file in [data.scores.all()[0].replay_file(), data.recent.all()[0].replay_file()] {
        assert!(storage.read(&file).unwrap().is_some(), "{file}");
    }
}
