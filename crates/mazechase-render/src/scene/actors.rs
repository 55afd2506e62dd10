//! A game's players, ghosts, fruit and pop-up scores.

use mazechase_core::{Dir, Event, Maze, Phase, Rgb, Tile};

use super::board::Board;
use super::party::{BIG, fallen};
use super::{Effects, Lettering, PlayerLook, Scene, Sprite, View};
use crate::camera::size_of;
use crate::{Camera, Point, Rect, Rgba};

/// How long a fruit's score shows.
const PRIZE_TICKS: f32 = 120.0;
/// In pixels.
const LEAST_MARK: f32 = 12.0;

/// How a sprite differs from standing in its place at full size.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    /// On the screen, in tiles.
    pub nudge: Point,
    pub scale: f32,
    /// The scale at which its pictures are made. One shown much larger would be blurred.
    pub drawn: f32,
}

impl Stance {
    pub const PLAIN: Self = Self { nudge: Point::new(0.0, 0.0), scale: 1.0, drawn: 1.0 };
}

impl Scene<'_> {
    pub(super) fn actors(&mut self, view: &View, board: &Board, camera: Camera) {
        let (game, maze, floor) = (view.game, board.maze, board.palette.floor);
        self.clipped(camera.maze_rect(maze), |scene| {
            scene.shadow(view, camera);
            if let Some(halves) = board.halves {
                scene.sleepers(view, halves, camera);
                scene.train(view, camera);
            }
            if let Some((fruit, at)) = game.fruit().zip(view.fruit()) {
                let bounce =
                    Point::new(0.0, 0.06 * (view.clock() / 60.0 * std::f32::consts::TAU).sin());
                scene.in_maze(
                    view,
                    camera,
                    Sprite::Fruit(fruit.kind as usize),
                    at,
                    Stance { nudge: bounce, ..Stance::PLAIN },
                );
            }
            scene.knockouts(view, camera);
            scene.players(view, camera, |look| look == PlayerLook::Down);
            scene.players(view, camera, |look| {
                matches!(look, PlayerLook::Plain | PlayerLook::Guard(_))
            });
            for (index, ghost) in view.shown_ghosts().rev() {
                let colour = Some(view.ghost_colour(scene.skin, index));
                let (mood, stride) = (view.mood(&ghost), view.clock() / 24.0 + index as f32 * 0.3);
                let sprite = Sprite::Ghost { index, colour, mood, facing: ghost.dir, stride };
                scene.in_maze(view, camera, sprite, view.ghost(index), Stance::PLAIN);
            }
            scene.players(view, camera, |look| matches!(look, PlayerLook::Big { .. }));
            if !view.logic && scene.skin.manifest().glow > 0.0 {
                scene.tunnel_shadows(game.maze(), camera, floor);
            }
        });
        self.pointer(view, camera);
        self.stop_marks(view, camera);
        // Rush is too crowded for a number to go over its corridors.
        if board.halves.is_none() {
            self.pop_ups(view, camera);
        }
    }

    /// Draws the players who have one of some looks.
    fn players(&mut self, view: &View, camera: Camera, wanted: fn(PlayerLook) -> bool) {
        for index in (0..view.game.player_count()).rev().filter(|&it| wanted(view.player_look(it)))
        {
            if let Some(sprite) = view.player_sprite(index) {
                let scale = view.player_scale(index);
                let stance =
                    Stance { scale, drawn: if scale > 1.0 { BIG } else { 1.0 }, ..Stance::PLAIN };
                self.in_maze(view, camera, sprite, view.player_at(index), stance);
            }
        }
    }

    /// Draws an actor, and also at the far end of the tunnel that it may be passing through.
    pub(super) fn in_maze(
        &mut self,
        view: &View,
        camera: Camera,
        sprite: Sprite,
        at: Point,
        stance: Stance,
    ) {
        let (maze, (cols, rows)) = (view.game.maze(), view.game.maze().span());
        let (size, span) = (size_of(maze.blueprint()), Point::new(cols as f32, rows as f32));
        let wrap = |at: f32, size: f32, span: f32| match at {
            ..0.5 => span,
            _ if at > size - 0.5 => -span,
            _ => 0.0,
        };
        let across = Point::new(wrap(at.x, size.x, span.x), wrap(at.y, size.y, span.y));
        let draw = if view.halos { Self::actor } else { Self::sprite };
        let sprite = sprite.seen_by(camera);
        let mut draw_at = |at| {
            let centre = camera.project(at) + stance.nudge * camera.tile;
            self.scaled(centre, stance.scale / stance.drawn, |scene| {
                draw(scene, sprite, centre, stance.drawn * camera.tile)
            });
        };
        draw_at(at);
        if across != Point::default() {
            draw_at(at + across);
        }
    }

    /// Darkens each tunnel's mouth, so that actors melt into it and are not sliced off.
    fn tunnel_shadows(&mut self, maze: &Maze, camera: Camera, floor: Rgb) {
        let (cols, rows) = camera.visible(maze.blueprint(), self.clip);
        let is_open = |tile| maze.id(tile).is_some_and(|id| maze.is_outside(id));
        let ends =
            rows.map(|row| (Tile::new(0, row), Tile::new(maze.width() - 1, row), Dir::Right));
        let ends = ends.chain(
            cols.map(|col| (Tile::new(col, 0), Tile::new(col, maze.height() - 1), Dir::Down)),
        );
        for (first, last, dir) in ends.filter(|&(first, last, _)| is_open(first) && is_open(last)) {
            let dir = camera.dir(dir);
            let (width, height) = if dir.is_horizontal() { (0.4, 1.48) } else { (1.48, 0.4) };
            for (tile, out) in [(first, dir.opposite()), (last, dir)] {
                let centre = camera.centre(tile) + Point::from(out) * (0.32 * camera.tile);
                self.fade(
                    Rect::around(centre, width * camera.tile, height * camera.tile),
                    out,
                    floor,
                );
            }
        }
    }

    /// Marks the rival's ghost. If that has scrolled away, the mark waits at the nearest edge.
    fn pointer(&mut self, view: &View, camera: Camera) {
        let Some(rival) = view.game.rival() else { return };
        if view.shown_ghosts().any(|(index, _)| index == rival.ghost) {
            let above = Point::new(0.0, 1.15 + 0.18 * view.swell(40.0));
            let at = camera.project(view.ghost(rival.ghost) - above);
            self.sprite(
                Sprite::Pointer,
                self.clip.grown(-0.4 * camera.tile).nearest(at),
                camera.tile,
            );
        }
    }

    /// Marks each ghost whose script has been stopped.
    fn stop_marks(&mut self, view: &View, camera: Camera) {
        let size = camera.tile.max(LEAST_MARK);
        for (index, _) in view.shown_ghosts().filter(|(_, ghost)| ghost.stopped) {
            let at =
                camera.project(view.ghost(index)) - Point::new(0.0, 0.7 * camera.tile + 0.6 * size);
            let at = self.clip.grown(-0.6 * size).nearest(at);
            self.text(
                "?!",
                at,
                Lettering::new(size, Rgba::from(self.skin.palette().text)).outlined(),
            );
        }
    }

    fn pop_ups(&mut self, view: &View, camera: Camera) {
        let (game, palette) = (view.game, self.skin.palette());
        let room = camera.maze_rect(game.maze().blueprint()).grown(-0.9 * camera.tile);
        let mut pop_up = |words: &str, at: Point, colour: Rgb, opacity: f32| {
            let at = room.nearest(at);
            self.glow(
                Rect::around(at, 4.5 * camera.tile, 3.5 * camera.tile),
                colour,
                0.45 * opacity,
            );
            let lettering = Lettering::new(0.68 * camera.tile, Rgba::from(colour).faded(opacity));
            self.text(words, at, lettering.outlined());
        };
        let prizes = [Event::FruitEaten, Event::Banked].map(|kind| view.recent(kind, PRIZE_TICKS));
        for (event, at, age) in prizes.into_iter().flatten() {
            let left = 1.0 - age;
            let rise = if view.logic { 0.0 } else { 0.9 * (1.0 - left.powi(4)) };
            let at = camera.project(at) - Point::new(0.0, rise * camera.tile);
            let (words, colour) = match event.kind {
                Event::Banked => (format!("+{}", event.points), palette.text),
                _ => (event.points.to_string(), palette.door),
            };
            pop_up(&words, at, colour, (4.0 * left).min(1.0));
        }
        if let Phase::GhostEaten { ghost, points } = game.phase()
            && view.effects == Effects::Off
        {
            pop_up(&points.to_string(), camera.project(view.ghost(ghost)), palette.text, 1.0);
        }
    }
}

