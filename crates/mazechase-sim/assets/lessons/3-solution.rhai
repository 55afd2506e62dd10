// Chases, and takes a break in each scatter wave
fn choose(view) {
    if view.scatters {
        view.say("takes a break");
        return view.corner;
    }
    view.player_tile
}
