//! Light and motion made from a game's history.
//!
//! Nothing is kept between frames, and all scatter comes from a hash, so a moment looks the same
//! however it was reached. Effects are light, drawn under the actors, so they hide nothing.

mod bursts;
mod chain;
mod finales;
mod shake;
mod spray;
mod sweep;
mod trail;
mod waves;

pub(super) use chain::chain_colour;
use mazechase_core::Phase;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::walls::Wall;
use super::{Scene, View};
use crate::{Camera, Rect, Skin, hex};

/// How much is shown of sparks, trails, ripples and shaking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effects {
    Full,
    /// Fainter, with no shaking and no pulse.
    Gentle,
    Off,
}

impl Effects {
    pub const ALL: [Self; 3] = [Self::Full, Self::Gentle, Self::Off];

    pub fn name(self) -> &'static str {
        ["full", "gentle", "off"][self as usize]
    }

    pub(super) fn strength(self) -> f32 {
        [1.0, 0.45, 0.0][self as usize]
    }
}

impl View<'_> {
    /// As much of the effects asked for as the skin and the moment allow.
    pub(super) fn effects_in(&self, skin: &Skin) -> Effects {
        // Time stops with the game, and sparks would hang in the air.
        let is_plain = skin.manifest().pixelated || self.logic || self.game.phase() == Phase::Over;
        match self.effects {
            _ if is_plain => Effects::Off,
            Effects::Full if self.reduced_flashing => Effects::Gentle,
            effects => effects,
        }
    }
}

impl Scene<'_> {
    /// All that goes between the maze and its actors.
    pub(super) fn effects(&mut self, view: &View, board: &Board, walls: &[Wall], camera: Camera) {
        if view.effects != Effects::Off {
            self.faded(view.effects.strength(), |scene| {
                // Walls that do not glow are solid, and the same light on them would be a flash.
                let share = 0.45 + 0.55 * scene.skin.manifest().glow;
                scene.faded(share, |scene| scene.light_walls(view, board, walls, camera));
                scene.clipped(camera.maze_rect(board.maze), |scene| {
                    board.halves.into_iter().for_each(|it| scene.sweep(it, board.maze, camera));
                    scene.trails(view, camera);
                });
                scene.bursts(view, camera);
                scene.death(view, camera);
                scene.fireworks(view, camera);
                scene.slow_motion(view, camera);
            });
        }
        self.chain_score(view, camera);
    }

    /// A ring closes on the player, and cold light creeps in from the sides.
    fn slow_motion(&mut self, view: &View, camera: Camera) {
        let (amount, colour) = (view.slow_motion.min(1.0), hex(0x7fb8ff));
        if amount <= 0.0 {
            return;
        }
        let radius = (5.0 - 2.2 * amount) * camera.tile;
        self.ring(camera.project(view.player()), radius, colour, 0.5 * amount);
        let (area, width) = (self.clip, 0.4 * self.clip.width());
        for side in [0.0, 1.0] {
            let edge = Rect::around(area.point(side, 0.5), width, area.height());
            self.shine(edge, colour, 0.26 * amount);
        }
    }
}

/// From 0 to 1, quickly at first.
fn ease_out(part: f32) -> f32 {
    1.0 - (1.0 - part.clamp(0.0, 1.0)).powi(3)
}

/// From 0 to well past 1, and back to 1.
pub(super) fn overshoot(part: f32) -> f32 {
    let back = part.clamp(0.0, 1.0) - 1.0;
    1.0 + 5.0 * back.powi(3) + 4.0 * back.powi(2)
}
