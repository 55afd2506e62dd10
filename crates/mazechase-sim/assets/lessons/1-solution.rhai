// Turns at random
fn choose(view) {
    let exits = view.exits;
    view.pick(exits)
}
