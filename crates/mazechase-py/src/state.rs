//! `mazechase.State`: a moment of a game, for a search to hash and to move on from.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use mazechase_core::{Colours, Dir, Food, Position, Scratch, Tile};
use mazechase_maze::Reading;
use mazechase_sim::episode::Action;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::board::{self, Grid, Pair};
use crate::brain::PythonBrains;
use crate::errors::invalid;
use crate::setup::{self, Choices};
use crate::{action, pictures};

const MOVES: &str = "the moves are 0 (stay), 1 (up), 2 (left), 3 (down) and 4 (right)";

/// A moment of a game, which never changes. Agent 0 is the player, and the ghosts follow.
///
/// Moves are 0 (stay), 1 (up), 2 (left), 3 (down) and 4 (right). Tiles are `(column, row)`.
#[pyclass(module = "mazechase", frozen)]
pub struct State {
    position: Box<Position>,
    brains: PythonBrains,
    colours: Colours,
}

#[pymethods]
impl State {
    #[new]
    #[pyo3(signature = (
        maze = None, *, mode = "solo", players = None, minutes = None, rules = None, ghosts = None,
        personalities = Vec::new(), difficulty = "normal", level = 1, lives = 3, seed = 0,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
    fn new(
        py: Python<'_>,
        maze: Option<PathBuf>,
        mode: &str,
        players: Option<usize>,
        minutes: Option<u32>,
        rules: Option<PathBuf>,
        ghosts: Option<Bound<'_, PyAny>>,
        personalities: Vec<PathBuf>,
        difficulty: &str,
        level: u32,
        lives: u32,
        seed: u64,
    ) -> PyResult<Self> {
        let choices = Choices {
            mode,
            players,
            minutes,
            rules,
            ghosts,
            personalities,
            difficulty,
            level,
            lives,
            seed,
        };
        let (recipe, brains) = choices.recipe(py, Some("course"))?;
        let document = setup::load_maze(maze, recipe.mode, Reading::searchable)?;
        let position = Position::new(&recipe.start(&document).map_err(invalid)?)
            .map_err(|error| invalid(format_args!("this cannot be a State: {error}")))?;
        Ok(Self { position: Box::new(position), brains, colours: document.details.colours })
    }

    /// The moves of the agent whose turn it is. Once the game is over there are none.
    fn legal_moves(&self) -> Vec<usize> {
        let (exits, may_stay) = self.position.legal_moves();
        exits.iter().map(action::number).chain(may_stay.then_some(0)).collect()
    }

    /// The state after the agent whose turn it is has made this move.
    fn successor(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Self> {
        let not_one = |_| PyTypeError::new_err(format!("{:?} is not a move; {MOVES}", r#move));
        let r#move = r#move.extract().map_err(not_one)?;
        let way = Action::new(r#move).map_err(invalid)?.stick();
        let mut next = self.with(self.position.clone());
        if !with_scratch(|scratch| next.position.play(way, scratch)) {
            return Err(self.refuse(r#move));
        }
        self.brains.raise(next.game().faults().first())?;
        Ok(next)
    }

    /// The probability of each move that the ghost whose turn it is might make by itself.
    fn chances<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        if self.to_move() == 0 && !self.is_over() {
            return Err(invalid("it is the player's turn, and only a ghost has chances"));
        }
        let chances = with_scratch(|scratch| self.position.chances(scratch));
        self.brains.raise(None)?;
        let by_move = PyDict::new(py);
        if let Some(chances) = chances {
            for dir in Dir::ALL.into_iter().filter(|&dir| chances.weight(dir) > 0) {
                let chance = chances.weight(dir) as f64 / chances.total() as f64;
                by_move.set_item(action::number(dir), chance)?;
            }
        } else if !self.is_over() {
            by_move.set_item(0, 1.0)?;
        }
        Ok(by_move)
    }

    /// A state with these things changed, and nothing eaten or caught by that. `ghosts` has a tile
    /// for each, or `None` for one that stays. A ghost that is placed has no heading.
    #[pyo3(signature = (*, player = None, ghosts = None, dots = None, energizers = None, to_move = None))]
    fn replace(
        &self,
        player: Option<[i32; 2]>,
        ghosts: Option<Vec<Option<[i32; 2]>>>,
        dots: Option<Bound<'_, PyAny>>,
        energizers: Option<Bound<'_, PyAny>>,
        to_move: Option<usize>,
    ) -> PyResult<Self> {
        let (mut position, count) = (self.position.clone(), self.game().ghost_count());
        if ghosts.as_ref().is_some_and(|tiles| tiles.len() != count) {
            return Err(invalid(format_args!("ghosts needs a tile or None for each of {count}")));
        }
        for (agent, tile) in [player].into_iter().chain(ghosts.unwrap_or_default()).enumerate() {
            tile.map(|tile| position.place(agent, tile.into())).transpose().map_err(invalid)?;
        }
        for (food, places) in [(Food::Dot, dots), (Food::Energizer, energizers)] {
            if let Some(places) = places {
                position.set_food(food, &tiles(&places, self.game())?).map_err(invalid)?;
            }
        }
        to_move.map(|agent| position.give_turn(agent)).transpose().map_err(invalid)?;
        Ok(self.with(position))
    }

    /// How many there are: the player and the ghosts.
    #[getter]
    fn agents(&self) -> usize {
        self.position.agents()
    }

    /// Whose turn it is.
    #[getter]
    fn to_move(&self) -> usize {
        self.position.to_move()
    }

    #[getter]
    fn score(&self) -> i64 {
        self.game().score()
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    /// Whether a maze has been cleared.
    #[getter]
    fn is_won(&self) -> bool {
        self.game().levels_cleared() > 0
    }

    #[getter]
    fn lives(&self) -> u32 {
        self.game().lives()
    }

    #[getter]
    fn player_tile(&self) -> Pair {
        board::player_tile(self.game())
    }

    #[getter]
    fn player_heading(&self) -> usize {
        action::number(self.game().player_dir())
    }

    #[getter]
    fn ghost_tiles(&self) -> Vec<Option<Pair>> {
        board::ghost_tiles(self.game())
    }

    #[getter]
    fn ghost_headings(&self) -> Vec<usize> {
        self.game().ghosts().map(|ghost| action::number(ghost.dir)).collect()
    }

    /// For each ghost, `house`, `eyes`, `blue` or `roaming`.
    #[getter]
    fn ghost_modes(&self) -> Vec<&'static str> {
        board::ghost_modes(self.game())
    }

    /// The whole moves for which the blue ghosts stay so.
    #[getter]
    fn blue_ticks(&self) -> u32 {
        self.game().blue_ticks_left()
    }

    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> Grid<'py, bool> {
        board::walls(py, self.game())
    }

    #[getter]
    fn dots<'py>(&self, py: Python<'py>) -> Grid<'py, bool> {
        board::food(py, self.game(), Food::Dot)
    }

    #[getter]
    fn energizers<'py>(&self, py: Python<'py>) -> Grid<'py, bool> {
        board::food(py, self.game(), Food::Energizer)
    }

