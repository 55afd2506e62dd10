//! Files and links from outside.

use std::fs;

use eframe::egui::{Event, Key};
use mazechase_app::platform::File;
use mazechase_render::Skin;

use crate::driver::{DOOMED, Driver, maze};

#[test]
fn a_maze_file_is_played() {
    for (name, text) in [("mine.maze", DOOMED), ("MINE.LAY", &DOOMED.replace('#', "%"))] {
        let mut app = Driver::new();
        app.open_file(name, text);
        assert_eq!(app.game().maze().width(), 11, "{name}");
    }
}

#[test]
fn a_maze_dropped_on_a_game_is_played_and_the_game_waits_behind_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my maze.maze");
    fs::write(&path, DOOMED).unwrap();
    let mut app = Driver::new();
    app.key(Key::Enter);
    app.drop_file(&path);
    assert_eq!(app.game().maze().width(), 11);
    app.key(Key::Escape);
    app.choose("Leave game");
    assert_eq!((app.title().as_str(), app.game().maze().width()), ("Paused", 28));
}

#[test]
fn a_broken_maze_can_be_edited_but_not_played() {
    let mut app = Driver::new();
    app.open_file("broken.maze", "#######\n#P.#.G#\n#######");
    assert!(app.sees("cannot be played") && !app.texts().contains(&"Play".to_owned()));
    app.click("Edit");
    assert!(app.title().starts_with("Editor"));
}

#[test]
fn a_file_that_is_not_what_it_claims_gets_a_message_with_its_name() {
    for name in ["x.replay", "x.maze", "x.inputs", "x.toml", "player.png"] {
        let mut app = Driver::new();
        app.open_file(name, if name == "x.maze" { "" } else { "not one" });
        assert!(app.title() == "Replays & files" && app.sees(name), "{name}: {:?}", app.texts());
    }
}

#[test]
fn a_ruleset_file_is_played_on_the_classic_maze() {
    let mut app = Driver::new();
    app.open_file("mine.toml", "base = \"casual\"\nghosts_turn_back = true\n");
    assert!(app.game().rules().ghosts_turn_back);
}

#[test]
fn a_ruleset_past_the_limit_is_refused() {
    let mut app = Driver::new();
    app.open_file("vast.toml", format!("base = \"casual\"{}", "\n".repeat(64 << 10)));
    assert!(app.sees("limit of 64 KiB"));
}

#[test]
fn a_link_offers_play_and_edit() {
    let link =
        maze(&format!("name = \"<b>Mine</b>\"\n---\n{DOOMED}")).to_link("https://example.org/");
    let mut app = Driver::new();
    app.click("Replays & files");
    app.click("Link or path");
    app.frame([Event::Paste(link)]);
    app.key(Key::Enter);
    assert!(app.sees("<b>Mine</b>") && app.sees("Edit"));
    app.choose("Play");
    assert_eq!(app.game().maze().width(), 11);
}

#[test]
fn a_link_cut_short_gets_a_message() {
    let link = maze(DOOMED).to_link("https://example.org/");
    let mut app = Driver::new();
    app.frame([Event::Paste(link[..link.len() - 9].to_owned())]);
    app.settle();
    assert!(app.title() == "Title" && app.sees("link"));
}

#[test]
fn an_imported_skin_is_there_at_the_next_start() {
    let pixel = Skin::built_in("pixel").unwrap();
    let files = pixel.export().into_iter().map(|(name, bytes)| File { name, path: None, bytes });
    let mut app = Driver::new();
    app.shared().platform.files.stage_pick(files.collect());
    for label in ["Settings", "Look", "Import a skin"] {
        app.click(label);
    }
    let storage = app.shared().platform.storage.clone();
    let mut app = Driver::with(Default::default(), storage, (800.0, 600.0));
    assert_eq!(app.shared().skins.chosen().palette(), pixel.palette());
    assert_ne!(Skin::default().palette(), pixel.palette());
}

#[test]
fn a_skin_is_imported_wherever_it_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in Skin::built_in("pixel").unwrap().export() {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    for (entry, title) in [("Maze editor", "Editor: Untitled"), ("Ghost lab", "Ghost lab")] {
        let mut app = Driver::new();
        app.click(entry);
        app.drop_file(folder.path());
        assert_eq!(
            (app.title().as_str(), app.shared().settings.skin.as_str()),
            (title, "imported")
        );
        assert!(!app.sees("skin.toml"));
    }
}
