//! The overlay's legend: each kind of mark, beside what it means.

use egui::{Label, Pos2, Rect, RichText, Sense, Ui, Vec2, vec2};
use mazechase_core::{Dir, Game};
use mazechase_render::{Camera, Point};
use mazechase_ui::graphics::Board;
use mazechase_ui::theme::{self, PINK};

use super::painter::{OverlayPainter, along};

/// The size of a tile that the marks are drawn for, in points.
const TILE: f32 = 17.0;
const REACH: Vec2 = vec2(18.0, 0.0);

type Mark = fn(&OverlayPainter, Pos2);

const LEGEND: [(Mark, &str); 8] = [
    (path, "Its path, if everyone else stood still"),
    (|pen, at| pen.cross_hairs(at, 7.0, 3.0, PINK), "Its target"),
    (|pen, at| pen.dashes(&[at - REACH, at + REACH], 1.4, PINK), "How it found that target"),
    (figures, "The exits at its next junction. The lowest wins, and it never turns back"),
    (|pen, at| pen.pill(at, "?", false, PINK), "An exit that it may draw by chance"),
    (|pen, at| pen.pill(at, "#2", false, PINK), "A waypoint of its patrol"),
    (scent, "How far the player's scent carries"),
    (junction, "A junction. Red is barred to hunting ghosts"),
];

pub fn show(ui: &mut Ui, game: &Game) {
    let board = Board::new(Camera::new(Point::default(), TILE), 1.0);
    for (mark, meaning) in LEGEND {
        ui.horizontal(|ui| {
            let (place, _) = ui.allocate_exact_size(vec2(46.0, 22.0), Sense::hover());
            let pen = OverlayPainter::new(ui.painter(), &board, game, false);
            mark(&pen, place.center());
            pen.finish();
            let meaning = RichText::new(meaning).font(theme::text(13.0)).color(theme::DIM);
            ui.add(Label::new(meaning).wrap());
        });
    }
}

fn path(pen: &OverlayPainter, at: Pos2) {
    pen.line(vec![at - REACH, at + 0.7 * REACH], 3.0, PINK);
    pen.arrowhead(at + REACH, Vec2::X, 9.0, PINK);
}

fn figures(pen: &OverlayPainter, at: Pos2) {
    pen.pill(at - 0.6 * REACH, "4", true, PINK);
    pen.pill(at + 0.6 * REACH, "9", false, PINK);
}

fn scent(pen: &OverlayPainter, at: Pos2) {
    let floor = Rect::from_center_size(at, vec2(2.0 * TILE, TILE));
    pen.painter.rect_filled(floor, 0.0, PINK.gamma_multiply(0.3));
}

fn junction(pen: &OverlayPainter, at: Pos2) {
    for exit in [Dir::Up, Dir::Left, Dir::Right] {
        let colour = if exit == Dir::Up { theme::RED } else { theme::DIM };
        pen.painter.line_segment([4.0, 10.0].map(|reach| at + along(exit) * reach), (1.6, colour));
    }
}
