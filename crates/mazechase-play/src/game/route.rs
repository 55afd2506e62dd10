//! A recorded game as a route for the player to follow.

use mazechase_core::{Dir, Pixel};
use mazechase_sim::Session;

use crate::clock::tick_rate;

const SECONDS_AHEAD: f64 = 2.5;

pub struct Route {
    /// Plays the recording, only as far as it has been needed.
    recording: Session,
    first_tick: u64,
    steps: Vec<(Pixel, Dir)>,
}

impl Route {
    pub(super) fn new(recording: Session) -> Self {
        Self { first_tick: recording.game().ticks(), recording, steps: Vec::new() }
    }

    /// Where the recorded player is and faces on each tick, as far as that is known yet.
    pub fn steps(&self) -> &[(Pixel, Dir)] {
        &self.steps
    }

    /// The index in [`Self::steps`] of a tick of the game.
    pub fn index_of(&self, tick: u64) -> usize {
        tick.saturating_sub(self.first_tick) as usize
    }

    /// How many steps are known ahead of the player, unless the recording ends first.
    pub fn steps_ahead(&self) -> usize {
        (SECONDS_AHEAD * tick_rate(self.recording.game().rules())) as usize
    }

    pub(super) fn look_ahead(&mut self, tick: u64) {
        while self.steps.len() < self.index_of(tick) + self.steps_ahead() {
            let player = self.recording.game().player();
            if self.recording.advance().is_none() {
                break;
            }
            self.steps.push((player.position, player.dir));
        }
    }
}
