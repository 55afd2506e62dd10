//! The As text dialog: the maze in a box to edit.

use egui::{FontId, Response, ScrollArea, TextBuffer, TextEdit, Ui, vec2};
use mazechase_maze::MAX_FILE_BYTES;
use mazechase_ui::theme;
use mazechase_ui::widgets::{caret_under_finger, note};

use crate::buttons::{answers, buttons};
use crate::command::{BenchCommand, Command};
use crate::files::text::read_whole;

/// A longer text is copied and pasted, but not shown: laying it out would hold up every frame.
const MAX_SHOWN_BYTES: usize = 40_000;

/// With `has_typing`, the user has changed the text, so it is shown however long it has become.
pub fn show(ui: &mut Ui, text: &mut String, has_typing: bool) -> Option<Command> {
    let mut changed = false;
    let [used, copy, cancel] = if text.len() <= MAX_SHOWN_BYTES || has_typing {
        changed = text_box(ui, text).changed();
        let across = if theme::is_narrow(ui.ctx()) { 2 } else { 3 };
        buttons(ui, across, ["Use this text", "Copy", "Cancel"])
    } else {
        note(ui, "It is too long to show here. Copy it, change it, and paste it on the maze.");
        let [copy, cancel] = buttons(ui, 2, ["Copy", "Cancel"]);
        [false, copy, cancel]
    };
    Some(Command::Bench(match used.then(|| read_whole(text)) {
        Some(Ok(document)) => BenchCommand::UseTyped(document.into()),
        Some(Err(problem)) => return Some(Command::Warn(problem)),
        None if cancel => return Some(Command::CancelTyping),
        None if changed => BenchCommand::KeepTyped(text.clone()),
        None if copy => BenchCommand::CopyText(text.clone()),
        None => return None,
    }))
}

/// The editor goes back to the typing by itself, unless that is discarded.
pub fn confirm_discard(ui: &mut Ui) -> Option<Command> {
    note(ui, "The text has not been used. File, Drafts can bring it back for a while.");
    match answers(ui, ["Keep typing", "Discard it"]) {
        [true, _] => Some(Command::CloseDialog),
        [_, discard] => discard.then_some(Command::DiscardTyping),
    }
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
    let shown = scroll.show(ui, |ui| edit.show(ui)).inner;
    caret_under_finger(shown).accessible_name("Maze text")
}
