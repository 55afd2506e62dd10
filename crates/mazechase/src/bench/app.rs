//! The app's start, and its frames up to the meshes that go to the graphics driver.

use std::f32::consts::TAU;

use anyhow::Result;
use mazechase_app::{Launch, Start, Windowless};
use mazechase_maze::link::DEFAULT_SITE;
use mazechase_maze::{builtin, generate};
use mazechase_sim::Recipe;

use super::Bench;

/// Enough to be past the opening READY.
const WARM_UP_FRAMES: usize = 300;
/// What a mouse that reports 1,000 times a second sends.
const MOVES_A_FRAME: usize = 16;

pub fn cases(bench: &mut Bench) -> Result<()> {
    bench.time("app/first-frame", "1920x1080", "start", || {
        Windowless::new(Launch::default(), 1920.0, 1080.0).frame()
    })?;
    if bench.wants("app/title") {
        let mut title = Windowless::new(Launch::default(), 1920.0, 1080.0);
        // The key skips the introduction, and the pointer keeps the idle demo away.
        title.press_key("Space");
        bench.time("app/title", "1920x1080", "frame", || {
            title.drag_to(1.0, 1.0);
            title.frame()
        })?;
    }
    if bench.wants("app/frame") {
        for (size, maze) in [("28x31", builtin::classic()), ("512x512", generate(512, 512, 1)?)] {
            let recipe = Recipe { lives: 99, ..Recipe::default() };
            let start =
                Start::Play { mazes: [maze].into_iter().collect(), recipe, fixed_seed: true };
            let mut app = Windowless::new(Launch { start, ..Launch::default() }, 1920.0, 1080.0);
            (0..WARM_UP_FRAMES).for_each(|_| _ = app.frame());
            bench.time("app/frame", size, "frame", || app.frame())?;
        }
    }
    drag(bench, "edit/drag-brush", ["W", "1"])?;
    drag(bench, "edit/drag-rectangle", ["W", "3"])
}

/// The editor's frames while the tool that these keys choose is dragged round and round.
fn drag(bench: &mut Bench, name: &str, keys: [&str; 2]) -> Result<()> {
    if !bench.wants(name) {
        return Ok(());
    }
    for (size, maze) in [("28x31", builtin::classic()), ("512x512", generate(512, 512, 1)?)] {
        let start = Start::Edit { maze: Some(maze.to_link(DEFAULT_SITE)) };
        let mut editor = Windowless::new(Launch { start, ..Launch::default() }, 1920.0, 1080.0);
        keys.into_iter().for_each(|key| editor.press_key(key));
        (0..3).for_each(|_| _ = editor.frame());
        let mut angles = (0..1000_u16).map(|step| f32::from(step) * TAU / 1000.0).cycle();
        bench.time(name, size, "frame", || {
            for angle in angles.by_ref().take(MOVES_A_FRAME) {
                editor.drag_to(850.0 + 300.0 * angle.cos(), 520.0 + 300.0 * angle.sin());
            }
            editor.frame()
        })?;
    }
    Ok(())
}
