//! Watching replays, taking them over, and practice.

use egui::{Event, Key};
use mazechase_app::Start;
use mazechase_app::game::{GameScreen, ReplayScreen};
use mazechase_core::{Dir, Input};
use mazechase_maze::builtin;
use mazechase_play::game::{GameDriver, PlayOptions, Purpose};
use mazechase_play::input::Action;
use mazechase_play::saved::ScoreMark;
use mazechase_sim::{Course, Recipe, Replay, Session};
use mazechase_ui::input::bindable_key;

use crate::driver::{DOOMED, Driver, maze};

/// Fifteen seconds of a game on the classic maze.
fn recording() -> Session {
    let mut session = Session::new(Course::single(builtin::classic()), Recipe::default()).unwrap();
    for tick in 0..900 {
        session.tick(Input::from(Dir::from_index(tick / 50)));
    }
    session
}

fn watching() -> Driver {
    Driver::launch(Start::Watch(Box::new(recording().replay())))
}

fn tick(app: &mut Driver) -> u64 {
    app.screen::<ReplayScreen>().session().game().ticks()
}

#[test]
fn a_replay_pauses_steps_and_seeks() {
    let mut app = watching();
    app.wait(1.0);
    app.key(Key::Space);
    let paused_at = tick(&mut app);
    app.wait(1.0);
    assert!(paused_at > 60 && tick(&mut app) == paused_at);
    app.key(Key::Period);
    assert_eq!(tick(&mut app), paused_at + 1);
    app.click("Step back");
    assert_eq!(tick(&mut app), paused_at);
    app.focus("Time");
    app.key(Key::ArrowRight);
    assert_eq!(tick(&mut app), 363, "six seconds");
    app.click("Time");
    assert!((400..600).contains(&tick(&mut app)));
}

#[test]
fn at_any_speed_it_ends_as_the_game_did() {
    let mut app = watching();
    app.click("Speed 100%");
    app.click("Speed 200%");
    app.wait(4.0);
    let seen = app.screen::<ReplayScreen>().session().game().fingerprint();
    assert_eq!(seen, recording().game().fingerprint());
}

#[test]
fn taking_over_plays_on_from_that_moment_and_sets_no_high_score() {
    let mut app = watching();
    app.wait(2.0);
    app.key(Key::Space);
    let moment = app.screen::<ReplayScreen>().session().game().fingerprint();
    app.click("Take over");
    assert_eq!(app.game().fingerprint(), moment);
    app.wait_for("Playing");
    app.wait(1.0);
    app.screen::<GameScreen>().session().replay().verify().unwrap();
    app.key(Key::Escape);
    app.choose("Leave game");
    assert_eq!(app.screen::<ReplayScreen>().session().recorded_ticks(), 900);
    assert!(app.services().data.scores.all().is_empty());
}

#[test]
fn a_replay_is_shared_as_a_link_to_the_site_in_the_settings_or_saved_as_a_file() {
    let mut app = watching();
    app.services().data.settings.site = "https://example.org/game/".to_owned();
    let link = app.copied_by("Share");
    assert!(link.starts_with("https://example.org/game/#"));
    app.click("Save");
    let saved = app.services().files.take_saved();
    assert_eq!(Replay::from_bytes(&saved[0].bytes).unwrap().ticks(), 900);

    let mut friend = Driver::new();
    friend.frame([Event::Paste(link)]);
    friend.settle();
    friend.click("Watch");
    assert_eq!(friend.screen::<ReplayScreen>().session().recorded_ticks(), 900);
}

#[test]
fn practice_starts_on_any_level_and_rewinds_to_its_start() {
    let mut app = Driver::new();
    app.choose("Arcade");
    app.choose("Practice");
    app.focus("Start at level");
    app.key(Key::ArrowLeft);
    app.choose("Start");
    let start = app.game().fingerprint();
    assert_eq!(app.game().level(), 21);
    app.wait_for("Playing");
    app.wait(1.0);
    app.hold(Key::R);
    app.wait(1.0);
    assert_eq!(app.game().fingerprint(), start);
    app.release(Key::R);
    app.wait(1.0);
    app.screen::<GameScreen>().session().replay().verify().unwrap();

    app.key(Key::Escape);
    app.choose("Leave game");
    assert!(app.services().data.scores.all()[0].marks.contains(&ScoreMark::Rewind));
}

#[test]
fn rewinding_from_game_over_types_no_name_and_lowers_no_score() {
    let (mut app, maze) = (Driver::new(), maze(DOOMED));
    let options = PlayOptions { purpose: Purpose::Practice, ..PlayOptions::of_maze(&maze) };
    let recipe = Recipe { lives: 1, ..Recipe::default() };
    app.services()
        .navigator
        .request(GameDriver::new(Course::single(maze), recipe, options).unwrap());
    app.wait_for("Game over");
    let set = app.services().data.scores.all().to_vec();
    assert_eq!(set[0].score, 20);

    app.frame([Driver::key_event(Key::R, true), Event::Text("r".to_owned())]);
    app.wait(5.0);
    assert_eq!(app.game().score(), 0);
    app.key(Key::Escape);
    app.choose("Leave game");
    assert_eq!(app.services().data.scores.all(), set);
}

#[test]
fn a_game_for_a_score_cannot_be_rewound() {
    let mut app = Driver::new();
    app.key(Key::Enter);
    app.wait_for("Ready");
    app.key(Key::ArrowLeft);
    app.hold(Key::R);
    app.wait(1.2);
    assert!(app.game().ticks() > 60);
}

#[test]
fn an_input_script_is_a_route_to_follow_that_does_not_steer() {
    let mut app = Driver::new();
    app.open_file("pattern.txt", "1 right\n200 up\n");
    app.choose("Follow it");
    app.wait_for("Playing");
    let game = app.game();
    assert_eq!((game.rules().name.as_str(), game.player_dir()), ("arcade", Dir::Left));
    app.key(Key::Escape);
    app.choose("Leave game");
    app.choose("Watch it");
    assert_eq!(app.screen::<ReplayScreen>().session().game().player_dir(), Dir::Right);
}

#[test]
fn a_game_left_in_mid_rewind_keeps_a_score_that_its_replay_ends_on() {
    let mut app = Driver::new();
    app.choose("Arcade");
    app.choose("Practice");
    app.choose("Start");
    app.wait_for("Playing");
    app.wait(1.0);
    let best = app.game().score();
    app.hold(Key::R);
    app.wait(0.3);
    assert!((1..best).contains(&app.game().score()));
    app.key(Key::Escape);
    app.choose("Leave game");

    let entry = app.services().data.scores.all()[0].clone();
    let replay = app.services().data.storage.read(&entry.replay_file()).unwrap().unwrap();
    let replayed = Replay::from_bytes(&replay).unwrap().verify().unwrap().score;
    assert_eq!((entry.score, replayed), (best, best));
}

#[test]
fn space_pauses_once_wherever_the_focus_is_and_whatever_is_bound() {
    for (focus, bound) in [("Speed 100%", Key::P), ("Time", Key::Space), ("Pause", Key::Space)] {
        let mut app = watching();
        app.services().data.settings.bindings.get_mut(Action::Pause).key =
            bindable_key(bound).unwrap();
        app.focus(focus);
        app.key(Key::Space);
        let paused_at = tick(&mut app);
        app.wait(0.5);
        assert!(tick(&mut app) == paused_at && app.sees("Speed 100%"), "{focus}");
    }
}
