// Aims at the player's next junction
fn choose(view) {
    if view.scatters { return view.corner; }
    let next = view.player_junction;
    if next == () { return view.player_tile; }
    view.say("aims at the player's next junction");
    view.line(view.player_tile, next.tile);
    next.tile
}
