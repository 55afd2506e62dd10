//! The mode `rush`: its halves, its train, its speed and its clock.

use std::collections::{HashSet, VecDeque};

use mazechase_core::*;

use crate::fixture::{Rig, classic, setup};

/// Nobody can be caught.
const SAFE: &str = "base = 'rush'\n[rush]\nshield_ticks = 1000000";

/// The dots along ten corridors, from the seam and back to it.
const SHORTEST_TRAIL: usize = 29;

fn rush(rules: &str, ghosts: usize, seed: u64) -> Setup {
    Setup { mode: Mode::Rush, lives: 1000, seed, ..setup(rules, ghosts) }
}

fn alone(seed: u64) -> Rig {
    Rig::new(classic(), rush("rush", 0, seed))
}

fn status(rig: &Rig) -> RushStatus {
    rig.game.rush().unwrap()
}

/// The tiles that can be reached from one, nearest first, each with the first step of the way.
fn reachable(maze: &Maze, from: TileId, barred: &[TileId]) -> Vec<(TileId, Option<Dir>)> {
    let mut seen = vec![false; maze.id_count()];
    barred.iter().chain([&from]).for_each(|tile| seen[tile.index()] = true);
    let (mut queue, mut found) = (VecDeque::from([(from, None)]), Vec::new());
    while let Some((tile, first)) = queue.pop_front() {
        found.push((tile, first));
        for dir in maze.exits(tile).iter() {
            let next = maze.neighbour(tile, dir);
            if !std::mem::replace(&mut seen[next.index()], true) {
                queue.push_back((next, first.or(Some(dir))));
            }
        }
    }
    found
}

/// Makes for the nearest food or fruit, round the train. It looks only when it is on a new tile.
#[derive(Clone, Copy, Default)]
struct Runner(Option<(TileId, Option<Dir>)>);

impl Runner {
    fn steer(&mut self, game: &Game, player: usize) -> Option<Dir> {
        let (maze, player) = (game.maze(), game.players().nth(player)?);
        let here = maze.id(player.position.tile())?;
        self.0.take_if(|(tile, _)| *tile != here || player.blocked);
        let look = || {
            let fruit = game.fruit().and_then(|fruit| maze.id(fruit.position.tile()));
            let ways = reachable(maze, here, &Vec::from_iter(game.train_track()));
            let mut goals =
                ways[1..].iter().filter(|it| game.food(it.0).is_some() || Some(it.0) == fruit);
            (here, goals.next().or(ways.last()).unwrap().1)
        };
        self.0.get_or_insert_with(look).1
    }
}

#[track_caller]
fn run_until(rig: &mut Rig, done: impl Fn(&Game, Events) -> bool) {
    let mut runner = Runner::default();
    loop {
        assert!(!rig.game.is_over(), "the game ended first");
        let events = rig.tick(runner.steer(&rig.game, 0));
        if done(&rig.game, events) {
            return;
        }
    }
}

#[track_caller]
fn run_to(rig: &mut Rig, event: Event) {
    run_until(rig, |_, events| events.contains(event));
}

fn walls(game: &Game, cols: std::ops::Range<i32>) -> Vec<bool> {
    let maze = game.maze().blueprint();
    maze.tiles().filter(|it| cols.contains(&it.col)).map(|it| maze.is_floor(it)).collect()
}

fn assert_nobody_is_in_a_wall(game: &Game, what: &str) {
    let maze = game.maze();
    let ghosts = game.ghosts().filter(|ghost| ghost.mode != GhostMode::House);
    let places = (game.players().map(|it| it.position))
        .chain(ghosts.map(|it| it.position))
        .chain(game.train().map(|it| it.position))
        .chain(game.sleepers())
        .chain(game.fruit().map(|it| it.position));
    for at in places {
        assert!(maze.is_outside(maze.id(at.tile()).unwrap()), "{what}: {at:?} is in a wall");
    }
}

