//! How a careful bot plays against other players. Each mode says what to fear and what to want, and
//! one planner finds the best thing that can be reached ahead of every threat.

mod battle;
mod capture;

use mazechase_core::{Dir, Game, Mode, Pixel, Rng, TILE, TileId};

use self::battle::Battle;
use self::capture::Capture;
use super::flood::{Flood, gap};

/// Having found something, it looks this many steps further for something better.
const LOOK_FURTHER: u32 = 24;

/// One look at a game, from one seat.
trait Tactics {
    /// The tile behind and the tile ahead of each thing that could catch the player. They are the
    /// same for one that can turn back.
    fn threats(&self) -> impl Iterator<Item = (TileId, TileId)>;

    /// Whether the player cannot be caught on a tile.
    fn is_refuge(&self, tile: TileId) -> bool;

    /// What the player would give to be on a tile, were that one step away.
    fn worth(&self, tile: TileId) -> u32;
}

pub(super) struct Planner<'a> {
    /// How many steps away it sees a threat.
    pub sight: u32,
    /// The most by which it undervalues a way, in percent.
    pub doubt: u32,
    /// The seed of its tastes.
    pub temper: u64,
    /// Its looks since anyone last ate.
    pub hunger: u32,
    pub danger: &'a mut Flood,
    pub reach: &'a mut Flood,
    pub rng: &'a mut Rng,
}

/// How well a game stands for the seat that it is seen from, unless it is no contest of players.
pub(super) fn standing(game: &Game) -> Option<i64> {
    let battle = game.battle().map(|status| battle::standing(game, status));
    battle.or_else(|| game.capture().map(|status| capture::standing(game, status)))
}

/// Whether the player is on the edge between two tiles, in a game of capture. That edge belongs to
/// one of them, so a bot that looked there would see sooner going one way, and win more on one side.
#[inline]
pub(super) fn is_on_edge(game: &Game) -> bool {
    let is_edge = |Pixel { x, y }| x % TILE == 0 || y % TILE == 0;
    game.setup().mode == Mode::Capture && is_edge(game.player().position)
}

impl Planner<'_> {
    pub fn choose(self, game: &Game) -> Option<Dir> {
        match (game.battle(), game.capture()) {
            (Some(status), _) => self.plan(game, &Battle::new(game, status)),
            (_, status) => {
                let tactics = Capture::new(game, status?, &self);
                self.plan(game, &tactics)
            }
        }
    }

    fn plan(mut self, game: &Game, tactics: &impl Tactics) -> Option<Dir> {
        let (maze, here, back) = (&**game.maze(), game.player_tile(), game.player_dir().opposite());
        let in_sight =
            |&(_, ahead): &(TileId, TileId)| gap(maze, ahead, here) <= self.sight + self.sight / 2;
        let threats = Vec::from_iter(tactics.threats().filter(in_sight));
        self.danger.clear(maze);
        self.danger.spread_danger(maze, &threats, 2 * self.sight);
        game.player_exits().iter().max_by_key(|&exit| {
            let (room, worth) = self.size_up(game, tactics, exit);
            let worth = worth - worth / 100 * self.rng.below(self.doubt);
            // It needs a clear gain to turn back, or it would dither.
            (room, if exit == back { worth * 7 / 8 } else { worth + 1 }, self.rng.below(64))
        })
    }

    /// How far it could run by this exit ahead of every threat, and the best thing on the way.
    fn size_up(&mut self, game: &Game, tactics: &impl Tactics, exit: Dir) -> (u32, u32) {
        let (maze, here, danger) = (&**game.maze(), game.player_tile(), &*self.danger);
        let is_safe = |tile, steps| danger.steps(tile) > steps || tactics.is_refuge(tile);
        let first = maze.neighbour(here, exit);
        self.reach.clear(maze);
        self.reach.add(here, 0);
        self.reach.seal();
        if is_safe(first, 0) {
            self.reach.add(first, 1);
        }
        // With this many steps of road ahead of every threat, a way is as safe as any.
        let enough = self.sight * 2 / 3;
        let (mut room, mut worth, mut horizon) = (0, 0, u32::MAX);
        while let Some((tile, steps)) = self.reach.visit().filter(|&(_, steps)| steps <= horizon) {
            // A dead end will do, if there is time to come out of it again.
            let has_time = danger.steps(here) > 2 * steps + 1 && maze.exits(tile).len() == 1;
            room = room.max(if has_time || tactics.is_refuge(tile) { enough } else { steps });
            worth = worth.max(tactics.worth(tile) / (steps + 1));
            if worth > 0 {
                horizon = horizon.min(steps + LOOK_FURTHER);
            }
            self.reach.spread(maze, tile, |next| is_safe(next, steps + 1));
        }
        (room.min(enough), worth)
    }
}
