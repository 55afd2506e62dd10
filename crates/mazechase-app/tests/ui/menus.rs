//! Every menu, by keyboard alone, by mouse alone and by pad alone.

use egui::{Event, Key};
use mazechase_app::game::GameScreen;
use mazechase_core::{Difficulty, Dir};
use mazechase_maze::builtin;
use mazechase_play::input::{Action, KeySet};
use mazechase_play::platform::{PadButton, Storage};
use mazechase_render::Effects;
use mazechase_ui::platform::File;

use crate::driver::{DOOMED, Driver, game_on, maze};

/// Presses each label in turn, and checks the screen that it leads to.
fn tour(mut app: Driver, press: fn(&mut Driver, &str)) {
    let route = [
        ("Rush options", "Rush options"),
        ("Length", "Rush options"),
        ("Back", "Title"),
        ("Arcade", "Arcade"),
        ("Practice", "Arcade"),
        ("Options", "Arcade"),
        ("Difficulty", "Arcade"),
        ("Back", "Title"),
        ("Friends", "Friends"),
        ("Back", "Title"),
        ("How to play", "How to play"),
        ("Rush", "How to play"),
        ("Rules", "How to play"),
        ("Ghosts", "How to play"),
        ("Back", "Title"),
        ("Settings", "Settings"),
        ("Steer ahead", "Settings"),
        ("Look", "Settings"),
        ("Effects", "Settings"),
        ("Reduced flashing", "Settings"),
        ("Sound", "Settings"),
        ("Mute", "Settings"),
        ("Controls", "Settings"),
        ("Back", "Title"),
        ("Replays & files", "Replays & files"),
        ("Best games", "High scores"),
        ("Back", "Replays & files"),
        ("Back", "Title"),
        ("High scores", "High scores"),
        ("Back", "Title"),
        ("Arcade", "Arcade"),
        ("Start", "Ready"),
    ];
    for (label, title) in route {
        press(&mut app, label);
        assert_eq!(app.title(), title, "after {label:?}");
    }
    let settings = &app.services().data.settings;
    assert!(settings.steer_ahead && settings.reduced_flashing && settings.muted);
    assert!(settings.effects.is_some());
    assert_ne!(app.game().setup().difficulty, Difficulty::Normal);
}

/// From a game over, through its menu, the replay viewer and the pause menu, and back to the title.
fn tour_after_a_game(press: fn(&mut Driver, &str), pause: fn(&mut Driver)) {
    const PAUSE: &str = "Pause";
    let mut app = Driver::launch(game_on(DOOMED, 1));
    app.wait_for("Game over");
    let route = [
        ("High scores", "High scores"),
        ("1. Player 20", "Replay"),
        ("Overlay", "Replay"),
        ("Back", "High scores"),
        ("Back", "Game over. Score 20"),
        ("Watch replay", "Replay"),
        ("Back", "Game over. Score 20"),
        ("Play again", "Ready"),
        (PAUSE, "Paused"),
        ("Show what ghosts think", "Paused"),
        ("How to play", "How to play"),
        ("Back", "Paused"),
        ("Resume", "Ready"),
        (PAUSE, "Paused"),
        ("Leave game", "Title"),
        ("Credits", "Credits"),
    ];
    for (label, title) in route {
        match label {
            PAUSE => pause(&mut app),
            _ => press(&mut app, label),
        }
        app.settle();
        assert_eq!(app.title(), title, "after {label:?}");
    }
}

/// The menus that only a link or a file leads to.
fn tour_from_outside(press: fn(&mut Driver, &str)) {
    let follow = |app: &mut Driver, route: &[(&str, &str)]| {
        for (label, title) in route {
            press(app, label);
            assert!(app.title().starts_with(title), "{:?} after {label:?}", app.title());
        }
    };
    for route in [("Back", "Title"), ("Play", "Ready"), ("Edit", "Editor")] {
        let mut app = Driver::new();
        app.frame([Event::Paste(maze(DOOMED).to_link("https://example.org/"))]);
        app.settle();
        follow(&mut app, &[route]);
    }

    let mut app = Driver::new();
    let script = File { name: "a.inputs".to_owned(), path: None, bytes: b"1 right\n".into() };
    app.services().files.stage_pick(vec![script]);
    let route = [
        ("Replays & files", "Replays & files"),
        ("Open a file", "Learn a route"),
        ("Level", "Learn a route"),
        ("Watch it", "Replay"),
        ("Back", "Learn a route"),
        ("Follow it", "Ready"),
    ];
    follow(&mut app, &route);
    assert_eq!(app.game().level(), 2);
}

#[test]
fn by_keyboard_alone() {
    tour(Driver::new(), Driver::choose);
    tour_from_outside(Driver::choose);
    tour_after_a_game(Driver::choose, |app| app.key(Key::Escape));
}

#[test]
fn by_mouse_alone() {
    tour(Driver::new(), Driver::click);
    tour_from_outside(Driver::click);
    tour_after_a_game(Driver::click, |app| app.click("Pause"));
}

#[test]
fn by_pad_alone() {
    tour(Driver::new(), Driver::choose_by_pad);
    tour_from_outside(Driver::choose_by_pad);
    tour_after_a_game(Driver::choose_by_pad, |app| app.button(PadButton::Start));
}

#[test]
fn on_a_phone_either_way_up() {
    tour(Driver::sized(390.0, 844.0), Driver::click);
    tour(Driver::sized(844.0, 390.0), Driver::click);
}

