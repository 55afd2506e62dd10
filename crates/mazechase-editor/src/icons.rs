//! The palette's pictures. Whatever the game has a sprite for is shown by that sprite.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use mazechase_core::{Dir, Exits};
use mazechase_maze::edit::{Axis, Ink};
use mazechase_render::Sprite;
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;

use crate::tools::{Pen, Tool};

const WALL: Color32 = Color32::from_rgb(0x7f, 0xa0, 0xff);

/// Draws in a square whose sides run from -1 to 1.
#[derive(Clone, Copy)]
struct Sketch<'a> {
    painter: &'a Painter,
    centre: Pos2,
    half: f32,
}

impl<'a> Sketch<'a> {
    fn new(painter: &'a Painter, centre: Pos2, size: f32) -> Self {
        Self { painter, centre, half: size / 2.0 }
    }

    fn at(self, (x, y): (f32, f32)) -> Pos2 {
        self.centre + vec2(x, y) * self.half
    }

    fn line(self, points: &[(f32, f32)], colour: Color32) {
        let stroke = Stroke::new((self.half / 6.0).max(1.0), colour);
        self.painter.line(points.iter().map(|&point| self.at(point)).collect(), stroke);
    }

    fn solid(self, points: &[(f32, f32)], colour: Color32) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    fn square(self, reach: f32, fill: Color32, edge: Color32) {
        let rect = Rect::from_center_size(self.centre, Vec2::splat(2.0 * reach * self.half));
        self.painter.rect(rect, 3.0, fill, Stroke::new(1.6, edge), StrokeKind::Inside);
    }

    fn dots(self, points: &[(f32, f32)]) {
        for &point in points {
            self.painter.circle_filled(self.at(point), self.half / 7.0, theme::FOCUS);
        }
    }
}

pub fn tool(painter: &Painter, graphics: &mut Graphics, centre: Pos2, tool: Tool) {
    let it = Sketch::new(painter, centre, 22.0);
    let mut sprite = |sprite, tile| graphics.sprite(painter, sprite, centre, tile);
    match tool {
        Tool::Player => sprite(Sprite::player(Dir::Right), 15.0),
        Tool::Ghost => sprite(Sprite::ghost(0, None, Dir::Right), 15.0),
        Tool::Fruit | Tool::FruitRoute(..) => sprite(Sprite::Fruit(0), 15.0),
        Tool::Ink(Ink::Dot) => sprite(Sprite::Dot, 26.0),
        Tool::Ink(Ink::Energizer) => sprite(Sprite::Energizer, 20.0),
        Tool::Ink(Ink::Arrow(dir)) => sprite(Sprite::Arrow(dir), 22.0),
        Tool::Ink(Ink::Slow) => {
            for y in [-0.5, 0.0, 0.5] {
                let wave = (-8..=8).map(|x| (x as f32 / 9.0, y + (x as f32 * 0.8).sin() * 0.14));
                it.line(&wave.collect::<Vec<_>>(), theme::CYAN);
            }
        }
        Tool::Ink(Ink::NoUp) => {
            it.line(&[(-0.55, 0.45), (0.0, -0.15), (0.55, 0.45)], theme::TEXT);
            it.line(&[(-0.8, -0.55), (0.8, -0.55)], theme::RED);
        }
        Tool::Ink(Ink::Wall) => it.square(0.85, WALL.gamma_multiply(0.4), WALL),
        Tool::Ink(Ink::Floor) => it.square(0.85, theme::BACKGROUND, theme::DIM.gamma_multiply(0.5)),
        Tool::Ink(Ink::Door) => {
            it.line(&[(-1.0, -0.35), (-0.55, -0.35), (-0.55, 0.35), (-1.0, 0.35)], WALL);
            it.line(&[(1.0, -0.35), (0.55, -0.35), (0.55, 0.35), (1.0, 0.35)], WALL);
            it.line(&[(-0.55, 0.0), (0.55, 0.0)], theme::PINK);
        }
        Tool::Ink(Ink::Eraser) => {
            it.solid(&[(0.3, -0.9), (0.95, -0.25), (0.3, 0.4), (-0.35, -0.25)], theme::PINK);
            it.solid(
                &[(-0.35, -0.25), (0.3, 0.4), (-0.1, 0.8), (-0.55, 0.8), (-0.95, 0.35)],
                theme::TEXT,
            );
        }
        Tool::Corridor | Tool::Piece(_) => {
            it.line(&[(-0.9, 1.0), (-0.9, -0.9), (1.0, -0.9)], WALL);
            it.line(&[(0.1, 1.0), (0.1, 0.1), (1.0, 0.1)], WALL);
            it.dots(&[(-0.4, 0.75), (-0.4, 0.18), (-0.4, -0.4), (0.18, -0.4), (0.75, -0.4)]);
        }
        Tool::House => {
            it.line(
                &[
                    (-0.4, -0.85),
                    (-1.05, -0.85),
                    (-1.05, 0.85),
                    (1.05, 0.85),
                    (1.05, -0.85),
                    (0.4, -0.85),
                ],
                WALL,
            );
            it.line(&[(-0.4, -0.85), (0.4, -0.85)], theme::PINK);
            sprite(Sprite::ghost(2, None, Dir::Up), 8.0);
        }
        Tool::Tunnel => {
            for side in [-1.0, 1.0] {
                it.line(&[(-1.0, 0.7 * side), (1.0, 0.7 * side)], WALL);
                it.line(&[(0.5 * side, -0.35), (0.9 * side, 0.0), (0.5 * side, 0.35)], theme::TEXT);
            }
            it.line(&[(-0.85, 0.0), (0.85, 0.0)], theme::TEXT);
        }
        Tool::Waypoint => {
            it.line(&[(-0.5, 0.95), (-0.5, -0.9)], theme::TEXT);
            it.solid(&[(-0.45, -0.9), (0.85, -0.4), (-0.45, 0.1)], theme::GREEN);
        }
        Tool::Select | Tool::Paste => {
            let corners = [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8), (-0.8, -0.8)];
            let edge = Stroke::new(1.6, theme::TEXT);
            painter.extend(Shape::dashed_line(&corners.map(|point| it.at(point)), edge, 3.5, 2.4));
        }
        Tool::Pan => {
            for (x, y) in Dir::ALL.map(|dir| dir.delta()).map(|(x, y)| (x as f32, y as f32)) {
                it.line(&[(0.0, 0.0), (0.9 * x, 0.9 * y)], theme::TEXT);
                let barb = |side: f32| (0.62 * x + side * y, 0.62 * y + side * x);
                it.line(&[barb(-0.3), (0.95 * x, 0.95 * y), barb(0.3)], theme::TEXT);
            }
        }
    }
}

