//! A small drawing tool over `tiny-skia`. Its square runs from -50 to 50 each way, over two tiles.

use kurbo::{BezPath, Circle, Ellipse, PathEl, Shape};
use mazechase_core::Rgb;
use tiny_skia as skia;

use crate::{Image, Rgba};

/// How far a curve may stray from the true shape, in the pen's units.
pub const TOLERANCE: f64 = 0.02;

/// What a shape is painted with.
pub struct Ink(skia::Shader<'static>);

impl Ink {
    pub fn sheer(colour: Rgb, opacity: f32) -> Self {
        Self(skia::Shader::SolidColor(colour_of(colour, opacity)))
    }

    /// Colours evenly spaced from the height `top` down to `bottom`.
    pub fn downward(top: f32, bottom: f32, colours: &[Rgb]) -> Self {
        let (top, bottom) = ((0.0, top).into(), (0.0, bottom).into());
        let stops = stops(colours.iter().map(|&colour| colour_of(colour, 1.0)));
        let gradient =
            skia::LinearGradient::new(top, bottom, stops, skia::SpreadMode::Pad, <_>::default());
        Self(gradient.expect("a gradient has colours"))
    }

    /// Colours evenly spaced outward from a highlight, as on a lit ball.
    pub fn ball(highlight: (f32, f32), radius: f32, colours: &[Rgb]) -> Self {
        Self::radial(highlight, radius, colours.iter().map(|&colour| colour_of(colour, 1.0)))
    }

    /// A glow round the middle of the square.
    pub fn glow(radius: f32, colour: Rgb, strength: f32) -> Self {
        let fading = [1.0, 0.8, 0.4, 0.12, 0.0].into_iter();
        Self::radial((0.0, 0.0), radius, fading.map(|left| colour_of(colour, left * strength)))
    }

    fn radial(
        centre: (f32, f32),
        radius: f32,
        colours: impl ExactSizeIterator<Item = skia::Color>,
    ) -> Self {
        let (centre, stops, mode) = (centre.into(), stops(colours), skia::SpreadMode::Pad);
        let gradient =
            skia::RadialGradient::new(centre, 0.0, centre, radius, stops, mode, <_>::default());
        Self(gradient.expect("a gradient has colours"))
    }

    fn paint(self) -> skia::Paint<'static> {
        skia::Paint { shader: self.0, ..<_>::default() }
    }
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Self {
        Self::sheer(colour, 1.0)
    }
}

fn colour_of(Rgb([red, green, blue]): Rgb, opacity: f32) -> skia::Color {
    skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}

fn stops(colours: impl ExactSizeIterator<Item = skia::Color>) -> Vec<skia::GradientStop> {
    let last = (colours.len() - 1) as f32;
    colours
        .enumerate()
        .map(|(at, colour)| skia::GradientStop::new(at as f32 / last, colour))
        .collect()
}

pub struct Pen {
    pixmap: skia::Pixmap,
    transform: skia::Transform,
}

impl Pen {
    pub fn new(size: usize) -> Self {
        let size = size.max(1) as u32;
        let (scale, middle) = (size as f32 / 100.0, size as f32 / 2.0);
        Self {
            pixmap: skia::Pixmap::new(size, size).expect("the size is not zero"),
            transform: skia::Transform::from_row(scale, 0.0, 0.0, scale, middle, middle),
        }
    }

    /// Draws with the origin moved to `(x, y)`, turned clockwise and scaled.
    pub fn placed(
        &mut self,
        (x, y): (f32, f32),
        degrees: f32,
        scale: f32,
        draw: impl Fn(&mut Self),
    ) {
        let outer = self.transform;
        self.transform = outer.pre_translate(x, y).pre_rotate(degrees).pre_scale(scale, scale);
        draw(self);
        self.transform = outer;
    }

    pub fn fill(&mut self, shape: &BezPath, ink: impl Into<Ink>) {
        if let Some(path) = to_skia(shape) {
            let rule = skia::FillRule::Winding;
            self.pixmap.fill_path(&path, &ink.into().paint(), rule, self.transform, None);
        }
    }

    pub fn stroke(&mut self, shape: &BezPath, width: f32, ink: impl Into<Ink>) {
        let (line_cap, line_join) = (skia::LineCap::Round, skia::LineJoin::Round);
        let stroke = skia::Stroke { width, line_cap, line_join, ..<_>::default() };
        if let Some(path) = to_skia(shape) {
            self.pixmap.stroke_path(&path, &ink.into().paint(), &stroke, self.transform, None);
        }
    }

    pub fn finish(self) -> Image {
        let size = self.pixmap.width() as usize;
        let pixels = self.pixmap.data().as_chunks().0.iter().copied().map(Rgba).collect();
        Image { width: size, height: size, pixels }
    }
}

/// A shape in SVG's path notation.
pub fn svg(path: &'static str) -> BezPath {
    BezPath::from_svg(path).expect("the art's paths are well formed")
}

pub fn circle(x: f64, y: f64, radius: f64) -> BezPath {
    Circle::new((x, y), radius).to_path(TOLERANCE)
}

pub fn ellipse(centre: (f64, f64), radii: (f64, f64), degrees: f64) -> BezPath {
    Ellipse::new(centre, radii, degrees.to_radians()).to_path(TOLERANCE)
}

/// Straight lines through the points.
pub fn lines(points: impl IntoIterator<Item = (f64, f64)>) -> BezPath {
    let step = |(at, point): (usize, (f64, f64))| match at {
        0 => PathEl::MoveTo(point.into()),
        _ => PathEl::LineTo(point.into()),
    };
    points.into_iter().enumerate().map(step).collect()
}

fn to_skia(shape: &BezPath) -> Option<skia::Path> {
    let mut path = skia::PathBuilder::new();
    for step in shape {
        match step {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|n| n as f32);
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
