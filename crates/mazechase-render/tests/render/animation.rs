//! GIF files, read back.

use mazechase_core::{Blueprint, Colours, Dir};
use mazechase_render::{GifWriter, Image, Point, Rgba, Skin, Sprite, hex};

use crate::{SAMPLER, blueprint, distance, maze_picture, painted};

/// Each whole frame, with its delay.
fn play(file: &[u8]) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let mut screen = Image::filled(decoder.width().into(), decoder.height().into(), Rgba::CLEAR);
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &pixel) in frame.buffer.as_chunks().0.iter().enumerate().filter(|(_, p)| p[3] > 0)
        {
            screen.pixels[(top + at / width) * screen.width + left + at % width] = Rgba(pixel);
        }
        frames.push((screen.clone(), frame.delay));
    }
    frames
}

fn ghost_at(x: f32) -> Image {
    let skin = Skin::default();
    painted(&skin, 96, 48, |scene| {
        scene.fill(scene.area(), skin.palette().floor);
        scene.actor(Sprite::ghost(0, None, Dir::Right), Point::new(x, 24.0), 16.0);
    })
}

#[test]
fn frames_come_back_and_a_still_one_only_lasts_longer() {
    let mut gif = GifWriter::new(Vec::new());
    for x in [30.0, 33.0, 33.0, 33.0, 70.0] {
        gif.frame(&ghost_at(x), 4).unwrap();
    }
    let frames = play(&gif.finish().unwrap());
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.1)), [4, 12, 4]);
    for ((frame, _), x) in frames.iter().zip([30.0, 33.0, 70.0]) {
        assert!(distance(frame, &ghost_at(x)) <= 20, "{}", distance(frame, &ghost_at(x)));
    }
}

#[test]
fn a_new_maze_gets_its_own_colours() {
    let mazes = [0x3d6bff, 0x4be07a, 0xe0457b].map(|wall| {
        let colours = Colours { wall: Some(hex(wall)), ..Colours::default() };
        let maze = Blueprint { ghosts: Vec::new(), fruit: Vec::new(), ..blueprint(SAMPLER) };
        maze_picture(&maze, colours, &Skin::default(), 16)
    });
    let mut gif = GifWriter::new(Vec::new());
    mazes.iter().for_each(|maze| gif.frame(maze, 4).unwrap());
    for ((frame, _), maze) in play(&gif.finish().unwrap()).iter().zip(&mazes) {
        let error = frame.to_rgb().into_iter().zip(maze.to_rgb()).map(|(a, b)| a.abs_diff(b));
        assert!(
            error.map(usize::from).sum::<usize>() < 2 * 3 * maze.pixels.len(),
            "under 2 in 255"
        );
    }
}

#[test]
fn a_gif_needs_frames_of_one_size() {
    assert!(GifWriter::new(Vec::new()).finish().is_err());
    let mut gif = GifWriter::new(Vec::new());
    gif.frame(&ghost_at(30.0), 4).unwrap();
    assert!(gif.frame(&Image::filled(2, 2, Rgba::WHITE), 4).is_err());
}
