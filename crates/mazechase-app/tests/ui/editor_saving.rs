//! The editor never loses a maze: neither the one in hand, nor one that it would save over.

use std::fs;

use egui::{Event, Key};
use mazechase_core::{Difficulty, Square};
use mazechase_editor::has_unsaved_work;
use mazechase_maze::{MAX_FILE_BYTES, Sequence, builtin};
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes::saved_mazes;
use mazechase_play::saved::{BestRun, ScoreEntry, ScoreTable, Track, UserData, decode, mazes_key};
use mazechase_ui::services::Services;

use crate::driver::{Driver, maze};
use crate::editor::{DESK, TINY, editor, editor_on};

/// The editor on the only maze in My mazes.
pub fn on_saved_maze(storage: &Storage) -> Driver {
    storage.write("mazes/Tiny.maze", TINY.as_bytes()).unwrap();
    let mut app = editor_on(None, storage, DESK);
    app.file_menu("My mazes");
    app.click("Tiny");
    app
}

pub fn add_energizer(app: &mut Driver) {
    app.key(Key::O);
    app.stroke(&[[3, 1]]);
}

fn set_score(app: &mut Driver, id: u32, mazes: &str) {
    let (mazes, rules, difficulty) = (mazes.to_owned(), "casual".to_owned(), Difficulty::Normal);
    let table = ScoreTable { mazes: mazes.clone(), rules: rules.clone(), difficulty };
    let (name, date, marks) = Default::default();
    let entry = ScoreEntry { id, table, name, score: 30, level: 1, top_speed: None, date, marks };
    let track = Track { mazes, rules, difficulty, level: 1, seed: None };
    let Services { data, notices, .. } = app.services();
    data.scores.enter(entry, None, notices);
    data.best_runs.enter(BestRun { id, track, score: 30, time: 0 }, b"replay", notices);
}

#[test]
fn leaving_asks_first_and_a_crash_loses_nothing() {
    let storage = Storage::in_memory();
    let mut app = editor_on(None, &storage, DESK);
    app.stroke(&[[1, 1], [9, 1]]);
    let drawn = app.drawn();
    app.key(Key::Escape);
    app.click("Cancel");
    app.wait(1.0);
    drop(app);

    let mut app = editor_on(None, &storage, DESK);
    app.click("Bring it back");
    assert_eq!(app.drawn(), drawn);
    app.click("Back");
    app.click("Discard");
    assert_eq!(app.title(), "Title");
    assert!(!editor_on(None, &storage, DESK).sees("Bring it back"));
}

#[test]
fn saving_over_another_maze_asks_first_and_a_full_disk_keeps_the_work() {
    let storage = Storage::in_memory();
    storage.write("mazes/Classic.maze", TINY.as_bytes()).unwrap();
    let mut app = editor_on(Some("classic"), &storage, DESK);
    app.click("Save");
    app.click("Save to My mazes");
    assert_eq!(saved_mazes(&storage)[0].1, maze(TINY));
    app.click("Replace");
    assert_eq!(saved_mazes(&storage)[0].1, builtin::classic());

    let mut app = editor_on(None, &Storage::in_memory_with_room(10), DESK);
    app.stroke(&[[1, 1], [9, 1]]);
    app.key(Key::Escape);
    app.click("Save");
    app.click("Save to My mazes");
    assert_eq!(app.square(5, 1), Square::DOT);
}

#[test]
fn a_typed_file_is_saved_in_place_with_its_comments() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("typed.maze");
    fs::write(&path, format!("# By hand\r\n{TINY}")).unwrap();
    let mut app = editor(path.to_str());
    app.key(Key::O);
    app.stroke(&[[3, 1]]);
    app.shortcut(Key::S);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("# By hand\nname") && saved.contains("#P.o.G#"), "{saved}");

    fs::write(&path, "#P..#").unwrap();
    app.shortcut(Key::S);
    assert!(app.sees("A different maze is already saved"));
}

