//! The engine plays whole games exactly as the plain statement of the rules does.

use std::collections::HashMap;
use std::sync::Arc;

use mazechase_core::*;

use crate::fixture::{Forager, Rig, classic, setup};
use crate::manual::{self, Manual, Place};

fn mode(ghost: &manual::Ghost) -> GhostMode {
    match ghost.place {
        Place::Outside if ghost.blue => GhostMode::Blue,
        Place::Outside => GhostMode::Roaming,
        Place::Eyes => GhostMode::Eyes,
        _ => GhostMode::House,
    }
}

fn assert_same(game: &Game, manual: &Manual) {
    let (seed, tick, round) = (game.seed(), game.ticks(), &manual.round);
    let xy = |at: Pixel| (at.x, at.y);
    assert_eq!(
        (xy(game.player().position), game.score(), game.lives(), game.level() as usize),
        (round.player, manual.score, manual.lives, manual.level),
        "seed {seed}, tick {tick}"
    );
    assert_eq!(
        (game.dots_eaten() as i32, game.frozen(), game.fruit().is_some()),
        (manual.eaten, manual.frozen, round.fruit > 0 || round.touring.is_some()),
        "seed {seed}, tick {tick}"
    );
    if let Some((ours, theirs)) = game.fruit().zip(round.touring.as_ref()) {
        let ours = (xy(ours.position), ours.points.into());
        assert_eq!(ours, (theirs.at, theirs.points), "seed {seed}, tick {tick}");
    }
    for (ours, theirs) in game.ghosts().zip(&round.ghosts) {
        assert_eq!(
            (xy(ours.position), ours.dir, ours.mode, ours.blue || ours.eaten, ours.flashing),
            (theirs.at, theirs.dir, mode(theirs), theirs.blue, ours.blue && round.white),
            "seed {seed}, tick {tick}"
        );
    }
}

#[derive(Debug)]
struct Sequel(Vec<Arc<Maze>>);

impl MazeSequence for Sequel {
    fn level(&self, level: u32) -> (Arc<Maze>, Vec<Mind>) {
        (self.0[level as usize - 1].clone(), Registry::default().default_team(4))
    }

    fn identity(&self) -> u64 {
        0
    }
}

#[test]
fn every_tick_matches_on_every_level_through_deaths_and_cleared_mazes() {
    compare("arcade", 132, None);
}

#[test]
fn so_does_every_tick_of_the_sequel_on_each_of_its_mazes() {
    let levels = mazechase_maze::builtin::sequel();
    let compile = |level| Maze::new(levels.at(level).unwrap().blueprint().clone()).unwrap().into();
    compare("sequel", 440, Some(Arc::new(Sequel((1..40).map(compile).collect()))));
}

fn compare(rules: &str, games: u64, mazes: Option<Arc<dyn MazeSequence>>) {
    let mut seen: HashMap<Event, u32> = HashMap::new();
    for seed in 0..games {
        let (level, lives) = (seed as u32 % 22 + 1, 12);
        let maze = mazes.as_ref().map_or_else(classic, |mazes| mazes.level(level).0);
        let setup = Setup { level, lives, seed, mazes: mazes.clone(), ..setup(rules, 4) };
        let mut rig = Rig::new(maze, setup);
        let mut manual = Manual::new(mazes.is_some(), level as usize, lives, seed);
        let mut forager = Forager::new(seed);
        while !rig.game.is_over() {
            let stick = forager.steer(&rig.game);
            rig.tick(stick).iter().for_each(|event| *seen.entry(event).or_default() += 1);
            manual.tick(stick);
            assert_same(&rig.game, &manual);
        }
    }
    // The rest are the other modes'.
    for event in Event::ALL.into_iter().filter(|&event| event < Event::GhostSwitched) {
        assert!(seen.get(&event) >= Some(&10), "the games hold too few of {event}: {seen:?}");
    }
}

#[test]
fn the_random_draws_are_the_published_ones() {
    let mut rng = Rng::new(0);
    assert_eq!([(); 8].map(|()| rng.next_u64() >> 62), [3, 1, 0, 3, 0, 1, 0, 3]);
}

#[test]
fn the_sequels_second_reversal_comes_round_when_its_timer_wraps() {
    let mut rig = Rig::drawn("sequel", &["#####", "#P .#", "#####"]);
    let mut changes = Vec::new();
    for _ in 0..140_000 {
        let before = rig.game.wave().number;
        rig.tick(None);
        let wave = rig.game.wave();
        changes.extend((wave.number != before).then(|| (rig.game.ticks(), wave.is_scatter())));
    }
    assert_eq!(changes, [420, 1620, 1620 + 65_536, 1620 + 2 * 65_536].map(|tick| (tick, false)));
}
