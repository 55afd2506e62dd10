//! The result of a Rush, drawn: the score over time against another run, and its three figures.

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};
use mazechase_play::game::{RushResults, ScoreCurve};
use mazechase_play::replay::minutes_and_seconds;
use mazechase_ui::theme;
use mazechase_ui::widgets::fitted_text;

const RUN: Color32 = theme::FOCUS;
const OTHER: Color32 = theme::CYAN;
/// The strip under the curves, for the times.
const AXIS_HEIGHT: f32 = 20.0;
const FIGURES_HEIGHT: f32 = 34.0;

/// Shows the chart with the figures under it, `height` in all.
pub(super) fn show_rush_results(ui: &mut Ui, results: &RushResults, caption: &str, height: f32) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, in_words(results, caption)));
    let (chart, figures) = rect.split_top_bottom_at_y(rect.bottom() - FIGURES_HEIGHT);
    let (painter, chart) = (ui.painter(), chart.with_max_y(chart.bottom() - 4.0));
    let edge = Stroke::new(1.0, theme::EDGE);
    painter.rect(chart, 10.0, theme::BACKGROUND, edge, StrokeKind::Inside);

    let area = chart.shrink(10.0).with_max_y(chart.bottom() - AXIS_HEIGHT);
    let plot = Plot { painter, area, seconds: results.seconds, highest: results.highest() };
    plot.axis(caption);
    plot.fill(&results.run);
    if let Some((_, other)) = &results.other {
        plot.line(other, OTHER, 1.5);
    }
    plot.line(&results.run, RUN, 2.5);
    plot.deaths(&results.run);
    paint_scores(painter, area, results);
    paint_figures(painter, figures, results);
}

/// What a screen reader says in place of the picture.
fn in_words(results: &RushResults, caption: &str) -> String {
    let mut facts = vec![format!("Score {}", results.run.last()), caption.to_owned()];
    facts.extend(results.other.iter().map(|(name, curve)| format!("{name} {}", curve.last())));
    facts.extend(results.figures().map(|(name, value)| format!("{name} {value}")));
    facts.join(". ")
}

struct Plot<'a> {
    painter: &'a Painter,
    area: Rect,
    seconds: usize,
    highest: u64,
}

impl Plot<'_> {
    fn point(&self, second: usize, score: u64) -> Pos2 {
        let across = second as f32 / self.seconds as f32;
        self.area.lerp_inside([across, 1.0 - score as f32 / self.highest as f32])
    }

    fn points(&self, curve: &ScoreCurve) -> Vec<Pos2> {
        curve.scores.iter().enumerate().map(|(second, &score)| self.point(second, score)).collect()
    }

    /// A faint line for each minute, and under them the caption and the time at the end.
    fn axis(&self, caption: &str) {
        let Self { painter, area, .. } = *self;
        for second in (60..self.seconds).step_by(60) {
            let faint = Stroke::new(1.0, theme::EDGE.gamma_multiply(0.45));
            painter.vline(self.point(second, 0).x, area.y_range(), faint);
        }
        painter.hline(area.x_range(), area.bottom(), Stroke::new(1.0, theme::EDGE));
        let strip = Rect::from_min_size(area.left_bottom(), vec2(area.width(), AXIS_HEIGHT + 3.0));
        let (length, font) = (minutes_and_seconds(self.seconds as u32), theme::text(11.0));
        let end =
            fitted_text(painter, strip, Align2::RIGHT_CENTER, &length, font.clone(), theme::DIM);
        let room = strip.with_max_x(end.left() - 8.0);
        fitted_text(painter, room, Align2::LEFT_CENTER, caption, font, theme::DIM);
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

/// The final scores, each in its curve's colour, in the corner that a rising curve leaves free.
fn paint_scores(painter: &Painter, area: Rect, results: &RushResults) {
    let size = (0.4 * area.height()).clamp(20.0, 38.0).round();
    let line = |top: f32, text: String, font, colour| {
        let galley = painter.layout_no_wrap(text, font, colour);
        let rect = Rect::from_min_size(pos2(area.left() + 2.0, top), galley.size());
        // A run that ended early has its curve here.
        painter.rect_filled(
            rect.expand2(vec2(3.0, 0.0)),
            4.0,
            theme::BACKGROUND.gamma_multiply(0.7),
        );
        painter.galley(rect.min, galley, colour);
        rect.bottom()
    };
    let under = line(area.top() - 4.0, results.run.last().to_string(), theme::display(size), RUN);
    if let Some((name, other)) = &results.other {
        line(under, format!("{name} {}", other.last()), theme::text(13.0), OTHER);
    }
}

fn paint_figures(painter: &Painter, rect: Rect, results: &RushResults) {
    let figures = results.figures();
    let size = vec2(rect.width() / figures.len() as f32, rect.height());
    for (index, (name, value)) in figures.iter().enumerate() {
        let cell = Rect::from_min_size(rect.min + vec2(index as f32 * size.x, 0.0), size);
        let ((upper, lower), centre) =
            (cell.split_top_bottom_at_fraction(0.6), Align2::CENTER_CENTER);
        fitted_text(painter, upper, centre, value, theme::display(17.0), theme::TEXT);
        fitted_text(painter, lower, centre, name, theme::text(12.0), theme::DIM);
    }
}
