//! Faults that players report in other maze games, each tested under every ruleset.

use mazechase_core::Dir::{Down, Left, Right};
use mazechase_core::*;

use crate::fixture::{Table, draw, setup};

const RULESETS: [&str; 3] = ["arcade", "casual", "grid"];

#[test]
fn tunnels_lead_out_and_back_in_on_every_side() {
    let rows = ["## ###", "#   .#", "  P   ", "#   ##", "## ###"];
    let cases = RULESETS.into_iter().flat_map(|rules| Dir::ALL.map(|dir| (rules, dir)));
    for ((rules, dir), hidden_tunnel) in cases.flat_map(|case| [(case, 0), (case, 2)]) {
        let blueprint = Blueprint { hidden_tunnel, ..draw(&rows) };
        let mut table = Table::new(Maze::new(blueprint).unwrap().into(), setup(rules, 0));
        let (cols, rows) = table.game.maze().span();
        let mut tiles = vec![table.game.player_tile()];
        while tiles.len() == 1 || tiles.last() != tiles.first() {
            table.tick(Some(dir));
            tiles.push(table.game.player_tile());
            tiles.dedup();
            assert!(table.game.ticks() < 200, "stuck going {dir} under {rules}");
        }
        assert_eq!(tiles.len() as i32 - 1, if dir.is_horizontal() { cols } else { rows });
    }
}

/// Eats the energizer at this tile of the classic maze.
fn energize(table: &mut Table, [col, row]: [i32; 2]) {
    table.place_player([col, row - 1]);
    table.until(Event::EnergizerEaten, Some(Down));
}

#[test]
fn a_second_energizer_starts_the_timer_and_the_chain_again() {
    for rules in RULESETS {
        let mut table = Table::classic(rules);
        energize(&mut table, [1, 3]);
        let full = table.game.blue_ticks_left();
        table.place_ghost(0, [1, 4]);
        table.until(Event::GhostEaten, Some(Down));
        energize(&mut table, [26, 3]);
        assert!(table.game.blue_ticks_left().abs_diff(full) <= 1, "{rules}");
        table.place_ghost(1, [26, 4]);
        table.until(Event::GhostEaten, Some(Down));
        assert_eq!([0, 1].map(|ghost| table.game.ghost(ghost).prize), [200, 200], "{rules}");
    }
}

#[test]
fn ghosts_in_the_house_turn_blue_and_turn_back() {
    for rules in RULESETS {
        let mut table = Table::classic(rules);
        energize(&mut table, [1, 23]);
        assert_eq!(table.game.ghost(3).mode, GhostMode::House);
        assert!(table.game.ghosts().all(|ghost| ghost.blue), "{rules}");
        table.until(Event::BlueEnded, None);
        assert!(table.game.ghosts().all(|ghost| !ghost.blue), "{rules}");
    }
}

#[test]
fn the_end_of_blue_time_does_not_revive_eyes() {
    for rules in RULESETS {
        let mut table = Table::classic(&format!("base = '{rules}'\nblue_halves = 60"));
        energize(&mut table, [1, 3]);
        table.place_ghost(0, [1, 4]);
        table.until(Event::GhostEaten, Some(Down));
        table.until(Event::BlueEnded, None);
        assert_eq!(table.game.ghost(0).mode, GhostMode::Eyes, "{rules}");
        table.until(Event::GhostRevived, None);
        assert_eq!(table.game.ghost(0).position.tile().col, 13, "{rules}");
    }
}

/// The player faces a dead end at (1,1). Ghost `live` has been eaten and has revived, and the other
/// is still blue.
fn one_live_ghost(rules: &str, live: usize) -> Table {
    let rows = ["############", "#   oP    .#", "#######-####", "######GG####", "############"];
    let mut table = Table::drawn(&format!("base = '{rules}'\nblue_halves = 100000"), &rows);
    table.until(Event::EnergizerEaten, Some(Left));
    table.place_ghost(live, [1, 1]);
    table.until(Event::GhostEaten, Some(Left));
    table.until(Event::GhostRevived, None);
    table.place_player([2, 1]);
    table
}

#[test]
fn blue_does_not_survive_a_death_and_the_maze_is_not_refilled() {
    for rules in RULESETS {
        let mut table = one_live_ghost(rules, 0);
        table.place_ghost(0, [1, 1]);
        table.until(Event::PlayerHit, Some(Left));
        assert!(table.game.ghost(1).blue);
        table.until(Event::RoundStarted, None);
        assert!(table.game.ghosts().all(|ghost| !ghost.blue), "{rules}");
        assert_eq!((table.game.blue_ticks_left(), table.game.dots_eaten()), (0, 1), "{rules}");
        assert_eq!(table.game.food_at(Tile::new(4, 1)), None, "{rules}");
    }
}

