//! A game as planes with a byte for every tile: a count in the ghosts' planes, and else 0 or 1.

use mazechase_core::{Food, Game, Pixel, Terrain, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// Walls and doors: where the player cannot go.
    Walls,
    Dots,
    Energizers,
    Fruit,
    Player,
    /// The tile behind the player, which shows its heading.
    BehindPlayer,
    /// Ghosts that are neither blue nor eaten.
    Ghosts,
    BlueGhosts,
    Eyes,
    /// The tile behind each ghost.
    BehindGhosts,
}

impl Plane {
    pub const COUNT: usize = Self::BehindGhosts as usize + 1;
}

/// Writes plane after plane, each row by row. An actor in a tunnel's unseen part is at its mouth.
///
/// # Panics
/// If `out` has fewer than [`Plane::COUNT`] bytes for each tile.
pub fn write_planes(game: &Game, out: &mut [u8]) {
    let maze = game.maze();
    let (width, height, squares) = (maze.width(), maze.height(), &maze.blueprint().squares);
    out.fill(0);
    for (byte, square) in out.iter_mut().zip(squares) {
        *byte = (square.terrain != Terrain::Floor).into();
    }
    let index = |plane: Plane, Tile { col, row }| {
        let tile = row.clamp(0, height - 1) * width + col.clamp(0, width - 1);
        plane as usize * squares.len() + tile as usize
    };
    let mut mark = |plane, tile| out[index(plane, tile)] = 1;
    for &id in maze.dots() {
        match game.food(id) {
            Some(Food::Dot) => mark(Plane::Dots, maze.tile(id)),
            Some(Food::Energizer) => mark(Plane::Energizers, maze.tile(id)),
            None => {}
        }
    }
    if let Some(fruit) = game.fruit() {
        mark(Plane::Fruit, fruit.position.tile());
    }
    let player = maze.tile(game.player_tile());
    mark(Plane::Player, player);
    mark(Plane::BehindPlayer, player.toward(game.player_dir(), -1));
    for ghost in game.ghosts().filter(|ghost| !ghost.hidden) {
        let plane = match (ghost.eaten, ghost.blue) {
            (true, _) => Plane::Eyes,
            (_, true) => Plane::BlueGhosts,
            _ => Plane::Ghosts,
        };
        let tile = Pixel::tile(ghost.position);
        out[index(plane, tile)] += 1;
        out[index(Plane::BehindGhosts, tile.toward(ghost.dir, -1))] += 1;
    }
    for ghost in game.train() {
        let plane = if ghost.blue { Plane::BlueGhosts } else { Plane::Ghosts };
        out[index(plane, ghost.position.tile())] += 1;
        out[index(Plane::BehindGhosts, ghost.position.tile().toward(ghost.dir, -1))] += 1;
    }
}
