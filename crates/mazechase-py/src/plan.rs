//! What an environment's options come to.

use std::collections::BTreeMap;
use std::num::{NonZeroU32, NonZeroU64};
use std::sync::Arc;

use mazechase_core::{Game, Phase, READY_TICKS, Steering};
use mazechase_maze::Document;
use mazechase_sim::{BotKind, Limits, Recipe, Session};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::maze_seeds::MazeSeeds;
use crate::rewards::{GhostRewards, Rewards};

/// As `mazechase._options.Options` has them, already checked there.
pub struct Options {
    pub observation: String,
    pub pixel_size: (usize, usize),
    frame_skip: NonZeroU32,
    sticky_actions: f64,
    levels: Option<u32>,
    max_steps: Option<NonZeroU64>,
    rewards: BTreeMap<String, f64>,
    ghost_rewards: BTreeMap<String, f64>,
    /// The first seed and the count of seeds, if each episode has a new maze.
    maze_seeds: Option<(u64, NonZeroU64)>,
    held_out: Option<bool>,
    /// Steers the player, if no agent does.
    bot: Option<String>,
    ghost_agents: Vec<usize>,
}

impl Options {
    pub fn read(options: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self {
            observation: option(options, "observation")?,
            pixel_size: option(options, "pixel_size")?,
            frame_skip: option(options, "frame_skip")?,
            sticky_actions: option(options, "sticky_actions")?,
            levels: option(options, "levels")?,
            max_steps: option(options, "max_steps")?,
            rewards: option(options, "rewards")?,
            ghost_rewards: option(options, "ghost_rewards")?,
            maze_seeds: option(options, "maze_seeds")?,
            held_out: option(options, "held_out")?,
            bot: option(options, "bot")?,
            ghost_agents: option(options, "ghost_agents")?,
        })
    }
}

/// A derived reader's error would name this module's fields, and not what was wrong.
fn option<'py, T: FromPyObjectOwned<'py>>(options: &Bound<'py, PyAny>, name: &str) -> PyResult<T> {
    let value = options.getattr(name)?;
    value.extract::<T>().map_err(|error| {
        let error: PyErr = error.into();
        PyTypeError::new_err(format!("{name} cannot be {value:?}: {}", error.value(value.py())))
    })
}

/// All that an environment's episodes have in common.
pub struct Plan {
    document: Arc<Document>,
    pub recipe: Recipe,
    pub first_game: Box<Game>,
    pub maze_seeds: Option<MazeSeeds>,
    pub frame_skip: u32,
    /// As in the rules, but nearer at hand.
    freezes: bool,
    /// The chance, out of 2^32, that a tick keeps the sticks of the tick before.
    pub stickiness: u64,
    pub limits: Limits,
    pub max_steps: u64,
    pub rewards: Rewards,
    pub ghost_rewards: GhostRewards,
    pub bot: Option<BotKind>,
    pub ghost_agents: Vec<usize>,
}

impl Plan {
    pub fn new(template: &Session, options: &Options) -> PyResult<Self> {
        let mut recipe = template.recipe().clone();
        let agents = options.ghost_agents.iter().fold(0, |mask, ghost| mask | 1 << ghost);
        if agents != 0 {
            recipe.steering = Steering::Agents(agents);
        }
        let held_out = options.held_out;
        Ok(Self {
            first_game: Box::new(recipe.start(template.document()).map_err(invalid)?),
            document: Arc::clone(template.document()),
            freezes: recipe.rules.freezes,
            recipe,
            maze_seeds: options.maze_seeds.map(|(first, count)| MazeSeeds {
                first,
                count,
                held_out,
            }),
            frame_skip: options.frame_skip.get(),
            stickiness: (options.sticky_actions * 2_f64.powi(32)) as u64,
            limits: Limits { levels: options.levels, ticks: u64::MAX },
            max_steps: options.max_steps.map_or(u64::MAX, NonZeroU64::get),
            rewards: Rewards::new(&options.rewards)?,
            ghost_rewards: GhostRewards::new(&options.ghost_rewards)?,
            bot: options.bot.as_deref().map(crate::bots::named).transpose()?,
            ghost_agents: options.ghost_agents.clone(),
        })
    }

    /// A step takes an action for the player, and one for each ghost that is an agent.
    pub fn actions_per_step(&self) -> usize {
        1 + self.ghost_agents.len()
    }

    /// Whether a step ends with this tick. It runs on through a freeze, so every action has a say.
    #[inline]
    pub fn ends_step(&self, tick: u32, game: &Game) -> bool {
        let plays_next =
            || matches!(game.phase(), Phase::Playing | Phase::Ready { elapsed: READY_TICKS });
        tick >= self.frame_skip && (!self.freezes || plays_next())
    }

    pub fn maze_seed(&self, episode_seed: u64) -> Option<u64> {
        self.generated(episode_seed).map(|(seed, _)| seed)
    }

    pub fn document(&self, episode_seed: u64) -> Arc<Document> {
        match self.generated(episode_seed) {
            Some((_, document)) => Arc::new(document),
            None => Arc::clone(&self.document),
        }
    }

    fn generated(&self, episode_seed: u64) -> Option<(u64, Document)> {
        let maze = self.document.blueprint();
        Some(self.maze_seeds.as_ref()?.draw(maze.width, maze.height, episode_seed))
    }
}
