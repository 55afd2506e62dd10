//! `mazechase.Game`: one recorded game, to step, copy and look at.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use mazechase_core::{Event, Events, Input, Mode, Pixel, Tile};
use mazechase_io::files;
use mazechase_io::saving::{naming, save};
use mazechase_sim::episode::{Action, player_moves};
use mazechase_sim::observe::{DotLayout, Features, Plane, write_planes};
use mazechase_sim::{Course, Limits, Outcome, Recipe, Replay, Session, load_rules};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyType};

use crate::action;
use crate::brain::PythonBrains;
use crate::errors::{invalid, unloadable, unreadable};
use crate::{observer, setup};

/// The ticks that are played between two looks for Ctrl-C.
const TICKS_PER_SLICE: u64 = 10_000;

/// One game. The same arguments and actions give the same game everywhere.
///
/// Actions are 0 (none), 1 (up), 2 (left), 3 (down) and 4 (right).
#[pyclass(module = "mazechase")]
#[derive(Clone)]
pub struct Game {
    /// Shared only until one of its holders changes it.
    pub session: Arc<Session>,
    pub brains: PythonBrains,
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (
        maze = None, *, mode = "solo", minutes = None, rules = None, ghosts = None,
        personalities = Vec::new(), difficulty = "normal", level = 1, lives = 3, seed = 0,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
    fn new(
        py: Python<'_>,
        maze: Option<PathBuf>,
        mode: &str,
        minutes: Option<u32>,
        rules: Option<PathBuf>,
        ghosts: Option<Bound<'_, PyAny>>,
        personalities: Vec<PathBuf>,
        difficulty: &str,
        level: u32,
        lives: u32,
        seed: u64,
    ) -> PyResult<Self> {
        if level == 0 || lives == 0 {
            return Err(invalid("level and lives must be at least 1"));
        }
        let mode: Mode = mode.parse().map_err(|error| invalid(format!("mode: {error}")))?;
        if !mode.seats().contains(&1) {
            return Err(invalid(format_args!("a Game has one seat, and {mode} needs more")));
        }
        if maze.is_some() && mode.makes_mazes() {
            return Err(invalid(format_args!("{mode} makes its own mazes; choose them by seed")));
        }
        let (ghosts, brains) = ghosts.map(|ghosts| setup::read_team(&ghosts)).transpose()?.unzip();
        let brains = brains.unwrap_or_default();
        let mut recipe = Recipe {
            rules: load_rules(rules.unwrap_or(mode.ruleset().into())).map_err(unloadable)?,
            mode,
            brains: brains.registry(py)?,
            difficulty: difficulty
                .parse()
                .map_err(|error| invalid(format!("difficulty: {error}")))?,
            level,
            lives,
            seed,
            ..Recipe::default()
        };
        match minutes {
            Some(minutes @ 1..=60) if mode == Mode::Rush => recipe = recipe.with_minutes(minutes),
            Some(_) => return Err(invalid("minutes is from 1 to 60, and goes with mode=\"rush\"")),
            None => {}
        }
        for path in &personalities {
            recipe.load_personalities(path).map_err(unloadable)?;
        }
        if let Some(ghosts) = ghosts {
            recipe.load_ghosts(ghosts).map_err(unloadable)?;
        }
        let course = Course::single(setup::load_maze(&maze.unwrap_or("classic".into()))?);
        Self::of(Session::new(course, recipe).map_err(invalid)?, brains)
    }

    /// Holds the stick for some ticks, or until the game is over, and names what happened.
    #[pyo3(signature = (action = 0, ticks = 1))]
    fn step(&mut self, py: Python<'_>, action: i64, ticks: u64) -> PyResult<Vec<&'static str>> {
        let input = Input::player(Action::new(action).map_err(invalid)?.stick());
        let (mut events, mut ticks_left) = (Events::default(), ticks);
        while ticks_left > 0 && !self.is_over() {
            let slice = ticks_left.min(TICKS_PER_SLICE);
            ticks_left -= slice;
            py.detach(|| {
                let session = Arc::make_mut(&mut self.session);
                for _ in 0..slice {
                    events |= session.tick(input);
                    self.brains.raise(session.game().faults().first())?;
                    if session.game().is_over() {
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
        let last = self.session.recorded_ticks();
        if tick > last {
            return Err(invalid(format_args!("tick {tick} is past the last one played, {last}")));
        }
        py.detach(|| Arc::make_mut(&mut self.session).seek(tick));
        self.brains.raise(None)
    }

    /// A copy that plays on exactly as this game would.
    #[pyo3(name = "clone")]
    fn copy(&self) -> Self {
        // If the two shared a session, this game could be the one to lose its snapshots.
        Self { session: Arc::new(Session::clone(&self.session)), brains: self.brains.clone() }
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py> + use<'py>> {
        let replay = PyBytes::new(py, &self.session.replay().to_bytes().map_err(invalid)?);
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
    #[pyo3(signature = (path, levels = None))]
    fn save_replay(
        &self,
        py: Python<'_>,
        path: PathBuf,
        levels: Option<NonZeroU32>,
    ) -> PyResult<()> {
        let mut session = Session::clone(&self.session);
        py.detach(|| match levels {
            Some(levels) => session.set_goal(Some(levels.get())),
            None => session.finish(),
        });
        self.brains.raise(None)?;
        let bytes = session.replay().to_bytes().map_err(invalid)?;
        Ok(py.detach(|| save(&path, &bytes)).map_err(|error| naming(&path, error))?)
    }

    /// The actions that would turn the player now.
    fn legal_moves(&self) -> Vec<usize> {
        action::numbers(player_moves(self.session.game()))
    }

    /// The feature vector, as an environment gives it.
    fn features<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f32>> {
        let game = self.session.game();
        let mut features = vec![0.0; Features::len(DotLayout::Listed, game)];
        Features::new(DotLayout::Listed).update(game, &mut features);
        features.into_pyarray(py)
    }

    /// The tile planes, as an environment gives them.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let [height, width] = self.shape();
        self.all_planes().into_pyarray(py).reshape([Plane::COUNT, height, width])
    }

    /// A picture of the game, with its score: rows, columns, then red, green and blue.
    #[pyo3(signature = (size = observer::PICTURE_SIZE))]
    fn render<'py>(
        &self,
        py: Python<'py>,
        size: (usize, usize),
    ) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let colours = self.session.document().details.colours;
        observer::picture(py, self.session.game(), self.session.history(), colours, size)
    }

    /// By row and column: where the player cannot go.
    #[getter]
    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        self.plane(py, Plane::Walls)
    }

    /// By row and column.
    #[getter]
    fn dots<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        self.plane(py, Plane::Dots)
    }

    /// By row and column.
    #[getter]
    fn energizers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        self.plane(py, Plane::Energizers)
    }

    /// `[x, y]` in pixels, eight to a tile.
    #[getter]
    fn player_position<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i32>> {
        PyArray1::from_slice(py, &xy(self.session.game().player().position))
    }

    /// `(column, row)`. In a tunnel's unseen part it is off the maze.
    #[getter]
    fn player_tile(&self) -> (i32, i32) {
        let game = self.session.game();
        let Tile { col, row } = game.maze().tile(game.player_tile());
        (col, row)
    }

    /// The action that the player faces.
    #[getter]
    fn player_heading(&self) -> usize {
        action::number(self.session.game().player_dir())
    }

    /// `[x, y]` for each ghost, in pixels.
    #[getter]
    fn ghost_positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i32>>> {
        let game = self.session.game();
        let pixels = game.ghosts().flat_map(|ghost| xy(ghost.position));
        PyArray1::from_iter(py, pixels).reshape([game.ghost_count(), 2])
    }

    /// The action that each ghost faces.
    #[getter]
    fn ghost_headings<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let ghosts = self.session.game().ghosts();
        PyArray1::from_iter(py, ghosts.map(|ghost| action::number(ghost.dir) as i64))
    }

    /// For each ghost, `house`, `eyes`, `blue` or `roaming`.
    #[getter]
    fn ghost_modes(&self) -> Vec<&'static str> {
        self.session.game().ghosts().map(|ghost| ghost.mode.name()).collect()
    }

