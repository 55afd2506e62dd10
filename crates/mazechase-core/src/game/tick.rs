//! The order of work in a tick of play.
//!
//! Most ticks hold nothing but movement. So each other step stands behind one cheap test of whether
//! it has anything to do, and its work is kept out of line.

use super::Game;
use super::config::GameConfig;
use super::motion::{ByHops, ByPixels, Movement};
use super::state::State;
use crate::{FruitMotion, Input, Motion, Rules, Scratch};

/// The arcade's ticks in a thousand seconds.
pub const TICKS_PER_1000_SECONDS: u32 = 60_606;

/// How much of the rest of a tick is run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flow {
    GoOn,
    EndHalf,
    EndTick,
}

/// Which copy of the tick a game runs. Each is compiled without what it can never meet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tick {
    PlainPixels,
    Pixels,
    Hops,
    AnyMode,
}

impl Tick {
    pub fn of_usual_game(rules: &Rules) -> Self {
        match rules.motion {
            Motion::Hop => Self::Hops,
            _ if rules.blind_edges || rules.fruit_motion == FruitMotion::Tour => Self::Pixels,
            Motion::Pixel => Self::PlainPixels,
        }
    }
}

impl Game {
    /// The usual game, of one seat on a maze that stays as it is, is inlined into its caller's
    /// loop and pays nothing for the others.
    #[inline(always)]
    pub(super) fn play(&mut self, input: Input, scratch: &mut Scratch) {
        let (state, config) = (&mut self.state, &*self.config);
        match config.tick {
            Tick::PlainPixels => state.play_as::<ByPixels<true>, true>(config, input, scratch),
            Tick::Pixels => {
                // Laid out among the others, this copy slows them by 4%.
                std::hint::cold_path();
                state.play_as::<ByPixels, true>(config, input, scratch);
            }
            Tick::Hops => state.play_as::<ByHops, true>(config, input, scratch),
            Tick::AnyMode => self.play_any_mode(input, scratch),
        }
    }

    #[inline(never)]
    fn play_any_mode(&mut self, input: Input, scratch: &mut Scratch) {
        if let Some(config) = self.config.mode.start_tick(&mut self.state, &self.config) {
            self.config = config;
            self.state.decide(&self.config, scratch);
        }
        let (state, config) = (&mut self.state, &*self.config);
        let input = config.mode.route(state, config, input);
        match config.motion {
            _ if state.round.interlude.is_some() => {}
            _ if config.takes_turns => state.play_turns(config, input, scratch),
            Motion::Pixel => state.play_as::<ByPixels, false>(config, input, scratch),
            Motion::Hop => state.play_as::<ByHops, false>(config, input, scratch),
        }
        config.mode.end_tick(state, config);
    }
}

impl State {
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
        } else if !M::PLAIN {
            self.tour_on_after_hit(config);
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
        let may_tour = !M::PLAIN && self.round.fruit.is_showing();
        if may_tour | config.fruit_dots.contains(&self.level.dots_eaten) {
            self.tend_fruit(config);
        }
        if self.ghosts.any_asking() {
            self.decide(config, scratch);
        }
        if config.turn_back {
            self.ghosts.give_way(config);
        }
    }
}