impl View<'_> {
    /// Whether a player shows, other than in its death.
    pub(super) fn shows_player(&self, index: usize) -> bool {
        self.player_sprite(index).is_some_and(|sprite| !matches!(sprite, Sprite::Dying { .. }))
    }

    fn player_sprite(&self, index: usize) -> Option<Sprite> {
        let (player, colour) = (self.game.players().nth(index)?, self.player_colour(index));
        if let Some(part) = self.death().filter(|&part| part > 0.0 && !self.logic) {
            return (part < 1.0).then_some(Sprite::dying(part).in_colour(colour));
        }
        let sprite = match (self.player_look(index), self.game.phase()) {
            (PlayerLook::Gone, _) => return None,
            (PlayerLook::Down, _) => return Some(fallen(colour?, 0.3 + 0.5 * self.swell(60.0))),
            (PlayerLook::Guard(mood), _) => {
                let stride = self.clock() / 24.0 + index as f32 * 0.3;
                Sprite::Ghost { index, colour, mood, facing: player.dir, stride }
            }
            (_, Phase::GhostEaten { .. }) if !self.logic => return None,
            (_, Phase::Over) if !self.logic && !self.game.is_finished() => return None,
            (_, Phase::Cleared { .. }) => Sprite::gaping(player.dir, 0.0),
            // One bite a tile, so that the jaws close on each dot and stop when the player does.
            (_, Phase::Playing) if !player.blocked && !self.logic && self.game.ticks() > 0 => {
                let at = self.player_at(index);
                Sprite::chomping(player.dir, at.x + at.y)
            }
            _ => Sprite::player(player.dir),
        };
        Some(sprite.in_colour(colour))
    }
}
