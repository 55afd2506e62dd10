//! A game in the window, and the faults that players report of other maze games.

use egui::{Event, Key, Modifiers, TouchPhase, ViewportCommand, ViewportId, pos2, vec2};
use mazechase_audio::Tune;
use mazechase_core::{Difficulty, Dir, Tile};
use mazechase_play::game::{GameDriver, PlayOptions};
use mazechase_play::platform::{PadButton, Signal, Storage};
use mazechase_play::saved::ScoreMark;
use mazechase_sim::{Course, Recipe};

use crate::driver::{DOOMED, Driver, game_on, maze};

/// The player sets off to the left, and passes two ways up.
const JUNCTIONS: &str = "\
########################
#.########.#############
# ######## #############
#              P      .#
########################";

const ROOM: &str = "\
###########
#.        #
#         #
#         #
#    P    #
#         #
#         #
###########";

fn playing(maze: &str) -> Driver {
    let mut app = Driver::launch(game_on(maze, 3));
    app.wait(4.0);
    while app.title() != "Playing" {
        app.frame([]);
    }
    app
}

fn player_tile(app: &mut Driver) -> Tile {
    app.game().player().position.tile()
}

fn run_to_column(app: &mut Driver, col: i32) {
    while player_tile(app).col > col {
        app.frame([]);
    }
}

#[test]
fn speed_does_not_follow_the_monitor() {
    for hertz in [30, 60, 144, 240] {
        let mut app = playing(JUNCTIONS);
        app.hertz = hertz.into();
        app.frame([]);
        let before = app.game().ticks();
        (0..hertz).for_each(|_| app.frame([]));
        assert!((60..=61).contains(&(app.game().ticks() - before)), "at {hertz} Hz");
    }
}

#[test]
fn a_long_stall_does_not_fast_forward() {
    let mut app = playing(JUNCTIONS);
    app.frame([]);
    let before = app.game().ticks();
    app.hertz = 1.0 / 30.0;
    app.frame([]);
    assert!(app.game().ticks() - before <= 7);
}

#[test]
fn the_speed_setting_scales_the_ticks_and_a_slow_game_is_marked() {
    let mut app = Driver::launch(game_on(DOOMED, 1));
    app.services().data.settings.speed = 50;
    app.wait_for("Playing");
    let before = app.game().ticks();
    app.wait(1.0);
    assert!((30..=31).contains(&(app.game().ticks() - before)));
    app.wait_for("Game over");
    assert!(app.services().data.scores.all()[0].marks.contains(&ScoreMark::Slow));
}

#[test]
fn a_key_acts_on_the_very_next_tick_even_if_it_is_up_again() {
    let mut app = playing(JUNCTIONS);
    app.settle();
    let before = app.game().ticks();
    app.frame([true, false].map(|down| Driver::key_event(Key::ArrowRight, down)));
    assert_eq!((app.game().ticks(), app.game().player_dir()), (before + 1, Dir::Right));
}

#[test]
fn an_early_turn_is_taken() {
    let mut app = playing(JUNCTIONS);
    run_to_column(&mut app, 11);
    app.key(Key::ArrowUp);
    app.wait(1.0);
    assert_eq!(player_tile(&mut app), Tile::new(10, 1));
}

#[test]
fn a_missed_turn_does_not_fire_at_a_later_junction_unless_steering_ahead() {
    for (steer_ahead, end) in [(false, Tile::new(1, 3)), (true, Tile::new(1, 1))] {
        let mut app = playing(JUNCTIONS);
        app.services().data.settings.steer_ahead = steer_ahead;
        run_to_column(&mut app, 9);
        app.key(Key::ArrowUp);
        app.wait(2.0);
        assert_eq!(player_tile(&mut app), end);
    }
}

#[test]
fn a_turn_pressed_while_an_eaten_ghost_freezes_the_game_is_taken() {
    let mut app =
        playing(&JUNCTIONS.replace("#              P      .#", "#          G oP        #"));
    while !app.game().frozen() {
        app.frame([]);
    }
    app.key(Key::ArrowRight);
    app.wait(0.5);
    assert!(app.game().frozen());
    app.wait(0.7);
    assert_eq!(app.game().player_dir(), Dir::Right);
}

