//! Episodes for learning agents: actions, frame skip, sticky actions, rewards, and when they end.

mod action;
mod config;
mod legal;
mod mazes;
mod rewards;

use std::sync::Mutex;

use mazechase_core::{Events, Exits, Game, Input, MAX_MODE_SEATS, Rng, Scratch};

pub use self::action::{Action, ActionLog, NotAnAction};
pub use self::config::{EpisodeConfig, EpisodeOptions};
pub use self::legal::player_moves;
pub use self::mazes::{MazeSeeds, Mazes};
pub use self::rewards::{GhostRewards, Rewards, team_score};
use crate::{Bot, Recipe, Session, SetupError, steer_seat};

/// An episode follows from its seed and its actions, so those are all that is ever saved of one.
#[repr(C)]
pub struct Episode {
    pub game: Game,
    steps: u64,
    /// There is none if the player's action is all of a tick's input.
    relay: Option<Box<Relay>>,
    pub actions: ActionLog,
    pub seed: u64,
    scratch: Scratch,
}

/// What comes between the actions and a tick's input: stickiness, further seats and bots.
struct Relay {
    held: Input,
    slips: Rng,
    /// With their seats. No lock is ever taken: they make an episode `Sync`, as Python needs.
    bots: Vec<(usize, Mutex<Box<dyn Bot>>)>,
}

impl Relay {
    fn new(config: &EpisodeConfig, seed: u64) -> Option<Box<Self>> {
        let bots = config.bots.iter();
        let bots = bots.map(|(seat, kind)| (*seat, kind.spawn_for_seat(seed, *seat).into()));
        (config.stickiness > 0 || config.seats() > 1).then(|| {
            let slips = Rng::new(seed.rotate_left(32) ^ 2);
            Box::new(Self { held: Input::default(), slips, bots: bots.collect() })
        })
    }

    fn input(&mut self, config: &EpisodeConfig, actions: &[Action], game: &mut Game) -> Input {
        if self.slips.next_u64() >> 32 >= config.stickiness {
            let hold = |input: Input, (seat, action): (usize, &Action)| {
                input.with_stick(seat, action.stick())
            };
            self.held = actions.iter().enumerate().fold(Input::default(), hold);
        }
        for (seat, bot) in &mut self.bots {
            game.view_from(*seat);
            let stick = bot.get_mut().ok().and_then(|bot| steer_seat(&mut **bot, game));
            self.held = self.held.with_stick(*seat, stick);
        }
        self.held
    }
}

impl Episode {
    pub fn new(config: &EpisodeConfig, seed: u64) -> Self {
        let (actions, steps, relay, scratch) = Default::default();
        let game = config.mazes.first_game().clone();
        let mut episode = Self { game, seed, actions, steps, relay, scratch };
        episode.restart(config, Some(seed));
        episode
    }

    /// With no seed, takes the next in the series that the last seed began.
    pub fn restart(&mut self, config: &EpisodeConfig, seed: Option<u64>) {
        self.seed = seed.unwrap_or_else(|| Rng::new(self.seed).next_u64());
        config.mazes.restart(&mut self.game, self.seed);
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

    /// Plays a step of a game that [is alone](EpisodeConfig::is_alone), and gives its reward.
    #[inline(always)]
    pub fn step_alone(&mut self, config: &EpisodeConfig, action: Action) -> f64 {
        let (rewards, score) = (&config.rewards, self.game.score());
        let mut reward = rewards.step;
        let played = self.play(config, &[action], |_, events, game| {
            if rewards.counts_ticks() {
                reward += rewards.for_tick(0, events, game);
            }
        });
        if played { reward + rewards.point * (self.game.score() - score) as f64 } else { 0.0 }
    }

    /// Plays a step with an action for each seat, and writes a reward for each agent.
    pub fn step(&mut self, config: &EpisodeConfig, actions: &[Action], paid: &mut [f64]) {
        let Recipe { seats, ghost_agents, .. } = &config.recipe;
        let (players, rewards) =
            (&config.agents[..paid.len() - ghost_agents.len()], &config.rewards);
        let mut scores = [0; MAX_MODE_SEATS];
        players.iter().for_each(|&seat| scores[seat] = team_score(&self.game, seat));
        paid.fill(0.0);
        let played = self.play(config, actions, |_, events, game| {
            for (reward, &seat) in paid.iter_mut().zip(&config.agents) {
                *reward += match seat.checked_sub(*seats) {
                    Some(it) => config.ghost_rewards.for_tick(ghost_agents[it], events, game),
                    None if rewards.counts_ticks() => rewards.for_tick(seat, events, game),
                    None => 0.0,
                };
            }
        });
        for (reward, &seat) in paid.iter_mut().zip(players).filter(|_| played) {
            let points = team_score(&self.game, seat) - scores[seat];
            *reward += rewards.step + rewards.point * points as f64;
        }
    }

    /// Shows each tick of a step to `watch`. False if the episode had ended.
    #[inline(always)]
    fn play(
        &mut self,
        config: &EpisodeConfig,
        actions: &[Action],
        mut watch: impl FnMut(Input, Events, &Game),
    ) -> bool {
        if self.is_terminated(config) {
            return false;
        }
        self.steps += 1;
        actions.iter().for_each(|&action| self.actions.push(action));
        let stick = actions[0].stick();
        for tick in 1.. {
            let input = match &mut self.relay {
                Some(relay) => relay.input(config, actions, &mut self.game),
                None => Input::player(stick),
            };
            let events = self.game.tick(input, &mut self.scratch);
            watch(input, events, &self.game);
            if config.ends_step(tick, &self.game) || self.is_terminated(config) {
                break;
            }
        }
        true
    }

    /// Writes the legal moves of each agent.
    pub fn moves(&mut self, config: &EpisodeConfig, out: &mut [Exits]) {
        legal::agent_moves(config, &mut self.game, &mut self.scratch, out);
    }

    /// An episode as a recorded game. It is played again from its seed and its actions.
    pub(crate) fn session(
        config: &EpisodeConfig,
        seed: u64,
        actions: &ActionLog,
    ) -> Result<Session, SetupError> {
        let recipe = Recipe { seed, ..config.recipe.clone() };
        let mut session = Session::new(config.mazes.course(seed), recipe)?;
        session.set_goal(config.limits.levels);
        let mut episode = Self::new(config, seed);
        for actions in actions.to_vec().chunks_exact(config.seats()) {
            episode.play(config, actions, |input, _, _| _ = session.tick(input));
        }
        Ok(session)
    }
}
