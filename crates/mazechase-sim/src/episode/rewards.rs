//! What an agent is paid for.

use std::collections::BTreeMap;

use mazechase_core::{Event, Events, Game, UnknownName};

/// The player's: an amount for each step, each point, and each event.
#[derive(Default)]
pub struct Rewards {
    pub step: f64,
    pub point: f64,
    events: Vec<(Event, f64)>,
}

impl Rewards {
    pub fn new(amounts: &BTreeMap<String, f64>) -> Result<Self, UnknownName> {
        let mut rewards = Self::default();
        for (name, &amount) in amounts {
            match (name.as_str(), name.parse()) {
                ("step", _) => rewards.step = amount,
                ("score", _) => rewards.point = amount,
                (_, Ok(event)) => rewards.events.push((event, amount)),
                (_, Err(_)) => {
                    let names = ["score", "step"].into_iter().chain(Event::ALL.map(Event::name));
                    return Err(UnknownName::new(name, names));
                }
            }
        }
        Ok(rewards)
    }

    #[inline]
    pub fn counts_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// For the tick that `game` has just played.
    pub fn for_tick(&self, events: Events, game: &Game) -> f64 {
        let times = |event| match event {
            Event::GhostEaten if events.contains(event) => {
                game.events().filter(|it| it.kind == event).count() as u32
            }
            _ => events.contains(event).into(),
        };
        self.events.iter().fold(0.0, |sum, &(event, amount)| sum + amount * f64::from(times(event)))
    }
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
