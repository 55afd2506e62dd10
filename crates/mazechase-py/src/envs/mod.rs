//! Any number of environments that are stepped by one call. The Gymnasium and PettingZoo classes
//! are all thin layers over this. Arrays have a row for each agent, environment by environment.

mod observer;
mod options;
mod share;

use std::sync::Arc;

use mazechase_sim::Branch;
use mazechase_sim::episode::{Action, Episode, EpisodeConfig};
use numpy::{IntoPyArray, PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::observer::{Layout, Observer};
use self::options::episode_options;
use self::share::{Share, Status};
use crate::brain::PythonBrains;
use crate::errors::invalid;
use crate::game::Game;
use crate::{action, pictures};

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// An episode's seed, and its actions so far.
type Saved = (u64, Vec<u8>);

#[pyclass(module = "mazechase._native")]
pub struct Envs {
    config: Arc<EpisodeConfig>,
    layout: Layout,
    episodes: Vec<Episode>,
    observers: Vec<Observer>,
    statuses: Vec<Status>,
    /// Every agent's observation, as bytes.
    #[pyo3(get)]
    observations: Py<PyArray1<u8>>,
    /// The threads beside the caller's.
    pool: Option<ThreadPool>,
    brains: PythonBrains,
    /// What it was made from, for pickling.
    arguments: (Py<Game>, Py<PyAny>, usize, usize),
}

#[pymethods]
impl Envs {
    #[new]
    fn new(
        template: Bound<'_, Game>,
        options: Bound<'_, PyAny>,
        count: usize,
        threads: usize,
    ) -> PyResult<Self> {
        let py = template.py();
        let Game { branch, brains, .. } = template.borrow().clone();
        let config = EpisodeConfig::new(&branch, episode_options(&options)?).map_err(invalid)?;
        let (layout, rows) = (Layout::new(&options, &config.mazes)?, count * config.agents.len());
        // NumPy's own call raises `MemoryError` where Rust's would abort.
        let bytes = rows.saturating_mul(layout.bytes);
        let observations =
            py.import("numpy")?.call_method1("zeros", (bytes, "uint8"))?.extract()?;
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build());
        Ok(Self {
            episodes: (0..count).map(|_| Episode::new(&config, 0)).collect(),
            observers: vec![layout.observer.clone(); rows],
            statuses: vec![Status::default(); rows],
            observations,
            pool: pool.transpose().map_err(|error| PyRuntimeError::new_err(error.to_string()))?,
            config: Arc::new(config),
            layout,
            brains,
            arguments: (template.unbind(), options.unbind(), count, threads),
        })
    }

    /// Starts a new episode in each environment that is `chosen`.
    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
    ) -> PyResult<()> {
        expect(self.episodes.len(), seeds.len(), "seeds")?;
        expect(self.episodes.len(), chosen.len(), "flags")?;
        self.work(py, |share| share.reset(&seeds, &chosen))
    }

    /// Steps each environment. One whose episode ended in the last step starts a new one instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Array<'py, f64>, Array<'py, bool>, Array<'py, bool>)> {
        self.play(py, actions.as_slice()?, true)?;
        Ok((
            self.gather(py, |status| status.reward),
            self.gather(py, |status| status.terminated),
            self.gather(py, |status| status.truncated),
        ))
    }

    fn infos<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let masks: Vec<_> = self.statuses.iter().map(|status| action::mask(status.exits)).collect();
        let masks = masks.into_flattened().into_pyarray(py);
        info(
            py,
            self.gather(py, |status| i64::from(status.lives)),
            self.gather(py, |status| status.score),
            self.gather(py, |status| i64::from(status.level)),
            masks.reshape([self.statuses.len(), action::COUNT])?,
        )
    }

    /// For a single environment, which never restarts by itself. Gives a reward for each agent, and
    /// whether the episode is terminated or truncated.
    fn step_one(&mut self, py: Python<'_>, actions: Vec<i64>) -> PyResult<(Vec<f64>, bool, bool)> {
        self.play(py, &actions, false)?;
        let Status { terminated, truncated, .. } = self.statuses[0];
        Ok((self.statuses.iter().map(|status| status.reward).collect(), terminated, truncated))
    }

    /// The `info` of one of the agents.
    fn info_one<'py>(&self, py: Python<'py>, row: usize) -> PyResult<Bound<'py, PyDict>> {
        let status =
            self.statuses.get(row).ok_or_else(|| PyIndexError::new_err("no such agent"))?;
        let Status { lives, score, level, exits, .. } = *status;
        info(py, lives.into(), score, level.into(), PyArray1::from_slice(py, &action::mask(exits)))
    }

    /// The shape and the bytes of one frame of the first environment's whole maze, from seat 0.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<(Vec<usize>, Array<'py, u8>)> {
        let (mut game, options) = (self.episode(0)?.game.clone(), self.arguments.1.bind(py));
        let mut layout = Layout::of(&game, &self.config.mazes, options, None, None)?;
        // Features need their bytes aligned.
        let mut frame = vec![0_f32; layout.bytes.div_ceil(size_of::<f32>())];
        let bytes = &mut bytemuck::cast_slice_mut(&mut frame)[..layout.bytes];
        game.view_from(0);
        layout.observer.observe(&game, 1, true, bytes);
        Ok((layout.shape, PyArray1::from_slice(py, bytes)))
    }

    #[getter]
    fn observation_shape(&self) -> Vec<usize> {
        self.layout.shape.clone()
    }

    #[getter]
    fn options(&self) -> &Py<PyAny> {
        &self.arguments.1
    }

    /// How many each environment has.
    #[getter]
    fn agent_count(&self) -> usize {
        self.config.agents.len()
    }

    /// How fast an episode goes by when it is watched.
    #[getter]
    fn steps_per_second(&self) -> u32 {
        let ticks = self.config.recipe.rules.ticks_per_1000_seconds();
        (ticks / self.config.frame_skip / 1000).max(1)
    }

    /// The most on any of the mazes.
    #[getter]
    fn ghost_count(&self) -> usize {
        self.config.mazes.games().map(|game| game.ghost_count()).max().unwrap_or(0)
    }

    fn maze_seed(&self, index: usize) -> PyResult<Option<u64>> {
        Ok(self.config.mazes.generated(self.episode(index)?.seed).map(|(seed, _)| seed))
    }

    fn maze_index(&self, index: usize) -> PyResult<usize> {
        Ok(self.config.mazes.index(self.episode(index)?.seed))
    }

    /// A copy of an environment's game.
    fn game(&self, index: usize) -> PyResult<Game> {
        Game::of(Branch::of_episode(&self.config, self.episode(index)?), self.brains.clone())
    }

    fn render<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let episode = self.episode(index)?;
        let colours = Branch::of_episode(&self.config, episode).document().details.colours;
        pictures::screen(py, &episode.game, colours, pictures::USUAL_SIZE, None)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> impl IntoPyObject<'py> + use<'py> {
        let save = |episode: &Episode| -> Saved {
            (episode.seed, episode.actions.to_vec().into_iter().map(Action::number).collect())
        };
        let (template, options, count, threads) = &self.arguments;
        let arguments = (template.clone_ref(py), options.clone_ref(py), *count, *threads);
        (py.get_type::<Self>(), arguments, self.episodes.iter().map(save).collect::<Vec<_>>())
    }

    fn __setstate__(&mut self, py: Python<'_>, saved: Vec<Saved>) -> PyResult<()> {
        expect(self.episodes.len(), saved.len(), "episodes")?;
        let saved = saved.iter().map(|(seed, bytes)| Action::all(bytes).map(|it| (*seed, it)));
        let saved = saved.collect::<Result<Vec<_>, _>>().map_err(invalid)?;
        self.work(py, |share| share.repeat(&saved))
    }
}

