//! A wall tile's picture, worked out from its eight neighbours.
//!
//! Everything follows from one number: how deep a point lies in the wall. The outline is where that
//! depth is [`INSET`]. Tiles that touch agree on the depth along their edge, so outlines and glows
//! run on unbroken through any maze.

use mazechase_core::{Blueprint, Rgb, TILE, Tile};

use crate::colour::WHITE;
use crate::{Image, Rgba, Skin, mix};

/// How far inside its tiles a wall's outline runs. It leaves room for actors wider than a tile.
pub const INSET: f32 = 5.0 / 16.0;

/// Which of the tiles round a wall are walls too, a bit each, clockwise from the one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Neighbours(pub u8);

const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const SIDES: u8 = 0b0101_0101;

impl Neighbours {
    pub fn of(maze: &Blueprint, tile: Tile) -> Self {
        let mut walls = 0_u8;
        for (bit, &(cols, rows)) in AROUND.iter().enumerate() {
            walls |= u8::from(maze.is_wall(Tile::new(tile.col + cols, tile.row + rows))) << bit;
        }
        Self::showing(walls)
    }

    /// A corner shows only between two walls. Forgetting the rest leaves 47 pictures, not 256.
    fn showing(walls: u8) -> Self {
        Self(walls & (SIDES | walls.rotate_left(1) & walls.rotate_right(1)))
    }

    /// The 47 that a maze can have.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|&walls| Self::showing(walls.0) == walls)
    }

    /// As they lie when the maze is turned a quarter clockwise.
    pub fn turned(self) -> Self {
        Self(self.0.rotate_left(2))
    }

    fn is_wall(self, bit: usize) -> bool {
        self.0 >> (bit % 8) & 1 == 1
    }

    /// The distance to open ground from a point measured from the tile's middle; at most one tile.
    fn depth(self, x: f32, y: f32) -> f32 {
        let mut depth = 1.0_f32;
        for (bit, &(cols, rows)) in AROUND.iter().enumerate().filter(|&(bit, _)| !self.is_wall(bit))
        {
            let (cols, rows) = (cols as f32, rows as f32);
            let gap = |from: f32, to: f32| ((from - to).abs() - 0.5).max(0.0);
            depth = depth.min(length(gap(x, cols), gap(y, rows)));
            if bit % 2 == 1 && !self.is_wall(bit + 7) && !self.is_wall(bit + 1) {
                // An outer corner: a wide bend if the wall goes on both ways, else a blunt end.
                let radius = if self.is_wall(bit + 3) && self.is_wall(bit + 5) { 1.0 } else { 0.5 };
                let past_pivot = |at: f32, toward: f32| (at * toward + radius - 0.5).max(0.0);
                depth = depth.min(radius - length(past_pivot(x, cols), past_pivot(y, rows)));
            }
        }
        depth
    }
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

pub fn wall(skin: &Skin, neighbours: Neighbours, colour: Rgb, size: usize) -> Image {
    let style = skin.manifest();
    let grain = if style.pixelated { TILE as usize } else { size };
    let texture = skin.wall_texture().resized(size, size, style.pixelated);
    let cover = |inside: f32| match style.pixelated {
        true => f32::from(inside > 0.0),
        false => (inside * grain as f32 + 0.5).clamp(0.0, 1.0),
    };
    let layer = |shade: &dyn Fn(f32) -> Rgba| {
        let at = |pixel: usize| (pixel as f32 + 0.5) / grain as f32 - 0.5;
        let image =
            Image::from_fn(grain, grain, |x, y| shade(neighbours.depth(at(x), at(y)) - INSET));
        if grain == size { image } else { image.resized(size, size, true) }
    };
    let body = layer(&|depth| Rgba::WHITE.faded(cover(depth)));
    // However small the tile, a line that is there at all stays a pixel wide.
    let half_line = if style.line > 0.0 { style.line.max(1.1 / grain as f32) / 2.0 } else { -1.0 };
    let hot = mix(colour, WHITE, 0.36 * style.glow);
    let outline = layer(&|depth| {
        let reach = if depth < 0.0 { INSET } else { 1.0 - INSET };
        let glow = (1.0 - depth.abs() / reach).max(0.0).powf(2.4) * 0.55 * style.glow;
        let line = mix(hot, colour, (depth / half_line).powi(2).min(1.0));
        Rgba::from(line).faded(cover(half_line - depth.abs())).over(Rgba::from(colour).faded(glow))
    });
    Image::from_fn(size, size, |x, y| {
        outline.pixel(x, y).over(texture.pixel(x, y).dyed(colour).times(body.pixel(x, y)))
    })
}

/// The white-hot middle of the outline, which a white wall loses when it is tinted.
pub fn wall_core(skin: &Skin, neighbours: Neighbours, size: usize) -> Image {
    let half_line = skin.manifest().line.max(1.6 / size as f32) / 2.0;
    let at = |pixel: usize| (pixel as f32 + 0.5) / size as f32 - 0.5;
    Image::from_fn(size, size, |x, y| {
        let depth = neighbours.depth(at(x), at(y)) - INSET;
        Rgba::WHITE.faded((1.0 - (depth / half_line).powi(2)).max(0.0))
    })
}
