//! Sleepers, and the trains that they join.

use std::f32::consts::{PI, TAU};

use mazechase_core::{Event, Follower, Pixel, TILE};

use super::Halves;
use crate::camera::in_tiles;
use crate::colour::{BLACK, WHITE};
use crate::scene::actors::Stance;
use crate::scene::{Effects, Scene, Sprite, View};
use crate::{Camera, Point, Rect, hex, mix};

/// Sleepers and followers are smaller than the four who hunt.
const SMALL: f32 = 0.84;
/// How long a ghost jumps for as it wakes.
const STARTLE_TICKS: f32 = 16.0;

impl Scene<'_> {
    pub(in crate::scene) fn sleepers(&mut self, view: &View, halves: &Halves, camera: Camera) {
        for bed in view.game.sleepers() {
            let (at, growth) = (in_tiles(bed), halves.growth(bed.tile().col));
            // Each breathes in its own time.
            let breath = (view.clock() / 120.0 + 0.37 * at.x + 0.21 * at.y).fract();
            let stance = Stance { scale: growth * self.small(), ..Stance::PLAIN };
            self.in_maze(view, camera, Sprite::Sleeper, at, stance);
            let (part, opacity) = match view.effects {
                Effects::Off => (0.4, 1.0),
                _ => (breath, (PI * breath).sin()),
            };
            let stance = Stance {
                nudge: Point::new(0.55 + 0.5 * part, -0.55 - 0.6 * part),
                scale: growth * if view.effects == Effects::Off { 1.0 } else { 0.55 + 0.45 * part },
                ..Stance::PLAIN
            };
            self.faded(opacity, |scene| scene.in_maze(view, camera, Sprite::Snore, at, stance));
        }
    }

    pub(in crate::scene) fn train(&mut self, view: &View, camera: Camera) {
        if !view.shows_train() {
            return;
        }
        let before = view.before.iter().flat_map(|game| game.train());
        let before = Vec::from_iter(before.map(|follower| follower.position));
        let place = |it: Follower| (it, view.slide(nearest(&before, it.position), it.position));
        let train = Vec::from_iter(view.game.train().map(place));
        // All the light goes first, or each ghost's would wash out the one behind it.
        for (follower, at) in train.iter().filter(|_| view.halos) {
            let colour = if follower.blue { hex(0x3050ff) } else { self.skin.palette().train };
            let side = 3.4 * camera.tile;
            self.glow(Rect::around(camera.project(*at), side, side), colour, 0.12);
        }
        let view = &View { halos: false, ..*view };
        // The lower on the screen goes over the higher, so that in a column each shows its face.
        let mut train = Vec::from_iter(train.iter().enumerate().rev());
        train.sort_by_key(|(_, (follower, _))| camera.point(follower.position).y as i32);
        for (place, (follower, at)) in train {
            let stance = match view.effects {
                Effects::Off => Stance { scale: self.small(), ..Stance::PLAIN },
                _ => {
                    let jump = if follower.waking { startle(view, *at) } else { 0.0 };
                    let rise = 0.07 * shimmer(view, place) + 0.45 * jump;
                    Stance {
                        nudge: Point::new(0.0, -rise),
                        scale: SMALL + 0.2 * jump,
                        ..Stance::PLAIN
                    }
                }
            };
            self.in_maze(view, camera, follower_sprite(view, follower, place), *at, stance);
            if follower.waking && !follower.blue {
                let corner = stance.nudge + Point::new(0.85, -0.75);
                self.exclaim(camera.project(*at) + corner * camera.tile, camera.tile);
            }
        }
    }

    fn exclaim(&mut self, at: Point, tile: f32) {
        let (width, colour) = ((0.2 * tile).round().max(2.0), self.skin.palette().text);
        let corner = at.round() - Point::new(0.0, 2.0 * width);
        self.fill(Rect::at(corner, width, 2.5 * width), colour);
        self.fill(Rect::at(corner + Point::new(0.0, 3.2 * width), width, width), colour);
    }

    /// Square pixels cannot shrink and stay square.
    fn small(&self) -> f32 {
        if self.skin.manifest().pixelated { 1.0 } else { SMALL }
    }
}

/// A wave from -1 to 1 that runs down the train, and makes it read as one thing.
fn shimmer(view: &View, place: usize) -> f32 {
    (TAU * (view.clock() / 60.0 - place as f32 / 12.0)).sin()
}

/// How high a ghost that has just woken here has jumped, from 0 to 1.
fn startle(view: &View, at: Point) -> f32 {
    let mut woken = view.recent(Event::SleeperWoke, STARTLE_TICKS);
    woken.find(|&(_, bed, _)| (bed - at).length() < 1.5).map_or(0.0, |(.., age)| (PI * age).sin())
}

fn follower_sprite(view: &View, follower: &Follower, place: usize) -> Sprite {
    let (facing, stride) = (follower.dir, view.clock() / 24.0 - place as f32 / 8.0);
    if follower.blue {
        let mood = view.blue_mood(follower.flashing);
        return Sprite::Ghost { index: 0, colour: None, mood, facing, stride };
    }
    // Shut eyes mean that a ghost is harmless.
    if follower.waking {
        return Sprite::Sleeper;
    }
    let hue = match (view.effects, shimmer(view, place)) {
        (Effects::Off, _) => WHITE,
        (_, wave @ ..0.0) => mix(WHITE, hex(0x20ffff), -wave),
        (_, wave) => mix(WHITE, hex(0xffff30), wave),
    };
    // Every other one is darker, so that they stand apart where they overlap.
    Sprite::Follower { tint: mix(hue, BLACK, 0.24 * (place % 2) as f32), facing, stride }
}

/// Where a follower was a tick ago. Its place in the train will not tell, since that changes.
fn nearest(places: &[Pixel], now: Pixel) -> Option<Pixel> {
    let gap = |place: &Pixel| (place.x - now.x).abs() + (place.y - now.y).abs();
    places.iter().copied().min_by_key(gap).filter(|place| gap(place) <= TILE)
}