    /// In Rush, `(x, y)` for each ghost of the train, head first.
    #[getter]
    fn train_positions(&self) -> Vec<(i32, i32)> {
        self.session.game().train().map(|ghost| xy(ghost.position).into()).collect()
    }

    /// In Rush, `(x, y)` for each sleeping ghost.
    #[getter]
    fn sleeper_positions(&self) -> Vec<(i32, i32)> {
        self.session.game().sleepers().map(|bed| xy(bed).into()).collect()
    }

    /// `(x, y)` in pixels, while there is fruit to eat.
    #[getter]
    fn fruit_position(&self) -> Option<(i32, i32)> {
        self.session.game().fruit().map(|fruit| xy(fruit.position).into())
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.session.game().seed()
    }

    #[getter]
    fn ticks(&self) -> u64 {
        self.session.game().ticks()
    }

    /// The ticks that were not frozen.
    #[getter]
    fn live_ticks(&self) -> u64 {
        self.session.game().live_ticks()
    }

    /// Whether the last tick was between rounds, or in the freeze for an eaten ghost.
    #[getter]
    fn frozen(&self) -> bool {
        self.session.game().frozen()
    }

    /// Whether the last life is lost, or the time is up.
    #[getter]
    fn is_over(&self) -> bool {
        self.session.game().is_over()
    }