#[test]
fn a_live_and_a_blue_ghost_on_one_tile_cost_a_life_in_either_order() {
    for (rules, live) in RULESETS.into_iter().flat_map(|rules| [(rules, 0), (rules, 1)]) {
        let mut table = one_live_ghost(rules, live);
        table.place_player([if rules == "grid" { 2 } else { 1 }, 1]);
        for ghost in [0, 1] {
            table.place_ghost(ghost, [1, 1]);
        }
        let score = table.game.score();
        table.until(Event::PlayerHit, Some(Left));
        assert_eq!(table.game.catcher(), Some(live), "{rules}");
        // Only the arcade, which meets the later ghost first, lets the blue one be eaten before.
        assert_eq!(table.game.score() > score, rules == "arcade" && live == 0, "{rules}");
    }
}

#[test]
fn the_last_dot_ends_the_level_even_with_a_ghost_on_it() {
    for rules in RULESETS {
        let mut table = Table::drawn(rules, &["#########", "#.P    G#", "#########"]);
        let events = table.until(Event::DotEaten, Some(Left));
        assert!(events.contains(Event::LevelCleared), "{rules}");
        table.until(Event::RoundStarted, Some(Right));
        assert_eq!((table.game.level(), table.game.dots_left(), table.game.lives()), (2, 1, 3));
    }
    let mut table = Table::drawn("grid", &["#####", "#P.G#", "#####"]);
    assert!(table.tick(Some(Right)).contains(Event::LevelCleared));
    assert_eq!(table.game.lives(), 3);
}

#[test]
fn only_the_arcade_lets_the_player_pass_through_a_ghost() {
    let passes = |rules: &str, gap: usize, level: u32| {
        let row = format!("#P{}G .#", " ".repeat(gap));
        let wall = "#".repeat(row.len());
        let maze = Maze::new(draw(&[&wall, &row, &wall])).unwrap();
        let mut table = Table::new(maze.into(), Setup { level, ..setup(rules, 1) });
        while table.game.phase() == Phase::Playing {
            table.tick(Some(Right));
        }
        table.game.lives() == 3
    };
    for rules in RULESETS {
        let mut meetings = (0..24).flat_map(|gap| [1, 2, 5, 21].map(|level| (gap, level)));
        assert_eq!(meetings.any(|(gap, level)| passes(rules, gap, level)), rules == "arcade");
    }
}

#[test]
fn eyes_get_home_where_greedy_steering_would_circle() {
    let rows = [
        "###########",
        "#.      #P#",
        "# ##-## #o#",
        "# ##G## # #",
        "# ##### # #",
        "# #   # # #",
        "# # # ### #",
        "# #       #",
        "# ####### #",
        "#         #",
        "###########",
    ];
    for rules in RULESETS {
        let mut table = Table::drawn(rules, &rows);
        table.until(Event::EnergizerEaten, Some(Down));
        table.place_player([3, 6]);
        table.place_ghost(0, [3, 7]);
        table.until(Event::GhostEaten, Some(Down));
        table.until(Event::GhostRevived, None);
        assert_eq!(table.game.ghost(0).position.tile(), Tile::new(4, 3), "{rules}");
    }
}

#[test]
fn with_no_house_eyes_spare_a_player_at_their_start_but_not_for_long() {
    for (rules, grace) in [("arcade", 64), ("casual", 64), ("grid", 16)] {
        let rules = format!("base = '{rules}'\nblue_halves = 100000\nfreezes = false");
        let mut table = Table::drawn(&rules, &["########", "#G oP .#", "########"]);
        table.until(Event::GhostEaten, Some(Left));
        let eaten = table.game.ticks();
        table.until(Event::GhostRevived, Some(Left));
        assert!((grace..2 * grace).contains(&(table.game.ticks() - eaten)), "{rules}");
    }
}

#[test]
fn levels_and_scores_do_not_roll_over() {
    let rules = "base = 'grid'\ndot_points = 1000000";
    let maze = Maze::new(draw(&["####", "#.P#", "####"])).unwrap();
    let mut table = Table::new(maze.into(), Setup { level: 250, ..setup(rules, 0) });
    for _ in 0..5000 {
        table.until(Event::LevelCleared, None);
    }
    assert_eq!((table.game.level(), table.game.score()), (5249, 5_000_000_000));
}
