//! `maze rate` ends in good time on any maze, and says what it left undone.

use crate::Sandbox;

fn with_largest_maze() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.text("maze new --size 512x512 -o large.maze");
    sandbox
}

#[test]
fn a_small_maze_is_rated_in_full() {
    let sandbox = Sandbox::new();
    let rating = &sandbox.json("maze rate elevator --seconds 600 --json")[0];
    assert!(rating["games"] == 200 && rating["timeouts"] == 0 && rating["cut_short"] == false);
    let table = sandbox.text("maze rate elevator --seconds 600");
    assert!(table.contains("% of 200 games") && table.lines().count() == 4, "{table}");
}

#[test]
fn the_largest_maze_is_cut_short_and_the_table_says_so() {
    let table = with_largest_maze().text("maze rate large.maze");
    assert!(table.contains("\nCut short   after 5 s, at "), "{table}");
}

#[test]
fn a_rating_that_is_cut_short_is_still_compared_with_every_classic_game() {
    let sandbox = with_largest_maze();
    let rating = &sandbox.json("maze rate large.maze --json")[0];
    let classic = &sandbox.json("maze rate classic --seconds 600 --json")[0];
    assert_eq!(rating["cut_short"], true);
    assert!((1..200).contains(&rating["games"].as_u64().unwrap()));
    assert_eq!(rating["classic_clear_rate"], classic["clear_rate"]);
}

#[test]
fn there_is_no_rating_if_no_game_ends_in_time() {
    // A slow pack, far across an open floor, searches all of it at each of the player's steps.
    let header = "[[ghost]]\nbrain = \"pack\"\nspeed = 25\n".repeat(32);
    let row = |start: &str| format!("{start:.<512}\n");
    let floor = row("").repeat(255);
    let grid = [row(&"G".repeat(32)), floor.clone(), row("P"), floor].concat();
    let sandbox = Sandbox::new();
    sandbox.write("slow.maze", format!("{header}---\n{grid}"));
    sandbox.fails("maze rate slow.maze --seconds 1", 1, "no game ended within 1 s");
}

#[test]
fn an_arena_is_rated_by_each_starts_share_of_wins() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.maze", "#########\n#1..G..2#\n#.##o##.#\n#.......#\n#########\n");
    let balance = &sandbox.json("maze rate duel.maze --mode battle --seconds 600 --json")[0];
    assert!(balance["games"] == 200 && balance["wins"].as_array().unwrap().len() == 2, "{balance}");
    let table = sandbox.text("maze rate duel.maze --mode battle --seconds 600");
    assert!(table.contains("200 rounds of battle\nWins        start 1 "), "{table}");
}
