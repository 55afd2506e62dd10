//! Held keys, double taps, long presses and drags, which act only where they were meant to.

use egui::output::OutputEvent;
use egui::{Event, Key, TouchPhase, ViewportId, pos2, vec2};
use mazechase_play::game::{GameDriver, PlayOptions, Purpose};
use mazechase_play::platform::Storage;
use mazechase_play::saved::MazeChoice;
use mazechase_sim::{Course, Recipe};

use crate::driver::{DOOMED, Driver, game_on, maze};

const SMALL_WINDOWS: [(f32, f32); 4] =
    [(320.0, 480.0), (640.0, 280.0), (640.0, 360.0), (844.0, 340.0)];

fn names(app: &mut Driver) -> [String; 2] {
    [app.services().data.settings.name.clone(), app.services().data.scores.all()[0].name.clone()]
}

#[test]
fn no_steering_letter_types_a_name_whether_held_through_the_last_death_or_pressed_after() {
    for key in [Key::W, Key::A, Key::S, Key::D, Key::R] {
        let mut app = Driver::launch(game_on("#######\n#G.P.G#\n#######", 1));
        app.hertz = 10.0;
        while !app.title().starts_with("Game over") {
            app.type_key(key);
        }
        (0..12).for_each(|_| app.type_key(key));
        assert!(app.widget("Play again").is_focused(), "a held {key:?} moves nothing");
        for _ in 0..12 {
            app.release(key);
            app.type_key(key);
        }
        assert_eq!(names(&mut app), ["Player"; 2], "{key:?}");
    }
}

#[test]
fn a_key_held_from_play_types_nothing_even_in_the_name() {
    let mut app = Driver::launch(game_on(DOOMED, 1));
    app.type_key(Key::A);
    app.wait_for("Game over");
    app.click("Name");
    app.type_key(Key::A);
    assert_eq!(names(&mut app), ["Player"; 2]);
    app.release(Key::A);
    app.type_key(Key::A);
    app.type_key(Key::A);
    assert_eq!(names(&mut app), ["aa"; 2], "a fresh press types and repeats");
    (0..2).for_each(|_| app.key(Key::Backspace));
    assert_eq!(names(&mut app), ["Player"; 2], "an empty name is none");
}

#[test]
fn the_second_half_of_a_double_click_or_tap_does_nothing_on_the_next_screen() {
    let entries = ["Arcade", "Friends", "Rush options", "Replays & files", "Settings"];
    for size in [(390.0, 844.0), (320.0, 480.0), (800.0, 600.0)] {
        for (entry, double) in entries
            .into_iter()
            .zip([Driver::double_tap_at, Driver::double_click_at].into_iter().cycle())
        {
            let mut app = Driver::sized(size.0, size.1);
            let (place, settings) = (app.place_of(entry), app.services().data.settings.clone());
            double(&mut app, place);
            assert_eq!(
                (app.title().as_str(), &*app.services().data.settings),
                (entry, &settings),
                "{size:?}"
            );
        }
    }
}

#[test]
fn a_double_tap_on_the_introduction_ends_at_the_title_however_slowly_that_appears() {
    let card = pos2(195.0, 200.0);
    for seconds_to_appear in [0.02, 2.0] {
        let mut app = Driver::untouched(Default::default(), Storage::in_memory(), (390.0, 844.0));
        for _ in 0..2 {
            app.finger(TouchPhase::Start, card);
            app.finger(TouchPhase::End, card);
            app.hertz = 1.0 / seconds_to_appear;
            app.frame([]);
            app.hertz = 60.0;
            assert_eq!(app.title(), "Title", "{seconds_to_appear}");
        }
        app.wait(0.5);
        app.tap_at(card);
        assert!(app.game().rush().is_some());
    }
}

#[test]
fn a_second_tap_that_is_aimed_elsewhere_acts_at_once() {
    let mut app = Driver::untouched(Default::default(), Storage::in_memory(), (390.0, 844.0));
    for place in [pos2(195.0, 700.0), pos2(195.0, 200.0)] {
        app.finger(TouchPhase::Start, place);
        app.finger(TouchPhase::End, place);
        app.frame([]);
    }
    assert!(app.game().rush().is_some());
}

