//! A still picture of a whole maze.

use std::io::Write;

use mazechase_core::{Blueprint, Colours, Rgb};

use crate::scene::MAX_DETAILED_TILES;
use crate::{Atlas, Camera, MAX_IMAGE_PIXELS, Point, Rect, Scene, Skin};

/// So many pixels are painted and packed at a time, which the cache can hold.
const BAND_PIXELS: usize = 1 << 17;

/// The largest tile at which a picture of this maze can still be read back in, up to `wanted`.
pub fn picture_tile(maze: &Blueprint, wanted: usize) -> usize {
    wanted.min((MAX_IMAGE_PIXELS / maze.squares.len().max(1)).isqrt())
}

/// A PNG file of the maze before play, at `tile` pixels to a tile and with no margin.
pub fn maze_png(
    maze: &Blueprint,
    colours: Colours,
    ghost_colours: &[Option<Rgb>],
    skin: &Skin,
    tile: usize,
) -> Vec<u8> {
    let cols = maze.width.max(1) as usize;
    let (width, height) = (cols * tile, maze.height.max(1) as usize * tile);
    let camera = Camera::new(Point::default(), tile as f32);
    // A band also has few enough tiles for a scene to draw them in full detail.
    let band = (BAND_PIXELS / width / tile).clamp(1, MAX_DETAILED_TILES / cols / 2) * tile;
    let (mut atlas, mut file) = (Atlas::new(), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| {
        let mut rows = writer.stream_writer()?;
        for top in (0..height).step_by(band) {
            let area = Rect::new(0.0, top as f32, width as f32, height.min(top + band) as f32);
            atlas.begin_frame();
            let mut scene = Scene::new(&mut atlas, skin, area);
            scene.blueprint_with(maze, colours, ghost_colours, camera);
            rows.write_all(&scene.into_image().to_rgb())?;
        }
        rows.finish()?;
        writer.finish()
    });
    written.expect("a picture with pixels can be written to memory");
    file
}
