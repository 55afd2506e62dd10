//! Writing a ghost in the lab, keeping it and sending it.

use egui::{Event, Key, Modifiers};
use mazechase_app::Start;
use mazechase_editor::Editor;
use mazechase_play::platform::Storage;
use mazechase_play::saved::my_ghosts;
use mazechase_sim::lessons::LESSONS;

use crate::driver::Driver;
use crate::lab::game;

const MINE: &str = "fn choose(view) { view.say(\"lurks\"); view.corner }";

fn open(storage: &Storage) -> Driver {
    let mut app = Driver::with(Start::Title, storage.clone(), (1280.0, 720.0));
    app.click("Ghost lab");
    app.click("Write your own");
    app
}

fn script(app: &Driver) -> String {
    app.widget("Script").value().unwrap()
}

fn write(app: &mut Driver, text: &str) {
    app.click("Script");
    let (key, modifiers) = (Key::A, Modifiers::COMMAND);
    for pressed in [true, false] {
        app.frame([Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }]);
    }
    app.type_text(text);
}

fn wait_to_see(app: &mut Driver, text: &str) {
    let seen = (0..20_000).any(|_| {
        app.frame([]);
        app.sees(text)
    });
    assert!(seen, "{text:?} is not among {:?}", app.texts());
}

fn save_as(app: &mut Driver, name: &str) {
    app.click("Save");
    app.type_text(name);
    app.key(Key::Enter);
}

#[test]
fn a_change_takes_effect_at_once_and_a_fault_is_told_with_its_line() {
    let mut app = open(&Storage::in_memory());
    let before = game(&mut app);
    assert_eq!(before.minds()[0].name, "my ghost");
    write(&mut app, MINE);
    let now = game(&mut app);
    assert!(now.ticks() > before.ticks());
    assert_eq!(now.forecast(0, 9, &mut Default::default()).unwrap().now.reason(), "lurks");

    write(&mut app, "fn choose(view) {\nlet = 1; }");
    assert!(app.sees("Line 2: expecting"), "{:?}", app.texts());
    write(&mut app, "fn choose(view) {\n\nview.playr }");
    assert!(app.sees("Line 3: view has no `playr`"));
    app.wait(3.0);
    assert!(game(&mut app).ghost(0).stopped);
    write(&mut app, MINE);
    assert!(!game(&mut app).ghost(0).stopped && !app.sees("Line 3"));
    app.click("All ghosts");
    assert!(game(&mut app).minds().iter().all(|mind| mind.name == "my ghost"));
}

#[test]
fn keys_go_to_the_script_until_escape_and_a_change_can_be_undone() {
    let mut app = open(&Storage::in_memory());
    write(&mut app, "{");
    app.wait(1.5);
    [Key::Enter, Key::P, Key::N, Key::Space, Key::Period].into_iter().for_each(|key| app.key(key));
    app.type_text("x");
    assert_eq!((script(&app), app.title()), ("{\n    x".to_owned(), "Write your own".to_owned()));
    app.click("Undo");
    assert_eq!(script(&app), "{");
    app.click("Redo");
    assert_eq!(script(&app), "{\n    x");
    app.key(Key::ArrowDown);
    app.type_text("y");
    assert!(script(&app).contains('y'));
    for title in ["Write your own", "Ghost lab"] {
        app.key(Key::Escape);
        assert_eq!(app.title(), title);
    }
}

#[test]
fn unsaved_work_survives_a_kill_a_second_tab_and_opening_another() {
    let storage = Storage::in_memory();
    let mut app = open(&storage);
    write(&mut app, "not finished");
    let is_stored = |file: &String| {
        storage
            .read(&format!("{}/{file}", my_ghosts::DRAFTS))
            .unwrap()
            .unwrap()
            .ends_with(b"finished")
    };
    assert!((0..20_000).any(|_| {
        app.frame([]);
        storage.list(my_ghosts::DRAFTS).unwrap().iter().any(is_stored)
    }));
    let mut second = open(&storage);
    assert_eq!(script(&second), "not finished");
    write(&mut second, "the second");
    for app in [&mut second, &mut app] {
        app.click("Open");
        app.click("flanker");
        assert!(script(app).contains("front"));
    }
    let drafts = storage.list(my_ghosts::DRAFTS).unwrap();
    assert_eq!((drafts.len(), drafts.iter().any(is_stored)), (2, true));
}