#[test]
fn a_double_tap_goes_back_once_but_steps_a_choice_twice() {
    let mut app = Driver::new();
    app.tap("Replays & files");
    app.tap("Best games");
    let back = app.place_of("Back");
    app.double_tap_at(back);
    assert_eq!(app.title(), "Replays & files");
    app.tap("Back");
    app.tap("Friends");
    let mazes = app.place_of("Maze") + vec2(100.0, 0.0);
    app.double_tap_at(mazes);
    assert_eq!(app.services().data.settings.friends.mazes, MazeChoice::Endless);
}

#[test]
fn a_press_that_began_in_play_does_not_skip_the_intermission() {
    let mut app = Driver::launch(game_on("######\n#. P #\n######", 3));
    app.finger(TouchPhase::Start, pos2(300.0, 300.0));
    app.wait_for("Intermission");
    app.wait(1.0);
    app.finger(TouchPhase::End, pos2(300.0, 300.0));
    assert!(app.title().starts_with("Intermission"));
}

#[test]
fn a_slow_tap_is_a_tap() {
    let mut app = Driver::new();
    let settings = app.place_of("Settings");
    app.long_press_at(settings, 2.0);
    assert_eq!(app.title(), "Settings");
}

fn practising(text: &str) -> Driver {
    let (mut app, maze) = (Driver::sized(390.0, 844.0), maze(text));
    let options = PlayOptions { purpose: Purpose::Practice, ..PlayOptions::of_maze(&maze) };
    let recipe = Recipe { lives: 1, ..Recipe::default() };
    app.services()
        .navigator
        .request(GameDriver::new(Course::single(maze), recipe, options).unwrap());
    app.wait_for("Playing");
    app
}

#[test]
fn rewind_stays_held_under_a_trembling_finger_until_it_lifts_or_is_cancelled() {
    for end in [TouchPhase::End, TouchPhase::Cancel] {
        let mut app = practising("#######\n#  P .#\n#######");
        app.wait(8.0);
        let (button, from) = (app.place_of("Rewind"), app.game().ticks());
        app.finger(TouchPhase::Start, button);
        app.wait(1.0);
        app.finger(TouchPhase::Move, button + vec2(9.0, -9.0));
        app.wait(2.0);
        let to = app.game().ticks();
        assert!((355..375).contains(&(from - to)), "three seconds at double speed: {}", from - to);
        app.finger(end, button);
        app.wait(0.5);
        assert!(app.game().ticks() > to, "{end:?}");
    }
}

#[test]
fn the_game_over_menu_rewinds_practice_to_before_the_death() {
    let mut app = practising(DOOMED);
    app.wait_for("Game over");
    app.tap("Rewind");
    assert_eq!((app.title().as_str(), app.game().lives()), ("Ready", 1));
    app.wait_for("Playing");
    assert!(!app.game().is_over());
}

#[test]
fn a_drag_up_a_slider_scrolls_and_one_along_it_slides() {
    let mut app = Driver::sized(640.0, 280.0);
    app.tap("Settings");
    let slider = app.widget("Game speed").rect();
    let on_rail = pos2(slider.right() - 110.0, slider.center().y);
    app.swipe(on_rail, on_rail + vec2(8.0, -60.0));
    assert_eq!(app.services().data.settings.speed, 100);
    assert!(app.widget("Game speed").rect().top() < slider.top() - 40.0);

    app.swipe(on_rail, on_rail + vec2(0.0, 120.0));
    app.wait(1.0);
    app.swipe(on_rail, pos2(0.0, on_rail.y));
    assert_eq!(app.services().data.settings.speed, 50);
    assert_eq!(app.widget("Game speed").rect(), slider);
    app.tap_at(on_rail);
    assert!(app.services().data.settings.speed > 150);
}

#[test]
fn a_click_in_the_seed_replaces_it_and_the_word_is_kept_and_shown() {
    let storage = Storage::in_memory();
    let start = || Driver::with(Default::default(), storage.clone(), (800.0, 600.0));
    let mut app = start();
    app.services().data.settings.game.mazes = MazeChoice::Endless;
    app.click("Arcade");
    app.click("Options");
    for word in ["123", "Tuesday"] {
        app.click("Seed");
        app.type_text(word);
        app.click("Difficulty");
    }
    assert_eq!(app.services().data.settings.game.seed, "Tuesday");

    let mut app = start();
    app.click("Arcade");
    assert!(app.sees("Seed Tuesday"));
    app.click("Start");
    app.wait_for("Game over");
    assert!(app.sees("seed Tuesday"));
}

