// Walks to and fro between two corners
const WATCHES_CORRIDORS = true;

fn choose(view) {
    let corners = view.maze_corners;
    let posts = [corners[2], corners[0]];
    if view.tile == posts[view.memory[0]] {
        view.memory[0] = 1 - view.memory[0];
    }
    view.follow(posts[view.memory[0]])
}
