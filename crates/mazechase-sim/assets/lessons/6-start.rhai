// Both ghosts have this script.
fn choose(view) {
    if view.ghost == 0 {
        return view.hunt();
    }
    // This one only follows its friend.
    view.hunt()
}
