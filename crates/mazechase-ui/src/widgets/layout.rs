//! Pages, dialogs and the text between widgets.

use std::f32::consts::TAU;

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Event, FontId, Frame, Id, Key, Label, LayerId, Layout, Margin, Modal,
    Modifiers, Painter, Popup, Pos2, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use mazechase_audio::Effect;
use mazechase_play::input::Controls;

use super::focus::{ArrowUse, forget_when_hidden};
use super::{Control, Icon, cue, fitted_text, icon_button, menu};
use crate::input::mark_view;
use crate::theme;

pub const PAGE_WIDTH: f32 = 600.0;
pub const DIALOG_WIDTH: f32 = 380.0;
/// Room round a column for the glow of its widgets.
const GLOW: i8 = 12;

/// A whole menu screen: a heading, a way back, and a column of at most `width` that scrolls.
/// Returns whether the user asked to go back.
pub fn page(ui: &mut Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    mark_view(ui.ctx(), ui.scope_id().with(title));
    let window = ui.ctx().content_rect();
    let (height, size) = match (theme::is_low(ui.ctx()), theme::is_narrow(ui.ctx())) {
        (true, _) => (48.0, 22.0),
        (_, true) => (68.0, 22.0),
        _ => ((window.height() * 0.12).min(96.0), 32.0),
    };
    let area =
        Rect::from_center_size(window.center(), vec2(window.width().min(width), window.height()));
    let (head, body) = area.split_top_bottom_at_y(area.top() + height);
    let head = head.shrink2(vec2(GLOW.into(), 0.0)).translate(vec2(0.0, 4.0));
    // A long heading shrinks to keep clear of Back.
    let length =
        ui.painter().layout_no_wrap(title.into(), theme::display(size), theme::FOCUS).size().x;
    let size = (size * (head.width() - 96.0) / length).floor().clamp(12.0, size);
    glowing_text(ui.painter(), head.center(), title, theme::display(size), theme::FOCUS);
    menu(ui, |ui| {
        column(ui, body, contents);
        // Last, so that the page's own first widget starts with the focus.
        let corner = Align2::LEFT_CENTER.align_size_within_rect(vec2(40.0, 34.0), head);
        let mut corner = ui.new_child(UiBuilder::new().id_salt("back").max_rect(corner));
        let back = icon_button(&mut corner, Icon::Back, "Back").clicked() || back_pressed(ui);
        if back {
            cue(ui.ctx(), Effect::MenuBack);
        }
        back
    })
}

/// A column of widgets in `rect`, which scrolls if they do not fit.
pub fn column<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(64.0)));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("column").max_rect(rect));
    // The bar floats in the room for the glow, so the rows stay put when it appears.
    ui.spacing_mut().scroll.floating_allocated_width = 0.0;
    let padded = |ui: &mut Ui| Frame::NONE.inner_margin(GLOW).show(ui, contents).inner;
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, padded).inner
}

/// A menu in a box over the dimmed screen. Returns whether Escape dismissed it.
pub fn dialog(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    wide_dialog(ui, title, DIALOG_WIDTH, contents)
}

/// A [`dialog`] of at most this width.
pub fn wide_dialog(ui: &mut Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let window = ui.ctx().content_rect();
    let low = theme::is_low(ui.ctx());
    let frame =
        Frame::window(ui.style()).inner_margin(Margin::symmetric(8, if low { 2 } else { 10 }));
    let id = ui.scope_id().with(title);
    mark_view(ui.ctx(), id);
    let modal = Modal::new(id).frame(frame).backdrop_color(theme::BACKGROUND.gamma_multiply(0.72));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width((window.width() - 44.0).clamp(64.0, width));
        let most = (window.height() - 40.0).max(64.0);
        let scroll = ScrollArea::vertical().max_height(most).min_scrolled_height(most);
        scroll.show(ui, |ui| {
            Frame::NONE.inner_margin(GLOW).show(ui, |ui| {
                let font = theme::display(if low || title.len() > 18 { 19.0 } else { 26.0 });
                let title = RichText::new(title).font(font).color(theme::FOCUS);
                ui.vertical_centered(|ui| ui.label(title));
                ui.add_space(4.0);
                // Pause and Enter must mean Resume, whatever was chosen the time before.
                forget_when_hidden(ui);
                menu(ui, contents);
            });
        });
        back_pressed(ui)
    });
    // A dialog is centred by its size in the frame before, so a new size needs one more frame.
    let size = shown.response.rect.size();
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), size)) != size {
        ui.ctx().request_repaint();
    }
    shown.inner
}

/// A [`dialog`] in two parts, 0 and 1. A low window has them side by side, so that neither scrolls.
pub fn two_part_dialog(ui: &mut Ui, title: &str, mut part: impl FnMut(&mut Ui, usize)) -> bool {
    if theme::is_low(ui.ctx()) && !theme::is_narrow(ui.ctx()) {
        wide_dialog(ui, title, PAGE_WIDTH, |ui| {
            ui.columns(2, |columns| (0..).zip(columns).for_each(|(index, ui)| part(ui, index)));
        })
    } else {
        dialog(ui, title, |ui| (0..2).for_each(|index| part(ui, index)))
    }
}

/// A layer just over the screen's own, and under dialogs.
pub fn front_layer(ui: &Ui) -> LayerId {
    let front = LayerId::new(ui.layer_id().order, Id::unique("front"));
    ui.ctx().set_sublayer(ui.layer_id(), front);
    front
}

