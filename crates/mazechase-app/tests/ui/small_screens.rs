//! On a phone, nothing lies on anything else, and nothing appears under a busy thumb.

use egui::{Key, Rect, Shape, TouchPhase, vec2};
use mazechase_app::Start;
use mazechase_core::{Input, Tile};
use mazechase_lab::Lab;
use mazechase_maze::builtin;
use mazechase_play::game::{GameDriver, PlayOptions, Purpose};
use mazechase_play::platform::Storage;
use mazechase_sim::{Course, Recipe, Session};

use crate::driver::{DOOMED, Driver, game_on};

/// Each piece of text that was painted, and where.
fn painted(app: &Driver) -> Vec<(String, Rect)> {
    let shapes = app.harness.output().shapes.iter();
    let texts = shapes.filter_map(|it| match &it.shape {
        Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect())),
        _ => None,
    });
    texts.collect()
}

fn practice(width: f32, height: f32) -> Driver {
    let mut app = Driver::sized(width, height);
    app.services().data.settings.touch_pad = true;
    let options = PlayOptions { purpose: Purpose::Practice, ..PlayOptions::default() };
    let game = GameDriver::new(Course::single(builtin::classic()), Recipe::default(), options);
    app.services().try_open(game);
    app.settle();
    app
}

#[test]
fn the_results_wait_for_a_tapping_thumb_but_not_for_a_resting_one() {
    let mut app = Driver::with(game_on(DOOMED, 1), Storage::in_memory(), (320.0, 480.0));
    app.services().data.settings.touch_pad = true;
    app.wait_for("Playing");
    let arrow = app.widget("Steering pad").rect().center() + vec2(45.0, 0.0);
    for _ in 0..50 {
        app.finger(TouchPhase::Start, arrow);
        app.finger(TouchPhase::End, arrow);
        app.wait(0.3);
        assert_eq!(app.title(), "Playing");
    }
    assert!(app.game().is_over());
    app.finger(TouchPhase::Start, arrow);
    app.wait_for("Game over");
    app.finger(TouchPhase::End, arrow);
    app.settle();
    assert!(app.title().starts_with("Game over"));
}

#[test]
fn the_results_wait_for_a_tapped_key_but_not_for_one_that_repeats() {
    let mut app = Driver::launch(game_on(DOOMED, 1));
    app.wait_for("Playing");
    for _ in 0..50 {
        app.key(Key::ArrowDown);
        app.wait(0.3);
        assert_eq!(app.title(), "Playing");
    }
    (0..120).for_each(|_| app.hold(Key::ArrowDown));
    assert!(app.title().starts_with("Game over"));
}

#[test]
fn the_buttons_keep_off_the_pad() {
    for (width, height) in [(320.0, 480.0), (360.0, 640.0), (640.0, 280.0)] {
        let app = practice(width, height);
        let pad = app.widget("Steering pad").rect().expand(8.0);
        assert!(["Rewind", "Pause"].iter().all(|it| !app.widget(it).rect().intersects(pad)));
    }
}

#[test]
fn the_opening_hint_keeps_under_the_last_corridor() {
    let texts = painted(&practice(640.0, 280.0));
    let (_, hint) = texts.iter().find(|(text, _)| text.contains("to steer")).unwrap();
    // The maze has 31 rows of 8 points, in the middle of the window.
    assert!(hint.top() > 140.0 + 14.5 * 8.0 && hint.bottom() < 280.0, "{hint:?}");
}

#[test]
fn a_low_window_has_the_viewers_controls_beside_the_maze() {
    let mut session = Session::new(Course::single(builtin::classic()), Recipe::default()).unwrap();
    (0..600).for_each(|_| _ = session.tick(Input::default()));
    let start = Start::Watch(Box::new(session.replay()));
    let mut app = Driver::with(start, Storage::in_memory(), (640.0, 280.0));
    let side = app.harness.ctx.content_rect().with_min_x(320.0);
    for label in ["Time", "Back", "Overlay", "Take over", "Save"] {
        assert!(side.contains_rect(app.widget(label).rect()), "{label}");
        app.focus(label);
    }
}

