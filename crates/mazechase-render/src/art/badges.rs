//! The seats' shapes.

use std::f64::consts::PI;

use kurbo::{BezPath, Vec2};
use mazechase_core::Rgb;

use super::pen::{Ink, Pen, lines, svg};
use crate::colour::{BLACK, WHITE};
use crate::mix;
use crate::seats::Shape;

/// It has a dark edge, to be read over walls and actors.
pub fn badge(pen: &mut Pen, shape: Shape, colour: Rgb) {
    let outline = match shape {
        Shape::Star => star(),
        Shape::Triangle => svg("M0 -31 L33 26 L-33 26 Z"),
        Shape::Square => svg("M-24 -24 H24 V24 H-24 Z"),
        Shape::Diamond => svg("M0 -36 L27 0 L0 36 L-27 0 Z"),
        Shape::Heart => svg("M0 32 C-62 -10 -16 -48 0 -13 C16 -48 62 -10 0 32 Z"),
    };
    let ink = || Ink::downward(-36.0, 36.0, &[mix(colour, WHITE, 0.3), colour, colour]);
    pen.stroke(&outline, 22.0, Ink::sheer(BLACK, 0.85));
    pen.stroke(&outline, 4.0, ink());
    pen.fill(&outline, ink());
}

fn star() -> BezPath {
    let mut star = lines((0..10_u8).map(|corner| {
        let reach = if corner % 2 == 0 { 38.0 } else { 16.0 };
        let ray = Vec2::from_angle(PI * (f64::from(corner) / 5.0 - 0.5)) * reach;
        (ray.x, ray.y + 3.0)
    }));
    star.close_path();
    star
}