/// A hint on a plate, at the bottom of `rect`. In a low one it is set smaller, with no line breaks.
pub fn banner(ui: &Ui, rect: Rect, text: &str) {
    const LEAST_SIZE: u8 = 11;
    let painter = ui.painter();
    let lay_out = |text: String, size: u8, padding: Vec2| {
        let width = (rect.width() - 2.0 * padding.x).max(40.0);
        let mut job = LayoutJob::simple(text, theme::text(size.into()), theme::TEXT, width);
        job.halign = Align::Center;
        let galley = painter.layout_job(job);
        let size = galley.size() + padding;
        let centre = rect.center_bottom() - vec2(0.0, size.y / 2.0 + padding.y / 4.0);
        (galley, Rect::from_center_size(centre, size))
    };
    let (mut galley, mut plate) = lay_out(text.to_owned(), 16, vec2(28.0, 16.0));
    for size in (LEAST_SIZE..=16).rev() {
        if plate.top() < rect.top() {
            (galley, plate) = lay_out(text.replace('\n', ". "), size, vec2(16.0, 4.0));
        }
    }
    let edge = Stroke::new(1.5, theme::LINE);
    painter.rect(plate, 12.0, theme::PANEL.gamma_multiply(0.94), edge, StrokeKind::Inside);
    painter.galley(plate.center() - vec2(0.0, galley.size().y / 2.0), galley, theme::TEXT);
}

/// Whether Escape, or a pad's East button, was pressed for this layer. It uses the press up.
pub fn back_pressed(ui: &Ui) -> bool {
    let pressed = ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && !Popup::is_any_open(ui.ctx())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    if pressed {
        cue(ui.ctx(), Effect::MenuBack);
    }
    pressed
}

/// Whether any key or pad button went down, or there was a click or a tap.
pub fn any_press(ui: &Ui, controls: &Controls) -> bool {
    let is_press = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
    controls.pad_pressed().is_some()
        || ui.input(|input| input.pointer.any_click() || input.events.iter().any(is_press))
}

/// A row of tabs that share the width: equally, unless a name would then touch its tab's edge.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, current: &mut T, tabs: &[(T, &str)]) {
    const LEAST_PADDING: f32 = 12.0;
    let (width, count) = (ui.available_width(), tabs.len() as f32);
    let gap = if width / count < 80.0 { 4.0 } else { ui.spacing().item_spacing.x };
    let equal = (width + gap) / count - gap;
    let font = theme::display(if equal < 110.0 { 11.0 } else { 14.0 });
    let needed = |&(_, name): &(T, &str)| {
        ui.painter().layout_no_wrap(name.into(), font.clone(), theme::TEXT).size().x + LEAST_PADDING
    };
    let needed = Vec::from_iter(tabs.iter().map(needed));
    let is_tight = needed.iter().any(|&needed| needed > equal);
    let spare = equal - needed.iter().sum::<f32>() / count;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        for (&(tab, name), needed) in tabs.iter().zip(needed) {
            let size = vec2(if is_tight { needed + spare } else { equal }, 36.0);
            let mut control = Control::new(ui, size, Sense::click(), ArrowUse::Nothing);
            if control.response.clicked() {
                *current = tab;
            }
            control.describe(WidgetInfo::selected(Role::Tab, true, *current == tab, name), false);
            let painter = ui.painter();
            control.plate_of(painter, if *current == tab { theme::LINE } else { theme::PANEL });
            let centre = Align2::CENTER_CENTER;
            fitted_text(painter, control.rect, centre, name, font.clone(), theme::TEXT);
        }
    });
    ui.add_space(4.0);
}

/// A quiet box round text and pictures.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::NONE.fill(theme::PANEL).stroke(Stroke::new(1.0, theme::EDGE));
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width().max(0.0));
        contents(ui)
    };
    frame.corner_radius(10).inner_margin(12).show(ui, filled).inner
}

/// The name of a group of widgets.
pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(text).font(theme::display(14.0)).color(theme::PINK));
}

/// A row over a line or two that explain it. They are one call, so that nothing comes between.
pub fn noted<R>(ui: &mut Ui, note: &str, row: impl FnOnce(&mut Ui) -> R) -> R {
    let result = row(ui);
    let text = RichText::new(note).font(theme::text(13.0)).color(theme::DIM);
    ui.add_space(-4.0);
    let margin = Margin { left: 14, right: 14, top: 0, bottom: 4 };
    Frame::NONE.inner_margin(margin).show(ui, |ui| ui.add(Label::new(text).wrap()));
    result
}

/// A line or two of explanation, centred.
pub fn note(ui: &mut Ui, text: &str) {
    let text = RichText::new(text).font(theme::text(14.0)).color(theme::DIM);
    ui.with_layout(Layout::top_down(Align::Center), |ui| ui.add(Label::new(text).wrap()));
}

/// Paints a line of text with a neon halo, centred on a point.
pub fn glowing_text(painter: &Painter, centre: Pos2, text: &str, font: FontId, colour: Color32) {
    const COPIES: u8 = 12;
    let size = font.size;
    let galley = painter.layout_no_wrap(text.to_owned(), font, colour);
    let corner = centre - galley.size() / 2.0;
    for (reach, strength) in [(0.17, 0.018), (0.11, 0.028), (0.05, 0.05)] {
        for copy in 0..COPIES {
            let offset = Vec2::angled(TAU * f32::from(copy) / f32::from(COPIES)) * reach * size;
            let halo = colour.gamma_multiply(strength);
            painter.galley_with_override_text_color(corner + offset, galley.clone(), halo);
        }
    }
    painter.galley(corner, galley, colour);
}
