// Turns at random
fn choose(view) {
    if view.scatters { return view.corner; }
    view.say("turns at random");
    view.pick(view.exits)
}
