//! The jolt that the maze takes from a blow.

use mazechase_core::Event;

use super::Effects;
use crate::scene::View;
use crate::{Camera, Point};

const SHAKE_TICKS: f32 = 18.0;

/// How far an event throws the maze, in tiles.
fn jolt(event: Event, view: &View) -> f32 {
    match event {
        Event::PlayerHit if view.hit_stops_play() => 0.3,
        Event::HalfRebuilt | Event::StormBegan => 0.16,
        Event::EnergizerEaten => 0.12,
        Event::GhostEaten | Event::PlayerHit | Event::Bounced => 0.07,
        _ => 0.0,
    }
}

impl View<'_> {
    /// The hardest recent blow sets the size, so that a chain of them never adds up to a blur.
    pub(in crate::scene) fn shaken(&self, camera: Camera) -> Camera {
        if self.effects != Effects::Full {
            return camera;
        }
        let jolts = self
            .recent_events(SHAKE_TICKS)
            .map(|(it, age)| jolt(it.kind, self) * (1.0 - age).powi(2));
        let size = jolts.fold(0.0, f32::max) * camera.tile;
        let way = Point::new((1.1 * self.clock()).sin(), (1.7 * self.clock()).cos());
        Camera { origin: camera.origin + (way * size).round(), ..camera }
    }
}
