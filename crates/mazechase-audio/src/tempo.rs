//! Where the music is at each tick of a game, so that what is heard and what is seen agree.

use mazechase_core::{Game, Phase, RushStatus};
use serde::{Deserialize, Serialize};

use crate::Tune;

/// The hurry at Rush's end takes 128 beats a minute to 160, which is still under three a second.
const HURRY_SPEED: f64 = 1.25;

/// Where a game's music should be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// How much of the tune has gone by, at its written tempo and counting its repeats.
    pub seconds: f64,
    /// The highest layer of the tune that is heard.
    pub level: u8,
}

impl Position {
    /// `blend` is the part of the next tick that has gone by.
    pub(crate) fn of(game: &Game, blend: f64) -> Self {
        let played = seconds_in(game.ticks() as f64 + blend, game);
        let Some(rush) = game.rush() else { return Self { seconds: played, level: u8::MAX } };
        let left = seconds_in(rush.ticks_left as f64 - blend, game);
        let hurried = (f64::from(RushStatus::HURRY_SECONDS) - left).max(0.0);
        // Everyone gets the whole band for the finish, however slow they are.
        let level = if hurried > 0.0 { u32::MAX } else { game.level() };
        Self {
            seconds: played + hurried * (HURRY_SPEED - 1.0),
            level: level.try_into().unwrap_or(u8::MAX),
        }
    }
}

/// The beats of the game's built-in tune so far. A whole number falls on a beat, and at the
/// game's own speed there are fewer than three a second.
pub fn beat(game: &Game) -> f32 {
    (Position::of(game, 0.0).seconds * Tune::of(game).beats_per_minute() / 60.0) as f32
}

/// The seconds left on the game's clock, if they came to a whole number in the last tick.
pub(crate) fn countdown(game: &Game) -> Option<u32> {
    // A battle's clock stands still between rounds.
    let battle = game.battle().filter(|_| game.phase() == Phase::Playing);
    let left = (game.rush().map(|rush| rush.ticks_left))
        .or_else(|| Some(game.capture()?.ticks_left))
        .or_else(|| Some(battle?.ticks_left.into()))? as f64;
    let [now, before] = [left, left + 1.0].map(|ticks| seconds_in(ticks, game).ceil() as u32);
    (now < before).then_some(now)
}

fn seconds_in(ticks: f64, game: &Game) -> f64 {
    ticks * 1000.0 / f64::from(game.rules().ticks_per_1000_seconds())
}
