//! Files and links from outside.

use std::fs;

use egui::{Event, Key};
use mazechase_play::platform::Storage;
use mazechase_render::{Skin, icon};
use mazechase_ui::platform::{File, FileKind};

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
    app.choose("Arcade");
    app.choose("Start");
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
fn a_sequence_is_played_on_the_mazes_that_come_with_it() {
    let text = "mazes = ['mine', 'classic']\n[colours]\n1.wall = '#ff8800'";
    let mut app = Driver::new();
    app.open_file("trip.toml", text);
    assert!(app.sees("at level 1 of the sequence"));

    let file = |name: &str, text: &str| File { name: name.into(), path: None, bytes: text.into() };
    let mut app = Driver::new();
    app.services().files.stage_pick(vec![file("mine.maze", DOOMED), file("trip.toml", text)]);
    app.click("Replays & files");
    app.click("Open a file");
    assert_eq!(app.game().maze().width(), 11);
    assert_eq!(app.game().setup().mazes.as_ref().unwrap().level(2).0.width(), 28);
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
    app.services().files.stage_pick(files.collect());
    for label in ["Settings", "Look", "Import a skin"] {
        app.click(label);
    }
    let storage = app.services().data.storage.clone();
    let mut app = Driver::with(Default::default(), storage, (800.0, 600.0));
    assert_eq!(app.services().graphics.skins.chosen().palette(), pixel.palette());
    assert_ne!(Skin::default().palette(), pixel.palette());
}

/// Opens a skin that has only a manifest and some notes of this length.
fn open_skin(storage: &Storage, name: &str, notes: usize) -> Driver {
    let mut app = Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let mut files = Skin::built_in(name).unwrap().export();
    files.retain(|(name, _)| name == Skin::MANIFEST);
    files.push((format!("{name}.txt"), vec![b' '; notes]));
    let files = files.into_iter().map(|(name, bytes)| File { name, path: None, bytes });
    app.services().files.stage_pick(files.collect());
    ["Settings", "Look", "Import a skin"].into_iter().for_each(|label| app.click(label));
    app
}

#[test]
fn an_imported_skin_is_replaced_only_after_a_question_and_only_by_one_that_fits() {
    let storage = Storage::in_memory_with_room(100_000);
    let stored =
        || (storage.list("imported").unwrap(), storage.read("imported/skin.toml").unwrap());
    assert!(open_skin(&storage, "pixel", 1).sees("Skin imported"));
    let first = stored();
    assert!(open_skin(&storage, "pixel", 1).sees("Skin imported"), "it is the same one");

    let mut app = open_skin(&storage, "contrast", 1);
    assert_eq!(app.title(), "Replace your skin?");
    app.key(Key::Enter);
    assert_eq!((app.title().as_str(), &stored()), ("Settings", &first));

    let mut app = open_skin(&storage, "contrast", 200_000);
    app.choose("Replace it");
    assert!(app.sees("only until you quit") && !app.sees("Skin imported"));
    assert_eq!(stored(), first);

    open_skin(&storage, "contrast", 1).choose("Replace it");
    assert_eq!(stored().0, ["contrast.txt", "skin.toml"]);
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
            (app.title().as_str(), app.services().data.settings.skin.as_str()),
            (title, "imported")
        );
        assert!(!app.sees("skin.toml"));
    }
}

const REPLAY: &[u8] = include_bytes!("../../../mazechase-sim/tests/fixtures/version-1.replay");
const PERSONALITIES: &str =
    "[personality.Tom]\nbrain = \"shy\"\n[personality.Ann]\nbrain = \"chaser\"";

#[test]
fn a_file_is_known_by_what_it_holds_under_any_name() {
    let (link, picture) = (maze(DOOMED).to_link("https://example.org/"), icon(16).to_png());
    let utf16: Vec<u8> =
        format!("\u{feff}{PERSONALITIES}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&[u8], _); 14] = [
        (DOOMED.as_bytes(), FileKind::Maze),
        (b"name = \"Broken\"\n---\n#P#?#", FileKind::Maze),
        (b"{}\n---\n%0.1%", FileKind::Maze),
        (b"1,1,1\n1,0,1", FileKind::Maze),
        (REPLAY, FileKind::Replay),
        (link.as_bytes(), FileKind::Link),
        (b"base = \"grid\"", FileKind::Ruleset),
        (&utf16, FileKind::Personalities),
        (b"# A route\n5 up", FileKind::Script),
        (&picture, FileKind::Picture),
        (b"GIF89a", FileKind::Picture),
        (b"MThd\0\0\0\x06", FileKind::Sound),
        (b"version = 1\nglow = 0", FileKind::SkinManifest),
        (b"PK\x03\x04", FileKind::Archive),
    ];
    for (bytes, kind) in files {
        for name in ["download", "x.txt", "x.maze", "x.replay", "x.png", "skin.toml"] {
            let file = File { name: name.to_owned(), path: None, bytes: bytes.to_vec() };
            assert_eq!(file.kind(), kind, "{name}: {}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_replay_a_board_and_a_link_open_under_another_name() {
    let title_after = |name, bytes: &[u8]| {
        let mut app = Driver::new();
        app.open_file(name, bytes);
        app.title()
    };
    assert_eq!(title_after("game.bin", REPLAY), title_after("game.replay", REPLAY));
    assert_ne!(title_after("game.bin", REPLAY), "Replays & files");

    let mut app = Driver::new();
    app.open_file("small.json", "{}\n---\n%%%%%%\n%0..1%\n%%%%%%");
    assert_eq!((app.game().maze().width(), app.game().ghost_count()), (6, 1));

    let mut app = Driver::new();
    app.open_file("link.txt", maze(DOOMED).to_link("https://example.org/") + "\n");
    app.choose("Play");
    assert_eq!(app.game().maze().width(), 11);
}

#[test]
fn a_personality_file_is_played_against_on_the_classic_maze() {
    let mut app = Driver::new();
    app.open_file("mine.toml", PERSONALITIES);
    let names = Vec::from_iter(app.game().setup().ghosts.iter().map(|mind| mind.name.clone()));
    assert_eq!(names, ["Tom", "Ann"]);
}

#[test]
fn a_file_with_no_use_here_says_so() {
    for (name, bytes, words) in [
        ("photo.png", icon(16).to_png(), "drop it on the maze editor"),
        ("death.ogg", b"OggS....".to_vec(), "save an effect as WAV"),
        ("Thumbs.db", vec![0; 100], "this is not a maze, replay"),
        ("notes.txt", b"Buy milk".to_vec(), "this is not a maze, replay"),
    ] {
        let mut app = Driver::new();
        app.open_file(name, bytes);
        assert!(app.sees(name) && app.sees(words), "{:?}", app.texts());
    }
}