#[test]
fn saving_on_the_way_to_the_same_maze_keeps_the_changes_in_hand() {
    let storage = Storage::in_memory();
    let mut app = on_saved_maze(&storage);
    add_energizer(&mut app);
    let drawn = app.drawn();
    app.file_menu("My mazes");
    app.click("Tiny");
    app.click("Save");
    assert_eq!((app.title().as_str(), &app.drawn()), ("Editor: Tiny", &drawn));
    assert_eq!(saved_mazes(&storage)[0].1, drawn);
}

#[test]
fn a_maze_whose_file_is_deleted_survives_a_crash() {
    let storage = Storage::in_memory();
    let mut app = on_saved_maze(&storage);
    app.wait(1.0);
    add_energizer(&mut app);
    app.shortcut(Key::S);
    let drawn = app.drawn();
    app.file_menu("My mazes");
    app.click("Delete Tiny");
    app.click("Delete");
    drop(app);
    let mut app = editor_on(None, &storage, DESK);
    app.click("Bring it back");
    assert_eq!(app.drawn(), drawn);
}

#[test]
fn work_brought_back_from_a_running_editor_does_not_share_its_copy() {
    let storage = Storage::in_memory();
    let mut first = on_saved_maze(&storage);
    add_energizer(&mut first);
    first.key(Key::F5);
    first.key(Key::F5);
    let mut second = editor_on(None, &storage, DESK);
    second.click("Bring it back");
    second.wait(1.0);
    drop(second);
    first.shortcut(Key::S);
    assert!(editor_on(None, &storage, DESK).sees("Bring it back"));
}

#[test]
fn a_file_that_is_saved_late_does_not_become_the_home_of_the_next_maze() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("next.maze");
    fs::write(&path, TINY).unwrap();
    let mut app = editor(Some("classic"));
    app.file_menu("Save as");
    let button = app.widget("Save a .maze file").rect().center();
    app.pointer(button, true);
    app.pointer(button, false);
    app.drop_file(&path);
    assert!(app.sees("Saved as Classic.maze"));
    add_energizer(&mut app);
    app.shortcut(Key::S);
    assert!(fs::read_to_string(&path).unwrap().contains("#P.o.G#"));
}

#[test]
fn a_way_out_that_was_interrupted_is_not_taken_at_the_next_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("broken.png");
    fs::write(&path, "not one").unwrap();
    let mut app = editor(None);
    app.stroke(&[[1, 1], [9, 1]]);
    app.key(Key::Escape);
    app.click("Save");
    app.drop_file(&path);
    app.shortcut(Key::S);
    app.click("Save to My mazes");
    assert_eq!(app.title(), "Editor: Untitled");
}

#[test]
fn a_new_file_is_made_on_saving_under_exactly_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.maze");
    let mut app = editor(path.to_str());
    app.stroke(&[[1, 1], [9, 1]]);
    app.shortcut(Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), app.drawn().to_text());

    let quoted = folder.path().join("'mine'");
    fs::write(&quoted, TINY).unwrap();
    let mut app = editor(quoted.to_str());
    add_energizer(&mut app);
    app.shortcut(Key::S);
    assert!(fs::read_to_string(&quoted).unwrap().contains("#P.o.G#"));
}

#[test]
fn a_file_that_cannot_be_read_is_not_saved_over() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    let mut app = editor(Some("classic"));
    app.file_menu("Save as");
    app.click("Or a path");
    app.type_text(file.path().to_str().unwrap());
    app.key(Key::Enter);
    assert!(app.sees("Not saved") && !app.sees("Replace"));
    assert_eq!(fs::metadata(file.path()).unwrap().len(), MAX_FILE_BYTES as u64 + 1);
}

fn names(storage: &Storage) -> Vec<String> {
    storage.list("mazes").unwrap()
}

