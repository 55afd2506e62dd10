//! What a program draws on a maze to show its working: heat, a path, arrows and numbers.

use mazechase_core::{Dir, Rgb, Tile};

use super::{Lettering, Scene};
use crate::{Camera, Point, Rect, Rgba, hex, mix};

/// From cold to hot. It grows steadily lighter, so it reads without colour too.
const HEAT: [Rgb; 4] = [hex(0x3b1a78), hex(0xb5367a), hex(0xfb8761), hex(0xfcf0a8)];
const PATH: Rgb = hex(0x5cff9d);
const ARROW: Rgb = hex(0xffffff);

#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// From 0 to 1.
    pub heat: Vec<(Tile, f32)>,
    pub path: Vec<Tile>,
    /// Each with its weight, from 0 to 1.
    pub arrows: Vec<(Tile, Dir, f32)>,
    pub numbers: Vec<(Tile, String)>,
    /// A line under the maze.
    pub caption: String,
}

impl Scene<'_> {
    /// The parts that go under the actors.
    pub(super) fn underlay(&mut self, overlay: &Overlay, camera: Camera) {
        for &(tile, heat) in &overlay.heat {
            let along = heat.clamp(0.0, 1.0) * (HEAT.len() - 1) as f32;
            let step = (along as usize).min(HEAT.len() - 2);
            let colour = mix(HEAT[step], HEAT[step + 1], along - step as f32);
            self.fill(camera.tile_rect(tile), Rgba::from(colour).faded(0.6 + 0.15 * heat));
        }
        let half = (0.09 * camera.tile).round().max(1.0);
        // A step through a tunnel is left as a gap.
        for step in overlay.path.windows(2).filter(|step| step[0].manhattan(step[1]) == 1) {
            let line = Rect::between(camera.centre(step[0]), camera.centre(step[1]));
            self.plate(line.grown(half), half, PATH);
        }
        for &end in overlay.path.first().into_iter().chain(overlay.path.last()) {
            self.spot(camera.centre(end), 2.4 * half, PATH);
        }
    }

    /// A triangle at one side of a tile, made of a line of pixels for each step toward its tip.
    fn pointing(&mut self, centre: Point, dir: Dir, weight: f32, tile: f32) {
        let (depth, way) = ((tile * (0.11 + 0.14 * weight)).round().max(2.0), Point::from(dir));
        let (tip, across) = ((centre + way * (0.36 * tile)).round(), Point::new(way.y, way.x));
        // A dark edge sets it off from an actor or a hot tile.
        for (colour, edge) in [(self.skin.palette().floor, 1.0), (ARROW, 0.0)] {
            for line in (1..=depth as u32).map(|line| line as f32) {
                let (base, half) = (tip - way * line, across * (0.7 * line).round());
                let strip = Rect::between(base - half, base + half + way).grown(edge);
                self.fill(strip, Rgba::from(colour).faded(0.3 + 0.7 * weight));
            }
        }
    }

    /// The parts that go over them. `maze` is where the maze is.
    pub(super) fn overlay(&mut self, overlay: &Overlay, camera: Camera, maze: Rect) {
        let palette = self.skin.palette();
        for &(tile, dir, weight) in &overlay.arrows {
            self.pointing(camera.centre(tile), camera.dir(dir), weight, camera.tile);
        }
        let figures = Lettering::new(0.3 * camera.tile, palette.text).prose().outlined();
        for (tile, number) in &overlay.numbers {
            self.text(number, camera.centre(*tile), figures.within(0.82 * camera.tile));
        }
        let strip = Rect { top: maze.bottom, ..self.area };
        let words = Lettering::new(0.42 * strip.height(), palette.text).prose();
        self.text(&overlay.caption, strip.centre(), words.within(0.96 * strip.width()));
    }
}
