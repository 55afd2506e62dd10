//! How the seats stand, between rounds and in the results.

use egui::{Align2, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use mazechase_play::game::{Command, GameDriver, ScoreRow, Scoreboard, grouped};
use mazechase_render::Sprite;
use mazechase_render::seats::{TEAM_COLOURS, badge};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, fitted_text};

use super::pause::MenuChoice;

/// The driver hears the seats' own presses. A mouse belongs to no seat, so its click is passed on.
pub(super) fn show_round_scores(
    ui: &mut Ui,
    driver: &GameDriver,
    graphics: &mut Graphics,
) -> Option<MenuChoice> {
    let (board, touch) = (driver.scoreboard()?, ui.input(|input| input.has_touch_screen()));
    let paused = widgets::dialog(ui, &board.heading, |ui| {
        show_scoreboard(ui, &board, graphics);
        let ink =
            theme::CYAN.gamma_multiply(ui.ctx().animate_bool(ui.scope_id(), driver.may_go_on()));
        let words = RichText::new(if touch { "Tap to go on" } else { "Steer to go on" });
        ui.vertical_centered(|ui| ui.label(words.font(theme::display(14.0)).color(ink)));
    });
    let goes_on =
        ui.input(|input| input.pointer.any_click() || input.key_pressed(egui::Key::Enter));
    paused
        .then_some(Command::Pause)
        .or(goes_on.then_some(Command::NextRound))
        .map(MenuChoice::Command)
}

pub(super) fn show_scoreboard(ui: &mut Ui, board: &Scoreboard, graphics: &mut Graphics) {
    let is_tight = ui.ctx().content_rect().height() < 600.0;
    if let Some(total) = &board.total {
        let total = RichText::new(total).font(theme::display(if is_tight { 22.0 } else { 38.0 }));
        ui.vertical_centered(|ui| ui.label(total.color(theme::TEXT)));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = if is_tight { 3.0 } else { 6.0 };
        let has_details = board.rows.iter().any(|row| !row.detail.is_empty());
        let height = match (is_tight, has_details) {
            (true, true) => 34.0,
            (true, false) => 30.0,
            (false, _) => 48.0,
        };
        for row in &board.rows {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width().max(0.0), height), Sense::hover());
            let spoken = || format!("{}: {} {}", row.name, row.figure, row.detail);
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken().trim_end()));
            paint_row(ui, rect, row, board.rounds_to_win, graphics);
        }
    });
}

fn paint_row(
    ui: &Ui,
    rect: Rect,
    row: &ScoreRow,
    rounds_to_win: Option<u32>,
    graphics: &mut Graphics,
) {
    let colour =
        theme::colour(row.team.map_or(badge(row.seat).colour, |it| TEAM_COLOURS[it as usize]));
    let (painter, height) = (ui.painter(), rect.height());
    let fill = theme::PANEL.lerp_to_gamma(colour, if row.won { 0.22 } else { 0.06 });
    let edge = if row.won { Stroke::new(2.0, colour) } else { Stroke::new(1.0, theme::EDGE) };
    painter.rect(rect, 10.0, fill, edge, StrokeKind::Inside);
    let corner = pos2(rect.left() + 0.55 * height, rect.center().y);
    graphics.sprite(painter, Sprite::Badge(row.seat), corner, 0.36 * height);

    let room = rect.with_min_x(rect.left() + 1.1 * height).with_max_x(rect.right() - 12.0);
    let figure = match rounds_to_win {
        Some(rounds) => paint_rounds(ui, room, row.figure, rounds, colour),
        None => {
            let (text, font) = (grouped(row.figure), theme::display((0.46 * height).round()));
            fitted_text(painter, room, Align2::RIGHT_CENTER, &text, font, theme::TEXT).left()
        }
    };
    let (room, left) = (room.with_max_x(figure - 8.0).shrink2(vec2(0.0, 3.0)), Align2::LEFT_CENTER);
    let (name, detail) =
        room.split_top_bottom_at_fraction(if row.detail.is_empty() { 1.0 } else { 0.55 });
    fitted_text(
        painter,
        name,
        left,
        &row.name,
        theme::display(if height > 40.0 { 17.0 } else { 13.0 }),
        colour,
    );
    fitted_text(painter, detail, left, &row.detail, theme::text(12.0), theme::DIM);
}

/// A ring for each round that is needed, filled if it is won. Returns their left edge.
fn paint_rounds(ui: &Ui, room: Rect, won: i64, rounds: u32, colour: egui::Color32) -> f32 {
    let step = (0.55 * room.height()).min(0.5 * room.width() / rounds.max(1) as f32);
    let left = room.right() - step * rounds as f32;
    for round in 0..rounds {
        let centre = pos2(left + step * (round as f32 + 0.5), room.center().y);
        match i64::from(round) < won {
            true => ui.painter().circle_filled(centre, 0.38 * step, colour),
            false => ui.painter().circle_stroke(
                centre,
                0.34 * step,
                Stroke::new(1.5, theme::EDGE.lerp_to_gamma(colour, 0.3)),
            ),
        };
    }
    left
}
