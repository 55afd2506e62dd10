//! The score of the ghost last eaten, which grows and changes colour along a chain.

use mazechase_core::{Event, Phase, Rgb};

use super::{Effects, ease_out};
use crate::scene::{Lettering, Scene, View};
use crate::{Camera, Point, Rect, Rgba, hex, mix};

const SHOWN_TICKS: f32 = 70.0;
/// Ghosts that are eaten within this of each other make a quick chain.
const QUICK_TICKS: f32 = 20.0;
/// A chain's colour moves to the next of these every [`GHOSTS_A_COLOUR`].
const COLOURS: [Rgb; 5] =
    [hex(0x4de1ff), hex(0x6dff9a), hex(0xffe14d), hex(0xff8a3d), hex(0xff5ce1)];
const GHOSTS_A_COLOUR: f32 = 7.0;
/// The height of the largest number, in tiles. The others are this one, shrunk.
const LARGEST: f32 = 1.4;
/// A taller one is stretched, to leave room in the atlas.
const MOST_PIXELS: f32 = 72.0;
/// How many times the ghosts push a number aside.
const PUSHES: usize = 16;

pub fn chain_colour(count: u32) -> Rgb {
    let place = (count.saturating_sub(1) as f32 / GHOSTS_A_COLOUR).min(COLOURS.len() as f32 - 1.0);
    mix(COLOURS[place as usize], COLOURS[place.ceil() as usize], place.fract())
}

impl Scene<'_> {
    /// Only the latest shows, so that a quick chain reads as one number that counts up.
    pub(super) fn chain_score(&mut self, view: &View, camera: Camera) {
        let Some((event, at, age)) = view.recent(Event::GhostEaten, SHOWN_TICKS).next() else {
            return;
        };
        let (is_frozen, is_plain) = (view.game.rules().freezes, view.effects == Effects::Off);
        if is_frozen && is_plain || view.game.phase() == Phase::Over {
            return;
        }
        let (tile, points) = (camera.tile, event.points.to_string());
        let (lettering, scale) = if is_plain {
            (self.plain_number(tile), 1.0)
        } else {
            let [red, green, blue] = chain_colour(event.count).0;
            // Partly light, so that walls show through it.
            let colour = Rgba([red, green, blue, 200]).faded((5.0 * (1.0 - age)).min(1.0));
            // In a quick chain, a jump for each ghost would flicker.
            let is_quick =
                view.recent(Event::GhostEaten, QUICK_TICKS + age * SHOWN_TICKS).count() > 1;
            let jump = if is_quick { 0.0 } else { 0.25 };
            let grown = 1.0 - 0.5 * 0.88_f32.powi(event.count.min(64) as i32);
            let (lettering, punch) =
                (large_number(tile, colour), 1.0 + jump * (1.0 - ease_out(6.0 * age)));
            (lettering, grown * punch * LARGEST * tile / lettering.size)
        };
        let size = Point::new(self.text_width(&points, lettering), lettering.size) * scale;
        let maze = camera.maze_rect(view.game.maze().blueprint()).intersection(self.clip);
        let room = Rect::around(maze.centre(), maze.width() - size.x, maze.height() - size.y);
        let at = camera.project(at);
        let centre =
            if is_frozen { room.nearest(at) } else { clear_place(view, at, size, room, camera) };
        self.scaled(centre, scale, |scene| _ = scene.text(&points, centre, lettering));
        if !is_plain && view.game.rush().is_some() && event.count > 1 {
            // Rush's house is in the middle of its maze, where no corridor runs.
            let (count, at) = (format!("×{}", event.count), maze.centre());
            let fit = if camera.turned { 0.7 } else { 1.0 };
            self.scaled(at, fit * scale, |scene| _ = scene.text(&count, at, lettering));
        }
    }

    pub(in crate::scene) fn preload_numbers(&mut self, tile: f32) {
        for lettering in [self.plain_number(tile), large_number(tile, Rgba::WHITE)] {
            self.text("×0", self.clip.centre(), lettering);
        }
    }

    fn plain_number(&self, tile: f32) -> Lettering {
        Lettering::new(0.68 * tile, self.skin.palette().text).outlined()
    }
}

/// A place in `room`, a little way from a point, where no ghost covers a number of this size.
/// It is pushed there, not picked, so that it glides as the ghosts move.
fn clear_place(view: &View, from: Point, size: Point, room: Rect, camera: Camera) -> Point {
    let game = view.game;
    let ghosts = game.train().map(|it| it.position).chain(game.ghosts().map(|it| it.position));
    let others = ghosts.chain(game.sleepers()).chain(game.players().map(|it| it.position));
    let others = Vec::from_iter(others.map(|at| camera.point(at)));
    // Measured in the radii of an oval round the number.
    let radii = size * 0.6 + Point::new(camera.tile, camera.tile);
    let push = |at: Point, strength: &dyn Fn(f32) -> f32| {
        others.iter().fold(Point::default(), |sum, &other| {
            let away = at - other;
            sum + away * strength(Point::new(away.x / radii.x, away.y / radii.y).length())
        })
    };
    let way = push(from, &|gap| (1.0 + gap * gap).powi(-2)) - Point::new(0.0, 2.0 * camera.tile);
    let way = way * (1.3 / way.length().max(1.0));
    let start = room.nearest(from + Point::new(way.x * radii.x, way.y * radii.y));
    (0..PUSHES).fold(start, |at, _| room.nearest(at + push(at, &|gap| 0.5 * (1.0 - gap).max(0.0))))
}

fn large_number(tile: f32, colour: Rgba) -> Lettering {
    Lettering::new((LARGEST * tile).min(MOST_PIXELS), colour).outlined()
}
