// Aims at the player's next junction, and then at the one beyond
fn choose(view) {
    if view.scatters { return view.corner; }
    let next = view.player_junction;
    if next == () { return view.player_tile; }
    if next.distance > 3 { return next.tile; }

    let way = next.heading;
    let onward = view.exits_at(next.tile);
    if way !in onward {
        let back = onward.index_of(way.opposite());
        if back >= 0 { onward.remove(back); }
        // The guess is drawn even in a dead end.
        way = onward.get(view.random(max(onward.len(), 1)));
        if way == () { return next.tile; }
    }
    let beyond = view.next_junction(next.tile, way) ?? next;
    view.say("aims a junction further");
    view.line(next.tile, beyond.tile);
    beyond.tile
}
