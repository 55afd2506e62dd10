//! `mazechase.Game`: one recorded game, to step, copy and look at.

use std::num::NonZeroU32;
use std::path::PathBuf;

use mazechase_core::{Event, Events, Food, Pixel, Scratch, Sight};
use mazechase_io::files;
use mazechase_io::saving::{naming, save};
use mazechase_sim::episode::player_moves;
use mazechase_sim::observe::{DotLayout, Features, Planes};
use mazechase_sim::{Branch, Holder, Limits, Outcome, Replay, Session};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyType};

use crate::action::{self, Actions};
use crate::board::{self, Grid, Pair};
use crate::brain::PythonBrains;
use crate::errors::{invalid, unreadable};
use crate::pictures::{self, Pixels};
use crate::setup::{self, Choices};

/// The ticks that are played between two looks for Ctrl-C.
const TICKS_PER_SLICE: u64 = 10_000;

/// One game. The same arguments and actions give the same game everywhere.
///
/// Actions are 0 (none), 1 (up), 2 (left), 3 (down) and 4 (right).
#[pyclass(module = "mazechase")]
#[derive(Clone)]
pub struct Game {
    pub branch: Box<Branch>,
    pub brains: PythonBrains,
    /// For a game as one seat sees it, until it is stepped: about how far off each opponent is.
    #[pyo3(get)]
    noisy_distances: Option<Vec<i64>>,
}

