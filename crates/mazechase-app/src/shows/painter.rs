//! Draws the parts of a show, and moves them over time.

use std::ops::Range;

use mazechase_core::{Dir, Rgb};
use mazechase_render::{Align, Lettering, Mood, Palette, Point, Rect, Rgba, Scene, Sprite, mix};

/// How far a show reaches each side of its middle, in tiles. Every window shows this much.
pub const REACH: f32 = 10.0;
const HEADROOM: f32 = 7.5;

/// Measured in tiles from the middle of the window, with y downward.
pub struct ShowPainter<'a, 'b> {
    pub scene: &'a mut Scene<'b>,
    pub palette: &'b Palette,
    middle: Point,
    tile: f32,
}

impl<'a, 'b> ShowPainter<'a, 'b> {
    pub fn new(scene: &'a mut Scene<'b>) -> Self {
        let (area, palette) = (scene.area(), scene.skin().palette());
        let tile = (area.width() / REACH).min(area.height() / HEADROOM) / 2.0;
        scene.fill(area, palette.floor);
        scene.glow(area.grown(2.0 * tile), palette.wall, 0.13);
        Self { scene, palette, middle: area.centre(), tile: tile.floor().max(1.0) }
    }

    pub fn point(&self, x: f32, y: f32) -> Point {
        self.middle + Point::new(x, y) * self.tile
    }

    pub fn rect(&self, x: Range<f32>, y: Range<f32>) -> Rect {
        let (first, last) = (self.point(x.start, y.start), self.point(x.end, y.end));
        Rect::new(first.x, first.y, last.x, last.y)
    }

    /// How far the window reaches below the middle.
    pub fn depth(&self) -> f32 {
        self.scene.area().height() / self.tile / 2.0
    }

    pub fn sprite(&mut self, sprite: Sprite, x: f32, y: f32, scale: f32) {
        self.scene.actor(sprite, self.point(x, y), self.tile * scale);
    }

    pub fn spot(&mut self, x: f32, y: f32, radius: f32, colour: Rgb) {
        self.scene.spot(self.point(x, y), radius * self.tile, colour);
    }

    pub fn lettering(&self, size: f32, colour: impl Into<Rgba>) -> Lettering {
        // An upright phone makes a show small, and has the height for larger small print.
        let upright = self.scene.area().height() > self.scene.area().width();
        let size = if upright && size < 0.5 { size * 1.35 } else { size };
        Lettering::new(size * self.tile, colour).within((2.0 * REACH - 1.0) * self.tile)
    }

    pub fn write(&mut self, text: &str, x: f32, y: f32, lettering: Lettering) -> Rect {
        self.scene.text(text, self.point(x, y), lettering)
    }

