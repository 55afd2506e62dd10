//! What holds for every brain on any maze, under every ruleset.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use mazechase_core::*;

use crate::fixture::{Forager, Rig, classic, setup};
use crate::{CHASE, rig};

/// Noise with tunnels, arrows and no-up tiles, and a dot that is sealed off.
fn random_maze(rng: &mut Rng) -> Arc<Maze> {
    let [width, height] = [(); 2].map(|()| 5 + rng.below(10) as i32);
    let mut blueprint = Blueprint::filled(width, height, Square::FLOOR);
    let (walls, arrows) = (15 + rng.below(25), rng.below(2) * 10);
    for square in &mut blueprint.squares {
        square.food = Some(Food::Energizer).filter(|_| rng.percent(3));
        (square.slow, square.no_up) = (rng.percent(5), rng.percent(20));
        square.one_way = rng.exit(Exits::ALL).filter(|_| rng.percent(arrows));
        if rng.percent(walls) {
            *square = Square::WALL;
        }
    }
    let sealed = Tile::new(1, 1);
    for dir in Dir::ALL {
        *blueprint.square_mut(sealed.toward(dir, 1)).unwrap() = Square::WALL;
    }
    *blueprint.square_mut(sealed).unwrap() = Square::DOT;
    let (player, ghost) = (Tile::new(width - 1, height - 1), Tile::new(width / 2, height / 2));
    for tile in [player, ghost] {
        *blueprint.square_mut(tile).unwrap() = Square::FLOOR;
    }
    blueprint.player = Some(player.into());
    blueprint.ghosts = vec![GhostStart { spot: ghost.into(), ..GhostStart::default() }];
    blueprint.hidden_tunnel = rng.below(3) as i32;
    Arc::new(Maze::new(blueprint).unwrap())
}

/// The steps of a ghost's shortest walk that starts by `exit`, found the slow and plain way.
fn shortest_walk(maze: &Maze, from: TileId, exit: Dir, to: TileId) -> Option<u32> {
    let mut queue = VecDeque::from([(maze.neighbour(from, exit), exit, 1)]);
    let mut seen = HashSet::new();
    while let Some((tile, heading, steps)) = queue.pop_front() {
        if tile == to {
            return Some(steps);
        }
        if seen.insert((tile, heading)) {
            let exits = maze.ghost_exits(tile, heading, true).iter();
            queue.extend(exits.map(|exit| (maze.neighbour(tile, exit), exit, steps + 1)));
        }
    }
    None
}

#[test]
fn a_hunter_takes_the_first_of_the_shortest_walks() {
    let mut compared = 0;
    for seed in 0..400 {
        let maze = random_maze(&mut Rng::new(seed));
        let mut rig = rig(maze.clone(), "grid", CHASE, &["hunter"]);
        let mut forager = Forager::new(seed);
        for _ in 0..60 {
            rig.tick(forager.steer(&rig.game));
            let (ghost, player) = (rig.game.ghost(0), rig.game.player_tile());
            let exits = maze.ghost_exits(ghost.ahead, ghost.dir, true);
            let walks = exits
                .iter()
                .filter_map(|exit| Some((shortest_walk(&maze, ghost.ahead, exit, player)?, exit)));
            let hunts = ghost.mode == GhostMode::Roaming && !rig.game.wave().is_scatter();
            if let Some((_, best)) = walks.min().filter(|_| hunts) {
                let forecast = rig.game.forecast(0, 1, &mut rig.scratch).unwrap();
                assert_eq!(forecast.now.choice.exit, best, "seed {seed}");
                compared += u32::from(exits.is_fork());
            }
        }
    }
    assert!(compared > 2000, "only {compared} forks");
}

