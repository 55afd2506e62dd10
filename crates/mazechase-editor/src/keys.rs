//! Shortcuts.

use egui::{Context, Event, FocusDirection, Key, Modifiers, Ui, Vec2, vec2};
use mazechase_core::Dir;
use mazechase_maze::edit::{Area, Edit};
use mazechase_ui::input::ARROWS;
use mazechase_ui::services::Services;

use crate::Editor;
use crate::canvas::ZOOM_STEP;
use crate::dialogs::Dialog;
use crate::tools::{Pen, Tool};

const PAN_STEP: f32 = 48.0;

impl Editor {
    /// The Enter that ends the typing in a field comes when the user `was_typing`.
    pub(super) fn keys(&mut self, ui: &Ui, was_typing: bool, services: &mut Services) {
        let ctx = ui.ctx();
        let typing = was_typing || ctx.text_edit_focused();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                // Ending a stroke halfway would leave the pointer drawing another.
                _ if self.hand.gesture.is_some() => {}
                Event::Key { key: Key::F5, pressed: true, repeat: false, .. } => {
                    self.play(services)
                }
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    self.command(key, modifiers, typing, services);
                }
                _ if typing => {}
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
                    self.plain_key(ctx, key)
                }
                Event::Copy => self.copy(ctx),
                Event::Cut => {
                    self.copy(ctx);
                    self.delete_selection();
                }
                Event::Paste(text) => self.paste(&text, services),
                _ => {}
            }
        }
    }

    fn command(
        &mut self,
        key: Key,
        Modifiers { shift, .. }: Modifiers,
        typing: bool,
        services: &mut Services,
    ) {
        match key {
            Key::S if shift => self.dialog = Some(Dialog::save_as(self.document())),
            Key::S => self.save(services),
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
            Key::Enter => self.canvas.show_cursor(ctx),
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
}
