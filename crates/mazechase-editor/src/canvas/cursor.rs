//! Drawing with no pointer: while the maze has the focus, arrows or a pad move a cursor over it.

use std::sync::Arc;

use egui::{Event, EventFilter, FocusDirection, Key, Response};
use mazechase_core::{Dir, Tile};
use mazechase_maze::edit::{Area, Guides};
use mazechase_ui::input::ARROWS;

use crate::files::WorkingCopy;
use crate::tools::{Tool, Toolbox};

const WAYS_OUT: [FocusDirection; 4] =
    [FocusDirection::Up, FocusDirection::Left, FocusDirection::Down, FocusDirection::Right];

#[derive(Default)]
pub struct Cursor {
    /// It keeps its place while the focus is elsewhere.
    tile: Option<Tile>,
    pub shown: bool,
}

impl Cursor {
    /// Works the current tool, and gives the cursor's tile if it is shown.
    pub fn update(
        &mut self,
        canvas: &Response,
        guides: impl FnOnce(&Toolbox, &WorkingCopy) -> Arc<Guides>,
        toolbox: &mut Toolbox,
        work: &mut WorkingCopy,
    ) -> Option<Tile> {
        let ctx = &canvas.ctx;
        if ctx.input(|input| input.pointer.any_pressed()) {
            canvas.surrender_focus();
        }
        let focused = ctx.memory(|memory| memory.has_focus(canvas.id));
        if std::mem::replace(&mut self.shown, focused) && !focused {
            toolbox.release(work);
        }
        if !focused {
            return None;
        }
        let filter = EventFilter { escape: true, ..EventFilter::default() };
        ctx.memory_mut(|memory| memory.set_focus_lock_filter(canvas.id, filter));

        let (maze, guides) = (Area::of(work.document().blueprint()), guides(toolbox, work));
        let middle = Tile::new(maze.width() / 2, maze.height() / 2);
        let mut tile = maze.nearest(self.tile.unwrap_or(middle));
        let on_rings = matches!(toolbox.tool, Tool::Corridor | Tool::Piece(_));
        if on_rings {
            tile = guides.snap(tile);
        }
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, .. } = event else { continue };
            if let Some(index) = ARROWS.iter().position(|&arrow| arrow == key) {
                let dir = Dir::from_index(index);
                let next = match on_rings {
                    true => guides.next(tile, dir).unwrap_or(tile),
                    false => maze.nearest(tile.toward(dir, 1)),
                };
                // Past the maze's edge the focus goes on, to the tools.
                let leaves = next == tile && toolbox.gesture.is_none();
                let way = if leaves { WAYS_OUT[index] } else { FocusDirection::None };
                ctx.memory_mut(|memory| memory.move_focus(way));
                tile = next;
                toolbox.drag(tile, work);
            } else if matches!(key, Key::Enter | Key::Space) {
                match toolbox.gesture {
                    Some(_) => toolbox.release(work),
                    None => toolbox.press(tile, false, guides.clone(), work),
                }
            }
        }
        Some(*self.tile.insert(tile))
    }
}
