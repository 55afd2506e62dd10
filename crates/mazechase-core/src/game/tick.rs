//! The order of work in a tick of play.
//!
//! Most ticks hold nothing but movement. So each other step stands behind one cheap test of whether
//! it has anything to do, and its work is kept out of line.

use super::config::GameConfig;
use super::motion::{ByHops, ByPixels, Movement};
use super::state::State;
use crate::{Input, Motion, Scratch};

/// The arcade's ticks in a thousand seconds.
pub const TICKS_PER_1000_SECONDS: u32 = 60_606;

/// How much of the rest of a tick is run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flow {
    GoOn,
    EndHalf,
    EndTick,
}

impl State {
    /// A game with one player is inlined into its caller's loop, and pays nothing for the others.
    #[inline(always)]
    pub fn play(&mut self, config: &GameConfig, input: Input, scratch: &mut Scratch) {
        match config.single_motion {
            Some(Motion::Pixel) => self.play_as::<ByPixels, true>(config, input, scratch),
            Some(Motion::Hop) => self.play_as::<ByHops, true>(config, input, scratch),
            None => self.play_with_several(config, input, scratch),
        }
    }

    #[inline(never)]
    fn play_with_several(&mut self, config: &GameConfig, input: Input, scratch: &mut Scratch) {
        match config.motion {
            Motion::Pixel => self.play_as::<ByPixels, false>(config, input, scratch),
            Motion::Hop => self.play_as::<ByHops, false>(config, input, scratch),
        }
    }

    #[inline(always)]
    fn play_as<M: Movement, const SINGLE: bool>(
        &mut self,
        config: &GameConfig,
        input: Input,
        scratch: &mut Scratch,
    ) {
        if self.round.freeze.is_some() {
            self.count_beat();
        }
        if self.round.fruit.is_showing() {
            self.run_fruit(config);
        }
        if M::play::<SINGLE>(self, config, input) != Flow::EndTick {
            self.finish_tick::<M>(config, scratch);
        }
        if self.level.dots_left == 0 {
            std::hint::cold_path();
            config.mode.run_out_of_dots(self, config);
        }
    }

    #[inline(always)]
    fn finish_tick<M: Movement>(&mut self, config: &GameConfig, scratch: &mut Scratch) {
        if config.releases_by_dots {
            self.ghosts.run_idle_timer(config);
        }
        if self.in_freeze() {
            self.totals.frozen_ticks += 1;
        } else {
            M::end_live_tick(self, config);
            self.run_flashing(config);
        }
        self.run_waves(config);
        if config.fruit_dots.contains(&self.level.dots_eaten) {
            self.offer_fruit(config);
        }
        if self.ghosts.any_asking() {
            self.decide(config, scratch);
        }
        if config.turn_back {
            self.ghosts.give_way(config);
        }
    }
}
