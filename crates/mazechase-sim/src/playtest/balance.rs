//! How fair an arena is, between equal bots.

use mazechase_core::{Mode, Team, Tile};
use serde::Serialize;

use super::trial::Trial;

/// In a fair arena, some side is this many standard deviations from even in one test of 100 or fewer.
const BEYOND_CHANCE: f64 = 3.0;

/// In `battle` a game is one round, and a side is a start: seats change starts from round to round.
/// In `capture` a side is a team.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Balance {
    pub mode: Mode,
    /// The games that were played to an end: fewer than all if the test is not done.
    pub games: u32,
    /// The share of games that each side won, from 0 to 1.
    pub wins: Vec<f64>,
    /// The share that nobody won.
    pub draws: f64,
    /// The side that won most, counted from 0, if the wins are more uneven than chance explains.
    pub favoured: Option<usize>,
    pub mean_seconds: f64,
    /// Each tile on which players were caught, and how many, the deadliest first.
    pub deaths: Vec<(Tile, u32)>,
}

impl Balance {
    pub(super) fn of(trial: &Trial) -> Self {
        let share = |games: u32| f64::from(games) / f64::from(trial.games.max(1));
        let (decided, even) = (trial.wins.iter().sum::<u32>(), 1.0 / trial.wins.len() as f64);
        let expected = f64::from(decided) * even;
        let by_chance = BEYOND_CHANCE * (expected * (1.0 - even)).sqrt();
        let is_uneven =
            trial.wins.iter().any(|&wins| (f64::from(wins) - expected).abs() > by_chance);
        let best = (0..trial.wins.len()).max_by_key(|&side| trial.wins[side]);
        Self {
            mode: trial.mode(),
            games: trial.games,
            wins: trial.wins.iter().copied().map(share).collect(),
            draws: share(trial.games - decided),
            favoured: best.filter(|_| is_uneven),
            mean_seconds: trial.mean_seconds().unwrap_or_default(),
            deaths: trial.deaths(),
        }
    }

    /// "start 1", or "the left team".
    pub fn side(&self, side: usize) -> String {
        match (self.mode, Team::of(side)) {
            (Mode::Capture, Team::Left) => "the left team".to_owned(),
            (Mode::Capture, Team::Right) => "the right team".to_owned(),
            _ => format!("start {}", side + 1),
        }
    }

    /// "fair", or whom it favours.
    pub fn verdict(&self) -> String {
        match self.favoured {
            Some(side) => format!("favours {}", self.side(side)),
            None if self.is_fair() => "fair".to_owned(),
            None => "mostly drawn".to_owned(),
        }
    }

    /// Whether most games were won, and as evenly as chance allows.
    pub fn is_fair(&self) -> bool {
        self.favoured.is_none() && self.draws <= 0.5
    }

    /// What one of its games is called.
    pub fn noun(&self) -> &'static str {
        if self.mode == Mode::Battle { "round" } else { "game" }
    }
}
