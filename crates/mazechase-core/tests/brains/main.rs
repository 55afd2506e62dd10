//! The brains and personalities, on mazes drawn as text.

mod anywhere;
mod docs;
#[expect(dead_code, reason = "the engine's tests use the rest")]
#[path = "../engine/fixture.rs"]
mod fixture;
mod forecasts;
mod personalities;
#[rustfmt::skip]
mod turns;

use std::sync::Arc;

use fixture::{Rig, draw, setup};
use mazechase_core::*;

/// Chase from the first tick on, with nothing left to chance.
const CHASE: &str = "waves = [1]\nnormal.chance = 0";

fn team(registry: &Registry, names: &[&str]) -> Vec<Mind> {
    names.iter().map(|name| registry.mind(name).unwrap()).collect()
}

/// A game of these minds under a built-in ruleset, with some of its keys changed.
fn rig(maze: Arc<Maze>, base: &str, keys: &str, names: &[&str]) -> Rig {
    let rules = setup(&format!("base = {base:?}\n{keys}"), 0).rules;
    Rig::new(maze, Setup::new(rules, team(&Registry::default(), names)))
}

/// As [`draw`], with a dot sealed off below, so that the level cannot end.
fn endless(rows: &[&str]) -> Blueprint {
    let wall = "#".repeat(rows[0].len());
    let cell = format!("#.{}", &wall[2..]);
    draw(&[rows, &[&wall, &cell, &wall]].concat())
}

/// A picture of one moment, in which each `G` is choosing an exit from its tile.
struct Moment<'a> {
    rows: &'a [&'a str],
    ghosts: Vec<Mind>,
    /// The way in which each ghost arrives. The last serves for any that are left.
    headings: &'a [Dir],
    player_faces: Dir,
    level: u32,
    scatter: bool,
}

impl<'a> Moment<'a> {
    fn new(mind: &str, headings: &'a [Dir], rows: &'a [&'a str]) -> Self {
        let ghosts = team(&Registry::default(), &vec![mind; rows.concat().matches('G').count()]);
        Self { rows, ghosts, headings, player_faces: Dir::Left, level: 1, scatter: false }
    }

    fn rig(&self, seed: u64) -> Rig {
        let mut blueprint =
            Blueprint { player_facing: Some(self.player_faces), ..endless(self.rows) };
        for (index, ghost) in blueprint.ghosts.iter_mut().enumerate() {
            ghost.facing = self.headings.get(index).or(self.headings.last()).copied();
        }
        let starts: Vec<Tile> = blueprint.ghosts.iter().map(|ghost| ghost.spot.tile).collect();
        // Nobody takes a step in the tick that ends the scatter wave.
        let mut rules = Rules::clone(&Rules::named("casual").unwrap());
        let crawl = parse_toml::<std::collections::BTreeMap<String, Speed>>("it = '00000001'")
            .unwrap()["it"];
        (rules.player_speed, rules.ghost_speed) = (crawl.into(), crawl.into());
        rules.waves = vec![Within::clamped(if self.scatter { 100 } else { 1 })].into();
        rules.normal.chance = Within::clamped(0).into();
        let setup =
            Setup { seed, level: self.level, ..Setup::new(rules.into(), self.ghosts.clone()) };
        let mut rig = Rig::new(Maze::new(blueprint).unwrap().into(), setup);
        rig.tick(None);
        for (ghost, tile) in starts.into_iter().enumerate() {
            rig.place_ghost(ghost, tile.into());
        }
        rig
    }

    /// How often in a hundred games the last ghost takes each exit.
    fn odds(&self) -> [u32; 4] {
        let mut counts = [0; 4];
        for seed in 0..400 {
            counts[self.rig(seed).game.ghost(self.ghosts.len() - 1).plan as usize] += 1;
        }
        counts.map(|count| count / 4)
    }

    /// Checks that the last ghost takes the exits marked `*`, with equal chance, and no other.
    #[track_caller]
    fn check(&self) {
        let from = draw(self.rows).ghosts.last().unwrap().spot.tile;
        let starred = Dir::ALL.map(|dir| {
            let Tile { col, row } = from.toward(dir, 1);
            self.rows[row as usize].as_bytes()[col as usize] == b'*'
        });
        let (share, odds) = (100 / starred.iter().filter(|&&it| it).count() as u32, self.odds());
        let fits = |(starred, odds): (bool, u32)| {
            if starred { odds.abs_diff(share) <= 8 } else { odds == 0 }
        };
        let picture = self.rows.join("\n");
        assert!(
            starred.into_iter().zip(odds).all(fits),
            "up, left, down, right: {odds:?}\n{picture}"
        );
    }
}

/// The tiles that a ghost heads for, in turn, while the player stands still.
fn track(rig: &mut Rig, ghost: usize, ticks: u32) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for _ in 0..ticks {
        tiles.push(rig.game.maze().tile(rig.game.ghost(ghost).ahead));
        if rig.tick(None).contains(Event::PlayerHit) {
            break;
        }
    }
    tiles.dedup();
    tiles
}
