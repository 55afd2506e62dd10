//! Buttons that share out the room there is, and small ones with a picture.

use egui::{Painter, Pos2, Response, Role, Ui, vec2};
use mazechase_ui::theme;
use mazechase_ui::widgets::{button, control};

/// How many buttons share a row when the window is too low to stack them.
const ACROSS_WHEN_LOW: usize = 4;

/// A dialog's answers, one under another. Says which was pressed.
pub fn answers<const N: usize>(ui: &mut Ui, labels: [&str; N]) -> [bool; N] {
    buttons(ui, 1, labels)
}

/// Rows of up to `across` buttons, or of fewer where a label would be cut.
pub fn buttons<const N: usize>(ui: &mut Ui, across: usize, labels: [&str; N]) -> [bool; N] {
    let across = if theme::is_low(ui.ctx()) { ACROSS_WHEN_LOW } else { across };
    let (mut pressed, mut first) = ([false; N], 0);
    while first < N {
        let rest = &labels[first..];
        let count =
            (2..=across.min(rest.len())).rfind(|&count| fit(ui, &rest[..count])).unwrap_or(1);
        ui.columns(count, |columns| {
            for (index, ui) in (first..).zip(columns) {
                pressed[index] = button(ui, labels[index]).clicked();
            }
        });
        first += count;
    }
    pressed
}

/// Whether these labels fit side by side, in the type that a [`button`] of that width has.
fn fit(ui: &Ui, labels: &[&str]) -> bool {
    let gap = ui.spacing().item_spacing.x;
    let room = (ui.available_width() + gap) / labels.len() as f32 - gap - 16.0;
    let font = theme::display(if room < 170.0 { 14.0 } else { 17.0 });
    let width =
        |label: &str| ui.painter().layout_no_wrap(label.into(), font.clone(), theme::TEXT).size().x;
    labels.iter().all(|label| width(label) <= room)
}

pub fn picture_chip(ui: &mut Ui, label: &str, picture: impl FnOnce(&Painter, Pos2)) -> Response {
    let control = control(ui, vec2(38.0, 34.0), Role::Button, label);
    control.plate_of(ui.painter(), theme::RAISED);
    picture(ui.painter(), control.rect.center());
    control.response
}
