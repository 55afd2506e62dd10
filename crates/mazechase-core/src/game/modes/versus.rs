//! One seat runs, and each of the others steers a ghost.
//!
//! A haunter's button takes the next free ghost. Each catch scores every haunter 10 for each dot left,
//! or 20 if its own ghost makes it. With two seats a game is one run, to its last life. With more,
//! each has a turn at running, which ends with its last life or with the maze's last dot.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Mode, ModeRules, leads, provide_ghosts, solo};
use crate::game::Game;
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::set::GhostSet;
use crate::game::state::State;
use crate::game::tick::Flow;
use crate::{Event, Input, MAX_MODE_SEATS, Maze, Setup};

/// The runner's stick and player. The haunters' sticks follow, in the order of their turns to run.
const RUNNER: usize = 0;
const POINTS_A_DOT: i64 = 10;

#[derive(Debug)]
pub(super) struct Versus;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct VersusState {
    /// The seat that runs.
    turn: u8,
    /// The ghost of each haunter's stick.
    ghosts: [u8; MAX_MODE_SEATS],
    /// By seat, but for the present run.
    scores: [i64; MAX_MODE_SEATS],
    /// The player's score as that began.
    run_from: i64,
}

/// The second of two seats in versus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub ghost: usize,
    pub score: i64,
    pub catches: u32,
}

impl Rival {
    pub const SEAT: usize = 1;
}

/// How a game of versus stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VersusStatus {
    /// The seat that runs.
    pub runner: usize,
    /// From 1.
    pub turn: usize,
    pub turns: usize,
}

impl Game {
    /// `None` unless this is versus for two.
    pub fn rival(&self) -> Option<Rival> {
        let VersusState { ghosts, scores, .. } = self.state.mode.versus;
        self.versus().filter(|_| !rotates_runner(&self.config)).map(|_| Rival {
            ghost: ghosts[Rival::SEAT].into(),
            score: scores[Rival::SEAT],
            catches: self.state.players[RUNNER].deaths,
        })
    }

    /// `None` in other modes.
    pub fn versus(&self) -> Option<VersusStatus> {
        let runner = usize::from(self.state.mode.versus.turn);
        let turns = if rotates_runner(&self.config) { self.setup().seats } else { 1 };
        (self.setup().mode == Mode::Versus).then_some(VersusStatus {
            runner,
            turn: runner + 1,
            turns,
        })
    }
}

