//! What an agent is paid for.

use std::collections::BTreeMap;

use mazechase_core::{Actor, Event, Events, Game, GameEvent, Mode, UnknownName};

/// For one of the mode's seats: an amount for each step, each point, each event, and the result.
#[derive(Default)]
pub struct Rewards {
    pub step: f64,
    pub point: f64,
    win: f64,
    loss: f64,
    events: Vec<(Event, f64)>,
}

impl Rewards {
    pub fn new(amounts: &BTreeMap<String, f64>) -> Result<Self, UnknownName> {
        let mut rewards = Self::default();
        for (name, &amount) in amounts {
            match (name.as_str(), name.parse()) {
                ("step", _) => rewards.step = amount,
                ("score", _) => rewards.point = amount,
                ("win", _) => rewards.win = amount,
                ("loss", _) => rewards.loss = amount,
                (_, Ok(event)) => rewards.events.push((event, amount)),
                (_, Err(_)) => {
                    let names = ["score", "step"].into_iter().chain(Event::ALL.map(Event::name));
                    return Err(UnknownName::new(name, names.chain(["win", "loss"])));
                }
            }
        }
        Ok(rewards)
    }

    #[inline]
    pub fn counts_ticks(&self) -> bool {
        !self.events.is_empty() || self.win != 0.0 || self.loss != 0.0
    }

    /// For the tick that `game` has just played. What befalls another seat's player is not paid.
    pub fn for_tick(&self, seat: usize, events: Events, game: &Game) -> f64 {
        let holder = |player| match game.player_count() {
            1 => game.seat_of(Actor::Player(player)),
            _ => Some(player),
        };
        let is_own = |event: &GameEvent| event.player.is_none_or(|it| holder(it) == Some(seat));
        let times = |kind| match events.contains(kind) {
            true => game.events().filter(|it| it.kind == kind && is_own(it)).count() as f64,
            false => 0.0,
        };
        let result = match events.contains(Event::GameOver) && game.setup().mode.is_contest() {
            true if game.winners().any(|it| it == seat) => self.win,
            true if game.winners().next().is_some() => self.loss,
            _ => 0.0,
        };
        self.events.iter().fold(result, |sum, &(event, amount)| sum + amount * times(event))
    }
}

/// The score of a seat and its team mates. In `solo` every seat has the player's.
#[inline]
pub fn team_score(game: &Game, seat: usize) -> i64 {
    let mode = game.setup().mode;
    if mode == Mode::Solo || !mode.is_contest() {
        return game.score();
    }
    let scores = game.scores().enumerate();
    scores.filter(|&(other, _)| game.are_team_mates(seat, other)).map(|(_, score)| score).sum()
}

/// A ghost's. Nothing is paid for time, or for another ghost's catch, so waiting earns nothing.
#[derive(Default)]
pub struct GhostRewards {
    catch: f64,
    eaten: f64,
    level_cleared: f64,
}

impl GhostRewards {
    pub fn new(amounts: &BTreeMap<String, f64>) -> Result<Self, UnknownName> {
        let mut rewards = Self::default();
        for (name, &amount) in amounts {
            match name.as_str() {
                "catch" => rewards.catch = amount,
                "eaten" => rewards.eaten = amount,
                "level_cleared" => rewards.level_cleared = amount,
                _ => return Err(UnknownName::new(name, ["catch", "eaten", "level_cleared"])),
            }
        }
        Ok(rewards)
    }

    /// For the tick that `game` has just played.
    pub fn for_tick(&self, ghost: usize, events: Events, game: &Game) -> f64 {
        if !(events.contains(Event::PlayerHit)
            || events.contains(Event::GhostEaten)
            || events.contains(Event::LevelCleared))
        {
            return 0.0;
        }
        let earned = [
            (involves(game, Event::PlayerHit, ghost), self.catch),
            (involves(game, Event::GhostEaten, ghost), self.eaten),
            (events.contains(Event::LevelCleared), self.level_cleared),
        ];
        earned
            .into_iter()
            .fold(0.0, |sum, (happened, amount)| if happened { sum + amount } else { sum })
    }
}

/// Whether this ghost took part in such an event in the last tick.
pub(super) fn involves(game: &Game, kind: Event, ghost: usize) -> bool {
    game.events().any(|event| event.kind == kind && event.ghost == Some(ghost))
}
