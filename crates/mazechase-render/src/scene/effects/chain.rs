//! The score of the ghost last eaten, or in Rush the fruit, which changes colour along a chain.

use mazechase_core::{Event, GameEvent, Phase, Rgb, Tile};

use super::{Effects, ease_out};
use crate::colour::WHITE;
use crate::scene::{Lettering, Scene, View};
use crate::{Camera, Point, Rect, Rgba, hex, mix};

const SHOWN_TICKS: f32 = 70.0;
/// A chain's colour moves to the next of these every [`GHOSTS_A_COLOUR`].
const COLOURS: [Rgb; 5] =
    [hex(0x4de1ff), hex(0x6dff9a), hex(0xffe14d), hex(0xff8a3d), hex(0xff5ce1)];
const GHOSTS_A_COLOUR: f32 = 7.0;
/// The height of the largest number, in tiles. The others are this one, shrunk.
const LARGEST: f32 = 1.4;
/// A taller one is stretched, to leave room in the atlas.
const MOST_PIXELS: f32 = 72.0;
/// How far a number may be from its place to lie on a wall, in half tiles.
const REACH: i8 = 20;

pub fn chain_colour(count: u32) -> Rgb {
    let place = (count.saturating_sub(1) as f32 / GHOSTS_A_COLOUR).min(COLOURS.len() as f32 - 1.0);
    mix(COLOURS[place as usize], COLOURS[place.ceil() as usize], place.fract())
}

impl Scene<'_> {
    /// Only the latest shows, so that a quick chain reads as one number that counts up.
    pub(super) fn chain_score(&mut self, view: &View, camera: Camera) {
        let is_rush = view.game.rush().is_some();
        let scores = |kind| kind == Event::GhostEaten || is_rush && kind == Event::FruitEaten;
        let latest = view.recent_events(SHOWN_TICKS).find(|(event, _)| scores(event.kind));
        let Some((event @ &GameEvent { at: Some(at), .. }, age)) = latest else { return };
        let (is_frozen, is_plain) = (
            view.game.rules().freezes && view.game.player_count() == 1,
            view.effects == Effects::Off,
        );
        if is_frozen && is_plain || view.game.phase() == Phase::Over || view.game.battle().is_some()
        {
            return;
        }
        let (at, colour) = (camera.point(at), chain_colour(event.count));
        let opacity = (5.0 * (1.0 - age)).min(1.0);
        if !is_frozen {
            // Paler than the light that the chain casts on the wall.
            let colour = Rgba::from(mix(colour, WHITE, 0.6)).faded(opacity);
            return self.score_on_wall(view, event.points, at, colour, camera);
        }
        let colour = Rgba::from(colour).faded(opacity);
        // With the game frozen, the number has the eaten ghost's place.
        let points = event.points.to_string();
        let lettering = Lettering::new((LARGEST * camera.tile).min(MOST_PIXELS), colour).outlined();
        let grown = 1.0 - 0.5 * 0.88_f32.powi(event.count.min(64) as i32);
        let punch = 1.0 + 0.25 * (1.0 - ease_out(6.0 * age));
        let scale = grown * punch * LARGEST * camera.tile / lettering.size;
        let size = Point::new(self.text_width(&points, lettering), lettering.size) * scale;
        let maze = camera.maze_rect(view.game.maze().blueprint()).intersection(self.clip);
        let at =
            Rect::around(maze.centre(), maze.width() - size.x, maze.height() - size.y).nearest(at);
        self.scaled(at, scale, |scene| _ = scene.text(&points, at, lettering));
    }

    /// Writes a score on the nearest wall that can hold it, where it hides no corridor and no ghost.
    fn score_on_wall(
        &mut self,
        view: &View,
        points: u32,
        near: Point,
        colour: Rgba,
        camera: Camera,
    ) {
        let (points, lettering) = (points.to_string(), small_number(camera.tile, colour));
        let width = self.text_width(&points, lettering) + 0.6 * camera.tile;
        let at = wall_near(view, near, Point::new(width, 1.5 * camera.tile), camera);
        // Other mazes may have no wall so thick, and no count of the chain to go by.
        if let Some(at) = at.or(view.game.rush().is_none().then_some(near)) {
            self.text(&points, at, lettering);
        }
    }

    pub(in crate::scene) fn preload_numbers(&mut self, tile: f32) {
        self.text("0", self.clip.centre(), small_number(tile, Rgba::WHITE));
    }
}

/// The middle of the nearest stretch of solid wall of this size.
fn wall_near(view: &View, near: Point, size: Point, camera: Camera) -> Option<Point> {
    let maze = view.game.maze().blueprint();
    let is_solid = |at: Point| {
        let rect = Rect::around(at, size.x, size.y);
        let (cols, rows) = camera.visible(maze, rect);
        let mut tiles = rows.flat_map(|row| cols.clone().map(move |col| Tile::new(col, row)));
        rect.intersection(camera.maze_rect(maze)) == rect && tiles.all(|tile| maze.is_wall(tile))
    };
    let start = camera.centre(camera.tile_at(near));
    let steps = || (-REACH..=REACH).map(|step| f32::from(step) * camera.tile / 2.0);
    let places = steps().flat_map(|y| steps().map(move |x| start + Point::new(x, y)));
    let distance = |at: Point| (at - start).length() as u32;
    // This runs on every frame, so only a nearer place is tested for walls.
    places.fold(None, |nearest, at| {
        let is_nearer = nearest.is_none_or(|it| distance(at) < distance(it));
        if is_nearer && is_solid(at) { Some(at) } else { nearest }
    })
}

fn small_number(tile: f32, colour: Rgba) -> Lettering {
    Lettering::new(0.78 * tile, colour)
}
