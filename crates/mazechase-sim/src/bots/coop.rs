//! What a bot does for its friends: it rescues the fallen, and leaves them the dots that are theirs.

use mazechase_core::{Food, Game, TileId};

use super::flood::{gap, is_goal, tile_of};

/// Where friends lie.
pub(super) fn fallen(game: &Game) -> impl Iterator<Item = TileId> {
    game.players().filter(|player| !player.in_play).map(|player| tile_of(game, &player))
}

/// Whether to make for a tile: to rescue someone if anyone is down, and else for food that no friend
/// is nearer to.
pub(super) fn is_own_goal(game: &Game, tile: TileId) -> bool {
    if fallen(game).next().is_some() {
        return fallen(game).any(|it| it == tile) || game.food(tile) == Some(Food::Energizer);
    }
    let own_gap = || gap(game.maze(), game.player_tile(), tile);
    is_goal(game, tile)
        && game.players().all(|it| gap(game.maze(), tile_of(game, &it), tile) >= own_gap())
}

/// How well a game stands for the whole team.
pub(super) fn standing(game: &Game) -> i64 {
    let (down, deaths) = (fallen(game).count(), game.players().map(|it| it.deaths).sum::<u32>());
    let harm = 500 * down as i64 + 500 * i64::from(deaths) - 3_000 * i64::from(game.lives());
    game.score() - harm
}
