// Takes any exit that brings it closer
fn gains(exit) {
    let player = view.player_tile;
    view.tile.toward(exit, 1).manhattan(player) < view.tile.manhattan(player)
}

fn choose(view) {
    if view.scatters { return view.corner; }
    let closer = view.exits.filter(gains);
    view.say(`${closer.len()} of its exits get closer`);
    view.pick(closer) ?? view.pick(view.exits)
}
