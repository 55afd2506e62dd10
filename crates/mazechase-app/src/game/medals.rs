//! The campaign's goals in a game: as a level begins, in the pause menu, and once it is cleared.

use egui::emath::easing::back_out;
use egui::{Align2, Rect, Ui, UiBuilder, vec2};
use mazechase_core::{CLEARED_TICKS, Phase};
use mazechase_play::game::{GameDriver, Goal};
use mazechase_play::saved::Progress;
use mazechase_ui::widgets;

use crate::medal::{GOAL_HEIGHT, goal_row};

const PLATE_WIDTH: f32 = 330.0;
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
    let window = ui.ctx().content_rect().shrink(12.0);
    let size = vec2(
        window.width().clamp(64.0, PLATE_WIDTH),
        goals.len() as f32 * (GOAL_HEIGHT + 7.0) + 19.0,
    );
    let plate = Align2::CENTER_CENTER.align_size_within_rect(size, window);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("medals").max_rect(plate));
    ui.set_opacity(
        ((elapsed - PLATE_AT).min(CLEARED_TICKS as f32 - elapsed) / FADE).clamp(0.0, 1.0),
    );
    widgets::card(&mut ui, |ui| {
        for (turn, mut goal) in (1u8..).zip(goals) {
            let arrived = ((elapsed - PLATE_AT) / TURN - f32::from(turn)).clamp(0.0, 1.0);
            if goal.new && arrived == 0.0 {
                (goal.won, goal.new) = (false, false);
            }
            goal_row(ui, &goal, if goal.new { 2.2 - 1.1 * back_out(arrived) } else { 1.1 });
        }
    });
}

/// For the pause menu.
pub(super) fn show_goals(ui: &mut Ui, goals: &[Goal]) {
    for goal in goals {
        goal_row(ui, goal, 1.0);
        ui.add_space(-ui.spacing().item_spacing.y);
    }
}
