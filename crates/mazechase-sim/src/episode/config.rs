//! What an environment's options come to.

use std::num::{NonZeroU32, NonZeroU64};

use mazechase_core::{Game, Phase, READY_TICKS};
use mazechase_maze::Document;

use super::{GhostRewards, MazeSeeds, Rewards};
use crate::{BotKind, Branch, Course, Limits, Recipe, SetupError};

pub struct EpisodeOptions {
    pub frame_skip: NonZeroU32,
    /// The chance that a tick keeps the sticks of the tick before.
    pub sticky_actions: f64,
    pub levels: Option<u32>,
    pub max_steps: Option<NonZeroU64>,
    pub rewards: Rewards,
    pub ghost_rewards: GhostRewards,
    /// With these, each episode has a new maze.
    pub maze_seeds: Option<MazeSeeds>,
    /// Steers the player, if no agent does.
    pub bot: Option<BotKind>,
    pub ghost_agents: Vec<usize>,
}

/// All that an environment's episodes have in common.
pub struct EpisodeConfig {
    course: Course,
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

impl EpisodeConfig {
    /// For episodes with the maze and the recipe of `template`.
    pub fn new(template: &Branch, options: EpisodeOptions) -> Result<Self, SetupError> {
        let recipe =
            Recipe { ghost_agents: options.ghost_agents.clone(), ..template.recipe().clone() };
        let course = template.course();
        let shape = |maze: &Document| {
            let ghosts = recipe.ghosts.as_ref().map_or(maze.roles().len(), Vec::len);
            (maze.blueprint().width, maze.blueprint().height, ghosts)
        };
        if course.documents().windows(2).any(|pair| shape(pair[0]) != shape(pair[1])) {
            return Err(SetupError::UnlikeMazes);
        }
        Ok(Self {
            first_game: Box::new(recipe.start_course(&course)?),
            course,
            freezes: recipe.rules.freezes,
            recipe,
            maze_seeds: options.maze_seeds,
            frame_skip: options.frame_skip.get(),
            stickiness: (options.sticky_actions * 2_f64.powi(32)) as u64,
            limits: Limits { levels: options.levels, ticks: u64::MAX },
            max_steps: options.max_steps.map_or(u64::MAX, NonZeroU64::get),
            rewards: options.rewards,
            ghost_rewards: options.ghost_rewards,
            bot: options.bot,
            ghost_agents: options.ghost_agents,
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

    /// Whether the maze is not always the same.
    pub fn changes_maze(&self) -> bool {
        self.maze_seeds.is_some() || self.course.maze_count() != Some(1)
    }

    pub fn course(&self, episode_seed: u64) -> Course {
        match self.generated(episode_seed) {
            Some((_, document)) => Course::single(document),
            None => self.course.clone(),
        }
    }

    fn generated(&self, episode_seed: u64) -> Option<(u64, Document)> {
        let maze = self.first_game.maze();
        Some(self.maze_seeds.as_ref()?.draw(maze.width(), maze.height(), episode_seed))
    }
}
