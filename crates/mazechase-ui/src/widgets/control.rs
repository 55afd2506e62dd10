//! What all widgets share: a focusable plate that lights up.

use egui::output::OutputEvent;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, CursorIcon, EventFilter, FontId, Id, Painter, Rect, Response, Role, Sense,
    Shadow, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};
use mazechase_audio::Effect;

use super::cue;
use super::focus::{self, ArrowUse};
use crate::theme;

const ROUNDING: u8 = 10;
const LEAST_TEXT_SCALE: f32 = 0.75;
const FADE_SECONDS: f32 = 0.08;

/// A widget's place and state, for painting it.
pub struct Control {
    pub response: Response,
    pub rect: Rect,
    pub focused: bool,
    /// Whether the focus has come here since the last frame.
    pub(super) arrived: bool,
    /// How far the focus and the hover have faded in, from 0 to 1.
    pub focus: f32,
    pub hover: f32,
}

/// Makes room for a clickable, focusable widget that the caller paints.
pub fn control(ui: &mut Ui, size: Vec2, role: Role, label: &str) -> Control {
    let mut control = Control::new(ui, size, Sense::click(), ArrowUse::Nothing);
    control.describe(WidgetInfo::labeled(role, ui.is_enabled(), label), false);
    control
}

/// A [`control`] for a button that shows more than its label, which a screen reader says too.
pub fn described_button(ui: &mut Ui, size: Vec2, label: &str, description: &str) -> Control {
    let mut control = Control::new(ui, size, Sense::click(), ArrowUse::Nothing);
    let info = WidgetInfo::labeled(Role::Button, ui.is_enabled(), label);
    control
        .describe(WidgetInfo { current_text_value: Some(description.to_owned()), ..info }, false);
    control
}

impl Control {
    pub(super) fn new(ui: &mut Ui, size: Vec2, sense: Sense, arrows: ArrowUse) -> Self {
        let (rect, response) = ui.allocate_exact_size(size.max(Vec2::ZERO), sense);
        if response.clicked() {
            response.request_focus();
            cue(ui.ctx(), Effect::MenuSelect);
        }
        if arrows == ArrowUse::LeftAndRight {
            let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        }
        Self::around(ui, rect, response.on_hover_cursor(CursorIcon::PointingHand), arrows)
    }

    pub(super) fn around(ui: &Ui, rect: Rect, response: Response, arrows: ArrowUse) -> Self {
        let (ctx, id) = (ui.ctx(), response.id);
        focus::register(ui, id, rect, arrows);
        let focused = ctx.memory(|memory| memory.has_focus(id));
        let last = Id::unique("last focused");
        let arrived = focused && ctx.data(|data| data.get_temp(last)) != Some(id);
        if arrived {
            ctx.data_mut(|data| data.insert_temp(last, id));
            // What the pointer chose is in sight already, and must not move from under it.
            if !ctx.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
                ui.scroll_to_rect(rect.expand2(Vec2::new(0.0, 36.0)), None);
            }
        }
        let fade = |name, on| ctx.animate_bool_with_time(id.with(name), on, FADE_SECONDS);
        let (focus, hover) = (fade("focus", focused), fade("hover", response.hovered()));
        Self { response, rect, focused, arrived, focus, hover }
    }

    /// Tells a screen reader what this is, and has it spoken when it gains the focus or has `changed`.
    pub(super) fn describe(&mut self, info: WidgetInfo, changed: bool) {
        if changed {
            self.response.mark_changed();
        }
        // egui misses a focus that a menu moved, since that happens after the widgets are shown.
        if self.arrived && !self.response.gained_focus() {
            self.response.output_event(OutputEvent::FocusGained(info.clone()));
        }
        self.response.widget_info(|| info.clone());
    }

    /// Paints the plate: dark at rest, lighter under the pointer, ringed in yellow with the focus.
    pub fn plate(&self, painter: &Painter) {
        self.plate_of(painter, theme::PANEL.lerp_to_gamma(theme::RAISED, 0.35));
    }

    pub fn plate_of(&self, painter: &Painter, fill: Color32) {
        if self.focus > 0.0 {
            let color = theme::FOCUS.gamma_multiply(0.28 * self.focus);
            let glow = Shadow { offset: [0, 0], blur: 16, spread: 0, color };
            painter.add(glow.as_shape(self.rect, ROUNDING));
        }
        let fill = fill
            .lerp_to_gamma(theme::TEXT, (0.1 + 0.2 * self.focus * fill.intensity()) * self.hover);
        let edge = theme::EDGE
            .lerp_to_gamma(theme::CYAN, self.hover)
            .lerp_to_gamma(theme::FOCUS, self.focus);
        let edge = Stroke::new(1.0 + self.focus, edge);
        painter.rect(self.rect, ROUNDING, fill, edge, StrokeKind::Inside);
    }

    /// The colour of the widget's label.
    pub fn ink(&self) -> Color32 {
        theme::TEXT.lerp_to_gamma(theme::FOCUS, self.focus)
    }
}

/// Paints one line of text within `room`. One that is too long is set a little smaller if that is
/// enough, and otherwise ends in an ellipsis.
pub fn fitted_text(
    painter: &Painter,
    room: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let width = painter.layout_no_wrap(text.to_owned(), font.clone(), colour).size().x;
    let fitting = (font.size * room.width() / width).floor();
    let shrinks =
        (font.size * LEAST_TEXT_SCALE..font.size).contains(&fitting) && width > room.width();
    let font = if shrinks { FontId { size: fitting, ..font } } else { font };
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(room.width().max(1.0));
    let galley = painter.layout_job(job);
    let rect = align.align_size_within_rect(galley.size(), room);
    painter.galley(rect.min, galley, colour);
    rect
}
