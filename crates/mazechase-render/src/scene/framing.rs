//! The view of a maze that is too large to show whole: it follows one player, or frames several.

use mazechase_core::History;

use super::board::MIN_DETAILED_TILE;
use super::layout::Layout;
use super::{Scene, View};
use crate::camera::{in_tiles, size_of};
use crate::{Camera, Point, Rect};

/// How many tiles are kept in sight round each actor.
const MARGIN: f32 = 7.0;
/// From one size at which a zoomed maze is drawn to the next.
const ZOOM_STEP: f32 = 0.8;

impl View<'_> {
    /// A camera with everyone in sight, no closer than the layout's.
    pub(super) fn framing(&self, layout: &Layout) -> Camera {
        let (maze, viewport) = (self.game.maze().blueprint(), layout.viewport);
        let places = self.followed_seats().filter(|_| self.game.setup().seats > 1);
        let places = places.filter_map(|seat| self.trailing_place(seat));
        let Some(spread) = places.map(|at| Rect::between(at, at)).reduce(Rect::union) else {
            return Camera::following(maze, viewport, layout.tile, self.player());
        };
        // Beyond the maze's edges is nothing to see.
        let wanted =
            spread.grown(MARGIN).intersection(Rect::between(Point::default(), size_of(maze)));
        let fit = (viewport.width() / wanted.width()).min(viewport.height() / wanted.height());
        Camera::following(maze, viewport, layout.tile.min(fit.max(0.01)), wanted.centre())
    }

    /// The mean of a seat's latest places, which glides where its actor turns or jumps.
    fn trailing_place(&self, seat: usize) -> Option<Point> {
        let ticks = (History::TICKS - 1) / self.game.rules().motion.step_pixels() as usize;
        let places = Vec::from_iter(self.history.places(seat).take(ticks + 1).map(in_tiles));
        let steps = places.array_windows().map(|&[now, before]| before.lerp(now, self.blend));
        let sum = steps.reduce(|sum, place| sum + place);
        sum.map(|sum| sum * (ticks as f32).recip()).or_else(|| self.seat_at(seat))
    }
}

impl Scene<'_> {
    /// Draws a maze that has zoomed out from tiles of size `usual`. It is drawn at the next of a
    /// few sizes and shrunk, since pictures for every size would shimmer and flood the atlas.
    pub(super) fn zoomed_out(
        &mut self,
        camera: Camera,
        usual: f32,
        draw: impl FnOnce(&mut Self, Camera),
    ) {
        let sizes = std::iter::successors(Some(usual), |size| Some((size * ZOOM_STEP).floor()));
        let tile = sizes.take_while(|&size| size >= camera.tile.max(MIN_DETAILED_TILE)).last();
        let Some(tile) =
            tile.filter(|&tile| tile > camera.tile && camera.tile >= MIN_DETAILED_TILE)
        else {
            return draw(self, camera);
        };
        let (clip, about, factor) = (self.clip, self.clip.centre(), tile / camera.tile);
        let larger = |point: Point| about.lerp(point, factor).round();
        self.scaled(about, factor.recip(), |scene| {
            scene.clip = Rect::between(larger(clip.point(0.0, 0.0)), larger(clip.point(1.0, 1.0)));
            draw(scene, Camera::new(larger(camera.origin), tile));
            scene.clip = clip;
        });
    }
}