#[test]
fn through_thousands_of_rebuilds_nobody_is_in_a_wall_or_stuck_and_every_dot_can_be_reached() {
    let grid = "base = 'grid'\n[rush]\nminutes = 10\nshield_ticks = 8000";
    let (mut rebuilds, mut longest_train) = (0, 0);
    for seed in 0..72 {
        let rules = [SAFE, grid, "rush", grid, grid, "arcade"][seed as usize % 6];
        let ghosts = [4, 4, 9, 4, MAX_GHOSTS][seed as usize % 5];
        let setup = Setup { seats: 1 + seed as usize / 6 % 4, ..rush(rules, ghosts, seed) };
        let mut plain = Rig::new(classic(), Setup { short_cuts: false, ..setup.clone() });
        let (mut rig, mut runners) = (Rig::new(classic(), setup), [Runner::default(); MAX_PLAYERS]);
        let mut last_moves = [(Pixel::default(), 0); MAX_GHOSTS];
        let what = format!("seed {seed}");
        while !rig.game.is_over() && rig.game.ticks() < 6000 {
            let steer = |input: Input, (seat, runner): (_, &mut Runner)| {
                input.with_stick(seat, runner.steer(&rig.game, seat))
            };
            let input = runners.iter_mut().enumerate().fold(Input::default(), steer);
            let events = rig.game.tick(input, &mut rig.scratch);
            plain.game.tick(input, &mut plain.scratch);

            let (game, now) = (&rig.game, rig.game.live_ticks());
            assert_nobody_is_in_a_wall(game, &what);
            for (ghost, (place, tick)) in game.ghosts().zip(&mut last_moves) {
                if ghost.position != *place || ghost.mode == GhostMode::House {
                    (*place, *tick) = (ghost.position, now);
                }
                assert!(now - *tick < 8, "{what}: a ghost is stuck");
            }
            longest_train = longest_train.max(game.train().count());
            if events.contains(Event::HalfRebuilt) {
                rebuilds += 1;
                assert_eq!(game.checksum(), plain.game.checksum(), "{what}");
                let ways = reachable(game.maze(), game.player_tile(), &[]);
                let dots = ways.iter().filter(|(tile, _)| game.food(*tile).is_some()).count();
                assert!(dots >= SHORTEST_TRAIL && dots == game.dots_left() as usize, "{what}");
            }
        }
    }
    assert!(rebuilds > 2000, "only {rebuilds} rebuilds");
    assert_eq!(longest_train, 28);
}

#[test]
fn halves_vary_and_have_no_dead_end_or_open_square() {
    let mut seen = HashSet::new();
    for seed in 0..500 {
        let game = alone(seed).game;
        let maze = game.maze();
        for (id, _) in reachable(maze, game.player_tile(), &[]) {
            assert!(maze.exits(id).is_fork(), "seed {seed}: a dead end at {:?}", maze.tile(id));
            let square = [Dir::Right, Dir::Down].iter().all(|&dir| maze.exits(id).contains(dir))
                && maze.exits(maze.neighbour(id, Dir::Right)).contains(Dir::Down);
            assert!(!square, "seed {seed}: an open square at {:?}", maze.tile(id));
        }
        assert!(game.sleepers().count() >= 4, "seed {seed}");
        seen.insert(walls(&game, 0..16));
    }
    assert!(seen.len() > 300, "only {} different halves", seen.len());
}

#[test]
fn a_cleared_half_brings_a_fruit_to_the_other_which_rebuilds_it_alone() {
    for seed in 0..20 {
        let mut rig = alone(seed);
        run_to(&mut rig, Event::FruitOffered);
        let fruit_is_left = rig.game.fruit().unwrap().position.tile().col < 16;
        let (cleared, kept) = if fruit_is_left { (26..42, 0..26) } else { (0..16, 16..42) };
        let dots = |game: &Game, cols: &std::ops::Range<i32>| {
            let tiles = game.maze().blueprint().tiles().filter(|it| cols.contains(&it.col));
            tiles.filter(|&tile| game.food_at(tile).is_some()).count()
        };
        assert_eq!(dots(&rig.game, &cleared), 0);
        run_to(&mut rig, Event::FruitEaten);
        let before = rig.game.clone();
        assert!(rig.tick(None).contains(Event::HalfRebuilt));
        assert!(cleared.contains(&rig.event(Event::HalfRebuilt).at.unwrap().tile().col));
        assert_eq!(walls(&rig.game, kept.clone()), walls(&before, kept.clone()));
        assert!(dots(&before, &kept) - dots(&rig.game, &kept) <= 1);
        assert!(dots(&rig.game, &cleared) >= SHORTEST_TRAIL && status(&rig).rebuilds == 1);
    }
}

#[test]
fn the_train_follows_the_players_path_and_catches_one_who_turns_back() {
    let (mut runner, mut visited) = (Runner::default(), HashSet::new());
    let mut rig = Rig::new(classic(), rush("base = 'rush'\nblue_halves = 1", 0, 1));
    while status(&rig).train < 5 || status(&rig).shielded {
        rig.tick(runner.steer(&rig.game, 0));
        let woken = rig.game.events().filter(|event| event.kind == Event::SleeperWoke).last();
        assert!(woken.is_none_or(|event| event.count as usize == status(&rig).train));
        visited.insert(rig.game.player().position.tile());
        assert!(rig.game.train().all(|it| it.waking || visited.contains(&it.position.tile())));
    }
    assert_eq!(rig.game.lives(), 1000);
    rig.until(Event::PlayerHit, Some(rig.game.player_dir().opposite()));
    assert_eq!(rig.event(Event::PlayerHit).ghost, None);
}