fn retype(app: &mut Driver, label: &str, text: &str) {
    app.click(label);
    app.shortcut(Key::A);
    app.type_text(text);
}

#[test]
fn another_maze_put_in_its_place_never_replaces_a_saved_one_unasked() {
    let mut same_name = builtin::classic();
    same_name.details.name = "Tiny".to_owned();
    let ways: [fn(&mut Driver, String); 2] = [
        |app, text| app.frame([Event::Paste(text)]),
        |app, text| {
            app.file_menu("As text");
            app.click("Maze text");
            app.shortcut(Key::A);
            app.frame([Event::Paste(text)]);
            app.click("Use this text");
        },
    ];
    for way in ways {
        for (other, question) in
            [(builtin::classic(), "Save as"), (same_name.clone(), "Replace it?")]
        {
            let storage = Storage::in_memory();
            let mut app = on_saved_maze(&storage);
            way(&mut app, other.to_link(""));
            app.shortcut(Key::S);
            assert!(app.drawn() == other && app.sees(question), "{:?}", app.texts());
            assert_eq!(saved_mazes(&storage), [("Tiny".to_owned(), maze(TINY))]);
        }
    }
}

#[test]
fn a_rename_takes_the_campaign_the_chosen_maze_and_the_scores_along() {
    let ways: [fn(&mut Driver); 2] = [
        |app| {
            app.click("Rename Tiny");
            retype(app, "Name", "Small");
            app.click("Rename");
            assert!(app.sees("Delete Small") && app.sees("Level 1"));
            app.key(Key::Escape);
        },
        |app| {
            app.key(Key::Escape);
            app.click("Maze");
            retype(app, "Name", "Small");
            app.click("Save");
        },
    ];
    for way in ways {
        let storage = Storage::in_memory();
        let mut app = on_saved_maze(&storage);
        app.services().data.settings.game.maze = "Tiny".to_owned();
        app.file_menu("My mazes");
        app.click("+ Campaign");
        // A stranger of the same name keeps its scores.
        let [old, stranger, new] =
            [TINY.to_owned(), TINY.replace("P.", "Po"), TINY.replace("Tiny", "Small")]
                .map(|text| mazes_key(&[maze(&text)]));
        set_score(&mut app, 1, &old);
        set_score(&mut app, 2, &stranger);
        way(&mut app);
        let data = UserData::load(storage.clone(), &mut Notices::default());
        assert_eq!([1, 2].map(|id| &data.scores.get(id).unwrap().table.mazes), [&new, &stranger]);
        let run = data.best_runs.all().iter().find(|run| run.track.mazes == new).unwrap();
        assert_eq!(storage.read(&run.replay_file()).unwrap().unwrap(), b"replay");
        assert_eq!(
            saved_mazes(&storage),
            [("Small".to_owned(), maze(&TINY.replace("Tiny", "Small")))]
        );
        let campaign: Sequence =
            decode(&storage.read("my-campaign.toml").unwrap().unwrap()).unwrap();
        assert_eq!(campaign.mazes, ["Small"]);
        assert_eq!(editor_on(None, &storage, DESK).services().data.settings.game.maze, "Small");

        assert_eq!(app.title(), "Editor: Small");
        add_energizer(&mut app);
        app.shortcut(Key::S);
        assert_eq!(saved_mazes(&storage), [("Small".to_owned(), app.drawn())]);
    }
}

