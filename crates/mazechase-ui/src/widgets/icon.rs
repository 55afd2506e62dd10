//! Small symbols drawn as shapes, so that they are sharp and need no font.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};
use mazechase_core::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Back,
    Next,
    Up,
    Down,
    Play,
    Pause,
    StepBack,
    StepOn,
    Rewind,
    Close,
}

impl Icon {
    pub fn pointing(dir: Dir) -> Self {
        [Self::Up, Self::Back, Self::Down, Self::Next][dir as usize]
    }

    /// Paints the icon in a square `size` points wide.
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let at = |x: f32, y: f32| centre + vec2(x, y) * size / 2.0;
        let line = |points: &[(f32, f32)]| {
            let points = points.iter().map(|&(x, y)| at(x, y)).collect();
            painter.line(points, Stroke::new(size / 6.0, colour));
        };
        let triangle = |base: f32, tip: f32| {
            let mut corners = vec![at(base, -0.85), at(tip, 0.0), at(base, 0.85)];
            if tip < base {
                corners.reverse();
            }
            painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        };
        let bar = |x: f32| {
            let bar = Rect::from_min_max(at(x - 0.22, -0.85), at(x + 0.22, 0.85));
            painter.rect_filled(bar, 1.0, colour);
        };
        match self {
            Self::Back => line(&[(0.35, -0.8), (-0.45, 0.0), (0.35, 0.8)]),
            Self::Next => line(&[(-0.35, -0.8), (0.45, 0.0), (-0.35, 0.8)]),
            Self::Up => line(&[(-0.8, 0.35), (0.0, -0.45), (0.8, 0.35)]),
            Self::Down => line(&[(-0.8, -0.35), (0.0, 0.45), (0.8, -0.35)]),
            Self::Play => triangle(-0.6, 0.9),
            Self::Pause => {
                bar(-0.45);
                bar(0.45);
            }
            Self::StepBack => {
                bar(-0.7);
                triangle(0.85, -0.4);
            }
            Self::StepOn => {
                triangle(-0.85, 0.4);
                bar(0.7);
            }
            Self::Rewind => {
                triangle(0.0, -1.1);
                triangle(1.0, -0.1);
            }
            Self::Close => {
                line(&[(-0.7, -0.7), (0.7, 0.7)]);
                line(&[(0.7, -0.7), (-0.7, 0.7)]);
            }
        }
    }
}
