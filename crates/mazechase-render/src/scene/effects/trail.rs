//! What a player leaves behind: a streak at speed, and sparks at each corner.

use mazechase_core::{History, Phase, Pose, Rgb};

use super::spray::{Spray, scatter};
use crate::camera::in_tiles;
use crate::colour::WHITE;
use crate::scene::{Scene, View};
use crate::{Camera, Point, Rect, mix};

/// A longer step, in tiles, is a hop or a tunnel, and leaves no mark.
const LONGEST_STEP: f32 = 0.7;
/// The speeds at which the streak begins and is brightest, in tiles a tick.
const SLOW: f32 = 0.115;
const FAST: f32 = 0.21;
const SPARK_TICKS: f32 = 22.0;

impl Scene<'_> {
    pub(super) fn trails(&mut self, view: &View, camera: Camera) {
        if matches!(view.game.phase(), Phase::Ready { .. }) {
            return;
        }
        for player in 0..view.game.player_count() {
            let colour = view.player_colour(player).unwrap_or(self.skin.palette().player);
            let poses = Vec::from_iter(view.history.poses(player));
            self.streak(view, &poses, colour, camera);
            self.corner_sparks(view, &poses, colour, camera);
        }
    }

    fn streak(&mut self, view: &View, poses: &[Pose], colour: Rgb, camera: Camera) {
        let speed = poses.array_windows().map(step).sum::<f32>() / (History::TICKS - 1) as f32;
        let brightness = ((speed - SLOW) / (FAST - SLOW)).clamp(0.0, 1.0).sqrt();
        for (age, pair @ [now, before]) in poses.array_windows().enumerate() {
            let at =
                camera.project(in_tiles(before.position).lerp(in_tiles(now.position), view.blend));
            let left = 1.0 - age as f32 / (History::TICKS - 1) as f32;
            // By the step's length, so that the light is even at any speed.
            let strength = brightness * step(pair) * left;
            let side = (0.8 + 1.1 * left) * camera.tile;
            self.shine(Rect::around(at, side, side), colour, 0.9 * strength);
            let core = mix(colour, WHITE, 0.5);
            self.shine(Rect::around(at, 0.4 * side, 0.4 * side), core, 1.6 * strength);
        }
    }

    fn corner_sparks(&mut self, view: &View, poses: &[Pose], colour: Rgb, camera: Camera) {
        for (ticks, pair @ [now, before]) in (0..).zip(poses.array_windows()) {
            if now.dir.is_horizontal() != before.dir.is_horizontal() && step(pair) > 0.0 {
                // They fly on the way that the player was going, off the outside of the bend.
                let outward = Point::from(before.dir) - Point::from(now.dir) * 0.7;
                let spray = Spray { drift: outward * 1.1, ..Spray::new(6, 0.9, 0.42, colour) };
                let random = scatter(view.game.ticks().saturating_sub(ticks), now.dir as u64);
                let from = in_tiles(now.position) + outward * 0.4;
                self.spray(spray, from, (ticks as f32 + view.blend) / SPARK_TICKS, random, camera);
            }
        }
    }
}

fn step([now, before]: &[Pose; 2]) -> f32 {
    let length = (in_tiles(now.position) - in_tiles(before.position)).length();
    if length <= LONGEST_STEP { length } else { 0.0 }
}
