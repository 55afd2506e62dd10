//! Where the map's mazes stand, and the winding way between them. It always leads to the right.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rect, Stroke, Vec2, lerp, pos2, vec2};

/// How far down the map each stop is, from 0 to 1. The list goes round.
const DEPTHS: [f32; 14] =
    [0.9, 0.1, 0.55, 1.0, 0.0, 0.45, 0.95, 0.5, 0.0, 1.0, 0.15, 0.9, 0.45, 0.0];
const MARGIN: f32 = 14.0;
/// The room under a stop's picture for its medals.
pub(super) const MEDAL_ROOM: f32 = 22.0;

pub(super) struct Trail {
    /// From the map's top left corner.
    pub stops: Vec<Rect>,
    pub width: f32,
}

impl Trail {
    /// It is as high as `room`, and at least as wide.
    pub fn new(count: usize, room: Vec2) -> Self {
        let side = (room.y * 0.27).min(room.x * 0.27).clamp(64.0, 128.0).round();
        let (size, gap) = (vec2(side, side + MEDAL_ROOM), side * 0.42);
        let depths = MARGIN..=(room.y - MARGIN - size.y).max(MARGIN);
        let mut stops: Vec<Rect> = Vec::new();
        for depth in DEPTHS.iter().cycle().take(count) {
            let top = lerp(depths.clone(), *depth).round();
            // It may tuck in over or under an earlier stop, if that leaves room for the way between.
            let clear_of = |earlier: &Rect| match (earlier.top() - top).abs() > size.y + gap / 2.0 {
                true => earlier.left() + side * 0.75,
                false => earlier.right() + gap,
            };
            let left = stops.iter().map(clear_of).fold(MARGIN + gap, f32::max).round();
            stops.push(Rect::from_min_size(pos2(left, top), size));
        }
        let length = stops.last().map_or(0.0, Rect::right) + gap + MARGIN;
        let spare = vec2((room.x - length).max(0.0) / 2.0, 0.0).round();
        stops.iter_mut().for_each(|stop| *stop = stop.translate(spare));
        Self { stops, width: length.max(room.x) }
    }

    /// The way that leads to a stop, as points about `step` apart. The first comes in from the edge.
    pub fn way_to(&self, index: usize, step: f32) -> Vec<Pos2> {
        let to = self.stops[index].center();
        let from =
            index.checked_sub(1).map_or(pos2(-MARGIN, to.y), |last| self.stops[last].center());
        let pull = vec2((to.x - from.x) * 0.6, 0.0);
        let points = [from, from + pull, to - pull, to];
        let curve =
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE);
        let mut way = vec![from];
        for point in (1..=200u8).map(|part| curve.sample(f32::from(part) / 200.0)) {
            if way.last().is_some_and(|last| last.distance(point) >= step) {
                way.push(point);
            }
        }
        way
    }
}
