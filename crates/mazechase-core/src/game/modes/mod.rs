//! The modes of play. Each is one file, which says how a round starts, what a touch does, what each
//! seat scores, and when the maze changes and the game ends. The tick asks it.

mod coop;
mod solo;
mod versus;

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;

use self::coop::Coop;
use self::solo::Solo;
pub use self::versus::Rival;
use self::versus::{Versus, VersusState};
use super::config::GameConfig;
use super::set::GhostSet;
use super::state::State;
use super::tick::Flow;
use crate::Input;
use crate::choice::choices;

choices! {
    #[derive(Default)]
    pub enum Mode { #[default] Solo = "solo", Coop = "coop", Versus = "versus" }
}

impl Mode {
    pub(super) fn rules(self) -> &'static dyn ModeRules {
        match self {
            Self::Solo => &Solo,
            Self::Coop => &Coop,
            Self::Versus => &Versus,
        }
    }

    /// One line, for menus and help.
    pub fn about(self) -> &'static str {
        self.rules().about()
    }

    /// How many seats it can have.
    pub fn seats(self) -> RangeInclusive<usize> {
        self.rules().seats()
    }

    /// How many of these seats steer a player. The rest steer ghosts.
    pub fn players(self, seats: usize) -> usize {
        self.rules().players(seats)
    }
}

/// What the modes have to remember, for the whole game.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub(super) struct ModeState {
    versus: VersusState,
}

/// A mode gives what it does differently from `solo`. These calls are rare, so `dyn` costs nothing.
pub(super) trait ModeRules: Debug + Sync {
    fn about(&self) -> &'static str;

    fn seats(&self) -> RangeInclusive<usize>;

    fn players(&self, seats: usize) -> usize {
        seats
    }

    /// Everyone has been put on their start, and every ghost hunts the first player.
    fn start_round(&self, _: &mut State, _: &GameConfig) {}

    /// A seat's button is down. This comes before the rest of the tick, and between rounds too.
    fn press(&self, _: &mut State, _: &GameConfig, _: Input) {}

    /// A player touches these ghosts.
    fn touch(
        &self,
        state: &mut State,
        config: &GameConfig,
        player: usize,
        ghosts: GhostSet,
    ) -> Flow {
        solo::touch(state, config, player, ghosts)
    }

    /// A tick has ended with no dots left.
    fn run_out_of_dots(&self, state: &mut State, config: &GameConfig) {
        solo::run_out_of_dots(state, config);
    }

    fn score(&self, state: &State, seat: usize) -> u64 {
        state.players[seat].score
    }

    /// Whether a seat has won, if the game were to end now.
    fn wins(&self, state: &State, _seat: usize) -> bool {
        solo::has_won(state)
    }
}
