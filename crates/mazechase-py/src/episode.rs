//! An environment's episode: frame skip, sticky actions, and when it ends.

use std::sync::Mutex;

use mazechase_core::{Events, Exits, Game, Input, Rng, Scratch};
use mazechase_maze::Document;
use mazechase_sim::{Bot, Course, Recipe, Session};
use pyo3::PyResult;

use crate::action::{Action, ActionLog};
use crate::errors::invalid;
use crate::legal;
use crate::plan::Plan;

/// An episode follows from its seed and its actions, so those are all that is ever saved of one.
pub struct Episode {
    pub game: Game,
    pub seed: u64,
    pub actions: ActionLog,
    steps: u64,
    /// There is none if the player's action is all of a tick's input.
    relay: Option<Box<Relay>>,
    scratch: Scratch,
}

/// What comes between the actions and a tick's input: stickiness, ghost sticks and a bot.
struct Relay {
    held: Input,
    slips: Rng,
    /// The lock is never taken. It is there since Python's objects must be `Sync`.
    bot: Option<Mutex<Box<dyn Bot>>>,
}

impl Relay {
    fn new(plan: &Plan, seed: u64) -> Option<Box<Self>> {
        (plan.stickiness > 0 || !plan.ghost_agents.is_empty()).then(|| {
            Box::new(Self {
                held: Input::default(),
                slips: Rng::new(seed.rotate_left(32) ^ 2),
                bot: plan.bot.as_ref().map(|kind| kind.spawn(seed).into()),
            })
        })
    }

    fn input(&mut self, plan: &Plan, actions: &[Action], game: &Game) -> Input {
        if self.slips.next_u64() >> 32 >= plan.stickiness {
            self.held = Input::player(actions[0].stick());
            for (&ghost, action) in plan.ghost_agents.iter().zip(&actions[1..]) {
                self.held = self.held.with_ghost(ghost, action.stick());
            }
        }
        if let Some(Ok(bot)) = self.bot.as_mut().map(Mutex::get_mut) {
            self.held.player = bot.steer(game);
        }
        self.held
    }
}

impl Episode {
    pub fn new(plan: &Plan, seed: u64) -> Self {
        let (actions, steps, relay, scratch) = Default::default();
        let game = Game::clone(&plan.first_game);
        let mut episode = Self { game, seed, actions, steps, relay, scratch };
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
        self.steps = 0;
        self.relay = Relay::new(plan, self.seed);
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
        actions.iter().for_each(|&action| self.actions.push(action));
        let stick = actions[0].stick();
        let (score, mut reward) = (self.game.score(), plan.rewards.step);
        for tick in 1.. {
            let input = match &mut self.relay {
                Some(relay) => relay.input(plan, actions, &self.game),
                None => Input::player(stick),
            };
            let events = self.game.tick(input, &mut self.scratch);
            watch(input, events, &self.game);
            if plan.rewards.counts_events() {
                reward += plan.rewards.for_events(events);
            }
            if plan.ends_step(tick, &self.game) || self.is_terminated(plan) {
                break;
            }
        }
        reward + plan.rewards.point * (self.game.score() - score).cast_signed() as f64
    }

    pub fn ghost_moves(&mut self, plan: &Plan) -> Vec<Exits> {
        legal::ghost_moves(plan, &self.game, &mut self.scratch)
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
        Self::repeat(plan, self.seed, &self.actions.to_vec(), |input, _, _| {
            session.tick(input);
        });
        Ok(session)
    }
}
