//! A box to write a program in, with line numbers and a mark on a fault.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Color32, FontId, Frame, Galley, Id, Key, Margin, Pos2, Rect, Response, Shape, Stroke,
    StrokeKind, TextBuffer, TextEdit, TextFormat, Ui, pos2, vec2,
};
use mazechase_core::TextError;

use super::focus::{ArrowUse, register};
use crate::theme;

const GUTTER: i8 = 34;
const PADDING: i8 = 8;

/// Cuts a text into ranges of bytes, each with its colour.
type Colouring = fn(&str) -> Vec<(Range<usize>, Color32)>;

pub struct CodeBox<'a> {
    /// The history of undo goes with it.
    pub id: Id,
    pub label: &'a str,
    pub most_letters: usize,
    pub least_height: f32,
    pub colours: Colouring,
    pub fault: Option<&'a TextError>,
}

impl CodeBox<'_> {
    /// Long lines are wrapped, so that it only ever scrolls with its page.
    pub fn show(&self, ui: &mut Ui, text: &mut String) -> Response {
        let font = FontId::monospace(if ui.available_width() < 420.0 { 12.0 } else { 14.0 });
        let line_height = Some((1.35 * font.size).round());
        let format =
            |colour| TextFormat { line_height, ..TextFormat::simple(font.clone(), colour) };
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let (mut job, text) = (LayoutJob::default(), text.as_str());
            job.wrap.max_width = width;
            for (range, colour) in (self.colours)(text) {
                job.append(&text[range], 0.0, format(colour));
            }
            if text.is_empty() {
                job.append("", 0.0, format(theme::TEXT));
            }
            ui.painter().layout_job(job)
        };
        let backdrop = ui.painter().add(Shape::Noop);
        let edit = TextEdit::multiline(text)
            .id(self.id)
            .code_editor()
            .char_limit(self.most_letters)
            .frame(Frame::NONE.inner_margin(Margin { left: GUTTER, ..Margin::same(PADDING) }))
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, self.least_height));
        let mut shown = edit.layouter(&mut lay_out).show(ui);
        let (rect, has_focus) = (shown.response.rect, shown.response.has_focus());
        register(ui, self.id, rect, ArrowUse::All);
        let edge =
            if has_focus { Stroke::new(1.5, theme::LINE) } else { Stroke::new(1.0, theme::EDGE) };
        let plate = [
            Shape::rect_filled(rect, 8.0, theme::BACKGROUND),
            Shape::rect_stroke(rect, 8.0, edge, StrokeKind::Inside),
        ];
        ui.painter().set(backdrop, Vec::from(plate));
        self.paint_margin(ui, &shown.galley, shown.galley_pos, rect, &font);
        if shown.response.changed() && ui.input(|input| input.key_pressed(Key::Enter)) {
            indent(ui, &mut shown, text);
        }
        caret_under_finger(shown).accessible_name(self.label)
    }

    /// Undoes the last change, as Ctrl+Z does, or with `redo` makes it again.
    pub fn undo(ui: &Ui, id: Id, text: &mut String, redo: bool) {
        let Some(mut state) = TextEdit::load_state(ui.ctx(), id) else { return };
        let (now, mut undoer) =
            ((state.cursor.char_range().unwrap_or_default(), text.clone()), state.undoer());
        if let Some((caret, then)) = if redo { undoer.redo(&now) } else { undoer.undo(&now) } {
            text.clone_from(then);
            state.cursor.set_char_range(Some(*caret));
        }
        state.set_undoer(undoer);
        state.store(ui.ctx(), id);
    }

    /// Changes the whole text in a step that can be undone.
    pub fn replace(ui: &Ui, id: Id, text: &mut String, new: &str) {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let (caret, mut undoer) = (state.cursor.char_range().unwrap_or_default(), state.undoer());
        undoer.add_undo(&(caret, std::mem::replace(text, new.to_owned())));
        state.set_undoer(undoer);
        state.store(ui.ctx(), id);
    }

    /// The line numbers, and the fault's line and word.
    fn paint_margin(&self, ui: &Ui, galley: &Galley, origin: Pos2, rect: Rect, font: &FontId) {
        let (painter, mut line, mut column) = (ui.painter(), 1, 1);
        for row in &galley.rows {
            let place = row.rect().translate(origin.to_vec2());
            let fault = self.fault.filter(|fault| fault.line == line);
            if column == 1 && ui.is_rect_visible(place.expand(1.0)) {
                let colour =
                    if fault.is_some() { theme::RED } else { theme::DIM.gamma_multiply(0.7) };
                let corner = pos2(origin.x - f32::from(PADDING), place.top());
                painter.text(corner, Align2::RIGHT_TOP, line, font.clone(), colour);
            }
            if let Some(fault) = fault {
                let band = Rect::from_x_y_ranges(rect.x_range(), place.y_range());
                painter.rect_filled(band, 0.0, theme::RED.gamma_multiply(0.14));
                let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
                let rest = fault.column.checked_sub(column).and_then(|at| row.glyphs.get(at..));
                if let Some([first, others @ ..]) = rest {
                    let word =
                        others.iter().take_while(|it| is_letter(first.chr) && is_letter(it.chr));
                    let span = place.left() + first.pos.x
                        ..=place.left() + word.last().unwrap_or(first).max_x();
                    painter.hline(span, place.bottom(), (2.0, theme::RED));
                }
            }
            (line, column) = if row.ends_with_newline {
                (line + 1, 1)
            } else {
                (line, column + row.glyphs.len())
            };
        }
    }
}

/// Starts a new line as far in as the one before, or further after an opening brace.
fn indent(ui: &Ui, shown: &mut TextEditOutput, text: &mut String) {
    let Some(caret) = shown.state.cursor.char_range().map(|range| range.primary) else { return };
    let at = text.char_indices().nth(caret.index.into()).map_or(text.len(), |(at, _)| at);
    let Some(last) = text[..at].strip_suffix('\n').and_then(|it| it.rsplit('\n').next()) else {
        return;
    };
    let deeper = if last.trim_end().ends_with('{') { "    " } else { "" };
    let spaces =
        String::from_iter(last.chars().take_while(|&it| matches!(it, ' ' | '\t'))) + deeper;
    text.insert_str(at, &spaces);
    shown
        .state
        .cursor
        .set_char_range(Some(CCursorRange::one(CCursor::new(caret.index + spaces.len()))));
    shown.state.clone().store(ui.ctx(), shown.response.id);
    ui.ctx().request_repaint();
}

/// So that a finger can scroll, a box senses no drag until it has the focus. egui then places no caret.
pub fn caret_under_finger(mut shown: TextEditOutput) -> Response {
    let response = shown.response.response;
    if let Some(finger) = response.interact_pointer_pos().filter(|_| !response.sense.senses_drag())
    {
        let caret = shown.galley.cursor_from_pos(finger - shown.galley_pos);
        shown.state.cursor.set_char_range(Some(CCursorRange::one(caret)));
        shown.state.store(&response.ctx, response.id);
    }
    response
}
