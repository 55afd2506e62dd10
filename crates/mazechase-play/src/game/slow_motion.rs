//! Slows time when the player is about to be caught. Only the clock slows: the ticks are the same.

use std::time::Duration;

use mazechase_core::{Event, Game, Input, Scratch};

use crate::input::TurnBuffer;

/// About 0.3 s, which is too little to see a ghost and turn from it at full speed.
const TICKS_AHEAD: u32 = 18;
/// The share of its speed that play keeps.
const SLOWEST: f32 = 0.35;
// These are in seconds of real time.
const EASE_IN: f32 = 0.1;
const EASE_OUT: f32 = 0.3;
const LONGEST: f32 = 0.8;
const COOLDOWN: f32 = 2.0;

#[derive(Default)]
pub(super) struct SlowMotion {
    /// From 0 to 1, before easing.
    level: f32,
    /// How long time has been held back, if it is now.
    held: Option<f32>,
    cooldown: f32,
    scratch: Scratch,
}

impl SlowMotion {
    /// How far time has slowed, from 0 to 1.
    pub fn depth(&self) -> f32 {
        self.level * self.level * (3.0 - 2.0 * self.level)
    }

    /// What is left of a speed.
    pub fn slowed(&self, speed: u32) -> u32 {
        (speed as f32 * (1.0 - (1.0 - SLOWEST) * self.depth())).round() as u32
    }

    pub fn update(&mut self, elapsed: Duration, game: &Game, turns: &TurnBuffer) {
        let seconds = elapsed.as_secs_f32();
        self.cooldown = (self.cooldown - seconds).max(0.0);
        let may_hold = self.cooldown == 0.0 && self.held.is_none_or(|held| held < LONGEST);
        if may_hold && is_doomed(game, turns, &mut self.scratch) {
            *self.held.get_or_insert(0.0) += seconds;
        } else if self.held.take().is_some() {
            self.cooldown = COOLDOWN;
        }
        let change = if self.held.is_some() { seconds / EASE_IN } else { -seconds / EASE_OUT };
        self.level = (self.level + change).clamp(0.0, 1.0);
    }
}

/// Whether the player will soon be caught unless they steer anew.
fn is_doomed(game: &Game, turns: &TurnBuffer, scratch: &mut Scratch) -> bool {
    let (mut game, mut turns) = (game.clone(), turns.clone());
    for _ in 0..TICKS_AHEAD {
        // Eating the fruit builds a new maze, which is too dear to do on every frame.
        let player = game.player().position.tile();
        if game.fruit().is_some_and(|fruit| fruit.position.tile().manhattan(player) <= 1) {
            break;
        }
        let input = Input::player(turns.steer_player(&game));
        if game.tick(input, scratch).contains(Event::PlayerHit) {
            return true;
        }
    }
    false
}
