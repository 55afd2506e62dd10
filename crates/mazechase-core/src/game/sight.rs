//! What one seat may know of a game: not who is out of sight, and not what chance will bring.

use super::Game;
use super::state::State;
use crate::{Mode, Rng, Scratch, Tile};

/// How far a seat sees, and how well it hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// By Manhattan distance, from any player of its team.
    pub tiles: u32,
    /// The most by which a distance is off.
    pub noise: u32,
}

impl Game {
    /// The rules' own. Only in capture does it have a limit.
    pub fn sight(&self) -> Sight {
        let figures = &self.rules().capture;
        let tiles = if self.setup().mode == Mode::Capture { figures.sight.get() } else { u32::MAX };
        Sight { tiles, noise: figures.noise.get() }
    }

    /// Whether a tile is this near the team of the seat from which the game is seen.
    pub fn sees(&self, tile: Tile, tiles: u32) -> bool {
        let mut team = (0..self.player_count())
            .filter(|&player| self.are_team_mates(self.own_player(), player));
        team.any(|player| self.tile_of(player).manhattan(tile).cast_unsigned() <= tiles)
    }

    /// A copy for a seat's bot, with other luck. The opponents who are out of sight are not in it,
    /// but for each it gives a noisy distance from the seat's player. In capture they are the other
    /// team, and otherwise the ghosts. Asking again in the same tick tells nothing new.
    pub fn seen_from(&self, seat: usize, sight: Sight, scratch: &mut Scratch) -> (Self, Vec<i64>) {
        let mut seen = self.clone();
        seen.view_from(seat);
        let luck = &mut Rng::new(Rng::mix(Rng::mix(self.seed(), self.ticks()), seat as u64));
        let (seed, here) = (luck.next_u64(), seen.tile_of(seen.own_player()));
        let mut distances = Vec::new();
        let mut listen = |seen: &Self, tile: Tile| {
            let error = i64::from(luck.below(2 * sight.noise + 1)) - i64::from(sight.noise);
            distances.push(i64::from(here.manhattan(tile)) + error);
            seen.sees(tile, sight.tiles)
        };
        for player in (0..self.player_count()).filter(|_| self.setup().mode == Mode::Capture) {
            if !seen.are_team_mates(seen.own_player(), player)
                && !listen(&seen, self.tile_of(player))
            {
                seen.state.put_on_start(&self.config, player, player);
                seen.state.players[player].pause = 0;
                seen.state.round.in_play.take(player);
                seen.state.round.hidden.add(player);
            }
        }
        for (index, ghost) in self.ghosts().enumerate() {
            if !listen(&seen, ghost.position.tile()) {
                seen.state.ghosts.hide(&self.config, index);
            }
        }
        seen.reseed(seed, scratch);
        seen.state.log.clear();
        (seen, distances)
    }

    fn tile_of(&self, player: usize) -> Tile {
        self.maze().tile(self.state.players[player].tile)
    }

    /// The state alone, for a process of this same build that has the maze and the setup. It is no
    /// file format, and [`Self::restore`] trusts it.
    pub fn snapshot(&self) -> Vec<u8> {
        postcard::to_allocvec(&(&self.state, self.seat)).expect("every state can be written")
    }

    /// A game like this one, in the state of a snapshot.
    pub fn restore(&self, snapshot: &[u8]) -> Option<Self> {
        let (state, seat): (State, u8) = postcard::from_bytes(snapshot).ok()?;
        let mut game = Self { state, ..self.clone() };
        game.state.ghosts.forget_caches(&self.config);
        game.view_from(seat.into());
        Some(game)
    }
}