#[test]
fn the_labs_words_and_figures_cover_neither_each_other_nor_the_player() {
    for (width, height) in [(320.0, 480.0), (360.0, 640.0), (900.0, 720.0)] {
        let mut app = Driver::sized(width, height);
        app.click("Ghost lab");
        for _ in 0..20 {
            app.wait(0.4);
            app.key(Key::P);
            app.wait(0.4);
            let scale = app.harness.ctx.pixels_per_point();
            let lab = app.screen::<Lab>();
            let tiles = [Tile::new(0, 0), Tile::new(27, 30), lab.game().player().position.tile()];
            let [first, last, player] = tiles.map(|tile| lab.place_of(tile, scale).unwrap());
            let mut texts = painted(&app);
            texts.retain(|(_, it)| Rect::from_min_max(first, last).contains(it.center()));
            for (index, (text, rect)) in texts.iter().enumerate() {
                let under = texts[..index].iter().find(|(_, it)| it.intersects(*rect));
                assert_eq!(under, None, "{text:?} at {width}x{height}");
                assert!(!rect.contains(player), "{text:?} is on the player at {width}x{height}");
            }
            app.key(Key::P);
        }
    }
}

#[test]
fn tapping_a_portrait_brings_its_card_into_sight() {
    let mut app = Driver::sized(360.0, 640.0);
    app.click("Ghost lab");
    app.tap("Explain ghost 1");
    app.wait(0.6);
    let rule = app.widget("Aims at the player, as the crow flies.").rect();
    assert!(app.harness.ctx.content_rect().contains_rect(rule));
}

#[test]
fn keys_alone_bring_the_end_of_every_page_of_help_into_sight() {
    let last_lines = [
        ("Keys", "Player 3"),
        ("Touch", "Ghost lab:"),
        ("Rush", "Take an energizer"),
        ("Rules", "Fruit comes"),
        ("Ghosts", "Other mazes"),
        ("Friends", "Versus:"),
    ];
    for (tab, start) in last_lines {
        let mut app = Driver::sized(640.0, 280.0);
        app.click("How to play");
        app.choose(tab);
        let line = app.texts().into_iter().find(|text| text.starts_with(start)).unwrap();
        app.focus(&line);
        app.wait(0.6);
        assert!(app.harness.ctx.content_rect().contains_rect(app.widget(&line).rect()), "{tab}");
    }
}

#[test]
fn every_tab_has_room_for_its_name() {
    let screens: [(&str, &[&str]); 3] = [
        ("How to play", &["Keys", "Touch", "Rush", "Rules", "Ghosts", "Friends"]),
        ("Arcade", &["Sequel", "Endless", "One maze", "Practice"]),
        ("Friends", &["Co-op", "Rush", "Battle", "Capture", "Versus"]),
    ];
    for (screen, tabs) in screens {
        let mut app = Driver::sized(360.0, 640.0);
        app.click(screen);
        let texts = painted(&app);
        for tab in tabs {
            let (_, name) = texts.iter().find(|(text, _)| text == tab).unwrap();
            assert!(name.width() + 8.0 <= app.widget(tab).rect().width(), "{tab}");
        }
    }
}

#[test]
fn turning_the_screen_does_not_lose_the_focus() {
    for screen in ["Arcade", "Friends", "Rush options", "Campaign"] {
        let mut app = Driver::sized(360.0, 640.0);
        app.click(screen);
        app.harness.set_size(vec2(640.0, 360.0));
        // A window draws only one frame for a resize, unless that frame asks for another.
        app.frame([]);
        let focused = app.harness.ctx.memory(|memory| memory.focused());
        assert!(focused.is_some(), "{screen}");
    }
}
