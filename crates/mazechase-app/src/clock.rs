//! Turns the monitor's frames into the game's ticks, so that speed never follows the monitor.

use eframe::egui::Context;
use mazechase_core::{Rules, TICKS_PER_1000_SECONDS};

/// The arcade's ticks in a second.
pub const ARCADE_RATE: f64 = TICKS_PER_1000_SECONDS as f64 / 1000.0;

/// The ticks in a second of play. Rules whose timers are shortened have longer ticks to match.
pub fn tick_rate(rules: &Rules) -> f64 {
    f64::from(rules.ticks_per_1000_seconds()) / 1000.0
}

/// The most time that one frame can account for. The rest of a longer stall is dropped.
const LONGEST_FRAME: f64 = 0.1;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    last_frame: Option<f64>,
    /// The part of the next tick that has gone by.
    owed: f64,
}

impl Clock {
    /// How many ticks to run in this frame. It also asks for the next frame.
    pub fn ticks_due(&mut self, ctx: &Context, ticks_per_second: f64) -> u32 {
        ctx.request_repaint();
        self.advance_to(ctx.input(|input| input.time), ticks_per_second)
    }

    fn advance_to(&mut self, now: f64, ticks_per_second: f64) -> u32 {
        let seconds = self.last_frame.replace(now).map_or(0.0, |last| now - last);
        self.owed += seconds.clamp(0.0, LONGEST_FRAME) * ticks_per_second;
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far the picture is from the last tick but one to the last, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }

    /// Time stands still until the next call for ticks.
    pub fn stop(&mut self) {
        self.last_frame = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_monitor_gets_the_same_ticks() {
        for hertz in [24, 30, 50, 60, 75, 120, 144, 240, 1000] {
            let mut clock = Clock::default();
            let frames = (0..=10 * hertz).map(|frame| f64::from(frame) / f64::from(hertz));
            let ticks: u32 = frames.map(|now| clock.advance_to(now, 60.606)).sum();
            assert_eq!(ticks, 606, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        clock.advance_to(0.0, 60.606);
        assert_eq!(clock.advance_to(30.0, 60.606), 6);
        assert_eq!(clock.advance_to(30.001, 60.606), 0);
    }

    #[test]
    fn a_stopped_clock_owes_nothing_and_keeps_its_blend() {
        let mut clock = Clock::default();
        clock.advance_to(0.0, 10.0);
        clock.advance_to(0.05, 10.0);
        clock.stop();
        assert_eq!(clock.advance_to(99.0, 10.0), 0);
        assert_eq!(clock.blend(), 0.5);
    }
}