#[test]
fn keys_that_work_the_pause_menu_do_not_steer() {
    let mut app = playing(ROOM);
    for key in [Key::P, Key::ArrowDown, Key::ArrowUp, Key::Enter] {
        app.key(key);
    }
    app.wait(0.2);
    assert_eq!((app.title().as_str(), app.game().player_dir()), ("Playing", Dir::Left));
}

#[test]
fn clearing_the_campaign_is_saved_and_rolls_the_credits() {
    let mut app = Driver::new();
    let course = Course::list(vec![maze("######\n#. P #\n######")]);
    let options = PlayOptions { campaign: true, ..PlayOptions::default() };
    app.services().navigator.request(GameDriver::new(course, Recipe::default(), options).unwrap());
    app.wait_for("Credits");
    assert_eq!(app.services().data.progress.reached(Difficulty::Normal), 2);
}

#[test]
fn the_newer_key_wins_and_the_older_returns() {
    let mut app = playing(ROOM);
    for (key, down, facing) in [
        (Key::ArrowRight, true, Dir::Right),
        (Key::W, true, Dir::Up),
        (Key::W, false, Dir::Right),
        (Key::ArrowLeft, true, Dir::Left),
        (Key::ArrowLeft, false, Dir::Right),
    ] {
        app.frame([Driver::key_event(key, down)]);
        app.settle();
        assert_eq!(app.game().player_dir(), facing, "{key:?} {down}");
    }
}

#[test]
fn letters_steer_by_their_place_on_the_keyboard() {
    let mut app = playing(ROOM);
    let (key, physical_key, modifiers) = (Key::Z, Some(Key::W), Modifiers::NONE);
    app.frame([Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }]);
    app.settle();
    assert_eq!(app.game().player_dir(), Dir::Up);

    let (key, physical_key) = (Key::M, Some(Key::Semicolon));
    app.frame([Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }]);
    assert!(app.services().data.settings.muted, "the other keys go by their letter");
}

#[test]
fn a_swipe_steers_ahead_without_the_finger_lifting() {
    let mut app = playing(JUNCTIONS);
    app.touch(TouchPhase::Start, pos2(200.0, 300.0));
    app.touch(TouchPhase::Move, pos2(202.0, 280.0));
    app.wait(1.5);
    assert_eq!(player_tile(&mut app), Tile::new(10, 1));
    app.touch(TouchPhase::Move, pos2(203.0, 300.0));
    app.wait(0.5);
    assert_eq!(player_tile(&mut app), Tile::new(10, 3));
}

#[test]
fn the_on_screen_pad_steers() {
    let mut app = Driver::with(game_on(ROOM, 3), Storage::in_memory(), (390.0, 844.0));
    app.services().data.settings.touch_pad = true;
    app.wait_for("Playing");
    app.click_at(app.widget("Steering pad").rect().center() + vec2(0.0, 45.0));
    assert_eq!(app.game().player_dir(), Dir::Down);
}

fn is_idle(app: &Driver) -> bool {
    app.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay.as_secs() > 3600
}

#[test]
fn a_paused_game_stands_still_and_asks_for_no_frames() {
    let pauses: [fn(&mut Driver); 3] =
        [|app| app.key(Key::P), |app| app.key(Key::Escape), |app| app.click("Pause")];
    for pause in pauses {
        let mut app = playing(JUNCTIONS);
        assert!(!is_idle(&app));
        pause(&mut app);
        let ticks = app.game().ticks();
        app.wait(3.0);
        assert_eq!((app.title().as_str(), app.game().ticks()), ("Paused", ticks));
        assert!(is_idle(&app));
        app.key(Key::Enter);
        assert!((ticks + 1..ticks + 6).contains(&app.game().ticks()));
    }
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let mut app = playing(JUNCTIONS);
    app.hold(Key::ArrowUp);
    app.harness.input_mut().focused = false;
    app.frame([Event::WindowFocused(false)]);
    app.wait(1.0);
    assert_eq!(app.title(), "Paused");
    app.harness.input_mut().focused = true;
    app.key(Key::P);
    app.wait(3.0);
    assert_eq!(player_tile(&mut app), Tile::new(1, 3));
}

