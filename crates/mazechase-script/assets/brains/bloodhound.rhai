// Wanders, but runs the player down on the scent
const WATCHES_CORRIDORS = true;

fn choose(view) {
    // A scent is harder to lose than to pick up.
    let range = if view.memory[0] == 1 { 11 } else { 8 };
    if view.senses_player(range) {
        view.memory[0] = 1;
        view.say("on the scent");
        view.hurry();
        return view.hunt();
    }
    view.memory[0] = 0;
    if view.scatters { view.corner } else { view.pick(view.exits) }
}
