//! Two to four players against the ghosts, with one score and one stock of lives.
//!
//! The ghosts share the players out. One who is caught lies there until a friend touches it or eats
//! an energizer, and a life is lost only when all are down.

use serde::{Deserialize, Serialize};

use super::{ModeRules, solo};
use crate::game::collision::distance;
use crate::game::config::GameConfig;
use crate::game::set::{GhostSet, PlayerSet};
use crate::game::state::State;
use crate::game::tick::Flow;
use crate::{Event, MAX_PLAYERS, TILE};

/// A touch rescues nobody with a live ghost this near. Otherwise two who kept together would pick
/// each other up as fast as they fell.
const GUARDED_PIXELS: i32 = TILE + TILE / 2;

#[derive(Debug)]
pub(super) struct Coop;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct CoopState {
    shielded_until: [u64; MAX_PLAYERS],
}

impl ModeRules for Coop {
    fn about(&self) -> &'static str {
        "Clear the maze together, and rescue those who fall"
    }

    fn seats(&self) -> &'static [usize] {
        &[2, 3, 4]
    }

    fn start_round(&self, state: &mut State, config: &GameConfig) {
        start_round(state, config);
    }

    fn meet(&self, state: &mut State, config: &GameConfig) {
        meet(state, config);
    }

    fn energize(&self, state: &mut State, config: &GameConfig, player: usize) {
        energize(state, config, player);
    }

    fn touch(
        &self,
        state: &mut State,
        config: &GameConfig,
        player: usize,
        ghosts: GhostSet,
    ) -> Flow {
        let blue = ghosts & state.ghosts.moods().blue;
        let ghosts = if state.is_shielded(player) { blue } else { ghosts };
        let flow = solo::touch(state, config, player, ghosts);
        share_out_prey(state, config);
        flow
    }
}

impl State {
    #[inline]
    pub(in crate::game) fn is_shielded(&self, player: usize) -> bool {
        self.totals.ticks < self.mode.coop.shielded_until[player]
    }
}

pub(super) fn start_round(state: &mut State, config: &GameConfig) {
    state.mode.coop = CoopState::default();
    // The others set off away from the first, so that each has dots of its own.
    let first = config.starts[0].tile;
    for (player, start) in state.players.iter_mut().zip(&config.starts).skip(1) {
        player.dir = player.exits().farthest(start.tile, first).unwrap_or(player.dir);
    }
    share_out_prey(state, config);
}

/// Each life and each level moves the deal on, so that no seat always has the fiercest ghost.
pub(super) fn share_out_prey(state: &mut State, config: &GameConfig) {
    let moves =
        config.setup.lives.abs_diff(state.totals.lives).wrapping_add(state.totals.levels_cleared);
    let players = state.round.in_play.iter();
    let first = (moves % state.round.in_play.len().max(1)) as usize;
    super::share_out_prey(state, config, players.clone().skip(first).chain(players.take(first)));
}

/// Rescues the fallen whom a friend touches.
pub(super) fn meet(state: &mut State, config: &GameConfig) {
    for player in fallen(state, config).iter() {
        let friend = state.in_turn().find(|&friend| state.players_touch(config, player, friend));
        if let Some(friend) = friend.filter(|_| !is_guarded(state, config, player)) {
            rescue(state, config, player, friend);
        }
    }
}

pub(super) fn energize(state: &mut State, config: &GameConfig, friend: usize) {
    state.energize(config);
    fallen(state, config).iter().for_each(|player| rescue(state, config, player, friend));
}

fn fallen(state: &State, config: &GameConfig) -> PlayerSet {
    (0..config.players).collect::<PlayerSet>() - state.round.in_play
}

fn is_guarded(state: &State, config: &GameConfig, player: usize) -> bool {
    let (ghosts, at) = (&state.ghosts, state.players[player].position(&config.maze));
    let is_near =
        |ghost| distance(&config.maze, ghosts.pose(config, ghost).0, at) <= GUARDED_PIXELS;
    (ghosts.places().outside - ghosts.moods().blue).iter().any(is_near)
}

fn rescue(state: &mut State, config: &GameConfig, player: usize, friend: usize) {
    let ticks = config.ticks(config.rules().coop.shield_ticks.get());
    state.mode.coop.shielded_until[player] = state.totals.ticks + u64::from(ticks);
    state.round.in_play.add(player);
    state.ghosts.forget_distances();
    state.log.push(state.entry(config, Event::Rescued, player).other(friend));
    share_out_prey(state, config);
}
