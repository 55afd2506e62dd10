//! When a game without a screen ends, and what is reported of it.

use std::fmt;

use mazechase_core::{BrainFault, Checksum, Game, MAX_MODE_SEATS, RushStatus};
use serde::Serialize;
use tinyvec::ArrayVec;

/// A game also ends, whatever the limits, with its last life or at its mode's own end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// End with the last dot of this many mazes.
    pub levels: Option<u32>,
    pub ticks: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { levels: None, ticks: Self::DEFAULT_TICKS }
    }
}

impl Limits {
    pub const DEFAULT_TICKS: u64 = 1_000_000;

    /// How the game has ended, if it has.
    #[inline]
    pub fn outcome(self, game: &Game) -> Option<Outcome> {
        if self.levels.is_some_and(|levels| game.levels_cleared() >= levels)
            || game.is_finished() && game.takes_turns()
        {
            Some(Outcome::Cleared)
        } else if game.is_over() {
            Some(if game.is_finished() { Outcome::Finished } else { Outcome::Died })
        } else {
            (game.ticks() >= self.ticks).then_some(Outcome::Timeout)
        }
    }

    /// The result of the game as it stands. One that has not ended has run out of time.
    pub fn result(self, game: &Game) -> GameResult {
        let has_several = game.setup().seats > 1;
        GameResult {
            seed: game.seed(),
            outcome: self.outcome(game).unwrap_or(Outcome::Timeout),
            ticks: game.ticks(),
            live_ticks: game.live_ticks(),
            score: game.score(),
            levels_cleared: game.levels_cleared(),
            scores: has_several.then(|| game.scores().collect()),
            winners: has_several.then(|| game.winners().map(|seat| seat as u8).collect()),
            rush: game.rush().map(|RushStatus { rebuilds, longest_chain, top_speed, .. }| {
                RushResult { rebuilds, longest_chain, top_speed }
            }),
            checksum: game.checksum(),
            fault: game.faults().first().cloned().map(Box::new),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Cleared,
    Died,
    /// The mode's own end, such as the end of its time.
    Finished,
    #[default]
    Timeout,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Cleared, Self::Died, Self::Finished, Self::Timeout];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Cleared => "cleared",
            Self::Died => "died",
            Self::Finished => "finished",
            Self::Timeout => "timeout",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct GameResult {
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u64,
    /// The ticks that were not frozen.
    pub live_ticks: u64,
    pub score: i64,
    pub levels_cleared: u32,
    /// With several seats, each one's score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<ArrayVec<[i64; MAX_MODE_SEATS]>>,
    /// With several seats, those that have won, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winners: Option<ArrayVec<[u8; MAX_MODE_SEATS]>>,
    #[serde(flatten)]
    pub rush: Option<RushResult>,
    pub checksum: Checksum,
    /// Why the first script that was stopped, was. Its ghost wandered from then on.
    #[serde(skip)]
    pub fault: Option<Box<BrainFault>>,
}

impl GameResult {
    /// The result, unless a script failed in the game.
    pub fn checked(self) -> Result<Self, Box<BrainFault>> {
        self.fault.clone().map_or(Ok(self), Err)
    }
}

/// What a game of Rush adds to a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RushResult {
    pub rebuilds: u32,
    pub longest_chain: u32,
    /// In percent.
    pub top_speed: u32,
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, outcome, ticks, live_ticks, score, levels_cleared, scores, .. } = self;
        let outcome = outcome.name();
        write!(f, "{outcome} at tick {ticks} ({live_ticks} live): ")?;
        write!(f, "score {score}")?;
        if let Some(scores) = scores {
            write!(f, " (by seat {scores:?})")?;
        }
        if let Some(winners) = self.winners {
            write!(f, ", winners {winners:?}")?;
        }
        match self.rush {
            Some(RushResult { rebuilds, longest_chain: chain, top_speed: speed }) => {
                write!(f, ", rebuilds {rebuilds}, longest chain {chain}, top speed {speed}%")?;
            }
            None if self.outcome == Outcome::Finished => {}
            None => write!(f, ", levels cleared {levels_cleared}")?,
        }
        write!(f, ", seed {seed}")
    }
}
