//! Faults that players report in other maze games, each tested under every ruleset.

use mazechase_core::Dir::{Down, Left, Right};
use mazechase_core::*;

use crate::fixture::{Rig, draw, setup};

const RULESETS: [&str; 3] = ["arcade", "casual", "grid"];

#[test]
fn tunnels_lead_out_and_back_in_on_every_side() {
    let rows = ["## ###", "#   .#", "  P   ", "#   ##", "## ###"];
    let cases = RULESETS.into_iter().flat_map(|rules| Dir::ALL.map(|dir| (rules, dir)));
    for ((rules, dir), hidden_tunnel) in cases.flat_map(|case| [(case, 0), (case, 2)]) {
        let blueprint = Blueprint { hidden_tunnel, ..draw(&rows) };
        let mut rig = Rig::new(Maze::new(blueprint).unwrap().into(), setup(rules, 0));
        let (cols, rows) = rig.game.maze().span();
        let mut tiles = vec![rig.game.player_tile()];
        while tiles.len() == 1 || tiles.last() != tiles.first() {
            rig.tick(Some(dir));
            tiles.push(rig.game.player_tile());
            tiles.dedup();
            assert!(rig.game.ticks() < 200, "stuck going {dir} under {rules}");
        }
        assert_eq!(tiles.len() as i32 - 1, if dir.is_horizontal() { cols } else { rows });
    }
}

/// Eats the energizer at this tile of the classic maze.
fn energize(rig: &mut Rig, [col, row]: [i32; 2]) {
    rig.place_player([col, row - 1]);
    rig.until(Event::EnergizerEaten, Some(Down));
}

#[test]
fn a_second_energizer_starts_the_timer_and_the_chain_again() {
    for rules in RULESETS {
        let mut rig = Rig::classic(rules);
        energize(&mut rig, [1, 3]);
        let full = rig.game.blue_ticks_left();
        rig.place_ghost(0, [1, 4]);
        rig.until(Event::GhostEaten, Some(Down));
        let first = rig.event(Event::GhostEaten).points;
        energize(&mut rig, [26, 3]);
        assert!(rig.game.blue_ticks_left().abs_diff(full) <= 1, "{rules}");
        rig.place_ghost(1, [26, 4]);
        rig.until(Event::GhostEaten, Some(Down));
        assert_eq!([first, rig.event(Event::GhostEaten).points], [200, 200], "{rules}");
    }
}

#[test]
fn ghosts_in_the_house_turn_blue_and_turn_back() {
    for rules in RULESETS {
        let mut rig = Rig::classic(rules);
        energize(&mut rig, [1, 23]);
        assert_eq!(rig.game.ghost(3).mode, GhostMode::House);
        assert!(rig.game.ghosts().all(|ghost| ghost.blue), "{rules}");
        rig.until(Event::BlueEnded, None);
        assert!(rig.game.ghosts().all(|ghost| !ghost.blue), "{rules}");
    }
}

#[test]
fn the_end_of_blue_time_does_not_revive_eyes() {
    for rules in RULESETS {
        let mut rig = Rig::classic(&format!("base = '{rules}'\nblue_halves = 60"));
        energize(&mut rig, [1, 3]);
        rig.place_ghost(0, [1, 4]);
        rig.until(Event::GhostEaten, Some(Down));
        rig.until(Event::BlueEnded, None);
        assert_eq!(rig.game.ghost(0).mode, GhostMode::Eyes, "{rules}");
        rig.until(Event::GhostRevived, None);
        assert_eq!(rig.game.ghost(0).position.tile().col, 13, "{rules}");
    }
}

/// The player faces a dead end at (1,1). Ghost `live` has been eaten and has revived, and the other
/// is still blue.
fn one_live_ghost(rules: &str, live: usize) -> Rig {
    let rows = ["############", "#   oP    .#", "#######-####", "######GG####", "############"];
    let mut rig = Rig::drawn(&format!("base = '{rules}'\nblue_halves = 100000"), &rows);
    rig.until(Event::EnergizerEaten, Some(Left));
    rig.place_ghost(live, [1, 1]);
    rig.until(Event::GhostEaten, Some(Left));
    rig.until(Event::GhostRevived, None);
    rig.place_player([2, 1]);
    rig
}

