// Aims at the player
fn choose(view) {
    view.player_tile
}
