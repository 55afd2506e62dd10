//! A recorded game drawn as a route to follow: a pace-maker, its path ahead and its next turns.

use eframe::egui::{Painter, Stroke};
use mazechase_core::{Dir, Pixel};
use mazechase_sim::Session;

use crate::clock::tick_rate;
use crate::stage::Board;
use crate::theme;
use crate::widgets::Icon;

const SECONDS_AHEAD: f64 = 2.5;
/// Some path is shown behind the pace-maker too, for a player who has dropped back.
const SECONDS_BEHIND: f64 = 0.4;

pub(super) struct Route {
    /// Plays the recording, only as far as it has been needed.
    scout: Session,
    first_tick: u64,
    steps: Vec<(Pixel, Dir)>,
}

impl Route {
    pub(super) fn new(recording: Session) -> Self {
        Self { first_tick: recording.game().ticks(), scout: recording, steps: Vec::new() }
    }

    pub(super) fn paint(&mut self, painter: &Painter, board: &Board, tick: u64) {
        let ticks_in = |seconds: f64| (seconds * tick_rate(self.scout.game().rules())) as usize;
        let (behind, ahead) = (ticks_in(SECONDS_BEHIND), ticks_in(SECONDS_AHEAD));
        let now = tick.saturating_sub(self.first_tick) as usize;
        while self.steps.len() < now + ahead {
            let player = self.scout.game().player();
            let step = (player.position, player.dir);
            if self.scout.advance().is_none() {
                break;
            }
            self.steps.push(step);
        }

        let tile = board.tile();
        let shown = self.steps.windows(2).enumerate().take(now + ahead);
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
            Icon::pointing(dir).paint(painter, centre, tile * 0.55, theme::BACKGROUND);
        }
        if let Some(&(pace_maker, _)) = self.steps.get(now) {
            let ring = Stroke::new(tile * 0.14, theme::GREEN);
            painter.circle_stroke(board.point(pace_maker), tile * 0.95, ring);
        }
    }
}
