//! Sparks that fly from a point.

use std::f32::consts::TAU;

use mazechase_core::{Rgb, Rng};

use super::ease_out;
use crate::colour::WHITE;
use crate::scene::Scene;
use crate::{Camera, Point, Rect, mix};

/// How many points of light make a spark's tail.
const TAIL: u8 = 8;

/// Lengths are in tiles.
#[derive(Clone, Copy)]
pub struct Spray {
    pub count: u32,
    /// How far the fastest spark flies.
    pub reach: f32,
    /// The radius of the largest.
    pub size: f32,
    /// How far they are all carried, besides.
    pub drift: Point,
    pub colour: Rgb,
}

impl Spray {
    pub fn new(count: u32, reach: f32, size: f32, colour: Rgb) -> Self {
        Self { count, reach, size, drift: Point::default(), colour }
    }
}

/// Numbers from 0 to 1 that are the same each time for the same two keys.
pub fn scatter(tick: u64, key: u64) -> impl FnMut() -> f32 {
    let mut rng = Rng::new(Rng::mix(Rng::mix(0, tick), key));
    move || rng.below(1 << 16) as f32 / 65536.0
}

impl Scene<'_> {
    /// Draws a spray at an `age` from 0 to 1. Its sparks start white, and slow as they cool.
    pub(super) fn spray(
        &mut self,
        spray: Spray,
        from: Point,
        age: f32,
        mut random: impl FnMut() -> f32,
        camera: Camera,
    ) {
        for index in 0..spray.count {
            let (sin, cos) = (TAU * (index as f32 + random()) / spray.count as f32).sin_cos();
            let flight = Point::new(cos, sin) * (spray.reach * (0.35 + 0.65 * random()));
            let flight = flight + spray.drift * (0.5 + random());
            let (age, size) = (age / (0.6 + 0.4 * random()), spray.size * (0.6 + 0.4 * random()));
            if !(0.0..1.0).contains(&age) {
                continue;
            }
            let colour = mix(WHITE, spray.colour, (0.4 + 2.5 * age).min(1.0));
            // The tail's points touch, and draw in as the spark slows.
            let step = 0.26 * size * (1.0 - age) / flight.length().max(0.1);
            // They start faint, or their sum would be a white blot.
            let strength = (0.1 + 7.0 * age).min(1.0) * (1.0 - age * age);
            let at = |behind: f32| {
                camera.project(from + flight * (ease_out(age) - behind * step).max(0.0))
            };
            let radius = size * (1.0 - 0.5 * age) * camera.tile;
            self.spark(at(0.0), radius, colour, strength);
            for behind in (1..=TAIL).map(f32::from) {
                let left = 1.0 - behind / f32::from(TAIL + 1);
                let side = radius * (0.5 + 0.3 * left);
                self.shine(Rect::around(at(behind), side, side), colour, 0.7 * strength * left);
            }
        }
    }
}
