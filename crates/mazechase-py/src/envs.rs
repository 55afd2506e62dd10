//! Any number of environments that are stepped by one call. The Gymnasium and PettingZoo classes
//! are all thin layers over this.

use std::sync::Arc;

use mazechase_core::Exits;
use mazechase_sim::Branch;
use mazechase_sim::episode::{Action, Episode, EpisodeConfig, player_moves};
use mazechase_sim::observe::DotLayout;
use numpy::{IntoPyArray, PyArray1, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyRuntimeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::action;
use crate::brain::PythonBrains;
use crate::errors::invalid;
use crate::game::Game;
use crate::observer::{Kind, Observer};
use crate::options::{episode_options, option};
use crate::pictures;

/// So many are stepped, and then observed while they are still in the cache. Observing has few
/// branches, so the processor overlaps one with the next, which it cannot do across a tick.
const GROUP: usize = 16;

struct Env {
    episode: Episode,
    observer: Observer,
}

/// What a step leaves to be reported, kept side by side so that it is quick to gather.
#[derive(Clone, Copy, Default)]
struct Status {
    reward: f64,
    score: i64,
    lives: u32,
    level: u32,
    exits: Exits,
    terminated: bool,
    truncated: bool,
    has_fault: bool,
}

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// An episode's seed, and its actions so far.
type Saved = (u64, Vec<u8>);

#[pyclass(module = "mazechase._native")]
pub struct Envs {
    config: Arc<EpisodeConfig>,
    envs: Vec<Env>,
    statuses: Vec<Status>,
    /// Every environment's observation, as bytes.
    #[pyo3(get)]
    observations: Py<PyArray1<u8>>,
    #[pyo3(get)]
    observation_shape: Vec<usize>,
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
        let layout = if config.changes_maze() { DotLayout::ByTile } else { DotLayout::Listed };
        let observation: String = option(&options, "observation")?;
        let kind = Kind::new(&observation, layout, option(&options, "pixel_size")?)?;
        // NumPy's own call raises `MemoryError` where Rust's would abort.
        let bytes = count.saturating_mul(kind.bytes(&config.first_game));
        let observations =
            py.import("numpy")?.call_method1("zeros", (bytes, "uint8"))?.extract()?;
        let new_env = |_| Env { episode: Episode::new(&config, 0), observer: Observer::new(kind) };
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        Ok(Self {
            envs: (0..count).map(new_env).collect(),
            statuses: vec![Status::default(); count],
            observations,
            observation_shape: kind.shape(&config.first_game),
            pool: pool.transpose().map_err(|error| PyRuntimeError::new_err(error.to_string()))?,
            config: Arc::new(config),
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
        self.expect_one_each(seeds.len(), "seeds")?;
        self.expect_one_each(chosen.len(), "flags")?;
        self.update_each(py, |config, index, episode, status| {
            if !chosen[index] {
                return status.reward;
            }
            episode.restart(config, seeds[index]);
            0.0
        })
    }

    /// Steps each environment. One whose episode ended in the last step starts a new one instead.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Array<'py, f64>, Array<'py, bool>, Array<'py, bool>)> {
        let actions = Action::all(actions.as_slice()?).map_err(invalid)?;
        self.expect_one_each(actions.len(), "actions")?;
        self.update_each(py, |config, index, episode, status| {
            if status.terminated | status.truncated {
                episode.restart(config, None);
                return 0.0;
            }
            episode.step(config, &[actions[index]], |_, _, _| {})
        })?;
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
            masks.reshape([self.envs.len(), action::COUNT])?,
        )
    }

    /// Steps the only environment with an action for the player and for each ghost agent. Gives a
    /// reward for each, and whether the episode is terminated or truncated.
    fn step_one(&mut self, py: Python<'_>, actions: Vec<i64>) -> PyResult<(Vec<f64>, bool, bool)> {
        let Self { config, envs, statuses, observations, .. } = self;
        let ([env], [status]) = (&mut envs[..], &mut statuses[..]) else {
            return Err(invalid("there is more than one environment"));
        };
        let actions = Action::all(&actions).map_err(invalid)?;
        if actions.len() != config.actions_per_step() {
            return Err(invalid(format_args!("expected {} actions", config.actions_per_step())));
        }
        let mut rewards = vec![0.0; actions.len()];
        let mut observation = observations.bind(py).try_readwrite()?;
        let observation = observation.as_slice_mut()?;
        py.detach(|| {
            rewards[0] = env.episode.step(config, &actions, |_, events, game| {
                for (reward, &ghost) in rewards[1..].iter_mut().zip(&config.ghost_agents) {
                    *reward += config.ghost_rewards.for_tick(ghost, events, game);
                }
            });
            env.observe(config, status, observation);
        });
        let Status { terminated, truncated, .. } = *status;
        self.brains
            .raise(env.episode.game.faults().first())
            .map(|()| (rewards, terminated, truncated))
    }

    /// The first environment's `info`.
    fn info_one<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.statuses[0].info(py)
    }

    /// How fast an episode goes by when it is watched.
    #[getter]
    fn steps_per_second(&self) -> u32 {
        let ticks = self.config.first_game.rules().ticks_per_1000_seconds();
        (ticks / self.config.frame_skip / 1000).max(1)
    }

    #[getter]
    fn ghost_count(&self) -> usize {
        self.config.first_game.ghost_count()
    }

    /// The first environment's `info` for the player, and then for each ghost that is an agent.
    fn seat_infos<'py>(&mut self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let ghosts = self.envs[0].episode.ghost_moves(&self.config);
        self.brains.raise(None)?;
        let status = self.statuses[0];
        let seats = [status.exits].into_iter().chain(ghosts);
        seats.map(|exits| Status { exits, ..status }.info(py)).collect()
    }

    fn maze_seed(&self, index: usize) -> PyResult<Option<u64>> {
        Ok(self.config.maze_seed(self.episode(index)?.seed))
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
        let save = |Env { episode, .. }: &Env| -> Saved {
            (episode.seed, episode.actions.to_vec().into_iter().map(Action::number).collect())
        };
        let (template, options, count, threads) = &self.arguments;
        let arguments = (template.clone_ref(py), options.clone_ref(py), *count, *threads);
        (py.get_type::<Self>(), arguments, self.envs.iter().map(save).collect::<Vec<_>>())
    }

    fn __setstate__(&mut self, py: Python<'_>, saved: Vec<Saved>) -> PyResult<()> {
        self.expect_one_each(saved.len(), "episodes")?;
        let actions = saved.iter().map(|(_, bytes)| Action::all(bytes));
        let actions = actions.collect::<Result<Vec<_>, _>>().map_err(invalid)?;
        self.update_each(py, |config, index, episode, _| {
            *episode = Episode::repeat(config, saved[index].0, &actions[index], |_, _, _| {});
            0.0
        })
    }
}

