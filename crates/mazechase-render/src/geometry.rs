//! Points and rectangles on the screen, in physical pixels.

use std::ops::{Add, Mul, Sub};

use mazechase_core::Dir;

/// On a plain x86-64, `f32::round` is a call into the C library, and a scene makes four a tile.
#[inline]
fn round(pixels: f32) -> f32 {
    (pixels + 0.5_f32.copysign(pixels)) as i32 as f32
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn round(self) -> Self {
        Self::new(round(self.x), round(self.y))
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The point that is this fraction of the way to `other`.
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }
}

impl From<Dir> for Point {
    fn from(dir: Dir) -> Self {
        let (x, y) = dir.delta();
        Self::new(x as f32, y as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub const fn new(left: f32, top: f32, right: f32, bottom: f32) -> Self {
        Self { left, top, right, bottom }
    }

    /// A rectangle with its top-left corner at the origin.
    pub const fn of_size(width: f32, height: f32) -> Self {
        Self::new(0.0, 0.0, width, height)
    }

    pub fn at(corner: Point, width: f32, height: f32) -> Self {
        Self::new(corner.x, corner.y, corner.x + width, corner.y + height)
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::at(centre - Point::new(width, height) * 0.5, width, height)
    }

    /// From any two opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y))
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn is_empty(self) -> bool {
        !(self.left < self.right && self.top < self.bottom)
    }

    /// The point at these fractions of the width and height.
    pub fn point(self, across: f32, down: f32) -> Point {
        Point::new(self.left + self.width() * across, self.top + self.height() * down)
    }

    pub fn centre(self) -> Point {
        self.point(0.5, 0.5)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..self.right).contains(&point.x) && (self.top..self.bottom).contains(&point.y)
    }

    /// The point in this rectangle that is nearest `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.max(self.left).min(self.right), point.y.max(self.top).min(self.bottom))
    }

    /// Larger by this much on every side.
    pub fn grown(self, by: f32) -> Self {
        Self::new(self.left - by, self.top - by, self.right + by, self.bottom + by)
    }

    pub fn round(self) -> Self {
        Self::new(round(self.left), round(self.top), round(self.right), round(self.bottom))
    }

    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self::new(left, top, self.right.min(other.right), self.bottom.min(other.bottom))
    }

    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self::new(left, top, self.right.max(other.right), self.bottom.max(other.bottom))
    }

    /// Where this part of `from` lands when `from` is stretched over `to`.
    pub(crate) fn mapped(self, from: Self, to: Self) -> Self {
        let (across, down) = (to.width() / from.width(), to.height() / from.height());
        let x = |x: f32| to.left + (x - from.left) * across;
        let y = |y: f32| to.top + (y - from.top) * down;
        Self::new(x(self.left), y(self.top), x(self.right), y(self.bottom))
    }
}
