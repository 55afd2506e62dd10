//! One line of a trace: what can be seen of a game at the end of a tick.

use mazechase_core::{Game, GhostMode, Pixel};
use serde::Serialize;

/// Positions are pixels, eight to a tile, under every ruleset. Ghosts are in ghost order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TraceLine {
    pub tick: u64,
    /// On this level.
    pub dots_eaten: u32,
    pub score: u64,
    pub player: [i32; 2],
    pub ghosts: Vec<[i32; 2]>,
    pub frozen: bool,
    pub modes: Vec<GhostMode>,
    pub level: u32,
    pub lives: u32,
    /// With several players, where each is, unless it is out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<Option<[i32; 2]>>>,
}

impl TraceLine {
    pub fn of(game: &Game) -> Self {
        let pair = |Pixel { x, y }| [x, y];
        let (ghosts, modes) = game.ghosts().map(|ghost| (pair(ghost.position), ghost.mode)).unzip();
        let players = game.players().map(|player| player.in_play.then(|| pair(player.position)));
        Self {
            tick: game.ticks(),
            dots_eaten: game.dots_eaten(),
            score: game.score(),
            player: pair(game.player().position),
            ghosts,
            frozen: game.frozen(),
            modes,
            level: game.level(),
            lives: game.lives(),
            players: (game.player_count() > 1).then(|| players.collect()),
        }
    }
}
