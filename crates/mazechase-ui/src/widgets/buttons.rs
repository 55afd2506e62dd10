//! Things to press.

use egui::{Align2, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::focus::ArrowUse;
use super::{Control, Icon, control, fitted_text};
use crate::theme;

/// The height of a menu's rows: enough for a finger, unless the window is low.
pub fn row_height(ui: &Ui) -> f32 {
    if ui.ctx().content_rect().height() < 660.0 { 38.0 } else { 44.0 }
}

/// A menu entry, as wide as there is room for.
pub fn button(ui: &mut Ui, label: &str) -> Response {
    let control = control(ui, vec2(ui.available_width(), row_height(ui)), Role::Button, label);
    let painter = ui.painter();
    let lit = theme::PANEL.lerp_to_gamma(theme::RAISED, 0.35);
    control.plate_of(painter, lit.lerp_to_gamma(theme::FOCUS, control.focus));
    let ink = theme::TEXT.lerp_to_gamma(theme::BACKGROUND, control.focus);
    let room = control.rect.shrink2(vec2(8.0, 0.0));
    let size = if room.width() < 170.0 { 14.0 } else { 17.0 };
    fitted_text(painter, room, Align2::CENTER_CENTER, label, theme::display(size), ink);
    control.response
}

/// The button that a page is for. Without the focus it keeps a yellow rim.
pub fn main_button(ui: &mut Ui, label: &str) -> Response {
    let size = vec2(ui.available_width(), row_height(ui) + 6.0);
    let control = control(ui, size, Role::Button, label);
    let (painter, rim) = (ui.painter(), Stroke::new(2.0, theme::FOCUS));
    control.plate_of(painter, theme::PANEL.lerp_to_gamma(theme::FOCUS, control.focus));
    painter.rect_stroke(control.rect, 10.0, rim, StrokeKind::Inside);
    let ink = theme::FOCUS.lerp_to_gamma(theme::BACKGROUND, control.focus);
    fitted_text(painter, control.rect, Align2::CENTER_CENTER, label, theme::display(20.0), ink);
    control.response
}

/// A menu entry with a second line that says more.
pub fn detailed_button(ui: &mut Ui, label: &str, detail: &str) -> Response {
    let size = vec2(ui.available_width(), row_height(ui) + 16.0);
    let control = control(ui, size, Role::Button, label);
    let painter = ui.painter();
    control.plate(painter);
    let mut room = control.rect.shrink2(vec2(16.0, 6.0));
    Icon::Next.paint(painter, room.right_center() - vec2(4.0, 0.0), 12.0, control.ink());
    room.max.x -= 18.0;
    let (upper, lower) = room.split_top_bottom_at_fraction(0.55);
    fitted_text(painter, upper, Align2::LEFT_CENTER, label, theme::display(16.0), control.ink());
    fitted_text(painter, lower, Align2::LEFT_CENTER, detail, theme::text(13.0), theme::DIM);
    control.response
}

/// A compact button for toolbars, lit while `selected`.
pub fn chip(ui: &mut Ui, label: &str, selected: bool) -> Response {
    let galley = ui.painter().layout_no_wrap(label.to_owned(), theme::text(14.0), theme::TEXT);
    let size = vec2(galley.size().x + 22.0, 34.0);
    let mut control = Control::new(ui, size, Sense::click(), ArrowUse::Nothing);
    control.describe(WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, label), false);
    control.plate_of(ui.painter(), if selected { theme::LINE } else { theme::RAISED });
    let corner = control.rect.center() - galley.size() / 2.0;
    ui.painter().galley(corner, galley, theme::TEXT);
    control.response
}

/// A chip that keeps its place while it has no use, so that its neighbours do not move.
pub fn pressed_if(ui: &mut Ui, enabled: bool, label: &str) -> bool {
    let opacity = ui.opacity();
    if !enabled {
        ui.multiply_opacity(ui.visuals().disabled_alpha());
    }
    // A scope of its own would not wrap with the row.
    let clicked = chip(ui, label, false).clicked();
    ui.set_opacity(opacity);
    enabled && clicked
}

pub fn icon_button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    sensing_icon(ui, icon, label, Sense::click())
}

/// An [`icon_button`] that says whether it is held down. A finger that wanders keeps holding it.
pub fn hold_button(ui: &mut Ui, icon: Icon, label: &str) -> bool {
    sensing_icon(ui, icon, label, Sense::click_and_drag()).is_pointer_button_down_on()
}

fn sensing_icon(ui: &mut Ui, icon: Icon, label: &str, sense: Sense) -> Response {
    let mut control = Control::new(ui, Vec2::new(40.0, 34.0), sense, ArrowUse::Nothing);
    control.describe(WidgetInfo::labeled(Role::Button, ui.is_enabled(), label), false);
    control.plate_of(ui.painter(), theme::RAISED);
    icon.paint(ui.painter(), control.rect.center(), 14.0, control.ink());
    control.response.on_hover_text(label)
}
