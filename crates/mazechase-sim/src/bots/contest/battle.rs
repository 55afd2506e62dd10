//! A bot in battle: it makes for energizers, hunts while it is big, flees while it is small, and
//! keeps ahead of the storm.

use mazechase_core::{
    BattleStatus, Food, Game, GhostMode, MAX_PLAYERS, PlayerState, Storm, Tile, TileId,
};

use super::Tactics;
use crate::bots::flood::{gap, step_ticks, stride, tile_of};

const DOT: u32 = 1_000;
const GHOST: u32 = 4_000;
const ENERGIZER: u32 = 30_000;
const RIVAL: u32 = 60_000;
const SHELTER: u32 = 200_000;
/// A rival this many columns and rows from an energizer is as good as big.
const REACH: i32 = 5;

pub(super) struct Battle<'a> {
    game: &'a Game,
    /// It is big, and will stay so for long enough to get clear.
    is_big: bool,
    /// The rivals that it could eat, and those that could eat it.
    prey: [Option<TileId>; MAX_PLAYERS],
    hunters: [Option<TileId>; MAX_PLAYERS],
    /// The tiles ahead of the ghosts that it could eat.
    ghosts: Vec<TileId>,
    /// With the storm upon it or nearly so, the ticks that are left on its own tile.
    storm_due: Option<u32>,
}

impl<'a> Battle<'a> {
    pub fn new(game: &'a Game, BattleStatus { big_ticks, .. }: BattleStatus) -> Self {
        let (own, here) = (big_ticks[game.seat()], game.player_tile());
        let is_big = own >= 3 * step_ticks(game);
        let (mut prey, mut hunters) = ([None; MAX_PLAYERS], [None; MAX_PLAYERS]);
        for (index, rival) in game.players().enumerate().filter(|(_, it)| it.in_play) {
            let (tile, theirs) = (tile_of(game, &rival), big_ticks[index]);
            prey[index] = (is_big && theirs + 3 * step_ticks(game) <= own).then_some(tile);
            hunters[index] = (!is_big && (theirs > own || will_grow(game, tile))).then_some(tile);
        }
        let storm_due = game.ticks_to_storm(here).filter(|_| game.storm(here) != Storm::Clear);
        let ghosts = game.ghosts().filter(|it| is_big && it.mode == GhostMode::Roaming);
        let ghosts = ghosts.map(|it| it.ahead).collect();
        Self { game, is_big, prey, hunters, ghosts, storm_due }
    }
}

impl Tactics for Battle<'_> {
    fn threats(&self) -> impl Iterator<Item = (TileId, TileId)> {
        let ghosts = self.game.ghosts().filter(|ghost| !ghost.eaten && !self.is_big);
        let rivals = self.hunters.into_iter().flatten().map(|tile| (tile, tile));
        ghosts.filter_map(|ghost| stride(self.game.maze(), &ghost)).chain(rivals)
    }

    fn is_refuge(&self, _: TileId) -> bool {
        false
    }

    fn worth(&self, tile: TileId) -> u32 {
        let (game, storm) = (self.game, self.game.storm(tile));
        match game.food(tile) {
            _ if self.prey.contains(&Some(tile)) && storm != Storm::Here => RIVAL,
            _ if self.storm_due.is_some_and(|due| game.ticks_to_storm(tile) > Some(due)) => SHELTER,
            _ if storm != Storm::Clear => 0,
            _ if self.ghosts.contains(&tile) => GHOST,
            Some(Food::Energizer) => ENERGIZER,
            Some(Food::Dot) => DOT,
            None => 0,
        }
    }
}

/// Whether a rival on this tile is about to beat the player to an energizer.
fn will_grow(game: &Game, rival: TileId) -> bool {
    let (maze, here) = (game.maze(), game.player_tile());
    let Tile { col, row } = maze.tile(rival);
    let around =
        (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| Tile::new(col + x, row + y)));
    let mut energizers =
        around.filter_map(|it| maze.id(it)).filter(|&it| game.food(it) == Some(Food::Energizer));
    energizers.any(|it| gap(maze, rival, it) < gap(maze, here, it))
}

pub(super) fn standing(game: &Game, status: BattleStatus) -> i64 {
    let worth = |(index, player): (usize, PlayerState)| {
        let (wins, is_big) = (i64::from(status.wins[index]), status.big_ticks[index] > 0);
        let own = 3_000 * wins + 1_500 * i64::from(player.in_play) + 400 * i64::from(is_big);
        if index == game.seat() { 2 * own } else { -own }
    };
    game.players().enumerate().map(worth).sum()
}
