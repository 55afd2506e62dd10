fn choose(view) {
    // Give a tile to aim at, or one of view.exits.
    view.exits[0]
}
