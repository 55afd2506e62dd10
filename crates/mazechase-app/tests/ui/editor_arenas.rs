//! Making a maze for a mode in the editor.

use egui::{Event, Key};
use mazechase_core::Mode;
use mazechase_play::platform::Storage;

use crate::driver::Driver;
use crate::editor::{LOW, PHONE, editor, editor_on};

fn starts(app: &mut Driver) -> Vec<[i32; 2]> {
    app.drawn().players().into_iter().map(|spot| spot.tile.into()).collect()
}

fn make_for(app: &mut Driver, mode: &str) {
    let chosen = Mode::ALL.iter().any(|_| {
        app.click("Made for");
        app.widget("Made for").value().as_deref() == Some(mode)
    });
    assert!(chosen);
}

#[test]
fn starts_are_placed_moved_and_removed_by_mouse_and_keys() {
    let mut app = editor(Some("classic"));
    app.key(Key::P);
    app.click("Start 4");
    app.stroke(&[[1, 1]]);
    app.key(Key::Num3);
    app.stroke(&[[26, 1]]);
    assert_eq!(starts(&mut app), [[13, 23], [1, 1], [26, 1]], "there is no gap, and no mirror");
    app.stroke(&[[1, 1], [6, 5]]);
    assert_eq!(starts(&mut app)[1], [6, 5]);
    app.key(Key::Delete);
    assert_eq!(starts(&mut app), [[13, 23], [26, 1]]);
    app.click("Remove");
    assert_eq!(starts(&mut app), [[13, 23]]);
    app.shortcut(Key::Z);
    assert_eq!(starts(&mut app).len(), 2);
}

#[test]
fn a_start_is_placed_and_removed_by_thumb() {
    let mut app = editor_on(Some("first-bite"), &Storage::in_memory(), PHONE);
    app.tap("Player");
    app.tap("Start 2");
    let corner = app.on_tile([1, 1]);
    app.tap_at(corner);
    assert_eq!(starts(&mut app)[1], [1, 1]);
    app.tap("Remove");
    assert_eq!(starts(&mut app).len(), 1);
}

#[test]
fn the_mode_is_chosen_and_the_maze_is_checked_for_it() {
    let mut app = editor(Some("classic"));
    app.key(Key::X);
    app.key(Key::E);
    app.stroke(&[[1, 1]]);
    assert!(app.sees("Ready to play"));
    app.click("Maze");
    make_for(&mut app, "capture");
    app.click("Check");
    assert!(app.sees("left half has 119 dots and the right has 120"), "{:?}", app.texts());
}

#[test]
fn an_arena_is_generated_and_played_in_its_mode() {
    for size in [PHONE, LOW] {
        let mut app = editor_on(None, &Storage::in_memory(), size);
        app.shortcut(Key::N);
        app.click("Generated");
        make_for(&mut app, "battle");
        app.click("Start");
        assert_eq!((app.drawn().details.mode, starts(&mut app).len()), (Some(Mode::Battle), 4));
        app.key(Key::F5);
        assert_eq!(app.game().setup().mode, Mode::Battle);
    }
}

#[test]
fn the_play_test_of_an_arena_gives_each_starts_wins() {
    let mut app = editor(None);
    let duel = "mode = 'battle'\n---\n#########\n#1..G..2#\n#.##o##.#\n#.......#\n#########\n";
    app.frame([Event::Paste(duel.to_owned())]);
    app.settle();
    assert!(app.sees("Ready for battle"), "{:?}", app.texts());
    app.click("Play-test");
    let done = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        app.frame([]);
        app.sees("A round lasts")
    });
    assert!(done && app.sees("Start 2 wins") && app.sees("Drawn"), "{:?}", app.texts());
}
