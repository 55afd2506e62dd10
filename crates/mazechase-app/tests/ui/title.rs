//! The way in: the introduction, the title's cards, and the options that are folded away.

use egui::{Key, Shape, pos2};
use mazechase_app::Start;
use mazechase_app::game::GameScreen;
use mazechase_core::{Difficulty, Mode};
use mazechase_play::platform::Storage;
use mazechase_play::saved::{GameChoices, MazeChoice};
use mazechase_render::Effects;

use crate::driver::Driver;

const DESK: (f32, f32) = (1280.0, 720.0);
const SIZES: [(f32, f32); 6] =
    [DESK, (800.0, 600.0), (390.0, 844.0), (320.0, 480.0), (480.0, 320.0), (640.0, 280.0)];
const CARDS: [&str; 5] = ["Rush", "Daily", "Campaign", "Arcade", "Friends"];
const OTHERS: [&str; 8] = [
    "Maze editor",
    "Ghost lab",
    "High scores",
    "Replays & files",
    "Settings",
    "How to play",
    "Credits",
    "Quit",
];

fn minutes(app: &mut Driver) -> u32 {
    let rush = app.game().rush().expect("the game is a Rush");
    (rush.total_ticks as f32 / 3636.0).round() as u32
}

/// The corners of all that is drawn of the mazes.
fn pictures(app: &Driver) -> Vec<egui::Pos2> {
    let meshes = app.harness.output().shapes.iter().filter_map(|it| match &it.shape {
        Shape::Mesh(mesh) => Some(mesh.vertices.iter().map(|vertex| vertex.pos)),
        _ => None,
    });
    meshes.flatten().collect()
}

#[test]
fn a_new_player_is_in_a_rush_after_two_taps() {
    for size in SIZES {
        let mut app = Driver::untouched(Start::Title, Storage::in_memory(), size);
        app.tap_at(pos2(5.0, 5.0));
        app.tap("Rush");
        assert_eq!(minutes(&mut app), 5, "{size:?}");
    }
}

#[test]
fn the_introduction_plays_once_and_can_be_seen_again_from_the_help() {
    let storage = Storage::in_memory();
    let launch = || Driver::untouched(Start::Title, storage.clone(), DESK);
    assert_eq!(launch().title(), "Introduction");
    let mut app = launch();
    assert!(app.widget("Rush").is_focused());
    for label in ["How to play", "Ghosts", "Watch the introduction"] {
        app.choose(label);
    }
    assert_eq!(app.title(), "Introduction");
}

#[test]
fn everything_is_in_sight_apart_and_within_reach_of_the_arrows_in_any_window() {
    for (width, height) in SIZES {
        let mut app = Driver::sized(width, height);
        let labels = Vec::from_iter(CARDS.into_iter().chain(OTHERS));
        let rects = Vec::from_iter(labels.iter().map(|label| app.widget(label).rect()));
        for (index, (label, rect)) in labels.iter().zip(&rects).enumerate() {
            let place = format!("{label} at {width}x{height}");
            assert!(app.harness.ctx.content_rect().contains_rect(*rect), "{place}");
            assert!(rect.size().min_elem() >= 32.0 && rect.area() <= rects[0].area(), "{place}");
            assert!(!rects[..index].iter().any(|it| it.shrink(0.5).intersects(*rect)), "{place}");
            app.focus(label);
        }
    }
}

#[test]
fn the_options_of_rush_are_beside_it_and_never_between_it_and_the_other_games() {
    let mut app = Driver::sized(DESK.0, DESK.1);
    for (key, label) in [
        (Key::ArrowRight, "Rush options"),
        (Key::ArrowLeft, "Rush"),
        (Key::ArrowDown, "Daily"),
        (Key::ArrowLeft, "Friends"),
        (Key::ArrowUp, "Rush"),
    ] {
        app.key(key);
        assert!(app.widget(label).is_focused(), "{label}");
    }
}

#[test]
fn the_length_and_the_seed_of_rush_are_kept() {
    let storage = Storage::in_memory();
    let launch = || Driver::with(Start::Title, storage.clone(), DESK);
    let mut app = launch();
    app.click("Rush options");
    app.click("Length");
    app.click("Seed");
    app.type_text("77");
    app.click("Start");
    assert_eq!((minutes(&mut app), app.game().seed()), (2, 77));

    let mut app = launch();
    assert!(app.sees("2 minutes · seed 77"));
    app.key(Key::Enter);
    assert_eq!((minutes(&mut app), app.game().seed()), (2, 77));
}

#[test]
fn daily_and_friends_start_their_games() {
    let mut app = Driver::new();
    app.choose("Daily");
    assert_eq!(minutes(&mut app), 2);
    let mut app = Driver::new();
    app.choose("Friends");
    app.key(Key::Enter);
    assert_eq!(app.screen::<GameScreen>().session().recipe().mode, Mode::Coop);
}