#[test]
fn losing_a_pad_that_is_in_use_pauses_and_another_can_play_on() {
    let mut app = playing(JUNCTIONS);
    app.signal(5, Signal::StickX(0.1));
    app.signal(5, Signal::Unplugged);
    assert_eq!(app.title(), "Playing", "nobody had that one");

    app.hold_button(0, PadButton::Up, true);
    app.signal(0, Signal::Unplugged);
    app.wait(1.0);
    assert!(app.title() == "Paused" && app.sees("pad was disconnected"));
    app.hold_button(1, PadButton::South, true);
    app.wait(3.0);
    assert_eq!(player_tile(&mut app), Tile::new(1, 3), "up is no longer held");
    app.hold_button(1, PadButton::Right, true);
    assert_eq!(app.game().player_dir(), Dir::Right);
}

#[test]
fn a_minimised_window_pauses() {
    let mut app = playing(JUNCTIONS);
    app.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().minimized = Some(true);
    app.wait(1.0);
    assert!(app.title() == "Paused" && is_idle(&app));
}

#[test]
fn playing_again_leaves_nothing_of_the_last_game() {
    let mut app = Driver::launch(game_on(DOOMED, 2));
    let fresh = app.game().fingerprint();
    app.wait_for("Game over");
    let ticks = app.game().ticks();
    app.choose("Play again");
    assert_eq!((app.title().as_str(), app.game().fingerprint()), ("Ready", fresh));
    app.wait_for("Game over");
    assert_eq!(app.game().ticks(), ticks);
    assert_eq!(app.services().data.scores.all().len(), 2);
}

#[test]
fn each_game_draws_a_fresh_seed() {
    let mut app = Driver::new();
    app.choose("Arcade");
    app.choose("Start");
    let seed = app.game().seed();
    app.key(Key::P);
    app.choose("Restart");
    assert_ne!(app.game().seed(), seed);
}

#[test]
fn an_intermission_comes_between_levels_and_the_game_goes_on_after_it() {
    let mut app = Driver::launch(game_on("######\n#. P #\n######", 3));
    app.wait_for("Intermission");
    app.wait(0.5);
    app.key(Key::Space);
    assert_eq!((app.title().as_str(), app.game().level()), ("Playing", 3));
}

#[test]
fn the_mute_and_full_screen_keys_work_in_play() {
    let mut app = playing(ROOM);
    app.key(Key::M);
    assert!(app.services().data.settings.muted);
    app.hold(Key::F11);
    let commands = &app.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::Fullscreen(true)));
}

#[test]
fn a_game_waits_for_a_player_who_left_during_the_intermission() {
    let mut app = Driver::launch(game_on("######\n#. P #\n######", 3));
    app.wait_for("Intermission");
    app.harness.input_mut().focused = false;
    app.wait_for("Paused");
    assert_eq!(app.game().level(), 3);
}

#[test]
fn the_pause_menu_always_opens_on_resume() {
    let mut app = playing(ROOM);
    app.key(Key::P);
    app.choose("Restart");
    app.wait_for("Playing");
    app.key(Key::P);
    app.settle();
    assert!(app.widget("Resume").is_focused());
}

#[test]
fn the_music_stays_held_through_the_pause_menus_pages() {
    let mut app = playing(ROOM);
    assert_eq!(app.harness.state().music(), (Some(Tune::Game), false));
    app.key(Key::P);
    for label in ["How to play", "Back", "Settings", "Back"] {
        app.choose(label);
        assert_eq!(app.harness.state().music(), (Some(Tune::Game), true), "after {label:?}");
    }
}
