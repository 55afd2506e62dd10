fn choose(view) {
    if false {
        view.say("takes a break");
        return view.corner;
    }
    view.player_tile
}