#[test]
fn a_hunter_catches_a_player_who_stands_where_it_can_reach() {
    let mut caught = 0;
    for (seed, base) in (0..300).zip(["arcade", "casual", "grid"].into_iter().cycle()) {
        let maze = random_maze(&mut Rng::new(seed));
        let mut rig = rig(maze.clone(), base, CHASE, &["hunter"]);
        let spot = maze.player_start().tile;
        let mut due = None;
        // On a grid the player would be a tile away before it could be put back.
        let stands = base != "grid" || rig.game.player().blocked;
        for tick in (0..4000).take_while(|_| stands) {
            if rig.tick(None).contains(Event::PlayerHit) {
                (due, caught) = (None, caught + 1);
                break;
            }
            rig.place_player(spot.into());
            let ghost = rig.game.ghost(0);
            if tick > 30
                && due.is_none()
                && !ghost.reversing
                && maze.exits(ghost.ahead).contains(ghost.plan)
            {
                let steps = shortest_walk(&maze, ghost.ahead, ghost.plan, rig.game.player_tile());
                due = steps.map(|steps| tick + 20 * (steps + 2));
            }
            assert!(due.is_none_or(|due| tick <= due), "seed {seed}");
        }
        assert_eq!(due, None, "seed {seed}");
    }
    assert!(caught > 150, "only {caught} were caught");
}

fn every_mind_and_ruleset(maze: &Arc<Maze>, seed: u64) -> Vec<Rig> {
    let tables = |entry: &Entry| {
        ["arcade", "casual", "grid"].map(|rules| {
            let rules = format!("base = {rules:?}\nghosts_turn_back = {}", seed % 2 == 1);
            let setup = Setup {
                ghosts: vec![entry.mind.clone(); 3],
                lives: 1000,
                seed,
                ..setup(&rules, 0)
            };
            Rig::new(maze.clone(), setup)
        })
    };
    Registry::default().entries().iter().flat_map(tables).collect()
}

#[test]
fn no_ghost_enters_a_wall_or_stalls_and_eyes_get_home() {
    let mut revived = 0;
    for seed in 0..24 {
        let maze = if seed == 0 { classic() } else { random_maze(&mut Rng::new(seed)) };
        for mut rig in every_mind_and_ruleset(&maze, seed) {
            let what =
                format!("seed {seed}, {} {}", rig.game.rules().collision, rig.game.minds()[0].name);
            let (mut forager, mut still, mut eaten) = (Forager::new(seed), [0; 3], [0; 3]);
            for _ in 0..1500 {
                let before: Vec<_> = rig.game.ghosts().collect();
                let events = rig.tick(forager.steer(&rig.game));
                revived += u32::from(events.contains(Event::GhostRevived));
                let playing = u32::from(rig.game.phase() == Phase::Playing);
                for (index, ghost) in rig.game.ghosts().enumerate() {
                    let (tile, is_out) =
                        (maze.id(ghost.position.tile()).unwrap(), ghost.mode != GhostMode::House);
                    assert!(maze.is_open(tile) || !is_out && maze.is_house(tile), "{what}");
                    let stuck = is_out
                        && !maze.exits(ghost.ahead).is_empty()
                        && ghost.position == before[index].position;
                    still[index] = if stuck { still[index] + playing } else { 0 };
                    eaten[index] = if ghost.eaten { eaten[index] + playing } else { 0 };
                    assert!(still[index] < 12 && eaten[index] < 600, "{what}");
                }
            }
        }
    }
    assert!(revived > 100, "only {revived} ghosts were eaten");
}

#[test]
fn neither_an_empty_scratch_nor_a_used_one_changes_a_game() {
    let mut shared = Scratch::default();
    for seed in 0..4 {
        let maze = if seed == 0 { classic() } else { random_maze(&mut Rng::new(seed)) };
        for Rig { mut game, .. } in every_mind_and_ruleset(&maze, seed) {
            let (mut forager, mut twin) = (Forager::new(seed), game.clone());
            for _ in 0..700 {
                let input = Input::player(forager.steer(&game));
                game.tick(input, &mut Scratch::default());
                twin.tick(input, &mut shared);
                assert_eq!(game.fingerprint(), twin.fingerprint(), "{}", game.minds()[0].name);
            }
        }
    }
}

#[test]
fn a_warm_tick_allocates_nothing() {
    for mut rig in every_mind_and_ruleset(&classic(), 0) {
        let mut forager = Forager::new(0);
        let mut play = |ticks| (0..ticks).for_each(|_| _ = rig.tick(forager.steer(&rig.game)));
        // Scratch is warm once each ghost has been out of the house and has had its first search.
        play(3000);
        assert_eq!(
            allocation_counter::measure(|| play(6000)).count_total,
            0,
            "{:?}",
            rig.game.minds()[0]
        );
    }
}
