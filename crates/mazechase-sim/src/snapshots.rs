//! Copies of a game along its way, from which any tick is soon reached.

use mazechase_core::Game;

const INTERVAL: u64 = 128;
/// With this many, every second one goes, so that a game of any length takes bounded memory.
const MOST: usize = 512;
/// Those this close to the present are spared, since rewinding needs them next.
const NEAR_TICKS: u64 = 32 * INTERVAL;

#[derive(Debug, Default)]
pub(crate) struct Snapshots {
    /// In tick order.
    games: Vec<Game>,
}

impl Snapshots {
    /// Keeps a copy if one is due.
    pub fn offer(&mut self, game: &Game) {
        if !game.ticks().is_multiple_of(INTERVAL) {
            return;
        }
        if let Err(place) = self.games.binary_search_by_key(&game.ticks(), Game::ticks) {
            self.games.insert(place, game.clone());
        }
        if self.games.len() >= MOST {
            self.thin(game.ticks());
        }
    }

    pub fn latest_up_to(&self, tick: u64) -> Option<&Game> {
        self.games[..self.games.partition_point(|game| game.ticks() <= tick)].last()
    }

    pub fn forget_from(&mut self, tick: u64) {
        while self.games.pop_if(|game| game.ticks() >= tick).is_some() {}
    }

    /// Leaves those that are far from the present evenly spread.
    fn thin(&mut self, present: u64) {
        let last = self.games.last().map_or(0, Game::ticks);
        let spacing = (last / (MOST as u64 / 2)).next_power_of_two();
        self.games.retain(|game| {
            game.ticks().abs_diff(present) <= NEAR_TICKS || game.ticks().is_multiple_of(spacing)
        });
    }
}
