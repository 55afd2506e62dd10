//! Rush in the window: steering a turned maze, the results, and a friend's challenge.

use egui::{Event, Key, pos2, vec2};
use mazechase_app::Start;
use mazechase_app::game::{GameScreen, ReplayScreen};
use mazechase_core::Dir;
use mazechase_play::game::{GameDriver, grouped};
use mazechase_play::platform::{PadButton, Storage};
use mazechase_play::share::sender;
use mazechase_sim::{BotSeats, Bots, Course, Holder, Recipe, Replay, Session};
use mazechase_ui::input::ARROWS;

use crate::driver::Driver;

const SMALL_SCREENS: [(f32, f32); 3] = [(320.0, 480.0), (390.0, 844.0), (640.0, 280.0)];

fn recipe() -> Recipe {
    Recipe { seed: 3, ..Recipe::rush(1) }
}

fn rush(size: (f32, f32)) -> Driver {
    let mazes = [mazechase_maze::builtin::classic()].into_iter().collect();
    let start = Start::Play { mazes, recipe: recipe(), fixed_seed: true };
    Driver::with(start, Storage::in_memory(), size)
}

/// Steers, which a Rush waits for, the way that the player already faces.
fn start(app: &mut Driver) {
    app.wait_for("Ready");
    let dir = app.game().player_dir();
    let upright = app.harness.ctx.content_rect().aspect_ratio() < 1.0;
    app.key(ARROWS[if upright { dir.turned_right() } else { dir } as usize]);
    assert_eq!(app.title(), "Playing");
}

/// Starts the game, and plays it just well enough to score.
fn score(app: &mut Driver) {
    start(app);
    let mut bot = Bots::builtin().get("careful").unwrap().spawn(0);
    while app.game().score() == 0 {
        let dir = bot.steer(app.game());
        // On an upright screen the keys are turned.
        let upright = app.harness.ctx.content_rect().aspect_ratio() < 1.0;
        let dir = dir.map(|dir| if upright { dir.turned_right() } else { dir });
        let key = dir.map(|dir| ARROWS[dir as usize]);
        app.frame(
            key.into_iter().flat_map(|key| [true, false].map(|down| Driver::key_event(key, down))),
        );
    }
}

/// A whole game by a bot.
fn recording() -> Session {
    let mut session = Session::new(Course::of_mode(), recipe()).unwrap();
    let careful = Bots::builtin().get("careful").unwrap().clone();
    let mut bots = BotSeats::spawn(&[careful], session.game());
    while !session.game().is_over() {
        session.tick_with(&mut bots);
    }
    session
}

#[test]
fn steering_follows_the_screen_as_a_phone_is_turned() {
    let mut app = rush((390.0, 844.0));
    app.services().data.settings.touch_pad = true;
    start(&mut app);
    // The player starts in a corridor that runs left and right, which is upright here.
    app.key(Key::ArrowDown);
    assert_eq!(app.game().player_dir(), Dir::Right);
    app.button(PadButton::Up);
    assert_eq!(app.game().player_dir(), Dir::Left);
    let below = app.place_of("Steering pad") + vec2(0.0, 45.0);
    app.tap_at(below);
    assert_eq!(app.game().player_dir(), Dir::Right);
    app.swipe(pos2(200.0, 300.0), pos2(200.0, 200.0));
    assert_eq!(app.game().player_dir(), Dir::Left);

    app.harness.set_size(vec2(844.0, 390.0));
    app.settle();
    assert_eq!(app.title(), "Paused");
    app.choose("Resume");
    app.wait_for("Playing");
    app.key(Key::ArrowRight);
    assert_eq!(app.game().player_dir(), Dir::Right);
}

#[test]
fn the_results_offer_the_same_maze_with_its_shadow_or_a_new_one() {
    let mut app = rush((800.0, 600.0));
    score(&mut app);
    app.wait_for("Game over");
    assert!(app.sees("Longest chain") && !app.sees("New best score!") && !app.sees("Level"));
    app.choose("Same maze");
    assert_eq!(app.game().seed(), 3);
    assert!(app.screen::<GameScreen>().driver().shadow().is_some());
    app.key(Key::Escape);
    app.choose("Show the shadow");
    assert!(!app.services().data.settings.shadow);
    app.choose("Resume");
    start(&mut app);
    app.wait_for("Game over");
    assert!(app.sees("your shadow"));
    app.choose_by_pad("New maze");
    assert!(app.game().seed() != 3 && app.screen::<GameScreen>().driver().shadow().is_none());
}