#[test]
fn a_message_covers_none_of_the_viewers_buttons() {
    for size in SMALL_WINDOWS.into_iter().chain([(800.0, 600.0)]) {
        let mut app = Driver::with(game_on(DOOMED, 1), Storage::in_memory(), size);
        app.wait_for("Game over");
        app.click("Watch replay");
        let text = "A message that is long enough to take two lines on a phone.";
        app.services().notices.notify(text);
        app.settle();
        let message = app.widget(text).rect();
        assert!(app.harness.ctx.content_rect().contains_rect(message));
        for button in ["Time", "Back", "Take over", "Share", "Save"] {
            assert!(!app.widget(button).rect().intersects(message), "{button} at {size:?}");
        }
    }
}

#[test]
fn the_games_name_is_whole_and_uncovered_in_any_window() {
    for (width, height) in SMALL_WINDOWS.into_iter().chain([(480.0, 320.0), (800.0, 600.0)]) {
        let app = Driver::sized(width, height);
        let name = app.widget("mazechase").rect();
        assert!(name.width() > 120.0 && app.harness.ctx.content_rect().contains_rect(name));
        assert!(!name.intersects(app.widget("Rush").rect()), "at {width}x{height}");
    }
}

#[test]
fn a_screen_reader_hears_each_control_that_arrows_reach_and_each_new_value() {
    let mut app = Driver::new();
    app.choose("Arcade");
    app.choose("Options");
    let mut heard = |key| {
        let mut events = Vec::new();
        for pressed in [true, false] {
            app.frame([Driver::key_event(key, pressed), Event::PointerGone]);
            events.extend(app.harness.output().platform_output.events.clone());
        }
        let info = events.last().map(OutputEvent::widget_info).expect("something is said").clone();
        format!("{} {}", info.label.unwrap(), info.current_text_value.unwrap())
    };
    assert_eq!(heard(Key::ArrowDown), "Difficulty normal");
    assert_eq!(heard(Key::ArrowRight), "Difficulty hard");
}

#[test]
fn the_menus_over_a_game_fit_small_windows_and_keys_reach_all_of_them() {
    for size in SMALL_WINDOWS {
        let mut app = Driver::with(game_on(DOOMED, 1), Storage::in_memory(), size);
        let check = |app: &mut Driver, labels: [&str; 4]| {
            let places = labels.map(|label| app.widget(label).rect());
            assert!(places.iter().all(|place| place.top() > 0.0 && place.bottom() < size.1 - 20.0));
            labels.into_iter().for_each(|label| app.focus(label));
        };
        app.key(Key::P);
        check(&mut app, ["Restart", "Settings", "Leave game", "Resume"]);
        app.key(Key::P);
        app.wait_for("Game over");
        check(&mut app, ["Leave game", "High scores", "Play again", "Name"]);
    }
}

#[test]
fn the_first_click_in_a_field_selects_it_even_with_the_focus_and_the_second_places_the_cursor() {
    let mut app = Driver::launch(game_on(DOOMED, 1));
    app.wait_for("Game over");
    app.focus("Name");
    for (typed, name) in [("Ad", "Ad"), ("a", "Ada")] {
        app.click("Name");
        app.type_text(typed);
        assert_eq!(names(&mut app), [name; 2]);
    }
}

#[test]
fn a_dialog_asks_for_frames_until_it_is_centred_in_a_turned_window() {
    let mut app = Driver::with(game_on(DOOMED, 1), Storage::in_memory(), (320.0, 480.0));
    app.key(Key::P);
    app.wait(1.0);
    app.harness.set_size(vec2(640.0, 280.0));
    app.frame([]);
    for _ in 0..20 {
        if app.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay.is_zero() {
            app.frame([]);
        }
    }
    let both = app.widget("Resume").rect().union(app.widget("Leave game").rect());
    assert!((both.center().x - 320.0).abs() < 2.0, "{both:?}");
}
