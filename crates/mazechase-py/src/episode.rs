//! An environment's episode: frame skip, sticky actions, and when it ends.

use std::collections::BTreeMap;
use std::num::{NonZeroU32, NonZeroU64};
use std::sync::Arc;

use mazechase_core::{Events, Game, Input, Phase, READY_TICKS, Rng, Scratch, Steering};
use mazechase_maze::{Document, generate};
use mazechase_sim::{Bot, BotKind, Course, Limits, Recipe, Session};
use pyo3::prelude::*;

use crate::action::Action;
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
    recipe: Recipe,
    pub first_game: Game,
    pub maze_seeds: Option<(u64, NonZeroU64)>,
    pub frame_skip: u32,
    /// The chance, out of 2^32, that a tick keeps the sticks of the tick before.
    stickiness: u64,
    limits: Limits,
    max_steps: u64,
    rewards: Rewards,
    pub ghost_rewards: GhostRewards,
    bot: Option<BotKind>,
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
            first_game: recipe.start(template.document()).map_err(invalid)?,
            document: Arc::clone(template.document()),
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

/// An episode follows from its seed and its actions, so those are all that is ever saved of one.
pub struct Episode {
    pub game: Game,
    pub seed: u64,
    pub actions: Vec<Action>,
    steps: u64,
    held: Input,
    slips: Rng,
    bot: Option<std::sync::Mutex<Box<dyn Bot>>>,
    scratch: Scratch,
}

impl Episode {
    pub fn new(plan: &Plan, seed: u64) -> Self {
        let mut episode = Self {
            game: plan.first_game.clone(),
            seed,
            actions: Vec::new(),
            steps: 0,
            held: Input::default(),
            slips: Rng::new(seed),
            bot: None,
            scratch: Scratch::default(),
        };
        episode.restart(plan, Some(seed));
        episode
    }

    /// With no seed, takes the next in the series that the last seed began.
    pub fn restart(&mut self, plan: &Plan, seed: Option<u64>) {
        self.seed = seed.unwrap_or_else(|| Rng::new(self.seed).next_u64());
        if plan.maze_seeds.is_some() {
            let game = plan.recipe.start(&plan.document(self.seed));
            self.game = game.expect("the recipe suited the first generated maze");
        }
        self.game.restart(self.seed);
        self.actions.clear();
        (self.steps, self.held) = (0, Input::default());
        self.slips = Rng::new(self.seed.rotate_left(32) ^ 2);
        self.bot = plan.bot.as_ref().map(|kind| kind.spawn(self.seed).into());
    }

    #[inline]
    pub fn is_terminated(&self, plan: &Plan) -> bool {
        plan.limits.outcome(&self.game).is_some()
    }

    #[inline]
    pub fn is_truncated(&self, plan: &Plan) -> bool {
        self.steps >= plan.max_steps
    }

    /// Plays a step, shows each of its ticks to `watch`, and gives the player's reward.
    #[inline]
    pub fn step(
        &mut self,
        plan: &Plan,
        actions: &[Action],
        mut watch: impl FnMut(Input, Events, &Game),
    ) -> f64 {
        if self.is_terminated(plan) {
            return 0.0;
        }
        self.steps += 1;
        self.actions.push(actions[0]);
        let mut wanted = Input::player(actions[0].stick());
        for (&ghost, &action) in plan.ghost_agents.iter().zip(&actions[1..]) {
            self.actions.push(action);
            wanted = wanted.with_ghost(ghost, action.stick());
        }
        let (score, mut reward) = (self.game.score(), plan.rewards.step);
        // A step runs on through a freeze, so that every action has a say.
        for tick in 1.. {
            if plan.stickiness == 0 || self.slips.next_u64() >> 32 >= plan.stickiness {
                self.held = wanted;
            }
            if let Some(Ok(bot)) = self.bot.as_mut().map(|bot| bot.get_mut()) {
                self.held.player = bot.steer(&self.game);
            }
            let events = self.game.tick(self.held, &mut self.scratch);
            watch(self.held, events, &self.game);
            reward += plan.rewards.for_events(events);
            if tick >= plan.frame_skip && !self.next_tick_is_frozen() || self.is_terminated(plan) {
                break;
            }
        }
        reward + plan.rewards.point * (self.game.score() - score) as f64
    }

    #[inline]
    fn next_tick_is_frozen(&self) -> bool {
        self.game.rules().freezes
            && !matches!(self.game.phase(), Phase::Playing | Phase::Ready { elapsed: READY_TICKS })
    }

    /// Plays an episode again from its seed and its actions.
    pub fn repeat(
        plan: &Plan,
        seed: u64,
        actions: &[Action],
        mut watch: impl FnMut(Input, Events, &Game),
    ) -> Self {
        let mut episode = Self::new(plan, seed);
        for actions in actions.chunks_exact(plan.actions_per_step()) {
            episode.step(plan, actions, &mut watch);
        }
        episode
    }

    /// The episode so far as a recorded game.
    pub fn to_session(&self, plan: &Plan) -> PyResult<Session> {
        let course = Course::single(Document::clone(&plan.document(self.seed)));
        let recipe = Recipe { seed: self.seed, ..plan.recipe.clone() };
        let mut session = Session::new(course, recipe).map_err(invalid)?;
        session.set_goal(plan.limits.levels);
        Self::repeat(plan, self.seed, &self.actions, |input, _, _| {
            session.tick(input);
        });
        Ok(session)
    }
}
