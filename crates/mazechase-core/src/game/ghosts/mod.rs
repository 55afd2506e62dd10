//! The ghosts: where each is, its mood, and the caches that let the tick skip work.
//!
//! Only this module writes them. A place changes through `set_place` and a mood through `set_mood`,
//! which stop a coasting ghost, choose its speed again and empty the caches that the change spoils.

mod house;
mod release;
mod roaming;
mod speeds;
mod turns;

use std::hint::select_unpredictable as select;

use serde::{Deserialize, Serialize};

use self::house::HouseState;
use self::release::ReleaseTimers;
use self::roaming::Mover;
pub(super) use self::speeds::SpeedTable;
use self::speeds::{Lanes, SpeedKind};
use super::checksum::Fnv;
use super::config::GameConfig;
use super::set::GhostSet;
use crate::{Dir, GhostMode, MAX_GHOSTS, Memories, Rng, Tile};

/// The first four ghosts of each array share cache lines, and the rest lies together, so that a game
/// with few ghosts touches few lines.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Ghosts {
    movers: [Mover; MAX_GHOSTS],
    pub memories: [Memories; MAX_GHOSTS],
    house: [HouseState; MAX_GHOSTS],
    speeds: [SpeedTable; MAX_GHOSTS],
    lanes: [Lanes; MAX_GHOSTS / Lanes::WIDTH],
    team: Team,
}

/// What is kept for all ghosts together.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Team {
    places: Places,
    moods: Moods,
    /// Those on a doorstep who have yet to take a step, and so count as inside.
    just_out: GhostSet,
    /// Those who decide at the end of this tick, and those of them who were blue when they asked.
    asking: GhostSet,
    asking_blue: GhostSet,
    /// Those who have given way to another ghost since their last junction.
    gave_way: GhostSet,
    /// Those who have no heading until they next step, and so may take any exit.
    adrift: GhostSet,
    /// Two bits for each ghost: the player that it hunts.
    prey: u64,
    /// The level's place among the configuration's figures.
    level: u32,
    timers: ReleaseTimers,
    #[serde(skip)]
    cache: Cache,
}

/// Each ghost is in exactly one of these.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Places {
    pub waiting: GhostSet,
    pub leaving: GhostSet,
    pub outside: GhostSet,
    pub eyes: GhostSet,
    pub entering: GhostSet,
    /// Taken out of a copy of the game, whose seat cannot see them.
    pub hidden: GhostSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Waiting,
    Leaving,
    Outside,
    Eyes,
    Entering,
    Hidden,
}

/// All else that decides a ghost's speed, or what it does at a tile's centre.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Moods {
    pub blue: GhostSet,
    /// Those who turn back at their next tile centre.
    pub reversing: GhostSet,
    pub steered: GhostSet,
    pub rushing: GhostSet,
    /// The first ghost's stage of Cruise Elroy: 0, 1 or 2.
    pub elroy: u8,
}

/// What could be worked out again on every tick.
#[derive(Clone, Copy, Debug, Default)]
struct Cache {
    /// The halves for which no ghost can be near enough to touch a player.
    safe_halves: u32,
    /// Those whose next stop is not simply the step off a tile's centre.
    off_centre: GhostSet,
    /// The house's tick at which the next ghost's timer runs out.
    next_release: u32,
    /// Whether the dot counters have been tested since they, or the waiting ghosts, last changed.
    counters_tested: bool,
}

impl Places {
    /// The ghosts that have been eaten and have yet to revive.
    #[inline]
    pub fn eaten(&self) -> GhostSet {
        self.eyes | self.entering
    }

    /// The ghosts that move along the corridors.
    #[inline]
    pub fn in_maze(&self) -> GhostSet {
        self.outside | self.eyes
    }

    fn sets(&mut self) -> [&mut GhostSet; 6] {
        [
            &mut self.waiting,
            &mut self.leaving,
            &mut self.outside,
            &mut self.eyes,
            &mut self.entering,
            &mut self.hidden,
        ]
    }
}

impl Ghosts {
    #[inline]
    pub fn places(&self) -> &Places {
        &self.team.places
    }

    #[inline]
    pub fn moods(&self) -> &Moods {
        &self.team.moods
    }

    /// The ghosts outside a house that have taken a step there.
    pub fn roaming(&self) -> GhostSet {
        self.places().outside - self.team.just_out
    }

    /// The player that a ghost hunts.
    #[inline]
    pub fn prey(&self, ghost: usize) -> usize {
        (self.team.prey >> (2 * ghost)) as usize & 3
    }

    pub fn set_prey(&mut self, ghost: usize, player: usize) {
        self.team.prey = self.team.prey & !(3 << (2 * ghost)) | (player as u64) << (2 * ghost);
    }

    /// The seat that steers a ghost.
    pub fn seat(&self, ghost: usize) -> Option<usize> {
        self.moods().steered.has(ghost).then(|| self.house[ghost].seat.into())
    }

