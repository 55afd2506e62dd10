//! A game online never waits for anyone. Its time goes by in *beats*, one to a tick's length, and
//! host and clients alike work out which of them are ticks and which are held for people to read.

use mazechase_core::{Event, Events, Game, OPENING_TICKS, READY_TICKS};
use serde::{Deserialize, Serialize};

const SCORES_TICKS: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// The score between two rounds.
    Scores,
    /// READY, with so many of the arcade's ticks to go.
    Ready(u32),
}

/// The holds are counted in the arcade's ticks, of which a beat may be several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pacing {
    /// The beats so far.
    pub beat: u32,
    scores: u32,
    ready: u32,
    round_ended: bool,
}

impl Pacing {
    pub const START: Self = Self { beat: 0, scores: 0, ready: OPENING_TICKS, round_ended: false };

    pub fn hold(&self) -> Option<Hold> {
        match (self.scores, self.ready) {
            (0, 0) => None,
            (0, ready) => Some(Hold::Ready(ready)),
            _ => Some(Hold::Scores),
        }
    }

    /// Goes on by a beat, and says whether that is a tick. If it is, [`Self::note`] follows.
    pub fn pass(&mut self, game: &Game) -> bool {
        let is_tick = self.hold().is_none();
        let held = if self.scores > 0 { &mut self.scores } else { &mut self.ready };
        *held = held.saturating_sub(game.rules().timer_divisor.get());
        self.beat = self.beat.saturating_add(1);
        is_tick
    }

    pub fn note(&mut self, game: &Game, events: Events) {
        self.round_ended |= events.contains(Event::RoundEnded);
        if events.contains(Event::RoundStarted) && game.rush().is_none() {
            self.scores = if std::mem::take(&mut self.round_ended) { SCORES_TICKS } else { 0 };
            // Rules with no freezes have no READY of their own, but a person needs one.
            self.ready = if game.frozen() { 0 } else { READY_TICKS };
        }
    }
}

pub(crate) fn beats_per_second(game: &Game) -> f64 {
    f64::from(game.rules().ticks_per_1000_seconds()) / 1000.0
}
