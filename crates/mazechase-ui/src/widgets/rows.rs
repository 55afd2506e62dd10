//! Rows with a label on the left and a value on the right. Each says whether its value changed.

use std::ops::RangeInclusive;

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2};
use mazechase_audio::Effect;
use mazechase_core::Dir;
use mazechase_play::saved::RULESETS;

use super::focus::{ArrowUse, direction_pressed};
use super::{Control, Icon, cue, described_button, fitted_text, row_height, sideways_drag};
use crate::theme;

/// Paints a row's plate and label, and returns the room left for its value.
pub(super) fn paint_row(ui: &Ui, control: &Control, label: &str) -> Rect {
    let painter = ui.painter();
    control.plate(painter);
    let room = control.rect.shrink2(vec2(14.0, 0.0));
    let most = room.split_left_right_at_fraction(0.7).0;
    let label =
        fitted_text(painter, most, Align2::LEFT_CENTER, label, theme::text(16.0), control.ink());
    if label.width() == 0.0 {
        return room;
    }
    room.with_min_x((label.right() + 10.0).max(lerp(room.x_range(), 0.42)))
}

fn row(ui: &mut Ui, label: &str) -> (Control, Rect) {
    let size = vec2(ui.available_width(), row_height(ui));
    let control = Control::new(ui, size, Sense::click(), ArrowUse::LeftAndRight);
    let room = paint_row(ui, &control, label);
    (control, room)
}

/// -1 or 1 if left or right was pressed on this row.
fn step_pressed(ui: &Ui, control: &Control) -> Option<isize> {
    let dir = direction_pressed(ui.ctx()).filter(|dir| control.focused && dir.is_horizontal())?;
    cue(ui.ctx(), Effect::MenuMove);
    Some(if dir == Dir::Left { -1 } else { 1 })
}

/// One of a few values, stepped through by left and right or by a click.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    values: &[T],
    name: impl Fn(&T) -> String,
) -> bool {
    // With no room for both, the value matters more than its label.
    let painted = if ui.available_width() < 220.0 { "" } else { label };
    let (mut control, room) = row(ui, painted);
    let on_left_arrow = (control.response.interact_pointer_pos())
        .is_some_and(|pointer| (pointer.x - room.left()).abs() < 32.0);
    let click = control.response.clicked().then_some(if on_left_arrow { -1 } else { 1 });
    let step = step_pressed(ui, &control).or(click).filter(|_| !values.is_empty());
    if let Some(step) = step {
        let now = values.iter().position(|other| other == value);
        let next = now.map_or(0, |now| (now as isize + step).rem_euclid(values.len() as isize));
        *value = values[next as usize].clone();
        ui.ctx().request_repaint();
    }

    let name = name(value);
    let info = WidgetInfo::labeled(Role::ComboBox, ui.is_enabled(), label);
    control.describe(WidgetInfo { current_text_value: Some(name.clone()), ..info }, step.is_some());
    let painter = ui.painter();
    let arrows = theme::DIM.lerp_to_gamma(theme::FOCUS, control.focus);
    Icon::Back.paint(painter, room.left_center() + vec2(5.0, 0.0), 12.0, arrows);
    Icon::Next.paint(painter, room.right_center() - vec2(5.0, 0.0), 12.0, arrows);
    let between = room.shrink2(vec2(14.0, 0.0));
    let font = theme::display(if between.width() < 180.0 { 12.5 } else { 14.0 });
    fitted_text(painter, between, Align2::CENTER_CENTER, &name, font, theme::CYAN);
    step.is_some()
}

pub fn toggle(ui: &mut Ui, label: &str, on: &mut bool) -> bool {
    let (mut control, room) = row(ui, label);
    let flipped = control.response.clicked() || step_pressed(ui, &control).is_some();
    *on ^= flipped;
    control.describe(WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *on, label), flipped);

    let slid = ui.ctx().animate_bool(control.response.id, *on);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(44.0, 22.0), room);
    let painter = ui.painter();
    painter.rect_filled(track, 11.0, theme::EDGE.lerp_to_gamma(theme::CYAN, slid));
    let knob = pos2(lerp(track.left() + 11.0..=track.right() - 11.0, slid), track.center().y);
    painter.circle_filled(knob, 8.0, theme::DIM.lerp_to_gamma(theme::BACKGROUND, slid));
    flipped
}

