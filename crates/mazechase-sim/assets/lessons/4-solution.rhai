// Follows the shortest path to the player
fn choose(view) {
    view.mark(view.path(view.tile, view.player_tile));
    view.follow(view.player_tile) ?? view.player_tile
}
