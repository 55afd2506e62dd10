//! What holds on any maze at all, playable or not, under any mix of rules.

use std::sync::Arc;

use mazechase_core::*;

use crate::fixture::{Forager, Table, setup};

/// Noise with doors, arrows, tunnels and starts between tiles. Most such mazes cannot be won.
fn random_maze(rng: &mut Rng) -> Arc<Maze> {
    loop {
        let [width, height] = [(); 2].map(|()| 1 + rng.below(14) as i32);
        let mut blueprint = Blueprint::filled(width, height, Square::FLOOR);
        let (walls, arrows) = (rng.below(45), rng.below(2) * 8);
        for square in &mut blueprint.squares {
            *square = match rng.below(100) {
                roll if roll < walls => Square::WALL,
                ..55 => Square::DOT,
                55..65 => Square::DOOR,
                65..73 => Square::ENERGIZER,
                _ => Square::FLOOR,
            };
            (square.slow, square.no_up) = (rng.percent(10), rng.percent(10));
            square.one_way = rng.exit(Exits::ALL).filter(|_| rng.percent(arrows));
        }
        let floor: Vec<Tile> = blueprint.tiles().filter(|&tile| blueprint.is_floor(tile)).collect();
        if floor.is_empty() {
            continue;
        }
        blueprint.hidden_tunnel = rng.below(3) as i32;
        let ghosts = rng.below(7);
        let mut spot = || Spot { tile: *pick(rng, &floor), shift: *pick(rng, &Shift::ALL) };
        blueprint.player = Some(spot());
        blueprint.fruit = vec![spot()];
        let start = |_| GhostStart { spot: spot(), ..GhostStart::default() };
        blueprint.ghosts = (0..ghosts).map(start).collect();
        return Arc::new(Maze::new(blueprint).unwrap());
    }
}

fn pick<'a, T>(rng: &mut Rng, from: &'a [T]) -> &'a T {
    &from[rng.below(from.len() as u32) as usize]
}

fn random_table(seed: u64) -> Table {
    let rng = &mut Rng::new(seed);
    let mut rules = pick(rng, Rules::built_in()).as_ref().clone();
    rules.ghosts_turn_back = rng.percent(30);
    if rng.percent(30) {
        rules.collision = *pick(rng, &Collision::ALL);
        rules.release = *pick(rng, &Release::ALL);
        rules.fruit_motion = *pick(rng, &FruitMotion::ALL);
        rules.freezes = rng.percent(50);
    }
    let setup = Setup {
        rules: rules.into(),
        difficulty: *pick(rng, &Difficulty::ALL),
        level: 1 + rng.below(6),
        lives: 1000,
        seed,
        steering: *pick(rng, &[Steering::Brains, Steering::Versus, Steering::Agents(0b1010)]),
        ..setup("arcade", *pick(rng, &[1, 2, 4, 5, 9, MAX_GHOSTS]))
    };
    Table::new(random_maze(rng), setup)
}

fn random_input(rng: &mut Rng, player: Option<Dir>) -> Input {
    let sticks = (0..4).map(|stick| (stick, Dir::ALL.get(rng.below(6) as usize).copied()));
    let mut input = sticks.fold(Input::player(player), |input, (i, dir)| input.with_ghost(i, dir));
    input.switch_ghost = rng.percent(1);
    input
}

/// Checks that a move stays on a tile or takes one of its exits.
fn assert_legal_move(maze: &Maze, from: Pixel, to: Pixel, what: &str) {
    let [from, to] = [from, to].map(|at| maze.id(at.tile()).expect(what));
    let one_step = |from: TileId| maze.exits(from).iter().map(move |dir| maze.neighbour(from, dir));
    // Cornering can clip a third tile within one tick.
    let reached =
        from == to || one_step(from).any(|via| via == to || one_step(via).any(|id| id == to));
    assert!(maze.is_open(to) && reached, "{what}: {:?} to {:?}", maze.tile(from), maze.tile(to));
}

