//! One player against the ghosts, level after level, until the last life is lost.

use super::ModeRules;
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::set::GhostSet;
use crate::game::state::State;
use crate::game::tick::Flow;

#[derive(Debug)]
pub(super) struct Solo;

impl ModeRules for Solo {
    fn about(&self) -> &'static str {
        "One player against the ghosts"
    }

    fn seats(&self) -> &'static [usize] {
        &[1]
    }
}

/// The ghost among these that catches the player. A live ghost counts before any blue one.
pub(super) fn catcher(state: &State, ghosts: GhostSet) -> Option<usize> {
    (ghosts - state.ghosts.moods().blue).first()
}

/// Blue ghosts are eaten. A live one catches the player, and with nobody left a life is lost.
pub(super) fn touch(
    state: &mut State,
    config: &GameConfig,
    player: usize,
    ghosts: GhostSet,
) -> Flow {
    let Some(ghost) = catcher(state, ghosts) else {
        return state.eat_ghosts(config, player, ghosts);
    };
    // The last dot wins over a hit in the same tick.
    if has_cleared(state) {
        return Flow::EndTick;
    }
    if !state.may_catch() {
        return Flow::GoOn;
    }
    state.catch(config, player, Entry::hit().ghost(ghost));
    if state.round.in_play.any() {
        return Flow::GoOn;
    }
    state.lose_life(config);
    Flow::EndTick
}

pub(super) fn run_out_of_dots(state: &mut State, config: &GameConfig) {
    if has_cleared(state) {
        state.clear_level(config);
    }
}

/// A maze that never had a dot is never cleared.
fn has_cleared(state: &State) -> bool {
    state.level.dots_left == 0 && state.level.dots_eaten > 0
}
