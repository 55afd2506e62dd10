//! Menus and games, worked by keys.

use KeyCode::{Char, End, Enter, Esc, Home, Left, Right, Up};
use mazechase_play::input::Action;
use mazechase_play::saved::my_mazes;

use super::*;

#[test]
fn a_score_is_named_listed_and_watched() {
    let mut screen = Screen::new(classic());
    screen.wait_for("Enter your name").choose("Enter your name").type_in("Wasd q").press([Enter]);
    assert_eq!(saved(&screen.storage).scores.all()[0].name, "Wasd q");
    screen.choose("High scores").choose(" 1. Wasd q").shows("0:00 /");
    screen.type_in("s").shows("200%").type_in(" ").shows("paused");
    screen.press([Left]).shows("0:00 /").press([Right]).shows("0:05 /");
    screen.press([Esc]).shows("High scores");
}

#[test]
fn every_ruleset_is_drawn_to_its_end_whatever_the_score() {
    for rules in mazechase_core::Rules::built_in() {
        let recipe = Recipe { rules: rules.clone(), lives: 1, ..Recipe::default() };
        let mut screen = Screen::new(game_on(builtin::classic(), recipe));
        screen.resize(140, 40).press([Left]);
        let is_over = (0..400).any(|_| screen.wait(30).text().contains("GAME  OVER"));
        assert!(is_over, "{}", rules.name);
    }
}

#[test]
fn a_held_key_does_nothing_on_the_next_screen() {
    for key in [Char('w'), Char('s'), Enter] {
        let mut screen = Screen::new(classic());
        let hold = |screen: &mut Screen| {
            screen.app.key(key, screen.now);
            screen.wait(1).text().contains("GAME  OVER")
        };
        assert!((0..9000).any(|_| hold(&mut screen)));
        (0..100).for_each(|_| _ = hold(&mut screen));
        screen.wait_for("● Play again");
        assert_eq!(saved(&screen.storage).scores.all()[0].name, "Player");
    }
}

#[test]
fn a_tap_waits_for_its_turn_however_early_it_is() {
    let score_after = |keys: &[KeyCode]| {
        let mut screen = Screen::new(classic());
        screen.wait(148).press(keys.iter().copied()).wait(60).app.suspend();
        let data = saved(&screen.storage);
        assert!(!data.settings.steer_ahead);
        data.recent.all()[0].score
    };
    // The next way up is at the corridor's end, half a second later.
    assert!(score_after(&[Up]) > score_after(&[]));
}

#[test]
fn a_rebound_key_is_saved_and_works() {
    let mut screen = Screen::new(Start::Title);
    screen.choose("Settings").choose("Pause").type_in("m").shows("The same key as Mute");
    screen.press([Enter, Char('x'), Esc]).choose("Rush").type_in("x").shows("Paused");
    assert_eq!(saved(&screen.storage).settings.bindings.key_name(Action::Pause), "X");
}

#[test]
fn every_choice_of_mazes_starts_and_so_does_one_of_my_own() {
    let (mut maze, storage) = (builtin::get("elevator").unwrap(), Storage::in_memory());
    maze.details.name = "All mine".to_owned();
    storage.write(&my_mazes::file("mine"), maze.to_text().as_bytes()).unwrap();
    let mut screen = Screen::with(Start::Title, ColourDepth::None, storage);
    for (mazes, caption) in [("Classic", "Classic"), ("Endless", "Seed "), ("One maze", "Classic")]
    {
        screen.choose("Arcade").choose(mazes).shows("SCORE");
        assert!(screen.text().to_lowercase().contains(&caption.to_lowercase()), "{caption}");
        screen.press([Esc]).choose("Leave game");
    }
    screen.choose("Arcade").shows("● One maze").choose("Options").select("Maze ").press([Left]);
    screen.choose("One maze").shows("All mine");
}

#[test]
fn practice_rewinds() {
    let mut screen = Screen::new(Start::Title);
    screen.choose("Arcade").choose("Practice").choose("Start").wait(160);
    let score =
        |screen: &mut Screen| screen.text().lines().next().unwrap().trim_end().ends_with(" 0");
    assert!(!score(&mut screen));
    screen.type_in("r").wait(14);
    assert!(score(&mut screen));
}

#[test]
fn two_players_swap_sides() {
    let mut screen = Screen::new(Start::Title);
    screen
        .choose("Friends")
        .select("Mode")
        .press([Left])
        .choose("Start")
        .shows("▼")
        .shows("Player 1 runs");
    // The menu draws a fresh seed, and on some a runner who stands still is long in being caught.
    let recipe = Recipe { lives: 1, ..Recipe::default() }.with_mode(mazechase_core::Mode::Versus);
    let mut screen = Screen::new(game_on(builtin::classic(), recipe));
    screen.press([Up]).wait_for("Swap sides").choose("Swap sides").shows("Player 2 runs");
}

#[test]
fn home_and_end_go_to_the_ends_of_a_list() {
    let mut screen = Screen::new(Start::Title);
    screen.choose("Settings").press([End]).shows("● Reset controls").press([Home]).shows("● Speed");
}

#[test]
fn the_keys_shown_are_those_that_work() {
    let mut screen = Screen::new(classic());
    let text = screen.shows("steer").wait_for("Play again").text();
    assert!(!text.contains("steer") && !text.contains("pause"), "{text}");
    screen.choose("Watch replay").shows("Space pause").type_in(" ").shows("Space play");
}

#[test]
fn a_notice_spares_the_keys_and_stays_on_its_own_screen() {
    let mut screen = Screen::new(Start::Title);
    screen.resize(40, 14).type_in("m").shows("Sound off").shows("Q quit");
    assert!(!screen.choose("Arcade").text().contains("Sound off"));
}

#[test]
fn a_panic_saves_the_game() {
    let mut screen = Screen::new(classic());
    let storage = screen.wait(160).storage.clone();
    let crash = std::panic::AssertUnwindSafe(move || {
        screen.wait(1);
        panic!("on purpose");
    });
    assert!(std::panic::catch_unwind(crash).is_err());
    assert_eq!(saved(&storage).recent.all().len(), 1);
}
