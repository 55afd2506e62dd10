//! Shortcuts, and the clipboard.

use std::sync::Arc;

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, Ui, Vec2, vec2};
use mazechase_core::Dir;
use mazechase_maze::edit::{Area, Edit};
use mazechase_maze::{Format, Reading, link};

use super::Editor;
use super::canvas::ZOOM_STEP;
use super::dialogs::Dialog;
use super::tools::{Clip, Pen, Tool};
use crate::input::ARROWS;
use crate::shared::Shared;

const PAN_STEP: f32 = 48.0;

impl Editor {
    pub(super) fn keys(&mut self, ui: &Ui, shared: &mut Shared) {
        let ctx = ui.ctx();
        let typing = ctx.text_edit_focused();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                // Ending a stroke halfway would leave the pointer drawing another.
                _ if self.hand.gesture.is_some() => {}
                Event::Key { key: Key::F5, pressed: true, repeat: false, .. } => self.play(shared),
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    self.command(key, modifiers, typing, shared);
                }
                _ if typing => {}
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
                    self.plain_key(ctx, key)
                }
                Event::Copy => self.copy(ctx, shared),
                Event::Cut => {
                    self.copy(ctx, shared);
                    self.delete_selection();
                }
                Event::Paste(text) => self.paste(&text, shared),
                _ => {}
            }
        }
    }

    fn command(
        &mut self,
        key: Key,
        Modifiers { shift, .. }: Modifiers,
        typing: bool,
        shared: &mut Shared,
    ) {
        match key {
            Key::S if shift => self.dialog = Some(Dialog::save_as(self.document())),
            Key::S => self.save(shared),
            Key::O => self.dialog = Some(Dialog::Open { typed: String::new() }),
            Key::N => self.dialog = Some(Dialog::New(Box::default())),
            _ if typing => {}
            Key::Z if !shift => _ = self.work.draft.undo(),
            Key::Z | Key::Y => _ = self.work.draft.redo(),
            Key::A => {
                self.hand.take(Tool::Select);
                self.hand.selection = Some(Area::of(self.document().blueprint()));
            }
            _ => {}
        }
    }

    fn plain_key(&mut self, ctx: &Context, key: Key) {
        if let Some(&(tool, _)) = Tool::ALL.iter().find(|(_, its)| *its == key) {
            self.hand.take(tool);
        }
        if let Some(&(pen, ..)) = Pen::ALL.iter().find(|(.., its)| *its == key) {
            self.hand.pen = pen;
        }
        if let Some(index) = ARROWS.iter().position(|&arrow| arrow == key) {
            self.arrow(ctx, Dir::from_index(index));
        }
        match key {
            Key::X => self.hand.mirror.left_right ^= true,
            Key::Y => self.hand.mirror.top_bottom ^= true,
            Key::L => self.work.step(Edit::FillWithDots),
            Key::Plus | Key::Equals => self.canvas.zoom(ZOOM_STEP, Vec2::ZERO),
            Key::Minus => self.canvas.zoom(ZOOM_STEP.recip(), Vec2::ZERO),
            Key::Num0 => self.canvas.fit(),
            Key::Delete | Key::Backspace => self.delete_selection(),
            _ => {}
        }
        ctx.request_repaint();
    }

    /// Nudges the selection or pans, unless a widget has the focus and so the arrows.
    fn arrow(&mut self, ctx: &Context, dir: Dir) {
        if ctx.memory(|memory| memory.focused().is_some()) {
            return;
        }
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        if let Some(area) = self.hand.selection {
            let to = area.first.toward(dir, 1);
            self.work.step(Edit::Move { area, to });
            self.hand.selection = area.at(to).within(self.document().blueprint());
        } else {
            let (x, y) = dir.delta();
            self.canvas.pan(vec2(x as f32, y as f32) * -PAN_STEP);
        }
    }

    pub(super) fn selection_or_all(&self) -> Area {
        self.hand.selection.unwrap_or_else(|| Area::of(self.document().blueprint()))
    }

    pub(super) fn delete_selection(&mut self) {
        if let Some(area) = self.hand.selection {
            self.work.step(Edit::Clear(area));
        }
    }

    /// Copies the selection, or with none the whole maze, as text that other programs can take.
    pub(super) fn copy(&mut self, ctx: &Context, shared: &mut Shared) {
        match self.hand.selection.and_then(|area| self.document().excerpt(area)) {
            Some(piece) => {
                let clip = Clip { text: piece.to_text(), piece: Arc::new(piece) };
                ctx.copy_text(self.hand.clip.insert(clip).text.clone());
            }
            None => self.copy_text(ctx, self.document().to_text(), shared),
        }
    }

    pub(super) fn copy_text(&self, ctx: &Context, text: String, shared: &mut Shared) {
        ctx.copy_text(text);
        shared.notify("The maze is copied as text.");
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) {
        if self.hand.clip.as_ref().is_some_and(|clip| clip.text.lines().eq(text.lines())) {
            self.hand.take(Tool::Paste);
        } else if self.paste_maze(text, shared) {
            shared.notify("The pasted maze replaces yours. Undo brings yours back.");
        }
    }

    /// Replaces the maze by a text or a link, and says whether all of that could be read.
    pub(super) fn paste_maze(&mut self, text: &str, shared: &mut Shared) -> bool {
        let reading = match link::kind(text) {
            Some(_) => mazechase_maze::read_link(text).unwrap_or_else(Reading::refused),
            None => mazechase_maze::read(text.as_bytes(), Format::Maze),
        };
        match reading.document.filter(|_| !reading.partial) {
            Some(document) => self.work.step(Edit::Replace(Arc::new(document))),
            None => reading.problems.iter().take(1).for_each(|problem| shared.warn(problem)),
        }
        !reading.partial
    }
}
