//! Episodes for learning agents: actions, frame skip, sticky actions, rewards, and when they end.

mod action;
mod config;
mod legal;
mod maze_seeds;
mod rewards;

use std::sync::Mutex;

use mazechase_core::{Events, Exits, Game, Input, Rng, Scratch};

pub use self::action::{Action, ActionLog, NotAnAction};
pub use self::config::{EpisodeConfig, EpisodeOptions};
pub use self::legal::player_moves;
pub use self::maze_seeds::MazeSeeds;
pub use self::rewards::{GhostRewards, Rewards};
use crate::{Bot, Recipe, Session, SetupError};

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
    /// The lock is never taken. It makes an episode `Sync`, as Python's objects must be.
    bot: Option<Mutex<Box<dyn Bot>>>,
}

impl Relay {
    fn new(config: &EpisodeConfig, seed: u64) -> Option<Box<Self>> {
        (config.stickiness > 0 || !config.ghost_agents.is_empty()).then(|| {
            Box::new(Self {
                held: Input::default(),
                slips: Rng::new(seed.rotate_left(32) ^ 2),
                bot: config.bot.as_ref().map(|kind| kind.spawn(seed).into()),
            })
        })
    }

    fn input(&mut self, config: &EpisodeConfig, actions: &[Action], game: &Game) -> Input {
        if self.slips.next_u64() >> 32 >= config.stickiness {
            let hold = |input: Input, (seat, action): (usize, &Action)| {
                input.with_stick(seat, action.stick())
            };
            self.held = actions.iter().enumerate().fold(Input::default(), hold);
        }
        if let Some(Ok(bot)) = self.bot.as_mut().map(Mutex::get_mut) {
            self.held = self.held.with_stick(0, bot.steer(game));
        }
        self.held
    }
}

impl Episode {
    pub fn new(config: &EpisodeConfig, seed: u64) -> Self {
        let (actions, steps, relay, scratch) = Default::default();
        let game = Game::clone(&config.first_game);
        let mut episode = Self { game, seed, actions, steps, relay, scratch };
        episode.restart(config, Some(seed));
        episode
    }

    /// With no seed, takes the next in the series that the last seed began.
    pub fn restart(&mut self, config: &EpisodeConfig, seed: Option<u64>) {
        self.seed = seed.unwrap_or_else(|| Rng::new(self.seed).next_u64());
        if config.maze_seeds.is_some() {
            let game = config.recipe.start_course(&config.course(self.seed));
            self.game = game.expect("the recipe suited the first generated maze");
        }
        self.game.restart(self.seed);
        self.actions.clear();
        self.steps = 0;
        self.relay = Relay::new(config, self.seed);
    }

    #[inline]
    pub fn is_terminated(&self, config: &EpisodeConfig) -> bool {
        config.limits.outcome(&self.game).is_some()
    }

    #[inline]
    pub fn is_truncated(&self, config: &EpisodeConfig) -> bool {
        self.steps >= config.max_steps
    }

    /// Plays a step, shows each of its ticks to `watch`, and gives the player's reward.
    #[inline]
    pub fn step(
        &mut self,
        config: &EpisodeConfig,
        actions: &[Action],
        mut watch: impl FnMut(Input, Events, &Game),
    ) -> f64 {
        if self.is_terminated(config) {
            return 0.0;
        }
        self.steps += 1;
        actions.iter().for_each(|&action| self.actions.push(action));
        let stick = actions[0].stick();
        let (score, mut reward) = (self.game.score(), config.rewards.step);
        for tick in 1.. {
            let input = match &mut self.relay {
                Some(relay) => relay.input(config, actions, &self.game),
                None => Input::player(stick),
            };
            let events = self.game.tick(input, &mut self.scratch);
            watch(input, events, &self.game);
            if config.rewards.counts_events() {
                reward += config.rewards.for_tick(events, &self.game);
            }
            if config.ends_step(tick, &self.game) || self.is_terminated(config) {
                break;
            }
        }
        reward + config.rewards.point * (self.game.score() - score) as f64
    }

    pub fn ghost_moves(&mut self, config: &EpisodeConfig) -> Vec<Exits> {
        legal::ghost_moves(config, &self.game, &mut self.scratch)
    }

    /// Plays an episode again from its seed and its actions.
    pub fn repeat(
        config: &EpisodeConfig,
        seed: u64,
        actions: &[Action],
        mut watch: impl FnMut(Input, Events, &Game),
    ) -> Self {
        let mut episode = Self::new(config, seed);
        for actions in actions.chunks_exact(config.actions_per_step()) {
            episode.step(config, actions, &mut watch);
        }
        episode
    }

    /// An episode as a recorded game.
    pub(crate) fn session(
        config: &EpisodeConfig,
        seed: u64,
        actions: &ActionLog,
    ) -> Result<Session, SetupError> {
        let recipe = Recipe { seed, ..config.recipe.clone() };
        let mut session = Session::new(config.course(seed), recipe)?;
        session.set_goal(config.limits.levels);
        Self::repeat(config, seed, &actions.to_vec(), |input, _, _| {
            session.tick(input);
        });
        Ok(session)
    }
}
