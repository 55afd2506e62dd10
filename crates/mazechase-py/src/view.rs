//! What a Python brain sees. The names are those of a script's view.

use mazechase_core::{Choice, Food, Junction, Maze, Memory, Pace, Tile, View};
use mazechase_script::with_view;
use mazechase_sim::episode::Action;
use pyo3::prelude::*;

use crate::action;
use crate::board::{Pair, pair};
use crate::errors::invalid;

/// Far enough for any target, and near enough for distances not to overflow.
const FARTHEST_TARGET: i32 = 10_000;

/// A junction's tile, the heading on arrival, and the steps to it.
type Ahead = (Pair, usize, u32);

/// What a ghost sees when it must choose an exit. Tiles are `(column, row)`.
#[pyclass(module = "mazechase")]
pub struct GhostView {
    /// The ghost's place in the order.
    #[pyo3(get)]
    ghost: usize,
    /// The tile to choose an exit from.
    #[pyo3(get)]
    tile: (i32, i32),
    #[pyo3(get)]
    heading: usize,
    /// The actions to choose from.
    #[pyo3(get)]
    exits: Vec<usize>,
    #[pyo3(get)]
    player_tile: (i32, i32),
    #[pyo3(get)]
    player_heading: usize,
    /// The tile that each ghost reaches next.
    #[pyo3(get)]
    ghost_tiles: Vec<(i32, i32)>,
    #[pyo3(get)]
    corner: (i32, i32),
    /// Whether the built-in brains would now make for their corners.
    #[pyo3(get)]
    scatters: bool,
    #[pyo3(get)]
    level: u32,
    /// The brain's own 64 bits. They are part of the game's state, and 0 at the start of a round.
    #[pyo3(get, set)]
    pub memory: u64,
    pub pace: Pace,
}

#[pymethods]
impl GhostView {
    /// Draws a number from 0 up to 1 from the game's own random state.
    fn random(&self) -> PyResult<f64> {
        ask(|view| (view.random_fraction() >> 11) as f64 / (1_u64 << 53) as f64)
    }

    #[getter]
    fn waypoints(&self) -> PyResult<Vec<Pair>> {
        ask(|view| view.waypoints().iter().copied().map(pair).collect())
    }

    #[getter]
    fn player_tiles(&self) -> PyResult<Vec<Pair>> {
        ask(|view| view.players().map(|(tile, _)| pair(tile)).collect())
    }

    #[getter]
    fn player_headings(&self) -> PyResult<Vec<usize>> {
        ask(|view| view.players().map(|(_, dir)| action::number(dir)).collect())
    }

    #[getter]
    fn ghost_headings(&self) -> PyResult<Vec<usize>> {
        ask(|view| {
            (0..view.ghost_count()).map(|it| action::number(view.ghost_heading(it))).collect()
        })
    }

