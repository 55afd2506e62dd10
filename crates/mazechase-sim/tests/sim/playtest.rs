use mazechase_core::Mode;
use mazechase_maze::{Document, builtin};
use mazechase_sim::{Balance, Grade, PlayTest, Rating, TestReport};

use crate::maze;

fn rate(document: &Document, slice: u64) -> Rating {
    let mut test = PlayTest::new(document).unwrap();
    while !test.run(slice) {}
    assert_eq!(test.progress(), (200, 200));
    rating(&test)
}

fn rating(test: &PlayTest) -> Rating {
    let TestReport::Rating(rating) = test.report() else { panic!("this is an arena") };
    rating
}

/// Of the first so many games.
fn balance(document: &Document, games: u32) -> Balance {
    let mut test = PlayTest::new(document).unwrap();
    while test.progress().0 < games {
        test.run(100);
    }
    let TestReport::Balance(balance) = test.report() else { panic!("this is no arena") };
    balance
}

#[test]
fn the_classic_maze_is_the_measure_however_the_work_is_sliced() {
    let rating = rate(&builtin::classic(), u64::MAX);
    assert_eq!((rating.difficulty, rating.grade), (1.0, Grade::Normal));
    assert_eq!(rating.clear_rate, rating.classic_clear_rate);
    assert_eq!(rate(&builtin::classic(), 777), rating);
}

#[test]
fn a_maze_with_no_ghosts_is_very_easy() {
    let rating = rate(&maze("#######\n#.P...#\n#######"), 10_000);
    assert_eq!((rating.clear_rate, rating.grade, rating.deaths), (1.0, Grade::VeryEasy, vec![]));
    assert!(rating.mean_clear_seconds.is_some_and(|seconds| (0.3..2.0).contains(&seconds)));
}

#[test]
fn a_corridor_held_by_a_ghost_is_very_hard_and_its_deaths_are_in_it() {
    let rating = rate(&maze("##########\n#P.G.....#\n##########"), 10_000);
    assert_eq!((rating.clear_rate, rating.mean_clear_seconds), (0.0, None));
    assert_eq!(rating.grade, Grade::VeryHard);
    assert_eq!(rating.deaths.iter().map(|&(_, count)| count).sum::<u32>(), 600);
    assert!(rating.deaths.iter().all(|(tile, _)| tile.row == 1));
}

#[test]
fn a_test_that_is_stopped_early_has_the_whole_baseline_and_about_the_same_difficulty() {
    let molasses = builtin::get("molasses").unwrap();
    let mut test = PlayTest::new(&molasses).unwrap();
    while test.progress().0 < 100 {
        assert!(!test.run(1_000));
    }
    let (early, whole) = (rating(&test), rate(&molasses, u64::MAX));
    assert_eq!((early.games, early.classic_clear_rate), (100, whole.classic_clear_rate));
    assert!((early.difficulty / whole.difficulty - 1.0).abs() < 0.2, "{early:?}");
}

#[test]
fn a_game_that_reaches_the_tick_limit_is_counted_as_a_timeout() {
    let floor = (".".repeat(400) + "\n").repeat(400).replacen('.', "P", 1);
    let mut test = PlayTest::new(&maze(&floor)).unwrap();
    while test.progress().0 == 0 {
        test.run(1_000);
    }
    let Rating { games, timeouts, clear_rate, .. } = rating(&test);
    assert_eq!((games, timeouts, clear_rate), (1, 1, 0.0));
}

#[test]
fn a_battle_is_scored_by_start_although_the_seats_change_starts() {
    // Start 1 is in a dead end, behind the ghost.
    let trap = "mode = 'battle'\n---\n#################\n#1.G............#\n############.##.#\n\
        ############2..o#\n#################";
    let balance = balance(&maze(trap), 60);
    assert_eq!((balance.wins.len(), balance.favoured), (2, Some(1)), "{balance:?}");
    assert_eq!(balance.verdict(), "favours start 2");
}

#[test]
fn every_game_in_an_arena_is_won_or_drawn_and_takes_time() {
    for (mode, sides) in [(Mode::Battle, 4), (Mode::Capture, 2)] {
        let Balance { games, wins, draws, mean_seconds, .. } = balance(&builtin::usual(mode), 6);
        assert_eq!((games, wins.len()), (6, sides));
        assert!((wins.iter().sum::<f64>() + draws - 1.0).abs() < 1e-9 && mean_seconds > 3.0);
    }
}

#[test]
fn a_maze_made_for_coop_is_cleared_by_a_team() {
    let corridor = |header| rate(&maze(&format!("{header}\n---\n#1..........2#")), u64::MAX);
    let (alone, together) = (corridor("version = 1"), corridor("mode = 'coop'"));
    assert_eq!(together.clear_rate, 1.0);
    assert!(together.mean_clear_seconds < alone.mean_clear_seconds, "{together:?} {alone:?}");
}
