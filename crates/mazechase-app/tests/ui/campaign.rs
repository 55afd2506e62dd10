//! The campaign's map, and its medals in a game.

use egui::{Key, vec2};
use mazechase_app::game::GameScreen;
use mazechase_app::menus::CampaignMap;
use mazechase_core::Difficulty;
use mazechase_play::game::{GameDriver, PlayOptions};
use mazechase_play::platform::PadButton;
use mazechase_sim::{Course, Recipe};

use crate::driver::{Driver, maze};

const SIZES: [(f32, f32); 5] =
    [(320.0, 480.0), (640.0, 280.0), (390.0, 844.0), (800.0, 600.0), (1280.0, 720.0)];

/// The map of someone who has reached this level on easy.
fn map_at(level: u32, (width, height): (f32, f32)) -> Driver {
    let mut app = Driver::sized(width, height);
    let services = app.services();
    services.data.progress.reach(Difficulty::Easy, level);
    services.navigator.open(CampaignMap::new(&services.data));
    app.settle();
    app
}

#[test]
fn the_next_maze_and_play_are_in_sight_at_every_size() {
    for size in SIZES {
        let mut app = map_at(9, size);
        let window = app.harness.ctx.content_rect();
        let shown =
            ["Play", "Options", "8 of 42 medals", "Save an energizer for last", "Sweetheart"];
        let rects = shown.map(|label| app.widget(label).rect());
        for (index, rect) in rects.iter().enumerate() {
            assert!(window.contains_rect(*rect), "{} at {size:?}", shown[index]);
            assert!(!rects[..index].iter().any(|other| other.intersects(*rect)), "{size:?}");
        }
        app.tap("Play");
        assert_eq!(app.game().level(), 9);
    }
}

#[test]
fn keys_and_pads_walk_the_trail_and_cannot_start_a_locked_maze() {
    let mut app = map_at(2, SIZES[3]);
    app.button(PadButton::Right);
    assert!(app.sees("Maze 3 of 14") && app.sees("Clear Elevator first"));
    app.button(PadButton::South);
    assert!(app.sees("Maze 2 of 14"));
    (0..3).for_each(|_| app.key(Key::ArrowLeft));
    assert!(app.sees("Maze 1 of 14") && app.sees("Clear the maze: won"));
    app.key(Key::Enter);
    assert_eq!(app.game().level(), 1);
}

#[test]
fn a_tap_chooses_a_maze_a_second_plays_it_and_a_swipe_only_scrolls() {
    let mut app = map_at(14, SIZES[2]);
    let before = app.widget("Ballroom").rect();
    app.swipe(before.center(), before.center() + vec2(0.0, 80.0));
    let after = app.widget("Ballroom").rect();
    assert!(after.top() > before.top() + 40.0 && app.sees("Maze 14 of 14"));
    app.tap_at(after.center());
    assert!(app.sees("Maze 13 of 14"));
    app.tap_at(after.center());
    assert_eq!(app.game().level(), 13);
}

#[test]
fn its_games_take_its_own_options_and_none_chosen_for_the_arcade() {
    let mut app = map_at(1, SIZES[3]);
    let choices = &mut app.services().data.settings.game;
    (choices.rules, choices.pick_ghosts) = ("grid".to_owned(), true);
    assert!(!app.sees("Difficulty"));
    app.choose_by_pad("Options");
    app.button(PadButton::Right);
    app.choose_by_pad("Done");
    app.choose_by_pad("Play");
    let recipe = app.screen::<GameScreen>().session().recipe();
    assert_eq!((recipe.difficulty, recipe.rules.name.as_str()), (Difficulty::Hard, "casual"));
    assert_eq!(recipe.ghosts, None);
}

#[test]
fn it_is_played_for_a_score_with_ghosts_of_ones_own_pick() {
    let mut app = map_at(1, SIZES[3]);
    for label in ["Options", "Ghosts", "Ghost 5", "Done"] {
        app.choose(label);
    }
    assert!(app.sees("see Options"), "pars and feats are not offered");
    app.choose("Play");
    assert_eq!(app.game().ghost_count(), 5);
    app.wait_for("Playing");
    app.wait(2.0);
    app.key(Key::Escape);
    app.choose("Leave game");
    assert_eq!(app.services().data.scores.all()[0].table.mazes, "Campaign");
}

#[test]
fn the_pause_menu_has_the_goals_and_they_fit() {
    for size in SIZES {
        let mut app = map_at(2, size);
        app.key(Key::Enter);
        app.key(Key::Escape);
        app.settle();
        let feat = app.widget("Take 4 different tunnels: 0 of 4").rect();
        assert!(app.harness.ctx.content_rect().contains_rect(feat), "{size:?}");
    }
}

#[test]
fn a_new_medal_shows_at_the_levels_end_in_the_results_and_on_the_map() {
    let mut app = map_at(1, SIZES[3]);
    let mazes = ["######\n#. P #\n######", crate::driver::DOOMED].map(maze);
    let options = PlayOptions { campaign: true, fixed_seed: true, ..PlayOptions::default() };
    let recipe = Recipe { lives: 1, ..Recipe::default() };
    let game = GameDriver::new(Course::list(mazes.into()), recipe, options).unwrap();
    app.services().navigator.request(game);
    app.wait_for("Playing");
    app.wait(2.5);
    assert!(app.sees("Clear the maze: new medal") && !app.sees("1 in all"));
    app.wait_for("Game over");
    app.wait(6.0);
    assert!(app.sees("1 new medal, 1 in all"));

    app.choose("Leave game");
    assert!(app.sees("1 of 42 medals") && app.sees("Maze 2 of 14"));
    app.key(Key::ArrowLeft);
    assert!(app.sees("Clear the maze: new medal"));
}

#[test]
fn the_map_survives_a_window_of_any_shape() {
    let mut app = map_at(5, SIZES[3]);
    for width in [1.0, 30.0, 200.0, 700.0, 3000.0] {
        for height in [1.0, 60.0, 250.0, 479.0, 2000.0] {
            app.harness.set_size(vec2(width, height));
            app.settle();
            assert!(app.sees("Maze 5 of 14"), "{width}x{height}");
        }
    }
}
