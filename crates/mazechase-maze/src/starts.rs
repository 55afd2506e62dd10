//! Whether the players have any room at the start of a game.

use mazechase_core::{Blueprint, Pixel, TILE};

use crate::Problem;
use crate::document::players;

/// A warning for each ghost that starts with no whole tile between it and a player.
pub fn crowding(blueprint: &Blueprint) -> impl Iterator<Item = Problem> {
    let is_near = |pixel| {
        players(blueprint).any(|player| distance(blueprint, player.pixel(), pixel) < 2 * TILE)
    };
    let message = "this ghost starts on or beside the player, who may be caught at once";
    let near = blueprint.ghosts.iter().filter(move |ghost| is_near(ghost.spot.pixel()));
    near.map(move |ghost| Problem::warning(message).on([ghost.spot.tile]))
}

/// In pixels, through a tunnel if that is shorter.
fn distance(blueprint: &Blueprint, from: Pixel, to: Pixel) -> i32 {
    let along = |gap: i32, tiles: i32| gap.min((tiles + blueprint.hidden_tunnel) * TILE - gap);
    along((from.x - to.x).abs(), blueprint.width) + along((from.y - to.y).abs(), blueprint.height)
}
