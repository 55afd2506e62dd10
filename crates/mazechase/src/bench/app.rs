//! The app's start, and its frames up to the meshes that go to the graphics driver.

use anyhow::Result;
use mazechase_app::{Launch, Start, Windowless};
use mazechase_maze::{builtin, generate};
use mazechase_sim::Recipe;

use super::Bench;

/// Enough to be past the opening READY.
const WARM_UP_FRAMES: usize = 300;

pub fn cases(bench: &mut Bench) -> Result<()> {
    bench.time("app/first-frame", "1920x1080", "start", || {
        Windowless::new(Launch::default(), 1920.0, 1080.0).frame()
    })?;
    if bench.wants("app/frame") {
        for (size, maze) in [("28x31", builtin::classic()), ("512x512", generate(512, 512, 1)?)] {
            let recipe = Recipe { lives: 99, ..Recipe::default() };
            let start = Start::Play { document: Some(Box::new(maze)), recipe, fixed_seed: true };
            let mut app = Windowless::new(Launch { start, ..Launch::default() }, 1920.0, 1080.0);
            (0..WARM_UP_FRAMES).for_each(|_| _ = app.frame());
            bench.time("app/frame", size, "frame", || app.frame())?;
        }
    }
    Ok(())
}
