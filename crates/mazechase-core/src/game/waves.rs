//! What sets the ghosts' moods: waves of scatter and chase, Cruise Elroy, and blue time.

use serde::{Deserialize, Serialize};

use super::config::GameConfig;
use super::log::Entry;
use super::set::GhostSet;
use super::state::State;
use crate::{Event, Tile};

/// While this ghost waits in the house, Elroy does too.
const ELROY_GATEKEEPER: usize = 3;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Waves {
    pub number: u32,
    /// 0 in the wave that lasts for ever.
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct BlueTime {
    pub halves_left: u32,
    ticks_to_flash: u32,
    pub flashing: bool,
    pub ghosts_eaten: u8,
}

impl Waves {
    pub const ENDLESS_CHASE: Self = Self { number: 1, ticks_left: 0 };

    /// This wave or, if it has no length, the next that has.
    pub fn start(config: &GameConfig, level: u32, mut number: u32) -> Self {
        while config.wave_ticks(level, number as usize) == Some(0) {
            number += 1;
        }
        Self { number, ticks_left: config.wave_ticks(level, number as usize).unwrap_or(0) }
    }
}

impl State {
    #[inline]
    pub fn run_waves(&mut self, config: &GameConfig) {
        let round = &mut self.round;
        if round.blue.halves_left == 0 && round.waves.ticks_left > 0 {
            round.waves.ticks_left -= 1;
            if round.waves.ticks_left == 0 {
                self.next_wave(config);
            }
        }
    }

    #[cold]
    fn next_wave(&mut self, config: &GameConfig) {
        self.round.waves = Waves::start(config, self.level.number, self.round.waves.number + 1);
        self.ghosts.reverse(config, config.all);
    }

    #[inline]
    pub fn update_elroy(&mut self, config: &GameConfig) {
        while self.level.dots_left < self.round.elroy_below
            && self.ghosts.places().outside.has(0)
            && !self.ghosts.places().waiting.has(ELROY_GATEKEEPER)
        {
            self.next_elroy(config);
        }
    }

    #[cold]
    fn next_elroy(&mut self, config: &GameConfig) {
        self.ghosts.set_mood(config, GhostSet::only(0), |moods| moods.elroy += 1);
        let [_, second] = config.level(self.level.index).elroy_below;
        self.round.elroy_below = if self.ghosts.moods().elroy == 1 { second } else { 0 };
    }

    /// Whether a ghost should make for its corner: in a scatter wave, unless it is Elroy.
    #[inline]
    pub fn scatters(&self, ghost: usize) -> bool {
        let is_elroy = (ghost == 0) & (self.ghosts.moods().elroy > 0);
        self.round.waves.number.is_multiple_of(2) & !is_elroy
    }

    /// Whether a ghost draws a new corner at each junction.
    #[inline]
    pub fn scatters_at_random(&self, config: &GameConfig, ghost: usize) -> bool {
        config.random_scatterers.has(ghost) && self.scatters(ghost)
    }

    #[inline]
    pub fn corner(&self, config: &GameConfig, ghost: usize) -> Tile {
        match self.scatters_at_random(config, ghost) {
            true => config.scatter_targets[usize::from(self.round.drawn_corners[ghost])],
            false => config.corners[ghost],
        }
    }

    pub fn draw_corner(&mut self, config: &GameConfig, ghost: usize) {
        let drawn = self.totals.lasting_rng.below(config.scatter_targets.len() as u32);
        self.round.drawn_corners[ghost] = drawn as u8;
    }

    #[cold]
    pub fn energize(&mut self, config: &GameConfig) {
        let halves_left = config.level(self.level.index).blue_halves;
        self.round.blue = BlueTime { halves_left, ..BlueTime::default() };
        self.ghosts.set_mood(config, config.all, |moods| {
            (moods.blue, moods.reversing, moods.rushing) = (config.all, config.all, GhostSet::NONE);
        });
    }

    #[inline]
    pub fn run_blue_timer(&mut self, config: &GameConfig) {
        let blue = &mut self.round.blue;
        let goes_on = self.ghosts.moods().blue.any() || config.mode.prolongs_blue_time();
        blue.halves_left = if goes_on { blue.halves_left - 1 } else { 0 };
        if blue.halves_left == 0 {
            self.end_blue_time(config);
        }
    }

    #[cold]
    fn end_blue_time(&mut self, config: &GameConfig) {
        let eaten = self.ghosts.places().eaten();
        self.ghosts.set_mood(config, config.all, |moods| moods.blue = moods.blue & eaten);
        self.round.blue.flashing = false;
        self.log.push(Entry::new(Event::BlueEnded));
    }

    #[inline]
    pub fn run_flashing(&mut self, config: &GameConfig) {
        let blue = &mut self.round.blue;
        if blue.halves_left > 0 {
            if blue.ticks_to_flash == 0 {
                blue.flashing ^= blue.halves_left < config.flash_halves;
                blue.ticks_to_flash = config.flash_ticks;
            }
            blue.ticks_to_flash -= 1;
        }
    }
}
