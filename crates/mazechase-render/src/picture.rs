//! A still picture of a whole maze.

use mazechase_core::{Blueprint, Colours, Rgb};

use crate::scene::MAX_DETAILED_TILES;
use crate::{Atlas, Camera, Image, MAX_IMAGE_PIXELS, Point, Rect, Scene, Skin};

/// The largest tile at which a picture of this maze can still be read back in, up to `wanted`.
pub fn picture_tile(maze: &Blueprint, wanted: usize) -> usize {
    wanted.min((MAX_IMAGE_PIXELS / maze.squares.len().max(1)).isqrt())
}

/// The maze before play, at `tile` pixels to a tile and with no margin.
pub fn maze_picture(
    maze: &Blueprint,
    colours: Colours,
    ghost_colours: &[Option<Rgb>],
    skin: &Skin,
    tile: usize,
) -> Image {
    let (cols, rows) = (maze.width.max(1) as usize, maze.height.max(1) as usize);
    let camera = Camera { origin: Point::default(), tile: tile as f32 };
    let mut picture = Image { width: cols * tile, height: rows * tile, pixels: Vec::new() };
    let mut atlas = Atlas::new();
    // In bands, each small enough for a scene to draw in full detail.
    let band = MAX_DETAILED_TILES / cols / 2 * tile;
    for top in (0..picture.height).step_by(band) {
        let bottom = picture.height.min(top + band);
        let area = Rect::new(0.0, top as f32, picture.width as f32, bottom as f32);
        atlas.begin_frame();
        let mut scene = Scene::new(&mut atlas, skin, area);
        scene.blueprint_with(maze, colours, ghost_colours, camera);
        picture.pixels.extend(scene.into_image().pixels);
    }
    picture
}
