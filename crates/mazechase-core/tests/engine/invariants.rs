//! What holds on any maze at all, playable or not, under any mix of rules.

use std::sync::Arc;

use mazechase_core::*;

use crate::fixture::{Forager, Rig, classic, setup};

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
        blueprint.other_players = (0..ghosts % 4).map(|_| spot()).collect();
        let start = |_| GhostStart { spot: spot(), ..GhostStart::default() };
        blueprint.ghosts = (0..ghosts).map(start).collect();
        return Arc::new(Maze::new(blueprint).unwrap());
    }
}

fn pick<'a, T>(rng: &mut Rng, from: &'a [T]) -> &'a T {
    &from[rng.below(from.len() as u32) as usize]
}

fn random_rig(seed: u64) -> Rig {
    let (maze, setup) = random_game(seed);
    Rig::new(maze, setup)
}

fn random_game(seed: u64) -> (Arc<Maze>, Setup) {
    let rng = &mut Rng::new(seed);
    let mut rules = pick(rng, Rules::built_in()).as_ref().clone();
    rules.ghosts_turn_back = rng.percent(30);
    if rng.percent(30) {
        rules.collision = *pick(rng, &Collision::ALL);
        rules.release = *pick(rng, &Release::ALL);
        rules.fruit_motion = *pick(rng, &FruitMotion::ALL);
        rules.freezes = rng.percent(50);
    }
    let mode = *pick(rng, &Mode::ALL);
    rules.rush.minutes = Minutes::clamped(1 + rng.below(9));
    rules.battle.calm_ticks = Amount::clamped(rng.below(1500));
    rules.seat_speed[rng.below(5) as usize] = Percent::clamped(*pick(rng, &[100, 100, 80, 120]));
    let setup = Setup {
        rules: rules.into(),
        difficulty: *pick(rng, &Difficulty::ALL),
        level: 1 + rng.below(6),
        lives: 1000,
        seed,
        mode,
        seats: *pick(rng, mode.seats()),
        ghost_agents: if mode != Mode::Versus && rng.percent(30) { vec![3, 1] } else { Vec::new() },
        ..setup("arcade", *pick(rng, &[1, 2, 4, 5, 9, MAX_GHOSTS]))
    };
    (random_maze(rng), setup)
}