#[test]
fn a_friends_link_is_beaten_or_not_and_sent_back() {
    let (theirs, mut app) = (recording(), Driver::new());
    let replay = theirs.replay().with_holder(0, Holder::Person("Ada".to_owned()));
    app.frame([Event::Paste(replay.to_link("https://example.org/").unwrap())]);
    while !app.sees("Ada scored") {
        app.settle();
    }
    app.settle();
    assert!(app.title() == "Ada challenges you" && app.sees(&grouped(theirs.game().score())));
    let name_in = |link: &str| sender(&Session::watch(Replay::from_link(link).unwrap()).unwrap());
    app.services().data.settings.name = "Bo".to_owned();
    app.choose("Watch");
    assert_eq!(name_in(&app.copied_by("Share")).unwrap(), "Ada");
    app.key(Key::Escape);

    app.choose("Beat this");
    assert_eq!(app.game().ticks(), 0);
    start(&mut app);
    app.wait_for("Game over");
    let mine = app.game().score();
    assert!(app.sees(&format!("{} behind Ada", grouped(theirs.game().score() - mine))));
    let link = app.copied_by("Send yours");
    assert_eq!(Replay::from_link(&link).unwrap().verify().unwrap().score, mine);
    assert_eq!(name_in(&link).unwrap(), "Bo");
}

#[test]
fn a_challenge_fits_small_screens_whole() {
    let link = recording().replay().to_link("https://example.org/").unwrap();
    for size in SMALL_SCREENS {
        let mut app = Driver::with(Start::Title, Storage::in_memory(), size);
        app.frame([Event::Paste(link.clone())]);
        app.settle();
        for label in ["Beat this", "Watch"] {
            let window = app.harness.ctx.content_rect();
            assert!(window.contains_rect(app.widget(label).rect()), "{label} at {size:?}");
        }
    }
}

#[test]
fn a_dailys_results_fit_small_screens_whole() {
    for size in SMALL_SCREENS {
        let mut app = Driver::with(Start::Title, Storage::in_memory(), size);
        let daily = GameDriver::daily(&app.services().data).unwrap();
        app.services().navigator.request(daily);
        score(&mut app);
        app.key(Key::Escape);
        app.click("Restart");
        score(&mut app);
        app.wait(15.0);
        app.wait_for("Game over");
        assert!(app.sees("streak") && app.sees("your shadow"));
        let window = app.harness.ctx.content_rect().shrink(10.0);
        assert!(!app.sees("New maze"));
        for label in ["Play again", "Share", "High scores", "Leave game"] {
            assert!(window.contains_rect(app.widget(label).rect()), "{label} at {size:?}");
        }
    }
}

#[test]
fn the_viewer_seeks_through_rebuilds_with_the_overlay_on() {
    let recording = recording();
    assert!(recording.game().rush().unwrap().rebuilds > 1);
    for size in SMALL_SCREENS {
        let start = Start::Watch(Box::new(recording.replay()));
        let mut app = Driver::with(start, Storage::in_memory(), size);
        assert!(app.harness.ctx.content_rect().contains_rect(app.widget("Beat this").rect()));
        app.click("Overlay");
        app.focus("Time");
        for key in [[Key::ArrowRight; 8], [Key::ArrowLeft; 8], [Key::ArrowRight; 8]].concat() {
            app.key(key);
        }
        app.wait(25.0);
        let seen = app.screen::<ReplayScreen>().session().game().checksum();
        assert_eq!(seen, recording.game().checksum());
    }
}

#[test]
fn a_short_upright_window_has_the_pad_beside_a_turned_maze() {
    let mut app = rush((320.0, 480.0));
    app.services().data.settings.touch_pad = true;
    app.key(Key::ArrowUp);
    app.wait_for("Playing");
    let pad = app.widget("Steering pad").rect();
    assert!(pad.right() < 130.0 && !app.widget("Pause").rect().intersects(pad.expand(8.0)));
    assert_eq!(app.game().player_dir(), Dir::Left);
    app.tap_at(pad.center() + vec2(0.0, 40.0));
    assert_eq!(app.game().player_dir(), Dir::Right);
}
