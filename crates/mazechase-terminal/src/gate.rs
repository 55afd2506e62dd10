//! Keeps a key that is still held from acting on the next screen.
//!
//! A terminal reports a held key as a stream of presses, and never says when it is let go. So after
//! a change of screen, a press of the same key waits a moment. If another follows, the key is held.

use std::time::Duration;

use ratatui::crossterm::event::KeyCode;

/// A held key repeats faster than this, and a finger cannot.
pub const REPEAT_GAP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Gate {
    /// The latest press, and its time.
    last: Option<(KeyCode, Duration)>,
    /// Whether that press came close behind one of the same key.
    repeating: bool,
    /// Whether its key was first pressed on an earlier screen.
    stale: bool,
    /// Whether it is waiting to be let through.
    waiting: bool,
}

impl Gate {
    pub fn screen_changed(&mut self) {
        self.stale = true;
    }

    /// Whether the press may act now. If not, [`Self::release`] may return it later.
    pub fn admits(&mut self, key: KeyCode, now: Duration) -> bool {
        let same = self.last.replace((key, now)).filter(|&(last, _)| last == key);
        let repeats = same.is_some_and(|(_, time)| now < time + REPEAT_GAP);
        let held = repeats && (self.repeating || self.waiting);
        self.stale &= same.is_some();
        (self.repeating, self.waiting) = (repeats, self.stale && !held);
        !self.stale
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// The waiting press, once time or the `next` key has shown that it was a fresh one.
    pub fn release(&mut self, now: Duration, next: Option<KeyCode>) -> Option<KeyCode> {
        let (key, time) = self.last.filter(|_| self.waiting)?;
        let fresh = now >= time + REPEAT_GAP || next.is_some_and(|next| next != key);
        fresh.then(|| {
            (self.waiting, self.stale) = (false, false);
            key
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many presses act, of those at these milliseconds after a press that changed the screen.
    fn acting(times: impl IntoIterator<Item = u64>) -> usize {
        let (mut gate, key, mut acted) = (Gate::default(), KeyCode::Enter, 0);
        assert!(gate.admits(key, Duration::ZERO));
        gate.screen_changed();
        for now in times.into_iter().map(Duration::from_millis) {
            acted += usize::from(gate.release(now, Some(key)).is_some());
            acted += usize::from(gate.admits(key, now));
        }
        acted + usize::from(gate.release(Duration::from_secs(60), None).is_some())
    }

    #[test]
    fn a_held_key_does_nothing_until_it_is_pressed_again() {
        for delay in [30, 250, 660] {
            assert_eq!(acting((delay..2000).step_by(33)), 0);
            assert_eq!(acting((delay..2000).step_by(33).chain([2300])), 1);
        }
    }

    #[test]
    fn every_quick_tap_acts() {
        assert_eq!(acting([150, 300, 450]), 3);
    }
}
