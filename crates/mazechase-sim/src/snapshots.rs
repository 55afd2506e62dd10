//! Copies of a game along its way, from which any tick is soon reached.

use std::collections::BTreeMap;
use std::sync::Arc;

use mazechase_core::{Game, History};

const INTERVAL: u64 = 128;
/// With this many, about half go, so that a game of any length takes bounded memory.
const MOST: usize = 2048;
/// Those this close to the present are spared, since rewinding needs them next.
const NEAR_TICKS: u64 = 32 * INTERVAL;
/// A copy keeps its maze alive, so all their mazes together have at most this many tiles.
const MOST_TILES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub game: Box<Game>,
    pub history: History,
}

#[derive(Debug, Default)]
pub(crate) struct Snapshots {
    by_tick: BTreeMap<u64, Snapshot>,
    pub is_off: bool,
}

impl Snapshots {
    /// Keeps a copy if one is due.
    pub fn offer(&mut self, game: &Game, history: &History) {
        if game.ticks().is_multiple_of(INTERVAL) && !self.is_off {
            let is_new_maze =
                !self.latest_up_to(game.ticks()).is_some_and(|it| share_a_maze(&it.game, game));
            let copy = || Snapshot { game: Box::new(game.clone()), history: history.clone() };
            self.by_tick.entry(game.ticks()).or_insert_with(copy);
            while is_new_maze && self.tiles() > MOST_TILES {
                self.forget_farthest_maze(game.ticks());
            }
            if self.by_tick.len() >= MOST {
                self.thin(game.ticks());
            }
        }
    }

    pub fn latest_up_to(&self, tick: u64) -> Option<&Snapshot> {
        self.by_tick.range(..=tick).next_back().map(|(_, snapshot)| snapshot)
    }

    pub fn forget_from(&mut self, tick: u64) {
        while let Some(last) = self.by_tick.last_entry().filter(|last| *last.key() >= tick) {
            last.remove();
        }
    }

    fn tiles(&self) -> usize {
        let mut games: Vec<_> = self.by_tick.values().map(|it| &it.game).collect();
        games.dedup_by(|a, b| share_a_maze(a, b));
        games.iter().map(|game| game.maze().id_count()).sum()
    }

    fn forget_farthest_maze(&mut self, present: u64) {
        let farthest = self.by_tick.values().max_by_key(|it| it.game.ticks().abs_diff(present));
        if let Some(farthest) = farthest.cloned() {
            self.by_tick.retain(|_, it| !share_a_maze(&it.game, &farthest.game));
        }
    }

    /// Leaves those that are far from the present evenly spread.
    fn thin(&mut self, present: u64) {
        let last = self.by_tick.last_key_value().map_or(0, |(&tick, _)| tick);
        let spacing = (last / (MOST as u64 / 2)).next_power_of_two();
        self.by_tick.retain(|&tick, _| {
            tick.abs_diff(present) <= NEAR_TICKS || tick.is_multiple_of(spacing)
        });
    }
}

fn share_a_maze(a: &Game, b: &Game) -> bool {
    Arc::ptr_eq(a.maze(), b.maze())
}
