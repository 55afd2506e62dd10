//! A row to type in, by keyboard or with a pad's buttons.

use egui::output::OutputEvent;
use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Frame, Id, Key, Response, Sense, TextEdit, Ui, UiBuilder, WidgetInfo, vec2};
use mazechase_play::platform::PadButton;

use super::focus::ArrowUse;
use super::rows::paint_row;
use super::{Control, note, row_height};
use crate::input::pad_presses;
use crate::theme;

const PAD_LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789";

/// The text is all selected until it is being edited, so that typing replaces it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FieldState {
    Away,
    Arrived,
    Editing,
}

pub fn field(ui: &mut Ui, label: &str, text: &mut String, most_letters: usize) -> Response {
    hinted_field(ui, label, "Type or paste", text, most_letters)
}

/// A [`field`] that shows `hint` while it is empty.
pub fn hinted_field(
    ui: &mut Ui,
    label: &str,
    hint: &str,
    text: &mut String,
    most_letters: usize,
) -> Response {
    let size = vec2(ui.available_width().max(0.0), row_height(ui));
    let (rect, mut plate) = ui.allocate_exact_size(size, Sense::CLICK);
    // Named by its label, it keeps the focus when typing makes other rows come and go.
    let id = ui.scope_id().with(label);
    let tapped = plate.clicked();
    plate.id = id;
    let control = Control::around(ui, rect, plate, ArrowUse::Typing);
    let room = paint_row(ui, &control, label).shrink2(vec2(0.0, 5.0));
    ui.painter().rect_filled(room, 6.0, theme::BACKGROUND);

    let field_state = ui.data(|data| data.get_temp(id)).unwrap_or(FieldState::Away);
    if control.focused && field_state == FieldState::Away {
        select_all(ui, id, text);
    }
    let edit = TextEdit::singleline(text)
        .id(id)
        .char_limit(most_letters)
        .hint_text(hint)
        .frame(Frame::NONE)
        .font(theme::text(16.0))
        .text_color(theme::CYAN)
        .align(Align2::LEFT_CENTER);
    let inside = room.shrink2(vec2(8.0, 0.0));
    let mut response = ui.new_child(UiBuilder::new().max_rect(inside)).place(inside, edit);
    if tapped {
        response.request_focus();
    }
    // The first click would otherwise put a cursor in place of the selection.
    let clicked = tapped || (response.clicked() && ui.input(|input| input.pointer.any_click()));
    if clicked && field_state != FieldState::Editing {
        select_all(ui, id, text);
    }
    let field_state = match control.focused {
        _ if clicked || response.changed() || response.dragged() => FieldState::Editing,
        true => field_state.max(FieldState::Arrived),
        false => FieldState::Away,
    };
    ui.data_mut(|data| data.insert_temp(id, field_state));
    if control.arrived && !response.gained_focus() {
        let info = WidgetInfo::text_edit(ui.is_enabled(), &*text, &*text, hint);
        response.output_event(OutputEvent::FocusGained(WidgetInfo {
            label: Some(label.into()),
            ..info
        }));
    }
    if let Some(presses) = pad_presses(ui.ctx()) {
        note(ui, "On a pad, Y adds a letter, LB and RB change it, and X deletes it.");
        for button in presses.into_iter().filter(|_| control.focused) {
            spell(text, button, most_letters);
            response.mark_changed();
        }
    }
    response.accessible_name(label)
}

/// A [`field`] that says whether Enter was pressed in it.
pub fn entered(ui: &mut Ui, label: &str, text: &mut String, most_letters: usize) -> bool {
    field(ui, label, text, most_letters).lost_focus()
        && ui.input(|input| input.key_pressed(Key::Enter))
}

fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), id);
}

fn spell(text: &mut String, button: PadButton, most_letters: usize) {
    // A text of digits goes on in digits, so that a seed can be spelled.
    let numeric = text.ends_with(|last: char| last.is_ascii_digit());
    let mut turn = |by: usize| {
        let last = text.pop().map(|last| last.to_ascii_uppercase());
        let now = PAD_LETTERS.iter().position(|&letter| Some(char::from(letter)) == last);
        text.push(PAD_LETTERS[now.map_or(0, |now| (now + by) % PAD_LETTERS.len())].into());
    };
    match button {
        PadButton::RightShoulder => turn(1),
        PadButton::LeftShoulder => turn(PAD_LETTERS.len() - 1),
        PadButton::West => _ = text.pop(),
        PadButton::North if text.chars().count() < most_letters => {
            text.push(if numeric { '0' } else { 'A' });
        }
        _ => {}
    }
}
