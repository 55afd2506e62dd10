//! Where the music is at each tick of a game, so that what is heard and what is seen agree.

use mazechase_core::Game;

const BEATS_PER_MINUTE: f64 = 144.0;

/// The beats of the game's built-in tune so far. A whole number falls on a beat, and at the
/// game's own speed there are fewer than three a second.
pub fn beat(game: &Game) -> f32 {
    let seconds = game.ticks() as f64 * 1000.0 / f64::from(game.rules().ticks_per_1000_seconds());
    (seconds * BEATS_PER_MINUTE / 60.0) as f32
}
