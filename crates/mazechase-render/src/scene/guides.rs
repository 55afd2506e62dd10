//! What helps the player along: hints, rings round what matters, and the shadow of another run.

use mazechase_core::{Blueprint, Phase, Rgb, Tile};

use super::actors::Stance;
use super::hud::URGENT;
use super::{Effects, Lettering, PlayerLook, Scene, Sprite, View};
use crate::camera::in_tiles;
use crate::{Camera, Point, Rect, Rgba, hex, mix, seats};

pub(super) const SHADOW: Rgb = hex(0xcfe0ff);
/// How long the shadow is named for, as a game begins.
const NAMED_TICKS: f32 = 300.0;
const SHIELD: Rgb = hex(0x8ff0ff);

impl Scene<'_> {
    /// Rings the tile that a hint speaks of, Rush's fruit, and whoever needs to be noticed.
    pub(super) fn markers(&mut self, view: &View, camera: Camera) {
        let palette = self.skin.palette();
        if let Some(tile) = view.hint.and_then(|hint| hint.tile) {
            // A sleeper lies between two tiles.
            let at = view.game.sleepers().find(|bed| bed.tile() == tile).unwrap_or(tile.centre());
            self.beacon(view, camera.point(at), camera.tile, palette.text);
        }
        if view.game.phase() != Phase::Playing || view.logic {
            return;
        }
        if let Some(at) = view.fruit().filter(|_| view.game.rush().is_some()) {
            self.beacon(view, camera.project(at), camera.tile, palette.player);
        }
        for (index, player) in view.game.players().enumerate() {
            let at = camera.project(view.player_at(index));
            match view.player_look(index) {
                PlayerLook::Down => self.beacon(view, at, camera.tile, seats::badge(index).colour),
                PlayerLook::Big { ending: true } => self.marker(at, 1.7 * camera.tile, URGENT),
                PlayerLook::Plain if player.shielded => self.shield(at, camera.tile),
                _ => {}
            }
        }
        for seat in (0..view.game.setup().seats).filter(|&seat| view.has_jumped(seat)) {
            if let Some(at) = view.seat_at(seat) {
                self.beacon(view, camera.project(at), camera.tile, seats::badge(seat).colour);
            }
        }
    }

    pub(super) fn shield(&mut self, at: Point, tile: f32) {
        self.marker(at, 1.25 * tile, SHIELD);
    }

    /// A marker that sends out ripples.
    fn beacon(&mut self, view: &View, at: Point, tile: f32, colour: Rgb) {
        self.marker(at, 1.25 * tile, colour);
        for start in [0.0, 0.5].into_iter().filter(|_| view.effects != Effects::Off) {
            let part = (view.clock() / 72.0 + start).fract();
            let strength = view.effects.strength() * (6.0 * part).min(1.0) * (1.0 - part).powi(2);
            self.ring(at, (1.25 + 2.5 * part) * tile, colour, strength);
        }
    }

    fn marker(&mut self, at: Point, radius: f32, colour: Rgb) {
        if self.skin.manifest().pixelated {
            let frame = Rect::around(at, 1.8 * radius, 1.8 * radius);
            return self.outline(frame, (radius / 10.0).round().max(1.0), colour);
        }
        self.ring(at, radius, colour, 1.0);
    }

    pub(super) fn shadow(&mut self, view: &View, camera: Camera) {
        let Some(shadow) = view.shadow_in_sight() else { return };
        let player = shadow.game.player();
        let at = view.slide(Some(shadow.before.player().position), player.position);
        let sprite = Sprite::chomping(player.dir, at.x + at.y).in_colour(Some(SHADOW));
        let opacity = 0.58 - 0.4 * in_wall(view.game.maze().blueprint(), at);
        self.faded(opacity, |scene| scene.in_maze(view, camera, sprite, at, Stance::PLAIN));
        let named = ((NAMED_TICKS - view.game.ticks() as f32) / 30.0).min(1.0);
        if named > 0.0 {
            let name =
                Lettering::new(0.6 * camera.tile, Rgba::from(SHADOW).faded(named)).outlined();
            let width = self.text_width("SHADOW", name);
            let room =
                Rect::around(self.clip.centre(), self.clip.width() - width, self.clip.height());
            let above = camera.project(at) - Point::new(0.0, 1.35 * camera.tile);
            self.text("SHADOW", room.grown(-name.size).nearest(above), name);
        }
    }

    /// Draws the view's hint on a plate in its `row`, as `near` a point as the buttons allow.
    pub(super) fn hint(&mut self, view: &View, row: Rect, near: Point, unit: f32) {
        let Some(hint) = view.hint else { return };
        let covered = view.keep_clear.iter().filter(|it| !it.intersection(row).is_empty());
        let room = covered.fold(row, |room, it| match it.centre().x < row.centre().x {
            true => Rect { left: room.left.max(it.right), ..room },
            false => Rect { right: room.right.min(it.left), ..room },
        });
        let (palette, height) = (self.skin.palette(), room.height());
        let lettering = Lettering::new(0.44 * height, palette.text);
        let lettering = Lettering { prose: !self.skin.manifest().pixelated, ..lettering };
        let lettering = lettering.within((room.width() - height).max(1.0));
        let width = self.text_width(hint.text, lettering).min(lettering.max_width) + 0.8 * height;
        let at = Rect::around(room.centre(), room.width() - width, 0.0).nearest(near);
        let plate = Rect::around(at, width, height).grown(-0.05 * height).round();
        let edge = (unit / 16.0).round().max(1.0);
        self.plate(plate, height / 2.0, mix(palette.floor, palette.player, 0.7));
        self.plate(plate.grown(-edge), height / 2.0, mix(palette.floor, palette.player, 0.08));
        self.text(hint.text, plate.centre(), lettering);
    }
}

/// How much of a tile's worth of ground round a point is wall, from 0 to 1.
fn in_wall(maze: &Blueprint, at: Point) -> f32 {
    let share = |(across, down): (f32, f32)| {
        let tile = Tile::new((at.x + across).floor() as i32, (at.y + down).floor() as i32);
        let gap = at - in_tiles(tile.centre());
        f32::from(maze.is_wall(tile)) * (1.0 - gap.x.abs()) * (1.0 - gap.y.abs())
    };
    [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].into_iter().map(share).sum()
}
