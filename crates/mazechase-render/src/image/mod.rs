//! Pictures in memory: cutting, turning and resizing them.

mod codec;

pub use codec::{ImageError, MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS};
use mazechase_core::Dir;

use crate::Rgba;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row, from the top.
    pub pixels: Vec<Rgba>,
}

impl Image {
    pub fn filled(width: usize, height: usize, colour: Rgba) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Rgba) -> Self {
        let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: pixels.map(|(x, y)| pixel(x, y)).collect() }
    }

    #[inline]
    pub fn pixel(&self, x: usize, y: usize) -> Rgba {
        self.pixels[y * self.width + x]
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[Rgba] {
        &self.pixels[y * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [Rgba] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    /// Three bytes a pixel, as it looks on black.
    pub fn to_rgb(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|&Rgba([red, green, blue, _])| [red, green, blue]).collect()
    }

    /// Four bytes a pixel, not premultiplied.
    pub fn to_rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|pixel| pixel.to_straight()).collect()
    }

    pub(crate) fn map(mut self, change: impl Fn(Rgba) -> Rgba) -> Self {
        self.pixels.iter_mut().for_each(|pixel| *pixel = change(*pixel));
        self
    }

    pub(crate) fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| self.pixel(left + x, top + y))
    }

    pub(crate) fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for y in 0..other.height {
            self.row_mut(top + y)[left..][..other.width].copy_from_slice(other.row(y));
        }
    }

    /// The left, top, width and height of the least box round the pixels that pass the test.
    pub(crate) fn bounds(&self, test: impl Fn(usize, usize) -> bool) -> Option<[usize; 4]> {
        let in_row = |&y: &usize| (0..self.width).any(|x| test(x, y));
        let (top, bottom) = ((0..self.height).find(in_row)?, (0..self.height).rfind(in_row)?);
        let in_column = |&x: &usize| (top..=bottom).any(|y| test(x, y));
        let (left, right) = ((0..self.width).find(in_column)?, (0..self.width).rfind(in_column)?);
        Some([left, top, right + 1 - left, bottom + 1 - top])
    }

    /// The bounds of where this differs from another picture of the same size.
    pub(crate) fn difference(&self, other: &Self) -> Option<[usize; 4]> {
        self.bounds(|x, y| self.pixel(x, y) != other.pixel(x, y))
    }

    /// Turns a square picture that faces right. To face left it is mirrored, and so stays upright.
    pub(crate) fn facing(self, dir: Dir) -> Self {
        let last = self.width - 1;
        let turned = |from: fn(usize, usize, usize) -> (usize, usize)| {
            Self::from_fn(self.width, self.width, |x, y| {
                let (x, y) = from(x, y, last);
                self.pixel(x, y)
            })
        };
        match dir {
            Dir::Right => self,
            Dir::Left => turned(|x, y, last| (last - x, y)),
            Dir::Up => turned(|x, y, last| (last - y, x)),
            Dir::Down => turned(|x, y, last| (y, last - x)),
        }
    }

    /// Each new pixel is the mean of the area that it covers. With `blocky`, enlarged pixels stay
    /// squares; without, they blend.
    pub fn resized(&self, width: usize, height: usize, blocky: bool) -> Self {
        self.resized_and_transposed(width, blocky).resized_and_transposed(height, blocky)
    }

    /// The same picture, or a smaller one with no side past `side`.
    pub(crate) fn at_most(&self, side: usize) -> Self {
        let longest = self.width.max(self.height);
        if longest <= side {
            return self.clone();
        }
        let shrunk = |len: usize| (len * side / longest).max(1);
        self.resized(shrunk(self.width), shrunk(self.height), false)
    }

    fn resized_and_transposed(&self, width: usize, blocky: bool) -> Self {
        let step = self.width as f32 / width as f32;
        let reach = if blocky { step } else { step.max(1.0) } / 2.0;
        Self::from_fn(self.height, width, |y, x| {
            let middle = (x as f32 + 0.5) * step;
            let (from, to) = ((middle - reach).max(0.0), (middle + reach).min(self.width as f32));
            let mut sum = [0.5; 4];
            for at in from as usize..to.ceil() as usize {
                let weight = (to.min(at as f32 + 1.0) - from.max(at as f32)) / (to - from);
                for (sum, part) in sum.iter_mut().zip(self.pixel(at, y).0) {
                    *sum += f32::from(part) * weight;
                }
            }
            Rgba(sum.map(|part| part as u8))
        })
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Image({}x{})", self.width, self.height)
    }
}
