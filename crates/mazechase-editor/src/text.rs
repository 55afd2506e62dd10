//! The maze as text: in a box to edit, and on the clipboard.

use std::sync::Arc;

use egui::{Context, FontId, Response, ScrollArea, TextBuffer, TextEdit, Ui, vec2};
use mazechase_core::Square;
use mazechase_maze::edit::MIN_SIDE;
use mazechase_maze::{Document, Format, MAX_FILE_BYTES, Reading, link};
use mazechase_ui::platform::Copying;
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::note;

use crate::Editor;
use crate::buttons::buttons;
use crate::dialogs::Dialog;
use crate::tools::{Clip, Tool};

/// A longer text is copied and pasted, but not shown: laying it out would hold up every frame.
const MAX_SHOWN_BYTES: usize = 40_000;

impl Editor {
    pub(super) fn text_dialog(
        &mut self,
        ui: &mut Ui,
        mut text: String,
        services: &mut Services,
    ) -> Option<Dialog> {
        let [used, copy, cancel] = if text.len() <= MAX_SHOWN_BYTES || self.work.typed().is_some() {
            if text_box(ui, &mut text).changed() {
                self.work.set_typed((text != self.document().to_text()).then(|| text.clone()));
            }
            let across = if theme::is_narrow(ui.ctx()) { 2 } else { 3 };
            buttons(ui, across, ["Use this text", "Copy", "Cancel"])
        } else {
            note(ui, "It is too long to show here. Copy it, change it, and paste it on the maze.");
            let [copy, cancel] = buttons(ui, 2, ["Copy", "Cancel"]);
            [false, copy, cancel]
        };
        if copy {
            self.copying = Some(Copying::start(ui.ctx(), &text));
        }
        match used.then(|| read_whole(&text)) {
            Some(Ok(document)) => self.work.replace(document),
            Some(Err(problem)) => {
                services.notices.warn(problem);
                return Some(Dialog::Text(text));
            }
            None if cancel => {}
            None => return Some(Dialog::Text(text)),
        }
        self.work.set_typed(None);
        None
    }

    /// Copies the selection, or with none the whole maze, as text that other programs can take.
    pub(super) fn copy(&mut self, ctx: &Context) {
        match self.hand.selection.and_then(|area| self.document().excerpt(area)) {
            Some(piece) => {
                let clip = Clip { text: piece.to_text(), piece: Arc::new(piece) };
                ctx.copy_text(self.hand.clip.insert(clip).text.clone());
            }
            None => self.copying = Some(Copying::start(ctx, &self.document().to_text())),
        }
    }

    pub(super) fn poll_copying(&mut self, ctx: &Context, services: &mut Services) {
        match self.copying.as_mut().and_then(|copying| copying.poll(ctx)) {
            Some(true) => services.notices.notify("The maze is copied as text."),
            Some(false) => {
                services.notices.warn("The maze could not be copied. Save as makes a file of it.")
            }
            None => return,
        }
        self.copying = None;
    }

    pub(super) fn paste(&mut self, text: &str, services: &mut Services) {
        if self.hand.clip.as_ref().is_some_and(|clip| clip.text.lines().eq(text.lines())) {
            return self.hand.take(Tool::Paste);
        }
        match read_whole(text) {
            Ok(document) if looks_like_maze(&document) => {
                self.work.replace(document);
                self.canvas.fit();
                services.notices.notify("The pasted maze replaces yours. Undo brings yours back.");
            }
            Ok(_) => services.notices.warn("What was pasted is not a maze."),
            Err(problem) => services.notices.warn(format!("Not pasted: {problem}")),
        }
    }
}

/// The maze in a text or a link, if all of it can be read.
fn read_whole(text: &str) -> Result<Document, String> {
    let reading = match link::kind(text) {
        Some(_) => mazechase_maze::read_link(text).unwrap_or_else(Reading::refused),
        None => mazechase_maze::read(text.as_bytes(), Format::Maze),
    };
    let problem = || reading.problems.first().map(ToString::to_string).unwrap_or_default();
    reading.document.filter(|_| !reading.partial).ok_or_else(problem)
}

/// Words such as "go" and "pop" are spelled in a maze's symbols too.
fn looks_like_maze(document: &Document) -> bool {
    let blueprint = document.blueprint();
    blueprint.width.min(blueprint.height) >= MIN_SIDE && blueprint.squares.contains(&Square::WALL)
}

/// It scrolls both ways, since a grid whose rows are wrapped cannot be read.
fn text_box(ui: &mut Ui, text: &mut String) -> Response {
    let ctx = ui.ctx();
    let rest = if theme::is_low(ctx) { 146.0 } else { 215.0 };
    let size = vec2(ui.available_width(), (ctx.content_rect().height() - rest).max(64.0));
    let font = FontId::monospace(if theme::is_narrow(ctx) { 13.0 } else { 14.0 });
    let mut unwrapped = |ui: &Ui, text: &dyn TextBuffer, _| {
        ui.painter().layout_no_wrap(text.as_str().to_owned(), font.clone(), theme::TEXT)
    };
    let edit = TextEdit::multiline(text).code_editor().lock_focus(false).char_limit(MAX_FILE_BYTES);
    let edit = edit.layouter(&mut unwrapped).desired_width(f32::INFINITY).min_size(size);
    let scroll = ScrollArea::both().max_height(size.y).min_scrolled_height(size.y);
    scroll.show(ui, |ui| ui.add(edit).accessible_name("Maze text")).inner
}
