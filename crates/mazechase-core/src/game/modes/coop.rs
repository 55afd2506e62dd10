//! Two to four players against the ghosts, with one score and one stock of lives.
//!
//! The ghosts share the players out. A player who is caught is out until the next round, and a life
//! is lost only when all are.

use std::ops::RangeInclusive;

use super::{ModeRules, solo};
use crate::MAX_PLAYERS;
use crate::game::config::GameConfig;
use crate::game::set::GhostSet;
use crate::game::state::State;
use crate::game::tick::Flow;

#[derive(Debug)]
pub(super) struct Coop;

impl ModeRules for Coop {
    fn about(&self) -> &'static str {
        "Two to four players together against the ghosts"
    }

    fn seats(&self) -> RangeInclusive<usize> {
        2..=MAX_PLAYERS
    }

    fn start_round(&self, state: &mut State, config: &GameConfig) {
        start_round(state, config);
    }

    fn touch(
        &self,
        state: &mut State,
        config: &GameConfig,
        player: usize,
        ghosts: GhostSet,
    ) -> Flow {
        let flow = solo::touch(state, config, player, ghosts);
        share_out_prey(state, config);
        flow
    }
}

pub(super) fn start_round(state: &mut State, config: &GameConfig) {
    // All share one start, so every second player sets off the other way.
    for player in state.players[..config.players].iter_mut().skip(1).step_by(2) {
        if player.exits().contains(player.dir.opposite()) {
            player.dir = player.dir.opposite();
        }
    }
    share_out_prey(state, config);
}

/// Deals the players who are in play to the ghosts in turn.
pub(super) fn share_out_prey(state: &mut State, config: &GameConfig) {
    for (ghost, player) in config.all.iter().zip(state.round.in_play.iter().cycle()) {
        state.ghosts.set_prey(ghost, player);
    }
}