    pub fn ghost_colour(&self, index: usize) -> Rgb {
        self.scene.skin().ghost_colour(index, None)
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut ShowPainter)) {
        self.within(self.scene.area(), opacity, draw);
    }

    /// Draws about another middle, and larger by `zoom`.
    pub fn about(&mut self, (x, y): (f32, f32), zoom: f32, draw: impl FnOnce(&mut ShowPainter)) {
        let (middle, tile) = (self.point(x, y), (self.tile * zoom).floor());
        draw(&mut ShowPainter { scene: self.scene, palette: self.palette, middle, tile });
    }

    /// How many times taller the window is than a show needs.
    pub fn tallness(&self) -> f32 {
        self.depth() / HEADROOM
    }

    fn within(&mut self, clip: Rect, opacity: f32, draw: impl FnOnce(&mut ShowPainter)) {
        let (palette, middle, tile) = (self.palette, self.middle, self.tile);
        self.scene.clipped(clip, |scene| {
            scene.faded(opacity, |scene| draw(&mut ShowPainter { scene, palette, middle, tile }));
        });
    }

    /// A corridor across the show. What `draw` puts past its ends is out of sight.
    pub fn corridor(&mut self, y: Range<f32>, draw: impl FnOnce(&mut ShowPainter)) {
        let Palette { wall, floor, .. } = *self.palette;
        let hall = self.rect(-REACH..REACH, y.clone());
        self.scene.fill(hall, floor);
        self.within(Rect { top: f32::MIN, bottom: f32::MAX, ..hall }, 1.0, draw);
        self.scene.fade(self.rect(-REACH..1.2 - REACH, y.clone()), Dir::Left, floor);
        self.scene.fade(self.rect(REACH - 1.2..REACH, y.clone()), Dir::Right, floor);
        for y in [y.start, y.end] {
            self.scene.glow(self.rect(-1.3 * REACH..1.3 * REACH, y - 0.5..y + 0.5), wall, 0.5);
            let line = self.rect(-REACH..REACH, y - 0.06..y + 0.06);
            self.scene.plate(line, self.tile, mix(wall, self.palette.text, 0.3));
        }
    }

    /// A speech bubble over the speaker at `(x, y)`, for as long as `now` is in `when`.
    pub fn say(&mut self, now: f32, when: Range<f32>, line: &str, (x, y): (f32, f32)) {
        let shown = ramp(now, when.start..when.start + 0.15) - ramp(now, when.end - 0.15..when.end);
        if shown <= 0.0 {
            return;
        }
        let Palette { text: paper, floor: ink, .. } = *self.palette;
        let lettering = self.lettering(0.44, ink).prose();
        let half = self.scene.text_width(line, lettering) / self.tile / 2.0 + 0.45;
        let middle = x.clamp(half + 1.2 - REACH, REACH - 1.2 - half);
        let y = y - 2.25 - 0.25 * shown;
        self.faded(shown, |pen| {
            let bubble = pen.rect(middle - half..middle + half, y - 0.58..y + 0.58);
            pen.scene.plate(bubble, 0.5 * pen.tile, paper);
            for (below, radius) in [(0.85, 0.16), (1.2, 0.09)] {
                pen.spot(x, y + below, radius, paper);
            }
            pen.write(line, middle, y, lettering);
        });
    }

    /// The hint on how to leave, and the fades that open and close a show.
    pub fn curtain(&mut self, now: f32, length: f32) {
        let (size, align, at) = match self.tallness() > 1.5 {
            true => (0.65, Align::Centre, self.point(0.0, self.depth() - 1.5)),
            false => {
                let corner = self.scene.area().point(1.0, 1.0);
                (0.3, Align::Right, corner - Point::new(0.5, 0.55) * self.tile)
            }
        };
        let hint = self.lettering(size, self.palette.label).prose().aligned(align);
        self.scene.text("Press any key or tap to skip", at, hint.outlined());
        let open = ramp(now, 0.0..0.35) - ramp(now, length - 0.35..length);
        self.scene.fill(self.scene.area(), Rgba::from(self.palette.floor).faded(1.0 - open));
    }
}

/// From 0 before `when` to 1 after it.
pub fn ramp(now: f32, when: Range<f32>) -> f32 {
    ((now - when.start) / (when.end - when.start)).clamp(0.0, 1.0)
}

/// A value that passes through each `(second, value)` in turn, at a steady pace between them.
pub fn track(now: f32, keys: &[(f32, f32)]) -> f32 {
    let legs = keys.array_windows().map(|[from, to]| (to.1 - from.1) * ramp(now, from.0..to.0));
    keys[0].1 + legs.sum::<f32>()
}

/// From 0 up to 1 and back over `when`, as a thrown ball goes.
pub fn hop(now: f32, when: Range<f32>) -> f32 {
    let part = ramp(now, when);
    4.0 * part * (1.0 - part)
}

pub fn ghost(index: usize, mood: Mood, facing: Dir, now: f32) -> Sprite {
    Sprite::Ghost { index, colour: None, mood, facing, stride: 2.5 * now + 0.3 * index as f32 }
}

/// The player, who chomps only while `moving`.
pub fn player(facing: Dir, moving: bool, now: f32) -> Sprite {
    if moving { Sprite::chomping(facing, 5.0 * now) } else { Sprite::gaping(facing, 0.3) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_track_holds_its_ends_and_passes_through_its_keys() {
        let keys = [(1.0, 10.0), (3.0, 20.0), (4.0, 0.0)];
        let values = [0.0, 1.0, 2.0, 3.0, 3.5, 9.0].map(|now| track(now, &keys));
        assert_eq!(values, [10.0, 10.0, 15.0, 20.0, 10.0, 0.0]);
    }
}
