//! The campaign's goals in a game: as a level begins, in the pause menu, and once it is cleared.

use egui::emath::easing::back_out;
use egui::text::LayoutJob;
use egui::{Align, Align2, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};
use mazechase_core::{CLEARED_TICKS, Phase};
use mazechase_play::game::{GameDriver, Goal};
use mazechase_play::saved::Progress;
use mazechase_ui::{theme, widgets};

use crate::medal::{goal_row, paint_medal, spoken};

const PLATE_WIDTH: f32 = 540.0;
const PLATE_HEIGHT: f32 = 250.0;
const HEADING_HEIGHT: f32 = 62.0;
/// In ticks from the last dot: when the plate comes, how long it fades, and each medal's turn.
const PLATE_AT: f32 = 45.0;
const FADE: f32 = 12.0;
const TURN: f32 = 20.0;

/// Shows the goals over a running game, at the moments when they hide nothing that matters.
pub(super) fn show_goals_in_play(
    ui: &mut Ui,
    hint_room: Rect,
    driver: &GameDriver,
    progress: &Progress,
) {
    if let Phase::Cleared { elapsed } = driver.game().phase() {
        show_plate(ui, driver.goals(progress), elapsed as f32);
    } else if let Some(reminder) = driver.goal_reminder(progress) {
        widgets::banner(ui, hint_room, &reminder);
    }
}

/// The goals over the empty maze. New medals drop into place one by one.
fn show_plate(ui: &mut Ui, goals: Vec<Goal>, elapsed: f32) {
    if goals.is_empty() {
        return;
    }
    let window = ui.ctx().content_rect();
    let size =
        (window.size() - vec2(24.0, 24.0)).clamp(vec2(96.0, 96.0), vec2(PLATE_WIDTH, PLATE_HEIGHT));
    let plate = Rect::from_center_size(window.center(), size);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("medals").max_rect(plate));
    ui.set_opacity(
        ((elapsed - PLATE_AT).min(CLEARED_TICKS as f32 - elapsed) / FADE).clamp(0.0, 1.0),
    );
    let (painter, visuals) = (ui.painter(), ui.visuals());
    painter.rect_filled(ui.ctx().viewport_rect(), 0.0, theme::BACKGROUND.gamma_multiply(0.55));
    painter.add(visuals.window_shadow.as_shape(plate, 16.0));
    painter.rect(plate, 16.0, theme::PANEL, visuals.window_stroke, StrokeKind::Inside);
    let (head, body) = plate.shrink(8.0).split_top_bottom_at_y(plate.top() + HEADING_HEIGHT);
    let font = theme::display(if size.x < 400.0 { 26.0 } else { 34.0 });
    widgets::glowing_text(painter, head.center(), &Goal::heading(&goals), font, theme::FOCUS);

    let size = vec2(body.width() / goals.len() as f32, body.height());
    for (index, goal) in (0u8..).zip(goals) {
        let cell = Rect::from_min_size(body.min + vec2(f32::from(index) * size.x, 0.0), size);
        let response = ui.allocate_rect(cell, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken(&goal)));
        let arrived = ((elapsed - PLATE_AT) / TURN - f32::from(index + 1)).clamp(0.0, 1.0);
        paint_award(&ui, cell, goal, arrived);
    }
}

/// A large medal over its goal. A new one has `arrived` from 0 to 1.
fn paint_award(ui: &Ui, cell: Rect, mut goal: Goal, arrived: f32) {
    if goal.new && arrived == 0.0 {
        (goal.won, goal.new) = (false, false);
    }
    let (painter, radius) = (ui.painter(), (0.3 * cell.width()).min(38.0));
    let (top, words) = cell.split_top_bottom_at_y(cell.top() + 2.6 * radius);
    let scale = if goal.new { 2.0 - back_out(arrived) } else { 1.0 };
    paint_medal(painter, top.center(), radius * scale, &goal);
    let ink = if goal.won { theme::TEXT } else { theme::DIM };
    let mut job = LayoutJob::simple(goal.text, theme::text(15.0), ink, cell.width() - 10.0);
    job.halign = Align::Center;
    painter.galley(words.center_top(), painter.layout_job(job), ink);
    let (aside, font, ink) = match goal.new {
        true => (Some("New".to_owned()), theme::display(15.0), theme::PINK),
        false => (goal.standing.filter(|_| !goal.won), theme::text(14.0), theme::DIM),
    };
    let foot = words.center_bottom() - vec2(0.0, 8.0);
    painter.text(foot, Align2::CENTER_BOTTOM, aside.unwrap_or_default(), font, ink);
}

/// For the pause menu.
pub(super) fn show_goals(ui: &mut Ui, goals: &[Goal]) {
    for goal in goals {
        goal_row(ui, goal, 1.0);
        ui.add_space(-ui.spacing().item_spacing.y);
    }
}
