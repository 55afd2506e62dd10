//! What an environment's options come to.

use std::collections::BTreeMap;
use std::num::{NonZeroU32, NonZeroU64};
use std::sync::Arc;

use mazechase_core::{Game, Rng, Steering};
use mazechase_maze::{Document, generate};
use mazechase_sim::{BotKind, Limits, Recipe, Session};
use pyo3::prelude::*;

use crate::errors::invalid;
use crate::rewards::{GhostRewards, Rewards};

/// As `mazechase._options.Options` has them, already checked there.
#[derive(FromPyObject)]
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
    /// Steers the player, if no agent does.
    bot: Option<String>,
    ghost_agents: Vec<usize>,
}

/// All that an environment's episodes have in common.
pub struct Plan {
    document: Arc<Document>,
    pub recipe: Recipe,
    pub first_game: Box<Game>,
    pub maze_seeds: Option<(u64, NonZeroU64)>,
    pub frame_skip: u32,
    /// As in the rules, but nearer at hand.
    pub freezes: bool,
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
        Ok(Self {
            first_game: Box::new(recipe.start(template.document()).map_err(invalid)?),
            document: Arc::clone(template.document()),
            freezes: recipe.rules.freezes,
            recipe,
            maze_seeds: options.maze_seeds,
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

    pub fn maze_seed(&self, episode_seed: u64) -> Option<u64> {
        let draw = Rng::new(episode_seed.rotate_left(32) ^ 1).next_u64();
        self.maze_seeds.map(|(first, count)| first + draw % count)
    }

    pub fn document(&self, episode_seed: u64) -> Arc<Document> {
        let (width, height) = (self.document.blueprint().width, self.document.blueprint().height);
        match self.maze_seed(episode_seed) {
            Some(seed) => Arc::new(generate(width, height, seed).expect("the first had this size")),
            None => Arc::clone(&self.document),
        }
    }
}
