//! Reading, checking, generating, sharing and editing mazes.

use anyhow::Result;
use mazechase_app::{Launch, Start, Windowless};
use mazechase_core::Tile;
use mazechase_maze::edit::{Draft, Edit, Ink, Mirror, Shape};
use mazechase_maze::link::DEFAULT_SITE;
use mazechase_maze::{Format, check, generate, read, read_link};

use super::Bench;

/// The classic size, a tenth of the most tiles, and the most.
const SIZES: [(i32, i32); 3] = [(28, 31), (162, 162), (512, 512)];

pub fn cases(bench: &mut Bench) -> Result<()> {
    for (width, height) in SIZES {
        let size = &format!("{width}x{height}");
        let mut seeds = 0..;
        bench.time("maze/generate", size, "maze", || {
            seeds.next().map(|seed| generate(width, height, seed))
        })?;
        let maze = generate(width, height, 0)?;
        let (text, link) = (maze.to_text(), maze.to_link(DEFAULT_SITE));
        bench.time("maze/write", size, "maze", || maze.to_text())?;
        bench.time("maze/read", size, "maze", || read(text.as_bytes(), Format::Maze))?;
        bench.time("maze/check", size, "maze", || check(&maze))?;
        bench.time("link/write", size, "link", || maze.to_link(DEFAULT_SITE))?;
        bench.time("link/read", size, "link", || read_link(&link))?;

        let mut draft = Draft::new(maze);
        let mut inks = [Ink::Wall, Ink::Dot].into_iter().cycle();
        let mut paint = |draft: &mut Draft| {
            let shape = Shape::Line(Tile::new(1, 1), Tile::new(4, 1));
            let edit = inks.next().map(|ink| Edit::Paint { ink, shape });
            edit.map(|edit| draft.apply(&edit, Mirror { left_right: true, top_bottom: false }))
        };
        bench.time("edit/draw", size, "edit", || paint(&mut draft))?;
        bench.time("edit/stroke-and-check", size, "edit", || {
            paint(&mut draft);
            draft.end_stroke();
            check(draft.document())
        })?;
        if bench.wants("edit/frame") {
            let launch = Launch { start: Start::Edit { maze: Some(link) }, ..Launch::default() };
            let mut editor = Windowless::new(launch, 1920.0, 1080.0);
            bench.time("edit/frame", size, "frame", || editor.frame())?;
        }
    }
    Ok(())
}
