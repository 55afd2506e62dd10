// Ask on every tile, not only at junctions.
const WATCHES_CORRIDORS = true;

fn choose(view) {
    let corners = view.maze_corners;
    let posts = [corners[2], corners[0]];
    if view.tile == posts[view.memory[0]] {
        // It has arrived. What now?
    }
    view.follow(posts[view.memory[0]])
}
