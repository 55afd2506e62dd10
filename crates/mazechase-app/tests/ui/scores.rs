//! Which table the high scores open on, and which others they offer.

use egui::Key;
use mazechase_app::Start;
use mazechase_core::Difficulty;
use mazechase_play::platform::Storage;
use mazechase_play::saved::{ScoreEntry, ScoreTable};

use crate::driver::Driver;
use crate::stored_scores::{enter, entry, load};

/// Each score is its table's place in the list, from 1, and is a day later than the one before.
fn with_tables(tables: &[(&str, &str, Difficulty)]) -> Driver {
    let storage = Storage::in_memory();
    let mut scores = load(&storage);
    for (id, &(mazes, rules, difficulty)) in (1..).zip(tables) {
        let table = ScoreTable { mazes: mazes.to_owned(), rules: rules.to_owned(), difficulty };
        let date = format!("2027-01-0{id}");
        enter(&mut scores, ScoreEntry { table, date, ..entry(id, id.into()) });
    }
    Driver::with(Start::Title, storage, (800.0, 600.0))
}

#[test]
fn they_open_on_the_latest_score_even_after_a_game_that_set_none() {
    let normal = Difficulty::Normal;
    let mut app = with_tables(&[("Classic", "casual", normal), ("Daily", "rush", normal)]);
    app.choose("Friends");
    app.choose("Start");
    app.wait_for("Playing");
    app.wait(1.0);
    app.key(Key::Escape);
    app.choose("Back to the lobby");
    app.key(Key::Escape);
    app.choose("High scores");
    assert!(app.sees("1. A 2"));
}

#[test]
fn every_table_with_a_score_is_offered_and_no_other() {
    let mut app = with_tables(&[
        ("Campaign", "arcade", Difficulty::Hard),
        ("Campaign", "casual", Difficulty::Normal),
        ("Rush, 5 min", "rush", Difficulty::Easy),
    ]);
    app.choose("High scores");
    for (row, score) in [("Options", 3), ("Game", 2), ("Options", 1), ("Game", 3)] {
        app.choose(row);
        assert!(app.sees(&format!("1. A {score}")), "{row} {score}");
    }
}

#[test]
fn a_score_from_before_rush_is_what_they_open_on() {
    let storage = Storage::in_memory();
    let old = include_bytes!("../../../mazechase-play/tests/fixtures/scores.toml");
    storage.write("scores.toml", old).unwrap();
    let mut app = Driver::with(Start::Title, storage, (800.0, 600.0));
    app.choose("High scores");
    assert!(app.sees("1. Zoë 5000000000"));
}
