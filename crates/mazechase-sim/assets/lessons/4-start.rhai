fn choose(view) {
    view.mark(view.path(view.tile, view.player_tile));
    // Aiming takes no notice of walls.
    view.player_tile
}
