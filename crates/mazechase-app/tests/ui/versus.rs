//! Two players at one keyboard, or with a pad each.

use egui::Key;
use mazechase_app::Start;
use mazechase_core::{Dir, Mode};
use mazechase_play::game::{GameDriver, PlayOptions};
use mazechase_play::platform::PadButton;
use mazechase_sim::{Course, Recipe};

use crate::driver::{DOOMED, Driver, maze};

const ROOM: &str = "\
#########################
#.                      #
#                       #
#                       #
#                       #
#                       #
#     G           P     #
#                       #
#                       #
#                       #
#                       #
#G                      #
#########################";

fn versus(text: &str) -> Driver {
    let mut app = Driver::new();
    let options = PlayOptions { fixed_seed: true, ..PlayOptions::default() };
    let recipe = Recipe { lives: 1, ..Recipe::default() }.with_mode(Mode::Versus);
    app.services()
        .navigator
        .request(GameDriver::new(Course::single(maze(text)), recipe, options).unwrap());
    app.wait_for("Playing");
    app
}

fn directions(app: &mut Driver) -> (Dir, Dir) {
    (app.game().player_dir(), app.game().ghost(0).dir)
}

#[test]
fn neither_players_keys_disturb_the_others() {
    let mut app = versus(ROOM);
    app.hold(Key::ArrowUp);
    app.hold(Key::S);
    app.wait(0.4);
    assert_eq!(directions(&mut app), (Dir::Up, Dir::Down));

    app.key(Key::Enter);
    assert_eq!(app.game().rival().unwrap().ghost, 0);
    app.key(Key::Tab);
    assert_eq!(app.game().rival().unwrap().ghost, 1);
    assert!(!app.game().ghost(0).steered, "the ghost left behind has its brain back");
    assert_eq!((app.title().as_str(), app.game().player_dir()), ("Playing", Dir::Up));
}

#[test]
fn each_player_has_a_pad() {
    let mut app = versus(ROOM);
    app.hold_button(0, PadButton::Up, true);
    app.hold_button(1, PadButton::Down, true);
    app.wait(0.4);
    assert_eq!(directions(&mut app), (Dir::Up, Dir::Down));
    app.hold_button(1, PadButton::South, true);
    assert_eq!(app.game().rival().unwrap().ghost, 1);
}

#[test]
fn the_winner_is_shown_and_sides_can_be_swapped() {
    let mut app = versus(DOOMED);
    app.wait_for("Game over");
    assert_eq!(app.title(), "Game over. A draw");
    app.choose("Swap sides");
    app.hold(Key::D);
    app.wait_for("Playing");
    assert_eq!(app.game().player_dir(), Dir::Right, "the second player now runs");
    app.wait_for("Game over");
    assert_eq!(app.title(), "Game over. Player 1 wins the match");
    assert!(app.services().data.scores.all().is_empty());
}

#[test]
fn restarting_the_second_game_keeps_the_first_ones_points() {
    let mut app = versus(DOOMED);
    app.wait_for("Game over");
    app.choose("Swap sides");
    app.key(Key::Escape);
    app.choose("Restart");
    app.hold(Key::D);
    app.wait_for("Game over");
    assert_eq!(app.title(), "Game over. Player 1 wins the match");
}

#[test]
fn a_second_half_that_is_taken_over_keeps_its_sides_and_points() {
    let ways: [&[&str]; 2] = [&["Watch replay"], &["Leave game", "Replays & files", "Last game"]];
    for way in ways {
        let mut app = versus(DOOMED);
        app.wait_for("Game over");
        app.choose("Swap sides");
        app.wait_for("Game over");
        way.iter().for_each(|label| app.choose(label));
        app.wait(10.0);
        app.click("Take over");
        app.hold(Key::D);
        app.wait_for("Playing");
        assert_eq!(app.game().player_dir(), Dir::Right, "the second player still runs");
        app.wait_for("Game over");
        assert_eq!(app.title(), "Game over. Player 1 wins the match");
    }
}

#[test]
fn swapping_sides_after_taking_over_starts_from_nothing() {
    let mut app = versus(ROOM);
    app.wait_for("Game over");
    app.choose("Watch replay");
    app.wait(1.0);
    app.click("Take over");
    assert!(app.game().ticks() > 0);
    app.wait_for("Game over");
    app.choose("Swap sides");
    assert_eq!(app.game().ticks(), 0);
}

#[test]
fn in_co_op_each_set_of_keys_steers_its_own_player_and_no_score_is_entered() {
    let recipe = Recipe { lives: 1, ..Recipe::default() }.with_mode(Mode::Coop);
    let mazes = [maze(&ROOM.replace("  P    ", "..1   2"))].into_iter().collect();
    let mut app = Driver::launch(Start::Play { mazes, recipe, fixed_seed: true });
    app.wait_for("Playing");
    app.wait(0.4);
    let mut facing = |key| {
        app.hold(key);
        app.wait(0.2);
        app.release(key);
        Vec::from_iter(app.game().players().map(|player| player.dir))
    };
    let [first, second] = facing(Key::ArrowUp)[..] else { panic!("there are two players") };
    assert!(first == Dir::Up && second.is_horizontal());
    assert_eq!(facing(Key::S), [Dir::Up, Dir::Down]);
    assert_eq!(facing(Key::ArrowRight), [Dir::Right, Dir::Down]);

    app.wait_for("Game over");
    let data = &app.services().data;
    assert!(data.recent.all()[0].score > 0 && data.scores.all().is_empty());
}
