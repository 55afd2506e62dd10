//! Lines of text, in the skin's typeface.

use super::{Scene, drawn_size};
use crate::art::{Face, Font};
use crate::atlas::Key;
use crate::{Point, Rect, Rgba};

/// The largest letter's picture that is drawn at full size.
const MAX_GLYPH: usize = 384;
/// How many squares high a letter of the pixel face is.
const PIXEL_GRID: f32 = 8.0;
/// From here on come the East Asian scripts and emoji, whose letters are squares of this side.
const FIRST_WIDE: char = '\u{2e80}';
const WIDE_ADVANCE: f32 = 1.45;

/// Which part of a line lies at the point given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    pub(super) fn fraction(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// How a line of text looks.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    /// The height of a capital letter.
    pub size: f32,
    pub colour: Rgba,
    pub align: Align,
    /// A wider line is made smaller to fit.
    pub max_width: f32,
    /// Set in the face for sentences, not the one for titles.
    pub prose: bool,
    /// With a dark edge, to be read over anything.
    pub outlined: bool,
}

impl Lettering {
    /// Centred, in the face for titles.
    pub fn new(size: f32, colour: impl Into<Rgba>) -> Self {
        let (colour, align) = (colour.into(), Align::Centre);
        Self { size, colour, align, max_width: f32::INFINITY, prose: false, outlined: false }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    pub fn prose(self) -> Self {
        Self { prose: true, ..self }
    }

    pub fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }
}

/// A line with letters that the game's fonts lack, such as a maze's name in Chinese.
pub struct ForeignLine {
    pub text: String,
    pub at: Point,
    pub lettering: Lettering,
}

/// The size nearest the one `wanted`, up to `most`, at which a face's strokes are all as thick.
fn sharp_size(face: Face, wanted: f32, most: f32) -> f32 {
    let size = wanted.min(most).floor().max(1.0);
    if face != Face::Pixel || size < PIXEL_GRID - 1.0 || most < PIXEL_GRID {
        return size;
    }
    (size / PIXEL_GRID + 0.3).min(most / PIXEL_GRID).floor() * PIXEL_GRID
}

impl Scene<'_> {
    /// Leaves the foreign lines out of what `draw` adds, for a caller who has more fonts.
    pub fn without_foreign_lines<R>(
        &mut self,
        draw: impl FnOnce(&mut Self) -> R,
    ) -> (R, Vec<ForeignLine>) {
        self.foreign_lines = Some(Vec::new());
        (draw(self), self.foreign_lines.take().unwrap_or_default())
    }

    /// Draws a line with the middle of its capitals level with `at`, and returns the box round them.
    pub fn text(&mut self, text: &str, at: Point, lettering: Lettering) -> Rect {
        let face = self.face(lettering);
        let font = Font::new(face);
        let advances: Vec<f32> = text.chars().map(|symbol| self.advance(&font, symbol)).collect();
        let length: f32 = advances.iter().sum();
        let size = sharp_size(face, lettering.size, lettering.max_width / length);
        let width = length * size;
        let left = at.x - width * lettering.align.fraction();
        let bounds = Rect::at(Point::new(left, at.y - size / 2.0), width, size);
        if bounds.grown(size).intersection(self.clip).is_empty() {
            return bounds;
        }
        if let Some(lines) = self.foreign_lines.as_mut().filter(|_| !font.can_spell(text)) {
            lines.push(ForeignLine { text: text.to_owned(), at, lettering });
            return bounds;
        }
        let side = size * Font::CELL;
        // Small letters are placed to a quarter of a pixel, or the gaps between them look uneven.
        let steps = if size < 20.0 && face != Face::Pixel { 4.0 } else { 1.0 };
        let edge = Rgba::from(self.skin.palette().floor).times(Rgba([lettering.colour.0[3]; 4]));
        let passes = [(true, edge), (false, lettering.colour)];
        for &(bold, colour) in &passes[usize::from(!lettering.outlined)..] {
            let mut x = left;
            for (symbol, advance) in text.chars().zip(&advances) {
                let middle = ((x + advance * size / 2.0) * steps).round() / steps;
                let (shift, pixels) = (middle - middle.floor(), drawn_size(side, MAX_GLYPH));
                let key = |symbol, shift| Key::Glyph { face, symbol, bold, shift, size: pixels };
                let shift = (shift * steps) as u8;
                let is_new_digit =
                    symbol.is_ascii_digit() && !self.atlas.contains(key(symbol, shift));
                let mut glyph = |symbol, shift| {
                    let draw = || font.draw(symbol, bold, f32::from(shift) / steps, pixels);
                    self.atlas.slot(key(symbol, shift), draw)
                };
                // Numbers change in mid-game, so all the digits are made together.
                for digit in ('0'..='9').take_while(|_| is_new_digit && !lettering.prose) {
                    (0..steps as u8).for_each(|shift| _ = glyph(digit, shift));
                }
                let glyph = glyph(symbol, shift);
                self.stamp(glyph, Point::new(middle.floor(), at.y), side, colour);
                x += advance * size;
            }
        }
        bounds
    }

    /// How wide a line would be, with no limit on its width.
    pub fn text_width(&self, text: &str, lettering: Lettering) -> f32 {
        let face = self.face(lettering);
        let (font, size) = (Font::new(face), sharp_size(face, lettering.size, f32::INFINITY));
        text.chars().map(|symbol| self.advance(&font, symbol)).sum::<f32>() * size
    }

    /// A letter's width. For one from the caller's fonts it is a guess, by the script.
    fn advance(&self, font: &Font, symbol: char) -> f32 {
        let is_wide = self.foreign_lines.is_some() && symbol >= FIRST_WIDE;
        if is_wide { WIDE_ADVANCE } else { font.advance(symbol) }
    }

    /// Whether a line would come out with no question marks in place of letters.
    pub(super) fn can_write(&self, text: &str, lettering: Lettering) -> bool {
        self.foreign_lines.is_some() || Font::new(self.face(lettering)).can_spell(text)
    }

    /// Lettering in which `widest` fits `width`, so that a figure keeps its size as it changes.
    pub(super) fn sized_for(&self, widest: &str, width: f32, lettering: Lettering) -> Lettering {
        let size = lettering.size.floor() * (width / self.text_width(widest, lettering)).min(1.0);
        Lettering { size, ..lettering }.within(width)
    }

    fn face(&self, lettering: Lettering) -> Face {
        match (lettering.prose, self.skin.manifest().pixelated) {
            (true, _) => Face::Text,
            (false, true) => Face::Pixel,
            (false, false) => Face::Display,
        }
    }
}
