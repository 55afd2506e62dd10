//! Copies of a game along its way, from which any tick is soon reached.

use std::collections::BTreeMap;

use mazechase_core::Game;

const INTERVAL: u64 = 128;
/// With this many, about half go, so that a game of any length takes bounded memory.
const MOST: usize = 2048;
/// Those this close to the present are spared, since rewinding needs them next.
const NEAR_TICKS: u64 = 32 * INTERVAL;

#[derive(Debug, Default)]
pub(crate) struct Snapshots {
    by_tick: BTreeMap<u64, Box<Game>>,
}

impl Snapshots {
    /// Keeps a copy if one is due.
    pub fn offer(&mut self, game: &Game) {
        if game.ticks().is_multiple_of(INTERVAL) {
            self.by_tick.entry(game.ticks()).or_insert_with(|| Box::new(game.clone()));
            if self.by_tick.len() >= MOST {
                self.thin(game.ticks());
            }
        }
    }

    pub fn latest_up_to(&self, tick: u64) -> Option<&Game> {
        self.by_tick.range(..=tick).next_back().map(|(_, game)| &**game)
    }

    pub fn forget_from(&mut self, tick: u64) {
        while let Some(last) = self.by_tick.last_entry().filter(|last| *last.key() >= tick) {
            last.remove();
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