/// Folds the rows under it away, or opens them. `summary` says what they are set to.
pub fn fold(ui: &mut Ui, label: &str, summary: &str, open: &mut bool) -> bool {
    let size = vec2(ui.available_width(), row_height(ui));
    let control = described_button(ui, size, label, summary);
    let room = paint_row(ui, &control, label);
    *open ^= control.response.clicked();

    let icon = if *open { Icon::Up } else { Icon::Down };
    icon.paint(ui.painter(), room.right_center() - vec2(6.0, 0.0), 12.0, control.ink());
    let room = room.with_max_x(room.right() - 22.0);
    fitted_text(ui.painter(), room, Align2::RIGHT_CENTER, summary, theme::text(14.0), theme::DIM);
    control.response.clicked()
}

/// A number in a range, moved a `step` at a time or dragged.
pub fn slider(
    ui: &mut Ui,
    label: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
    step: u32,
    name: impl Fn(u32) -> String,
) -> bool {
    let (mut control, room) = row(ui, label);
    let before = *value;
    *value = slide(ui, &control, room, *value, range, (step, step), &name);
    control.describe(slider_info(ui, label, *value, name), *value != before);
    *value != before
}

/// A slider from 0 to `end` across the whole width, dragged by ones and stepped by `step`.
pub fn timeline(
    ui: &mut Ui,
    label: &str,
    value: &mut u32,
    end: u32,
    step: u32,
    name: impl Fn(u32) -> String,
) -> bool {
    let size = vec2(ui.available_width(), 32.0);
    let mut control = Control::new(ui, size, Sense::click(), ArrowUse::LeftAndRight);
    control.plate(ui.painter());
    let (room, before) = (control.rect.shrink2(vec2(12.0, 0.0)), *value);
    *value = slide(ui, &control, room, *value, 0..=end, (step, 1), &name);
    control.describe(slider_info(ui, label, *value, name), *value != before);
    *value != before
}

fn slider_info(ui: &Ui, label: &str, value: u32, name: impl Fn(u32) -> String) -> WidgetInfo {
    let info = WidgetInfo::slider(ui.is_enabled(), value.into(), label);
    WidgetInfo { current_text_value: Some(name(value)), ..info }
}

/// Works and paints a rail, and returns its new value.
fn slide(
    ui: &Ui,
    control: &Control,
    room: Rect,
    mut value: u32,
    range: RangeInclusive<u32>,
    (key_step, drag_step): (u32, u32),
    name: impl Fn(u32) -> String,
) -> u32 {
    let font = theme::display(14.0);
    let widest = ui.painter().layout_no_wrap(name(*range.end()), font.clone(), theme::CYAN);
    let (rail, figure) = room.split_left_right_at_x(room.right() - widest.size().x * 1.2 - 4.0);
    let rail = Rect::from_center_size(rail.center(), vec2((rail.width() - 16.0).max(1.0), 6.0));
    let span = *range.start() as f32..=(*range.end()).max(range.start() + 1) as f32;
    let aimed = sideways_drag(&control.response) || control.response.clicked();
    if let Some(sign) = step_pressed(ui, control) {
        value = value.saturating_add_signed(sign as i32 * key_step as i32);
    } else if let Some(pointer) = control.response.interact_pointer_pos().filter(|_| aimed)
        // A tap on the label or on the figure moves nothing.
        && (control.response.dragged() || rail.x_range().expand(16.0).contains(pointer.x))
    {
        let exact = remap_clamp(pointer.x, rail.x_range(), span.clone());
        value = (exact / drag_step as f32).round() as u32 * drag_step;
    }
    value = value.clamp(*range.start(), *range.end());

    let painter = ui.painter();
    let knob = pos2(remap_clamp(value as f32, span, rail.x_range()), rail.center().y);
    painter.rect_filled(rail, 3.0, theme::EDGE);
    painter.rect_filled(rail.with_max_x(knob.x), 3.0, theme::CYAN);
    painter.circle_filled(knob, 8.0, control.ink());
    fitted_text(painter, figure, Align2::RIGHT_CENTER, &name(value), font, theme::CYAN);
    value
}

/// A [`choice`] of the built-in rulesets.
pub fn choose_rules(ui: &mut Ui, rules: &mut String) {
    choice(ui, "Rules", rules, &RULESETS.map(|(name, _)| name.to_owned()), String::clone);
}