#[test]
fn arcade_starts_the_classic_game_with_one_more_press() {
    let mut app = Driver::new();
    app.choose("Arcade");
    app.key(Key::Enter);
    assert_eq!(app.title(), "Ready");
    assert_eq!(app.game().rules().name, "casual");
    assert_eq!(app.game().maze().blueprint(), builtin::classic().blueprint());
}

#[test]
fn escape_and_east_go_back_to_where_the_focus_was() {
    let mut app = Driver::new();
    app.choose("Settings");
    app.key(Key::Escape);
    assert!(app.widget("Settings").is_focused());
    app.key(Key::Enter);
    app.button(PadButton::East);
    assert_eq!(app.title(), "Title");
}

#[test]
fn a_held_pad_direction_repeats() {
    let mut app = Driver::new();
    app.choose("Settings");
    app.focus("Game speed");
    app.hold_button(0, PadButton::Right, true);
    app.wait(0.3);
    assert_eq!(app.services().data.settings.speed, 110);
    app.wait(1.5);
    assert_eq!(app.services().data.settings.speed, 200);
}

#[test]
fn a_demo_plays_when_left_alone_and_the_key_that_ends_it_does_nothing_else() {
    let mut app = Driver::new();
    app.services().data.settings.effects = Some(Effects::Full);
    app.wait_for("Demo");
    app.key(Key::Enter);
    assert_eq!(app.title(), "Title");
}

fn endless_maze(seed: &str) -> String {
    let mut app = Driver::new();
    app.choose("Arcade");
    app.choose("Endless");
    app.focus("Seed");
    app.key(Key::End);
    (0..6).for_each(|_| app.key(Key::Backspace));
    app.type_text(seed);
    app.choose("Start");
    app.screen::<GameScreen>().session().document().to_text()
}

#[test]
fn a_typed_seed_chooses_the_endless_mazes() {
    assert_eq!(endless_maze("77"), endless_maze(" 77"));
    assert_ne!(endless_maze("77"), endless_maze("78"));
}

#[test]
fn the_chosen_ghosts_and_the_turn_back_setting_reach_the_game() {
    let mut app = Driver::new();
    app.choose("Arcade");
    app.choose("Options");
    app.choose("Ghosts turn back");
    app.choose("Ghosts");
    app.choose("Ghost 1");
    app.choose("Start");
    let names: Vec<_> = app.game().minds().iter().map(|mind| mind.name.clone()).collect();
    assert_eq!(names, ["ambusher", "ambusher", "flanker", "shy"]);
    assert!(app.game().rules().ghosts_turn_back);
}

#[test]
fn more_than_four_ghosts_can_be_picked() {
    let mut app = Driver::new();
    for label in ["Arcade", "Options", "Ghosts", "Ghost 5", "Ghost 6", "Start"] {
        app.choose(label);
    }
    assert_eq!(app.game().ghost_count(), 6);
}

#[test]
fn the_campaign_goes_on_where_it_was_left() {
    let storage = Storage::in_memory();
    let start = || Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let mut app = start();
    app.services().data.progress.reach(Difficulty::Normal, 3);
    app.settle();

    let mut app = start();
    app.choose("Campaign");
    app.key(Key::Enter);
    assert_eq!(app.game().level(), 3);
    assert_eq!(app.game().maze().blueprint(), builtin::campaign()[2].blueprint());
}

#[test]
fn a_rebound_key_steers_shows_in_the_help_and_has_its_conflict_shown() {
    let mut app = Driver::new();
    app.choose("Settings");
    app.choose("Controls");
    app.choose("Player 1 right");
    app.key(Key::M);
    assert!(app.sees("Conflict: the same key as Mute"));
    assert!(!app.services().data.settings.muted, "the key was for the binding alone");
    assert!(app.widget("Player 1 right").is_focused());

    app.key(Key::Enter);
    app.key(Key::E);
    app.key(Key::Enter);
    app.button(PadButton::RightShoulder);
    app.key(Key::Enter);
    app.key(Key::Escape);
    assert!(!app.sees("Conflict") && app.title() == "Settings");
    let binding = app.services().data.settings.bindings.get(Action::Steer(KeySet::One, Dir::Right));
    assert_eq!((binding.key.name(), binding.button), ("E", Some(PadButton::RightShoulder)));

    app.key(Key::Escape);
    app.choose("How to play");
    assert!(app.sees("Up/Left/Down/E"));
    app.key(Key::Escape);
    app.choose("Arcade");
    app.choose("Start");
    app.wait_for("Playing");
    app.key(Key::E);
    assert_eq!(app.game().player_dir(), Dir::Right);
}

#[test]
fn a_name_can_be_typed_or_spelled_with_a_pad_and_typing_sets_off_no_shortcut() {
    let mut app = Driver::launch(game_on(DOOMED, 1));
    app.wait_for("Game over");
    app.focus("Name");
    app.frame([Driver::key_event(Key::M, true), Event::Text("Mo".to_owned())]);
    app.button(PadButton::North);
    app.button(PadButton::RightShoulder);
    assert_eq!(app.services().data.scores.all()[0].name, "MoB");
    assert!(!app.services().data.settings.muted);
    app.key(Key::Enter);
    assert!(app.widget("Play again").is_focused());
}

#[test]
fn each_high_score_has_its_name_one_press_away() {
    let mut app = Driver::launch(game_on(DOOMED, 1));
    for name in ["Ada", "Bo"] {
        app.wait_for("Game over");
        app.key(Key::ArrowUp);
        app.type_text(name);
        assert_eq!(app.services().data.scores.all().last().unwrap().name, name);
        app.choose("Play again");
    }
}