#[test]
fn a_name_that_is_taken_changes_nothing_until_the_user_agrees() {
    let storage = Storage::in_memory();
    storage.write("mazes/Classic.maze", builtin::classic().to_text().as_bytes()).unwrap();
    let mut app = on_saved_maze(&storage);
    let before = saved_mazes(&storage);
    app.file_menu("Save as");
    retype(&mut app, "Name", "Classic");
    app.click("Save to My mazes");
    app.click("Cancel");
    assert_eq!(app.drawn(), maze(TINY));

    app.file_menu("My mazes");
    app.click("Rename Tiny");
    retype(&mut app, "Name", "Classic");
    app.click("Rename");
    assert!(app.sees("already called"));
    app.click("Cancel");
    app.key(Key::Escape);

    app.click("Maze");
    retype(&mut app, "Name", "Classic");
    app.click("Save");
    assert_eq!(saved_mazes(&storage), before);
    app.click("Replace");
    assert_eq!(
        (names(&storage), &saved_mazes(&storage)[0].1),
        (vec!["Classic.maze".to_owned()], &app.drawn())
    );
}

#[test]
fn a_download_leaves_the_maze_unsaved_and_its_home_as_it_was() {
    let storage = Storage::in_memory();
    let mut app = on_saved_maze(&storage);
    add_energizer(&mut app);
    app.file_menu("Save as");
    app.click("Save a .maze file");
    assert_eq!(app.services().files.take_saved()[0].bytes, app.drawn().to_text().as_bytes());
    let drawn = app.drawn();
    app.key(Key::Escape);
    app.click("Save");
    assert_eq!(saved_mazes(&storage), [("Tiny".to_owned(), drawn)]);
    assert!(!has_unsaved_work(&storage));
}

#[test]
fn a_double_click_on_a_card_does_not_draw() {
    let storage = Storage::in_memory();
    storage.write("mazes/Tiny.maze", TINY.as_bytes()).unwrap();
    let mut app = editor_on(None, &storage, (390.0, 500.0));
    app.file_menu("My mazes");
    let card = app.place_of("Tiny");
    app.double_click_at(card);
    assert!(app.widget("Drawing").rect().contains(card));
    assert_eq!(app.drawn(), maze(TINY));
}

#[test]
fn a_board_file_is_opened_and_saved_as_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tiny.board");
    let board = "{\"class\": \"my.Board\"}\n---\n%%%%%%%\n%0...1%\n%%%%%%%\n";
    fs::write(&path, board).unwrap();
    let mut app = editor(path.to_str());
    add_energizer(&mut app);
    app.shortcut(Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), board.replace("...", ".o."));

    let mut next = editor(None);
    next.drop_file(&path);
    assert_eq!(next.drawn(), app.drawn());
}

#[test]
fn undo_after_saving_takes_back_the_stroke_and_not_the_name() {
    let storage = Storage::in_memory();
    let mut app = editor_on(Some("classic"), &storage, DESK);
    app.key(Key::W);
    app.stroke(&[[1, 1]]);
    app.shortcut(Key::S);
    app.type_text("Mine");
    app.key(Key::Enter);
    app.shortcut(Key::Z);
    app.shortcut(Key::S);
    let mut mine = builtin::classic();
    mine.details.name = "Mine".to_owned();
    assert!(saved_mazes(&storage) == [("Mine".to_owned(), mine)]);

    app.shortcut(Key::Y);
    app.click("Maze");
    retype(&mut app, "Name", "Ours");
    app.key(Key::Enter);
    app.shortcut(Key::S);
    app.shortcut(Key::Z);
    assert_eq!((app.title().as_str(), app.square(1, 1)), ("Editor: Ours", Square::DOT));
}

#[test]
fn an_undone_paste_leaves_the_maze_as_its_file_s_own() {
    let storage = Storage::in_memory();
    let mut app = on_saved_maze(&storage);
    app.frame([Event::Paste(builtin::classic().to_link(""))]);
    for key in [Key::Z, Key::Y, Key::S] {
        app.shortcut(key);
    }
    assert!(app.sees("Save as"), "a paste that is redone is another maze again");
    app.click("Cancel");
    app.shortcut(Key::Z);
    app.click("Maze");
    retype(&mut app, "Name", "Small");
    app.shortcut(Key::S);
    assert_eq!(saved_mazes(&storage), [("Small".to_owned(), app.drawn())]);
}
