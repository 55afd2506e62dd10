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
        self.reverse(&stage.maze, stage.all);
    }

    #[inline]
    pub fn update_elroy(&mut self, stage: &Stage) {
        while self.level.dots_left < self.round.elroy_below
            && self.round.outside.has(0)
            && !self.round.waiting.has(ELROY_GATEKEEPER)
        {
            self.next_elroy(stage);
        }
    }

    #[cold]
    fn next_elroy(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.elroy += 1;
        let half_figure = stage.tier(self.level.tier).elroy_dots / 2;
        round.elroy_below = if round.elroy == 1 { half_figure + 1 } else { 0 };
        self.update_gait(stage, 0);
    }

    #[cold]
    pub fn energize(&mut self, stage: &Stage) {
        let round = &mut self.round;
        round.blue_left = stage.tier(self.level.tier).blue_halves;
        round.blue = stage.all;
        (round.ghosts_eaten, round.ticks_to_flash, round.flashing) = (0, 0, false);
        round.rushing = Default::default();
        self.reverse(&stage.maze, stage.all);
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
            if round.ticks_to_flash == 0 {
                round.flashing ^= round.blue_left < stage.flash_halves;
                round.ticks_to_flash = stage.flash_ticks;
            }
            round.ticks_to_flash -= 1;
        }
    }
}
