fn choose(view) {
    // Give a tile, and the ghost aims at it.
    view.corner
}
