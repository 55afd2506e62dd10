//! Where the map's mazes stand, and the winding way between them. It leads to the right, or
//! in an upright room, downwards.

use egui::epaint::CubicBezierShape;
use egui::{Color32, Pos2, Rangef, Rect, Stroke, Vec2, lerp, pos2, vec2};
use mazechase_maze::Document;

/// How far across the trail each stop is, from 0 to 1. The list goes round.
const DEPTHS: [f32; 14] =
    [0.9, 0.1, 0.55, 1.0, 0.0, 0.45, 0.95, 0.5, 0.0, 1.0, 0.15, 0.9, 0.45, 0.0];
const MARGIN: f32 = 14.0;
/// The room round a stop's picture, and under it for the medals.
pub(super) const PADDING: f32 = 6.0;
pub(super) const MEDAL_ROOM: f32 = 20.0;
/// Enough for three medals side by side.
const LEAST_WIDTH: f32 = 64.0;

pub(super) struct Trail {
    /// From the map's top left corner.
    pub stops: Vec<Rect>,
    pub size: Vec2,
    pub leads_down: bool,
    /// The side of a square maze's picture.
    pub side: f32,
}

impl Trail {
    /// It fills `room`, and goes on beyond it.
    pub fn new(mazes: &[Document], room: Vec2) -> Self {
        // One that leads down is laid out to the right, and then flipped over its diagonal.
        let leads_down = room.y > room.x;
        let flip = |size: Vec2| if leads_down { size.yx() } else { size };
        let room = flip(room);
        let side = (room.y * 0.29).min(room.x * 0.24).clamp(56.0, 142.0);
        let gap = side * 0.5;
        let mut stops: Vec<Rect> = Vec::new();
        for (maze, &depth) in mazes.iter().zip(DEPTHS.iter().cycle()) {
            let size = flip(stop_size(maze, side));
            let top = lerp(MARGIN..=(room.y - MARGIN - size.y).max(MARGIN), depth).round();
            let rows = Rangef::new(top - gap * 0.7, top + size.y + gap * 0.7);
            // It may tuck in over or under an earlier stop, if that leaves room for the way between.
            let clear_of = |earlier: &Rect| match earlier.y_range().intersects(rows) {
                true => earlier.right() + gap,
                false => earlier.right() - side * 0.15,
            };
            let left = stops.iter().map(clear_of).fold(MARGIN + gap, f32::max).round();
            stops.push(Rect::from_min_size(pos2(left, top), size));
        }
        let length = stops.last().map_or(0.0, Rect::right) + gap + MARGIN;
        let spare = vec2((room.x - length).max(0.0) / 2.0, 0.0).round();
        for stop in &mut stops {
            *stop =
                Rect::from_min_size(flip(stop.min.to_vec2() + spare).to_pos2(), flip(stop.size()));
        }
        Self { stops, size: flip(vec2(length.max(room.x), room.y)), leads_down, side }
    }

    /// The way that leads to a stop, as points about `step` apart. The first comes in from the edge.
    pub fn way_to(&self, index: usize, step: f32) -> Vec<Pos2> {
        let (ahead, across) = if self.leads_down { (Vec2::Y, Vec2::X) } else { (Vec2::X, Vec2::Y) };
        let stop = self.stops[index];
        let (from, to, pull) = match index.checked_sub(1).map(|last| self.stops[last]) {
            None => {
                let edge = stop.center().to_vec2() * across - MARGIN * ahead;
                (edge.to_pos2(), stop.center(), Vec2::ZERO)
            }
            // Abreast, they are joined off their middles, so that two ways never meet.
            Some(last) if (stop.min - last.max).dot(ahead) < 0.0 => {
                let aside = self.side * 0.16 * ahead;
                (last.center() + aside, stop.center() - aside, 0.9 * across)
            }
            Some(last) => (last.center(), stop.center(), 0.7 * ahead),
        };
        let pull = (to - from) * pull;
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

/// Each picture has its maze's own shape, and about the same area.
fn stop_size(maze: &Document, side: f32) -> Vec2 {
    let tiles = vec2(maze.blueprint().width as f32, maze.blueprint().height as f32);
    let tile = (side / (tiles.x * tiles.y).sqrt()).min(1.3 * side / tiles.max_elem());
    let size = tiles * tile + vec2(2.0 * PADDING, 2.0 * PADDING + MEDAL_ROOM);
    size.max(vec2(LEAST_WIDTH, 0.0)).ceil()
}
