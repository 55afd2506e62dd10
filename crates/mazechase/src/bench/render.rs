//! Building scenes, and painting them with no window.

use std::io;

use anyhow::{Context, Result};
use mazechase_core::{Colours, Dir, Event, Game, History, Input, Phase, Scratch};
use mazechase_maze::generate;
use mazechase_render::{
    Atlas, Camera, Effects, GifWriter, GreyEye, Painter, Rect, Scene, Skin, View, maze_png,
};
use mazechase_sim::{BotSeats, Bots, Course, Recipe, Session};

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
    rebuild(bench, skin)
}

/// The busiest frames of Rush: the tick that rebuilds a half with its scene, and the sweep after.
fn rebuild(bench: &mut Bench, skin: &Skin) -> Result<()> {
    if !bench.wants("scene/rebuild-sweep") {
        return Ok(());
    }
    let (mut session, input) = crowded_rebuild()?;
    let (mut atlas, mut scratch) = (Atlas::new(), Scratch::default());
    let mut frame = |before: &Game, game: &Game, history: &History| {
        atlas.begin_frame();
        let mut scene = Scene::new(&mut atlas, skin, WINDOW);
        let (before, effects, beat) = (Some(before), Effects::Full, Some(0.0));
        scene.game(&View { before, history, effects, beat, slow_motion: 1.0, ..View::of(game) });
        (scene.into_quads(), atlas.take_patch())
    };
    let before = session.game().clone();
    frame(&before, &before, session.history());
    let size = &format!("{} ghosts", before.ghost_count() + before.train().count());
    bench.time("scene/rebuild", size, "frame", || {
        let (mut game, mut history) = (before.clone(), session.history().clone());
        game.tick(input, &mut scratch);
        history.note(&game);
        frame(&before, &game, &history)
    })?;
    session.seek(before.ticks() + 12);
    let (game, history) = (session.game(), session.history());
    Ok(bench.time("scene/rebuild-sweep", size, "frame", || frame(game, game, history))?)
}

/// A game that is one tick from a rebuild with the longest train, and that tick's input.
fn crowded_rebuild() -> Result<(Session, Input)> {
    let bot = [Bots::builtin().get("careful")?.clone()];
    let play = |seed| {
        let mut session =
            Session::new(Course::of_mode(), Recipe { seed, ..Recipe::rush(5) }).ok()?;
        let longest = session.game().rules().rush.longest_train.get() as usize;
        let (mut bots, mut found) = (BotSeats::spawn(&bot, session.game()), None);
        while session.game().phase() != Phase::Over {
            let is_crowded = session.game().train().count() == longest;
            if session.tick_with(&mut bots).contains(Event::HalfRebuilt) && is_crowded {
                found = found.or(Some(session.game().ticks()));
            }
        }
        session.seek(found? - 1);
        let input = session.input_at(found?);
        Some((session, input))
    };
    (0..100).find_map(play).context("no game had a rebuild with the longest train")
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
