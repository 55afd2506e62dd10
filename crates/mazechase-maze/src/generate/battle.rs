//! Arenas for `battle`: one quarter, mirrored both ways, so that the four starts are all alike.

use mazechase_core::{Blueprint, GhostStart, Rng, Spot, Square, Tile};

use super::lattice::Lattice;
use super::paint::{Mirrored, TUNNEL, corridors, spread_energizers};
use super::tiling::{BORDER, Tiling};
use crate::document::set_players;

pub fn arena(width: i32, height: i32, rng: &mut Rng) -> Blueprint {
    let lattice = Lattice::quarter(width, height, rng);
    let mut maze = Mirrored::solid(&lattice);
    for corridor in corridors(&lattice, &tiling(&lattice, rng)) {
        maze.lay(corridor, Square::DOT);
    }
    spread_energizers(&mut maze, &lattice);
    // Each start has its own: a dead heat for a shared one would put the loser out by a pixel.
    maze.set(lattice.xs[lattice.middle() - 1], lattice.ys[1], Square::ENERGIZER);
    if rng.percent(60) {
        maze.set(0, lattice.ys[lattice.rows()], TUNNEL);
    }
    let ghost = house(&mut maze, &lattice);
    let start = Tile::new(1, lattice.ys[1]);
    maze.set(start.col, start.row, Square::FLOOR);

    let mut blueprint = Blueprint { hidden_tunnel: 1, ..fold_down(maze.0) };
    let across = |tile: Tile| Tile { col: width - 1 - tile.col, ..tile };
    let down = |tile: Tile| Tile { row: height - 1 - tile.row, ..tile };
    let starts = [start, across(down(start)), down(start), across(start)];
    set_players(&mut blueprint, starts.map(Spot::from));
    let ghosts = [ghost, Spot { tile: down(ghost.tile), ..ghost }];
    blueprint.ghosts = ghosts.map(|spot| GhostStart { spot, ..GhostStart::default() }).into();
    blueprint
}

/// The middle is a pillar with a corridor all round it, where the storm ends. The house hangs
/// from the top, and the corner and the side may bulge in.
fn tiling(lattice: &Lattice, rng: &mut Rng) -> Tiling {
    let (middle, last) = (lattice.middle(), lattice.rows());
    let mut tiling = Tiling::empty(middle + 1, last + 1, true);
    let pillar = tiling.new_block();
    tiling.set(middle, last..last + 1, pillar);
    tiling.set(middle - 1, 0..1, BORDER);
    tiling.set(middle, 0..1, BORDER);
    // A lone block above the pillar, or beside it, opens more ways to the middle.
    for (col, row) in [(middle, last - 1), (middle - 1, last)] {
        if rng.percent(50) {
            let block = tiling.new_block();
            tiling.set(col, row..row + 1, block);
        }
    }
    for row in [0, last] {
        if rng.percent(35) {
            tiling.set(0, row..row + 1, BORDER);
        }
    }
    tiling.cover_the_rest(rng);
    tiling
}

/// Hollows out the bulge at the top, and says where its ghost starts.
fn house(maze: &mut Mirrored, lattice: &Lattice) -> Spot {
    let (axis, door) = (maze.axis(), lattice.ys[1] - 1);
    maze.fill(lattice.xs[lattice.middle() - 1] + 2..=axis, 1..=door - 1, Square::FLOOR);
    maze.set(axis, door, Square::DOOR);
    maze.spot(0, door / 2)
}

/// Copies the top half to the bottom.
fn fold_down(mut blueprint: Blueprint) -> Blueprint {
    let (width, height) = (blueprint.width as usize, blueprint.height as usize);
    for row in 0..height / 2 {
        blueprint.squares.copy_within(row * width..(row + 1) * width, (height - 1 - row) * width);
    }
    blueprint
}
