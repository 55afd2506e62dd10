//! What a game of Rush promises the search bot, beyond its score.

use mazechase_core::{Game, Pixel, RushStatus};

use crate::bots::flood::gap;

// In the points of a chain's first ghost. Dots and fruit count for far more than they score, since
// each rebuilt half brings more sleepers.
const DOT: i64 = 4;
const HALF: i64 = 50;
const FOLLOWER: i64 = 1;
/// Lost for each tile to the fruit, or to the nearest of a blue train.
const TILE_AWAY: i64 = 1;

/// The points that are on their way.
pub(super) fn promise(game: &Game, rush: RushStatus) -> i64 {
    let (maze, rules) = (game.maze(), game.rules());
    let away = |at: Pixel| {
        let tiles = maze.id(at.tile()).map_or(0, |tile| gap(maze, tile, game.player_tile()));
        TILE_AWAY * i64::from(tiles)
    };
    // A train counts for half of what eating it would bring, so that eating it still pays.
    let multiples = (rush.chain + 1..).map(|place| place.min(rules.rush.top_ghost_multiple.get()));
    let train =
        i64::from(multiples.take(rush.train).sum::<u32>()) / 2 + FOLLOWER * rush.train as i64;
    let blue = game.train().take_while(|ghost| ghost.blue);
    let chase = blue.map(|ghost| away(ghost.position)).min().unwrap_or(0);
    let fruit = game.fruit().map_or(0, |fruit| HALF - away(fruit.position));
    let progress = DOT * i64::from(game.dots_eaten()) + HALF * i64::from(rush.rebuilds) + fruit;
    i64::from(rules.ghost_points.get()) * (train - chase + progress)
}
