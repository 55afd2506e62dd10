//! Turns the monitor's frames into the game's ticks, so that speed never follows the monitor.

use std::time::Duration;

use mazechase_core::{Rules, TICKS_PER_1000_SECONDS};

/// The arcade's ticks in a second.
pub const ARCADE_RATE: f64 = TICKS_PER_1000_SECONDS as f64 / 1000.0;

/// The ticks in a second of play. Rules whose timers are shortened have longer ticks to match.
pub fn tick_rate(rules: &Rules) -> f64 {
    f64::from(rules.ticks_per_1000_seconds()) / 1000.0
}

/// A longer frame counts as this long, so that the game does not jump ahead after a freeze.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, Default)]
pub struct Clock {
    running: bool,
    /// The part of the next tick that has gone by.
    owed: f64,
}

impl Clock {
    /// How many ticks to run in a frame that took this long. A stopped clock starts, and gives none.
    pub fn ticks_due(&mut self, elapsed: Duration, ticks_per_second: f64) -> u32 {
        if std::mem::replace(&mut self.running, true) {
            self.owed += elapsed.min(LONGEST_FRAME).as_secs_f64() * ticks_per_second;
        }
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far the picture is from the previous tick to the latest, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }

    /// Time stands still until the next call for ticks.
    pub fn stop(&mut self) {
        self.running = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_monitor_gets_the_same_ticks() {
        for hertz in [24, 30, 50, 60, 75, 120, 144, 240, 1000] {
            let mut clock = Clock::default();
            let frame = Duration::from_secs(1) / hertz;
            let ticks: u32 = (0..=10 * hertz).map(|_| clock.ticks_due(frame, 60.606)).sum();
            assert_eq!(ticks, 606, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        clock.ticks_due(Duration::ZERO, 60.606);
        assert_eq!(clock.ticks_due(Duration::from_secs(30), 60.606), 6);
        assert_eq!(clock.ticks_due(Duration::from_millis(1), 60.606), 0);
    }

    #[test]
    fn a_stopped_clock_owes_nothing_and_keeps_its_blend() {
        let mut clock = Clock::default();
        clock.ticks_due(Duration::ZERO, 10.0);
        clock.ticks_due(Duration::from_millis(50), 10.0);
        clock.stop();
        assert_eq!(clock.ticks_due(Duration::from_secs(99), 10.0), 0);
        assert_eq!(clock.blend(), 0.5);
    }
}
