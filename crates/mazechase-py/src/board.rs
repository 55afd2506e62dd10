//! What a game and a state both tell of the maze and of who is where.

use mazechase_core::{Food, Game, Tile, UNREACHABLE};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::errors::invalid;

/// A tile as `(column, row)`.
pub type Pair = (i32, i32);
/// By row and column.
pub type Grid<'py, T> = PyResult<Bound<'py, PyArray2<T>>>;

pub fn pair(Tile { col, row }: Tile) -> Pair {
    (col, row)
}

fn grid<'py, T: numpy::Element>(
    py: Python<'py>,
    game: &Game,
    value: impl FnMut(Tile) -> T,
) -> Grid<'py, T> {
    let maze = game.maze();
    let shape = [maze.height() as usize, maze.width() as usize];
    PyArray1::from_iter(py, maze.blueprint().tiles().map(value)).reshape(shape)
}

pub fn walls<'py>(py: Python<'py>, game: &Game) -> Grid<'py, bool> {
    grid(py, game, |tile| !game.maze().blueprint().is_floor(tile))
}

pub fn food<'py>(py: Python<'py>, game: &Game, food: Food) -> Grid<'py, bool> {
    grid(py, game, |tile| game.food_at(tile) == Some(food))
}

pub fn food_tiles(game: &Game, food: Food) -> Vec<Pair> {
    let left = game.maze().dots().iter().filter(|&&id| game.food(id) == Some(food));
    left.map(|&id| pair(game.maze().tile(id))).collect()
}

pub fn player_tile(game: &Game) -> Pair {
    pair(game.maze().tile(game.player_tile()))
}

pub fn ghost_tiles(game: &Game) -> Vec<Option<Pair>> {
    game.ghosts().map(|ghost| (!ghost.hidden).then(|| pair(ghost.position.tile()))).collect()
}

pub fn ghost_modes(game: &Game) -> Vec<&'static str> {
    game.ghosts().map(|ghost| if ghost.hidden { "hidden" } else { ghost.mode.name() }).collect()
}

/// Each way out of a tile, with the tile that it leads to.
pub fn neighbours(game: &Game, tile: [i32; 2]) -> Vec<(usize, Pair)> {
    let (maze, here) = (game.maze(), game.maze().id(tile.into()));
    let ways = here.into_iter().flat_map(|id| maze.exits(id).iter().map(move |dir| (id, dir)));
    ways.map(|(id, dir)| (crate::action::number(dir), pair(maze.tile(maze.neighbour(id, dir)))))
        .collect()
}

pub fn distances<'py>(py: Python<'py>, game: &Game, from: [i32; 2]) -> Grid<'py, f64> {
    let maze = game.maze();
    let start = maze.id(from.into()).filter(|&id| maze.is_open(id));
    let start =
        start.ok_or_else(|| invalid(format_args!("{:?} is not floor", pair(from.into()))))?;
    let steps = maze.steps_from([start]);
    let found = |tile| maze.id(tile).map(|id| steps[id.index()]).filter(|&it| it != UNREACHABLE);
    grid(py, game, |tile| found(tile).map_or(f64::INFINITY, f64::from))
}
