fn choose(view) {
    // view.exits lists the open ways.
    let exits = view.exits;
    exits[0]
}
