//! The two ends of a round: a death, and the last dot.

use mazechase_core::{Event, Phase, Rgb};

use super::bursts::Burst;
use super::spray::{Spray, scatter};
use crate::camera::{in_tiles, size_of};
use crate::colour::WHITE;
use crate::scene::{Scene, View};
use crate::{Camera, Point, Rect, hex};

/// How far through the death animation the player bursts, and how much longer the sparks last.
pub const POP: f32 = 0.5;
pub const AFTER_POP: f32 = 0.88;
pub const FESTIVE: [Rgb; 4] = [hex(0xffd52e), hex(0xff5ce1), hex(0x4de1ff), hex(0x6dff9a)];
const ROCKETS: usize = 14;
/// The time from one rocket to the next, and how long each lasts. They are spent by the time
/// that the walls flash, or the two would add up to a flicker.
const ROCKET_GAP_TICKS: f32 = 5.5;
const ROCKET_TICKS: f32 = 64.0;

impl Scene<'_> {
    /// Light is drawn into each player, who then bursts. A train goes up in sparks.
    pub(super) fn death(&mut self, view: &View, camera: Camera) {
        let Some(part) = view.death() else { return };
        let random = |key| scatter(view.game.player().deaths.into(), key);
        for (place, follower) in (3..).zip(view.game.train()) {
            let spray = Spray::new(4, 1.8, 0.5, self.skin.palette().train);
            self.spray(spray, in_tiles(follower.position), part, random(place), camera);
        }
        // Several share the light of one, or they would make a glare.
        let players = view.game.player_count();
        self.faded((players as f32).sqrt().recip(), |scene| {
            for index in 0..players {
                let colour = view.player_colour(index).unwrap_or(scene.skin.palette().player);
                scene.last_moments(view, view.player_at(index), colour, part, camera);
            }
        });
    }

    fn last_moments(&mut self, view: &View, at: Point, colour: Rgb, part: f32, camera: Camera) {
        let random = |key| scatter(view.game.player().deaths.into(), key);
        if (0.0..POP).contains(&part) {
            let (centre, part) = (camera.project(at), part / POP);
            let side = (3.0 + 3.0 * part) * camera.tile;
            self.shine(Rect::around(centre, side, side), colour, 0.6 * part);
            self.ring(centre, (5.0 - 4.5 * part * part) * camera.tile, colour, 0.8 * part);
            self.spray(Spray::new(18, 6.0, 0.6, colour), at, 0.7 * (1.0 - part), random(0), camera);
        }
        let age = (part - POP) / AFTER_POP;
        self.burst(
            Burst { colour, radius: 9.0, sparks: 48, flare: 0.45 },
            at,
            age,
            random(1),
            camera,
        );
        let heart = Burst { colour: WHITE, radius: 4.0, sparks: 16, flare: 0.4 };
        self.burst(heart, at, 1.3 * age, random(2), camera);
    }

    /// Rockets burst all over a maze that has been cleared, the first of them at the last dot. A
    /// battle's round is won in the same way, in the winner's colour.
    pub(super) fn fireworks(&mut self, view: &View, camera: Camera) {
        let winner = view.game.battle().and_then(|battle| battle.round_winner);
        let Some((tick, age)) = since_cleared(view).or_else(|| winner.and(since_won(view))) else {
            return;
        };
        let first = winner.map_or_else(|| view.player(), |index| view.player_at(index));
        let colours =
            winner.and_then(|index| view.player_colour(index)).map_or(FESTIVE, |own| [own; 4]);
        let maze = view.game.maze().blueprint();
        let shown = camera.maze_rect(maze).intersection(self.clip);
        let radius = (0.2 * size_of(maze).x.min(size_of(maze).y)).clamp(2.0, 6.0);
        for (rocket, &colour) in colours.iter().cycle().take(ROCKETS).enumerate() {
            let mut random = scatter(tick, rocket as u64);
            let anywhere = shown.point(0.12 + 0.76 * random(), 0.12 + 0.76 * random());
            let anywhere = (anywhere - camera.origin) * camera.tile.recip();
            let at = if rocket == 0 { first } else { anywhere };
            let age = (age - rocket as f32 * ROCKET_GAP_TICKS) / ROCKET_TICKS;
            self.burst(Burst { colour, radius, sparks: 28, flare: 0.25 }, at, age, random, camera);
        }
    }
}

/// While a cleared maze still shows: the tick of its last dot, and how long ago that was.
pub fn since_cleared(view: &View) -> Option<(u64, f32)> {
    let Phase::Cleared { .. } = view.game.phase() else { return None };
    since(view, Event::LevelCleared)
}

fn since_won(view: &View) -> Option<(u64, f32)> {
    let Phase::RoundOver { .. } = view.game.phase() else { return None };
    since(view, Event::RoundEnded)
}

fn since(view: &View, kind: Event) -> Option<(u64, f32)> {
    let event = view.history.events().iter().rfind(|event| event.kind == kind)?;
    Some((event.tick, view.age(event)))
}
