// Aims at the player, as the crow flies
fn choose(view) {
    if view.scatters { view.corner } else { view.player_tile }
}