#[test]
fn blue_does_not_survive_a_death_and_the_maze_is_not_refilled() {
    for rules in RULESETS {
        let mut rig = one_live_ghost(rules, 0);
        rig.place_ghost(0, [1, 1]);
        rig.until(Event::PlayerHit, Some(Left));
        assert!(rig.game.ghost(1).blue);
        rig.until(Event::RoundStarted, None);
        assert!(rig.game.ghosts().all(|ghost| !ghost.blue), "{rules}");
        assert_eq!((rig.game.blue_ticks_left(), rig.game.dots_eaten()), (0, 1), "{rules}");
        assert_eq!(rig.game.food_at(Tile::new(4, 1)), None, "{rules}");
    }
}

#[test]
fn a_live_and_a_blue_ghost_on_one_tile_cost_a_life_in_either_order() {
    for (rules, live) in RULESETS.into_iter().flat_map(|rules| [(rules, 0), (rules, 1)]) {
        let mut rig = one_live_ghost(rules, live);
        rig.place_player([if rules == "grid" { 2 } else { 1 }, 1]);
        for ghost in [0, 1] {
            rig.place_ghost(ghost, [1, 1]);
        }
        let score = rig.game.score();
        rig.until(Event::PlayerHit, Some(Left));
        assert_eq!(rig.event(Event::PlayerHit).ghost, Some(live), "{rules}");
        // Only the arcade, which meets the later ghost first, lets the blue one be eaten before.
        assert_eq!(rig.game.score() > score, rules == "arcade" && live == 0, "{rules}");
    }
}

#[test]
fn the_last_dot_ends_the_level_even_with_a_ghost_on_it() {
    for rules in RULESETS {
        let mut rig = Rig::drawn(rules, &["#########", "#.P    G#", "#########"]);
        let events = rig.until(Event::DotEaten, Some(Left));
        assert!(events.contains(Event::LevelCleared), "{rules}");
        rig.until(Event::RoundStarted, Some(Right));
        assert_eq!((rig.game.level(), rig.game.dots_left(), rig.game.lives()), (2, 1, 3));
    }
    let mut rig = Rig::drawn("grid", &["#####", "#P.G#", "#####"]);
    assert!(rig.tick(Some(Right)).contains(Event::LevelCleared));
    assert_eq!(rig.game.lives(), 3);
}

#[test]
fn only_the_arcade_lets_the_player_pass_through_a_ghost() {
    let passes = |rules: &str, gap: usize, level: u32| {
        let row = format!("#P{}G .#", " ".repeat(gap));
        let wall = "#".repeat(row.len());
        let maze = Maze::new(draw(&[&wall, &row, &wall])).unwrap();
        let mut rig = Rig::new(maze.into(), Setup { level, ..setup(rules, 1) });
        while rig.game.phase() == Phase::Playing {
            rig.tick(Some(Right));
        }
        rig.game.lives() == 3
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
        let mut rig = Rig::drawn(rules, &rows);
        rig.until(Event::EnergizerEaten, Some(Down));
        rig.place_player([3, 6]);
        rig.place_ghost(0, [3, 7]);
        rig.until(Event::GhostEaten, Some(Down));
        rig.until(Event::GhostRevived, None);
        assert_eq!(rig.game.ghost(0).position.tile(), Tile::new(4, 3), "{rules}");
    }
}

#[test]
fn with_no_house_eyes_spare_a_player_at_their_start_but_not_for_long() {
    for (rules, grace) in [("arcade", 64), ("casual", 64), ("grid", 16)] {
        let rules = format!("base = '{rules}'\nblue_halves = 100000\nfreezes = false");
        let mut rig = Rig::drawn(&rules, &["########", "#G oP .#", "########"]);
        rig.until(Event::GhostEaten, Some(Left));
        let eaten = rig.game.ticks();
        rig.until(Event::GhostRevived, Some(Left));
        assert!((grace..2 * grace).contains(&(rig.game.ticks() - eaten)), "{rules}");
    }
}

#[test]
fn levels_and_scores_do_not_roll_over() {
    let rules = "base = 'grid'\ndot_points = 1000000";
    let maze = Maze::new(draw(&["####", "#.P#", "####"])).unwrap();
    let mut rig = Rig::new(maze.into(), Setup { level: 250, ..setup(rules, 0) });
    for _ in 0..5000 {
        rig.until(Event::LevelCleared, None);
    }
    assert_eq!((rig.game.level(), rig.game.score()), (5249, 5_000_000_000));
}