#[test]
fn nobody_enters_a_wall_no_ghost_stalls_and_eyes_get_home() {
    let mut revived = 0;
    for seed in 0..600 {
        let (mut table, mut forager) = (random_table(seed), Forager::new(seed));
        let (maze, rng) = (Arc::clone(table.game.maze()), &mut Rng::new(seed));
        let (mut still, mut eaten) = ([0; MAX_GHOSTS], [0; MAX_GHOSTS]);
        let mut before = table.game.clone();
        let what = format!("seed {seed}");
        for _ in 0..1500 {
            before.clone_from(&table.game);
            let input = random_input(rng, forager.steer(&before));
            let events = table.game.tick(input, &mut table.scratch);
            revived += u32::from(events.contains(Event::GhostRevived));
            let game = &table.game;
            if events.contains(Event::RoundStarted) {
                (still, eaten) = Default::default();
                continue;
            }
            assert_legal_move(&maze, before.player().position, game.player().position, &what);
            if let Some(fruit) = game.fruit() {
                assert!(maze.is_open(maze.id(fruit.position.tile()).unwrap()), "{what}");
            }
            for (index, (was, is)) in before.ghosts().zip(game.ghosts()).enumerate() {
                if [was.mode, is.mode].contains(&GhostMode::House) {
                    let id = maze.id(is.position.tile()).unwrap();
                    assert!(
                        maze.is_house(id) || maze.is_open(id),
                        "{what}: ghost {index} in a wall"
                    );
                } else {
                    assert_legal_move(&maze, was.position, is.position, &what);
                }
                let free = is.mode != GhostMode::House && !maze.exits(is.ahead).is_empty();
                let playing = u32::from(game.phase() == Phase::Playing);
                still[index] =
                    if free && was.position == is.position { still[index] + playing } else { 0 };
                eaten[index] = if is.eaten && game.blue_ticks_left() == 0 {
                    eaten[index] + playing
                } else {
                    0
                };
                assert!(still[index] < 8, "{what}: ghost {index} stalls");
                assert!(eaten[index] < 400, "{what}: ghost {index} never gets home");
            }
        }
    }
    assert!(revived > 1000, "only {revived} ghosts were eaten and revived");
}

#[test]
fn rolling_back_and_emptying_the_scratch_space_change_nothing() {
    let mut copy = random_table(u64::MAX).game;
    for seed in 0..100 {
        let (mut table, mut forager) = (random_table(seed), Forager::new(seed));
        let rng = &mut Rng::new(seed);
        for _ in 0..60 {
            copy.clone_from(&table.game);
            for _ in 0..rng.below(20) {
                let input = random_input(rng, forager.steer(&table.game));
                copy.forecast(0, 4, &mut table.scratch);
                let events = table.game.tick(input, &mut table.scratch);
                assert_eq!(copy.tick(input, &mut Scratch::default()), events);
                assert_eq!(copy.fingerprint(), table.game.fingerprint(), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_restarted_game_keeps_nothing_of_the_last() {
    for seed in 0..100 {
        let (mut used, mut fresh) = (random_table(seed), random_table(seed));
        let mut forager = Forager::new(seed);
        for _ in 0..500 {
            used.tick(forager.steer(&used.game));
        }
        used.game.restart(seed);
        for _ in 0..500 {
            let stick = forager.steer(&fresh.game);
            assert_eq!(used.tick(stick), fresh.tick(stick));
            assert_eq!(used.game.fingerprint(), fresh.game.fingerprint(), "seed {seed}");
        }
    }
}

#[test]
fn the_junction_table_agrees_with_walking() {
    for seed in 0..100 {
        let maze = random_maze(&mut Rng::new(seed));
        for (start, exit) in
            maze.ids().flat_map(|id| maze.exits(id).iter().map(move |dir| (id, dir)))
        {
            let (mut tile, mut heading) = (start, exit);
            let walked = (1..1000).find_map(|distance| {
                tile = maze.neighbour(tile, heading);
                let onward = maze.exits(tile).without(heading.opposite());
                let junction = Junction { tile, heading, distance };
                heading = onward.first().unwrap_or(heading);
                (onward.len() != 1).then_some(junction)
            });
            assert_eq!(maze.next_junction(start, exit), walked, "seed {seed}");
        }
    }
}
