//! Arenas for `capture`: two halves that mirror each other, with several ways between them.

use mazechase_core::{Blueprint, Dir, Food, Rng, Spot, Square, Tile};

use super::between;
use super::lattice::Lattice;
use super::paint::{Corridor, Mirrored, corridors, spread_energizers};
use super::tiling::{BORDER, Tiling};
use crate::document::set_players;

/// A half has a dot for this many of the maze's tiles, and a pocket for this many.
const TILES_PER_DOT: i32 = 18;
const TILES_PER_POCKET: i32 = 200;

pub fn arena(width: i32, height: i32, rng: &mut Rng) -> Blueprint {
    let lattice = Lattice::new(width, height, rng);
    let Lattice { xs, ys, .. } = &lattice;
    let mut maze = Mirrored::solid(&lattice);
    let mut corridors = Vec::from_iter(corridors(&lattice, &tiling(&lattice, rng)));
    corridors.iter().for_each(|&corridor| maze.lay(corridor, Square::FLOOR));

    // Dots beside the line would be free points, and those at the back out of any thief's reach.
    corridors.retain(|it| it.to.col < xs[lattice.middle()] && it.to.col > 1);
    shuffle(&mut corridors, rng);
    let mut dots = pockets(&mut maze, &mut corridors, (width * height / TILES_PER_POCKET) as usize);
    for Corridor { from, to, .. } in corridors {
        if dots < width * height / TILES_PER_DOT {
            let (cols, rows) = (from.col..=to.col, from.row..=to.row);
            let tiles = cols.flat_map(|col| rows.clone().map(move |row| Tile::new(col, row)));
            dots += tiles.filter(|&tile| lay_dot(&mut maze, tile)).count() as i32;
        }
    }
    spread_energizers(&mut maze, &lattice);
    // The outer corridor always runs along the top, the bottom and the back.
    let edge = if rng.percent(50) { ys[0] } else { ys[lattice.rows()] };
    maze.set(xs[lattice.middle() / 2], edge, Square::ENERGIZER);
    let rows = [ys[1], ys[lattice.rows() - 1]];
    rows.into_iter().for_each(|row| maze.set(1, row, Square::FLOOR));
    let starts = rows.into_iter().flat_map(|row| [1, width - 2].map(|col| Tile::new(col, row)));
    set_players(&mut maze.0, starts.map(Spot::from));
    maze.0
}

/// The line runs down a stack of at least two blocks, with a way across between each and the next
/// and at both ends. Each has a stem, so a guard cannot run straight from one way to another.
fn tiling(lattice: &Lattice, rng: &mut Rng) -> Tiling {
    let (middle, rows) = (lattice.middle(), lattice.rows());
    Tiling::empty(middle + 1, rows, false).best(rng, |tiling, rng| {
        let mut top = 0;
        while top < rows {
            let left = rows - top;
            let height = if left < 4 { left } else { between(rng, 2, (left - 2).min(3)) };
            let (block, stem) = (tiling.new_block(), top + between(rng, 0, height - 1));
            tiling.set(middle, top..top + height, block);
            tiling.set(middle - 1, stem..stem + 1, block);
            top += height;
        }
    })
}

fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, between(rng, 0, last));
    }
}

/// Walls up corridors to leave dead ends, and says how many dots it has filled those with.
/// Each wall joins two blocks that no other wall has, so the blocks close no ring round anything.
fn pockets(maze: &mut Mirrored, corridors: &mut Vec<Corridor>, mut wanted: usize) -> i32 {
    let mut joined = std::collections::HashSet::from([BORDER]);
    let mut dots = 0;
    corridors.retain(|&corridor| {
        let Corridor { from, to, between } = corridor;
        let leaves_pocket = [from, to].iter().any(|&end| ways_on(maze, end).count() == 2);
        if wanted == 0 || !leaves_pocket || between.iter().any(|block| joined.contains(block)) {
            return true;
        }
        let along = if from.row == to.row { Dir::Right } else { Dir::Down };
        let (first, last) = (from.toward(along, 1), to.toward(along, -1));
        maze.lay(Corridor { from: first, to: last, between }, Square::WALL);
        dots += fill_pocket(maze, from) + fill_pocket(maze, to);
        joined.extend(between);
        wanted -= 1;
        false
    });
    dots
}

fn ways_on(maze: &Mirrored, tile: Tile) -> impl Iterator<Item = Tile> {
    Dir::ALL.into_iter().map(move |dir| tile.toward(dir, 1)).filter(|&next| maze.0.is_floor(next))
}

/// Lays dots from a dead end, if this is one, as far as the first fork. Says how many.
fn fill_pocket(maze: &mut Mirrored, end: Tile) -> i32 {
    let (mut behind, mut here, mut dots) = (end, end, 0);
    while let [next] = ways_on(maze, here).filter(|&it| it != behind).collect::<Vec<_>>()[..] {
        dots += i32::from(lay_dot(maze, here));
        (behind, here) = (here, next);
    }
    dots
}

/// Says whether the tile had no dot before.
fn lay_dot(maze: &mut Mirrored, tile: Tile) -> bool {
    let is_new = maze.0.square(tile).is_some_and(|square| square.food != Some(Food::Dot));
    maze.set(tile.col, tile.row, Square::DOT);
    is_new
}
