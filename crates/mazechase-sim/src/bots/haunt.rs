//! How bots steer a ghost.

use mazechase_core::{Dir, Game, TileId};

use super::flood::{BLOCKED, Flood, gap};

/// Every second ghost aims this many steps in front of a player who is farther off than that.
const CUT_OFF_STEPS: u32 = 5;

/// Straight for the player, or straight away if the player could eat it.
pub(super) fn as_the_crow_flies(game: &Game, ghost: usize) -> Option<Dir> {
    let (maze, exits) = (game.maze(), game.ghost_exits(ghost));
    let (here, player) = (maze.tile(game.ghost(ghost).ahead), maze.tile(game.player_tile()));
    if is_prey(game, ghost) { exits.farthest(here, player) } else { exits.nearest(here, player) }
}

/// By the shortest way, to the player or to where it is going.
pub(super) fn by_the_corridors(game: &Game, ghost: usize, flood: &mut Flood) -> Option<Dir> {
    let (maze, exits, here) = (&**game.maze(), game.ghost_exits(ghost), game.ghost(ghost).ahead);
    if !exits.is_fork() || is_prey(game, ghost) {
        return as_the_crow_flies(game, ghost);
    }
    let cuts_off = ghost % 2 == 1 && gap(maze, here, game.player_tile()) > CUT_OFF_STEPS;
    flood.clear(maze);
    flood.add(here, BLOCKED);
    flood.seal();
    flood.add(ahead_of_player(game, if cuts_off { CUT_OFF_STEPS } else { 0 }), 0);
    while let Some((tile, steps)) = flood.visit() {
        if let Some(exit) = exits.iter().find(|&exit| maze.neighbour(here, exit) == tile) {
            return Some(exit);
        }
        maze.entrances(tile).for_each(|(from, _)| flood.add(from, steps + 1));
    }
    as_the_crow_flies(game, ghost)
}

fn is_prey(game: &Game, ghost: usize) -> bool {
    let ghost = game.ghost(ghost);
    ghost.blue || game.battle().is_some_and(|battle| battle.big_ticks[ghost.prey] > 0)
}

/// Where the player will be if it goes straight on wherever it can.
fn ahead_of_player(game: &Game, steps: u32) -> TileId {
    let (maze, start) = (game.maze(), (game.player_tile(), game.player_dir()));
    let step =
        |(tile, heading), _| match maze.exits(tile).onward(heading).first_clockwise_from(heading) {
            Some(exit) => (maze.neighbour(tile, exit), exit),
            None => (tile, heading),
        };
    (0..steps).fold(start, step).0
}
