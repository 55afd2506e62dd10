//! One line of a trace: what can be seen of a game at the end of a tick.

use mazechase_core::{FruitMotion, Game, GhostMode, Pixel};
use serde::Serialize;

/// Positions are pixels, eight to a tile, under every ruleset. Ghosts are in ghost order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TraceLine {
    pub tick: u64,
    /// On this level.
    pub dots_eaten: u32,
    pub score: i64,
    pub player: [i32; 2],
    pub ghosts: Vec<[i32; 2]>,
    pub frozen: bool,
    pub modes: Vec<GhostMode>,
    pub level: u32,
    pub lives: u32,
    /// With several players, where each is, unless it is out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<Option<[i32; 2]>>>,
    #[serde(flatten)]
    pub rush: Option<RushLine>,
    /// Under rules in which fruit goes on tours, where it is, if there is any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fruit: Option<Option<[i32; 2]>>,
}

/// What a game of Rush adds to a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RushLine {
    pub rebuilds: u32,
    pub train: usize,
    /// The player's, in percent.
    pub speed: u32,
    pub chain: u32,
    /// The train's ghosts, head first.
    pub followers: Vec<[i32; 2]>,
    pub sleepers: Vec<[i32; 2]>,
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
            rush: game.rush().map(|rush| RushLine {
                rebuilds: rush.rebuilds,
                train: rush.train,
                speed: rush.speed,
                chain: rush.chain,
                followers: game.train().map(|ghost| pair(ghost.position)).collect(),
                sleepers: game.sleepers().map(pair).collect(),
            }),
            fruit: (game.rules().fruit_motion == FruitMotion::Tour)
                .then(|| game.fruit().map(|fruit| pair(fruit.position))),
        }
    }
}
