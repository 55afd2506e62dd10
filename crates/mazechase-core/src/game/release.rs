//! When ghosts leave the house: by the arcade's dot counters and idle timer, or by a plain timer.

use super::ghost_set::GhostSet;
use super::stage::Stage;
use super::state::State;

/// A ghost's place in a list of limits for the second, third and fourth ghost. Later ghosts reuse
/// the fourth's.
fn limit_of(ghost: usize) -> usize {
    ghost.clamp(1, 3) - 1
}

impl State {
    #[inline]
    pub fn count_for_house(&mut self, stage: &Stage, ate: bool) {
        self.round.unsettled |= ate;
        self.round.ate_at_last_step = ate;
        if self.level.shared_counter_on {
            self.round.shared_counter += u32::from(ate);
            return;
        }
        // The dot goes to the first of the waiting ghosts behind whom everyone waits.
        let waiting = self.round.waiting;
        let last_out = (stage.residents - waiting).last().unwrap_or(0);
        if let Some(ghost) = (waiting & GhostSet(u32::MAX << last_out)).first() {
            self.records[ghost].dot_counter += u32::from(ate);
        }
    }

    pub fn release_by_dots(&mut self, stage: &Stage) {
        self.round.unsettled = false;
        if self.level.shared_counter_on {
            return self.release_by_shared_counter(stage);
        }
        let limits = stage.tier(self.level.tier).house_dots;
        for ghost in self.round.waiting.iter() {
            if self.records[ghost].dot_counter >= limits[limit_of(ghost)] {
                self.release(stage, ghost);
            }
        }
    }

    fn release_by_shared_counter(&mut self, stage: &Stage) {
        let (limits, counter) = (stage.house_dots_after_death, self.round.shared_counter);
        let (waiting, late) = (self.round.waiting, stage.residents & GhostSet(u32::MAX << 3));
        for ghost in (waiting - late).iter() {
            if counter == limits[limit_of(ghost)] {
                self.release(stage, ghost);
            }
        }
        // The last limit releases nobody: it hands back to the ghosts' own counters.
        if counter == limits[2] && ((waiting & late).any() || !late.any()) {
            self.level.shared_counter_on = false;
            self.round.unsettled = true;
        }
    }

    /// Lets a ghost out if the player has stopped eating.
    #[inline]
    pub fn run_idle_timer(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.idle_ticks = (round.idle_ticks + 1) * u32::from(!round.ate_at_last_step);
        if round.idle_ticks == round.idle_limit {
            round.idle_ticks = 0;
            if let Some(ghost) = round.waiting.first() {
                self.release(stage, ghost);
            }
        }
    }

    /// Draws how long a ghost that has just begun to wait will do so.
    pub fn start_house_timer(&mut self, stage: &Stage, ghost: usize) {
        if !stage.releases_by_dots {
            let tier = stage.tier(self.level.tier);
            let spread = tier.most_house_ticks.saturating_sub(tier.least_house_ticks);
            let wait = tier.least_house_ticks + self.tally.rng.below(spread + 1);
            self.records[ghost].leaves_at = self.round.house_ticks.wrapping_add(wait);
            self.round.timed.add(ghost);
            self.release_by_timer(stage);
        }
    }

    /// Lets out those whose time has come, and looks for when the next one's does.
    pub fn release_by_timer(&mut self, stage: &Stage) {
        let now = self.round.house_ticks;
        let mut soonest = u32::MAX;
        for ghost in self.round.timed.iter() {
            match self.records[ghost].leaves_at.wrapping_sub(now) {
                0 => self.release(stage, ghost),
                wait => soonest = soonest.min(wait),
            }
        }
        self.round.next_release = now.wrapping_add(soonest);
    }
}
