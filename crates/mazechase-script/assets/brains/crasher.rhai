// Heads for the player, and turns right when blocked
fn choose(view) {
    if view.scatters { return view.corner; }
    let gap = view.player_tile - view.tile;
    let lead = abs(gap.col) - abs(gap.row);
    let wanted = if gap.row > 0 { "down" } else { "up" };
    if lead > 0 || lead == 0 && gap.row > 0 && gap.col <= 0 {
        wanted = if gap.col > 0 { "right" } else { "left" };
    }
    let back = view.heading.opposite();
    let way = wanted;
    while way != back {
        if way in view.exits { return way; }
        way = way.turned_right();
    }
    view.say("met its track: turns anticlockwise");
    way = wanted.turned_left();
    while way != back && way !in view.exits {
        way = way.turned_left();
    }
    way
}