pub fn pen(painter: &Painter, centre: Pos2, pen: Pen) {
    let (it, ink) = (Sketch::new(painter, centre, 20.0), theme::TEXT);
    match pen {
        Pen::Pencil => {
            it.solid(&[(0.5, -0.9), (0.9, -0.5), (-0.3, 0.7), (-0.7, 0.3)], ink);
            it.solid(&[(-0.7, 0.3), (-0.3, 0.7), (-0.92, 0.92)], theme::FOCUS);
        }
        Pen::Line => it.line(&[(-0.8, 0.8), (0.8, -0.8)], ink),
        Pen::Frame => it.square(0.8, Color32::TRANSPARENT, ink),
        Pen::Block => it.square(0.8, ink, ink),
        Pen::Fill => {
            it.line(&[(-0.2, -0.9), (0.6, 0.0), (-0.2, 0.8), (-0.95, 0.0), (-0.2, -0.7)], ink);
            it.solid(&[(-0.9, 0.05), (0.55, 0.05), (-0.2, 0.8)], ink);
            painter.circle_filled(it.at((0.8, 0.6)), 2.4, theme::CYAN);
        }
    }
}

pub fn mirror(painter: &Painter, centre: Pos2, axis: Axis) {
    let it = Sketch::new(painter, centre, 20.0);
    let turned = |(x, y): (f32, f32)| if axis == Axis::LeftRight { (x, y) } else { (-y, x) };
    it.line(&[(0.0, -1.0), (0.0, 1.0)].map(turned), theme::PINK);
    it.solid(&[(-0.25, -0.7), (-0.25, 0.7), (-1.0, 0.7)].map(turned), theme::TEXT);
    it.solid(&[(0.25, -0.7), (1.0, 0.7), (0.25, 0.7)].map(turned), theme::DIM);
}

/// Three tiles by three, with a corridor from the middle to each exit.
pub fn piece(painter: &Painter, rect: Rect, exits: Exits) {
    painter.rect_filled(rect, 3.0, WALL.lerp_to_gamma(theme::BACKGROUND, 0.35));
    let third = rect.width() / 3.0;
    let middle = rect.shrink(third * 0.9);
    let arms = || exits.iter().map(Dir::delta).map(|(x, y)| vec2(x as f32, y as f32) * third);
    for arm in arms() {
        let way = middle.union(middle.translate(arm)).intersect(rect);
        painter.rect_filled(way, 0.0, theme::BACKGROUND);
    }
    for dot in arms().flat_map(|arm| [Vec2::ZERO, arm]) {
        painter.circle_filled(rect.center() + dot, third / 7.0, theme::FOCUS);
    }
}

/// An arrow that turns back to the left for a `sign` of -1, and on to the right for 1.
pub fn history(painter: &Painter, centre: Pos2, sign: f32) {
    let it = Sketch::new(painter, centre, 19.0);
    let turned = |(x, y): (f32, f32)| (x * sign, y);
    let bend = (0..=8).map(|step| Vec2::angled(std::f32::consts::PI * (1.5 - step as f32 / 8.0)));
    let bend = bend.map(|way| (-0.25 + 0.55 * way.x, 0.2 + 0.55 * way.y));
    let shaft: Vec<_> =
        [(0.8, -0.35)].into_iter().chain(bend).chain([(0.3, 0.75)]).map(turned).collect();
    it.line(&shaft, theme::TEXT);
    it.line(&[(0.35, -0.82), (0.82, -0.35), (0.35, 0.12)].map(turned), theme::TEXT);
}
