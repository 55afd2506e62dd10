//! A whole game on the screen: maze, actors, minimap, banners and scores.

use std::sync::Arc;

use mazechase_core::{CLEARED_TICKS, Dir, Phase, Rgb};

use super::board::Board;
use super::hud::Hud;
use super::layout::{Layout, Panels};
use super::looks::FLASH_END;
use super::rush::Halves;
use super::{Effects, Scene, View};
use crate::camera::size_of;
use crate::{Camera, Point, Rect, Rgba, hex, mix, seats};

impl Scene<'_> {
    /// Fills the scene's area with a game, and says where the maze went.
    pub fn game(&mut self, view: &View) -> Camera {
        let view = &View { effects: view.effects_in(self.skin), ..*view };
        let (game, maze) = (view.game, view.game.maze().blueprint());
        let palette = &self.skin.palette_for(view.colours);
        let layout = Layout::new(view, self.area);
        let camera = view.camera.or(layout.whole).unwrap_or_else(|| view.framing(&layout));
        let scrolls = view.camera.or(layout.whole).is_none();
        let viewport = if scrolls { layout.viewport } else { self.area };

        // The skin's lettering is made for its own floor, and would be lost on one far from that.
        let own_floor = self.skin.palette().floor;
        let alike = Rgba::from(own_floor).luma().abs_diff(Rgba::from(palette.floor).luma()) < 48;
        let surround = if alike { palette.floor } else { own_floor };
        self.fill(self.area, surround);
        let halves = Halves::of(view, self.skin, palette.wall);
        if let Some(halves) = &halves {
            self.preload(view, palette, camera.tile, layout.unit);
            self.ambience(view, halves, camera);
        } else if view.halos && matches!(layout.panels, Panels::Sides { .. }) {
            // A wide window has much that is empty, which the walls' light fills.
            self.glow(self.area.grown(0.25 * self.area.height()), palette.wall, 0.09);
        }
        let board = Board {
            maze,
            game: Some(game),
            palette,
            flash: view.wall_flash(),
            pulse: view.swell(30.0),
            drift: if view.effects == Effects::Full { (view.clock() / 90.0).fract() } else { 0.0 },
            halves: halves.as_ref(),
        };
        // From afar, badges and names are larger than life.
        let usual_tile = if scrolls { layout.tile } else { camera.tile };
        let tag_tile = usual_tile.min(2.0 * layout.unit).max(0.85 * layout.unit).round();
        let mut tags = Vec::new();
        self.clipped(viewport, |scene| {
            let camera = view.shaken(camera);
            if !alike {
                scene.fill(camera.maze_rect(maze), palette.floor);
            }
            scene.zoomed_out(camera, usual_tile, |scene, camera| {
                let walls = scene.board(&board, camera);
                scene.effects(view, &board, &walls, camera);
                scene.markers(view, camera);
                scene.spotlight(view, camera);
                view.overlay.inspect(|overlay| scene.underlay(overlay, camera));
                scene.actors(view, &board, camera);
                view.overlay.inspect(|it| scene.overlay(it, camera, camera.maze_rect(maze)));
            });
            let whole = camera.maze_rect(maze).grown(-camera.tile);
            if scrolls && whole.intersection(viewport) != whole {
                scene.soften_edges(camera.maze_rect(maze), camera.tile, surround);
                scene.locator(view, &board, camera, layout.tile);
            }
            scene.badges(view, camera, tag_tile);
            let room = camera.maze_rect(maze);
            scene.clipped(room, |scene| tags = scene.name_tags(view, camera, tag_tile));
            tags.iter().for_each(|tag| scene.name_tag(tag, tag_tile));
            scene.fill(viewport, Rgba::from(surround).faded(darkness(view)));
        });
        self.banner(view, camera, &layout, &tags, surround);
        let hint_row = layout.hint_row(self.area);
        let spare = if view.hint.is_some() { 0.0 } else { hint_row.height() };
        let panels = layout.panels.clear_of(view.keep_clear);
        self.hud(&Hud::of(view, palette, spare), panels, layout.unit);
        self.hint(view, hint_row, camera.maze_rect(maze).centre(), layout.unit);
        camera
    }

    /// Shows everyone where to look as a round begins, and lights the winners at the end.
    fn spotlight(&mut self, view: &View, camera: Camera) {
        if view.logic {
            return;
        }
        let own = self.skin.palette().player;
        let mut pool = |at: Point, colour: Rgb, tiles: f32, strength: f32| {
            let side = tiles * camera.tile;
            self.glow(Rect::around(camera.project(at), side, side), colour, strength);
        };
        let (game, waiting) = (view.game, 0.1 + 0.2 * view.swell(60.0));
        if !view.has_badges() && view.is_ready() {
            pool(view.player(), own, 6.0, waiting);
        }
        for seat in (0..game.setup().seats).filter(|_| view.has_badges()) {
            let Some(at) = view.seat_at(seat) else { continue };
            let team = game.capture().and_then(|_| view.player_colour(seat));
            let colour = team.unwrap_or(seats::badge(seat).colour);
            if view.is_ready() {
                pool(at, colour, 6.0, waiting);
            } else if game.is_finished() && !view.has_lives() && game.winners().any(|it| it == seat)
            {
                pool(at, colour, 12.0, 0.5);
            }
        }
    }

    /// Fades a scrolling maze out at the edges that it runs past.
    fn soften_edges(&mut self, maze: Rect, tile: f32, floor: Rgb) {
        let viewport = self.clip;
        let depth = |hidden: f32| hidden.clamp(0.0, 0.8 * tile);
        self.fade(
            Rect { bottom: viewport.top + depth(viewport.top - maze.top), ..viewport },
            Dir::Up,
            floor,
        );
        self.fade(
            Rect { top: viewport.bottom - depth(maze.bottom - viewport.bottom), ..viewport },
            Dir::Down,
            floor,
        );
    }

    /// The minimap, with everyone on it. It turns see-through as a player comes under it.
    fn locator(&mut self, view: &View, board: &Board, camera: Camera, tile: f32) {
        let (viewport, size) = (self.clip, size_of(board.maze));
        // Much the same area for any shape, but never long enough to get in the way.
        let scale = tile * (6.5 / (size.x * size.y).sqrt()).min(11.0 / size.x.max(size.y));
        let scale = if scale >= 2.0 { scale.round() } else { scale };
        let origin =
            viewport.point(1.0, 0.0) + Point::new(-0.7 * tile - size.x * scale, 0.7 * tile);
        let small = Camera::new(origin.round(), scale);
        let frame = small.maze_rect(board.maze);
        let actors = view.seat_places().into_iter().map(|at| camera.project(at));
        let gaps = actors.map(|at| (at - frame.nearest(at)).length() / (4.0 * tile));
        let opacity = gaps.fold(1.0, f32::min).max(0.2);
        let skin = self.skin;
        self.faded(opacity, |scene| {
            let (palette, line) = (board.palette, (tile / 16.0).round().max(1.0));
            scene.plate(
                frame.grown(5.0 * line),
                0.4 * tile,
                mix(palette.floor, palette.text, 0.45),
            );
            scene.plate(frame.grown(4.0 * line), 0.4 * tile - line, palette.floor);
            let owner =
                (Arc::as_ptr(view.game.maze()).addr() as u64) ^ u64::from(view.game.level()) << 48;
            scene.minimap(board, small, owner);
            let seen = viewport.mapped(camera.maze_rect(board.maze), frame).intersection(frame);
            scene.outline(seen, line, palette.text);
            let mut mark = |at: Point, colour: Rgb, radius: f32| {
                let at = frame.nearest(small.project(at)).round();
                scene.spot(at, radius + line, palette.floor);
                scene.spot(at, radius, colour);
            };
            let radius = (0.13 * tile).round().max(1.0);
            if let Some(at) = view.fruit() {
                mark(at, palette.text, radius);
            }
            for (index, ghost) in view.shown_ghosts().filter(|(_, ghost)| !ghost.eaten) {
                let own = view.ghost_colour(skin, index);
                mark(view.ghost(index), if ghost.blue { hex(0x8098ff) } else { own }, radius);
            }
            for (index, _) in view.game.players().enumerate().rev().filter(|(_, it)| it.in_play) {
                let colour = view.player_colour(index).unwrap_or(palette.player);
                mark(view.player_at(index), colour, radius + line);
            }
        });
    }
}

/// How far the maze has faded, between one level and the next.
fn darkness(view: &View) -> f32 {
    match view.game.phase() {
        Phase::Cleared { elapsed: elapsed @ FLASH_END.. } if !view.logic => {
            (elapsed - FLASH_END) as f32 / (CLEARED_TICKS - FLASH_END) as f32
        }
        _ => 0.0,
    }
}
