//! The storm that ends a round of battle. It fills the corridors from their far ends toward one
//! tile in the middle, so there is always a way ahead of it.

use super::knock_out;
use crate::game::config::GameConfig;
use crate::game::log::Entry;
use crate::game::state::State;
use crate::{Event, Game, Maze, Rules, Tile, TileId, UNREACHABLE};

/// How long before it comes to a tile the storm is seen coming.
const WARNING_TICKS: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storm {
    Clear,
    Coming,
    Here,
}

impl Game {
    /// The ticks until the storm is on a tile: 0 once it is, and `None` in other modes.
    pub fn ticks_to_storm(&self, tile: TileId) -> Option<u32> {
        Some(self.config.storm.get(tile.index())?.saturating_sub(self.state.mode.battle.elapsed))
    }

    pub fn storm(&self, tile: TileId) -> Storm {
        match self.ticks_to_storm(tile).filter(|_| self.maze().is_outside(tile)) {
            Some(0) => Storm::Here,
            Some(ticks) if ticks <= self.config.ticks(WARNING_TICKS) => Storm::Coming,
            _ => Storm::Clear,
        }
    }
}

/// The tick of a round at which it comes to each tile.
pub(super) fn timetable(maze: &Maze, rules: &Rules) -> Vec<u32> {
    let middle = Tile::new(maze.width() - 1, maze.height() - 1);
    let off_centre = |&id: &TileId| {
        let Tile { col, row } = maze.tile(id);
        Tile::new(2 * col, 2 * row).distance_squared(middle)
    };
    // A house's door is mostly at its top, so of two tiles as near, the lower is the calmer.
    let steps = maze.steps_from(maze.floor().rev().min_by_key(off_centre));
    let farthest = steps.iter().copied().filter(|&it| it != UNREACHABLE).fold(1, u32::max);
    let [calm, storm] = [rules.battle.calm_ticks.get(), rules.battle.storm_ticks.get()];
    let due = |steps: u32| {
        let later =
            u64::from(storm) * u64::from(farthest.saturating_sub(steps)) / u64::from(farthest);
        (calm + later as u32).div_ceil(rules.timer_divisor.get())
    };
    steps.into_iter().map(due).collect()
}

/// Wears down those who are in it.
pub(super) fn blow(state: &mut State, config: &GameConfig) {
    let (figures, now) = (&config.rules().battle, state.mode.battle.elapsed);
    if now == config.ticks(figures.calm_ticks.get()).max(1) {
        state.log.push(Entry::new(Event::StormBegan));
    }
    for player in state.round.in_play.iter() {
        let is_in = config.storm[state.players[player].tile.index()] <= now;
        let exposure = &mut state.mode.battle.fighters[player].exposure;
        *exposure = if is_in { *exposure + 1 } else { exposure.saturating_sub(1) };
        if *exposure >= config.ticks(figures.exposure_ticks.get()) {
            knock_out(state, config, player, Entry::hit());
        }
    }
}
