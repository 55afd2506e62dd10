//! A game as planes of ones and zeros, each with a byte for every tile.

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
    let mut mark = |plane: Plane, Tile { col, row }| {
        let index = row.clamp(0, height - 1) * width + col.clamp(0, width - 1);
        out[plane as usize * squares.len() + index as usize] = 1;
    };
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
    for ghost in game.ghosts() {
        let plane = match (ghost.eaten, ghost.blue) {
            (true, _) => Plane::Eyes,
            (_, true) => Plane::BlueGhosts,
            _ => Plane::Ghosts,
        };
        let tile = Pixel::tile(ghost.position);
        mark(plane, tile);
        mark(Plane::BehindGhosts, tile.toward(ghost.dir, -1));
    }
}
