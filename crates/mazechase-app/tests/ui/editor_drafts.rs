//! Unsaved work in the editor outlives every way out, and other tabs.

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use mazechase_app::Start;
use mazechase_editor::has_unsaved_work;
use mazechase_maze::{Document, builtin};
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_mazes::saved_mazes;

use crate::driver::{Driver, maze};
use crate::editor::{DESK, PHONE, TINY, editor_on};
use crate::editor_saving::{add_energizer, on_saved_maze};

impl Driver {
    /// Ends the app as a closed tab or Cmd+Q does: with a warning, but with no further frame.
    fn close_at_once(mut self) {
        eframe::App::on_exit(self.harness.state_mut(), None);
    }

    fn bring_back_the_first(&mut self) {
        let first = self.harness.query_all_by_label("Bring it back").next().unwrap().rect();
        self.click_at(first.center());
    }

    fn drafts_listed(&self) -> usize {
        self.harness.query_all_by_label("Discard").count()
    }
}

/// Leaves a draft of a built-in maze.
fn leave_draft(name: &str, storage: &Storage) -> Document {
    let mut app = editor_on(Some(name), storage, DESK);
    if app.sees("Not now") {
        app.click("Not now");
    }
    app.click("Clear");
    let drawn = app.drawn();
    app.close_at_once();
    drawn
}

#[test]
fn all_drafts_are_listed_with_the_newest_first() {
    let storage = Storage::in_memory();
    let old = include_str!("../../../mazechase-maze/tests/fixtures/version-1.maze");
    storage.write("unsaved/2027-01-01-4841812645605732743.maze", old.as_bytes()).unwrap();
    let names = ["islands", "classic", "pinwheel", "ballroom"];
    let drawn = names.map(|name| leave_draft(name, &storage));

    let mut app = editor_on(None, &storage, DESK);
    let titles = Vec::from_iter(drawn.iter().rev().map(Document::title));
    let mut listed = app.texts();
    listed.retain(|text| titles.contains(&text.as_str()));
    listed.dedup();
    assert_eq!(listed, titles);
    assert!(app.sees("From a built-in maze") && app.sees("2027-01-01"));

    app.choose("Bring it back");
    let left_by_0_2_0 = mazechase_maze::read(old.as_bytes(), mazechase_maze::Format::Maze);
    assert_eq!(Some(app.drawn()), left_by_0_2_0.document);
    app.wait(1.0);
    assert_eq!(storage.list("unsaved").unwrap().len(), 5, "it is moved, and not copied");
}

#[test]
fn a_draft_of_the_first_version_opens_with_its_origin() {
    let storage = Storage::in_memory();
    storage.write("mazes/Tiny.maze", TINY.as_bytes()).unwrap();
    storage.write("unsaved/draft.maze", include_bytes!("../fixtures/draft.maze")).unwrap();
    let mut app = editor_on(None, &storage, DESK);
    app.click("Bring it back");
    app.shortcut(Key::S);
    assert_eq!(saved_mazes(&storage), [("Tiny".to_owned(), maze(&TINY.replace("P...", "P.o.")))]);
}

#[test]
fn work_that_is_brought_back_is_saved_where_it_came_from() {
    let storage = Storage::in_memory();
    let mut app = on_saved_maze(&storage);
    add_energizer(&mut app);
    let drawn = app.drawn();
    app.close_at_once();

    let mut app = editor_on(None, &storage, DESK);
    assert!(app.sees("From \"Tiny\" in My mazes"));
    app.click("Bring it back");
    app.shortcut(Key::S);
    assert_eq!(saved_mazes(&storage), [("Tiny".to_owned(), drawn)]);
    assert!(!has_unsaved_work(&storage));

    app.click("Clear");
    app.close_at_once();
    storage.write("mazes/Tiny.maze", TINY.as_bytes()).unwrap();
    let mut app = editor_on(None, &storage, DESK);
    app.click("Bring it back");
    app.shortcut(Key::S);
    assert!(app.sees("Replace it?"), "the saved maze has changed since");
}

#[test]
fn a_double_tap_discards_nothing_and_discarded_work_can_come_back() {
    let storage = Storage::in_memory();
    let [_, newer] = ["islands", "classic"].map(|name| leave_draft(name, &storage));
    let mut app = editor_on(None, &storage, PHONE);
    let discard = app.harness.query_all_by_label("Discard").next().unwrap().rect().center();
    app.double_tap_at(discard);
    assert_eq!(storage.list("unsaved").unwrap().len(), 2);
    let confirm = app.place_of("Discard it");
    app.double_tap_at(confirm);
    assert_eq!((app.drafts_listed(), storage.list("unsaved").unwrap().len()), (1, 1));

    app.choose("Bring it back");
    assert_eq!(app.drawn(), newer);
    app.wait(1.0);
    assert_eq!(editor_on(None, &storage, DESK).drafts_listed(), 2);
}

#[test]
fn only_the_latest_discarded_work_is_kept() {
    let storage = Storage::in_memory();
    for old in 0..20 {
        storage.write(&format!("discarded/10000000000{old:02}.maze"), TINY.as_bytes()).unwrap();
    }
    let mut app = editor_on(Some("classic"), &storage, DESK);
    app.click("Clear");
    let drawn = app.drawn();
    app.key(Key::Escape);
    app.click("Discard");
    assert_eq!(storage.list("discarded").unwrap().len(), 10);

    let mut app = editor_on(None, &storage, DESK);
    app.file_menu("Drafts");
    app.bring_back_the_first();
    assert_eq!(app.drawn(), drawn);
}

