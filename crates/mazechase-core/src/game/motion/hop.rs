//! Moving a whole tile at a time, once a tick.

use super::Movement;
use crate::game::config::GameConfig;
use crate::game::player::{Player, Step};
use crate::game::set::GhostSet;
use crate::game::state::State;
use crate::game::tick::Flow;
use crate::{Dir, Input, Motion};

pub(in crate::game) struct ByHops;

impl Movement for ByHops {
    const MOTION: Motion = Motion::Hop;

    /// Everyone hops first, and then touches are judged.
    #[inline(always)]
    fn play<const SINGLE: bool>(state: &mut State, config: &GameConfig, input: Input) -> Flow {
        if state.round.freeze.is_some() {
            state.thaw(config);
            if state.run_freeze() {
                return Flow::EndHalf;
            }
        }
        state.move_everyone::<Self, SINGLE>(config, input);
        state.ghosts.run_house(config);
        if state.ghosts.places().eaten().any() {
            state.send_ghosts_home(config);
        }
        if may_touch::<SINGLE>(state, config) {
            let flow = state.collide::<Self>(config);
            if flow != Flow::GoOn {
                return flow;
            }
        }
        state.end_half(config)
    }

    #[inline(always)]
    fn move_player(player: &mut Player, stick: Option<Dir>, energized: bool) -> Step {
        player.hop(stick, energized)
    }

    fn within_reach(state: &State, config: &GameConfig, player: usize) -> GhostSet {
        state.on_same_or_swapped_tile(config, player)
    }
}

/// Whether a ghost may be on a tile that a player is on, or has just left.
#[inline(always)]
fn may_touch<const SINGLE: bool>(state: &State, config: &GameConfig) -> bool {
    for player in state.in_play::<SINGLE>().iter() {
        let Player { tile, came_from, .. } = state.players[player];
        if state.ghosts.may_aim_at(config, [tile, came_from]) {
            return true;
        }
    }
    !config.setup.short_cuts
}
