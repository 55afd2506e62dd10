// Doubles the line from its partner to two tiles ahead of the player
fn choose(view) {
    if view.scatters { return view.corner; }
    let ghosts = view.ghost_tiles;
    let is_first = view.ghost == 0 && ghosts.len() > 1;
    let partner = if is_first { ghosts[1] } else { ghosts[0] };
    let target = view.front(2) * 2 - partner;
    // The arcade counts columns in eight bits.
    if target.col >= 60 && view.wraps_at_256 {
        target = target - tile(256, 0);
    }
    view.say("doubles the line from its partner");
    view.line(partner, target);
    target
}
