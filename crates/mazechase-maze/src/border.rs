//! The maze's edge, where tunnels begin.

use mazechase_core::{Blueprint, Dir, Tile};

/// Each floor tile on the border, with a way off the maze.
pub fn openings(blueprint: &Blueprint) -> impl Iterator<Item = (Tile, Dir)> {
    let (right, bottom) = (blueprint.width - 1, blueprint.height - 1);
    let sides = (0..=bottom)
        .flat_map(move |row| [(Tile::new(0, row), Dir::Left), (Tile::new(right, row), Dir::Right)]);
    let ends = (0..=right)
        .flat_map(move |col| [(Tile::new(col, 0), Dir::Up), (Tile::new(col, bottom), Dir::Down)]);
    sides.chain(ends).filter(|&(tile, _)| blueprint.is_floor(tile))
}

/// The next tile that way, which from the border is the tile opposite.
pub fn next(blueprint: &Blueprint, tile: Tile, dir: Dir) -> Tile {
    let next = tile.toward(dir, 1);
    Tile::new(next.col.rem_euclid(blueprint.width), next.row.rem_euclid(blueprint.height))
}