    #[getter]
    fn ghost_modes(&self) -> PyResult<Vec<&'static str>> {
        ask(|view| (0..view.ghost_count()).map(|it| view.ghost_mode(it).name()).collect())
    }

    #[getter]
    fn width(&self) -> PyResult<i32> {
        ask(|view| view.maze().width())
    }

    #[getter]
    fn height(&self) -> PyResult<i32> {
        ask(|view| view.maze().height())
    }

    #[getter]
    fn maze_corners(&self) -> PyResult<[Pair; 4]> {
        ask(|view| view.maze_corners().map(pair))
    }

    #[getter]
    fn dots_left(&self) -> PyResult<u32> {
        ask(|view| view.dots_left())
    }

    #[getter]
    fn energizers(&self) -> PyResult<Vec<Pair>> {
        ask(|view| view.energizers().map(pair).collect())
    }

    #[getter]
    fn fruit(&self) -> PyResult<Option<Pair>> {
        ask(|view| view.fruit().map(pair))
    }

    #[getter]
    fn wraps_at_256(&self) -> PyResult<bool> {
        ask(|view| view.wraps_at_256())
    }

    #[getter]
    fn player_junction(&self) -> PyResult<Option<Ahead>> {
        ask(|view| ahead(view.maze(), view.player_junction()))
    }

    fn front(&self, tiles: i16) -> PyResult<Pair> {
        ask(|view| pair(view.front(tiles.into())))
    }

    fn exits_at(&self, tile: [i32; 2]) -> PyResult<Vec<usize>> {
        ask(|view| action::numbers(view.exits_at(self::tile(tile))))
    }

    fn food_at(&self, tile: [i32; 2]) -> PyResult<Option<&'static str>> {
        ask(|view| view.food_at(self::tile(tile)).map(Food::name))
    }

    fn hunt(&self) -> PyResult<usize> {
        ask(|view| exit(view.hunt("")))
    }

    fn follow(&self, tile: [i32; 2]) -> PyResult<Option<usize>> {
        ask(|view| view.follow(view.maze().id(self::tile(tile))?, "").map(exit))
    }

    fn distance(&self, start: [i32; 2], end: [i32; 2]) -> PyResult<Option<u32>> {
        ask(|view| view.distance(tile(start), tile(end)))
    }

    fn path(&self, start: [i32; 2], end: [i32; 2]) -> PyResult<Vec<Pair>> {
        ask(|view| view.path(tile(start), tile(end), usize::MAX).into_iter().map(pair).collect())
    }

    fn senses_player(&self, steps: u32) -> PyResult<bool> {
        ask(|view| view.senses_player(steps))
    }

    fn nearest_food(&self, tile: [i32; 2]) -> PyResult<Option<Pair>> {
        ask(|view| view.nearest_food(self::tile(tile)).map(pair))
    }

    fn pack(&self, steps: u32) -> PyResult<Vec<usize>> {
        ask(|view| view.pack_within(steps).to_vec())
    }

    fn next_junction(&self, tile: [i32; 2], direction: i64) -> PyResult<Option<Ahead>> {
        let dir = Action::new(direction).map_err(invalid)?.stick();
        ask(|view| {
            ahead(view.maze(), view.maze().next_junction(view.maze().id(self::tile(tile))?, dir?))
        })
    }

    fn cut_off(&self, ghosts: Vec<usize>, tolls: Vec<u8>) -> PyResult<Option<usize>> {
        ask(|view| match ghosts.iter().find(|&&ghost| ghost >= view.ghost_count()) {
            Some(ghost) => Err(invalid(format_args!("there is no ghost {ghost}"))),
            None => Ok(view.cut_off(&ghosts, &tolls, "").map(exit)),
        })?
    }

    /// Doubles the ghost's speed until it is next asked.
    fn hurry(&mut self) {
        self.pace = Pace::Double;
    }
}

impl GhostView {
    pub fn of(view: &mut View<'_>, memory: Memory) -> Self {
        Self {
            ghost: view.ghost(),
            tile: pair(view.tile()),
            heading: action::number(view.heading()),
            exits: action::numbers(view.exits()),
            player_tile: pair(view.player_tile()),
            player_heading: action::number(view.player_heading()),
            ghost_tiles: (0..view.ghost_count())
                .map(|ghost| pair(view.ghost_ahead(ghost)))
                .collect(),
            corner: pair(view.corner()),
            scatters: view.scatters(),
            level: view.level(),
            memory: u64::from_le_bytes(memory),
            pace: Pace::default(),
        }
    }
}

/// The rest of the view is not copied, since most brains never ask for it.
fn ask<R>(read: impl FnOnce(&mut View<'_>) -> R) -> PyResult<R> {
    with_view(read)
        .ok_or_else(|| invalid("this part of a view is only there while its brain is called"))
}

pub fn tile(pair: [i32; 2]) -> Tile {
    pair.map(|tiles| tiles.clamp(-FARTHEST_TARGET, FARTHEST_TARGET)).into()
}

fn exit(choice: Choice) -> usize {
    action::number(choice.exit)
}

fn ahead(maze: &Maze, junction: Option<Junction>) -> Option<Ahead> {
    junction.map(|it| (pair(maze.tile(it.tile)), action::number(it.heading), it.distance))
}
