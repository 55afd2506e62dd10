//! The part of a tick in which everyone moves. All that differs between moving by pixels and hopping
//! is behind [`Movement`], and in the figures of [`Motion`].

mod hop;
mod pixel;

pub(super) use self::hop::ByHops;
pub(super) use self::pixel::ByPixels;
use super::config::GameConfig;
use super::player::{Player, Step};
use super::set::GhostSet;
use super::state::State;
use super::tick::Flow;
use crate::{Dir, Input, Motion};

/// The tick is compiled for each of these, so that neither pays for the other.
pub(super) trait Movement: Sized {
    const MOTION: Motion;
    /// Whether there are sure to be no blind edges or tours of fruit, which cost a test in each step.
    const PLAIN: bool = false;

    /// Moves everyone and judges their touches. `SINGLE` says that there is only one player.
    fn play<const SINGLE: bool>(state: &mut State, config: &GameConfig, input: Input) -> Flow;

    /// What is left to move at the end of a tick that is not frozen.
    fn end_live_tick(_: &mut State, _: &GameConfig) {}

    fn move_player(player: &mut Player, stick: Option<Dir>, energized: bool) -> Step;

    /// The ghosts that touch a player under the rule `distance`.
    fn within_reach(state: &State, config: &GameConfig, player: usize) -> GhostSet;
}

impl State {
    #[inline(always)]
    fn move_everyone<M: Movement, const SINGLE: bool>(
        &mut self,
        config: &GameConfig,
        input: Input,
    ) {
        if SINGLE {
            self.move_player::<M, true>(config, 0, input.stick(0));
        } else {
            self.in_turn().for_each(|it| self.move_player::<M, false>(config, it, input.stick(it)));
            config.mode.meet(self, config);
        }
        self.update_elroy(config);
        self.ghosts.roam::<M>(config, input);
    }

    #[inline(always)]
    fn end_half(&mut self, config: &GameConfig) -> Flow {
        if self.round.blue.halves_left > 0 {
            self.run_blue_timer(config);
        }
        self.ghosts.release_by_dots(config);
        Flow::GoOn
    }

    #[inline(never)]
    fn send_ghosts_home(&mut self, config: &GameConfig) {
        for ghost in self.ghosts.send_home(config, &self.players, &mut self.totals.rng).iter() {
            self.report_revival(config, ghost);
        }
    }
}