#[test]
fn a_saved_ghost_is_offered_by_each_picker_and_is_not_replaced_unasked() {
    let storage = Storage::in_memory();
    let mut app = open(&storage);
    write(&mut app, MINE);
    save_as(&mut app, "Bob");
    assert!(storage.list(my_ghosts::DRAFTS).unwrap().is_empty());
    app.click("Open");
    app.click("shy");
    save_as(&mut app, "bob");
    assert!(app.sees("Replace it"));
    assert_eq!(my_ghosts::text("Bob", &storage).unwrap().unwrap(), MINE);

    let mut app = Driver::with(
        Start::Edit { maze: Some("classic".to_owned()) },
        storage.clone(),
        (1280.0, 720.0),
    );
    app.click("Ghosts");
    app.focus("Mind");
    app.key(Key::ArrowLeft);
    let text = app.screen::<Editor>().document().to_text();
    assert!(text.contains("[personality.Bob]") && text.contains("lurks"), "{text}");

    for menu in ["Arcade", "Friends"] {
        let mut app = Driver::with(Start::Title, storage.clone(), (1280.0, 1000.0));
        let settings = &mut *app.services().data.settings;
        for choices in [&mut settings.game, &mut settings.friends] {
            (choices.pick_ghosts, choices.ghosts) = (true, vec!["Bob".to_owned()]);
        }
        app.click(menu);
        app.click("Start");
        assert_eq!(app.game().minds()[0].name, "Bob", "{menu}");
    }
}

#[test]
fn a_link_or_a_file_opens_at_work_in_a_friends_lab() {
    let mut app = open(&Storage::in_memory());
    write(&mut app, MINE);
    let link = app.copied_by("Share");
    for (name, bytes, mind) in
        [("link.txt", link.as_str(), "my ghost"), ("chaser.rhai", MINE, "my chaser")]
    {
        let mut friend = Driver::new();
        friend.open_file(name, bytes);
        assert_eq!(script(&friend), MINE);
        assert_eq!(game(&mut friend).minds()[0].name, mind);
    }
}

#[test]
fn the_first_lesson_is_missed_then_passed_by_thumb_and_remembered() {
    let mut app = Driver::sized(360.0, 640.0);
    for label in ["Ghost lab", "Write your own", "Lessons", "1. Turn at random", "Check"] {
        app.tap(label);
    }
    wait_to_see(&mut app, "Not yet");
    ["Hint", "Solution", "Check"].into_iter().for_each(|label| app.tap(label));
    wait_to_see(&mut app, "Passed");
    assert!(app.services().data.learnt.lessons.contains(&1));
    app.tap("Next");
    assert!(app.sees("Lesson 2"));
    ["Lessons", "1. Turn at random"].into_iter().for_each(|label| app.tap(label));
    assert!(script(&app).contains("pick"));
}

#[test]
fn a_fault_that_comes_only_in_a_chase_is_told_at_once_and_is_not_saved() {
    let storage = Storage::in_memory();
    let mut app = open(&storage);
    write(&mut app, "fn choose(view) {\nif view.scatters { view.corner } else { view.playr } }");
    assert!(app.sees("Line 2: view has no `playr`"));
    save_as(&mut app, "Bob");
    assert!(app.sees("Mend line 2 first") && my_ghosts::names(&storage).is_empty());
}

#[test]
fn a_picked_ghost_that_is_gone_gives_way_to_a_built_in_one() {
    let storage = Storage::in_memory();
    storage.write(&my_ghosts::file("Bob"), MINE.as_bytes()).unwrap();
    let mut app = open(&storage);
    app.services().data.settings.game.ghosts = vec!["Bob".into(), "Gone".into(), "pack".into()];
    app.frame([]);
    assert_eq!(open(&storage).services().data.settings.game.ghosts, ["Bob", "ambusher", "pack"]);
}

#[test]
fn a_ghost_is_placed_among_the_built_in_ones() {
    let mut app = open(&Storage::in_memory());
    ["Open", "bloodhound", "How deadly?"].into_iter().for_each(|label| app.click(label));
    wait_to_see(&mut app, "Deadlier than 13 of the 14 built-in brains, and level with bloodhound.");
}

#[test]
fn a_lessons_buttons_and_hint_are_in_sight_on_a_phone() {
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (320.0, 480.0), (640.0, 280.0)] {
        let mut app = Driver::sized(width, height);
        ["Ghost lab", "Write your own", "Lessons", "1. Turn at random"]
            .into_iter()
            .for_each(|label| app.tap(label));
        let check = app.widget("Check").rect();
        assert!(app.harness.ctx.content_rect().contains_rect(check), "{check}");
        app.tap("Hint");
        app.wait(1.0);
        let hint = app.painted(LESSONS[0].hint).unwrap();
        assert!(
            hint.top() > app.widget("Code").rect().bottom() && hint.bottom() < check.top(),
            "{hint} at {width}"
        );
        assert_eq!(app.widget("Check").rect(), check);
    }
}

#[test]
fn a_file_gets_the_name_that_was_typed() {
    let mut app = open(&Storage::in_memory());
    app.click("Save");
    app.type_text("Bob");
    app.click("As a file");
    assert_eq!(app.services().files.take_saved()[0].name, "Bob.rhai");
}
