// Follows the shortest path to the player
fn choose(view) {
    if view.scatters { view.corner } else { view.hunt() }
}
