//! The blade of light that crosses a half of Rush as it is rebuilt.

use mazechase_core::{Blueprint, Dir};

use super::spray::{Spray, scatter};
use crate::colour::WHITE;
use crate::scene::Scene;
use crate::scene::rush::{HALF, Halves};
use crate::{Camera, Point, Rect, Rgba};

/// How far the blade's wake reaches behind it, in tiles.
const WAKE: f32 = 9.0;
/// How far the blade goes on while the sparks that it has struck still glow, in tiles.
const EMBERS: f32 = 45.0;

impl Scene<'_> {
    pub(super) fn sweep(&mut self, halves: &Halves, maze: &Blueprint, camera: Camera) {
        let Some(sweep) = halves.sweep else { return };
        let (side, reach, height) = (sweep.side, sweep.reach(), maze.height as f32);
        let (colour, outward) = (halves.side_colour(side), [Dir::Left, Dir::Right][side]);
        let band = |from: f32, to: f32, overhang: f32| {
            let corner = |depth, y| camera.project(Point::new(halves.x(side, depth), y));
            Rect::between(corner(from, -overhang), corner(to, height + overhang))
        };
        let wake = band((reach - WAKE).max(0.0), reach, 0.0);
        self.fade(wake, camera.dir(outward), Rgba::light(colour, 0.5));
        self.shine(band(reach - 2.5, reach + 2.5, height), colour, 0.7);
        self.shine(band(reach - 0.45, reach + 0.45, height), WHITE, 1.0);
        for col in 0..HALF {
            let (mut random, depth) = (scatter(sweep.tick, col as u64), col as f32 + 0.5);
            let spray =
                Spray { drift: Point::from(outward) * 2.0, ..Spray::new(2, 1.5, 0.6, colour) };
            for third in [0.0, 1.0, 2.0] {
                let from = Point::new(halves.x(side, depth), height * (third + random()) / 3.0);
                self.spray(spray, from, (reach - depth) / EMBERS, &mut random, camera);
            }
        }
    }
}
