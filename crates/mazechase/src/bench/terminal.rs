//! The terminal's frames, from the game's ticks to the bytes that would be sent.

use anyhow::Result;
use mazechase_maze::{builtin, generate};
use mazechase_play::game::{GameDriver, PlayOptions};
use mazechase_sim::{Course, Recipe};
use mazechase_terminal::{ColourDepth, Launch, Offscreen, Start};

use super::Bench;

/// Enough to be past the opening READY.
const WARM_UP_FRAMES: usize = 300;

pub fn cases(bench: &mut Bench) -> Result<()> {
    if !bench.wants("terminal/frame") {
        return Ok(());
    }
    for (size, maze) in [("28x31", builtin::classic()), ("512x512", generate(512, 512, 1)?)] {
        for (columns, rows) in [(80, 24), (200, 60)] {
            let recipe = Recipe { lives: 9999, ..Recipe::default() };
            let options = PlayOptions { fixed_seed: true, ..PlayOptions::default() };
            let driver = GameDriver::new(Course::single(maze.clone()), recipe, options)?;
            let launch = Launch { start: Start::Play(Box::new(driver)), skin: None };
            let mut app = Offscreen::new(launch, ColourDepth::TrueColour, columns, rows);
            (0..WARM_UP_FRAMES).try_for_each(|_| app.frame().map(drop))?;
            let size = format!("{size} in {columns}x{rows}");
            bench.time("terminal/frame", &size, "frame", || app.frame())?;
        }
    }
    Ok(())
}