impl Envs {
    fn play(&mut self, py: Python<'_>, actions: &[i64], restarts: bool) -> PyResult<()> {
        expect(self.statuses.len(), actions.len(), "actions")?;
        let actions = self.config.for_all_seats(Action::all(actions).map_err(invalid)?);
        self.work(py, |share| share.step(&actions, restarts))
    }

    /// Has each thread do this to its share, without the GIL.
    fn work(&mut self, py: Python<'_>, work: impl Fn(Share<'_>) + Send + Sync) -> PyResult<()> {
        let Self { config, layout, episodes, observers, statuses, pool, .. } = self;
        let mut observations = self.observations.bind(py).try_readwrite()?;
        let observations = observations.as_slice_mut()?;
        let all = Share { config, layout, first: 0, episodes, observers, statuses, observations };
        py.detach(|| all.spread(pool.as_ref(), work));
        let stopped = statuses.iter().position(|status| status.has_fault);
        let episode = stopped.map(|row| &episodes[row / config.agents.len()]);
        self.brains.raise(episode.and_then(|episode| episode.game.faults().first()))
    }

    fn gather<'py, T: numpy::Element>(
        &self,
        py: Python<'py>,
        field: impl Fn(&Status) -> T,
    ) -> Array<'py, T> {
        PyArray1::from_iter(py, self.statuses.iter().map(field))
    }

    fn episode(&self, index: usize) -> PyResult<&Episode> {
        self.episodes
            .get(index)
            .ok_or_else(|| PyIndexError::new_err("there is no such environment"))
    }
}

fn expect(count: usize, given: usize, things: &str) -> PyResult<()> {
    match given == count {
        true => Ok(()),
        false => Err(invalid(format_args!("expected {count} {things}, not {given}"))),
    }
}

fn info<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    lives: T,
    score: T,
    level: T,
    action_mask: impl IntoPyObject<'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let info = PyDict::new(py);
    info.set_item(intern!(py, "lives"), lives)?;
    info.set_item(intern!(py, "score"), score)?;
    info.set_item(intern!(py, "level"), level)?;
    info.set_item(intern!(py, "action_mask"), action_mask)?;
    Ok(info)
}
