//! A small picture of a maze, beside the menu that chooses it.

use mazechase_core::{Terrain, Tile};
use mazechase_maze::Document;
use mazechase_render::{Skin, mix};

use crate::canvas::Canvas;
use crate::painter::Painter;

/// A square for each tile. Of a maze that is too large for that, it shows the middle.
pub fn draw(painter: &mut Painter, document: &Document, skin: &Skin) {
    let (maze, palette) = (document.blueprint(), skin.palette_for(document.details.colours));
    let (width, height, mut canvas) = (painter.width(), 2 * painter.height(), Canvas::default());
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let tile = Tile::new(x + (maze.width - width) / 2, y + (maze.height - height) / 2);
        if maze.square(tile).is_some_and(|square| square.terrain == Terrain::Wall) {
            canvas.set_square(x, y, mix(palette.floor, palette.wall, 0.7));
        }
    }
    canvas.paint(painter);
}
