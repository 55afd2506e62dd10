//! The chart of a Rush: the score over time, against another run.

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};
use mazechase_play::game::{RushResults, ScoreCurve, grouped};
use mazechase_play::replay::minutes_and_seconds;
use mazechase_ui::theme;
use mazechase_ui::widgets::fitted_text;

const RUN: Color32 = theme::FOCUS;
const OTHER: Color32 = theme::CYAN;
/// The strip under the curves, for the other run's name and the time.
const AXIS_HEIGHT: f32 = 24.0;
/// The strip to the left of the curves, for the scores.
const SCALE_WIDTH: f32 = 46.0;
/// The least room between two lines of the scale.
const LINE_GAP: f32 = 30.0;

pub(super) fn show_chart(ui: &mut Ui, results: &RushResults, height: f32) {
    let size = vec2(ui.available_width().max(2.0 * SCALE_WIDTH), height);
    let (chart, response) = ui.allocate_exact_size(size, Sense::hover());
    let other = results.other.as_ref();
    let legend = other.map(|(name, curve)| format!("{name} {}", grouped(curve.last())));
    let spoken = format!("Score over time. {}", legend.as_deref().unwrap_or_default());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &spoken));
    let (painter, edge) = (ui.painter(), Stroke::new(1.0, theme::EDGE));
    painter.rect(chart, 10.0, theme::BACKGROUND, edge, StrokeKind::Inside);

    let area = chart.shrink(14.0).with_min_x(chart.left() + SCALE_WIDTH);
    let area = area.with_max_y(chart.bottom() - AXIS_HEIGHT);
    let step = round_step(results.highest(), (area.height() / LINE_GAP).clamp(1.0, 5.0) as i64);
    let highest = results.highest().max(step);
    let plot = Plot { painter, area, seconds: results.seconds, highest };
    plot.scale(step);
    plot.axis(legend.as_deref());
    plot.fill(&results.run);
    if let Some((_, other)) = other {
        plot.line(other, OTHER, 1.5);
    }
    plot.line(&results.run, RUN, 2.5);
    plot.deaths(&results.run);
}

/// The least of 1, 2, 5, 10, 20 and so on that goes into `highest` no more than `most` times.
fn round_step(highest: i64, most: i64) -> i64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    steps.find(|step| highest / step <= most).unwrap_or(highest)
}

/// A round score in few letters, such as `200k`.
fn short(score: i64) -> String {
    match score {
        ..1000 => score.to_string(),
        1000..1_000_000 => format!("{}k", score as f64 / 1e3),
        _ => format!("{}M", score as f64 / 1e6),
    }
}

struct Plot<'a> {
    painter: &'a Painter,
    area: Rect,
    seconds: usize,
    highest: i64,
}

impl Plot<'_> {
    fn point(&self, second: usize, score: i64) -> Pos2 {
        let across = second as f32 / self.seconds as f32;
        self.area.lerp_inside([across, 1.0 - score as f32 / self.highest as f32])
    }

    fn points(&self, curve: &ScoreCurve) -> Vec<Pos2> {
        curve.scores.iter().enumerate().map(|(second, &score)| self.point(second, score)).collect()
    }

    /// A faint line for each step of the score, with its figure.
    fn scale(&self, step: i64) {
        let Self { painter, area, .. } = *self;
        for score in (1..=self.highest / step).map(|line| line * step) {
            let left = self.point(0, score);
            painter.hline(
                area.x_range(),
                left.y,
                Stroke::new(1.0, theme::EDGE.gamma_multiply(0.6)),
            );
            let (at, font) = (left - vec2(7.0, 0.0), theme::text(13.0));
            painter.text(at, Align2::RIGHT_CENTER, short(score), font, theme::DIM);
        }
    }

    /// A mark for each minute, and under them the other run's name and the time at the end.
    fn axis(&self, legend: Option<&str>) {
        let Self { painter, area, .. } = *self;
        let line = Stroke::new(1.0, theme::EDGE);
        for second in (60..self.seconds).step_by(60) {
            painter.vline(self.point(second, 0).x, area.bottom() - 6.0..=area.bottom(), line);
        }
        painter.hline(area.x_range(), area.bottom(), line);
        let strip = Rect::from_min_size(area.left_bottom(), vec2(area.width(), AXIS_HEIGHT + 2.0));
        let (length, font) = (minutes_and_seconds(self.seconds as u32), theme::text(13.0));
        let end =
            fitted_text(painter, strip, Align2::RIGHT_CENTER, &length, font.clone(), theme::DIM);
        if let Some(legend) = legend {
            painter.hline(
                strip.left()..=strip.left() + 14.0,
                strip.center().y,
                Stroke::new(2.0, OTHER),
            );
            let room = strip.with_min_x(strip.left() + 20.0).with_max_x(end.left() - 8.0);
            fitted_text(painter, room, Align2::LEFT_CENTER, legend, font, OTHER);
        }
    }

    /// A glow under the curve, brighter the higher it has climbed.
    fn fill(&self, curve: &ScoreCurve) {
        let mut mesh = Mesh::default();
        for (index, point) in (0..).zip(self.points(curve)) {
            let height = (self.area.bottom() - point.y) / self.area.height();
            mesh.colored_vertex(point, RUN.gamma_multiply(0.03 + 0.3 * height));
            mesh.colored_vertex(pos2(point.x, self.area.bottom()), RUN.gamma_multiply(0.03));
            if index > 0 {
                mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        self.painter.add(mesh);
    }

    fn line(&self, curve: &ScoreCurve, colour: Color32, width: f32) {
        let points = self.points(curve);
        if let Some(&end) = points.last() {
            self.painter.circle_filled(end, 3.0 * width, colour.gamma_multiply(0.2));
            self.painter.circle_filled(end, 1.6 * width, colour);
        }
        self.painter.add(Shape::line(points, Stroke::new(width, colour)));
    }

    fn deaths(&self, curve: &ScoreCurve) {
        for &second in &curve.deaths {
            let at = self.point(second, curve.scores[second]);
            self.painter.circle_filled(at, 6.0, theme::BACKGROUND);
            for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
                self.painter.line_segment([at - arm, at + arm], Stroke::new(2.0, theme::RED));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_has_round_steps() {
        let steps = [10, 230, 4_900, 301_360, 2_600_000].map(|top| short(round_step(top, 4)));
        assert_eq!(steps, ["5", "50", "1k", "100k", "1M"]);
    }
}
