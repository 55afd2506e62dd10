//! A ring, a flare and a spray of sparks for each thing that happens.

use mazechase_core::{Event, GameEvent, Rgb, Team};

use super::spray::{Spray, scatter};
use super::{chain_colour, ease_out};
use crate::camera::in_tiles;
use crate::colour::WHITE;
use crate::scene::party::dot_colour;
use crate::scene::{Scene, View};
use crate::{Camera, Palette, Point, Rect, hex};

/// How long the longest lasts.
const LONGEST_TICKS: f32 = 48.0;
/// How many ghosts' bursts can be at their brightest together.
const UNCROWDED: f32 = 4.5;

/// Lengths are in tiles.
#[derive(Clone, Copy)]
pub struct Burst {
    pub colour: Rgb,
    pub radius: f32,
    pub sparks: u32,
    /// The strength of the light at its heart. Bursts that come in quick succession have little.
    pub flare: f32,
}

/// An event's burst, and how many ticks it lasts.
fn burst_of(event: &GameEvent, view: &View, palette: &Palette) -> Option<(Burst, f32)> {
    let own = event.player.and_then(|index| view.player_colour(index)).unwrap_or(palette.player);
    let (colour, radius, sparks, flare, ticks) = match event.kind {
        Event::GhostEaten => {
            let radius = 3.0 + 0.1 * event.count.min(32) as f32;
            (chain_colour(event.count), radius, 9, 0.04, 36.0)
        }
        Event::EnergizerEaten if view.game.battle().is_some() => (own, 5.0, 20, 0.4, 36.0),
        Event::EnergizerEaten => (hex(0x7fa8ff), 7.0, 20, 0.5, 40.0),
        Event::FruitEaten => (palette.player, 3.5, 16, 0.4, 36.0),
        Event::SleeperWoke => (palette.train, 1.7, 6, 0.2, 22.0),
        Event::PlayerHit if view.hit_stops_play() => (hex(0xff3b52), 3.5, 10, 0.5, 20.0),
        // A thief's dots fly out of it.
        Event::PlayerHit if view.game.capture().is_some() => {
            let loot = dot_colour(Team::of(event.player?).other());
            (loot, 3.5, 6 + event.count.min(24), 0.2, 40.0)
        }
        Event::PlayerHit => (own, 3.0, 14, 0.25, 30.0),
        Event::Rescued => (hex(0x8ff0ff), 3.5, 18, 0.3, 36.0),
        Event::Bounced => (WHITE, 1.8, 8, 0.1, 18.0),
        Event::Banked => {
            (own, 3.0 + 0.15 * event.points.min(20) as f32, 10 + event.points.min(20), 0.3, 44.0)
        }
        Event::ExtraLife => (palette.player, 4.5, 16, 0.2, LONGEST_TICKS),
        Event::SpeedRose => (hex(0x2fdcf5), 2.6, 0, 0.0, 26.0),
        _ => return None,
    };
    Some((Burst { colour, radius, sparks, flare }, ticks))
}

impl Scene<'_> {
    pub(super) fn bursts(&mut self, view: &View, camera: Camera) {
        // A quick chain's bursts share their light, or the player would be lost in the glare.
        let crowd: f32 = view.recent(Event::GhostEaten, LONGEST_TICKS).map(|it| 1.0 - it.2).sum();
        let share = (UNCROWDED / crowd).min(1.0);
        for (event, _) in view.recent_events(LONGEST_TICKS) {
            if let Some((burst, ticks)) = burst_of(event, view, self.skin.palette()) {
                let at = event.at.map_or_else(|| view.player(), in_tiles);
                let random =
                    scatter(event.tick, (event.kind as u64) << 32 | u64::from(event.count));
                let opacity = if event.kind == Event::GhostEaten { share } else { 1.0 };
                let age = view.age(event) / ticks;
                self.faded(opacity, |scene| scene.burst(burst, at, age, random, camera));
            }
        }
    }

    /// Draws a burst, if its `age` is from 0 to 1.
    pub(super) fn burst(
        &mut self,
        Burst { colour, radius, sparks, flare }: Burst,
        at: Point,
        age: f32,
        random: impl FnMut() -> f32,
        camera: Camera,
    ) {
        if !(0.0..1.0).contains(&age) {
            return;
        }
        let (centre, reach, left) = (camera.project(at), radius * camera.tile, 1.0 - age);
        // It swells for an instant, so that many in a row make a steady light.
        let swell = (0.2 + 8.0 * age).min(1.0);
        self.shine(
            Rect::around(centre, 2.0 * reach, 2.0 * reach),
            colour,
            flare * swell * left.powi(2),
        );
        self.ring(centre, reach * (0.15 + 0.7 * ease_out(age)), colour, swell * left.powi(3));
        self.spray(
            Spray::new(sparks, 1.2 * radius, 0.45 + 0.04 * radius, colour),
            at,
            age,
            random,
            camera,
        );
    }
}
