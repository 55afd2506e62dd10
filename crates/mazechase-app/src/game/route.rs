//! A recorded game drawn as a route to follow: its shadow's path ahead and its next turns.

use egui::{Painter, Stroke};
use mazechase_core::Game;
use mazechase_play::clock::tick_rate;
use mazechase_play::game::Route;
use mazechase_ui::graphics::Board;
use mazechase_ui::input::main_direction;
use mazechase_ui::theme;
use mazechase_ui::widgets::Icon;

/// Some path is shown behind the shadow too, for a player who has dropped back.
const SECONDS_BEHIND: f64 = 0.4;

pub(super) fn paint_route(painter: &Painter, board: &Board, route: &Route, game: &Game) {
    let behind = (SECONDS_BEHIND * tick_rate(game.rules())) as usize;
    let (now, ahead) = (route.index_of(game.ticks()), route.steps_ahead());
    let tile = board.tile();
    let shown = route.steps().windows(2).enumerate().take(now + ahead);
    let mut turns = Vec::new();
    for (index, pair) in shown.skip(now.saturating_sub(behind)) {
        let ((from, facing), (to, turned)) = (pair[0], pair[1]);
        let strength = 1.0 - 0.8 * index.saturating_sub(now) as f32 / ahead as f32;
        let colour = theme::GREEN.gamma_multiply(strength);
        // A longer step is a tunnel, or a new round.
        if from.tile().manhattan(to.tile()) <= 2 {
            let line = Stroke::new(tile * 0.2, colour);
            painter.line_segment([board.point(from), board.point(to)], line);
            turns.extend((turned != facing && index >= now).then_some((to, turned, colour)));
        }
    }
    for (at, dir, colour) in turns.into_iter().rev() {
        let centre = board.centre(at.tile());
        painter.circle_filled(centre, tile * 0.5, colour);
        let on_screen = main_direction(board.centre(at.tile().toward(dir, 1)) - centre);
        Icon::pointing(on_screen).paint(painter, centre, tile * 0.55, theme::BACKGROUND);
    }
}