    /// Hands a ghost to a seat, or back to its brain.
    pub fn set_seat(&mut self, config: &GameConfig, ghost: usize, seat: Option<usize>) {
        self.house[ghost].seat = seat.unwrap_or(0) as u8;
        self.set_mood(config, GhostSet::only(ghost), |moods| {
            moods.steered.take(ghost);
            moods.steered.add_if(ghost, seat.is_some());
        });
    }

    /// The one way to change moods. `change` may touch only those of `ghosts`.
    #[inline]
    pub fn set_mood(
        &mut self,
        config: &GameConfig,
        ghosts: GhostSet,
        change: impl FnOnce(&mut Moods),
    ) {
        change(&mut self.team.moods);
        for ghost in (ghosts & self.places().outside).iter() {
            self.stop_coasting(&config.maze, ghost);
            self.choose_speed(config, ghost);
        }
    }

    /// The one way to change a place.
    #[inline]
    fn set_place(&mut self, config: &GameConfig, ghost: usize, place: Place) {
        let was_outside = self.places().outside.has(ghost);
        if was_outside {
            self.stop_coasting(&config.maze, ghost);
        }
        let mut sets = self.team.places.sets();
        sets.iter_mut().for_each(|set| **set = **set - GhostSet::only(ghost));
        sets[place as usize].add(ghost);
        if was_outside || place == Place::Outside {
            self.choose_speed(config, ghost);
        }
        match place {
            Place::Outside => self.forget_distances(),
            Place::Waiting => self.team.cache.counters_tested = false,
            _ => {}
        }
    }

    /// Says whether this half's collision test can be skipped, and counts the half.
    #[inline(always)]
    pub fn are_far_off(&mut self) -> bool {
        let far = self.team.cache.safe_halves > 0;
        if far {
            self.team.cache.safe_halves -= 1;
        }
        far
    }

    /// Notes that no ghost can walk to a player within so many halves.
    pub fn note_distance(&mut self, halves: u32) {
        self.team.cache.safe_halves = halves;
    }

    /// Someone has come to a place without walking there.
    pub fn forget_distances(&mut self) {
        self.team.cache.safe_halves = 0;
    }

    /// Has everything that is cached worked out again.
    pub fn forget_caches(&mut self, config: &GameConfig) {
        let next_release = self.team.timers.ticks.wrapping_add(1);
        self.team.cache = Cache { off_centre: config.all, next_release, ..Cache::default() };
    }

    /// Has these ghosts decide at the end of the tick.
    #[inline]
    pub fn ask(&mut self, ghosts: GhostSet) {
        let team = &mut self.team;
        team.asking = team.asking | ghosts;
        team.asking_blue = team.asking_blue | ghosts & team.moods.blue;
    }

    #[inline]
    pub fn any_asking(&self) -> bool {
        self.team.asking.any()
    }

    #[inline(always)]
    pub fn mode(&self, ghost: usize) -> GhostMode {
        // Across many games a ghost's mode cannot be predicted, so this does not branch on it.
        let (places, blue) = (self.places(), self.moods().blue);
        let mode = select(blue.has(ghost), GhostMode::Blue, GhostMode::Roaming);
        let mode = select(places.eyes.has(ghost), GhostMode::Eyes, mode);
        select(places.in_maze().has(ghost), mode, GhostMode::House)
    }

    /// The ghosts that have to decide now, and those of them who were blue when they asked.
    #[inline]
    pub fn take_asking(&mut self) -> (GhostSet, GhostSet) {
        (std::mem::take(&mut self.team.asking), std::mem::take(&mut self.team.asking_blue))
    }

    pub fn start_level(&mut self, config: &GameConfig, level: u32) {
        self.team = Team { level, ..Team::default() };
        config.all.iter().for_each(|ghost| self.house[ghost].dot_counter = 0);
    }

    /// Puts every ghost on its start, hunting the first player.
    pub fn start_round(&mut self, config: &GameConfig, dots_eaten: u32, rng: &mut Rng) {
        let (level, count) = (self.team.level, config.setup.ghosts.len());
        let timers = self.team.timers.for_new_round(config.level(level), dots_eaten);
        self.team = Team { level, timers, ..Team::default() };
        self.lanes[..count.div_ceil(Lanes::WIDTH)].fill(Lanes::default());
        for ghost in 0..count {
            self.house[ghost] = self.house[ghost].for_new_round();
            (self.movers[ghost], self.memories[ghost]) = Default::default();
            self.speeds[ghost] = config.level(level).ghosts[ghost];
            let start = config.maze.ghost_start(ghost);
            let facing = config.setup.ghosts[ghost].facing.or(start.facing);
            match config.maze.start_slot(ghost) {
                Some(slot) => self.start_in_house(config, ghost, slot, facing, rng),
                None => {
                    self.put_outside(config, ghost, start.spot.pixel(), facing.unwrap_or(Dir::Left))
                }
            }
        }
        for (seat, &ghost) in (config.setup.seats..).zip(&config.setup.ghost_agents) {
            if ghost < count {
                self.set_seat(config, ghost, Some(seat));
            }
        }
    }