#[pymethods]
impl Game {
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
        let (recipe, brains) = choices.recipe(py, None)?;
        let course = setup::load_course(maze, recipe.mode)?;
        Self::of(Session::new(course, recipe).map_err(invalid)?.into(), brains)
    }

    /// Holds the stick for some ticks, or until the game is over, and names what happened. With
    /// several seats it takes an action for each; one alone is for the seat that the game is seen from.
    #[pyo3(signature = (action = Actions::One(0), ticks = 1), text_signature = "($self, action=0, ticks=1)")]
    fn step(&mut self, py: Python<'_>, action: Actions, ticks: u64) -> PyResult<Vec<&'static str>> {
        let input = action.input(self.game())?;
        self.noisy_distances = None;
        let (mut events, mut ticks_left) = (Events::default(), ticks);
        while ticks_left > 0 && !self.is_over() {
            let slice = ticks_left.min(TICKS_PER_SLICE);
            ticks_left -= slice;
            py.detach(|| {
                for _ in 0..slice {
                    events |= self.branch.tick(input);
                    self.brains.raise(self.game().faults().first())?;
                    if self.is_over() {
                        break;
                    }
                }
                PyResult::Ok(())
            })?;
            if ticks_left > 0 {
                py.check_signals()?;
            }
        }
        Ok(events.iter().map(Event::name).collect())
    }

    /// Goes back, or forward again, to the end of a tick that was played. A step from there
    /// replaces the ticks after it.
    fn seek(&mut self, py: Python<'_>, tick: u64) -> PyResult<()> {
        py.detach(|| self.branch.seek(tick)).map_err(invalid)?;
        self.brains.raise(None)
    }

    /// A copy that plays on exactly as this game would or, with a seed, with other luck.
    #[pyo3(name = "clone", signature = (seed = None))]
    fn copy(&self, seed: Option<u64>) -> PyResult<Self> {
        let mut copy = self.clone();
        if let Some(seed) = seed {
            copy.branch.reseed(seed);
            self.brains.raise(None)?;
        }
        Ok(copy)
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __deepcopy__(&self, _memo: Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    /// A copy with only what a seat may know: other luck, no past, and no opponent who is more than
    /// `sight` tiles from its team. Its `noisy_distances` are off by up to `noise`.
    #[pyo3(signature = (seat = 0, *, sight = None, noise = None))]
    fn seen_from(&self, seat: usize, sight: Option<u32>, noise: Option<u16>) -> PyResult<Self> {
        if seat >= self.seats() {
            return Err(invalid(mazechase_sim::SetupError::NoSuchSeat(seat)));
        }
        let usual = self.game().sight();
        let (tiles, noise) = (sight.unwrap_or(usual.tiles), noise.map_or(usual.noise, u32::from));
        let (seen, distances) =
            self.game().seen_from(seat, Sight { tiles, noise }, &mut Scratch::default());
        self.cut_off(seen, Some(distances))
    }

    /// For a bot's process, which has a game like this one to give it to.
    fn _snapshot(&self) -> (Vec<u8>, Option<Vec<i64>>) {
        (self.game().snapshot(), self.noisy_distances.clone())
    }

    fn _from_snapshot(&self, state: &[u8], distances: Option<Vec<i64>>) -> PyResult<Self> {
        let game = self.game().restore(state).ok_or_else(|| invalid("this is no snapshot"))?;
        self.cut_off(game, distances)
    }

    /// The same game with what its Python brains answered in their place, to seek in without them.
    fn _recorded(&self, py: Python<'_>) -> PyResult<Self> {
        Self::of(self.portable(py)?.into(), PythonBrains::default())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py> + use<'py>> {
        let session = self.branch.session().map_err(invalid)?;
        self.brains.raise(None)?;
        let replay = PyBytes::new(py, &session.replay().to_bytes().map_err(invalid)?);
        let restore = py.get_type::<Self>().getattr("_restore")?;
        Ok((restore, (replay, self.ticks(), self.brains.functions(py))))
    }

    #[classmethod]
    fn _restore(
        class: &Bound<'_, PyType>,
        replay: &[u8],
        tick: u64,
        functions: Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        Self::from_replay(class.py(), replay, tick, PythonBrains::new(functions))
    }

    /// The game at the end of a replay's file.
    #[staticmethod]
    fn load_replay(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let replay = files::read_bytes(path, Replay::MAX_BYTES).map_err(unreadable)?;
        Self::from_replay(py, &replay, u64::MAX, PythonBrains::default())
    }

    /// Writes the game as a file for `mazechase replay`. It counts as won with `levels` mazes
    /// cleared or, by default, if it ends between one maze's last dot and the next one's first.
    /// `names` says who had each seat.
    #[pyo3(signature = (path, levels = None, *, names = Vec::new()))]
    fn save_replay(
        &self,
        py: Python<'_>,
        path: PathBuf,
        levels: Option<NonZeroU32>,
        names: Vec<String>,
    ) -> PyResult<()> {
        let mut session = self.portable(py)?;
        py.detach(|| match levels {
            Some(levels) => session.set_goal(Some(levels.get())),
            None => session.finish(),
        });
        let name = |replay: Replay, (seat, name)| replay.with_holder(seat, Holder::Bot(name));
        let bytes = (0..self.seats())
            .zip(names)
            .fold(session.replay(), name)
            .to_bytes()
            .map_err(invalid)?;
        Ok(py.detach(|| save(&path, &bytes)).map_err(|error| naming(&path, error))?)
    }

    /// The actions that would turn the player now.
    fn legal_moves(&self) -> Vec<usize> {
        action::numbers(player_moves(self.game()))
    }

    /// The feature vector, as an environment gives it.
    fn features<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f32>> {
        let (game, layout) = (self.game(), DotLayout::of(self.game()));
        let mut features = vec![0.0; Features::len(layout, game)];
        Features::new(layout).update(game, &mut features);
        features.into_pyarray(py)
    }

    /// The tile planes, as an environment gives them.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let mut planes = Planes::new(None);
        let shape = planes.shape(self.game());
        let mut bytes = vec![0; shape.iter().product()];
        planes.update(self.game(), &mut bytes);
        bytes.into_pyarray(py).reshape(shape)
    }

    /// The game as the window shows it: rows, columns, then red, green and blue.
    #[pyo3(signature = (size = pictures::USUAL_SIZE, **overlay))]
    fn render<'py>(
        &self,
        py: Python<'py>,
        size: (usize, usize),
        overlay: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Pixels<'py>> {
        pictures::screen(py, self.game(), self.branch.document().details.colours, size, overlay)
    }

    /// The whole maze, with any of `heat`, `path`, `numbers` and `arrows` drawn on it.
    #[pyo3(signature = (**overlay))]
    fn picture<'py>(
        &self,
        py: Python<'py>,
        overlay: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let score = match self.game().capture().map(|status| status.scores) {
            Some([left, right]) => format!("{left} to {right}"),
            None if self.seats() > 1 => format!("Scores {:?}", self.scores()),
            None => format!("Score {}", self.score()),
        };
        let (caption, colours) =
            (format!("{score} · tick {}", self.ticks()), self.branch.document().details.colours);
        pictures::whole_maze(py, self.game(), colours, caption, overlay)
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.picture(py, None)?.call_method0("_repr_png_")
    }

    /// By row and column: where the player cannot go.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> Grid<'py, bool> {
        board::walls(py, self.game())
    }

    /// By row and column.
    #[getter]
    fn dots<'py>(&self, py: Python<'py>) -> Grid<'py, bool> {
        board::food(py, self.game(), Food::Dot)
    }

    /// By row and column.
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

    /// Each action from a tile, with the tile that it leads to.
    fn neighbours(&self, tile: [i32; 2]) -> Vec<(usize, Pair)> {
        board::neighbours(self.game(), tile)
    }

    /// By row and column, the steps from a tile to every other. Where there is no way, infinity.
    fn distances<'py>(&self, py: Python<'py>, tile: [i32; 2]) -> Grid<'py, f64> {
        board::distances(py, self.game(), tile)
    }

    /// How many seats there are.
    #[getter]
    fn seats(&self) -> usize {
        self.game().setup().seats
    }

    /// The seat whose player is "the player" here.
    #[getter]
    fn seat(&self) -> usize {
        self.game().seat()
    }

    /// Each player's tile, or `None` for one who is out or out of sight.
    #[getter]
    fn player_tiles(&self) -> Vec<Option<Pair>> {
        self.game()
            .players()
            .map(|it| it.in_play.then(|| board::pair(it.position.tile())))
            .collect()
    }

    /// Each ghost's tile, or `None` for one that is out of sight.
    #[getter]
    fn ghost_tiles(&self) -> Vec<Option<Pair>> {
        board::ghost_tiles(self.game())
    }

    /// For each seat.
    #[getter]
    fn scores(&self) -> Vec<i64> {
        self.game().scores().collect()
    }

    /// The seats that have won, if the game ends now.
    #[getter]
    fn winners(&self) -> Vec<usize> {
        self.game().winners().collect()
    }

    /// In capture, for each seat: whether it is across the line.
    #[getter]
    fn thieves(&self) -> Option<Vec<bool>> {
        self.game().capture().map(|status| status.thief[..self.seats()].into())
    }

    /// In capture, the dots that each seat carries.
    #[getter]
    fn carrying(&self) -> Option<Vec<u32>> {
        self.game().capture().map(|status| status.carrying[..self.seats()].into())
    }

    /// For each seat, the ticks for which an energizer still has it blue, in capture, or big, in battle.
    #[getter]
    fn spell_ticks(&self) -> Option<Vec<u32>> {
        let blue = self.game().capture().map(|status| status.blue_ticks);
        let ticks = blue.or(self.game().battle().map(|status| status.big_ticks))?;
        Some(ticks[..self.seats()].into())
    }

    /// The ticks for which the blue ghosts stay so.
    #[getter]
    fn blue_ticks(&self) -> u32 {
        self.game().blue_ticks_left()
    }

    /// How fast the game goes by when it is watched.
    #[getter]
    fn ticks_per_second(&self) -> f64 {
        f64::from(self.game().rules().ticks_per_1000_seconds()) / 1000.0
    }

    /// `[x, y]` in pixels, eight to a tile.
    #[getter]
    fn player_position<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i32>> {
        PyArray1::from_slice(py, &xy(self.game().player().position))
    }

    /// `(column, row)`. In a tunnel's unseen part it is off the maze.
    #[getter]
    fn player_tile(&self) -> Pair {
        board::player_tile(self.game())
    }

    /// The action that the player faces.
    #[getter]
    fn player_heading(&self) -> usize {
        action::number(self.game().player_dir())
    }

    /// `[x, y]` for each ghost, in pixels.
    #[getter]
    fn ghost_positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i32>>> {
        let game = self.game();
        let pixels = game.ghosts().flat_map(|ghost| xy(ghost.position));
        PyArray1::from_iter(py, pixels).reshape([game.ghost_count(), 2])
    }

    /// The action that each ghost faces.
    #[getter]
    fn ghost_headings<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let ghosts = self.game().ghosts();
        PyArray1::from_iter(py, ghosts.map(|ghost| action::number(ghost.dir) as i64))
    }

    /// For each ghost, `house`, `eyes`, `blue`, `roaming` or `hidden`.
    #[getter]
    fn ghost_modes(&self) -> Vec<&'static str> {
        board::ghost_modes(self.game())
    }

    /// In Rush, `(x, y)` for each ghost of the train, head first.
    #[getter]
    fn train_positions(&self) -> Vec<(i32, i32)> {
        self.game().train().map(|ghost| xy(ghost.position).into()).collect()
    }

    /// In Rush, `(x, y)` for each sleeping ghost.
    #[getter]
    fn sleeper_positions(&self) -> Vec<(i32, i32)> {
        self.game().sleepers().map(|bed| xy(bed).into()).collect()
    }

    /// `(x, y)` in pixels, while there is fruit to eat.
    #[getter]
    fn fruit_position(&self) -> Option<(i32, i32)> {
        self.game().fruit().map(|fruit| xy(fruit.position).into())
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.game().seed()
    }

    #[getter]
    fn ticks(&self) -> u64 {
        self.game().ticks()
    }

    /// The ticks that were not frozen.
    #[getter]
    fn live_ticks(&self) -> u64 {
        self.game().live_ticks()
    }

    /// Whether the last tick was between rounds, or in the freeze for an eaten ghost.
    #[getter]
    fn frozen(&self) -> bool {
        self.game().frozen()
    }

    /// Whether the last life is lost, or the time is up.
    #[getter]
    fn is_over(&self) -> bool {
        self.game().is_over()
    }

    #[getter]
    fn score(&self) -> i64 {
        self.game().score()
    }

    #[getter]
    fn lives(&self) -> u32 {
        self.game().lives()
    }

    #[getter]
    fn level(&self) -> u32 {
        self.game().level()
    }

    #[getter]
    fn levels_cleared(&self) -> u32 {
        self.game().levels_cleared()
    }

    /// Energizers included.
    #[getter]
    fn dots_left(&self) -> u32 {
        self.game().dots_left()
    }

    /// `cleared`, `died`, `finished` or `timeout` if the game has ended under these limits.
    #[pyo3(signature = (levels = None, ticks = None))]
    fn outcome(&self, levels: Option<u32>, ticks: Option<u64>) -> Option<&'static str> {
        let limits = Limits { levels, ticks: ticks.unwrap_or(u64::MAX) };
        limits.outcome(self.game()).map(Outcome::name)
    }

    /// A new game like this one, with another seed.
    fn restarted(&self, seed: u64) -> PyResult<Self> {
        Self::of(self.branch.restarted(seed).map_err(invalid)?, self.brains.clone())
    }

    fn __repr__(&self) -> String {
        let (ticks, score, level, lives) = (self.ticks(), self.score(), self.level(), self.lives());
        format!("<Game ticks={ticks} score={score} level={level} lives={lives}>")
    }
}

