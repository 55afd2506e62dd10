//! What an environment's options come to.

use std::num::{NonZeroU32, NonZeroU64};

use mazechase_core::{Game, Mode, Phase, READY_TICKS};

use super::{Action, GhostRewards, MazeSeeds, Mazes, Rewards};
use crate::{BotKind, Branch, Course, Limits, Recipe, SetupError};

pub struct EpisodeOptions {
    pub frame_skip: NonZeroU32,
    /// The chance that a tick keeps the sticks of the tick before.
    pub sticky_actions: f64,
    pub levels: Option<u32>,
    pub max_steps: Option<NonZeroU64>,
    pub rewards: Rewards,
    pub ghost_rewards: GhostRewards,
    /// With any of these, each episode draws one of them or the template's own.
    pub other_courses: Vec<Course>,
    pub maze_seeds: Option<MazeSeeds>,
    /// If there is one, it takes `bot_seats`. Agents take all other seats.
    pub bot: Option<BotKind>,
    pub bot_seats: Vec<usize>,
    /// Each of these ghosts has a seat, after the mode's own.
    pub ghost_agents: Vec<usize>,
}

/// All that an environment's episodes have in common.
pub struct EpisodeConfig {
    pub recipe: Recipe,
    pub mazes: Mazes,
    pub frame_skip: u32,
    /// As in the rules, but nearer at hand.
    freezes: bool,
    /// The chance, out of 2^32, that a tick keeps the sticks of the tick before.
    pub stickiness: u64,
    pub limits: Limits,
    pub max_steps: u64,
    pub rewards: Rewards,
    pub ghost_rewards: GhostRewards,
    pub bots: Vec<(usize, BotKind)>,
    /// The agents' seats, in order. There is at least one.
    pub agents: Vec<usize>,
}

impl EpisodeConfig {
    /// For episodes with the maze and the recipe of `template`.
    pub fn new(template: &Branch, options: EpisodeOptions) -> Result<Self, SetupError> {
        let recipe = Recipe { ghost_agents: options.ghost_agents, ..template.recipe().clone() };
        let courses = [template.course()].into_iter().chain(options.other_courses).collect();
        let mazes = Mazes::new(courses, options.maze_seeds, &recipe)?;
        let has_bot = |seat: &usize| options.bot.is_some() && options.bot_seats.contains(seat);
        let (bots, agents): (Vec<_>, Vec<_>) =
            (0..mazes.first_game().seat_count()).partition(has_bot);
        if agents.is_empty() {
            return Err(SetupError::NoSuchSeat(bots.len()));
        }
        Ok(Self {
            mazes,
            freezes: recipe.rules.freezes,
            recipe,
            frame_skip: options.frame_skip.get(),
            stickiness: (options.sticky_actions * 2_f64.powi(32)) as u64,
            limits: Limits { levels: options.levels, ticks: u64::MAX },
            max_steps: options.max_steps.map_or(u64::MAX, NonZeroU64::get),
            rewards: options.rewards,
            ghost_rewards: options.ghost_rewards,
            bots: bots.into_iter().zip(options.bot.into_iter().cycle()).collect(),
            agents,
        })
    }

    #[inline]
    pub fn seats(&self) -> usize {
        self.agents.len() + self.bots.len()
    }

    /// Whether it is the usual game: `solo`, with no seat but the player's.
    pub fn is_alone(&self) -> bool {
        self.seats() == 1 && self.recipe.mode == Mode::Solo
    }

    /// From the agents' actions in any number of games, those of all seats. A bot ignores its own.
    pub fn for_all_seats(&self, actions: Vec<Action>) -> Vec<Action> {
        if self.bots.is_empty() {
            return actions;
        }
        let games = actions.chunks_exact(self.agents.len());
        let mut all = vec![Action::NONE; games.len() * self.seats()];
        for (all, actions) in all.chunks_exact_mut(self.seats()).zip(games) {
            self.agents.iter().zip(actions).for_each(|(&seat, &action)| all[seat] = action);
        }
        all
    }

    /// Whether a step ends with this tick. It runs on through a freeze, so every action has a say.
    #[inline]
    pub fn ends_step(&self, tick: u32, game: &Game) -> bool {
        let plays_next =
            || matches!(game.phase(), Phase::Playing | Phase::Ready { elapsed: READY_TICKS });
        tick >= self.frame_skip && (!self.freezes || plays_next())
    }
}
