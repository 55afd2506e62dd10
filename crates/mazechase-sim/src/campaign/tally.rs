//! Counts what a player does on one maze, from the game's events and the player's place.

use std::collections::BTreeSet;

use mazechase_core::{Dir, Event, Events, Game, GameEvent, TICKS_PER_1000_SECONDS, Tile};

/// A round starts with the player on the move. Turning round within this time is only setting off.
const SETTING_OFF_TICKS: u32 = 45;
/// A shorter wait at a wall is only a late turn.
const STOP_TICKS: u32 = 20;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    level: u32,
    /// The game's score when the level began, and now.
    scores: (i64, i64),
    /// The ticks that were not frozen: on this level, in this round, and against a wall just now.
    ticks: u32,
    round_ticks: u32,
    still_ticks: u32,
    /// The player's tile and heading a tick ago, if that was in this round.
    pose: Option<(Tile, Dir)>,
    /// The tile at the top or the left end of each tunnel that was taken.
    tunnels: BTreeSet<(i32, i32)>,
    cleared: bool,
    pub(super) longest_chain: u32,
    pub(super) ghosts: u32,
    pub(super) fruits: u32,
    pub(super) deaths: u32,
    pub(super) reversals: u32,
    pub(super) stops: u32,
    pub(super) ended_on_energizer: bool,
}

impl Tally {
    /// Counts from this moment on.
    pub fn new(game: &Game) -> Self {
        Self { level: game.level(), scores: (game.score(), game.score()), ..Self::default() }
    }

    /// Call this after every tick, with its events. It starts afresh on each level.
    pub fn observe(&mut self, game: &Game, events: Events) {
        if game.level() != self.level {
            *self = Self::new(game);
        }
        self.scores.1 = game.score();
        if !events.is_empty() {
            game.events().for_each(|event| self.count(event));
            if events.contains(Event::LevelCleared) {
                self.ended_on_energizer = events.contains(Event::EnergizerEaten);
            }
        }
        if !game.frozen() {
            self.follow_player(game);
        }
    }

    /// The points made on this level.
    pub fn points(&self) -> i64 {
        self.scores.1.saturating_sub(self.scores.0)
    }

    /// The time played on this level, rounded up.
    pub fn seconds(&self) -> u32 {
        self.ticks.saturating_mul(1000).div_ceil(TICKS_PER_1000_SECONDS)
    }

    pub fn is_cleared(&self) -> bool {
        self.cleared
    }

    pub(super) fn tunnels(&self) -> u32 {
        self.tunnels.len() as u32
    }

    fn count(&mut self, event: GameEvent) {
        match event.kind {
            Event::GhostEaten => {
                self.ghosts += 1;
                self.longest_chain = self.longest_chain.max(event.count);
            }
            Event::FruitEaten => self.fruits += 1,
            Event::PlayerHit => self.deaths += 1,
            Event::LevelCleared => self.cleared = true,
            Event::RoundStarted => (self.pose, self.round_ticks, self.still_ticks) = (None, 0, 0),
            _ => {}
        }
    }

    fn follow_player(&mut self, game: &Game) {
        let (player, tile) = (game.player(), game.maze().tile(game.player_tile()));
        self.ticks += 1;
        self.round_ticks += 1;
        self.still_ticks = if player.blocked { self.still_ticks + 1 } else { 0 };
        self.stops += u32::from(self.still_ticks == STOP_TICKS);
        let Some((from, dir)) = self.pose.replace((tile, player.dir)) else { return };
        let turned_back = player.dir == dir.opposite() && self.round_ticks > SETTING_OFF_TICKS;
        self.reversals += u32::from(turned_back);
        // Cutting a corner moves the player by two tiles at most, and only a tunnel by more.
        if from.manhattan(tile) > 2 {
            self.tunnels.insert((from.col.min(tile.col), from.row.min(tile.row)));
        }
    }
}