    #[getter]
    fn dot_tiles(&self) -> Vec<Pair> {
        board::food_tiles(self.game(), Food::Dot)
    }

    #[getter]
    fn energizer_tiles(&self) -> Vec<Pair> {
        board::food_tiles(self.game(), Food::Energizer)
    }

    /// Energizers included.
    #[getter]
    fn dots_left(&self) -> u32 {
        self.game().dots_left()
    }

    /// Each move from a tile, with the tile that it leads to.
    fn neighbours(&self, tile: [i32; 2]) -> Vec<(usize, Pair)> {
        board::neighbours(self.game(), tile)
    }

    /// By row and column, the steps from a tile to every other. Where there is no way, infinity.
    fn distances<'py>(&self, py: Python<'py>, tile: [i32; 2]) -> Grid<'py, f64> {
        board::distances(py, self.game(), tile)
    }

    /// The whole maze, with any of `heat`, `path`, `numbers` and `arrows` drawn on it.
    #[pyo3(signature = (**overlay))]
    fn picture<'py>(
        &self,
        py: Python<'py>,
        overlay: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let turn = match self.to_move() {
            _ if self.is_over() || self.agents() == 1 => String::new(),
            0 => " · the player to move".to_owned(),
            ghost => format!(" · ghost {ghost} to move"),
        };
        let caption = format!("Score {}{turn}", self.score());
        pictures::whole_maze(py, self.game(), self.colours, caption, overlay)
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.picture(py, None)?.call_method0("_repr_png_")
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        Ok(self.position == other.position && self.brains.are(py, &other.brains)?)
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.position.hash(&mut hasher);
        hasher.finish()
    }

    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __deepcopy__(this: Py<Self>, _memo: Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __repr__(&self) -> String {
        let (player, score, to_move) = (self.player_tile(), self.score(), self.to_move());
        format!("<State player={player:?} score={score} to_move={to_move}>")
    }
}

impl State {
    fn game(&self) -> &mazechase_core::Game {
        self.position.game()
    }

    fn with(&self, position: Box<Position>) -> Self {
        Self { position, brains: self.brains.clone(), colours: self.colours }
    }

    #[cold]
    fn refuse(&self, way: i64) -> PyErr {
        let (agent, legal) = (self.to_move(), self.legal_moves());
        match self.is_over() {
            true => invalid("the game is over, so there is no successor"),
            false => invalid(format_args!(
                "agent {agent} can make the moves {legal:?}, not {way}; {MOVES}"
            )),
        }
    }
}

/// States share one, so that a brain's searches of the maze are kept from move to move.
fn with_scratch<R>(work: impl FnOnce(&mut Scratch) -> R) -> R {
    thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());
    SCRATCH.with(|shared| match shared.try_borrow_mut() {
        Ok(mut scratch) => work(&mut scratch),
        // A Python brain is running a search of its own.
        Err(_) => work(&mut Scratch::default()),
    })
}

/// Tiles one by one, or an array of flags by row and column.
fn tiles(places: &Bound<'_, PyAny>, game: &mazechase_core::Game) -> PyResult<Vec<Tile>> {
    let reader = places.py().import("mazechase._overlay")?;
    let tiles: Vec<[i32; 2]> =
        reader.call_method1("tiles", (places, pictures::shape(game)))?.extract()?;
    Ok(tiles.into_iter().map(Tile::from).collect())
}
