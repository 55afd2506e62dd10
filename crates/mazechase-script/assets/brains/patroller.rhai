// Tours its waypoints, or the maze's corners
const WATCHES_CORRIDORS = true;

fn choose(view) {
    let tour = view.waypoints;
    if tour.is_empty() {
        // Each ghost starts at a corner of its own.
        let first = [1, 0, 2, 3][view.ghost % 4];
        tour = view.maze_corners;
        tour = tour.extract(first) + tour.extract(0, first);
    }
    let next = view.memory[0];
    for stop in 0..tour.len() {
        if tour[next % tour.len()] != view.tile { break; }
        next += 1;
    }
    let exit = view.follow(tour[next % tour.len()]);
    if exit == () { next += 1; }
    view.memory[0] = next % tour.len();
    view.say("heads for its next waypoint");
    view.mark(tour);
    exit ?? view.pick(view.exits)
}