/// Turns, and runs back along the train. Gives the count and the points of each ghost eaten.
fn eat_train(rig: &mut Rig) -> Vec<(u32, u32)> {
    let mut eaten = Vec::new();
    let blue_head = |game: &Game| game.train().next().filter(|head| head.blue);
    while let Some(head) = blue_head(&rig.game) {
        let ways = reachable(rig.game.maze(), rig.game.player_tile(), &[]);
        let head = rig.game.maze().id(head.position.tile());
        rig.tick(ways.iter().find(|it| Some(it.0) == head).unwrap().1);
        let ghosts = rig.game.events().filter(|event| event.kind == Event::GhostEaten);
        eaten.extend(ghosts.map(|event| (event.count, event.points)));
        assert!(!rig.game.frozen());
    }
    eaten
}

#[test]
fn an_energizer_turns_the_train_into_a_rising_chain_which_another_keeps_alive() {
    for (blue_halves, is_kept) in [(600, false), (6000, true)] {
        let rules = format!("base = 'rush'\nblue_halves = {blue_halves}");
        let mut rig = Rig::new(classic(), rush(&rules, 0, 3));
        run_until(&mut rig, |game, events| {
            events.contains(Event::EnergizerEaten) && game.rush().is_some_and(|it| it.rebuilds > 1)
        });
        let (train, first) = (status(&rig).train, eat_train(&mut rig));
        assert!(train >= 10 && first.len() >= train, "{first:?} of {train}");
        assert!((1..).zip(&first).all(|(count, &eaten)| eaten == (count, 100 * count)));

        run_to(&mut rig, Event::EnergizerEaten);
        let RushStatus { chain, longest_chain, .. } = status(&rig);
        assert_eq!(chain >= first.len() as u32, is_kept, "{chain}");
        assert!(longest_chain >= first.len() as u32);
    }
}

#[test]
fn a_death_costs_the_train_some_speed_and_the_dots_worth_but_less_than_a_second() {
    let mut rig = Rig::new(classic(), Setup { level: 9, ..rush("rush", 0, 2) });
    run_until(&mut rig, |game, _| {
        game.rush().is_some_and(|it| it.dot_points >= 30 && it.train > 3)
    });
    run_until(&mut rig, |game, _| game.blue_ticks_left() == 0 && game.train().any(|it| !it.waking));
    rig.until(Event::PlayerHit, None);
    let fallen = rig.game.clone();
    rig.until(Event::RoundStarted, None);
    let (before, after) = (fallen.rush().unwrap(), status(&rig));
    assert!(rig.game.ticks() - fallen.ticks() <= 60 && rig.game.phase() == Phase::Playing);
    assert!(rig.game.player().position.tile().manhattan(fallen.player().position.tile()) <= 1);
    assert_eq!((after.train, after.speed, after.dot_points), (0, before.speed - 15, 10));
    assert!(after.shielded && after.top_speed >= before.speed);
    assert_eq!(rig.game.maze().blueprint(), fallen.maze().blueprint());
}

#[test]
fn one_who_touches_nothing_runs_into_the_trail_sees_an_energizer_and_lives_three_seconds() {
    for seed in 0..200 {
        let mut rig = Rig::new(classic(), rush("rush", 4, seed));
        let maze = rig.game.maze().clone();
        assert!(maze.dots().iter().any(|&dot| maze.food(dot) == Some(Food::Energizer)));
        (0..182).for_each(|_| _ = rig.tick(None));
        assert!(rig.game.dots_eaten() >= 3 && rig.game.lives() == 1000, "seed {seed}");
    }
}

#[test]
fn the_score_doubles_the_speed() {
    let rules = "base = 'rush'\n[rush]\nlevel_points = 100\nsleepers = 0";
    let mut rig = Rig::new(classic(), rush(rules, 0, 0));
    assert_eq!(status(&rig).speed, 80);
    run_until(&mut rig, |game, _| game.score() > 5000);
    assert_eq!((rig.game.level(), status(&rig).speed), (17, 160));
}

#[test]
fn the_clock_ends_a_game_on_time_however_many_deaths_there_were() {
    for (rules, minutes, ticks) in [("rush", 5, 18_182), ("rush", 2, 7273), ("grid", 2, 909)] {
        for seed in 0..5 {
            let rules = format!("base = '{rules}'\n[rush]\nminutes = {minutes}\nshield_ticks = 0");
            let mut rig = Rig::new(classic(), rush(&rules, 4, seed));
            assert!(rig.until(Event::GameOver, None).contains(Event::TimeUp));
            rig.tick(None);
            let game = &rig.game;
            assert!(game.is_finished() && game.is_over() && game.lives() < 1000);
            assert_eq!((game.ticks(), game.phase()), (ticks, Phase::Over));
        }
    }
}

#[test]
fn a_ruleset_from_before_rush_that_sets_every_key_still_opens() {
    let arcade = Rules::named("arcade").unwrap();
    let mut keys = toml::Table::try_from(&*arcade).unwrap();
    assert!(keys.remove("rush").and(keys.remove("dot_pauses")).is_some());
    assert_eq!(Rules::from_toml(&keys.to_string()).unwrap(), *arcade);
}
