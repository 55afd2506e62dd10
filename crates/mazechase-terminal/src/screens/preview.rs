//! A small picture of a maze, beside the menu that chooses it.

use mazechase_core::{Terrain, Tile};
use mazechase_maze::Document;
use mazechase_render::{Skin, mix};

use crate::canvas::Canvas;
use crate::painter::Painter;

/// A square for each tile, or down to half of one if the maze is wide. Of a maze that is too large
/// for that, it shows the middle.
pub fn draw(painter: &mut Painter, document: &Document, skin: &Skin) {
    let (maze, palette) = (document.blueprint(), skin.palette_for(document.details.colours));
    let (width, height, mut canvas) = (painter.width(), 2 * painter.height(), Canvas::default());
    let cols = if (width..=2 * width).contains(&maze.width) { maze.width } else { width };
    for (x, y) in (0..height).flat_map(|y| (0..2 * width).map(move |x| (x, y))) {
        let col = x * cols / (2 * width) + (maze.width - cols) / 2;
        let tile = Tile::new(col, y + (maze.height - height) / 2);
        if maze.square(tile).is_some_and(|square| square.terrain == Terrain::Wall) {
            canvas.set(x, y, Some(mix(palette.floor, palette.wall, 0.7)));
        }
    }
    canvas.paint(painter);
}
