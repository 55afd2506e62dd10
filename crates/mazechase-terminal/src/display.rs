//! Sends a terminal the cells that have changed.
//!
//! Ratatui's own `Terminal` writes a few codes even when nothing has changed, and panics as it is
//! dropped if the terminal has gone.

use ratatui::backend::Backend;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Rect, Size};

use crate::App;

/// A terminal can claim to be of any size.
const MAX_SIDE: u16 = 1000;

pub struct Display<B> {
    backend: B,
    /// What the terminal shows. It is empty while that is not known.
    shown: Buffer,
    next: Buffer,
}

impl<B: Backend> Display<B> {
    pub fn new(backend: B) -> Self {
        Self { backend, shown: Buffer::default(), next: Buffer::default() }
    }

    pub fn backend(&mut self) -> &mut B {
        &mut self.backend
    }

    /// Makes the next frame start from a clear screen.
    pub fn invalidate(&mut self) {
        self.shown = Buffer::default();
    }

    pub fn draw(&mut self, app: &mut App, size: Size) -> Result<(), B::Error> {
        let area = Rect::new(0, 0, size.width.min(MAX_SIDE), size.height.min(MAX_SIDE));
        if self.shown.area != area {
            self.backend.clear()?;
            self.shown = Buffer::empty(area);
        }
        self.next.resize(area);
        app.draw(&mut self.next);
        self.smudge_beside_blocks();
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
            self.backend.flush()?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(())
    }

    /// Has the blanks beside a block that has moved sent again. In xterm a block can spill into the next
    /// cell, and would leave a trail.
    fn smudge_beside_blocks(&mut self) {
        let (shown, next) = (&mut self.shown.content, &self.next.content);
        for at in 2..shown.len().saturating_sub(1) {
            if shown[at].symbol().starts_with(is_block) && shown[at] != next[at] {
                for side in [at - 1, at + 1] {
                    // The blank after a wide character is part of it.
                    if next[side].symbol() == " " && next[side - 1].cell_width() == 1 {
                        shown[side].set_char('?');
                    }
                }
            }
        }
    }
}

fn is_block(glyph: char) -> bool {
    ('▀'..='▟').contains(&glyph)
}
