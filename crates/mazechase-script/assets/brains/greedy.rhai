// Closes the larger gap first, across or up and down
fn choose(view) {
    if view.scatters { return view.corner; }
    let gap = view.player_tile - view.tile;
    let across = if gap.col > 0 { "right" } else { "left" };
    let upright = if gap.row > 0 { "down" } else { "up" };
    // Ties go up, left, down, right.
    let lead = abs(gap.col) - abs(gap.row);
    let ways = [upright, across];
    if lead > 0 || lead == 0 && gap.row > 0 && gap.col <= 0 {
        ways.reverse();
    }
    view.say("closes the larger gap first");
    for way in ways + [ways[1].opposite(), ways[0].opposite()] {
        if way in view.exits { return way; }
    }
}
