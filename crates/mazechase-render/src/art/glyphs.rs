//! The game's typefaces, and letters drawn from them.

use kurbo::{Affine, BezPath};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::pen::Pen;
use crate::Image;
use crate::colour::WHITE;

/// The face for titles and scores, as a TrueType file. It has capitals only.
pub const DISPLAY_FONT: &[u8] = include_bytes!("../../assets/fonts/display.ttf");
/// The face for sentences, as a TrueType file.
pub const TEXT_FONT: &[u8] = include_bytes!("../../assets/fonts/text.ttf");
const PIXEL_FONT: &[u8] = include_bytes!("../../assets/fonts/pixel.ttf");
/// The notice that must go with any copy of the fonts.
pub const FONT_LICENCE: &str = include_str!("../../assets/fonts/OFL.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Display,
    Text,
    Pixel,
}

/// A face, measured in heights of a capital letter.
pub struct Font {
    font: FontRef<'static>,
    /// The size at which a capital is one unit tall.
    em: f32,
}

impl Font {
    /// The side of a letter's square picture. The letter's own middle is at the picture's.
    pub const CELL: f32 = 2.0;

    pub fn new(face: Face) -> Self {
        let (file, capital) = match face {
            Face::Display => (DISPLAY_FONT, 0.72),
            Face::Text => (TEXT_FONT, 0.7),
            // Its letters are square, so at full height a line would be far wider than the others.
            Face::Pixel => (PIXEL_FONT, 1.0),
        };
        Self { font: FontRef::new(file).expect("the built-in fonts are sound"), em: 1.0 / capital }
    }

    pub fn can_spell(&self, text: &str) -> bool {
        let symbols = self.font.charmap();
        text.chars().all(|symbol| symbols.map(symbol).is_some())
    }

    fn glyph(&self, symbol: char) -> GlyphId {
        let symbols = self.font.charmap();
        symbols.map(symbol).or_else(|| symbols.map('?')).unwrap_or_default()
    }

    fn own_width(&self, symbol: char) -> f32 {
        let metrics = self.font.glyph_metrics(Size::new(1000.0), LocationRef::default());
        metrics.advance_width(self.glyph(symbol)).unwrap_or_default() * self.em / 1000.0
    }

    /// All digits are equally wide, so that a score does not jiggle as it counts.
    pub fn advance(&self, symbol: char) -> f32 {
        self.own_width(if symbol.is_ascii_digit() { '0' } else { symbol })
    }

    /// A white letter in a square of `size` pixels, `shift` of them right of the middle. A `bold`
    /// one makes an outline behind the plain.
    pub fn draw(&self, symbol: char, bold: bool, shift: f32, size: usize) -> Image {
        let capital = 100.0 / Self::CELL;
        let mut outline = Outline(BezPath::new());
        if let Some(glyph) = self.font.outline_glyphs().get(self.glyph(symbol)) {
            glyph.draw(Size::new(self.em * capital), &mut outline).expect("the fonts are sound");
        }
        let left = shift * 100.0 / size as f32 - self.own_width(symbol) * capital / 2.0;
        let baseline = capital / 2.0;
        let shape = Affine::new([1.0, 0.0, 0.0, -1.0, left.into(), baseline.into()]) * outline.0;
        let mut pen = Pen::new(size);
        pen.fill(&shape, WHITE);
        if bold {
            pen.stroke(&shape, capital * 0.4, WHITE);
        }
        pen.finish()
    }
}

struct Outline(BezPath);

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.0.quad_to((ax, ay), (x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, ay), (bx, by), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
