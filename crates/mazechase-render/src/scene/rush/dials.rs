//! Rush's part of the scores: the clock, the speed, and what is at stake.

use mazechase_core::{Rgb, RushStatus};

use crate::scene::effects::chain_colour;
use crate::scene::hud::{FIGURES_AT, Figure, LIFE};
use crate::scene::{Align, Effects, Lettering, Scene, View};
use crate::{Palette, Point, Rect, hex, mix};

const URGENT_SECONDS: f32 = 30.0;
const URGENT: Rgb = hex(0xff4d5e);
const GAUGE_BARS: u32 = 12;
/// The gauge's colours, from slow to fast.
const GAUGE: [Rgb; 3] = [hex(0x2fdcf5), hex(0xffd52e), hex(0xff3b52)];

#[derive(Clone, Copy)]
pub struct Dials {
    status: RushStatus,
    seconds_left: f32,
    /// How many of the gauge's bars are lit.
    bars: u32,
    /// Whether the clock may throb.
    is_lively: bool,
}

impl Dials {
    /// `None` in other modes.
    pub fn of(view: &View) -> Option<Self> {
        let (status, rules) = (view.game.rush()?, &view.game.rules().rush);
        let left = status.ticks_left as f32 / status.total_ticks as f32;
        Some(Self {
            status,
            seconds_left: left * (60 * rules.minutes.get()) as f32,
            bars: (view.game.level().saturating_mul(GAUGE_BARS)).div_ceil(rules.top_level.get()),
            is_lively: view.effects == Effects::Full,
        })
    }

    pub fn speed_label(&self) -> String {
        format!("SPEED {}%", self.status.speed)
    }

    /// A dot's worth, the train and the chain. Those at nothing are dim.
    pub(in crate::scene) fn figures(&self, palette: &Palette) -> [Figure; 3] {
        let RushStatus { dot_points, train, chain, .. } = self.status;
        let dim = mix(palette.floor, palette.label, 0.7);
        let figures = [
            ("DOT", dot_points.into(), palette.dot),
            ("TRAIN", train as u64, palette.train),
            ("CHAIN", chain.into(), chain_colour(chain)),
        ];
        figures.map(|(label, value, own)| Figure {
            label,
            value,
            colour: if value > 0 { own } else { dim },
        })
    }
}

impl Scene<'_> {
    pub(in crate::scene) fn clock(&mut self, dials: Dials, at: Point, width: f32, unit: f32) {
        let (left, seconds) = (dials.seconds_left, dials.seconds_left.ceil() as u32);
        let is_urgent = left <= URGENT_SECONDS;
        let colour = if is_urgent { URGENT } else { self.skin.palette().text };
        // It swells as each second strikes.
        let throb = if is_urgent && dials.is_lively { left.fract().powi(3) } else { 0.0 };
        if is_urgent {
            self.glow(Rect::around(at, 12.0 * unit, 5.0 * unit), URGENT, 0.22 + 0.2 * throb);
        }
        let mut lettering = Lettering::new(1.7 * unit, colour);
        // Measured by its widest digits, so that it neither shrinks nor shifts as it runs.
        let widest = self.text_width(if seconds < 600 { "0:00" } else { "00:00" }, lettering);
        lettering.size *= (width / widest).min(1.0);
        let start = at - Point::new(widest.min(width) / 2.0, 0.0);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        self.scaled(at, 1.0 + 0.14 * throb, |scene| {
            scene.text(&time, start, lettering.aligned(Align::Left));
        });
    }

    pub(in crate::scene) fn clock_bar(&mut self, dials: Dials, bar: Rect, unit: f32) {
        self.clock(dials, bar.point(0.5, FIGURES_AT + 0.04), 0.3 * bar.width(), unit);
    }

    /// Bars that rise from left to right.
    pub(in crate::scene) fn gauge(&mut self, dials: Dials, room: Rect) {
        let palette = self.skin.palette();
        let pitch = (room.width() / GAUGE_BARS as f32).floor().max(2.0);
        let left = (room.centre().x - pitch * GAUGE_BARS as f32 / 2.0).round();
        for bar in 0..GAUGE_BARS {
            let part = bar as f32 / (GAUGE_BARS - 1) as f32;
            let lit = match 2.0 * part {
                low @ ..1.0 => mix(GAUGE[0], GAUGE[1], low),
                high => mix(GAUGE[1], GAUGE[2], high - 1.0),
            };
            let colour =
                if bar < dials.bars { lit } else { mix(palette.floor, palette.label, 0.25) };
            let (left, top) = (left + bar as f32 * pitch, room.point(0.0, 0.55 * (1.0 - part)).y);
            self.fill(Rect::new(left, top, left + (0.7 * pitch).round(), room.bottom), colour);
        }
    }

    /// Lives at the left, the speed in the middle, and the figures at the right.
    pub(in crate::scene) fn dial_bar(&mut self, dials: Dials, lives: u32, bar: Rect, unit: f32) {
        let (label_y, value_y) = (bar.point(0.0, 0.24).y, bar.point(0.0, 0.66).y);
        let pitch = (0.165 * bar.width()).min(4.5 * unit);
        let figures = Rect { left: bar.right - 3.0 * pitch, ..bar };
        for (place, figure) in (0..).zip(dials.figures(self.skin.palette())) {
            let x = figures.left + (place as f32 + 0.5) * pitch;
            self.text(figure.label, Point::new(x, label_y), self.label(unit).within(pitch));
            let number = Lettering::new(0.85 * unit, figure.colour).within(pitch);
            self.text(&figure.value.to_string(), Point::new(x, value_y), number);
        }
        let width = (0.26 * bar.width()).min(9.0 * unit);
        let x = bar.centre().x.min(figures.left - width / 2.0 - 0.2 * unit);
        self.text(&dials.speed_label(), Point::new(x, label_y), self.label(unit).within(width));
        self.gauge(dials, Rect::around(Point::new(x, value_y), width, 0.9 * unit));
        let room = Rect { right: x - width / 2.0 - 0.2 * unit, ..bar };
        self.tally(LIFE, lives, room, Align::Left, unit);
    }
}
