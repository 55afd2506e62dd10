//! The modes of play. Each is one file, which says how a round starts, what a touch does, what each
//! seat scores, and when the maze changes and the game ends. The tick asks it.

mod coop;
mod rush;
mod solo;
mod versus;

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use self::coop::Coop;
use self::rush::Rush;
pub(super) use self::rush::RushState;
pub use self::rush::{Follower, RushStatus};
use self::solo::Solo;
pub use self::versus::Rival;
use self::versus::{Versus, VersusState};
use super::config::GameConfig;
use super::set::GhostSet;
use super::state::State;
use super::tick::Flow;
use crate::choice::choices;
use crate::{Blueprint, Input, Rules};

choices! {
    #[derive(Default)]
    pub enum Mode { #[default] Solo = "solo", Rush = "rush", Coop = "coop", Versus = "versus" }
}

impl Mode {
    pub(super) fn rules(self) -> &'static dyn ModeRules {
        match self {
            Self::Solo => &Solo,
            Self::Rush => &Rush,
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

    /// The name of the ruleset that it is played by, unless another is asked for.
    pub fn ruleset(self) -> &'static str {
        self.rules().ruleset()
    }

    /// Whether it makes its mazes from the seed, and so takes none.
    pub fn makes_mazes(self) -> bool {
        self.rules().makes_mazes()
    }

    /// The maze that it starts on, if it makes its own.
    pub fn first_maze(self, rules: &Rules, seed: u64) -> Option<Blueprint> {
        self.rules().first_maze(rules, seed)
    }
}

/// What the modes have to remember, for the whole game.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub(super) struct ModeState {
    versus: VersusState,
}

/// A mode gives what it does differently from `solo`. A `solo` game makes these calls
/// rarely, so `dyn` costs it nothing.
pub(super) trait ModeRules: Debug + Sync {
    fn about(&self) -> &'static str;

    fn seats(&self) -> RangeInclusive<usize>;

    fn players(&self, seats: usize) -> usize {
        seats
    }

    fn ruleset(&self) -> &'static str {
        Rules::DEFAULT
    }

    /// Such a mode also places its own fruit.
    fn makes_mazes(&self) -> bool {
        false
    }

    fn first_maze(&self, _: &Rules, _seed: u64) -> Option<Blueprint> {
        None
    }

    /// The first level has been laid out, and the first round comes next.
    fn start_game(&self, _: &mut State, _: &GameConfig) {}

    /// Everyone has been put on their start, and every ghost hunts the first player.
    fn start_round(&self, _: &mut State, _: &GameConfig) {}

    /// A seat's button is down. This comes before the rest of the tick, and between rounds too.
    fn press(&self, _: &mut State, _: &GameConfig, _: Input) {}

    /// A tick of play is about to move everyone. If this changes the maze, it gives the new
    /// configuration. A lone player on a maze that was given is spared the call.
    fn start_tick(&self, _: &mut State, _: &GameConfig) -> Option<Arc<GameConfig>> {
        None
    }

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

    /// Whether blue time runs on after the last blue ghost has revived.
    fn prolongs_blue_time(&self) -> bool {
        false
    }

    /// A death has played out, and there are lives left.
    fn respawn(&self, state: &mut State, config: &GameConfig) {
        state.next_round(config);
    }

    fn score(&self, state: &State, seat: usize) -> u64 {
        state.players[seat].score
    }

    /// Whether a seat has won, if the game were to end now.
    fn wins(&self, state: &State, _seat: usize) -> bool {
        solo::has_won(state)
    }
}