fn random_input(rng: &mut Rng, player: Option<Dir>) -> Input {
    let sticks = (1..6).map(|seat| (seat, Dir::ALL.get(rng.below(6) as usize).copied()));
    let input =
        sticks.fold(Input::player(player), |input, (seat, dir)| input.with_stick(seat, dir));
    input.with_button(1 + rng.below(4) as usize, rng.percent(2))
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
        let (mut rig, mut forager) = (random_rig(seed), Forager::new(seed));
        let rng = &mut Rng::new(seed);
        let (mut still, mut eaten) = ([0; MAX_GHOSTS], [0; MAX_GHOSTS]);
        let mut before = rig.game.clone();
        let what = format!("seed {seed}");
        for _ in 0..1500 {
            before.clone_from(&rig.game);
            let input = random_input(rng, forager.steer(&before));
            let events = rig.game.tick(input, &mut rig.scratch);
            revived += u32::from(events.contains(Event::GhostRevived));
            let (game, maze) = (&rig.game, rig.game.maze());
            if events.contains(Event::RoundStarted) || events.contains(Event::HalfRebuilt) {
                (still, eaten) = Default::default();
                continue;
            }
            for (was, is) in before.players().zip(game.players()) {
                // A thief is sent back to its start.
                let is_sent_back = game.capture().is_some() && is.deaths > was.deaths;
                let from = if is_sent_back { is.position } else { was.position };
                assert_legal_move(maze, from, is.position, &what);
            }
            if let Some(fruit) = game.fruit() {
                assert!(maze.is_open(maze.id(fruit.position.tile()).unwrap()), "{what}");
            }
            for (index, (was, is)) in before.ghosts().zip(game.ghosts()).enumerate() {
                if game.takes_turns() && events.contains(Event::GhostEaten) {
                    assert!(maze.is_open(maze.id(is.position.tile()).unwrap()), "{what}");
                } else if [was.mode, is.mode].contains(&GhostMode::House) {
                    let id = maze.id(is.position.tile()).unwrap();
                    assert!(
                        maze.is_house(id) || maze.is_open(id),
                        "{what}: ghost {index} in a wall"
                    );
                } else {
                    assert_legal_move(maze, was.position, is.position, &what);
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

/// Fails at its fourth choice.
struct Frail;

impl Brain for Frail {
    fn choose(&self, view: &mut View<'_>, memory: &mut Memory) -> Choice {
        memory[0] += 1;
        if memory[0] > 3 { view.fail(TextError::at("", 0, "worn out")) } else { view.hunt("") }
    }
}

#[test]
fn short_cuts_change_nothing_on_any_tick() {
    let registry = Registry::default();
    let mut minds: Vec<_> = registry.entries().iter().map(|entry| entry.mind.clone()).collect();
    minds.push(Mind::new("frail", Frail));
    let mut seen = Events::default();
    for seed in 0..400 {
        let rng = &mut Rng::new(!seed);
        let (maze, mut setup) = random_game(seed);
        // Noise has few corridors that are long enough to coast along.
        let maze = if seed % 2 == 0 { classic() } else { maze };
        for mind in &mut setup.ghosts {
            *mind = Mind { speed: *pick(rng, &[100, 100, 60, 150]), ..pick(rng, &minds).clone() };
        }
        let mut plain = Rig::new(Arc::clone(&maze), Setup { short_cuts: false, ..setup.clone() });
        let (mut quick, mut forager) = (Rig::new(Arc::clone(&maze), setup), Forager::new(seed));
        for tick in 0..1500 {
            let input = random_input(rng, forager.steer(&quick.game));
            let (chance, ghost, mind) = (rng.below(600), rng.below(4) as usize, pick(rng, &minds));
            let tile = Tile::new(rng.below(14) as i32, rng.below(14) as i32);
            for Rig { game, scratch } in [&mut plain, &mut quick] {
                match chance {
                    0 => _ = game.place_player(0, tile),
                    1 => _ = game.place_ghost(ghost, tile, scratch),
                    2 => _ = game.set_mind(ghost, mind.clone()),
                    3 => game.reseed(tick, scratch),
                    4 => *game = game.restore(&game.snapshot()).unwrap(),
                    _ => {}
                }
                seen |= game.tick(input, scratch);
            }
            assert_eq!(plain.game.checksum(), quick.game.checksum(), "seed {seed}, tick {tick}");
            assert!(plain.game.events().eq(quick.game.events()), "seed {seed}, tick {tick}");
        }
    }
    let missing: Vec<_> = Event::ALL.into_iter().filter(|&event| !seen.contains(event)).collect();
    assert_eq!(missing, [], "the games should hold every kind of event");
}

#[test]
fn events_account_for_every_point_and_say_who_and_where() {
    for seed in 0..200 {
        let (mut rig, mut forager) = (random_rig(seed), Forager::new(seed));
        let (rng, mut points) = (&mut Rng::new(seed), [0; MAX_PLAYERS]);
        for _ in 0..600 {
            let was_over = rig.game.is_over();
            let kinds =
                rig.game.tick(random_input(rng, forager.steer(&rig.game)), &mut rig.scratch);
            let (game, mut listed) = (&rig.game, Events::default());
            for event in game.events() {
                listed.insert(event.kind);
                if event.points > 0 {
                    points[event.player.unwrap()] += i64::from(event.points);
                    let tile = game.maze().id(event.at.unwrap().tile()).unwrap();
                    let is_food = [Event::DotEaten, Event::EnergizerEaten].contains(&event.kind);
                    assert!(!is_food || game.maze().food(tile).is_some(), "seed {seed}: {event:?}");
                }
            }
            assert_eq!(listed, kinds, "seed {seed}");
            if game.takes_turns() && !was_over {
                let [won, died] =
                    [Event::LevelCleared, Event::PlayerHit].map(|it| kinds.contains(it));
                points[0] += 500 * (i64::from(won) - i64::from(died)) - 1;
            }
            assert!(game.players().zip(points).all(|(it, sum)| it.score == sum), "seed {seed}");
        }
    }
}

#[test]
fn a_guess_catches_nobody_and_is_otherwise_the_tick() {
    let mut catches = 0;
    for seed in 0..120 {
        let ((maze, setup), rng) = (random_game(seed), &mut Rng::new(seed));
        let (mut game, scratch) = (Game::new(maze, setup), &mut Scratch::default());
        for _ in 0..600 {
            let (stick, mut guess) = (rng.exit(Exits::ALL), game.clone());
            let input = random_input(rng, stick);
            assert!(!guess.guess(input, scratch).contains(Event::PlayerHit), "seed {seed}");
            match game.tick(input, scratch).contains(Event::PlayerHit) {
                true => catches += 1,
                false => assert_eq!(guess.checksum(), game.checksum(), "seed {seed}"),
            }
        }
    }
    assert!(catches > 100, "{catches}");
}

#[test]
fn the_checksum_covers_the_maze_and_the_setup() {
    let base = setup("casual", 4);
    let games = [
        (classic(), base.clone()),
        (random_maze(&mut Rng::new(0)), base.clone()),
        (classic(), setup("base = 'casual'\nghost_points = 1", 4)),
        (classic(), Setup { difficulty: Difficulty::Hard, ..base.clone() }),
        (classic(), setup("casual", 3)),
        (classic(), Setup { ghost_agents: vec![9], ..base }),
    ];
    let checksums = games.clone().map(|(maze, setup)| Game::new(maze, setup).checksum());
    assert_eq!(std::collections::HashSet::from(checksums).len(), games.len());
}

#[test]
fn rolling_back_and_emptying_the_scratch_space_change_nothing() {
    let mut copy = random_rig(u64::MAX).game;
    for seed in 0..100 {
        let (mut rig, mut forager) = (random_rig(seed), Forager::new(seed));
        let rng = &mut Rng::new(seed);
        for _ in 0..60 {
            copy.clone_from(&rig.game);
            for _ in 0..rng.below(20) {
                let input = random_input(rng, forager.steer(&rig.game));
                (0..copy.ghost_count().min(1))
                    .for_each(|it| _ = copy.forecast(it, 4, &mut rig.scratch));
                let events = rig.game.tick(input, &mut rig.scratch);
                assert_eq!(copy.tick(input, &mut Scratch::default()), events);
                assert_eq!(copy.checksum(), rig.game.checksum(), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_restarted_game_keeps_nothing_of_the_last() {
    for seed in 0..100 {
        let (mut used, mut fresh) = (random_rig(seed), random_rig(seed));
        let mut forager = Forager::new(seed);
        for _ in 0..500 {
            used.tick(forager.steer(&used.game));
        }
        used.game.restart(seed);
        for _ in 0..500 {
            let stick = forager.steer(&fresh.game);
            assert_eq!(used.tick(stick), fresh.tick(stick));
            assert_eq!(used.game.checksum(), fresh.game.checksum(), "seed {seed}");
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

#[test]
fn in_capture_every_dot_is_on_its_own_half_or_carried_or_scored() {
    let mut dropped = 0;
    for seed in 0..300 {
        let ((maze, setup), rng) = (random_game(seed), &mut Rng::new(seed));
        let mut rig = Rig::new(maze, Setup { mode: Mode::Capture, seats: 4, ..setup });
        let accounts = |game: &Game| {
            let (maze, status) = (game.maze(), game.capture().unwrap());
            Team::ALL.map(|team| {
                let half = maze.floor().filter(|&id| Team::at(maze, maze.tile(id)) == Some(team));
                let (lying, other) =
                    (half.filter(|&id| game.food(id) == Some(Food::Dot)), team.other() as usize);
                lying.count() as u32
                    + status.scores[other]
                    + status.carrying[other]
                    + status.carrying[other + 2]
            })
        };
        let at_first = accounts(&rig.game);
        for tick in 0..300 {
            let stick = rng.exit(Exits::ALL);
            let input = random_input(rng, stick);
            for _ in 0..rig.game.rules().motion.steps_per_tile() {
                rig.game.tick(input, &mut rig.scratch);
                dropped += rig.game.events().map(|event| event.count).sum::<u32>();
            }
            assert_eq!(accounts(&rig.game), at_first, "seed {seed}, move {tick}");
        }
    }
    assert!(dropped > 200, "only {dropped} dots were dropped");
}
