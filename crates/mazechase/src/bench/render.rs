//! Building scenes, and painting them with no window.

use std::io;

use anyhow::Result;
use mazechase_core::{Colours, Dir, Game, Scratch};
use mazechase_maze::generate;
use mazechase_render::{
    Atlas, Camera, GifWriter, GreyEye, Painter, Rect, Scene, Skin, View, maze_png,
};
use mazechase_sim::Recipe;

use super::Bench;

const WINDOW: Rect = Rect::of_size(2560.0, 1440.0);
const GIF_FRAMES: u64 = 40;

pub fn cases(bench: &mut Bench) -> Result<()> {
    let skin = &Skin::default();
    for (width, height) in [(28, 31), (162, 162), (512, 512)] {
        let size = &format!("{width}x{height}");
        let game = &Recipe::default().start(&generate(width, height, 1)?)?;
        let maze = game.maze().blueprint();
        let frame = |atlas: &mut Atlas, draw: &dyn Fn(&mut Scene)| {
            atlas.begin_frame();
            let mut scene = Scene::new(atlas, skin, WINDOW);
            draw(&mut scene);
            (scene.into_quads(), atlas.take_patch())
        };
        let play = |scene: &mut Scene| _ = scene.game(&View::of(game));
        let edit = |scene: &mut Scene| {
            scene.blueprint(maze, Colours::default(), Camera::fit(maze, WINDOW))
        };
        let (mut atlas, mut eye, mut grey) = (Atlas::new(), GreyEye::new(84, 84), [0; 84 * 84]);

        bench.time("scene/first", size, "frame", || frame(&mut Atlas::new(), &play))?;
        bench.time("scene/game", size, "frame", || frame(&mut atlas, &play))?;
        bench.time("scene/whole-maze", size, "frame", || frame(&mut atlas, &edit))?;
        bench.time("draw/maze", size, "picture", || {
            maze_png(maze, Colours::default(), &[], skin, 8)
        })?;
        bench.time("draw/grey", size, "picture", || eye.look(game, &mut grey))?;
        bench.count("draw/gif", size, "frame", || {
            film(game.clone(), skin).expect("writing to nowhere cannot fail");
            GIF_FRAMES
        })?;
    }
    Ok(())
}

fn film(mut game: Game, skin: &Skin) -> io::Result<()> {
    let (mut painter, mut gif) = (Painter::new(skin.clone(), 448, 576), GifWriter::new(io::sink()));
    let mut scratch = Scratch::default();
    for _ in 0..GIF_FRAMES {
        game.tick(Dir::Left.into(), &mut scratch);
        game.tick(Dir::Left.into(), &mut scratch);
        gif.frame(
            painter.paint(&View { reduced_flashing: true, halos: false, ..View::of(&game) }),
            3,
        )?;
    }
    gif.finish().map(drop)
}
