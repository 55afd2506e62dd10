// Aims four tiles ahead of the player
fn choose(view) {
    if view.scatters { return view.corner; }
    let target = view.front(4);
    view.say("aims four tiles ahead");
    view.line(view.player_tile, target);
    target
}
