//! Moving a pixel at a time, in each of a tick's two halves.

use super::Movement;
use crate::game::collision::{TOUCH, gaps};
use crate::game::config::GameConfig;
use crate::game::player::{Player, Step};
use crate::game::set::GhostSet;
use crate::game::state::State;
use crate::game::tick::Flow;
use crate::{Dir, Input, Motion, TILE};

pub(in crate::game) struct ByPixels<const PLAIN: bool = false>;

impl<const PLAIN: bool> Movement for ByPixels<PLAIN> {
    const MOTION: Motion = Motion::Pixel;
    const PLAIN: bool = PLAIN;

    #[inline(always)]
    fn play<const SINGLE: bool>(state: &mut State, config: &GameConfig, input: Input) -> Flow {
        match half::<Self, SINGLE>(state, config, input) {
            Flow::EndTick => Flow::EndTick,
            _ => half::<Self, SINGLE>(state, config, input),
        }
    }

    #[inline(always)]
    fn end_live_tick(state: &mut State, config: &GameConfig) {
        state.ghosts.run_house(config);
    }

    #[inline(always)]
    fn move_player(player: &mut Player, stick: Option<Dir>, energized: bool) -> Step {
        player.glide(stick, energized)
    }

    fn within_reach(state: &State, config: &GameConfig, player: usize) -> GhostSet {
        let (maze, ghosts) = (&*config.maze, &state.ghosts);
        let at = state.players[player].position(maze);
        let near = |&ghost: &usize| {
            let (x, y) = gaps(maze, at, maze.wrap(ghosts.unwrapped_position(maze, ghost)));
            x + y <= TOUCH
        };
        ghosts.places().outside.iter().filter(near).collect()
    }
}

/// Touches are judged first, and then everyone moves.
#[inline(always)]
fn half<M: Movement, const SINGLE: bool>(
    state: &mut State,
    config: &GameConfig,
    input: Input,
) -> Flow {
    if state.ghosts.places().eaten().any() || state.round.freeze.is_some() {
        state.thaw(config);
        state.send_ghosts_home(config);
        if state.run_freeze() {
            return Flow::EndHalf;
        }
    }
    if !state.ghosts.are_far_off() {
        let flow = collide_if_near::<SINGLE>(state, config);
        if flow != Flow::GoOn {
            return flow;
        }
    }
    state.move_everyone::<M, SINGLE>(config, input);
    state.end_half(config)
}

/// Tests for a collision or, if every ghost is too far off, notes how long that will stay so.
#[inline(never)]
fn collide_if_near<const SINGLE: bool>(state: &mut State, config: &GameConfig) -> Flow {
    let (maze, ghosts) = (&*config.maze, &state.ghosts);
    let mut nearest = i32::MAX;
    for player in state.in_play::<SINGLE>().iter() {
        let player = state.players[player].position(maze);
        for ghost in ghosts.places().outside.iter() {
            let (x, y) = gaps(maze, player, ghosts.unwrapped_position(maze, ghost));
            nearest = nearest.min(x.max(y));
        }
    }
    // Every kind of collision needs a gap of less than a tile, and a half closes it by two.
    if nearest >= TILE && config.setup.short_cuts {
        state.ghosts.note_distance(((nearest - TILE) / 2) as u32);
        return Flow::GoOn;
    }
    state.collide::<ByPixels>(config)
}
