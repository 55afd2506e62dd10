//! Online, each seat's delay, in a small line at the edge of the game.

use egui::{Rect, Ui, pos2, vec2};
use mazechase_render::Sprite;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;

const HEIGHT: f32 = 16.0;
const CELL: f32 = 62.0;

/// They stand in a row that ends at the bottom right of `room`, or in a column if that is narrow.
pub(super) fn paint_delays(
    ui: &Ui,
    room: Rect,
    delays: &[(usize, String)],
    graphics: &mut Graphics,
) {
    let per_row = ((room.width() / CELL) as usize).max(1);
    for (at, (seat, delay)) in delays.iter().rev().enumerate() {
        let corner = room.right_bottom()
            - vec2((at % per_row + 1) as f32 * CELL, (at / per_row + 1) as f32 * HEIGHT);
        let (cell, painter) =
            (Rect::from_min_size(corner, vec2(CELL - 2.0, HEIGHT - 1.0)), ui.painter());
        painter.rect_filled(cell, 6.0, theme::RAISED);
        graphics.sprite(
            painter,
            Sprite::Badge(*seat),
            pos2(cell.left() + 8.0, cell.center().y),
            6.0,
        );
        let words = cell.with_min_x(cell.left() + 17.0);
        mazechase_ui::widgets::fitted_text(
            painter,
            words,
            egui::Align2::LEFT_CENTER,
            delay,
            theme::text(12.0),
            theme::DIM,
        );
    }
}
