//! The time that is left, among the scores.

use mazechase_core::Rgb;

use crate::scene::{Align, Effects, Lettering, Scene, View};
use crate::{Point, Rect, hex};

pub(in crate::scene) const URGENT: Rgb = hex(0xff4d5e);

#[derive(Clone, Copy)]
pub struct Clock {
    pub seconds_left: f32,
    pub is_urgent: bool,
    /// Whether it may throb.
    is_lively: bool,
}

impl Clock {
    /// One that turns red for its last `urgent_seconds`.
    pub(in crate::scene) fn new(view: &View, seconds_left: f32, urgent_seconds: u32) -> Self {
        let is_urgent = seconds_left <= urgent_seconds as f32;
        Self { seconds_left, is_urgent, is_lively: view.effects == Effects::Full }
    }

    /// Such as "1:05".
    pub fn words(self) -> String {
        let seconds = self.seconds_left.ceil() as u32;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

impl Scene<'_> {
    pub(in crate::scene) fn clock(&mut self, clock: Clock, at: Point, width: f32, unit: f32) {
        let Clock { seconds_left: left, is_urgent, is_lively } = clock;
        let seconds = left.ceil() as u32;
        let colour = if is_urgent { URGENT } else { self.skin.palette().text };
        // It swells as each second strikes.
        let throb = if is_urgent && is_lively { left.fract().powi(3) } else { 0.0 };
        if is_urgent {
            self.glow(Rect::around(at, 12.0 * unit, 5.0 * unit), URGENT, 0.22 + 0.2 * throb);
        }
        let mut lettering = Lettering::new(1.7 * unit, colour);
        // Measured by its widest digits, so that it neither shrinks nor shifts as it runs.
        let widest = self.text_width(if seconds < 600 { "0:00" } else { "00:00" }, lettering);
        lettering.size *= (width / widest).min(1.0);
        let start = at - Point::new(widest.min(width) / 2.0, 0.0);
        let time = clock.words();
        self.scaled(at, 1.0 + 0.14 * throb, |scene| {
            scene.text(&time, start, lettering.aligned(Align::Left).within(width));
        });
    }
}
