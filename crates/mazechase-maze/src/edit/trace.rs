//! Walls from the light and dark of a picture.

use mazechase_core::{Blueprint, MAX_SIDE, Square, Tile};

use super::{Area, MIN_SIDE};
use crate::Document;

/// Tile sizes that programs draw mazes at, the likeliest first.
const USUAL_TILES: [usize; 7] = [32, 24, 20, 16, 12, 10, 8];
/// Where a tile is looked at, in tiles from its centre: past a dot, but inside a thin wall.
const REACH: f32 = 0.115;

/// How bright each pixel is, row by row.
pub struct Picture {
    width: usize,
    height: usize,
    light: Vec<u8>,
}

impl Picture {
    /// A colour is as bright as its strongest channel, so that blue walls count as light.
    pub fn new(width: usize, height: usize, rgb: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let light = |at: usize| rgb(at % width, at / width).into_iter().fold(0, u8::max);
        Self { width, height, light: (0..width * height).map(light).collect() }
    }

    /// At these fractions of the width and the height.
    fn at(&self, x: f32, y: f32) -> u8 {
        let pixel = |at: f32, side: usize| ((at * side as f32) as usize).min(side - 1);
        self.light[pixel(y, self.height) * self.width + pixel(x, self.width)]
    }
}

/// How a grid lies over a picture, and what counts as wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tracing {
    pub cols: u32,
    pub rows: u32,
    /// The grid's left, top, right and bottom edges, as fractions of the picture.
    pub frame: [f32; 4],
    /// Where dark ends and light begins, in percent of the way between the picture's own two.
    pub threshold: u32,
    pub walls_are_light: bool,
}

/// What is seen of one tile.
#[derive(Clone, Copy)]
struct Sample {
    /// The background, leaving out any dot.
    ground: u8,
    brightest: u8,
}

impl Tracing {
    /// A first guess: the whole picture, in square tiles, with a wall round it.
    pub fn of(picture: &Picture) -> Self {
        let Picture { width, height, .. } = *picture;
        let fits = |tile: &usize| {
            let whole = |side: usize| {
                side.is_multiple_of(*tile) && (5..=MAX_SIDE as usize).contains(&(side / tile))
            };
            whole(width) && whole(height)
        };
        let (cols, rows) = match USUAL_TILES.into_iter().chain([1]).find(fits) {
            Some(tile) if tile > 1 || width.max(height) <= 64 => (width / tile, height / tile),
            _ => (28, 28 * height / width),
        };
        let side = |tiles: usize| tiles.clamp(MIN_SIDE as usize, MAX_SIDE as usize) as u32;
        let frame = [0.0, 0.0, 1.0, 1.0];
        let light = Self {
            cols: side(cols),
            rows: side(rows),
            frame,
            threshold: 50,
            walls_are_light: true,
        };
        let Document { blueprint, .. } = light.trace(picture);
        let inside = Area::of(&blueprint).inset(1);
        let border = blueprint.tiles().filter(|&tile| !inside.contains(tile));
        let votes: i32 = border.map(|tile| if blueprint.is_floor(tile) { -1 } else { 1 }).sum();
        Self { walls_are_light: votes >= 0, ..light }
    }

    /// A maze of walls and bare floor.
    pub fn trace(&self, picture: &Picture) -> Document {
        let mut document = Document::blank(self.cols as i32, self.rows as i32);
        let blueprint = &mut document.blueprint;
        let samples: Vec<Sample> =
            blueprint.tiles().map(|tile| self.sample(picture, blueprint, tile)).collect();
        let mut grounds: Vec<u8> = samples.iter().map(|sample| sample.ground).collect();
        grounds.sort_unstable();
        // Not the extremes, which are those of the ghosts and the energizers.
        let [dark, light] = [1, 8].map(|tenths| u32::from(grounds[grounds.len() * tenths / 10]));
        let threshold = dark + (light - dark) * self.threshold / 100;
        let dazzling = light + (255 - light) / 2;
        for (square, sample) in blueprint.squares.iter_mut().zip(samples) {
            let is_light = u32::from(sample.ground) > threshold;
            // Among dim walls, whatever is much brighter than they are stands on the floor.
            let is_thing = light < 160 && u32::from(sample.brightest) > dazzling;
            let is_wall = if self.walls_are_light { is_light && !is_thing } else { !is_light };
            *square = if is_wall { Square::WALL } else { Square::FLOOR };
        }
        document
    }

    fn sample(&self, picture: &Picture, grid: &Blueprint, tile: Tile) -> Sample {
        let [left, top, right, bottom] = self.frame;
        let look = |(across, down): (f32, f32)| {
            let x = (tile.col as f32 + 0.5 + across * REACH) / grid.width as f32;
            let y = (tile.row as f32 + 0.5 + down * REACH) / grid.height as f32;
            picture.at(left + x * (right - left), top + y * (bottom - top))
        };
        let mut corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(look);
        corners.sort_unstable();
        Sample { ground: corners[1], brightest: corners[3].max(look((0.0, 0.0))) }
    }
}
