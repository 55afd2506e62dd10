//! The place in a song, which keeps to a game's time without taking on the jitter of its frames.
//!
//! It is a critically damped phase-locked loop. It learns the game's speed from the times that it
//! is told, so slow motion, a hurry and a replay's speed need no commands of their own.

/// How quickly the loop answers, in radians a second. More would let uneven frames be heard.
const STIFFNESS: f64 = 6.0;
/// In seconds. While following, a larger error is a jump in the game's time, and not a drift.
const LARGEST_DRIFT: f64 = 0.5;
/// In seconds. On starting to follow, a smaller error is not worth a jump.
const NEAR_ENOUGH: f64 = 0.04;

pub(crate) struct Playhead {
    /// It counts on through the song's repeats.
    seconds: f64,
    speed: f64,
    /// How far ahead the game is thought to be.
    error: f64,
    following: bool,
}

impl Playhead {
    pub const START: Self = Self { seconds: 0.0, speed: 1.0, error: 0.0, following: false };

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Heads for the game's time. Returns whether that was so far off that it jumped there.
    pub fn follow(&mut self, seconds: f64) -> bool {
        let reach = if self.following { LARGEST_DRIFT } else { NEAR_ENOUGH };
        self.following = true;
        self.error = seconds - self.seconds;
        let jumps = self.error.abs() > reach;
        if jumps {
            (self.seconds, self.error) = (seconds, 0.0);
        }
        jumps
    }

    /// Goes on at the song's own speed, until it is next told the time.
    pub fn let_go(&mut self) {
        *self = Self { seconds: self.seconds, ..Self::START };
    }

    pub fn advance(&mut self, elapsed: f64) {
        let pull = STIFFNESS * self.error * elapsed;
        self.speed = (self.speed + STIFFNESS * pull).max(0.0);
        self.error -= 2.0 * pull;
        // It never goes back, or notes would be struck twice.
        self.seconds += (self.speed * elapsed + 2.0 * pull).max(0.0);
    }
}