impl ModeRules for Versus {
    fn about(&self) -> &'static str {
        "One runs, and the others steer the ghosts"
    }

    fn seats(&self) -> &'static [usize] {
        &[2, 3, 4, 5]
    }

    fn players(&self, _seats: usize) -> usize {
        1
    }

    fn is_contest(&self) -> bool {
        true
    }

    fn ends_by_itself(&self, seats: usize) -> bool {
        seats > 2
    }

    fn fit(&self, maze: Arc<Maze>, setup: &mut Setup) -> Arc<Maze> {
        provide_ghosts(setup, setup.seats - 1);
        maze
    }

    fn start_game(&self, state: &mut State, _: &GameConfig) {
        deal_ghosts(state);
    }

    fn start_round(&self, state: &mut State, config: &GameConfig) {
        let speeds = config.level(state.level.index).players;
        state.players[RUNNER].set_speeds(speeds[seat_of(state, config, RUNNER)]);
        for stick in 1..config.setup.seats {
            take_ghost(state, config, stick, state.mode.versus.ghosts[stick].into());
        }
    }

    fn press(&self, state: &mut State, config: &GameConfig, input: Input) {
        // Two who reach for one ghost are served in the order of their turns, which goes round.
        for stick in 1..config.setup.seats {
            if input.button(seat_of(state, config, stick)) {
                let next = usize::from(state.mode.versus.ghosts[stick]) + 1;
                let ghost = take_ghost(state, config, stick, next);
                state.log.push(Entry::new(Event::GhostSwitched).ghost(ghost));
            }
        }
    }

    fn route(&self, state: &State, config: &GameConfig, input: Input) -> Input {
        let from_seat = |stick| input.stick(seat_of(state, config, stick));
        (0..config.setup.seats).fold(input, |routed, it| routed.with_stick(it, from_seat(it)))
    }

    fn stick_of(&self, state: &State, config: &GameConfig, seat: usize) -> usize {
        (0..config.setup.seats).find(|&it| seat_of(state, config, it) == seat).unwrap_or(seat)
    }

    fn end_tick(&self, state: &mut State, config: &GameConfig) {
        if rotates_runner(config) {
            state.ghosts.release_steered(config);
        }
    }

    fn touch(
        &self,
        state: &mut State,
        config: &GameConfig,
        player: usize,
        ghosts: GhostSet,
    ) -> Flow {
        let counts = state.level.dots_left > 0 && state.may_catch();
        if let Some(catcher) = solo::catcher(state, ghosts).filter(|_| counts) {
            for stick in 1..config.setup.seats {
                let (seat, versus) = (seat_of(state, config, stick), &mut state.mode.versus);
                let times = if catcher == usize::from(versus.ghosts[stick]) { 2 } else { 1 };
                versus.scores[seat] += times * POINTS_A_DOT * i64::from(state.level.dots_left);
            }
            if rotates_runner(config) && state.totals.lives == 1 {
                state.catch(config, player, Entry::hit().ghost(catcher));
                end_turn(state, config);
                return Flow::EndTick;
            }
        }
        solo::touch(state, config, player, ghosts)
    }

    fn run_out_of_dots(&self, state: &mut State, config: &GameConfig) {
        match rotates_runner(config) {
            true => end_turn(state, config),
            false => solo::run_out_of_dots(state, config),
        }
    }

    fn advance_match(&self, state: &mut State, config: &GameConfig) {
        let runner = seat_of(state, config, RUNNER);
        state.mode.versus.scores[runner] = self.score(state, config, runner);
        state.mode.versus.run_from = state.players[RUNNER].score;
        state.mode.versus.turn += 1;
        state.totals.lives = config.setup.lives.max(1);
        deal_ghosts(state);
    }

    fn score(&self, state: &State, config: &GameConfig, seat: usize) -> i64 {
        let run = state.players[RUNNER].score - state.mode.versus.run_from;
        state.mode.versus.scores[seat]
            + if seat == seat_of(state, config, RUNNER) { run } else { 0 }
    }

    fn wins(&self, state: &State, config: &GameConfig, seat: usize) -> bool {
        leads(state, config, seat)
    }
}

fn rotates_runner(config: &GameConfig) -> bool {
    Versus.ends_by_itself(config.setup.seats)
}

fn seat_of(state: &State, config: &GameConfig, stick: usize) -> usize {
    (stick + usize::from(state.mode.versus.turn)) % config.setup.seats
}

fn end_turn(state: &mut State, config: &GameConfig) {
    state.end_round(config, None, seat_of(state, config, RUNNER) + 1 == config.setup.seats);
}

/// The first haunter has the first ghost, and so on.
fn deal_ghosts(state: &mut State) {
    state.mode.versus.ghosts = std::array::from_fn(|stick| stick.saturating_sub(1) as u8);
}

/// Gives a haunter the first free ghost from this one on, going round, and says which that is.
fn take_ghost(state: &mut State, config: &GameConfig, stick: usize, from: usize) -> usize {
    let (count, held) = (config.setup.ghosts.len().max(1), state.mode.versus.ghosts);
    let is_free = |&ghost: &usize| {
        (1..config.setup.seats).all(|other| other == stick || usize::from(held[other]) != ghost)
    };
    let ghost = (from..from + count).map(|ghost| ghost % count).find(is_free).unwrap_or(0);
    state.mode.versus.ghosts[stick] = ghost as u8;
    for (ghost, stick) in [(held[stick].into(), None), (ghost, Some(stick))] {
        if config.all.has(ghost) {
            state.ghosts.set_seat(config, ghost, stick);
        }
    }
    ghost
}