    /// Starts a ghost afresh with the mind that `config` now gives it.
    pub fn reset_mind(&mut self, config: &GameConfig, ghost: usize) {
        self.load_speeds(config, ghost);
        self.memories[ghost] = Memories::default();
        self.set_mood(config, GhostSet::only(ghost), |moods| _ = moods.rushing.take(ghost));
    }

    /// Gives every ghost the speeds of the level at this place in the configuration.
    pub fn change_level(&mut self, config: &GameConfig, level: u32) {
        self.team.level = level;
        config.all.iter().for_each(|ghost| self.load_speeds(config, ghost));
        self.team.cache.counters_tested = false;
    }

    fn load_speeds(&mut self, config: &GameConfig, ghost: usize) {
        self.use_speed(ghost, SpeedKind::Still);
        self.speeds[ghost] = config.level(self.team.level).ghosts[ghost];
        self.choose_speed(config, ghost);
    }

    /// Moves a ghost to a tile from wherever it is, alive, and has it decide there.
    pub fn teleport(&mut self, config: &GameConfig, ghost: usize, tile: Tile) {
        let (only, eaten) = (GhostSet::only(ghost), self.places().eaten());
        self.set_mood(config, only, |moods| {
            moods.blue = moods.blue - (only & eaten);
            moods.reversing.take(ghost);
        });
        self.team.just_out.take(ghost);
        self.ask(only);
        self.put_outside(config, ghost, tile.centre(), self.movers[ghost].dir);
    }

    /// Takes a ghost out of the game, and leaves no sign of where it was.
    pub fn hide(&mut self, config: &GameConfig, ghost: usize) {
        let start = config.maze.ghost_entry(ghost);
        self.set_down(config, ghost, start);
        self.set_place(config, ghost, Place::Hidden);
        self.reset_mind(config, ghost);
        self.house[ghost] = HouseState::resting_at(start.centre());
    }

    /// Copies only the first `count` ghosts.
    #[inline]
    pub fn copy_from(&mut self, source: &Self, count: usize) {
        #[inline(always)]
        fn copy<T: Copy>(to: &mut [T; MAX_GHOSTS], from: &[T; MAX_GHOSTS], group: usize) {
            to.as_chunks_mut::<{ Lanes::WIDTH }>().0[group] = from.as_chunks().0[group];
        }
        self.team = source.team;
        // The first group moves in every game, even one with no ghosts.
        for group in 0..count.div_ceil(Lanes::WIDTH).max(1) {
            self.lanes[group] = source.lanes[group];
            copy(&mut self.movers, &source.movers, group);
            copy(&mut self.memories, &source.memories, group);
            copy(&mut self.house, &source.house, group);
            copy(&mut self.speeds, &source.speeds, group);
        }
    }

    /// A hash of each ghost and one of what they share. No short cut changes them.
    pub fn hashes(&self, config: &GameConfig) -> impl Iterator<Item = u64> {
        let Self { movers: _, memories, house, speeds, lanes, team } = self;
        let each = config.all.iter().map(move |ghost| {
            let in_use = lanes[ghost / Lanes::WIDTH].pattern(ghost % Lanes::WIDTH);
            let patterns = speeds[ghost].0.iter().chain([&in_use]);
            let hash = patterns.fold(Fnv::START, |hash, pattern| hash.with_word(pattern.0));
            hash.with((self.without_coasting(&config.maze, ghost), memories[ghost], house[ghost])).0
        });
        each.chain([Fnv::START.with(team).0])
    }

    /// Panics if the places, the speeds or the caches contradict each other.
    pub fn assert_consistent(&self, config: &GameConfig) {
        let Team { mut places, moods, cache, .. } = self.team;
        let sets = places.sets().map(|set| set.0);
        assert_eq!(sets.iter().fold(0, |all, set| all | set), config.all.0, "a ghost is nowhere");
        assert_eq!(sets.map(u32::count_ones).iter().sum::<u32>(), config.all.0.count_ones());
        let watched = moods.reversing | moods.steered | places.eyes | config.tile_by_tile;
        for ghost in config.all.iter() {
            let mover = &self.movers[ghost];
            assert_eq!(
                mover.speed,
                self.due_speed(config, ghost),
                "ghost {ghost}'s speed is stale"
            );
            if places.in_maze().has(ghost) {
                assert!(!watched.has(ghost) || !self.is_coasting(ghost), "ghost {ghost} coasts");
                assert!(mover.past_stop < 0 || cache.off_centre.has(ghost));
            }
        }
    }
}
