//! When ghosts leave the house: by the arcade's dot counters and idle timer, or by a plain timer.

use serde::{Deserialize, Serialize};

use super::Ghosts;
use crate::Rng;
use crate::game::config::{GameConfig, LevelConfig};
use crate::game::set::GhostSet;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct ReleaseTimers {
    /// The house's clock, which stands still in a freeze.
    pub ticks: u32,
    /// The ticks since a player last ate, and how many of them let a ghost out.
    idle_ticks: u32,
    idle_limit: u32,
    last_step_was_bare: bool,
    /// After a death, one counter of dots takes the place of the ghosts' own.
    shares_counter: bool,
    shared_counter: u32,
}

impl ReleaseTimers {
    pub fn for_new_round(self, level: &LevelConfig, dots_eaten: u32) -> Self {
        Self {
            idle_limit: level.idle_ticks,
            // As in the arcade, dots from before a death count as just eaten until the first step.
            last_step_was_bare: dots_eaten == 0,
            shares_counter: self.shares_counter,
            ..Self::default()
        }
    }
}

/// A ghost's place in a list of limits for the second, third and fourth ghost. Later ghosts reuse
/// the fourth's.
fn limit_of(ghost: usize) -> usize {
    ghost.clamp(1, 3) - 1
}

impl Ghosts {
    /// A player has had a chance to step, and may have taken it.
    #[inline(always)]
    pub fn note_step(&mut self, stepped: bool) {
        self.team.timers.last_step_was_bare |= stepped;
    }

    /// A player has entered a tile, and may have eaten there.
    #[inline]
    pub fn count_dot(&mut self, config: &GameConfig, ate: bool) {
        let team = &mut self.team;
        // The counters matter only while a ghost waits, or the shared one has yet to hand back.
        let matters = team.places.waiting.any() | team.timers.shares_counter;
        team.cache.counters_tested &= !(ate & matters);
        team.timers.last_step_was_bare = !ate;
        if team.timers.shares_counter {
            team.timers.shared_counter += u32::from(ate);
            return;
        }
        // One ghost counts at a time. In the arcade's order it is the first that waits, but a
        // ghost that has come home is passed over while any later ghost is out.
        let waiting = team.places.waiting;
        let last_out = (config.residents - waiting).last().unwrap_or(0);
        if let Some(ghost) = (waiting & GhostSet::starting_at(last_out)).first() {
            self.house[ghost].dot_counter += u32::from(ate);
        }
    }

    pub fn share_dot_counter(&mut self) {
        self.team.timers.shares_counter = true;
    }

    /// Lets out the ghosts for whom enough dots have been eaten.
    #[inline(always)]
    pub fn release_by_dots(&mut self, config: &GameConfig) {
        if !self.team.cache.counters_tested {
            self.test_counters(config);
        }
    }

    #[inline(never)]
    fn test_counters(&mut self, config: &GameConfig) {
        self.team.cache.counters_tested = config.setup.short_cuts;
        if !config.releases_by_dots {
            return;
        }
        if self.team.timers.shares_counter {
            return self.test_shared_counter(config);
        }
        let limits = config.level(self.team.level).house_dots;
        for ghost in self.places().waiting.iter() {
            if self.house[ghost].dot_counter >= limits[limit_of(ghost)] {
                self.release(config, ghost);
            }
        }
    }

    fn test_shared_counter(&mut self, config: &GameConfig) {
        let (limits, counter) = (config.house_dots_after_death, self.team.timers.shared_counter);
        let (waiting, late) = (self.places().waiting, config.residents & GhostSet::starting_at(3));
        for ghost in (waiting - late).iter() {
            if counter == limits[limit_of(ghost)] {
                self.release(config, ghost);
            }
        }
        // The last limit releases nobody: it hands back to the ghosts' own counters.
        if counter == limits[2] && ((waiting & late).any() || !late.any()) {
            self.team.timers.shares_counter = false;
            self.team.cache.counters_tested = false;
        }
    }

    /// Lets out every ghost that a seat steers, so that nobody sits and waits.
    pub fn release_steered(&mut self, config: &GameConfig) {
        for ghost in (self.places().waiting & self.moods().steered).iter() {
            self.release(config, ghost);
        }
    }

    /// Lets a ghost out if nobody has eaten for a while.
    #[inline]
    pub fn run_idle_timer(&mut self, config: &GameConfig) {
        let timers = &mut self.team.timers;
        timers.idle_ticks = (timers.idle_ticks + 1) * u32::from(timers.last_step_was_bare);
        if timers.idle_ticks == timers.idle_limit {
            timers.idle_ticks = 0;
            if let Some(ghost) = self.places().waiting.first() {
                self.release(config, ghost);
            }
        }
    }

    /// Draws how long a ghost that has just begun to wait will do so.
    pub(super) fn start_timer(&mut self, config: &GameConfig, ghost: usize, rng: &mut Rng) {
        if !config.releases_by_dots {
            let level = config.level(self.team.level);
            let spread = level.most_house_ticks.saturating_sub(level.least_house_ticks);
            let wait = level.least_house_ticks + rng.below(spread + 1);
            self.house[ghost].leaves_at = self.team.timers.ticks.wrapping_add(wait);
            self.release_by_timer(config);
        }
    }

    /// Lets out those whose time has come, and looks for when the next one's does.
    pub(super) fn release_by_timer(&mut self, config: &GameConfig) {
        let now = self.team.timers.ticks;
        let mut soonest = if config.setup.short_cuts { u32::MAX } else { 1 };
        for ghost in self.places().waiting.iter().filter(|_| !config.releases_by_dots) {
            match self.house[ghost].leaves_at.wrapping_sub(now) {
                0 => self.release(config, ghost),
                wait => soonest = soonest.min(wait),
            }
        }
        self.team.cache.next_release = now.wrapping_add(soonest);
    }
}
