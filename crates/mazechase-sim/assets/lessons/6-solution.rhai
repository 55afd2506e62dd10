// One chases, and the other cuts you off
fn choose(view) {
    if view.ghost == 0 {
        return view.hunt();
    }
    view.say("comes from the other side");
    view.cut_off([0], [30, 30, 30]) ?? view.hunt()
}
