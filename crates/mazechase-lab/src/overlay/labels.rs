//! A card beside each ghost with its name, its mode and its reason, placed where it hides least.

use std::f32::consts::TAU;

use egui::text::{LayoutJob, TextFormat};
use egui::{Rect, Vec2, vec2};
use mazechase_core::MAX_GHOSTS;
use mazechase_ui::theme;

use super::painter::OverlayPainter;
use super::{GhostOverlay, words};

/// A card may go in this many directions from its ghost, at each of these distances, in units.
const DIRECTIONS: usize = 8;
const DISTANCES: [f32; 4] = [1.4, 3.2, 5.2, 7.5];
const PADDING: Vec2 = vec2(8.0, 5.0);
/// A card stays put until another place hides this many fewer tiles of path, or the like.
const INERTIA: f32 = 4.0;
const GLIDE_SECONDS: f32 = 0.18;

/// The place that each ghost's card last had.
#[derive(Default)]
pub(super) struct Labels([usize; MAX_GHOSTS]);

impl Labels {
    pub fn paint(&mut self, pen: &OverlayPainter, subjects: &[GhostOverlay], names_only: bool) {
        let (painter, room) = (pen.painter, pen.painter.clip_rect());
        for subject in subjects {
            let body = pen.body(pen.game.ghost(subject.index).position);
            let ghost = body.center();
            let is_told = subject.is_focus || subject.forecast.is_some();
            if !is_told || !room.expand(2.0 * pen.unit).contains(ghost) {
                continue;
            }
            // With no room for the reason, the name will do.
            let placed = [names_only, true].into_iter().find_map(|name_only| {
                let galley = painter.layout_job(text(pen, subject, name_only));
                Some((self.place(pen, subject.index, body, galley.size() + 2.0 * PADDING)?, galley))
            });
            let Some((place, galley)) = placed else { continue };
            let offset = place.center() - ghost;
            let glide = |axis: usize| {
                let id = painter.layer_id().id.with(("label", subject.index, axis));
                painter.ctx().animate_value_with_time(id, offset[axis], GLIDE_SECONDS)
            };
            let card = Rect::from_center_size(ghost + vec2(glide(0), glide(1)), place.size());
            // It jumps where gliding would take it over something.
            let card = if pen.is_free(card) { card } else { place };
            let from = card.clamp(ghost);
            if from.distance(ghost) > pen.board.tile() {
                let to = ghost + (from - ghost).normalized() * 0.85 * pen.board.tile();
                pen.line(vec![from, to], 1.0, subject.colour.gamma_multiply(0.7));
            }
            pen.plate(card, 7.0, theme::PANEL.gamma_multiply(0.95), subject.colour, galley);
            pen.reserve(card.expand(2.0));
            pen.reserve(place.expand(2.0));
        }
    }

    fn place(
        &mut self,
        pen: &OverlayPainter,
        index: usize,
        ghost: Rect,
        size: Vec2,
    ) -> Option<Rect> {
        let room = pen.painter.clip_rect().shrink2(size / 2.0 + Vec2::splat(3.0));
        let card = |place: usize| {
            let way = Vec2::angled(TAU * (place % DIRECTIONS) as f32 / DIRECTIONS as f32);
            let reach = DISTANCES[place / DIRECTIONS] * pen.unit;
            let centre = ghost.center() + way * reach + way.round() * size / 2.0;
            Rect::from_center_size(centre.min(room.max).max(room.min), size)
        };
        let taken = pen.taken.borrow();
        let cost = |place: usize| {
            let card = card(place);
            let hidden = taken.iter().filter(|(rect, _)| rect.intersects(card));
            let hidden: f32 =
                hidden.map(|(rect, weight)| rect.intersect(card).area() * weight).sum();
            let stays = INERTIA * f32::from(place == self.0[index]);
            hidden / pen.unit.powi(2) + (place / DIRECTIONS) as f32 - stays
        };
        let is_free = |&place: &usize| pen.is_free(card(place)) && !card(place).intersects(ghost);
        let places = (0..DIRECTIONS * DISTANCES.len()).filter(is_free);
        let (best, _) = places.map(|it| (it, cost(it))).min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.0[index] = best;
        Some(card(best))
    }
}

fn text(pen: &OverlayPainter, subject: &GhostOverlay, names_only: bool) -> LayoutJob {
    let size = (0.66 * pen.unit).round().clamp(10.0, 14.0);
    let mut job = LayoutJob::default();
    job.wrap.max_width = 20.0 * size;
    let mut add =
        |text: &str, font, colour| job.append(text, 0.0, TextFormat::simple(font, colour));
    add(&pen.game.minds()[subject.index].name, theme::display(size - 1.0), subject.colour);
    if names_only {
        return job;
    }
    let reason = words::reason(subject.forecast);
    let mode = subject.forecast.map(|forecast| words::mode(pen.game, subject.index, forecast));
    let mode = mode.filter(|mode| !words::says(&reason, mode)).unwrap_or_default();
    add(&format!("  {mode}\n"), theme::text(size - 1.0), theme::DIM);
    add(&reason, theme::text(size), theme::TEXT);
    if let Some(name) = subject.forecast.and_then(|it| words::partner(pen.game, subject.index, it))
    {
        add(&format!(", {name}"), theme::text(size), theme::TEXT);
    }
    if let Some(why) = subject.forecast.filter(|_| subject.is_focus).and_then(words::why) {
        add(&format!("\n{why}"), theme::text(size), theme::FOCUS);
    }
    job
}
