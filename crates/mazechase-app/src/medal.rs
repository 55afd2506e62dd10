//! Paints the campaign's medals. Each has its own shape as well as its own colour.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Role, Sense, Shadow, Shape, Stroke, Ui, Vec2,
    WidgetInfo, vec2,
};
use mazechase_play::game::Goal;
use mazechase_sim::campaign::Medal;
use mazechase_ui::theme;
use mazechase_ui::widgets::fitted_text;

pub const GOAL_HEIGHT: f32 = 23.0;

/// The colour, and how far each corner of the outline reaches, clockwise from the top.
fn design(medal: Medal) -> (Color32, Vec<f32>) {
    match medal {
        Medal::Clear => (theme::GREEN, [0.82].repeat(20)),
        Medal::Par => (theme::CYAN, [1.05, 0.85].repeat(2)),
        Medal::Feat => (theme::FOCUS, [1.12, 0.52].repeat(5)),
    }
}

/// It is only an outline until it is won, and glows while it is new.
pub fn paint_medal(painter: &Painter, centre: Pos2, radius: f32, goal: &Goal) {
    let (colour, reaches) = design(goal.medal);
    let corner = |(index, reach): (usize, &f32)| {
        centre + Vec2::angled(TAU * (index as f32 / reaches.len() as f32 - 0.25)) * *reach * radius
    };
    let outline: Vec<Pos2> = reaches.iter().enumerate().map(corner).collect();
    if !goal.won {
        painter.add(Shape::closed_line(outline, Stroke::new(1.2, theme::DIM.gamma_multiply(0.7))));
        return;
    }
    if goal.new {
        let glow = Shadow { blur: (2.0 * radius) as u8, color: colour, ..Shadow::NONE };
        let disc = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        painter.add(glow.as_shape(disc, radius));
    }
    // A fan of facets fills a star too, which is not convex. Those on the right are in shade.
    let mut facets = Mesh::default();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let shade = 0.14 + 0.16 * (to - from).normalized().dot(vec2(-0.6, 0.8));
        let first = facets.vertices.len() as u32;
        facets.colored_vertex(centre, colour.lerp_to_gamma(Color32::WHITE, 0.45 - shade));
        facets.colored_vertex(from, colour.lerp_to_gamma(Color32::BLACK, shade.max(0.0)));
        facets.colored_vertex(to, colour.lerp_to_gamma(Color32::BLACK, shade.max(0.0)));
        facets.add_triangle(first, first + 1, first + 2);
    }
    painter.add(facets);
    painter.add(Shape::closed_line(outline, Stroke::new(1.0, colour)));
}

/// What a screen reader says of a goal.
pub fn spoken(goal: &Goal) -> String {
    match (goal.won, goal.new, &goal.standing) {
        (true, true, _) => format!("{}: new medal", goal.text),
        (true, false, _) => format!("{}: won", goal.text),
        (false, _, Some(standing)) => format!("{}: {standing}", goal.text),
        (false, _, None) => goal.text.clone(),
    }
}

/// A line with a medal, what it asks for, and how that stands. `size` scales the medal alone.
pub fn goal_row(ui: &mut Ui, goal: &Goal, size: f32) {
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width().max(0.0), GOAL_HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken(goal)));

    let painter = ui.painter();
    paint_medal(painter, row.left_center() + vec2(10.0, 0.0), 8.5 * size, goal);
    let (aside, font, ink) = match goal.new {
        true => ("New", theme::display(12.0), theme::PINK),
        false => (goal.standing.as_deref().unwrap_or_default(), theme::text(13.0), theme::DIM),
    };
    let aside = fitted_text(painter, row, Align2::RIGHT_CENTER, aside, font, ink);
    let room = row.with_min_x(row.left() + 28.0).with_max_x(aside.left() - 12.0);
    fitted_text(painter, room, Align2::LEFT_CENTER, &goal.text, theme::text(15.0), theme::TEXT);
}
