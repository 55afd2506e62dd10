// Chases from afar, and backs off up close
const NERVE = 8;

fn choose(view) {
    if view.scatters { return view.corner; }
    let player = view.player_tile;
    view.circle(player, NERVE);
    if view.tile.distance_squared(player) < NERVE * NERVE {
        view.say("too close: backs off");
        view.corner
    } else {
        player
    }
}