#[test]
fn arcade_shows_each_of_its_games_and_folds_its_options_away() {
    let mut app = Driver::new();
    app.services().data.settings.game.mazes = MazeChoice::Campaign;
    app.choose("Arcade");
    assert_eq!(app.services().data.settings.game.mazes, MazeChoice::Classic);
    assert!(["Classic", "Endless", "One maze", "Practice"].iter().all(|tab| app.sees(tab)));
    assert!(app.sees("normal · casual rules") && !app.sees("Difficulty"));

    app.choose("Practice");
    app.choose("Start at level");
    app.choose("Endless");
    app.choose("Start");
    assert_eq!(app.game().level(), 1, "a game for a score starts at the beginning");
}

#[test]
fn the_high_scores_open_on_the_table_of_the_last_game() {
    let mut app = Driver::new();
    app.services().data.settings.rush.seed = "7".to_owned();
    app.choose("Rush");
    app.wait_for("Ready");
    app.key(Key::ArrowLeft);
    app.wait(2.0);
    let score = app.game().score();
    app.key(Key::Escape);
    app.choose("Leave game");
    assert!(app.sees(&format!("5 minutes · seed 7 · best {score}")), "{:?}", app.texts());
    app.choose("High scores");
    assert!(app.sees(&format!("1. Player {score}")));
}

#[test]
fn the_pictures_move_unless_less_motion_is_wanted() {
    let mut app = Driver::new();
    app.services().data.settings.effects = Some(Effects::Full);
    let first = pictures(&app);
    app.wait(0.5);
    assert!(pictures(&app) != first);

    app.services().data.settings.effects = Some(Effects::Gentle);
    app.settle();
    let still = pictures(&app);
    app.wait(35.0);
    assert!(app.title() == "Title" && pictures(&app) == still);
}

#[test]
fn settings_from_before_rush_open_whole() {
    let storage = Storage::in_memory();
    let old = include_bytes!("../../../mazechase-play/tests/fixtures/settings.toml");
    storage.write("settings.toml", old).unwrap();
    let mut app = Driver::untouched(Start::Title, storage, DESK);
    let settings = app.services().data.settings.clone();
    assert_eq!((settings.speed, settings.game.difficulty), (150, Difficulty::Hard));
    assert_eq!([&settings.friends, &settings.campaign], [&settings.game; 2]);
    assert_eq!(app.title(), "Title", "the introduction has been seen");
    app.key(Key::Enter);
    assert_eq!(minutes(&mut app), 5);
}

#[test]
fn each_card_keeps_its_own_choices() {
    let mut app = Driver::new();
    let before = app.services().data.settings.clone();
    for label in ["Campaign", "Options", "Difficulty", "Done", "Back", "Arcade", "Endless", "Back"]
    {
        app.choose(label);
    }
    let settings = app.services().data.settings.clone();
    assert_eq!(settings.campaign.difficulty, Difficulty::Hard);
    assert_eq!(settings.game, GameChoices { mazes: MazeChoice::Endless, ..before.game });
    assert_eq!((settings.rush, settings.friends), (before.rush, before.friends));

    for label in ["Rush options", "Difficulty", "Difficulty", "Start"] {
        app.choose(label);
    }
    assert_eq!(app.screen::<GameScreen>().session().recipe().difficulty, Difficulty::Easy);
    assert_eq!(app.services().data.settings.game, settings.game);
}

#[test]
fn start_is_in_sight_with_the_focus_behind_every_card_in_any_window() {
    for (width, height) in SIZES {
        let mut app = Driver::sized(width, height);
        for card in ["Rush options", "Arcade", "Friends"] {
            app.tap(card);
            let (start, window) = (app.widget("Start"), app.harness.ctx.content_rect());
            assert!(start.is_focused() && window.contains_rect(start.rect()), "{card} {window}");
            app.key(Key::Escape);
        }
    }
}

#[test]
fn friends_tells_a_touch_screen_how_to_join_by_finger() {
    let mut app = Driver::sized(390.0, 844.0);
    app.click("Friends");
    assert!(app.sees("WASD") && !app.sees("Tap to join"));
    app.tap("Back");
    app.tap("Friends");
    assert!(app.sees("Tap to join") && !app.sees("WASD"));
}

#[test]
fn news_stays_behind_on_its_screen_and_a_warning_follows() {
    let mut app = Driver::new();
    app.services().notices.notify("Some news.");
    app.services().notices.warn("A warning.");
    app.settle();
    assert!(app.sees("Some news."));
    app.click("Campaign");
    assert!(!app.sees("Some news.") && app.sees("A warning."));
}

#[test]
fn no_card_has_its_words_cut_off_in_any_window() {
    for (width, height) in SIZES.into_iter().chain([(568.0, 320.0)]) {
        let app = Driver::sized(width, height);
        for shape in &app.harness.output().shapes {
            if let Shape::Text(text) = &shape.shape {
                assert!(!text.galley.elided, "{} at {width}x{height}", text.galley.text());
            }
        }
    }
}

#[test]
fn a_lost_streak_is_remembered_on_the_card_of_the_daily() {
    let mut app = Driver::new();
    let daily = &mut app.services().data.daily;
    let earlier = std::iter::successors(Some(daily.today().day), |day| day.before());
    earlier.skip(2).take(3).for_each(|day| daily.enter(day, 10));
    app.settle();
    assert!(app.sees("best streak 3"));
}
