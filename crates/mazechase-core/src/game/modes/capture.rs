//! Two teams raid each other's half of the maze.
//!
//! At home a player is a guard, and across the line a thief. Stolen dots score when they are brought
//! home. A thief whom a guard touches goes back to its start and drops them, unless an energizer has
//! made the guard blue, when it is the guard who goes back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Mode, ModeRules};
use crate::game::Game;
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::state::State;
use crate::maze::{Cell, Flags};
use crate::{Event, Food, MAX_PLAYERS, Maze, Rules, Setup, Speed, Spot, Team, Tile};

/// One who moves by pixels and is sent back stands still for this many halves, so that a person can
/// find it again.
const DAZED_HALVES: u8 = 60;

#[derive(Debug)]
pub(super) struct Capture;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct CaptureState {
    thief: [bool; MAX_PLAYERS],
    carrying: [u32; MAX_PLAYERS],
    blue_ticks: [u32; MAX_PLAYERS],
    goals: [u32; 2],
}

/// How a game of capture stands. The pairs are by team, and the rest by player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaptureStatus {
    pub ticks_left: u64,
    pub total_ticks: u64,
    /// The dots brought home, and how many win at once.
    pub scores: [u32; 2],
    pub goals: [u32; 2],
    /// It is across the line.
    pub thief: [bool; MAX_PLAYERS],
    pub carrying: [u32; MAX_PLAYERS],
    /// For so long it is harmless as a guard, and can be sent back.
    pub blue_ticks: [u32; MAX_PLAYERS],
}

impl Game {
    /// `None` in other modes.
    pub fn capture(&self) -> Option<CaptureStatus> {
        (self.setup().mode == Mode::Capture).then(|| {
            let CaptureState { thief, carrying, blue_ticks, goals } = self.state.mode.capture;
            let total_ticks = total_ticks(self.rules());
            let ticks_left = total_ticks.saturating_sub(self.ticks());
            let scores = scores(&self.state, &self.config);
            CaptureStatus { ticks_left, total_ticks, scores, goals, thief, carrying, blue_ticks }
        })
    }
}

impl ModeRules for Capture {
    fn about(&self) -> &'static str {
        "Guard your half, and bring home the other team's dots"
    }

    fn seats(&self) -> &'static [usize] {
        &[2, 4]
    }

    fn is_contest(&self) -> bool {
        true
    }

    fn check_maze(&self, maze: &Maze) -> Result<(), &'static str> {
        match Team::ALL.map(|team| dots_of(maze, team)).contains(&0) {
            true => Err("each half needs a dot that can be reached"),
            false => Ok(()),
        }
    }

    fn fit(&self, maze: Arc<Maze>, setup: &mut Setup) -> Arc<Maze> {
        setup.ghosts.clear();
        Arc::new(maze.with_room_for_dots())
    }

    fn starts(&self, maze: &Maze, players: usize) -> Vec<Spot> {
        maze.starts_in_halves(players)
    }

    fn fast_speed(&self, rules: &Rules, level: u32) -> Speed {
        rules.player_speed.at(level).scaled(rules.capture.guard_speed.get())
    }

    fn energizer_points(&self, _: &Rules) -> u32 {
        0
    }

    fn offers_fruit(&self) -> bool {
        false
    }

    fn start_game(&self, state: &mut State, config: &GameConfig) {
        let (maze, spared) = (&*config.maze, config.rules().capture.dots_spared.get());
        state.mode.capture.goals =
            Team::ALL.map(|team| dots_of(maze, team.other()).saturating_sub(spared).max(1));
        for (dot, tile) in (0..).zip(maze.dots().iter().map(|&id| maze.tile(id))) {
            state.set_dot(dot, drawn_food(maze, tile).is_some() && Team::at(maze, tile).is_some());
        }
    }

    fn start_round(&self, state: &mut State, config: &GameConfig) {
        state.round.dot_points = 0;
        (0..config.players).for_each(|player| state.put_on_start(config, player, player));
        set_speeds(state);
    }

    fn enter(&self, state: &mut State, config: &GameConfig, player: usize, cell: &Cell) {
        if Team::at(&config.maze, cell.tile()) == Some(Team::of(player).other()) {
            let ate = state.eat(config, player, cell);
            state.mode.capture.carrying[player] += u32::from(ate);
            // A tile begins on the line, or a pixel past it.
            state.mode.capture.thief[player] |= ate;
        }
    }

    fn energize(&self, state: &mut State, config: &GameConfig, player: usize) {
        let ticks = config.rules().capture.blue_steps.get() * config.motion.steps_per_tile();
        for guard in (0..config.players).filter(|&it| Team::of(it) != Team::of(player)) {
            // The end of this tick takes one off.
            state.mode.capture.blue_ticks[guard] = 1 + ticks;
        }
    }

    fn meet(&self, state: &mut State, config: &GameConfig) {
        state.round.in_play.iter().for_each(|player| cross_line(state, config, player));
        // Every touch is judged before anyone is sent back.
        let mut caught = [None; MAX_PLAYERS];
        let opponents = state.pairs().filter(|&(a, b)| Team::of(a) != Team::of(b));
        for (a, b) in opponents.flat_map(|(a, b)| [(a, b), (b, a)]) {
            if self.beats(state, a, b) && state.may_catch() && state.players_touch(config, a, b) {
                caught[b] = Some(a);
            }
        }
        for player in state.in_turn().filter(|&player| caught[player].is_some()) {
            send_back(state, config, player, caught[player]);
        }
        set_speeds(state);
    }

    fn beats(&self, state: &State, winner: usize, loser: usize) -> bool {
        let CaptureState { thief, blue_ticks, .. } = state.mode.capture;
        match (thief[winner], thief[loser]) {
            (false, true) => blue_ticks[winner] == 0,
            (true, false) => blue_ticks[loser] > 0,
            _ => false,
        }
    }

    fn run_out_of_dots(&self, _: &mut State, _: &GameConfig) {}

    fn end_tick(&self, state: &mut State, config: &GameConfig) {
        for player in 0..config.players {
            let left = &mut state.mode.capture.blue_ticks[player];
            if std::mem::replace(left, left.saturating_sub(1)) == 1 {
                state.log.push(state.entry(config, Event::BlueEnded, player));
            }
        }
        if standings(state, config).iter().any(|&(has_reached_goal, _)| has_reached_goal) {
            state.finish();
        } else if state.totals.ticks >= total_ticks(config.rules()) {
            state.run_out_of_time();
        }
    }

    fn wins(&self, state: &State, config: &GameConfig, seat: usize) -> bool {
        let (standings, team) = (standings(state, config), Team::of(seat));
        standings[team as usize] > standings[team.other() as usize]
    }
}