#[test]
fn a_second_tab_cannot_rob_the_first() {
    for presses in [&["Discard", "Discard it"][..], &["Bring it back", "Back", "Discard"]] {
        let storage = Storage::in_memory();
        let mut first = on_saved_maze(&storage);
        add_energizer(&mut first);
        first.await_draft(&storage);
        let mut second = editor_on(None, &storage, DESK);
        presses.iter().for_each(|label| second.click(label));
        assert!(!has_unsaved_work(&storage));

        first.await_draft(&storage);
        let mut third = editor_on(None, &storage, DESK);
        third.bring_back_the_first();
        assert_eq!(third.drawn(), first.drawn());
    }
}

#[test]
fn work_done_since_the_list_was_shown_is_not_discarded_with_it() {
    let storage = Storage::in_memory();
    let mut first = on_saved_maze(&storage);
    add_energizer(&mut first);
    first.await_draft(&storage);
    let mut second = editor_on(None, &storage, DESK);
    first.stroke(&[[4, 1]]);
    let drawn = first.drawn();
    first.close_at_once();
    second.click("Discard");
    second.click("Discard it");
    assert_eq!(second.drafts_listed(), 1);
    second.bring_back_the_first();
    assert_eq!(second.drawn(), drawn);
}

#[test]
fn work_is_offered_to_one_who_comes_by_a_link() {
    let storage = Storage::in_memory();
    let by_link = || {
        let mut app = Driver::with(Start::Title, storage.clone(), DESK);
        app.click("Replays & files");
        app.click("Link or path");
        app.type_text(&builtin::classic().to_link(""));
        app.key(Key::Enter);
        app.click("Edit");
        app
    };
    let mut app = by_link();
    app.click("Clear");
    let drawn = app.drawn();
    app.close_at_once();
    let mut app = by_link();
    assert!(app.sees("From a shared maze"));
    app.click("Bring it back");
    assert_eq!(app.drawn(), drawn);
}

#[test]
fn a_generated_maze_is_unsaved_work() {
    let storage = Storage::in_memory();
    let mut app = editor_on(None, &storage, DESK);
    app.file_menu("New");
    app.click("Generated");
    app.click("Start");
    app.key(Key::Escape);
    assert!(app.sees("Save your changes?"));
    app.close_at_once();
    assert!(editor_on(None, &storage, DESK).sees("From the generator"));
}

#[test]
fn text_that_was_being_typed_comes_back() {
    let storage = Storage::in_memory();
    let half_typed = "name = \"Half\n\n'''\n---\n###\r\n#P";
    let mut app = editor_on(Some("classic"), &storage, DESK);
    app.file_menu("As text");
    app.click("Maze text");
    app.shortcut(Key::A);
    app.frame([Event::Paste(half_typed.to_owned())]);
    let typed = app.widget("Maze text").value();
    app.close_at_once();

    let mut app = editor_on(None, &storage, DESK);
    app.click("Bring it back");
    assert_eq!((app.widget("Maze text").value(), app.drawn()), (typed, builtin::classic()));
}

#[test]
fn every_way_out_of_as_text_asks_and_keeps_what_was_typed() {
    let ways: [fn(&mut Driver); 2] = [|app| app.key(Key::Escape), |app| app.click("Cancel")];
    for way in ways {
        let mut app = editor_on(Some("classic"), &Storage::in_memory(), DESK);
        app.file_menu("As text");
        app.click("Maze text");
        app.type_text("zzz");
        way(&mut app);
        app.click("Discard it");
        assert!(!app.sees("zzz"));
        app.file_menu("Drafts");
        app.click("Bring it back");
        assert!(app.sees("zzz"));
    }
}

#[test]
fn a_draft_follows_a_rename_of_its_saved_maze() {
    let storage = Storage::in_memory();
    let mut app = on_saved_maze(&storage);
    add_energizer(&mut app);
    let mut drawn = app.drawn();
    app.close_at_once();

    let mut app = editor_on(None, &storage, DESK);
    app.click("Not now");
    app.file_menu("My mazes");
    app.click("Rename Tiny");
    app.shortcut(Key::A);
    app.type_text("Small");
    app.click("Rename");
    let mut app = editor_on(None, &storage, DESK);
    assert!(app.sees("From \"Small\" in My mazes"), "{:?}", app.texts());
    app.click("Bring it back");
    app.shortcut(Key::S);
    drawn.details.name = "Small".to_owned();
    assert_eq!(saved_mazes(&storage), [("Small".to_owned(), drawn)]);
}

#[test]
fn the_word_of_waiting_work_goes_when_the_editor_lists_it() {
    let storage = Storage::in_memory();
    leave_draft("classic", &storage);
    let mut app = Driver::with(Start::Title, storage, DESK);
    assert!(app.sees("Unsaved work is waiting"));
    app.click("Maze editor");
    assert!(app.sees("Bring it back") && !app.sees("is waiting"));
}
