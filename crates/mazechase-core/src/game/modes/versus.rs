//! One seat runs, and its rival steers one ghost at a time.
//!
//! The rival's button takes the next ghost. Each catch scores the rival 10 for every dot left, or 20
//! if its own ghost makes it.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Mode, ModeRules, solo};
use crate::game::Game;
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::set::GhostSet;
use crate::game::state::State;
use crate::game::tick::Flow;
use crate::{Event, Input};

const RUNNER: usize = 0;
const POINTS_A_DOT: u64 = 10;

#[derive(Debug)]
pub(super) struct Versus;

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub(super) struct VersusState {
    ghost: u8,
    score: u64,
}

/// The second seat in versus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub ghost: usize,
    pub score: u64,
    pub catches: u32,
}

impl Rival {
    pub const SEAT: usize = 1;
}

impl Game {
    pub fn rival(&self) -> Option<Rival> {
        let VersusState { ghost, score } = self.state.mode.versus;
        let rival =
            Rival { ghost: ghost.into(), score, catches: self.state.players[RUNNER].deaths };
        (self.setup().mode == Mode::Versus).then_some(rival)
    }
}

impl ModeRules for Versus {
    fn about(&self) -> &'static str {
        "One seat runs, and the other steers a ghost"
    }

    fn seats(&self) -> RangeInclusive<usize> {
        2..=2
    }

    fn players(&self, _seats: usize) -> usize {
        1
    }

    fn start_round(&self, state: &mut State, config: &GameConfig) {
        take_ghost(state, config, state.mode.versus.ghost.into());
    }

    fn press(&self, state: &mut State, config: &GameConfig, input: Input) {
        if input.button(Rival::SEAT) {
            let ghost = take_ghost(state, config, usize::from(state.mode.versus.ghost) + 1);
            state.log.push(Entry::new(Event::GhostSwitched).ghost(ghost));
        }
    }

    fn touch(
        &self,
        state: &mut State,
        config: &GameConfig,
        player: usize,
        ghosts: GhostSet,
    ) -> Flow {
        if let Some(catcher) = solo::catcher(state, ghosts) {
            let rival = &mut state.mode.versus;
            let times = if catcher == usize::from(rival.ghost) { 2 } else { 1 };
            rival.score += times * POINTS_A_DOT * u64::from(state.level.dots_left);
        }
        solo::touch(state, config, player, ghosts)
    }

    fn score(&self, state: &State, seat: usize) -> u64 {
        if seat == RUNNER { state.players[RUNNER].score } else { state.mode.versus.score }
    }

    fn wins(&self, state: &State, seat: usize) -> bool {
        self.score(state, seat) > self.score(state, 1 - seat)
    }
}

/// Gives the rival this ghost, going round, and says which it is.
fn take_ghost(state: &mut State, config: &GameConfig, ghost: usize) -> usize {
    let ghost = ghost % config.setup.ghosts.len().max(1);
    let old = std::mem::replace(&mut state.mode.versus.ghost, ghost as u8);
    for (ghost, seat) in [(old.into(), None), (ghost, Some(Rival::SEAT))] {
        if config.all.has(ghost) {
            state.ghosts.set_seat(config, ghost, seat);
        }
    }
    ghost
}