impl Game {
    /// Fails if a brain did while the game was being made.
    pub fn of(branch: Branch, brains: PythonBrains) -> PyResult<Self> {
        brains.raise(None)?;
        Ok(Self { branch: Box::new(branch), brains, noisy_distances: None })
    }

    pub fn game(&self) -> &mazechase_core::Game {
        self.branch.game()
    }

    fn cut_off(
        &self,
        game: mazechase_core::Game,
        noisy_distances: Option<Vec<i64>>,
    ) -> PyResult<Self> {
        Ok(Self { noisy_distances, ..Self::of(self.branch.cut_off(game), self.brains.clone())? })
    }

    /// The whole recording, in a form that needs no Python.
    fn portable(&self, py: Python<'_>) -> PyResult<Session> {
        let names = self.brains.names(py)?;
        let session = py.detach(|| self.branch.session_without(&names)).map_err(invalid)?;
        self.brains.raise(None).map(|()| session)
    }

    fn from_replay(
        py: Python<'_>,
        replay: &[u8],
        tick: u64,
        brains: PythonBrains,
    ) -> PyResult<Self> {
        let replay = Replay::from_bytes(replay).map_err(invalid)?.with_brains(brains.registry(py)?);
        let mut session = Session::watch(replay).map_err(invalid)?;
        py.detach(|| session.seek(tick));
        brains.raise(None)?;
        match session.diverged_at() {
            Some(tick) => Err(invalid(mazechase_sim::ReplayError::Diverged { tick })),
            None => Self::of(session.into(), brains),
        }
    }
}

/// A link that plays a replay's file on the page at `site`.
#[pyfunction]
pub fn replay_link(replay: &[u8], site: &str) -> PyResult<String> {
    Replay::from_bytes(replay).and_then(|replay| replay.to_link(site)).map_err(invalid)
}

fn xy(Pixel { x, y }: Pixel) -> [i32; 2] {
    [x, y]
}
