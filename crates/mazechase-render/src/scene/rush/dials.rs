//! Rush's part of the scores: the clock, the speed, and what is at stake.

use mazechase_core::{Event, Rgb, RushStatus};

use crate::scene::effects::chain_colour;
use crate::scene::hud::{Clock, Figure, Hud, LIFE, URGENT};
use crate::scene::{Align, Lettering, Scene, View};
use crate::{Palette, Point, Rect, hex, mix};

/// How long a chain's count stays after its last ghost, if the chain ends sooner.
const COUNT_TICKS: f32 = 90.0;
/// The greatest height of that count, in units, and of its pictures, in pixels.
const COUNT: f32 = 3.0;
const COUNT_PIXELS: f32 = 96.0;
/// How far a dial's label and value are below its middle, in units.
const LABEL_AT: f32 = -0.6;
const VALUE_AT: f32 = 0.37;
const GAUGE_BARS: u32 = 12;
/// The gauge's colours, from slow to fast.
const GAUGE: [Rgb; 3] = [hex(0x2fdcf5), hex(0xffd52e), hex(0xff3b52)];

#[derive(Clone, Copy)]
pub struct Dials {
    status: RushStatus,
    pub(in crate::scene) clock: Clock,
    /// How many of the gauge's bars are lit.
    bars: u32,
    /// The chain that is under way or has just ended.
    chain: u32,
}

impl Dials {
    /// `None` in other modes.
    pub fn of(view: &View) -> Option<Self> {
        let (status, rules) = (view.game.rush()?, &view.game.rules().rush);
        let left = status.ticks_left as f32 / status.total_ticks as f32;
        let seconds_left = left * (60 * rules.minutes.get()) as f32;
        let eaten = view.recent(Event::GhostEaten, COUNT_TICKS).next();
        Some(Self {
            status,
            clock: Clock::new(view, seconds_left, RushStatus::HURRY_SECONDS),
            bars: (view.game.level().saturating_mul(GAUGE_BARS)).div_ceil(rules.top_level.get()),
            chain: eaten.map_or(status.chain, |(event, ..)| event.count),
        })
    }

    pub fn speed_label(&self) -> String {
        format!("SPEED {}%", self.status.speed)
    }

    /// A dot's worth, and the train, which is dim at nothing.
    pub(in crate::scene) fn figures(&self, palette: &Palette) -> [Figure; 2] {
        let RushStatus { dot_points, train, .. } = self.status;
        let dim = mix(palette.floor, palette.label, 0.7);
        let figures =
            [("DOT", dot_points.into(), palette.dot), ("TRAIN", train as i64, palette.train)];
        figures.map(|(label, value, own)| Figure {
            label,
            value,
            colour: if value > 0 { own } else { dim },
        })
    }
}

impl Scene<'_> {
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

    /// The chain, out of the maze, where it covers nothing. It grows out of its label's way, and
    /// then into any `spare` height under its room.
    pub(in crate::scene) fn chain_count(
        &mut self,
        dials: Dials,
        room: Rect,
        spare: f32,
        unit: f32,
    ) {
        let (palette, chain) = (self.skin.palette(), dials.chain);
        if chain == 0 {
            let dim = mix(palette.floor, palette.label, 0.7);
            self.dial(Figure { label: "CHAIN", value: 0, colour: dim }, room, unit);
            return;
        }
        let (count, colour) = (format!("×{chain}"), chain_colour(chain));
        let room = Rect { bottom: room.bottom + spare, ..room };
        let grown = 1.0 - 0.35 * 0.9_f32.powi(chain.min(64) as i32);
        let lettering = count_lettering(unit, colour);
        let widest = room.width() / self.text_width(&count, lettering) * lettering.size;
        let size = (grown * (0.78 * room.height()).min(COUNT * unit)).min(widest);
        let at = room.centre();
        self.glow(Rect::around(at, 5.0 * size, 2.6 * size), colour, 0.25);
        if self.skin.manifest().pixelated {
            self.text(&count, at, Lettering::new(size, colour).within(room.width()));
        } else {
            self.scaled(at, size / lettering.size, |scene| _ = scene.text(&count, at, lettering));
        }
    }

    pub(in crate::scene) fn preload_count(&mut self, unit: f32) {
        self.text("×0", self.clip.centre(), count_lettering(unit, URGENT));
    }

    /// A small number under its label.
    fn dial(&mut self, figure: Figure, room: Rect, unit: f32) {
        let line = |down: f32| room.centre() + Point::new(0.0, down * unit);
        self.text(figure.label, line(LABEL_AT), self.label(unit).within(0.88 * room.width()));
        let number = self.sized_for("000", room.width(), Lettering::new(0.8 * unit, figure.colour));
        self.text(&figure.value.to_string(), line(VALUE_AT), number);
    }

    /// Lives and speed at the left, the chain in the middle, and the figures at the right.
    pub(in crate::scene) fn dial_bar(&mut self, dials: Dials, hud: &Hud, bar: Rect, unit: f32) {
        // A narrow bar gives its left more than half, and a wide one has the chain under the clock.
        let wide = (bar.width() / unit / 20.0 - 1.0).clamp(0.0, 1.0);
        let edges = [(0.0, 0.0), (0.22, 0.2), (0.46, 0.38), (0.74, 0.62), (0.88, 0.81), (1.0, 1.0)];
        let edges = edges.map(|(narrow, broad)| bar.point(narrow + (broad - narrow) * wide, 0.0).x);
        let cell = |at: usize| Rect { left: edges[at], right: edges[at + 1], ..bar };
        // Small enough for four spare lives, which is the most that Rush gives.
        let icon = unit.min(cell(0).width() / 6.2);
        self.tally(LIFE, hud.spare_lives, cell(0), Align::Left, icon);
        let width = (0.88 * cell(1).width()).min(9.0 * unit);
        let line = |down: f32| cell(1).centre() + Point::new(0.0, down * unit);
        self.text(
            &dials.speed_label(),
            line(LABEL_AT),
            self.sized_for("SPEED 000%", width, self.label(unit)),
        );
        self.gauge(dials, Rect::around(line(VALUE_AT), width, 0.9 * unit));
        self.chain_count(dials, cell(2), wide * hud.spare, unit);
        let [dot, train] = dials.figures(self.skin.palette());
        self.dial(train, cell(3), unit);
        self.dial(dot, cell(4), unit);
    }
}

/// Every count is this one, scaled, so that a chain makes no new pictures.
fn count_lettering(unit: f32, colour: Rgb) -> Lettering {
    Lettering::new((COUNT * unit).clamp(20.0, COUNT_PIXELS).floor(), colour)
}
