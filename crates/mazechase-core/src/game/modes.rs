//! The ghosts' moods: waves of scatter and chase, Cruise Elroy, and blue time.

use super::stage::Stage;
use super::state::State;
use crate::Event;

/// While this ghost waits in the house, Elroy does too.
const ELROY_GATEKEEPER: usize = 3;

impl State {
    #[inline]
    pub fn run_waves(&mut self, stage: &Stage) {
        let round = &mut self.round;
        if round.blue_left == 0 && round.wave_left > 0 {
            round.wave_left -= 1;
            if round.wave_left == 0 {
                self.next_wave(stage);
            }
        }
    }

    #[cold]
    fn next_wave(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.wave += 1;
        round.wave_left = stage.wave_ticks(self.level.number, round.wave as usize).unwrap_or(0);
        round.reverse = stage.all;
    }

    #[inline]
    pub fn update_elroy(&mut self, stage: &Stage) {
        let (left, figure) = (self.level.dots_left, stage.tier(self.level.tier).elroy_dots);
        let elroy = u8::from(left <= figure) + u8::from(left <= figure / 2);
        let round = &mut self.round;
        if elroy > round.elroy && round.outside.has(0) && !round.waiting.has(ELROY_GATEKEEPER) {
            round.elroy = elroy;
            self.update_gait(stage, 0);
        }
    }

    #[cold]
    pub fn energize(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.blue_left = stage.tier(self.level.tier).blue_halves;
        (round.blue, round.reverse) = (stage.all, stage.all);
        (round.ghosts_eaten, round.blue_ticks, round.flashing) = (0, 0, false);
        round.rushing = Default::default();
        self.update_gaits(stage);
    }

    #[inline]
    pub fn run_blue_timer(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.blue_left = if round.blue.any() { round.blue_left - 1 } else { 0 };
        if round.blue_left == 0 {
            self.end_blue_time(stage);
        }
    }

    #[cold]
    fn end_blue_time(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.blue = round.blue & round.homeward();
        round.flashing = false;
        self.report(Event::BlueEnded);
        self.update_gaits(stage);
    }

    fn update_gaits(&mut self, stage: &Stage) {
        for ghost in self.round.outside.iter() {
            self.update_gait(stage, ghost);
        }
    }

    #[inline]
    pub fn run_flashing(&mut self, stage: &Stage) {
        let round = &mut self.round;
        if round.blue_left > 0 {
            let ending = round.blue_left < stage.flash_halves;
            round.flashing ^= ending && round.blue_ticks.is_multiple_of(stage.flash_ticks);
            round.blue_ticks += 1;
        }
    }
}
