//! The engine plays whole games exactly as the plain statement of the rules does.

use std::collections::HashMap;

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
        (manual.eaten, manual.frozen, round.fruit > 0),
        "seed {seed}, tick {tick}"
    );
    for (ours, theirs) in game.ghosts().zip(&round.ghosts) {
        assert_eq!(
            (xy(ours.position), ours.dir, ours.mode, ours.blue || ours.eaten, ours.flashing),
            (theirs.at, theirs.dir, mode(theirs), theirs.blue, ours.blue && round.white),
            "seed {seed}, tick {tick}"
        );
    }
}

#[test]
fn every_tick_matches_on_every_level_through_deaths_and_cleared_mazes() {
    let maze = classic();
    let mut seen: HashMap<Event, u32> = HashMap::new();
    for seed in 0..132 {
        let (level, lives) = (seed as u32 % 22 + 1, 12);
        let mut rig = Rig::new(maze.clone(), Setup { level, lives, seed, ..setup("arcade", 4) });
        let mut manual = Manual::new(level as usize, lives, seed);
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