fn total_ticks(rules: &Rules) -> u64 {
    match rules.motion.has_part_tiles() {
        true => rules.ticks_in(rules.capture.seconds.get()),
        false => rules.capture.hops.get().into(),
    }
}

fn drawn_food(maze: &Maze, tile: Tile) -> Option<Food> {
    maze.blueprint().square(tile)?.food.filter(|_| tile != maze.player_start().tile)
}

/// The dots that a team has to defend.
fn dots_of(maze: &Maze, team: Team) -> u32 {
    let half = maze.floor().map(|id| maze.tile(id)).filter(|&it| Team::at(maze, it) == Some(team));
    half.filter(|&tile| drawn_food(maze, tile) == Some(Food::Dot)).count() as u32
}

fn scores(state: &State, config: &GameConfig) -> [u32; 2] {
    let mut scores = [0; 2];
    (0..config.players)
        .for_each(|it| scores[Team::of(it) as usize] += state.players[it].score as u32);
    scores
}

/// Whether each team has reached its goal, and its score. The greater pair wins.
fn standings(state: &State, config: &GameConfig) -> [(bool, u32); 2] {
    let scores = scores(state, config);
    [0, 1].map(|team| (scores[team] >= state.mode.capture.goals[team], scores[team]))
}

fn set_speeds(state: &mut State) {
    let CaptureState { thief, blue_ticks, .. } = state.mode.capture;
    state.round.fast = (0..MAX_PLAYERS).filter(|&it| !thief[it] && blue_ticks[it] == 0).collect();
}

/// Makes a player a thief or a guard by where it is, and scores what it has brought home. On the
/// line itself it stays as it was.
fn cross_line(state: &mut State, config: &GameConfig, player: usize) {
    let at = state.players[player].position(&config.maze);
    let Some(half) = Team::at_pixel(&config.maze, at) else { return };
    let capture = &mut state.mode.capture;
    capture.thief[player] = half != Team::of(player);
    if !capture.thief[player] && capture.carrying[player] > 0 {
        let dots = std::mem::take(&mut capture.carrying[player]);
        state.log.push(state.entry(config, Event::Banked, player).points(dots));
        state.score(player, dots);
    }
}

fn send_back(state: &mut State, config: &GameConfig, player: usize, by: Option<usize>) {
    state.catch(config, player, Entry::hit().other(by).count(state.mode.capture.carrying[player]));
    scatter(state, config, player);
    (state.mode.capture.thief[player], state.mode.capture.blue_ticks[player]) = (false, 0);
    state.round.in_play.add(player);
    state.put_on_start(config, player, player);
    state.players[player].pause = DAZED_HALVES;
}

/// Drops what a thief carries on the nearest free tiles of the half that it came from.
fn scatter(state: &mut State, config: &GameConfig, player: usize) {
    let (maze, half) = (&*config.maze, Team::of(player).other());
    let (from, (cols, rows)) = (maze.tile(state.players[player].tile), maze.span());
    // Of tiles as near, those farther from the line come first, on either half.
    let inward = if half == Team::Left { -1 } else { 1 };
    let ring = move |radius: i32| {
        (-radius..=radius).rev().flat_map(move |across| {
            let (col, up) = (from.col + inward * across, radius - across.abs());
            [Tile::new(col, from.row - up), Tile::new(col, from.row + up)]
        })
    };
    let tiles = (0..cols + rows).flat_map(ring).filter(|&tile| Team::at(maze, tile) == Some(half));
    for id in tiles.filter_map(|tile| maze.id(tile)) {
        let (cell, carrying) = (maze.cell(id), state.mode.capture.carrying[player]);
        if carrying == 0 {
            return;
        }
        if maze.dot_number(id).is_some() && !cell.is(Flags::ENERGIZER) && !state.has_dot(cell.dot) {
            state.set_dot(cell.dot, true);
            state.mode.capture.carrying[player] -= 1;
        }
    }
}
