//! The modes of play. Each is a module, which says how a round starts, what a touch does, what each
//! seat scores, and when the maze changes and the game ends. The tick asks it.

mod battle;
mod capture;
mod coop;
mod rush;
mod solo;
mod versus;

use std::fmt::Debug;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::battle::{Battle, BattleState};
pub use self::battle::{BattleStatus, Storm};
pub use self::capture::CaptureStatus;
use self::capture::{Capture, CaptureState};
use self::coop::{Coop, CoopState};
use self::rush::Rush;
pub(super) use self::rush::RushState;
pub use self::rush::{Follower, RushStatus};
use self::solo::Solo;
pub use self::versus::{Rival, VersusStatus};
use self::versus::{Versus, VersusState};
use super::config::GameConfig;
use super::set::GhostSet;
use super::state::State;
use super::tick::Flow;
use crate::choice::choices;
use crate::maze::Cell;
use crate::{Blueprint, Input, Maze, Rules, Setup, Speed, Spot};

choices! {
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Solo = "solo",
        Rush = "rush",
        Coop = "coop",
        Battle = "battle",
        Capture = "capture",
        Versus = "versus",
    }
}

impl Mode {
    pub(super) fn rules(self) -> &'static dyn ModeRules {
        match self {
            Self::Solo => &Solo,
            Self::Rush => &Rush,
            Self::Coop => &Coop,
            Self::Battle => &Battle,
            Self::Capture => &Capture,
            Self::Versus => &Versus,
        }
    }

    /// One line, for menus and help.
    pub fn about(self) -> &'static str {
        self.rules().about()
    }

    /// How many seats it can have, fewest first.
    pub fn seats(self) -> &'static [usize] {
        self.rules().seats()
    }

    /// How many of these seats steer a player. The rest steer ghosts.
    pub fn players(self, seats: usize) -> usize {
        self.rules().players(seats)
    }

    /// Whether its seats play against each other.
    pub fn is_contest(self) -> bool {
        self.rules().is_contest()
    }

    /// Whether a game for so many has an end of its own, and does not go on from level to level.
    pub fn ends_by_itself(self, seats: usize) -> bool {
        self.rules().ends_by_itself(seats)
    }

    /// Says why it cannot be played on a maze, if it cannot.
    pub fn check_maze(self, maze: &Maze) -> Result<(), &'static str> {
        self.rules().check_maze(maze)
    }

    /// Where so many players start: as the maze marks them, and the rest found for it.
    pub fn starts(self, maze: &Maze, players: usize) -> Vec<Spot> {
        self.rules().starts(maze, players)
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
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct ModeState {
    coop: CoopState,
    battle: BattleState,
    capture: CaptureState,
    versus: VersusState,
}

/// A mode gives what it does differently from `solo`. A `solo` game makes these calls
/// rarely, so `dyn` costs it nothing.
pub(super) trait ModeRules: Debug + Sync {
    fn about(&self) -> &'static str;

    fn seats(&self) -> &'static [usize];

    fn players(&self, seats: usize) -> usize {
        seats
    }

    fn ruleset(&self) -> &'static str {
        Rules::DEFAULT
    }

    fn is_contest(&self) -> bool {
        false
    }

    fn ends_by_itself(&self, _seats: usize) -> bool {
        self.is_contest()
    }

    fn check_maze(&self, _: &Maze) -> Result<(), &'static str> {
        Ok(())
    }

    /// Gives the maze and the setup what the mode needs of them. It may be asked again of its result.
    fn fit(&self, maze: Arc<Maze>, _: &mut Setup) -> Arc<Maze> {
        maze
    }

    fn starts(&self, maze: &Maze, players: usize) -> Vec<Spot> {
        maze.starts_together(players)
    }

    /// The tick of a round at which the storm comes to each tile.
    fn storm(&self, _: &Maze, _: &Rules) -> Vec<u32> {
        Vec::new()
    }

    /// A player's second speed.
    fn fast_speed(&self, rules: &Rules, level: u32) -> Speed {
        *rules.energized_speed.at(level)
    }

    fn energizer_points(&self, rules: &Rules) -> u32 {
        rules.energizer_points.get()
    }

    /// Whether fruit comes with the dots eaten.
    fn offers_fruit(&self) -> bool {
        true
    }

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
    /// configuration. The usual game of `solo` is spared this call and the next four.
    fn start_tick(&self, _: &mut State, _: &GameConfig) -> Option<Arc<GameConfig>> {
        None
    }

    /// The sticks as they act: the players' first, and then those that steer ghosts.
    fn route(&self, _: &State, _: &GameConfig, input: Input) -> Input {
        input
    }

    /// A player has stepped onto this tile.
    fn enter(&self, state: &mut State, config: &GameConfig, player: usize, cell: &Cell) {
        state.eat(config, player, cell);
    }

    /// The players have moved, and may touch each other.
    fn meet(&self, _: &mut State, _: &GameConfig) {}

    /// Everyone has moved, and every touch has been judged.
    fn end_tick(&self, _: &mut State, _: &GameConfig) {}

    /// Whether the first of two opponents would catch the second, if they touched.
    fn beats(&self, _: &State, _winner: usize, _loser: usize) -> bool {
        false
    }

    /// Where [`Self::route`] puts a seat's stick.
    fn stick_of(&self, _: &State, _: &GameConfig, seat: usize) -> usize {
        seat
    }

    /// A player has eaten an energizer.
    fn energize(&self, state: &mut State, config: &GameConfig, _player: usize) {
        state.energize(config);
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

    /// A round of a match is over and the maze is laid afresh. The next round follows.
    fn advance_match(&self, _: &mut State, _: &GameConfig) {}

    fn score(&self, state: &State, _: &GameConfig, seat: usize) -> i64 {
        state.players[seat].score
    }

    /// Whether a seat has won, if the game were to end now.
    fn wins(&self, state: &State, _: &GameConfig, _seat: usize) -> bool {
        state.totals.levels_cleared > 0
    }
}

/// Deals these players to the ghosts in turn.
fn share_out_prey(
    state: &mut State,
    config: &GameConfig,
    prey: impl Iterator<Item = usize> + Clone,
) {
    for (ghost, player) in config.all.iter().zip(prey.cycle()) {
        state.ghosts.set_prey(ghost, player);
    }
}

/// Repeats a setup's ghosts, if it has any, until there is one for each of so many seats to steer.
fn provide_ghosts(setup: &mut Setup, seats: usize) {
    let count = setup.ghosts.len().max(seats);
    setup.ghosts = setup.ghosts.iter().cycle().take(count).cloned().collect();
}

/// Whether a seat has a higher score than every other.
fn leads(state: &State, config: &GameConfig, seat: usize) -> bool {
    let score = |seat| config.mode.score(state, config, seat);
    (0..config.setup.seats).all(|other| other == seat || score(other) < score(seat))
}
