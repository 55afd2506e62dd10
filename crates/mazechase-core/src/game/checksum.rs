//! Two check values: one of the whole state, and one of what can be seen.

use std::fmt;
use std::sync::Arc;

use postcard::ser_flavors::Flavor;
use serde::{Serialize, Serializer};

use super::Game;
use super::config::GameConfig;
use super::state::State;
use crate::{Pixel, Rng, Rules, Setup};

/// See [`Game::checksum`]. As text it is sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Checksum(pub u64);

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for Checksum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Game {
    /// A check value of the whole state, the maze and the rules: two games with one checksum and the
    /// same brains have one future. It is the same on every platform, but may change between releases.
    pub fn checksum(&self) -> Checksum {
        let config = &*self.config;
        let State { ghosts, dots, totals, level, round, players, mode, rush, log: _, faults: _ } =
            &self.state;
        let digest = *config.digest.get_or_init(|| digest(config));
        let rest = Fnv::START.with((totals, level, round, &players[..config.players], mode, rush));
        let words = [digest, rest.0].into_iter().chain(dots.iter().copied());
        Checksum(words.chain(ghosts.hashes(config)).fold(0, Rng::mix))
    }

    /// A quick test of whether two games share their maze and minds, and look the same. If so, a
    /// forecast or a plan that was made for one is good for the other.
    pub fn is_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.config, &other.config) && self.fingerprint() == other.fingerprint()
    }

    /// A check value of the actors' places and the main counts. Replays hold it, so it is the same
    /// on every platform and in every release.
    pub fn fingerprint(&self) -> u64 {
        let place =
            |at: Pixel, state: u64| (at.x as u16 as u64) << 32 | (at.y as u16 as u64) << 16 | state;
        let counts = [self.lives(), self.level(), self.dots_eaten()].map(u64::from);
        let next_draw = { self.state.totals.rng }.next_u64();
        [self.ticks(), self.score().cast_unsigned(), next_draw]
            .into_iter()
            .chain(self.players().map(|player| place(player.position, player.dir as u64)))
            .chain(counts)
            .chain(self.ghosts().map(|ghost| place(ghost.position, ghost.mode as u64)))
            .fold(0, Rng::mix)
    }
}

/// The FNV-1a hash, which takes Postcard's bytes as they are made. A game of a few hundred ticks
/// would notice the cost of collecting them first.
#[derive(Clone, Copy)]
pub(super) struct Fnv(pub u64);

impl Fnv {
    pub const START: Self = Self(0xCBF2_9CE4_8422_2325);

    #[inline]
    pub fn with_word(self, word: u32) -> Self {
        Self((self.0 ^ u64::from(word)).wrapping_mul(0x100_0000_01B3))
    }

    pub fn with(self, value: impl Serialize) -> Self {
        postcard::serialize_with_flavor(&value, self).expect("every state can be written")
    }
}

impl Flavor for Fnv {
    type Output = Self;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        *self = self.with_word(byte.into());
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Self> {
        Ok(self)
    }
}

fn digest(config: &GameConfig) -> u64 {
    // The state holds what became of the first level, the lives and the seed.
    let Setup { rules, mode, seats, ghost_agents, difficulty, ghosts, mazes, .. } = &config.setup;
    let start = |ghost| config.maze.ghost_start(ghost);
    let minds = ghosts.iter().enumerate();
    let minds: Vec<_> =
        minds.map(|(it, mind)| (mind.speed, mind.facing.or(start(it).facing))).collect();
    let later_mazes = mazes.as_ref().map(|mazes| mazes.identity());
    let rules = Rules { name: String::new(), ..Rules::clone(rules) };
    let setup = (rules.to_toml(), mode, seats, ghost_agents, difficulty, minds, later_mazes);
    Fnv::START.with((config.maze.blueprint(), setup)).0
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::super::pauses::Freeze;
    use super::*;
    use crate::{Input, MAX_GHOSTS, MAX_PLAYERS, Maze, Mode, Registry, Scratch};

    /// The place of every number, flag and name in a value.
    fn leaves(value: &Value, path: String) -> Vec<String> {
        let below = |key: &dyn fmt::Display, value| leaves(value, format!("{path}/{key}"));
        match value {
            Value::Object(fields) => fields.iter().flat_map(|(key, it)| below(key, it)).collect(),
            Value::Array(items) => (0..).zip(items).flat_map(|(at, it)| below(&at, it)).collect(),
            _ => vec![path],
        }
    }

    fn other_values(value: &Value) -> Vec<Value> {
        match value {
            Value::Bool(flag) => vec![(!flag).into()],
            Value::Number(number) => match number.as_u64() {
                Some(number) => vec![(number ^ 1).into()],
                None => vec![(number.as_i64().unwrap() ^ 1).into()],
            },
            _ => ["up", "left", "Blue", "Ready", "Ended", "Lap"].map(Value::from).into(),
        }
    }

    #[test]
    fn changing_any_one_field_changes_the_checksum() {
        let ghosts = Registry::default().default_team(MAX_GHOSTS);
        let setup = Setup::new(Rules::named("rush").unwrap(), ghosts);
        let setup = Setup { mode: Mode::Rush, seats: MAX_PLAYERS, ..setup };
        let blueprint = Mode::Rush.first_maze(&setup.rules, 0).unwrap();
        let mut game = Game::new(Arc::new(Maze::new(blueprint).unwrap()), setup);
        let bed = game.sleepers().next().unwrap();
        game.place_player(0, bed.tile());
        game.tick(Input::default(), &mut Scratch::default());
        assert!(game.train().count() > 0);
        game.state.round.freeze = Some(Freeze::new(0, 200));
        game.state.clear_level(&game.config);

        let (checksum, mut fields) = (game.checksum(), serde_json::to_value(&game.state).unwrap());
        let paths = leaves(&fields, String::new());
        assert!(paths.len() > 1000, "there are only {} fields", paths.len());
        for path in paths {
            let own = fields.pointer(&path).unwrap().clone();
            let mut others = other_values(&own).into_iter().filter(|other| *other != own);
            let changed = others.find_map(|other| {
                *fields.pointer_mut(&path).unwrap() = other;
                serde::Deserialize::deserialize(&fields).ok()
            });
            game.state = changed.unwrap_or_else(|| panic!("{path} could not be changed"));
            assert_ne!(game.checksum(), checksum, "{path}");
            *fields.pointer_mut(&path).unwrap() = own;
        }
        game.state = serde_json::from_value(fields).unwrap();
        assert_eq!(game.checksum(), checksum);
    }
}