    #[getter]
    fn score(&self) -> u64 {
        self.session.game().score()
    }

    #[getter]
    fn lives(&self) -> u32 {
        self.session.game().lives()
    }

    #[getter]
    fn level(&self) -> u32 {
        self.session.game().level()
    }

    #[getter]
    fn levels_cleared(&self) -> u32 {
        self.session.game().levels_cleared()
    }

    /// Energizers included.
    #[getter]
    fn dots_left(&self) -> u32 {
        self.session.game().dots_left()
    }

    /// `cleared`, `died`, `finished` or `timeout` if the game has ended under these limits.
    #[pyo3(signature = (levels = None, ticks = None))]
    fn outcome(&self, levels: Option<u32>, ticks: Option<u64>) -> Option<&'static str> {
        let limits = Limits { levels, ticks: ticks.unwrap_or(u64::MAX) };
        limits.outcome(self.session.game()).map(Outcome::name)
    }

    /// A new game like this one, with another seed.
    fn restarted(&self, seed: u64) -> PyResult<Self> {
        let recipe = Recipe { seed, ..self.session.recipe().clone() };
        let session = Session::new(self.session.course().clone(), recipe).map_err(invalid)?;
        Self::of(session, self.brains.clone())
    }

    fn __repr__(&self) -> String {
        let (ticks, score, level, lives) = (self.ticks(), self.score(), self.level(), self.lives());
        format!("<Game ticks={ticks} score={score} level={level} lives={lives}>")
    }
}

impl Game {
    /// Fails if a brain did while the session was being made.
    pub fn of(session: Session, brains: PythonBrains) -> PyResult<Self> {
        brains.raise(None)?;
        Ok(Self { session: Arc::new(session), brains })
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
        let game = Self::of(session, brains)?;
        match game.session.diverged_at() {
            Some(tick) => Err(invalid(mazechase_sim::ReplayError::Diverged { tick })),
            None => Ok(game),
        }
    }

    fn shape(&self) -> [usize; 2] {
        let maze = self.session.game().maze();
        [maze.height() as usize, maze.width() as usize]
    }

    fn all_planes(&self) -> Vec<u8> {
        let mut planes = vec![0; Plane::COUNT * self.shape().iter().product::<usize>()];
        write_planes(self.session.game(), &mut planes);
        planes
    }

    fn plane<'py>(&self, py: Python<'py>, plane: Plane) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let (planes, tiles) = (self.all_planes(), self.shape().iter().product::<usize>());
        let bytes = planes[plane as usize * tiles..][..tiles].iter();
        PyArray1::from_iter(py, bytes.map(|&byte| byte == 1)).reshape(self.shape())
    }
}

fn xy(Pixel { x, y }: Pixel) -> [i32; 2] {
    [x, y]
}
