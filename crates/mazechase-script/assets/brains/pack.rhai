// Shares out the player's escape routes with its pack
const JOINS_PACK = true;
// The extra steps on a nearer ghost's path, from the player outward.
const TOLLS = [18, 6, 6, 6, 6, 6, 4, 4, 4, 4, 4, 4];

fn choose(view) {
    if view.scatters { return view.corner; }
    let pack = view.pack(60);
    let rank = pack.index_of(view.ghost);
    if rank < 1 || rank > 5 { return view.hunt(); }
    view.cut_off(pack.extract(0, rank), TOLLS) ?? view.hunt()
}