impl Envs {
    /// Without the GIL, gives each episode to `change`, which returns a reward, and observes it.
    #[inline]
    fn update_each(
        &mut self,
        py: Python<'_>,
        change: impl Fn(&EpisodeConfig, usize, &mut Episode, &Status) -> f64 + Sync,
    ) -> PyResult<()> {
        let Self { config, envs, statuses, observations, pool, brains, .. } = self;
        let (config, mut observations) = (&**config, observations.bind(py).try_readwrite()?);
        let observations = observations.as_slice_mut()?;
        let bytes_each = observations.len() / envs.len();
        let threads = pool.as_ref().map_or(1, ThreadPool::current_num_threads);
        let share = envs.len().div_ceil(threads);

        let update = |part: usize, envs: &mut [Env], statuses: &mut [Status], out: &mut [u8]| {
            let mut indices = part * share..;
            let mut observations = out.chunks_exact_mut(bytes_each);
            for (envs, statuses) in envs.chunks_mut(GROUP).zip(statuses.chunks_mut(GROUP)) {
                for ((env, status), index) in envs.iter_mut().zip(&mut *statuses).zip(&mut indices)
                {
                    status.reward = change(config, index, &mut env.episode, status);
                }
                for ((env, status), out) in envs.iter_mut().zip(statuses).zip(&mut observations) {
                    env.observe(config, status, out);
                }
            }
        };
        py.detach(|| match pool {
            None => update(0, envs, statuses, observations),
            Some(pool) => pool.install(|| {
                let observations = observations.par_chunks_mut(share * bytes_each);
                let parts =
                    (envs.par_chunks_mut(share), statuses.par_chunks_mut(share), observations);
                let parts = parts.into_par_iter().enumerate();
                parts.for_each(|(part, (envs, statuses, out))| update(part, envs, statuses, out));
            }),
        });
        let stopped = statuses.iter().position(|status| status.has_fault);
        brains.raise(stopped.and_then(|index| envs[index].episode.game.faults().first()))
    }

    fn gather<'py, T: numpy::Element>(
        &self,
        py: Python<'py>,
        field: impl Fn(&Status) -> T,
    ) -> Array<'py, T> {
        PyArray1::from_iter(py, self.statuses.iter().map(field))
    }

    fn episode(&self, index: usize) -> PyResult<&Episode> {
        let env = self.envs.get(index).map(|env| &env.episode);
        env.ok_or_else(|| pyo3::exceptions::PyIndexError::new_err("there is no such environment"))
    }

    fn expect_one_each(&self, given: usize, things: &str) -> PyResult<()> {
        match self.envs.len() {
            count if count == given => Ok(()),
            count => Err(invalid(format_args!("expected {count} {things}, not {given}"))),
        }
    }
}

impl Env {
    #[inline(always)]
    fn observe(&mut self, config: &EpisodeConfig, status: &mut Status, observation: &mut [u8]) {
        let game = &self.episode.game;
        self.observer.update(game, observation);
        *status = Status {
            score: game.score(),
            lives: game.lives(),
            level: game.level(),
            exits: player_moves(game),
            terminated: self.episode.is_terminated(config),
            truncated: self.episode.is_truncated(config),
            has_fault: !game.faults().is_empty(),
            ..*status
        };
    }
}

impl Status {
    fn info(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let Self { lives, score, level, exits, .. } = self;
        info(py, lives.into(), score, level.into(), PyArray1::from_slice(py, &action::mask(exits)))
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
